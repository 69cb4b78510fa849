#include "kliza/solve/pattern_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
  int rows, columns;
} Size;

/* Which group each cell's tile is in, with the gap's home at the top left. Compact groups away from
 * the gap catch the most conflicts. */
static void choose_groups(Size size, int grade, char *groups) {
  static const char *const square[PATTERN_GRADES] = {".CCCAABBAABBAABB", ".AAAAAAACBBBCBBB",
                                                     ".AAAAAAABBBBBBBB"};
  static const int sizes[PATTERN_GRADES][2] = {{6, 6}, {7, 7}, {8, 7}};
  int cells = size.rows * size.columns;
  if (size.columns == 4) {
    memcpy(groups, square[grade], PATTERN_MOST_CELLS);
    return;
  }
  for (int cell = 1; cell < cells; cell++) {
    int from_end = cells - 1 - cell;
    groups[cell] = (char)('A' + (from_end >= sizes[grade][0]) +
                          (from_end >= sizes[grade][0] + sizes[grade][1]));
  }
}

/* Mirroring a square board in its diagonal changes no distance if the gap's home lies on that
 * diagonal, but it does change which tiles share a group. The same tables then give a second lower
 * bound for nothing: the second view. */
static Size turn_board(PatternSet *set, const Board *goal) {
  bool transposed = goal->columns > goal->rows;
  Size size = {max_int(goal->rows, goal->columns), min_int(goal->rows, goal->columns)};
  bool flip_rows = 2 * (goal->gap / goal->columns) >= goal->rows;
  bool flip_columns = 2 * (goal->gap % goal->columns) >= goal->columns;
  for (int cell = 0; cell < set->cells; cell++) {
    int row = flip_rows ? goal->rows - 1 - cell / goal->columns : cell / goal->columns;
    int column = flip_columns ? goal->columns - 1 - cell % goal->columns : cell % goal->columns;
    set->turned[cell] =
        (uint8_t)(transposed ? column * size.columns + row : row * size.columns + column);
    set->mirrored[cell] = (uint8_t)(size.rows == size.columns
                                        ? cell % size.columns * size.columns + cell / size.columns
                                        : cell);
    set->name_of_tile[goal->tiles[cell]] = set->turned[cell];
    if (cell != goal->gap)
      set->goal_tiles |= (uint64_t)set->turned[cell] << 4 * set->turned[cell];
  }
  for (int cell = 0; cell < set->cells; cell++) {
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int target = Move_target(move, cell, goal->rows, goal->columns);
      set->next_cell[set->turned[cell]][move] = target < 0 ? NO_CELL : set->turned[target];
    }
  }
  int home = set->turned[goal->gap];
  set->views = size.rows == size.columns && set->mirrored[home] == home ? 2 : 1;
  return size;
}

static bool build_group(PatternSet *set, Size size, int group, int threads, Progress *progress) {
  int home = set->name_of_tile[GAP];
  unsigned cells = 0;
  for (int cell = 0; cell < set->cells; cell++)
    cells |= (unsigned)(cell != home && set->group_of[cell] == group) << cell;
  if (!cells)
    return true;
  Layouts **layouts = &set->layouts[__builtin_popcount(cells)];
  if (!*layouts)
    *layouts = Layouts_new(size.rows, size.columns, __builtin_popcount(cells));
  /* Leave the rest of the machine some room. */
  bool affordable = *layouts && 3 * Pattern_bytes(*layouts) < Memory_ceiling();
  return affordable &&
         Pattern_build(&set->patterns[group], *layouts, cells, home, threads, progress);
}

PatternSet *PatternSet_new(const Board *goal, int grade, int threads, Progress *progress) {
  static const int filter_depths[PATTERN_GRADES] = {8, 11, FILTER_MOST_DEPTH};
  PatternSet *set = Memory_new(1, sizeof *set);
  set->cells = Board_cells(goal);
  Size size = turn_board(set, goal);
  char groups[PATTERN_MOST_CELLS];
  choose_groups(size, grade, groups);
  /* If the gap's home is not the corner, the corner's tile takes its place in a group. */
  int home = set->name_of_tile[GAP];
  for (int cell = 0; cell < set->cells; cell++)
    if (cell != home)
      set->group_of[cell] = (uint8_t)(groups[cell == 0 ? home : cell] - 'A');
  bool built =
      MoveFilter_build(&set->filter, goal->rows, goal->columns, filter_depths[grade], progress);
  for (int group = 0; built && group < PATTERN_GROUPS; group++)
    built = build_group(set, size, group, threads, progress);
  if (built)
    return set;
  PatternSet_free(set);
  return NULL;
}

void PatternSet_free(PatternSet *set) {
  if (!set)
    return;
  for (int group = 0; group < PATTERN_GROUPS; group++)
    Pattern_free(&set->patterns[group]);
  for (int tiles = 0; tiles <= PERMUTATIONS_MOST_TILES; tiles++)
    Layouts_free(set->layouts[tiles]);
  MoveFilter_free(&set->filter);
  free(set);
}

static void place_group(const PatternSet *set, PatternNode *node, int view, int group) {
  const Pattern *pattern = &set->patterns[group];
  unsigned home_cells = pattern->layouts->cells[pattern->home_layout];
  GroupState *state = &node->groups[view][group];
  uint8_t labels[PERMUTATIONS_MOST_TILES];
  for (int cell = 0, count = 0; cell < set->cells; cell++) {
    int seen_cell = view ? set->mirrored[cell] : cell;
    int name = (int)(node->tiles >> 4 * seen_cell & 15);
    if (view)
      name = set->mirrored[name];
    if (seen_cell == node->gap || set->group_of[name] != group)
      continue;
    labels[count++] = (uint8_t)__builtin_popcount(home_cells & ((1U << name) - 1));
    state->cells |= (uint16_t)(1U << cell);
  }
  state->order = Permutations_number(pattern->layouts->permutations, labels);
  unsigned gap = view ? set->mirrored[node->gap] : node->gap;
  node->distances[view][group] = (uint8_t)Pattern_distance(
      pattern, Layouts_find(pattern->layouts, state->cells, gap), state->order);
}

static int needed(const PatternNode *node, int view) {
  return node->distances[view][0] + node->distances[view][1] + node->distances[view][2];
}

int PatternSet_root(const PatternSet *set, const Board *board, PatternNode *node) {
  *node = (PatternNode){.gap = set->turned[board->gap], .history = MoveFilter_start(board->gap)};
  for (int cell = 0; cell < set->cells; cell++)
    if (cell != board->gap)
      node->tiles |= (uint64_t)set->name_of_tile[board->tiles[cell]] << 4 * set->turned[cell];
  for (int view = 0; view < set->views; view++)
    for (int group = 0; group < PATTERN_GROUPS; group++)
      if (set->patterns[group].bits)
        place_group(set, node, view, group);
  return max_int(needed(node, 0), needed(node, 1));
}

void PatternSet_allow(const PatternSet *set, PatternNode *node, int bound) {
  for (int view = 0; view < set->views; view++)
    node->spare[view] = (uint8_t)(bound - needed(node, view));
}
