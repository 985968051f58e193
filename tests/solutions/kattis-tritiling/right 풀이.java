package 타일.문제;

import java.util.Scanner;

class Strip {
    static int count(int n) {
        return n % 2 == 1 ? 0 : n <= 2 ? n + 1 : 4 * count(n - 2) - count(n - 4);
    }
}

/** public class Main is what the judge's own page would ask for. */
public class 삼타일 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n >= 0; n = in.nextInt()) {
            System.out.println(Strip.count(n));
        }
    }
}
