def three(small, large, source, spare, target):
    if large < small:
        return []
    before = three(small, large - 1, source, target, spare)
    after = three(small, large - 1, spare, source, target)
    return before + [f"{large} : {source}->{target}"] + after


def four(disks, source, park, spare, target):
    if disks == 0:
        return []
    k = disks - round((2 * disks + 1) ** 0.5) + 1
    before = four(k, source, spare, target, park)
    after = four(k, park, source, spare, target)
    return before + three(1, disks - k, source, spare, target) + after


n = int(input())
moves = four(n, *"ABCD")
print(len(moves), *moves, sep="\n")
