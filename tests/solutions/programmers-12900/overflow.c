int solution(int n) {
    unsigned previous = 1, current = 1;
    for (int i = 1; i < n; i++) {
        unsigned next = previous + current;
        previous = current, current = next;
    }
    return current % 1000000007;
}
