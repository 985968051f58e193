#include <stdio.h>

long long f[1000001] = {1, 2, 7};

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 3; i <= n; i++) f[i] = (3 * f[i - 1] + f[i - 2] - f[i - 3] + 1000000007) % 1000000007;
    printf("%lld\n", f[n]);
}
