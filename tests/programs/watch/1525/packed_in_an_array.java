// Wrong (the gap wraps round a row): four bits to a cell, in an array with a head and a tail.
import java.util.*;

public class Main {
    static String show(long s) { return new StringBuilder(String.format("%09x", s)).reverse().toString(); } // truth

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] queue = new long[362880];
        int[] moves = new int[362880];
        long start = 0;
        for (int i = 0; i < 9; i++) start |= sc.nextLong() << 4 * i;
        int head = 0, tail = 0;
        queue[tail++] = start;
        Truth.log("push", show(start)); // truth
        Set<Long> seen = new HashSet<>(List.of(start));
        for (; head < tail; head++) {
            long s = queue[head];
            Truth.log("pop", show(s)); // truth
            if (s == 0x087654321L) break;
            int gap = 0;
            while ((s >> 4 * gap & 15) != 0) gap++;
            for (int to : new int[] {gap - 3, gap + 3, gap - 1, gap + 1}) {
                if (to < 0 || to > 8) continue;
                long tile = s >> 4 * to & 15, t = s - (tile << 4 * to) + (tile << 4 * gap);
                if (!seen.add(t)) continue;
                moves[tail] = moves[head] + 1;
                queue[tail++] = t;
                Truth.log("push", show(t)); // truth
            }
        }
        System.out.println(head < tail ? moves[head] : -1);
    }
}
