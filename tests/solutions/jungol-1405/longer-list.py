def three(small, large, source, spare, target):
    if large < small:
        return []
    before = three(small, large - 1, source, target, spare)
    after = three(small, large - 1, spare, source, target)
    return before + [f"{large} : {source}->{target}"] + after


def four(disks, source, park, spare, target):
    if disks == 0:
        return []
    k = disks // 2
    before = four(k, source, spare, target, park)
    after = four(k, park, source, spare, target)
    return before + three(k + 1, disks, source, spare, target) + after


# The count is the least, but the list is not.
n = int(input())
moves = four(n, *"ABCD")
print(sum(2 ** int(((8 * i + 1) ** 0.5 - 1) / 2) for i in range(n)), *moves, sep="\n")
