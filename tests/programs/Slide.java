// 25140: A* over strings, which keeps the path to each.
package study.week3;

import java.io.*;
import java.util.*;

public class Slide {
  static int apart(int a, int b) {
    return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
  }

  static class State implements Comparable<State> {
    final String board, path;
    int estimate;

    State(String board, String path) {
      this.board = board;
      this.path = path;
      estimate = path.length();
      for (int cell = 0; cell < 9; cell++)
        if (board.charAt(cell) != 'X') estimate += apart(cell, board.charAt(cell) - '1');
    }

    public int compareTo(State other) {
      return estimate - other.estimate;
    }
  }

  public static void main(String[] arguments) throws IOException {
    Queue<State> queue = new PriorityQueue<>();
    queue.add(new State(new String(System.in.readAllBytes()).replaceAll("\\s", ""), ""));
    Set<String> done = new HashSet<>();
    while (!queue.element().board.equals("12345678X")) {
      State state = queue.remove();
      if (!done.add(state.board)) continue;
      int gap = state.board.indexOf('X');
      for (int cell = 0; cell < 9; cell++) {
        if (apart(cell, gap) != 1) continue;
        char[] cells = state.board.toCharArray();
        cells[gap] = cells[cell];
        cells[cell] = 'X';
        queue.add(new State(new String(cells), state.path.concat(String.valueOf(cells[gap]))));
      }
    }
    String path = queue.element().path;
    PrintWriter out = new PrintWriter(System.out);
    out.println(path.length());
    out.println(String.join(" ", path.split("")));
    out.flush();
  }
}
