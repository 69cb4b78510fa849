// Right: a DFS that prunes by the largest cell. The T is the centre and its sorted neighbours.
import java.util.*;

public class Main {
    static int n, m, top, answer;
    static int[][] map;
    static boolean[][] visited;
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};

    static boolean inside(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < m;
    }

    static void dfs(int x, int y, int depth, int sum) {
        if (sum + top * (4 - depth) <= answer) return;
        if (depth == 4) {
            Truth.log("score"); // truth
            if (sum > answer) answer = sum;
            return;
        }
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (!inside(nx, ny) || visited[nx][ny]) continue;
            visited[nx][ny] = true;
            Truth.log("mark", nx, ny); Truth.log("enter", nx, ny); // truth
            dfs(nx, ny, depth + 1, sum + map[nx][ny]);
            Truth.log("unmark", nx, ny); Truth.log("leave"); // truth
            visited[nx][ny] = false;
        }
    }

    static void tee(int x, int y) {
        List<Integer> arms = new ArrayList<>();
        List<int[]> where = new ArrayList<>(); // truth
        for (int d = 0; d < 4; d++) {
            if (!inside(x + dx[d], y + dy[d])) continue;
            arms.add(map[x + dx[d]][y + dy[d]]);
            where.add(new int[] {x + dx[d], y + dy[d]}); // truth
        }
        if (arms.size() < 3) return;
        arms.sort(Collections.reverseOrder());
        where.sort((p, q) -> map[q[0]][q[1]] - map[p[0]][p[1]]); // truth
        Truth.log("score", x, y, where.get(0), where.get(1), where.get(2)); // truth
        answer = Math.max(answer, map[x][y] + arms.get(0) + arms.get(1) + arms.get(2));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        map = new int[n][m];
        visited = new boolean[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                map[i][j] = sc.nextInt();
                top = Math.max(top, map[i][j]);
            }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                visited[i][j] = true;
                Truth.log("mark", i, j); Truth.log("enter", i, j); // truth
                dfs(i, j, 1, map[i][j]);
                Truth.log("unmark", i, j); Truth.log("leave"); // truth
                visited[i][j] = false;
                tee(i, j);
            }
        System.out.println(answer);
    }
}
