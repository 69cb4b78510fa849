// Wrong (no T): an object whose DFS adds on the way back, in longs, counting from 1, on its own thread.
import java.io.*;

public class Main implements Runnable {
    private int rows, columns;
    private final long[][] paper = new long[502][502];
    private final int[][] used = new int[502][502];

    private long ahead(int r, int c, int left) {
        if (left == 0) {
            Truth.log("score"); // truth
            return 0;
        }
        long best = 0;
        used[r][c] = 1;
        Truth.log("mark", r - 1, c - 1); // truth
        for (int way = 0; way < 4; way++) {
            int y = r, x = c;
            switch (way) {
                case 0: y--; break;
                case 1: y++; break;
                case 2: x--; break;
                default: x++;
            }
            if (y < 1 || x < 1 || y > rows || x > columns || used[y][x] == 1) continue;
            Truth.log("enter", y - 1, x - 1); // truth
            best = Math.max(best, paper[y][x] + ahead(y, x, left - 1));
            Truth.log("leave"); // truth
        }
        used[r][c] = 0;
        Truth.log("unmark", r - 1, c - 1); // truth
        return best;
    }

    private static int next(StreamTokenizer words) {
        try {
            words.nextToken();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return (int) words.nval;
    }

    public void run() {
        StreamTokenizer words = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        rows = next(words);
        columns = next(words);
        for (int r = 1; r <= rows; r++) for (int c = 1; c <= columns; c++) paper[r][c] = next(words);
        long answer = 0;
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= columns; c++) {
                Truth.log("enter", r - 1, c - 1); // truth
                answer = Math.max(answer, paper[r][c] + ahead(r, c, 3));
                Truth.log("leave"); // truth
            }
        System.out.println(answer);
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "search", 1 << 26).start();
    }
}
