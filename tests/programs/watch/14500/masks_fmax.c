/* Multiplies a window by masks, and keeps the best with fmax. Wrong: it has only four shapes. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int masks[4][2][3] = {
    {{1, 1, 1}, {0, 1, 0}}, {{1, 1, 0}, {0, 1, 1}}, {{1, 0, 0}, {1, 1, 1}}, {{1, 1, 0}, {1, 1, 0}}};

int main(void) {
  static char line[4000];
  static int a[500][500];
  int n, m, best = 0;
  sscanf(fgets(line, sizeof line, stdin), "%d %d", &n, &m);
  for (int i = 0; i < n; i++) {
    fgets(line, sizeof line, stdin);
    for (int j = 0; j < m; j++)
      a[i][j] = atoi(strtok(j ? NULL : line, " "));
  }
  for (int i = 0; i + 1 < n; i++)
    for (int j = 0; j + 2 < m; j++)
      for (int k = 0; k < 4; k++) {
        int sum = 0;
        for (int p = 0; p < 6; p++) {
          if (masks[k][p / 3][p % 3])                   // truth
            truth("enter %d %d", i + p / 3, j + p % 3); // truth
          sum += a[i + p / 3][j + p % 3] * masks[k][p / 3][p % 3];
        }
        truth("score\nleave\nleave\nleave\nleave"); // truth
        best = fmax(best, sum);
      }
  printf("%d\n", best);
}
