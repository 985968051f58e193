#include <vector>
using namespace std;

vector<vector<int>> moves;

void hanoi(int disks, int from, int to) {
    if (disks == 0) return;
    hanoi(disks - 1, from, 6 - from - to);
    moves.push_back({from, to});
    hanoi(disks - 1, 6 - from - to, to);
}

vector<vector<int>> solution(int n) {
    hanoi(n, 1, 3);
    return moves;
}

int main() { return solution(2).size() != 3; }
