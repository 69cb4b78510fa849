#include "kliza/human_method/splits.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kliza/human_method/advice.h"

/* The search for the fewest moves of a stage is instant on boards of up to this many cells. */
enum { FEWEST_EXACT_CELLS = 100 };

/* The open cells, numbered afresh so that the table of placings is small. */
typedef struct {
  int count;
  int place_of[FEWEST_EXACT_CELLS];
  int beside[FEWEST_EXACT_CELLS][MOVE_COUNT]; /* or -1 */
} OpenCells;

typedef struct {
  uint8_t gap, tiles[LARGEST_STAGE];
} Placing;

static OpenCells open_cells_of(const Board *board, const bool *locked) {
  OpenCells open = {0};
  for (int cell = 0; cell < Board_cells(board); cell++)
    open.place_of[cell] = locked[cell] ? -1 : open.count++;
  for (int row = 0, cell = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++, cell++)
      for (Move move = 0; move < MOVE_COUNT && !locked[cell]; move++) {
        int next = Move_target(move, cell, board->rows, board->columns);
        open.beside[open.place_of[cell]][move] = next < 0 ? -1 : open.place_of[next];
      }
  return open;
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

/* The fewest moves that put the stage's tiles home while the gap keeps out of the `locked`
 * cells, or -1 if none do. The other tiles do not matter, so this is a BFS over the cells of
 * just those tiles and the gap. */
static int fewest_moves(const HumanStage *stage, const Board *board, const bool *locked) {
  OpenCells open = open_cells_of(board, locked);
  Placing start = {.gap = (uint8_t)open.place_of[board->gap]};
  Placing done = {0};
  size_t placings = (size_t)open.count;
  for (int i = 0; i < stage->count; i++) {
    start.tiles[i] = (uint8_t)open.place_of[Board_find(board, stage->tiles[i])];
    done.tiles[i] = (uint8_t)open.place_of[stage->homes[i]];
    placings *= (size_t)open.count;
  }
  int wanted = code_of_tiles(done, stage->count, open.count);
  bool *seen = Memory_new(placings, sizeof *seen);
  Placing *queue = Memory_new(placings, sizeof *queue);
  seen[code_of_tiles(start, stage->count, open.count) * open.count + start.gap] = true;
  queue[0] = start;
  int fewest = -1;
  for (int head = 0, length = 1, depth = 0, depth_end = 1; head < length; head++) {
    if (head == depth_end) {
      depth++;
      depth_end = length;
    }
    if (code_of_tiles(queue[head], stage->count, open.count) == wanted) {
      fewest = depth;
      break;
    }
    for (Move move = 0; move < MOVE_COUNT; move++) {
      int gap = open.beside[queue[head].gap][move];
      if (gap < 0)
        continue;
      Placing next = after_slide(queue[head], stage->count, gap);
      bool *mark = &seen[code_of_tiles(next, stage->count, open.count) * open.count + gap];
      if (!*mark)
        queue[length++] = next;
      *mark = true;
    }
  }
  free(seen);
  free(queue);
  return fewest;
}

/* The moves that the tutor takes for a stage, on a board of any size that has the earlier ones
 * done. The tutor gets a plan of two stages: an empty one that holds the finished cells, and this
 * one. */
static int by_tutor(const HumanPlan *plan, int stage, const Board *board) {
  uint16_t stage_of[BOARD_MAX_CELLS];
  for (int cell = 0; cell < Board_cells(board); cell++)
    stage_of[cell] = plan->stage_of[cell] >= stage;
  HumanStage stages[] = {{0}, plan->stages[stage]};
  Path path = {0};
  Advice_solve(&(HumanPlan){stages, LENGTH(stages), stage_of}, board, &path, NULL);
  int length = path.length;
  Path_free(&path);
  return length;
}

typedef struct {
  int missing;         /* its tiles that are not home */
  int done_since;      /* the move from which it stood done until its turn came */
  int slid_in, slides; /* the last split in which its tiles slid, and how often */
  bool is_cut;
} StageState;

/* A replay of the game. There are two: the first finds when each stage was done for good, and
 * the second cuts the moves there. */
typedef struct {
  const Game *game;
  const HumanPlan *plan;
  Board board;
  Homes homes;
  StageState *stages;
  int turn;      /* the first stage that has not been done with all before it */
  int displaced; /* tiles of the stages before that one which are not home */
} Walk;

static void rewind_walk(Walk *walk) {
  Board_copy(&walk->board, &walk->game->start);
  walk->turn = walk->displaced = 0;
  for (int index = 0; index < walk->plan->count; index++) {
    const HumanStage *stage = &walk->plan->stages[index];
    walk->stages[index].missing = 0;
    for (int i = 0; i < stage->count; i++)
      walk->stages[index].missing += walk->board.tiles[stage->homes[i]] != stage->tiles[i];
  }
}

/* Makes a move, and returns the stage of the tile that slid. */
static int step(Walk *walk, int at) {
  int to = walk->board.gap;
  int tile = Board_slide(&walk->board, walk->game->moves.moves[at]);
  int home = walk->homes.cell[tile];
  int stage = walk->plan->stage_of[home];
  int change = (walk->board.gap == home) - (to == home);
  walk->stages[stage].missing += change;
  walk->displaced += stage < walk->turn ? change : 0;
  return stage;
}

/* The last stage is never passed, so that it takes whatever moves are left. */
static bool is_turn_over(const Walk *walk) {
  return walk->turn + 1 < walk->plan->count && walk->displaced == 0 &&
         walk->stages[walk->turn].missing == 0;
}

static void find_when_done(Walk *walk) {
  rewind_walk(walk);
  for (int at = 0; at < walk->game->moves.length; at++) {
    while (is_turn_over(walk))
      walk->turn++;
    int stage = step(walk, at);
    if (stage >= walk->turn && walk->stages[stage].missing == 0)
      walk->stages[stage].done_since = at + 1;
  }
}

static int slides_of(const Walk *walk, int stage, int split) {
  return walk->stages[stage].slid_in == split ? walk->stages[stage].slides : 0;
}

/* Tiles also fall into place by chance. It was meant if they were slid more than those whose turn
 * it was. */
static bool is_done_early(const Walk *walk, int stage, int made, int split) {
  return stage > walk->turn && stage + 1 < walk->plan->count && walk->displaced == 0 &&
         walk->stages[stage].done_since == made &&
         slides_of(walk, stage, split) > max_int(slides_of(walk, walk->turn, split), 1);
}

static int64_t clock_after(const Game *game, int moves) {
  return moves > 0 ? game->made_at[moves - 1] : 0;
}

static void end_split(Splits *splits, Walk *walk, int stage, int made) {
  Split *split = &splits->items[splits->count];
  split->stage = stage;
  split->turn = walk->turn;
  split->from = splits->count > 0 ? split[-1].to : 0;
  split->to = made;
  split->milliseconds = clock_after(walk->game, made) - clock_after(walk->game, split->from);
  split->helped = Game_moves_by(walk->game, split->from, made, MOVER_HELP);
  split->fewest = -1;
  walk->stages[stage].is_cut = true;
  splits->count++;
}

static void end_turns(Splits *splits, Walk *walk, int made) {
  for (; is_turn_over(walk); walk->turn++)
    if (!walk->stages[walk->turn].is_cut)
      end_split(splits, walk, walk->turn, made);
}

static void cut(Splits *splits, Walk *walk) {
  const Path *moves = &walk->game->moves;
  rewind_walk(walk);
  end_turns(splits, walk, 0);
  for (int at = 0; at < moves->length; at++) {
    int stage = step(walk, at);
    walk->stages[stage].slides = slides_of(walk, stage, splits->count) + 1;
    walk->stages[stage].slid_in = splits->count;
    splits->items[splits->count].strays += walk->displaced > 0;
    if (is_done_early(walk, stage, at + 1, splits->count))
      end_split(splits, walk, stage, at + 1);
    end_turns(splits, walk, at + 1);
  }
  end_split(splits, walk, walk->plan->count - 1, moves->length);
}

/* Returns the moves that went against the method. */
static int make_by(Splits *splits, const Game *game, HumanMethod method) {
  Splits_free(splits);
  splits->method = method;
  if (!HumanPlan_make(&splits->plan, &game->goal, method))
    return 0;
  Walk *walk = Memory_new(1, sizeof *walk);
  walk->game = game;
  walk->plan = &splits->plan;
  walk->stages = Memory_new((size_t)splits->plan.count, sizeof *walk->stages);
  splits->items = Memory_new((size_t)splits->plan.count, sizeof *splits->items);
  Board_homes(&game->goal, &walk->homes);
  find_when_done(walk);
  cut(splits, walk);
  int strays = 0;
  int misfits = 0;
  for (const Split *split = splits->items; split < splits->items + splits->count; split++) {
    strays += split->strays;
    misfits += split->stage == split->turn ? split->strays : Split_moves(split);
  }
  /* A stage at a time is never direct: where most moves bring a tile nearer home, the player was
   * looking at the whole board. */
  splits->is_methodical = splits->count > 1 && 4 * (int64_t)strays <= game->moves.length &&
                          game->moves.length > 2 * Board_manhattan(&game->start, &walk->homes);
  splits->is_exact = Board_cells(&game->start) <= FEWEST_EXACT_CELLS;
  Board_copy(&splits->board, &game->start);
  free(walk->stages);
  free(walk);
  return misfits;
}

void Splits_make(Splits *splits, const Game *game) {
  int by_fringes = make_by(splits, game, HUMAN_FRINGE);
  if (make_by(splits, game, HUMAN_ROWS) > by_fringes)
    make_by(splits, game, HUMAN_FRINGE);
}

void Splits_free(Splits *splits) {
  HumanPlan_free(&splits->plan);
  free(splits->items);
  *splits = (Splits){0};
}

static int fewest_for(const Splits *splits, const Split *split) {
  const HumanPlan *plan = &splits->plan;
  if (Split_moves(split) == 0)
    return 0;
  if (!splits->is_exact)
    return split->stage == split->turn ? by_tutor(plan, split->stage, &splits->board) : -1;
  bool locked[FEWEST_EXACT_CELLS] = {0};
  for (const Split *past = splits->items; past < split; past++)
    for (int i = 0; i < plan->stages[past->stage].count; i++)
      locked[plan->stages[past->stage].homes[i]] = true;
  int fewest = fewest_moves(&plan->stages[split->stage], &splits->board, locked);
  if (fewest >= 0)
    return fewest;
  /* Tiles that were placed early have walled the stage in. */
  for (int cell = 0; cell < Board_cells(&splits->board); cell++)
    locked[cell] = plan->stage_of[cell] < split->turn;
  return fewest_moves(&plan->stages[split->stage], &splits->board, locked);
}

bool Splits_measure(Splits *splits, const Game *game, int most) {
  for (; most > 0 && splits->measured < splits->count; most--) {
    Split *split = &splits->items[splits->measured++];
    split->fewest = fewest_for(splits, split);
    Path_walk(&game->moves, &splits->board, split->from, split->to);
  }
  return splits->measured == splits->count;
}

int Splits_costliest(const Splits *splits) {
  const Split *worst = NULL;
  for (int i = 0; i < splits->count; i++) {
    const Split *split = &splits->items[i];
    int more = Split_lost(split) - (worst ? Split_lost(worst) : 0);
    if (split->helped == 0 &&
        (more > 0 || (more == 0 && worst && split->milliseconds > worst->milliseconds)))
      worst = split;
  }
  return worst ? (int)(worst - splits->items) : -1;
}

int Splits_at(const Splits *splits, int moves_made) {
  int last = min_int(moves_made, splits->items[splits->count - 1].to - 1);
  int index = 0;
  while (splits->items[index].to <= last)
    index++;
  return index;
}
