#include "kliza/solve/pattern_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
  int rows, columns;
} Size;

/* Which group each cell's tile is in on the 4x4, with the gap's home at the top left. Compact
 * groups away from the gap catch the most conflicts. Each of these gives two views: itself, and its
 * mirror image in the diagonal. */
static const char *const SQUARE_GROUPS[PATTERN_GRADES][PATTERN_VIEWS / 2] = {
    {".CCCAABBAABBAABB"},
    {".AAAAAAABBBBBBBC", ".AAAAAAABBBBCBBB"},
    {".AAAAAAABBBBBBBB"},
};

static int group_at(Size size, int grade, int view, int cell) {
  static const int sizes[PATTERN_GRADES][2] = {{6, 6}, {7, 7}, {8, 7}};
  if (size.columns == 4)
    return SQUARE_GROUPS[grade][view / 2][cell] - 'A';
  int from_end = size.rows * size.columns - 1 - cell;
  return (from_end >= sizes[grade][0]) + (from_end >= sizes[grade][0] + sizes[grade][1]);
}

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
  return size;
}

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, MIRROR = 4, REFLECTIONS = 8 };

/* Has a group look its cells up reflected. Returns its tiles' homes, as its table then has them. */
static unsigned reflect_group(PatternSet *set, Size size, int view, int group, int reflection) {
  unsigned homes = 0;
  for (int cell = 0; cell < set->cells; cell++) {
    int row = cell / size.columns;
    int column = cell % size.columns;
    int image = (reflection & FLIP_ROWS ? size.rows - 1 - row : row) * size.columns +
                (reflection & FLIP_COLUMNS ? size.columns - 1 - column : column);
    if (reflection & MIRROR)
      image = set->mirrored[image];
    set->groups[view][group].table_cell[cell] = (uint8_t)image;
    if (cell != set->name_of_tile[GAP] && set->group_of[view][cell] == group)
      homes |= 1U << image;
  }
  return homes;
}

/* Gives a group a table: one that is there already, if a reflection fits it, or else a new one. */
static bool find_table(PatternSet *set, Size size, int view, int group, int threads,
                       Progress *progress) {
  PatternGroup *found = &set->groups[view][group];
  int home = set->name_of_tile[GAP];
  int tiles = __builtin_popcount(reflect_group(set, size, view, group, 0));
  if (tiles == 0)
    return true;
  if (!set->layouts[tiles])
    set->layouts[tiles] = Layouts_new(size.rows, size.columns, tiles);
  const Layouts *layouts = set->layouts[tiles];
  /* Leave the rest of the machine some room. */
  if (!layouts || 3 * Pattern_bytes(layouts) >= Memory_ceiling())
    return false;
  for (int reflection = 0; reflection < REFLECTIONS; reflection++) {
    unsigned homes = reflect_group(set, size, view, group, reflection);
    int home_layout = Layouts_find(layouts, homes, found->table_cell[home]);
    for (int i = 0; i < set->pattern_count; i++) {
      found->pattern = &set->patterns[i];
      if (found->pattern->layouts == layouts && found->pattern->home_layout == home_layout)
        return true;
    }
  }
  Pattern *pattern = &set->patterns[set->pattern_count++];
  found->pattern = pattern;
  return Pattern_build(pattern, layouts, reflect_group(set, size, view, group, 0), home, threads,
                       progress);
}

PatternSet *PatternSet_new(const Board *goal, int grade, int threads, Progress *progress) {
  static const int filter_depths[PATTERN_GRADES] = {8, 12, FILTER_MOST_DEPTH};
  PatternSet *set = Memory_new(1, sizeof *set);
  set->cells = Board_cells(goal);
  Size size = turn_board(set, goal);
  int home = set->name_of_tile[GAP];
  /* A mirror image is of use only if it leaves the gap's home where it is. */
  bool mirrors = size.rows == size.columns && set->mirrored[home] == home;
  set->views = !mirrors ? 1 : size.columns == 4 && SQUARE_GROUPS[grade][1] ? 4 : 2;
  bool built =
      MoveFilter_build(&set->filter, goal->rows, goal->columns, filter_depths[grade], progress);
  for (int view = 0; view < set->views; view++) {
    /* If the gap's home is not the corner, the corner's tile takes its place in a group. */
    for (int cell = 0; cell < set->cells; cell++)
      if (cell != home)
        set->group_of[view][view % 2 ? set->mirrored[cell] : cell] =
            (uint8_t)group_at(size, grade, view, cell == 0 ? home : cell);
    for (int group = 0; built && group < PATTERN_GROUPS; group++)
      built = find_table(set, size, view, group, threads, progress);
  }
  if (built)
    return set;
  PatternSet_free(set);
  return NULL;
}

void PatternSet_free(PatternSet *set) {
  if (!set)
    return;
  for (int i = 0; i < set->pattern_count; i++)
    Pattern_free(&set->patterns[i]);
  for (int tiles = 0; tiles <= PERMUTATIONS_MOST_TILES; tiles++)
    Layouts_free(set->layouts[tiles]);
  MoveFilter_free(&set->filter);
  free(set);
}

static void place_group(const PatternSet *set, PatternNode *node, int view, int group) {
  const Pattern *pattern = set->groups[view][group].pattern;
  unsigned home_cells = pattern->layouts->cells[pattern->home_layout];
  const uint8_t *table_cell = set->groups[view][group].table_cell;
  GroupState *state = &node->views[view].groups[group];
  uint8_t label_at[PATTERN_MOST_CELLS];
  for (int cell = 0; cell < set->cells; cell++) {
    int name = (int)(node->tiles >> 4 * cell & 15);
    if (cell == node->gap || set->group_of[view][name] != group)
      continue;
    label_at[table_cell[cell]] =
        (uint8_t)__builtin_popcount(home_cells & ((1U << table_cell[name]) - 1));
    state->cells |= (uint16_t)(1U << table_cell[cell]);
  }
  uint8_t labels[PERMUTATIONS_MOST_TILES];
  int count = 0;
  for (unsigned rest = state->cells; rest; rest &= rest - 1)
    labels[count++] = label_at[__builtin_ctz(rest)];
  state->order = Permutations_number(pattern->layouts->permutations, labels);
  node->views[view].distances[group] = (uint8_t)Pattern_distance(
      pattern, Layouts_find(pattern->layouts, state->cells, table_cell[node->gap]), state->order);
}

static int needed(const ViewState *view) {
  return view->distances[0] + view->distances[1] + view->distances[2];
}

int PatternSet_root(const PatternSet *set, const Board *board, PatternNode *node) {
  *node = (PatternNode){.gap = set->turned[board->gap], .history = MoveFilter_start(board->gap)};
  for (int cell = 0; cell < set->cells; cell++)
    if (cell != board->gap)
      node->tiles |= (uint64_t)set->name_of_tile[board->tiles[cell]] << 4 * set->turned[cell];
  int most = 0;
  for (int view = 0; view < set->views; view++) {
    for (int group = 0; group < PATTERN_GROUPS; group++)
      if (set->groups[view][group].pattern)
        place_group(set, node, view, group);
    most = max_int(most, needed(&node->views[view]));
  }
  return most;
}

void PatternSet_allow(const PatternSet *set, PatternNode *node, int bound) {
  for (int view = 0; view < set->views; view++)
    node->views[view].spare = (uint8_t)(bound - needed(&node->views[view]));
}
