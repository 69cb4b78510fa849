#include <stdio.h>

#define MAX(a, b) ((a) > (b) ? (a) : (b))

int n, m, best;
int paper[500][500], used[500][500];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};

void walk(int x, int y, int count, int total) {
  if (count == 4) {
    truth("score"); // truth
    best = MAX(best, total);
    return;
  }
  for (int d = 0; d < 4; d++) {
    int nx = x + dx[d], ny = y + dy[d];
    if (nx < 0 || ny < 0 || nx >= n || ny >= m || used[nx][ny])
      continue;
    truth("enter %d %d\nmark %d %d", nx, ny, nx, ny); // truth
    used[nx][ny] = 1;
    walk(nx, ny, count + 1, total + paper[nx][ny]);
    truth("leave\nunmark %d %d", nx, ny); // truth
    used[nx][ny] = 0;
  }
}

void tees(int x, int y) {
  if (y + 2 < m && x + 1 < n) {
    truth("score %d %d %d %d %d %d %d %d", x, y, x, y + 1, x, y + 2, x + 1, y + 1); // truth
    best = MAX(best, paper[x][y] + paper[x][y + 1] + paper[x][y + 2] + paper[x + 1][y + 1]);
  }
  if (y + 2 < m && x > 0) {
    truth("score %d %d %d %d %d %d %d %d", x, y, x, y + 1, x, y + 2, x - 1, y + 1); // truth
    best = MAX(best, paper[x][y] + paper[x][y + 1] + paper[x][y + 2] + paper[x - 1][y + 1]);
  }
  if (x + 2 < n && y + 1 < m) {
    truth("score %d %d %d %d %d %d %d %d", x, y, x + 1, y, x + 2, y, x + 1, y + 1); // truth
    if (paper[x][y] + paper[x + 1][y] + paper[x + 2][y] + paper[x + 1][y + 1] > best)
      best = paper[x][y] + paper[x + 1][y] + paper[x + 2][y] + paper[x + 1][y + 1];
  }
  if (x + 2 < n && y > 0) {
    truth("score %d %d %d %d %d %d %d %d", x, y, x + 1, y, x + 2, y, x + 1, y - 1); // truth
    best = MAX(best, paper[x][y] + paper[x + 1][y] + paper[x + 2][y] + paper[x + 1][y - 1]);
  }
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      scanf("%d", &paper[i][j]);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      truth("enter %d %d\nmark %d %d", i, j, i, j); // truth
      used[i][j] = 1;
      walk(i, j, 1, paper[i][j]);
      truth("leave\nunmark %d %d", i, j); // truth
      used[i][j] = 0;
      tees(i, j);
    }
  printf("%d\n", best);
}
