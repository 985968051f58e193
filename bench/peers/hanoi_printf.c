/* The textbook Tower of Hanoi: a recursion that prints each move. Usage: hanoi_printf DISKS */
#include <stdio.h>
#include <stdlib.h>

static void transfer(int disks, char from, char spare, char to) {
    if (disks == 0)
        return;
    transfer(disks - 1, from, to, spare);
    printf("%d : %c->%c\n", disks, from, to);
    transfer(disks - 1, spare, from, to);
}

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    transfer(atoi(argv[1]), 'A', 'B', 'C');
    return 0;
}
