// Parks the small disks on C and takes the largest best split, so its moves are not puri's.
#include <bits/stdc++.h>
using namespace std;

int fewest[21], parked[21];

void three(int small, int large, char from, char spare, char to) {
    if (large < small) return;
    three(small, large - 1, from, to, spare);
    cout << large << " : " << from << "->" << to << '\n';
    three(small, large - 1, spare, from, to);
}

void four(int disks, char from, char spare, char park, char to) {
    if (disks == 0) return;
    four(parked[disks], from, spare, to, park);
    three(parked[disks] + 1, disks, from, spare, to);
    four(parked[disks], park, from, spare, to);
}

int main() {
    int disks;
    cin >> disks;
    for (int n = 1; n <= disks; n++) {
        fewest[n] = INT_MAX;
        for (int k = 0; k < n; k++) {
            int moves = 2 * fewest[k] + (1 << (n - k)) - 1;
            if (moves <= fewest[n]) fewest[n] = moves, parked[n] = k;
        }
    }
    cout << fewest[disks] << '\n';
    four(disks, 'A', 'B', 'C', 'D');
}
