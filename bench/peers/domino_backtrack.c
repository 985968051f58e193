/* Prints every domino tiling of a rectangle as puri does, by plain backtracking.
 * Each domino takes its letter as it is laid, and a finished grid is one fwrite.
 * Usage: domino_backtrack ROWS COLUMNS */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 30 };

/* The grid with its line feeds, between two rows of padding. */
static char page[(MAX_SIDE + 2) * (MAX_SIDE + 1)];
static int line, end, printed;

static unsigned letter_bit(char mark) { return mark >= 'a' ? 1u << (mark - 'a') : 0; }

static unsigned letters_around(int at) {
    return letter_bit(page[at - line]) | letter_bit(page[at - 1]) | letter_bit(page[at + 1]) |
           letter_bit(page[at + line]);
}

static void fill(int at) {
    while (at < end && page[at] != '.') at++;
    if (at == end) {
        /* The padding ends in the line feed that parts two grids. */
        int start = line - printed;
        fwrite(page + start, 1, end - start, stdout);
        printed = 1;
        return;
    }
    const int partners[] = {at + 1, at + line};
    for (int way = 0; way < 2; way++) {
        int other = partners[way];
        if (other >= end || page[other] != '.') continue;
        unsigned taken = letters_around(at) | letters_around(other);
        page[at] = page[other] = (char)('a' + __builtin_ctz(~taken));
        fill(at + 1);
        page[at] = page[other] = '.';
    }
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int rows = atoi(argv[1]), columns = atoi(argv[2]);
    if (rows < 1 || rows > MAX_SIDE || columns < 1 || columns > MAX_SIDE) return 2;
    static char buffer[1 << 16];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    line = columns + 1;
    end = (rows + 1) * line;
    memset(page, '.', sizeof page);
    for (int row = 0; row <= rows; row++) page[row * line + columns] = '\n';
    fill(line);
    return 0;
}
