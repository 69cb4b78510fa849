/* 14500: a pruned DFS for the pieces that a path can draw, and a separate check for the T. */
#include <stdio.h>
#include <string.h>

static const int DY[] = {-1, 1, 0, 0};
static const int DX[] = {0, 0, -1, 1};
static int rows, columns, best, largest;
static int grid[500][500];
static char marked[500][500];

static int inside(int y, int x) {
  return y >= 0 && y < rows && x >= 0 && x < columns;
}

static void walk(int y, int x, int depth, int sum) {
  if (depth == 4) {
    best = sum > best ? sum : best;
    return;
  }
  if (sum + (4 - depth) * largest <= best)
    return;
  for (int way = 0; way < 4; way++) {
    int ny = y + DY[way], nx = x + DX[way];
    if (!inside(ny, nx) || marked[ny][nx])
      continue;
    marked[ny][nx] = 1;
    walk(ny, nx, depth + 1, sum + grid[ny][nx]);
    marked[ny][nx] = 0;
  }
}

static void try_t(int y, int x) {
  int sum = grid[y][x], arms = 0, least = 1000;
  for (int arm = 0; arm < 4; arm++) {
    if (!inside(y + DY[arm], x + DX[arm]))
      continue;
    int value = grid[y + DY[arm]][x + DX[arm]];
    least = value < least ? value : least;
    sum += value;
    arms++;
  }
  sum -= arms == 4 ? least : 0;
  if (arms >= 3 && sum > best)
    best = sum;
}

int main(void) {
  if (scanf("%d %d", &rows, &columns) != 2)
    return 1;
  for (int i = 0; i < rows; i++) {
    for (int j = 0; j < columns; j++) {
      if (scanf("%d", &grid[i][j]) != 1)
        return 1;
      largest = grid[i][j] > largest ? grid[i][j] : largest;
    }
  }
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++) {
      marked[y][x] = 1;
      walk(y, x, 1, grid[y][x]);
      marked[y][x] = 0;
      try_t(y, x);
    }
  }
  printf("%d\n", best);
  return 0;
}
