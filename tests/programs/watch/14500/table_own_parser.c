/* A table of shapes on a padded grid of shorts, read by a parser of its own. */
#include <stdio.h>

static const char *shapes[] = {"00010203", "00102030", "00011011", "00102021", "01112120",
                               "00011020", "00011121", "00010210", "00010212", "00101112",
                               "02101112", "00101121", "01101120", "00011112", "01021011",
                               "00010211", "01101112", "00101120", "01101121"};
static short grid[504][504];

static int read(void) {
  int c = getchar(), value = 0;
  while (c < '0')
    c = getchar();
  for (; c >= '0'; c = getchar())
    value = value * 10 + c - '0';
  return value;
}

static int max(int a, int b) {
  return a > b ? a : b;
}

int main(void) {
  int rows = read(), columns = read(), answer = 0;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++)
      grid[r][c] = read();
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++)
      for (int s = 0; s < 19; s++) {
        int sum = 0;
        for (int k = 0; k < 8; k += 2) {
          int y = r + shapes[s][k] - '0', x = c + shapes[s][k + 1] - '0';
          truth("enter %d %d", y, x); // truth
          sum += grid[y][x];
        }
        truth("score\nleave\nleave\nleave\nleave"); // truth
        answer = max(answer, sum);
      }
  printf("%d\n", answer);
}
