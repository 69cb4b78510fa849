#include "kliza/solve/pattern_set.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"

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

enum { GROUPS_A_VIEW = 3 };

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
static unsigned reflect_group(const PatternSet *set, Size size, PatternGroup *group,
                              int reflection) {
  unsigned homes = 0;
  for (int cell = 0; cell < set->cells; cell++) {
    int row = cell / size.columns;
    int column = cell % size.columns;
    int image = (reflection & FLIP_ROWS ? size.rows - 1 - row : row) * size.columns +
                (reflection & FLIP_COLUMNS ? size.columns - 1 - column : column);
    if (reflection & MIRROR)
      image = set->mirrored[image];
    group->table_cell[cell] = (uint8_t)image;
    homes |= (group->names >> cell & 1U) << image;
  }
  return homes;
}

/* Gives a group a table: one that is there already, if a reflection fits it, or else a new one. */
static bool find_table(PatternSet *set, Size size, PatternGroup *group, int threads,
                       Progress *progress) {
  int home = set->name_of_tile[GAP];
  int tiles = __builtin_popcount(group->names);
  if (!set->layouts[tiles])
    set->layouts[tiles] = Layouts_new(size.rows, size.columns, tiles);
  const Layouts *layouts = set->layouts[tiles];
  /* Leave the rest of the machine some room. */
  if (!layouts || 3 * Pattern_bytes(layouts) >= Memory_ceiling())
    return false;
  for (int reflection = 0; reflection < REFLECTIONS; reflection++) {
    unsigned homes = reflect_group(set, size, group, reflection);
    int home_layout = Layouts_find(layouts, homes, group->table_cell[home]);
    for (int i = 0; i < set->pattern_count; i++) {
      group->pattern = set->patterns[i];
      if (group->pattern.layouts == layouts && group->pattern.home_layout == home_layout)
        return true;
    }
  }
  Pattern *pattern = &set->patterns[set->pattern_count++];
  bool built =
      Pattern_build(pattern, layouts, reflect_group(set, size, group, 0), home, threads, progress);
  group->pattern = *pattern;
  return built;
}

static void list_steps(const PatternSet *set, PatternGroup *group) {
  for (int i = 0; i < set->cells * MOVE_COUNT; i++) {
    int cell = set->next_cell[i / MOVE_COUNT][i % MOVE_COUNT];
    if (cell == NO_CELL)
      continue;
    unsigned from = 1U << group->table_cell[cell];
    unsigned to = 1U << group->table_cell[i / MOVE_COUNT];
    group->steps[i] = (TileStep){from | to, from - 1, (to - 1) & ~from, group->table_cell[cell]};
  }
}

static void add_group(PatternSet *set, unsigned names, int view) {
  PatternGroup *group = set->groups;
  while (group < set->groups + set->group_count && group->names != names)
    group++;
  assert(group < set->groups + PATTERN_GROUPS);
  group->views |= 1U << 8 * view;
  set->group_count += group->names == 0;
  group->names = (uint16_t)names;
}

static void list_lone_detours(PatternSet *set, int name) {
  for (int i = 0; i < set->cells * MOVE_COUNT; i++)
    if (Cell_span(i / MOVE_COUNT, name, set->columns) >
        Cell_span(set->next_cell[i / MOVE_COUNT][i % MOVE_COUNT], name, set->columns))
      set->lone_detours[name][i] = 2 * set->alone_in[name];
}

static void link_groups(PatternSet *set) {
  memset(set->group_from[PATTERN_GROUPS], PATTERN_GROUPS, PATTERN_MOST_CELLS);
  for (int i = PATTERN_GROUPS - 1; i >= 0; i--)
    for (int name = 0; name < PATTERN_MOST_CELLS; name++)
      set->group_from[i][name] =
          set->groups[i].names >> name & 1 ? (uint8_t)i : set->group_from[i + 1][name];
}

