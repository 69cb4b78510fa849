/* Each board is made in the queue's next slot, and stays only if a search of the queue misses it.
 */
#include <stdio.h>
#include <string.h>

int state[200000][9], distance[200000];
const int goal[9] = {1, 2, 3, 4, 5, 6, 7, 8, 0};

int main(void) {
  int rear = 1;
  for (int i = 0; i < 9; i++)
    scanf("%d", &state[0][i]);
  for (int front = 0; front < rear; front++) {
    int *s = state[front], z = 0;
    truth("pop %d%d%d%d%d%d%d%d%d", s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8]); // truth
    if (memcmp(goal, s, sizeof goal) == 0)
      return printf("%d\n", distance[front]) < 0;
    while (s[z])
      z++;
    for (int d = 0; d < 4; d++) {
      int y = z / 3 + (d == 0) - (d == 1), x = z % 3 + (d == 2) - (d == 3);
      if (y < 0 || y > 2 || x < 0 || x > 2)
        continue;
      int *t = state[rear], old = 0;
      memcpy(t, s, sizeof goal);
      t[z] = s[y * 3 + x];
      t[y * 3 + x] = 0;
      while (memcmp(state[old], t, sizeof goal) != 0)
        old++;
      distance[rear] = distance[front] + 1;
      rear += old == rear;
    }
  }
  puts("-1");
}
