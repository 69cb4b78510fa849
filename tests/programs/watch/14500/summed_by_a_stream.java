// A stream does its adding, out of sight. Expect: cells
import java.util.*;
import java.util.stream.IntStream;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] a = new int[in.nextInt()][in.nextInt()];
        for (int[] row : a) for (int x = 0; x < row.length; x++) row[x] = in.nextInt();
        int best = a[0][0] + a[0][1] + a[1][0] + a[1][1];
        for (int[] row : a) best = Math.max(best, IntStream.range(0, 4).map(x -> row[x]).sum());
        System.out.println(best);
    }
}
