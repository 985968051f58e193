#include <stdio.h>
#include <string.h>

static int peg[46], goal[46];
static long long moves;

static void read_position(int *pegs) {
    for (int p = 0, count, disk; p < 3; p++)
        for (scanf("%d", &count); count--; pegs[disk] = p) scanf("%d", &disk);
}

/* Brings one disk to a peg, after clearing the smaller ones out of its way. */
static void bring(int disk, int to, int print) {
    if (peg[disk] == to) return;
    for (int smaller = disk - 1; smaller > 0; smaller--) bring(smaller, 3 - peg[disk] - to, print);
    if (print) printf("move %d from %c to %c\n", disk, 'A' + peg[disk], 'A' + to);
    peg[disk] = to, moves++;
}

static long long play(const int *start, int largest, int twice, int print) {
    memcpy(peg, start, sizeof peg), moves = 0;
    if (twice && largest > 0) bring(largest, 3 - peg[largest] - goal[largest], print);
    for (int disk = largest; disk > 0; disk--) bring(disk, goal[disk], print);
    return moves;
}

int main(void) {
    int largest, start[46] = {0};
    scanf("%d", &largest);
    read_position(start), read_position(goal);
    while (largest > 0 && start[largest] == goal[largest]) largest--;
    int twice = play(start, largest, 1, 0) <= play(start, largest, 0, 0);
    printf("%lld\n", play(start, largest, twice, 1));
}
