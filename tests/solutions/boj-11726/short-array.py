n = int(input())
f = [0] * (n + 1)
f[1], f[2] = 1, 2
for i in range(3, n + 1):
    f[i] = (f[i - 1] + f[i - 2]) % 10007
print(f[n])
