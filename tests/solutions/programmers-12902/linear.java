class Solution {
    public long solution(int n) {
        long previous = 1, current = 1;
        for (int width = 0; width < n; width += 2) {
            long next = Math.floorMod(4 * current - previous, 1_000_000_007L);
            previous = current;
            current = next;
        }
        return n % 2 == 1 ? 0 : current;
    }
}
