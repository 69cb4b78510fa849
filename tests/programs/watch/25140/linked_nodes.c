/* A linked list of nodes with 3x3 boards, copied by a helper. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node {
  struct Node *next, *parent;
  char moved, board[3][3];
} Node;

Node *first, *last;

void copy(char to[3][3], char from[3][3]) {
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      to[i][j] = from[i][j];
}

void enqueue(char board[3][3], Node *parent, char moved) {
  Node *node = calloc(1, sizeof *node);
  truth("push %.9s", board[0]); // truth
  copy(node->board, board);
  node->parent = parent;
  node->moved = moved;
  last = *(last ? &last->next : &first) = node;
}

void print(Node *node, int count) {
  if (!node->parent) {
    printf("%d\n", count);
    return;
  }
  print(node->parent, count + 1);
  printf("%c ", node->moved);
}

int main(void) {
  char b[3][3];
  for (int i = 0; i < 9; i++)
    scanf(" %c", &b[i / 3][i % 3]);
  for (enqueue(b, NULL, 0);; first = first->next) {
    copy(b, first->board);
    truth("pop %.9s", b[0]); // truth
    if (memcmp(b, "12345678X", 9) == 0)
      break;
    int gap = (char *)memchr(b, 'X', 9) - b[0], y = gap / 3, x = gap % 3;
    for (int d = 0; d < 4; d++) {
      int r = y + "1102"[d] - '1', c = x + "0211"[d] - '1';
      if (r < 0 || r > 2 || c < 0 || c > 2 || b[r][c] == first->moved)
        continue;
      b[y][x] = b[r][c];
      b[r][c] = 'X';
      enqueue(b, first, b[y][x]);
      b[r][c] = b[y][x];
      b[y][x] = 'X';
    }
  }
  print(first, 0);
}
