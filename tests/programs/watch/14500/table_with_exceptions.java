// Wrong (shapes are missing): a table, rows read by a stream, and an exception for the edge.
import java.io.*;
import java.util.*;

public class Main {
    static final int[][][] SHAPES = {
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
        {{0, 0}, {1, 0}, {1, -1}, {1, 1}}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
    };

    static int sum(int[][] a, int y, int x, int[][] shape) {
        int total = 0;
        for (int[] step : shape) total += a[y + step[0]][x + step[1]];
        for (int[] step : shape) Truth.log("enter", y + step[0], x + step[1]); // truth
        Truth.log("score"); for (int[] step : shape) Truth.log("leave"); // truth
        return total;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] size = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[][] a = new int[size[0]][];
        for (int y = 0; y < size[0]; y++) a[y] = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        List<Integer> sums = new ArrayList<>();
        for (int y = 0; y < size[0]; y++)
            for (int x = 0; x < size[1]; x++)
                for (int[][] shape : SHAPES) {
                    try {
                        sums.add(sum(a, y, x, shape));
                    } catch (ArrayIndexOutOfBoundsException e) {
                        continue;
                    }
                }
        System.out.println("" + Collections.max(sums));
    }
}
