#include "kliza/path.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static inline void make_room(Path *path, int count) {
  if (path->length + count <= path->capacity)
    return;
  path->capacity = 2 * path->capacity + count + 64;
  path->moves = Memory_resize(path->moves, (size_t)path->capacity, 1);
}

void Path_add(Path *path, Move move) {
  make_room(path, 1);
  path->moves[path->length++] = (uint8_t)move;
}

void Path_add_or_cancel(Path *path, Move move) {
  if (path->length > 0 && path->moves[path->length - 1] == Move_opposite(move))
    path->length--;
  else
    Path_add(path, move);
}

void Path_add_all(Path *path, const uint8_t *moves, int count) {
  if (count == 0)
    return;
  make_room(path, count);
  memcpy(path->moves + path->length, moves, (size_t)count);
  path->length += count;
}

void Path_reverse_from(Path *path, int first) {
  for (int last = path->length - 1; first < last; first++, last--) {
    uint8_t move = path->moves[first];
    path->moves[first] = path->moves[last];
    path->moves[last] = move;
  }
}

void Path_free(Path *path) {
  free(path->moves);
  *path = (Path){0};
}

void Path_walk(const Path *path, Board *board, int from, int to) {
  for (; from < to; from++)
    Board_slide(board, path->moves[from]);
  for (; from > to; from--)
    Board_slide(board, Move_opposite(path->moves[from - 1]));
}
