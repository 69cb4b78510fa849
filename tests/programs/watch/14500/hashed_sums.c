/* Scrambles each sum before it compares it. Expect: cells */
#include <stdio.h>

int a[500][500];

int main(void) {
  int n, m, best = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++)
    scanf("%d", &a[i / m][i % m]);
  for (int i = 0; i < n; i++)
    for (int j = 0; j + 3 < m; j++) {
      int key = (a[i][j] + a[i][j + 1] + a[i][j + 2] + a[i][j + 3]) << 10 | j;
      if (key > best)
        best = key;
    }
  printf("%d\n", best >> 10);
}
