/* Gear trains the textbook way: a byte for each gear, and a walk along each run. */
#include <stdio.h>
#include <stdlib.h>

static int engaged(const unsigned char *gears, int left) {
    return ((gears[left] >> 2) ^ (gears[left + 1] >> 6)) & 1;
}

int main(int argc, char **argv) {
    int count = 0, commands = 0;
    if (argc != 2 || !freopen(argv[1], "r", stdin) || scanf("%d", &count) != 1) return 2;
    unsigned char *gears = calloc(count, 1);
    if (!gears) return 2;
    for (int i = 0; i < count; i++) {
        char teeth[9];
        if (scanf("%8s", teeth) != 1) exit(2);
        for (int k = 0; k < 8; k++) gears[i] |= (teeth[k] == '1') << k;
    }
    if (scanf("%d", &commands) != 1) exit(2);
    while (commands--) {
        int gear, direction;
        if (scanf("%d %d", &gear, &direction) != 2) exit(2);
        int first = --gear, last = gear;
        while (first > 0 && engaged(gears, first - 1)) first--;
        while (last + 1 < count && engaged(gears, last)) last++;
        if ((gear - first) % 2) direction = -direction;
        for (int i = first; i <= last; i++, direction = -direction) {
            unsigned char g = gears[i];
            gears[i] = direction > 0 ? (g << 1 | g >> 7) : (g >> 1 | g << 7);
        }
    }
    for (int i = 0; i < count; i++) {
        char teeth[9] = {0};
        for (int k = 0; k < 8; k++) teeth[k] = '0' + (gears[i] >> k & 1);
        puts(teeth);
    }
    free(gears);
    return 0;
}
