/* The least that a filter of numbers does: read a file, find each number, write so many bytes. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char block[1 << 16];
    if (argc != 3) return 2;
    int file = open(argv[1], O_RDONLY);
    unsigned long number = 0, sum = 0;
    for (long length; (length = read(file, block, sizeof block)) > 0;) {
        for (long i = 0; i < length; i++) {
            unsigned digit = block[i] - '0';
            sum += number;
            number = digit < 10 ? 10 * number + digit : 0;
        }
    }
    block[0] = (char)sum;
    for (long left = atol(argv[2]); left > 0;) {
        long written = write(1, block, left < (long)sizeof block ? left : (long)sizeof block);
        if (written <= 0) return 2;
        left -= written;
    }
    return 0;
}
