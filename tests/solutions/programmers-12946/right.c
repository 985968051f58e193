#include <stdlib.h>

static int **next;

static void hanoi(int disks, int from, int to) {
    if (disks == 0) return;
    hanoi(disks - 1, from, 6 - from - to);
    int *move = *next++ = malloc(2 * sizeof *move);
    move[0] = from, move[1] = to;
    hanoi(disks - 1, 6 - from - to, to);
}

int **solution(int n) {
    int **moves = next = malloc(sizeof *moves << n);
    hanoi(n, 1, 3);
    return moves;
}
