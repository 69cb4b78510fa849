/* 25140: a BFS over boards packed at four bits a cell. */
#include <stdio.h>

enum { ROOM = 400000, SLOTS = 1000003 };
static const long long GOAL = 0x087654321;
static const int DY[] = {-1, 1, 0, 0};
static const int DX[] = {0, 0, -1, 1};
static struct {
  long long board;
  int gap, parent, tile;
} queue[ROOM];
static int slots[SLOTS];
static int head, tail;

static void push(long long board, int gap, int tile) {
  int slot = (int)(board % SLOTS);
  for (; slots[slot]; slot = (slot + 1) % SLOTS)
    if (queue[slots[slot] - 1].board == board)
      return;
  queue[tail].board = board;
  queue[tail].gap = gap;
  queue[tail].parent = head;
  queue[tail].tile = tile;
  slots[slot] = ++tail;
}

static void expand(long long board, int gap) {
  for (int way = 0; way < 4; way++) {
    int y = gap / 3 + DY[way], x = gap % 3 + DX[way];
    if (y < 0 || y > 2 || x < 0 || x > 2)
      continue;
    int cell = y * 3 + x;
    long long tile = board >> 4 * cell & 15;
    push(board ^ (tile << 4 * cell) ^ (tile << 4 * gap), cell, (int)tile);
  }
}

int main(void) {
  static int path[ROOM];
  long long start = 0;
  int gap = 0, count = 0;
  for (int i = 0; i < 9; i++) {
    char c;
    if (scanf(" %c", &c) != 1)
      return 1;
    if (c == 'X')
      gap = i;
    else
      start |= (long long)(c - '0') << 4 * i;
  }
  push(start, gap, 0);
  for (; head < tail && queue[head].board != GOAL; head++)
    expand(queue[head].board, queue[head].gap);
  for (int at = head; at != 0; at = queue[at].parent)
    path[count++] = queue[at].tile;
  printf("%d\n", count);
  for (int i = count - 1; i >= 0; i--)
    printf("%d ", path[i]);
  return 0;
}
