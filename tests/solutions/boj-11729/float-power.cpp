#include <cmath>
#include <cstdio>
#include <iostream>

void hanoi(int disks, int from, int to) {
    if (disks == 0) return;
    hanoi(disks - 1, from, 6 - from - to);
    std::printf("%d %d\n", from, to);
    hanoi(disks - 1, 6 - from - to, to);
}

int main() {
    int disks;
    std::cin >> disks;
    std::cout << std::pow(2, disks) - 1 << std::endl;
    hanoi(disks, 1, 3);
}
