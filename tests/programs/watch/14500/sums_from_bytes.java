// Wrong (shapes are missing): hand-written sums on a padded grid, whose digits it reads itself.
import java.io.IOException;
import java.util.Arrays;

public class Main {
    static int read() throws IOException {
        int c, n = 0;
        while ((c = System.in.read()) > 32) n = (n << 3) + (n << 1) + (c & 15);
        return n;
    }

    public static void main(String[] args) throws IOException {
        int n = read(), m = read(), best = 0;
        int[][] a = new int[n + 3][m + 3];
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) a[i][j] = read();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                int three = a[i][j] + a[i][j + 1] + a[i][j + 2];
                int[] sums = {
                    three + a[i][j + 3],
                    three + a[i + 1][j + 1],
                    a[i][j] + a[i + 1][j] + a[i + 2][j] + a[i + 3][j],
                };
                Truth.log("score", i, j, i, j + 1, i, j + 2, i, j + 3); // truth
                Truth.log("score", i, j, i, j + 1, i, j + 2, i + 1, j + 1); // truth
                Truth.log("score", i, j, i + 1, j, i + 2, j, i + 3, j); // truth
                Truth.log("score", i, j, i, j + 1, i + 1, j, i + 1, j + 1); // truth
                best = Math.max(best, Arrays.stream(sums).max().getAsInt());
                int square = a[i][j] + a[i][j + 1] + a[i + 1][j] + a[i + 1][j + 1];
                best = best < square ? square : best;
            }
        System.out.print(best);
    }
}
