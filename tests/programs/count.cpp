// 1525: a BFS over boards ranked as permutations.
#include <cstdio>
#include <cstring>

struct State {
  char cells[10];
  int depth;
};
static State queue[362880];
static bool seen[362880];

static int rank(const char *cells) {
  int result = 0;
  for (int i = 0; i < 9; i++) {
    result *= 9 - i;
    for (int j = i + 1; j < 9; j++)
      result += cells[j] < cells[i];
  }
  return result;
}

static int solve(State start) {
  int head = 0, tail = 0;
  queue[tail++] = start;
  seen[rank(start.cells)] = true;
  while (head < tail) {
    State state = queue[head++];
    if (strcmp(state.cells, "123456780") == 0)
      return state.depth;
    int gap = strchr(state.cells, '0') - state.cells;
    const int steps[] = {-3, 3, -1, 1};
    for (int step : steps) {
      int cell = gap + step;
      if (cell < 0 || cell > 8 || (cell / 3 != gap / 3 && cell % 3 != gap % 3))
        continue;
      State next = state;
      next.cells[gap] = next.cells[cell];
      next.cells[cell] = '0';
      next.depth++;
      bool &was_seen = seen[rank(next.cells)];
      if (!was_seen)
        queue[tail++] = next;
      was_seen = true;
    }
  }
  return -1;
}

int main() {
  State start = {"", 0};
  for (int i = 0; i < 9; i++)
    if (scanf(" %c", &start.cells[i]) != 1)
      return 1;
  printf("%d\n", solve(start));
}
