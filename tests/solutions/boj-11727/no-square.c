#include <stdio.h>

long long f[1001] = {1, 1};

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) f[i] = (f[i - 1] + f[i - 2]) % 10007;
    printf("%lld\n", f[n]);
}
