#include "kliza/hand/fewest.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kliza/hand/advice.h"

/* The open cells, numbered afresh so that the table of placings is small. */
typedef struct {
  int count;
  int place_of[FEWEST_EXACT_CELLS];
  int beside[FEWEST_EXACT_CELLS][MOVE_COUNT]; /* or -1 */
} Room;

typedef struct {
  uint8_t gap, tiles[LARGEST_STAGE];
} Placing;

static Room room_of(const Board *board, const bool *locked) {
  Room room = {0};
  for (int cell = 0; cell < Board_cells(board); cell++)
    room.place_of[cell] = locked[cell] ? -1 : room.count++;
  for (int row = 0, cell = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++, cell++)
      for (Move move = 0; move < MOVE_COUNT && !locked[cell]; move++) {
        int next = Move_target(move, cell, board->rows, board->columns);
        room.beside[room.place_of[cell]][move] = next < 0 ? -1 : room.place_of[next];
      }
  return room;
}

static int code_of_tiles(Placing placing, int tiles, int places) {
  int code = 0;
  for (int i = 0; i < tiles; i++)
    code = code * places + placing.tiles[i];
  return code;
}

static Placing after_slide(Placing placing, int tiles, int gap) {
  for (int i = 0; i < tiles; i++)
    if (placing.tiles[i] == gap)
      placing.tiles[i] = placing.gap;
  placing.gap = (uint8_t)gap;
  return placing;
}

int Fewest_moves(const HandStage *stage, const Board *board, const bool *locked) {
  Room room = room_of(board, locked);
  Placing start = {.gap = (uint8_t)room.place_of[board->gap]};
  Placing done = {0};
  size_t placings = (size_t)room.count;
  for (int i = 0; i < stage->count; i++) {
    start.tiles[i] = (uint8_t)room.place_of[Board_find(board, stage->tiles[i])];
    done.tiles[i] = (uint8_t)room.place_of[stage->homes[i]];
    placings *= (size_t)room.count;
  }
  int wanted = code_of_tiles(done, stage->count, room.count);
  bool *seen = Memory_new(placings, sizeof *seen);
  Placing *queue = Memory_new(placings, sizeof *queue);
  seen[code_of_tiles(start, stage->count, room.count) * room.count + start.gap] = true;
  queue[0] = start;
  int fewest = -1;
  for (int head = 0, length = 1, depth = 0, depth_end = 1; head < length; head++) {
    if (head == depth_end) {
      depth++;
      depth_end = length;
    }
    if (code_of_tiles(queue[head], stage->count, room.count) == wanted) {
      fewest = depth;
      break;
    }
    for (Move move = 0; move < MOVE_COUNT; move++) {
      int gap = room.beside[queue[head].gap][move];
      if (gap < 0)
        continue;
      Placing next = after_slide(queue[head], stage->count, gap);
      bool *mark = &seen[code_of_tiles(next, stage->count, room.count) * room.count + gap];
      if (!*mark)
        queue[length++] = next;
      *mark = true;
    }
  }
  free(seen);
  free(queue);
  return fewest;
}

/* The tutor gets a plan of two stages: an empty one that holds the finished cells, and this one. */
int Fewest_by_tutor(const HandPlan *plan, int stage, const Board *board) {
  uint16_t stage_of[BOARD_MAX_CELLS];
  for (int cell = 0; cell < Board_cells(board); cell++)
    stage_of[cell] = plan->stage_of[cell] >= stage;
  HandStage stages[] = {{0}, plan->stages[stage]};
  Path path = {0};
  Advice_solve(&(HandPlan){stages, LENGTH(stages), stage_of}, board, &path, NULL);
  int length = path.length;
  Path_free(&path);
  return length;
}
