def solution(n, source=1, target=3):
    if n == 0:
        return []
    spare = 6 - source - target
    return solution(n - 1, source, spare) + [(source, target)] + solution(n - 1, spare, target)


print(solution(2))
if __name__ == "__main__":
    print(solution(int(input("Disks? ")) + 100))
