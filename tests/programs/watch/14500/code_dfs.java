// Tetromino (Baekjoon 14500), by depth-first search.
// The grid is one array with a border: cell (y, x) is y * W + x.
import java.io.*;
import java.util.*;

public class Main {
    static final int W = 502;
    static final int UP = -W, LEFT = -1, RIGHT = 1, DOWN = W;
    static final int[] WAYS = {UP, LEFT, RIGHT, DOWN};
    static final int[] ARMS = {UP, RIGHT, DOWN, LEFT};
    static final int OUTSIDE = -1_000_000; // so low that a T on the border never wins

    static final int[] a = new int[W * W];
    static final boolean[] free = new boolean[W * W];
    static int best = OUTSIDE;

    static void dfs(int c, int depth, int sum) {
        if (depth == 4) {
            Truth.log("score"); // truth
            best = Math.max(best, sum);
            return;
        }
        for (int way : WAYS) {
            int n = c + way;
            if (!free[n]) continue;
            free[n] = false;
            Truth.log("mark", n / W - 1, n % W - 1); // truth
            Truth.log("enter", n / W - 1, n % W - 1); // truth
            dfs(n, depth + 1, sum + a[n]);
            Truth.log("leave"); // truth
            Truth.log("unmark", n / W - 1, n % W - 1); // truth
            free[n] = true;
        }
    }

    // No path draws a T: it is a plus without one arm.
    static void scoreTs(int c) {
        int plus = a[c];
        for (int way : WAYS) plus += a[c + way];
        for (int arm : ARMS) {
            int sum = plus - a[c + arm];
            Truth.log("enter", c / W - 1, c % W - 1); // truth
            for (int way : WAYS) if (way != arm) Truth.log("enter", (c + way) / W - 1, (c + way) % W - 1); // truth
            Truth.log("score"); // truth
            for (int i = 0; i < 4; i++) Truth.log("leave"); // truth
            best = Math.max(best, sum);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int columns = Integer.parseInt(words.nextToken());
        Arrays.fill(a, OUTSIDE);
        List<Integer> cells = new ArrayList<>();
        for (int y = 1; y <= rows; y++) {
            words = new StringTokenizer(in.readLine());
            for (int x = 1; x <= columns; x++) {
                int c = y * W + x;
                a[c] = Integer.parseInt(words.nextToken());
                free[c] = true;
                cells.add(c);
            }
        }

        for (int c : cells) {
            free[c] = false;
            Truth.log("mark", c / W - 1, c % W - 1); // truth
            Truth.log("enter", c / W - 1, c % W - 1); // truth
            dfs(c, 1, a[c]);
            Truth.log("leave"); // truth
            Truth.log("unmark", c / W - 1, c % W - 1); // truth
            free[c] = true;
            scoreTs(c);
        }
        System.out.println(best);
    }
}
