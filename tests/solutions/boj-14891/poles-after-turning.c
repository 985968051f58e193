#include <stdio.h>

char teeth[4][9];

int meshes(int left) { return teeth[left][2] != teeth[left + 1][6]; }

void rotate(int gear, int direction) {
    char old[8];
    for (int k = 0; k < 8; k++) old[k] = teeth[gear][k];
    for (int k = 0; k < 8; k++) teeth[gear][(k + direction + 8) % 8] = old[k];
}

int main(void) {
    int commands, first, direction, score = 0;
    for (int i = 0; i < 4; i++) scanf("%s", teeth[i]);
    for (scanf("%d", &commands); commands--;) {
        scanf("%d %d", &first, &direction);
        rotate(--first, direction);
        for (int i = first, d = direction; i > 0 && meshes(i - 1); i--) rotate(i - 1, d = -d);
        for (int i = first, d = direction; i < 3 && meshes(i); i++) rotate(i + 1, d = -d);
    }
    for (int i = 0; i < 4; i++) score += (teeth[i][0] == '1') << i;
    printf("%d\n", score);
}
