gears = [input().strip() for _ in range(4)]
for _ in range(int(input())):
    number, direction = map(int, input().split())
    left = right = number - 1
    if left > 0 and gears[left - 1][2] != gears[left][6]:
        while left > 0:
            if gears[left - 1][2] != gears[left][6]:
                left -= 1
    while right < 3 and gears[right][2] != gears[right + 1][6]:
        right += 1
    for i in range(left, right + 1):
        turn = direction if (i + number) % 2 else -direction
        gears[i] = gears[i][-turn:] + gears[i][:-turn]
print(sum(int(gear[0]) << i for i, gear in enumerate(gears)))
