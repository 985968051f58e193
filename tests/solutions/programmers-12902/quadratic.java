class Solution {
    public int solution(int n) {
        long[] f = new long[n + 1];
        f[0] = 1;
        for (int i = 2; i <= n; i += 2) {
            f[i] = f[i - 2];
            for (int j = 0; j < i; j += 2) f[i] = (f[i] + 2 * f[j]) % 1_000_000_007;
        }
        return (int) f[n];
    }
}
