#include <stdio.h>

static int peg[46], goal[46];
static long long moves;

static void read_position(int *pegs) {
    for (int p = 0, count, disk; p < 3; p++)
        for (scanf("%d", &count); count--; pegs[disk] = p) scanf("%d", &disk);
}

/* Brings one disk to a peg, after clearing the smaller ones out of its way. */
static void bring(int disk, int to) {
    if (peg[disk] == to) return;
    for (int smaller = disk - 1; smaller > 0; smaller--) bring(smaller, 3 - peg[disk] - to);
    printf("move %d from %c to %c\n", disk, 'A' + peg[disk], 'A' + to);
    peg[disk] = to, moves++;
}

int main(void) {
    int disks;
    scanf("%d", &disks);
    read_position(peg), read_position(goal);
    for (int disk = disks; disk > 0; disk--) bring(disk, goal[disk]);
    printf("%lld\n", moves);
}
