#include <stdio.h>

long long f[1000001] = {1, 2};

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) f[i] = (2 * f[i - 1] + 3 * f[i - 2]) % 1000000007;
    printf("%lld\n", f[n]);
}
