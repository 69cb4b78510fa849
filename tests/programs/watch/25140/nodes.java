// Right: objects with a 3x3 array and a parent. The path is turned round on a stack.
import java.util.*;

class Node {
    private final Node parent;
    final char[][] cells = new char[3][];
    final char tile;

    Node(Node parent, char[][] cells, char tile) {
        this.parent = parent;
        this.tile = tile;
        for (int y = 0; y < 3; y++) this.cells[y] = cells[y].clone();
    }

    Node parent() {
        return parent;
    }

    @Override
    public String toString() {
        return new String(cells[0]) + new String(cells[1]) + new String(cells[2]);
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[][] cells = new char[3][3];
        for (int i = 0; i < 9; i++) cells[i / 3][i % 3] = in.next().charAt(0);
        Deque<Node> queue = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        queue.addLast(new Node(null, cells, ' '));
        Truth.log("push", queue.peekLast()); // truth
        Node node;
        while (true) {
            node = queue.pollFirst();
            Truth.log("pop", node); // truth
            if (node.toString().equals("12345678X")) break;
            if (!seen.add(node.toString())) continue;
            int gap = node.toString().indexOf('X');
            for (int to = 0; to < 9; to++) {
                if (Math.abs(to / 3 - gap / 3) + Math.abs(to % 3 - gap % 3) != 1) continue;
                Node next = new Node(node, node.cells, node.cells[to / 3][to % 3]);
                next.cells[gap / 3][gap % 3] = next.tile;
                next.cells[to / 3][to % 3] = 'X';
                queue.addLast(next);
                Truth.log("push", next); // truth
            }
        }
        Stack<Node> path = new Stack<>();
        for (; node.parent() != null; node = node.parent()) path.push(node);
        System.out.println(path.size());
        while (!path.isEmpty()) System.out.print(path.pop().tile + " ");
    }
}
