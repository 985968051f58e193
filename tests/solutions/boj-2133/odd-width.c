#include <stdio.h>

int main(void) {
    int n, f[16] = {1, 3};
    scanf("%d", &n);
    for (int i = 2; i <= n / 2; i++) f[i] = 4 * f[i - 1] - f[i - 2];
    printf("%d\n", f[n / 2]);
}
