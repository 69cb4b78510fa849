// 25140: a BFS over strings, which keeps the path to each.
package study.week3;

import java.io.*;
import java.util.*;

public class Slide {
  public static void main(String[] arguments) throws IOException {
    String start = new String(System.in.readAllBytes()).replaceAll("\\s", "");
    Map<String, String> paths = new HashMap<>(Map.of(start, ""));
    Deque<String> queue = new ArrayDeque<>(List.of(start));
    while (!paths.containsKey("12345678X")) {
      String board = queue.remove();
      int gap = board.indexOf('X');
      for (int cell = 0; cell < 9; cell++) {
        if (Math.abs(cell / 3 - gap / 3) + Math.abs(cell % 3 - gap % 3) != 1) continue;
        char[] cells = board.toCharArray();
        cells[gap] = cells[cell];
        cells[cell] = 'X';
        String moved = new String(cells);
        if (paths.containsKey(moved)) continue;
        paths.put(moved, paths.get(board).concat(String.valueOf(cells[gap])));
        queue.add(moved);
      }
    }
    String path = paths.get("12345678X");
    PrintWriter out = new PrintWriter(System.out);
    out.println(path.length());
    out.println(String.join(" ", path.split("")));
    out.flush();
  }
}
