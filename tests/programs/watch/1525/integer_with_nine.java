// Right: an integer with 9 for the gap, and a map of distances.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int start = 0;
        for (int i = 0; i < 9; i++) {
            int k = sc.nextInt();
            start = start * 10 + (k == 0 ? 9 : k);
        }
        Queue<Integer> q = new LinkedList<>();
        Map<Integer, Integer> dist = new HashMap<>();
        dist.put(start, 0);
        q.offer(start);
        Truth.log("push", start); // truth
        while (!q.isEmpty() && !dist.containsKey(123456789)) {
            int now = q.peek();
            q.remove();
            Truth.log("pop", now); // truth
            String text = String.valueOf(now);
            int gap = text.indexOf('9');
            for (int to = 0; to < 9; to++) {
                if (Math.abs(to / 3 - gap / 3) + Math.abs(to % 3 - gap % 3) != 1) continue;
                StringBuilder next = new StringBuilder(text);
                next.setCharAt(gap, text.charAt(to));
                next.setCharAt(to, '9');
                int number = Integer.parseInt(next.toString());
                if (dist.putIfAbsent(number, dist.get(now) + 1) != null) continue;
                q.offer(number);
                Truth.log("push", number); // truth
            }
        }
        System.out.println(dist.getOrDefault(123456789, -1));
    }
}
