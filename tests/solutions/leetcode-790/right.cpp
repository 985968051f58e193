class Solution {
public:
    int numTilings(int n) {
        vector<long long> f = {1, 1, 2};
        for (int i = 3; i <= n; i++) f.push_back((2 * f[i - 1] + f[i - 3]) % 1'000'000'007);
        return f[n];
    }
};
