#include <stdio.h>

static void hanoi(int disks, int from, int to) {
    if (disks == 0) return;
    hanoi(disks - 1, from, 6 - from - to);
    printf("%d %d\n", from, to);
    hanoi(disks - 1, 6 - from - to, to);
}

int main(void) {
    int disks;
    scanf("%d", &disks);
    printf("%d\n", (int)((1LL << disks) - 1));
    if (disks <= 20) hanoi(disks, 1, 3);
}
