#include <stdio.h>

int main(void) {
    int n, f[31] = {0, 0, 3, 0, 11};
    for (int i = 6; i <= 30; i++) f[i] = 4 * f[i - 2] - f[i - 4];
    while (scanf("%d", &n) == 1 && n >= 0) printf("%d\n", f[n]);
}
