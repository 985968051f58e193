/* A uniform tiling of the Aztec diamond of order N by domino shuffling, a byte to a cell,
 * printed as a grid of letters. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Both cells of a domino hold the direction in which it slides. */
enum { EMPTY, NORTH, SOUTH, WEST, EAST };

static int side;

static int coin(void) {
    static uint64_t state = 88172645463325252u;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (int)(state >> 63);
}

/* The first column of row y in the diamond of this order, which is centred in the frame. */
static int first_column(int order, int y) {
    return side / 2 - order + abs(2 * y + 1 - side) / 2;
}

/* Moves each domino one step, unless it meets one that comes the other way. */
static void slide(char *from, char *to, int order) {
    static const char opposite[] = {EMPTY, SOUTH, NORTH, EAST, WEST};
    const int step[] = {0, -side, side, -1, 1};
    for (int y = side / 2 - order; y < side / 2 + order; y++) {
        int first = first_column(order, y);
        for (int at = y * side + first; at < (y + 1) * side - first; at++) {
            int way = from[at];
            if (from[at + step[way]] != opposite[way])
                to[at + step[way]] = (char)way;
        }
    }
    for (int y = side / 2 - order; y < side / 2 + order; y++) {
        int first = first_column(order, y);
        memset(from + y * side + first, EMPTY, (size_t)(side - 2 * first));
    }
}

/* Puts two dominoes into each empty block of 2x2 cells. */
static void fill(char *cells, int order) {
    for (int y = side / 2 - order; y < side / 2 + order; y++) {
        int first = first_column(order, y);
        for (int at = y * side + first; at < (y + 1) * side - first; at++) {
            if (cells[at] != EMPTY)
                continue;
            int flat = coin();
            cells[at] = flat ? NORTH : WEST;
            cells[at + 1] = flat ? NORTH : EAST;
            cells[at + side] = flat ? SOUTH : WEST;
            cells[at + side + 1] = flat ? SOUTH : EAST;
        }
    }
}

/* Neighbours that slide the same way are told apart by their row or column. */
static void print(const char *cells, char *letters) {
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int at = y * side + x, way = cells[at], flat = way <= SOUTH;
            if (way != EMPTY && letters[at] == 0) {
                char letter = (char)('a' + 4 * (way - NORTH) + (flat ? x : y) % 4);
                letters[at] = letters[at + (flat ? 1 : side)] = letter;
            }
            putchar_unlocked(way == EMPTY ? '.' : letters[at]);
        }
        putchar_unlocked('\n');
    }
}

int main(int argc, const char **argv) {
    if (argc != 2)
        return 2;
    side = 2 * atoi(argv[1]);
    size_t area = (size_t)side * (size_t)side;
    char *memory = calloc(2, area);
    if (memory == NULL)
        return 2;
    char *cells = memory, *spare = memory + area;
    for (int order = 1; order <= side / 2; order++) {
        char *next = spare;
        slide(cells, next, order - 1);
        fill(next, order);
        spare = cells;
        cells = next;
    }
    print(cells, spare);
    free(memory);
    return 0;
}
