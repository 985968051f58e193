#include <stdio.h>

char teeth[4][9];

int meshes(int left) { return teeth[left][2] != teeth[left + 1][6]; }

void rotate(int gear, int direction) {
    char *t = teeth[gear], wrapped = t[direction == 1 ? 7 : 0];
    if (direction == 1)
        for (int k = 0; k < 7; k++) t[k + 1] = t[k];
    else
        for (int k = 0; k < 7; k++) t[k] = t[k + 1];
    t[direction == 1 ? 0 : 7] = wrapped;
}

int main(void) {
    int commands, first, direction, score = 0;
    for (int i = 0; i < 4; i++) scanf("%s", teeth[i]);
    for (scanf("%d", &commands); commands--;) {
        scanf("%d %d", &first, &direction);
        int left = first - 1, right = first - 1;
        while (left > 0 && meshes(left - 1)) left--;
        while (right < 3 && meshes(right)) right++;
        for (int i = left; i <= right; i++) rotate(i, (i + first) % 2 ? direction : -direction);
    }
    for (int i = 0; i < 4; i++) score += (teeth[i][0] == '1') << i;
    printf("%d\n", score);
}
