/* Iterative deepening has no queue. Expect: lines */
#include <stdio.h>
#include <string.h>

char board[10];

int reaches(int gap, int from, int left) {
  if (left == 0)
    return strcmp(board, "123456780") == 0;
  for (int to = 0; to < 9; to++) {
    if (to == from || (to - gap) * (to - gap) != (to / 3 == gap / 3 ? 1 : 9))
      continue;
    board[gap] = board[to];
    board[to] = '0';
    if (reaches(to, gap, left - 1))
      return 1;
    board[to] = board[gap];
    board[gap] = '0';
  }
  return 0;
}

int main(void) {
  int moves = 0;
  for (int i = 0; i < 9; i++)
    scanf(" %c", &board[i]);
  while (moves < 32 && !reaches(strchr(board, '0') - board, -1, moves))
    moves++;
  printf("%d\n", moves < 32 ? moves : -1);
}
