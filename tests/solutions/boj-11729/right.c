#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

static void hanoi(int disks, int from, int to) {
    if (disks == 0) return;
    hanoi(disks - 1, from, 6 - from - to);
    printf("%d %d\n", from, to);
    hanoi(disks - 1, 6 - from - to, to);
}

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int disks;
    scanf("%d", &disks);
    printf("%d\n", (1 << disks) - 1);
    hanoi(disks, 1, 3);
    return 0;
}
