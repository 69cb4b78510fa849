// Wrong: it goes a cell too deep, and only clears its marks between starts. The sum is a field.
import java.util.*;

public class Main {
    static int n, m, sum, best;
    static int[][] a;
    static boolean[][] seen;

    static void go(int y, int x, int depth) {
        if (y < 0 || x < 0 || y >= n || x >= m || seen[y][x]) return;
        seen[y][x] = true;
        Truth.log("mark", y, x); Truth.log("enter", y, x); // truth
        sum += a[y][x];
        if (depth == 4) {
            Truth.log("score"); // truth
            best = Integer.max(best, sum);
        } else {
            go(y, x + 1, depth + 1);
            go(y + 1, x, depth + 1);
            go(y, x - 1, depth + 1);
        }
        sum -= a[y][x];
        Truth.log("leave"); // truth
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = Integer.valueOf(in.next());
        m = Integer.valueOf(in.next());
        a = new int[n][m];
        seen = new boolean[n][m];
        for (int k = 0; k < n * m; k++) a[k / m][k % m] = Integer.valueOf(in.next());
        for (int k = 0; k < n * m; k++) {
            go(k / m, k % m, 0);
            for (int i = 0; i < n * m; i++) if (seen[i / m][i % m]) Truth.log("unmark", i / m, i % m); // truth
            for (boolean[] row : seen) Arrays.fill(row, false);
        }
        System.out.println(best);
    }
}
