package programmers.level2;

import java.util.ArrayList;
import java.util.List;

public class Hanoi {
    public static void main(String[] args) {
        System.out.println(new Hanoi().new Solution().solution(2).length);
    }

    class Solution {
        private final List<int[]> moves = new ArrayList<>();

        int[][] solution(int n) {
            move(n, 1, 3);
            System.out.println(moves.size() + " moves");
            return moves.toArray(new int[0][]);
        }

        private void move(int disks, int from, int to) {
            if (disks == 0) return;
            move(disks - 1, from, 6 - from - to);
            moves.add(new int[] {from, to});
            move(disks - 1, 6 - from - to, to);
        }
    }
}
