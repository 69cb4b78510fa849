// KLIZA (Baekjoon 25140), by breadth-first search.
// A board is its nine cells in a string, with X for the gap.
import java.util.*;

public class Main {
    static final String GOAL = "12345678X";
    static final int[] DY = {-1, 1, 0, 0}, DX = {0, 0, -1, 1}; // of the gap

    static final Map<String, String> parent = new HashMap<>();

    static List<String> slides(String s) {
        List<String> boards = new ArrayList<>();
        int gap = s.indexOf('X');
        for (int way = 0; way < 4; way++) {
            int y = gap / 3 + DY[way], x = gap % 3 + DX[way];
            if (y < 0 || y >= 3 || x < 0 || x >= 3) continue;
            char[] t = s.toCharArray();
            t[gap] = t[y * 3 + x];
            t[y * 3 + x] = 'X';
            boards.add(new String(t));
        }
        return boards;
    }

    // The tiles moved on the way to s.
    static List<String> path(String s) {
        List<String> tiles = new ArrayList<>();
        while (parent.get(s) != null) {
            int gap = s.indexOf('X');
            s = parent.get(s);
            tiles.add(s.substring(gap, gap + 1));
        }
        Collections.reverse(tiles);
        return tiles;
    }

    static List<String> bfs(String start) {
        Queue<String> queue = new ArrayDeque<>();
        queue.add(start);
        Truth.log("push", start); // truth
        parent.put(start, null);
        while (!queue.isEmpty()) {
            String s = queue.poll();
            Truth.log("pop", s); // truth
            if (s.equals(GOAL)) {
                return path(s);
            }
            for (String t : slides(s)) {
                if (parent.containsKey(t)) {
                    continue;
                }
                parent.put(t, s);
                queue.add(t);
                Truth.log("push", t); // truth
            }
        }
        throw new IllegalArgumentException("no solution");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder start = new StringBuilder();
        while (start.length() < 9) start.append(in.next());
        List<String> tiles = bfs(start.toString());
        System.out.println(tiles.size());
        System.out.println(String.join(" ", tiles));
    }
}
