long long f[5001] = {1, 0, 3};

int solution(int n) {
    for (int i = 4; i <= n; i += 2) f[i] = (4 * f[i - 2] - f[i - 4]) % 1000000007;
    return f[n];
}
