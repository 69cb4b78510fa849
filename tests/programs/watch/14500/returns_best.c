/* Adds each cell on the way back. Wrong: it has no T. */
#include <stdio.h>
#include <stdlib.h>

int height, width, **map;
char seen[502][502];

int deepest(int r, int c, int left) {
  if (left == 0) {
    truth("score"); // truth
    return map[r - 1][c - 1];
  }
  int best = 0;
  seen[r][c] = 1;
  for (int way = 0; way < 4; way++) {
    int y = r + (way == 0) - (way == 1), x = c + (way == 2) - (way == 3);
    if (y < 1 || x < 1 || y > height || x > width || seen[y][x])
      continue;
    truth("enter %d %d", y - 1, x - 1); // truth
    int found = deepest(y, x, left - 1);
    truth("leave"); // truth
    if (found > best)
      best = found;
  }
  seen[r][c] = 0;
  return best + map[r - 1][c - 1];
}

int main(void) {
  int answer = 0;
  scanf("%d%d", &height, &width);
  map = malloc(height * sizeof *map);
  for (int r = 0; r < height; r++) {
    map[r] = malloc(width * sizeof **map);
    for (int c = 0; c < width; c++)
      scanf("%d", map[r] + c);
  }
  for (int r = 1; r <= height; r++)
    for (int c = 1; c <= width; c++) {
      truth("enter %d %d", r - 1, c - 1); // truth
      int found = deepest(r, c, 3);
      truth("leave"); // truth
      answer = found > answer ? found : answer;
    }
  printf("%d\n", answer);
}
