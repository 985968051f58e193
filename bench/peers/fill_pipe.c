/* Writes one unchanging buffer into a widened pipe: the least that `write` can cost.
 * Usage: fill_pipe BYTES */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char buffer[1 << 17];
    if (argc != 2)
        return 2;
    memset(buffer, 'x', sizeof buffer);
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
    for (size_t left = strtoull(argv[1], NULL, 10); left > 0;) {
        ssize_t written = write(STDOUT_FILENO, buffer, left < sizeof buffer ? left : sizeof buffer);
        if (written < 0)
            return 1;
        left -= (size_t)written;
    }
    return 0;
}
