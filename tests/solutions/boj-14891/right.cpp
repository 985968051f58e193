#include <iostream>
#include <string>
using namespace std;

string gear[4];
int turn[4];

bool meshes(int left) { return gear[left][2] != gear[left + 1][6]; }

void spread(int first) {
    for (int i = first; i < 3 && meshes(i); i++) turn[i + 1] = -turn[i];
    for (int i = first; i > 0 && meshes(i - 1); i--) turn[i - 1] = -turn[i];
}

int main() {
    for (string &teeth : gear) cin >> teeth;
    int commands;
    cin >> commands;
    while (commands--) {
        int first, direction;
        cin >> first >> direction;
        turn[first - 1] = direction;
        spread(first - 1);
        for (int i = 0; i < 4; i++) {
            if (turn[i] == 1) gear[i] = gear[i].back() + gear[i].substr(0, 7);
            if (turn[i] == -1) gear[i] = gear[i].substr(1) + gear[i][0];
            turn[i] = 0;
        }
    }
    int score = 0;
    for (int i = 0; i < 4; i++) score += (gear[i][0] - '0') << i;
    cout << score << '\n';
}
