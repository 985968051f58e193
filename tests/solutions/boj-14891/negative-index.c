#include <stdio.h>

char teeth[4][9];
int top[4];

char tooth(int gear, int k) { return teeth[gear][(top[gear] + k) % 8]; }

int meshes(int left) { return tooth(left, 2) != tooth(left + 1, 6); }

void rotate(int gear, int direction) {
    top[gear] -= direction;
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
    for (int i = 0; i < 4; i++) score += (tooth(i, 0) == '1') << i;
    printf("%d\n", score);
}
