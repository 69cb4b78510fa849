// 14500: a table of the 19 shapes, each as the row and column of its four cells.
#include <cstdio>

static const char *const SHAPES[] = {
    "00 01 02 03", // I0
    "00 10 20 30", // I90
    "00 01 10 11", // O
    "00 10 20 21", // L0
    "00 01 02 10", // L90
    "00 01 11 21", // L180
    "02 10 11 12", // L270
    "01 11 20 21", // J0
    "00 10 11 12", // J90
    "00 01 10 20", // J180
    "00 01 02 12", // J270
    "01 02 10 11", // S0
    "00 10 11 21", // S90
    "00 01 11 12", // Z0
    "01 10 11 20", // Z90
    "00 01 02 11", // T0
    "01 10 11 21", // T90
    "01 10 11 12", // T180
    "00 10 11 20", // T270
};
static int grid[512][512];

int main() {
  int rows, columns, best = 0;
  if (scanf("%d %d", &rows, &columns) != 2)
    return 1;
  for (int i = 0; i < rows * columns; i++)
    if (scanf("%d", &grid[i / columns][i % columns]) != 1)
      return 1;
  for (int top = 0; top < rows; top++) {
    for (int left = 0; left < columns; left++) {
      for (const char *shape : SHAPES) {
        int sum = 0;
        bool fits = true;
        for (int cell = 0; cell < 4; cell++) {
          int y = top + shape[3 * cell] - '0';
          int x = left + shape[3 * cell + 1] - '0';
          fits = fits && y < rows && x < columns;
          sum += grid[y][x];
        }
        if (fits && sum > best)
          best = sum;
      }
    }
  }
  printf("%d\n", best);
}
