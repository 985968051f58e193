#include <iostream>
#include <vector>
using namespace std;

int solution(int n) {
    const long long modulus = 1'000'000'007;
    vector<long long> f = {1, 3};
    for (int i = 2; i <= n / 2; i++) f.push_back((4 * f[i - 1] - f[i - 2] + modulus) % modulus);
    return n % 2 ? 0 : f[n / 2];
}

int main() { cout << solution(4) << '\n'; }