static void add_view(PatternSet *set, Size size, int grade, int view) {
  int home = set->name_of_tile[GAP];
  unsigned names[GROUPS_A_VIEW] = {0};
  /* If the gap's home is not the corner, the corner's tile takes its place in a group. */
  for (int cell = 0; cell < set->cells; cell++)
    if (cell != home)
      names[group_at(size, grade, view, cell == 0 ? home : cell)] |=
          1U << (view % 2 ? set->mirrored[cell] : cell);
  for (int i = 0; i < GROUPS_A_VIEW; i++)
    if (__builtin_popcount(names[i]) > 1)
      add_group(set, names[i], view);
    else if (names[i])
      set->alone_in[__builtin_ctz(names[i])] |= 1U << 8 * view;
  set->views |= 1U << 8 * view;
}

typedef struct {
  MoveFilter *filter;
  const Board *goal;
  int depth;
  const Progress *progress;
} FilterJob;

static void *build_filter(void *context) {
  const FilterJob *job = context;
  MoveFilter_build(job->filter, job->goal->rows, job->goal->columns, job->depth, job->progress);
  return NULL;
}

PatternSet *PatternSet_new(const Board *goal, int grade, int threads, Progress *progress) {
  static const int filter_depths[PATTERN_GRADES] = {8, 12, FILTER_MOST_DEPTH};
  PatternSet *set = Memory_new(1, sizeof *set);
  set->cells = Board_cells(goal);
  Size size = turn_board(set, goal);
  set->columns = size.columns;
  int home = set->name_of_tile[GAP];
  /* A mirror image is of use only if it leaves the gap's home where it is. */
  set->mirrors = size.rows == size.columns && set->mirrored[home] == home;
  int views = !set->mirrors ? 1 : size.columns == 4 && SQUARE_GROUPS[grade][1] ? 4 : 2;
  for (int view = 0; view < views; view++)
    add_view(set, size, grade, view);
  link_groups(set);
  for (int name = 0; name < set->cells; name++)
    list_lone_detours(set, name);
  FilterJob filter = {&set->filter, goal, filter_depths[grade], progress};
  pthread_t thread;
  bool is_apart = threads > 1 && Threads_start(&thread, build_filter, &filter);
  bool built = true;
  for (int i = 0; built && i < set->group_count; i++) {
    built = find_table(set, size, &set->groups[i], threads, progress);
    list_steps(set, &set->groups[i]);
  }
  if (is_apart)
    pthread_join(thread, NULL);
  else
    build_filter(&filter);
  if (built && set->filter.after)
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

static void place_group(const PatternSet *set, const PatternGroup *group, PatternNode *node) {
  const Pattern *pattern = &group->pattern;
  unsigned home_cells = pattern->layouts->cells[pattern->home_layout];
  const uint8_t *table_cell = group->table_cell;
  GroupState *state = &node->groups[group - set->groups];
  uint8_t label_at[PATTERN_MOST_CELLS];
  for (int cell = 0; cell < set->cells; cell++) {
    int name = node->names[cell];
    if (!(group->names >> name & 1))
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
  state->distance = (uint16_t)Pattern_distance(
      pattern, Layouts_find(pattern->layouts, state->cells, table_cell[node->gap]), state->order);
}

/* Fills in all but the moves left, and returns the moves that each view needs, a byte to a view. */
static uint32_t place_board(const PatternSet *set, const Board *board, PatternNode *node) {
  *node = (PatternNode){.gap = set->turned[board->gap], .history = MoveFilter_start(board->gap)};
  for (int cell = 0; cell < set->cells; cell++)
    node->names[set->turned[cell]] = set->name_of_tile[board->tiles[cell]];
  uint32_t needed = 0;
  for (int cell = 0; cell < set->cells; cell++)
    needed += (uint32_t)Cell_span(cell, node->names[cell], set->columns) *
              set->alone_in[node->names[cell]];
  for (int i = 0; i < set->group_count; i++) {
    place_group(set, &set->groups[i], node);
    needed += node->groups[i].distance * set->groups[i].views;
  }
  return needed;
}

int PatternSet_estimate(const PatternSet *set, const Board *board) {
  PatternNode node;
  int most = 0;
  for (uint32_t needed = place_board(set, board, &node); needed; needed >>= 8)
    most = max_int(most, (int)(needed & 255));
  return most;
}

PatternNode PatternSet_root(const PatternSet *set, const Board *board, int bound) {
  PatternNode node;
  uint32_t needed = place_board(set, board, &node);
  node.spare = (uint32_t)bound * set->views - needed;
  node.moves_left = (uint32_t)bound;
  return node;
}
