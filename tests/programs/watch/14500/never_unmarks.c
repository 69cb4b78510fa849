/* Wrong: the marks are never cleared. */
#include <stdbool.h>
#include <stdio.h>

int N, M, A[500][500], ans;
bool visit[500][500];

void go(int y, int x, int depth, int sum) {
  if (y < 0 || x < 0 || y >= N || x >= M || visit[y][x])
    return;
  truth("enter %d %d\nmark %d %d", y, x, y, x); // truth
  visit[y][x] = true;
  sum += A[y][x];
  if (depth == 4) {
    truth("score\nleave"); // truth
    if (ans < sum)
      ans = sum;
    return;
  }
  go(y, x + 1, depth + 1, sum);
  go(y + 1, x, depth + 1, sum);
  go(y, x - 1, depth + 1, sum);
  go(y - 1, x, depth + 1, sum);
  truth("leave"); // truth
}

int main(void) {
  scanf("%d %d", &N, &M);
  for (int i = 0; i < N * M; i++)
    scanf("%d", &A[i / M][i % M]);
  for (int i = 0; i < N * M; i++)
    go(i / M, i % M, 1, 0);
  printf("%d", ans);
}
