// Right: int[]{gap, board} in a new list for each ring. A leading gap leaves eight digits.
import java.util.*;

public class Main {
    static int power(int place) {
        return (int) Math.pow(10, 8 - place);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] first = new int[2];
        for (int i = 0; i < 9; i++) {
            int tile = sc.nextInt();
            if (tile == 0) first[0] = i;
            first[1] += tile * power(i);
        }
        List<int[]> ring = new ArrayList<>(Collections.singleton(first));
        Truth.log("push", first[1]); // truth
        Set<Integer> seen = new TreeSet<>();
        seen.add(first[1]);
        for (int moves = 0; !ring.isEmpty(); moves++) {
            List<int[]> next = new ArrayList<>();
            for (int[] now : ring) {
                Truth.log("pop", now[1]); // truth
                if (now[1] == 123456780) {
                    System.out.println(moves);
                    System.exit(0);
                }
                for (int to = 0; to < 9; to++) {
                    int board = now[1] + now[1] / power(to) % 10 * (power(now[0]) - power(to));
                    if (Math.abs(to / 3 - now[0] / 3) + Math.abs(to % 3 - now[0] % 3) != 1 || !seen.add(board)) continue;
                    next.add(new int[] {to, board});
                    Truth.log("push", board); // truth
                }
            }
            ring = next;
        }
        System.out.println(-1);
    }
}
