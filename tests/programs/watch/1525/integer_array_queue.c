/* Decimal boards in an array, with a hash table of those seen. */
#include <stdio.h>

enum { SIZE = 400009 };
int queue[200000], steps[200000], table[SIZE], head, tail;
int power[] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};

void offer(int board, int count) {
  int place = board % SIZE;
  while (table[place] && table[place] != board)
    place = (place + 1) % SIZE;
  if (table[place])
    return;
  table[place] = board;
  truth("push %d", board); // truth
  steps[tail] = count;
  queue[tail++] = board;
}

int main(void) {
  int start = 0;
  for (int i = 0, tile; i < 9 && scanf("%d", &tile); i++)
    start = start * 10 + tile;
  for (offer(start, 0); head < tail; head++) {
    int now = queue[head], gap = 0;
    truth("pop %d", now); // truth
    if (now == 123456780)
      return printf("%d\n", steps[head]) < 0;
    while (now / power[gap] % 10)
      gap++;
    for (int to = 0; to < 9; to++)
      if (to == gap - 3 || to == gap + 3 || (to / 3 == gap / 3 && (to == gap - 1 || to == gap + 1)))
        offer(now + now / power[to] % 10 * (power[gap] - power[to]), steps[head] + 1);
  }
  puts("-1");
}
