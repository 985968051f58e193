/* The textbook solution of boj-11729, with the number of disks as its argument. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int disks, int from, int to) {
    if (disks == 0) return;
    hanoi(disks - 1, from, 6 - from - to);
    printf("%d %d\n", from, to);
    hanoi(disks - 1, 6 - from - to, to);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    int disks = atoi(argv[1]);
    printf("%lld\n", (1LL << disks) - 1);
    hanoi(disks, 1, 3);
    return 0;
}
