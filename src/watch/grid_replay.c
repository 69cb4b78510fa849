#include "watch/grid_replay.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/excerpt.h"
#include "judge/test_run.h"

static size_t index_of(const GridReplay *grid, Spot cell) {
  return (size_t)cell.row * (size_t)grid->analysis->grid.columns + (size_t)cell.column;
}

static int32_t add_value(const GridReplay *grid, int32_t sum, Spot cell) {
  return (int32_t)clamp_i64((int64_t)sum + *Grid_cell(&grid->analysis->grid, cell), -INT32_MAX,
                            INT32_MAX);
}

static int head_at(const GridReplay *grid, int step) {
  return step > 0 && grid->heads.count > 0 ? grid->heads.at[min_int(step, grid->heads.count) - 1]
                                           : -1;
}

/* The latest note of a list up to a step. The one at index 0 is blank. */
static const CellNote *note_at(const GridReplay *grid, int note, int step) {
  while (note > 0 && grid->notes[note].step > step)
    note = grid->notes[note].earlier;
  return &grid->notes[note];
}

/* Following the events. The path is what `path` events say, and between them what is marked. */

typedef struct {
  int32_t on_path;    /* how many times */
  int32_t mark;       /* the event that has it marked, + 1; or 0 */
  int32_t next_event; /* while looking ahead: its next mark or unmark, + 1; or 0 */
} CellState;

typedef struct {
  GridReplay *grid;
  CellState *cells;
  bool *is_forgotten; /* for each event that is a mark: its call never unmarks it */
  Numbers path;       /* nodes */
  int step;           /* the one being made */
  int32_t best;
  bool marks_for_callee;
  bool is_short_of_memory;
} Follower;

static void add_number(Follower *follower, Numbers *numbers, int32_t number) {
  follower->is_short_of_memory |= !Numbers_add(numbers, number);
}

static void add_note(Follower *follower, int32_t *list, int32_t value) {
  GridReplay *grid = follower->grid;
  if (!Memory_reserve(&grid->notes, &grid->note_capacity, (size_t)grid->note_count + 1,
                      sizeof *grid->notes)) {
    follower->is_short_of_memory = true;
    return;
  }
  grid->notes[grid->note_count] = (CellNote){follower->step, value, *list};
  *list = grid->note_count++;
}

/* A mark is undone by the call that made it, or by its caller. An unmark from anywhere else comes
 * too late for the paths in between. */
static void find_forgotten_marks(Follower *follower) {
  const Recording *recording = follower->grid->replay.recording;
  for (int i = recording->count - 1; i >= 0; i--) {
    const WatchEvent *event = &recording->events[i];
    if (event->kind != WATCH_MARK && event->kind != WATCH_UNMARK)
      continue;
    CellState *cell =
        &follower->cells[index_of(follower->grid, *Recording_cells(recording, event))];
    const WatchEvent *next = cell->next_event ? &recording->events[cell->next_event - 1] : NULL;
    follower->is_forgotten[i] = !next || next->kind != WATCH_UNMARK ||
                                (next->depth != WATCH_NO_DEPTH && next->depth < event->depth - 1);
    cell->next_event = i + 1;
  }
}

/* Some programs mark a cell and then call on it, and in others each call marks its own. Only in the
 * first does a call that is not the outermost mark twice. */
static bool marks_for_callee(const Recording *recording) {
  enum { DEEPEST = 64 };
  bool has_marked[DEEPEST] = {0};
  int outermost = DEEPEST;
  for (int i = 0; i < recording->count; i++) {
    const WatchEvent *event = &recording->events[i];
    if (event->depth < 0 || event->depth >= DEEPEST ||
        (event->kind != WATCH_CALL && event->kind != WATCH_MARK))
      continue;
    if (event->kind == WATCH_MARK && has_marked[event->depth] && event->depth > outermost)
      return true;
    has_marked[event->depth] = event->kind == WATCH_MARK;
    outermost = event->kind == WATCH_MARK ? min_int(outermost, event->depth) : outermost;
  }
  return false;
}

static PathNode *head_of(const Follower *follower) {
  const Numbers *path = &follower->path;
  return path->count > 0 ? &follower->grid->nodes[path->at[path->count - 1]] : NULL;
}

static CellState *state_of(const Follower *follower, Spot cell) {
  return &follower->cells[index_of(follower->grid, cell)];
}

static bool has_forgotten_mark(const Follower *follower, Spot cell) {
  int mark = state_of(follower, cell)->mark;
  return mark > 0 && follower->is_forgotten[mark - 1];
}

static void leave_head(Follower *follower) {
  PathNode *head = head_of(follower);
  head->left_at = follower->step;
  follower->path.count--;
  if (--state_of(follower, head->cell)->on_path == 0 && has_forgotten_mark(follower, head->cell)) {
    add_note(follower, &follower->grid->cells[index_of(follower->grid, head->cell)].marks, true);
    follower->grid->leaves_marks = true;
  }
}

/* Ends the cell's time as one that is left marked. Returns when that began, or 0. */
static int free_cell(Follower *follower, Spot cell) {
  int32_t *marks = &follower->grid->cells[index_of(follower->grid, cell)].marks;
  CellNote last = follower->grid->notes[*marks];
  if (last.value)
    add_note(follower, marks, false);
  return last.value ? last.step : 0;
}

static void enter_cell(Follower *follower, Spot cell, int call_depth) {
  GridReplay *grid = follower->grid;
  if (!Memory_reserve(&grid->nodes, &grid->node_capacity, (size_t)grid->node_count + 1,
                      sizeof *grid->nodes)) {
    follower->is_short_of_memory = true;
    return;
  }
  const PathNode *head = head_of(follower);
  int marked_since = free_cell(follower, cell);
  if (head && marked_since > 0 && grid->marks != MARKS_BLOCK_NOTHING)
    grid->marks = marked_since > grid->nodes[head->root].entered_at ? MARKS_BLOCK_NOTHING
                                                                    : MARKS_LAST_ONE_TREE;
  grid->nodes[grid->node_count] = (PathNode){.cell = cell,
                                             .parent = head ? (int32_t)(head - grid->nodes) : -1,
                                             .root = head ? head->root : grid->node_count,
                                             .length = follower->path.count + 1,
                                             .sum = add_value(grid, head ? head->sum : 0, cell),
                                             .call_depth = call_depth,
                                             .entered_at = follower->step,
                                             .left_at = INT32_MAX};
  state_of(follower, cell)->on_path++;
  add_number(follower, &follower->path, grid->node_count++);
}

static void follow_mark(Follower *follower, const WatchEvent *event, Spot cell) {
  const Recording *recording = follower->grid->replay.recording;
  CellState *state = state_of(follower, cell);
  const PathNode *head = head_of(follower);
  /* With no unmark to say so, only the depth tells that the path has gone back. */
  for (; head && event->depth != WATCH_NO_DEPTH && has_forgotten_mark(follower, head->cell) &&
         recording->events[state_of(follower, head->cell)->mark - 1].depth >= event->depth;
       head = head_of(follower))
    leave_head(follower);
  if (state->on_path == 0)
    enter_cell(follower, cell, event->depth);
  state->mark = (int32_t)(event - recording->events) + 1;
}

static void follow_unmark(Follower *follower, Spot cell) {
  CellState *state = state_of(follower, cell);
  state->mark = 0;
  while (state->on_path > 0 && follower->path.count > 0)
    leave_head(follower);
  free_cell(follower, cell);
}

static void follow_path(Follower *follower, const WatchEvent *event, const Spot *cells) {
  int shared = 0;
  while (shared < min_int(event->cell_count, follower->path.count) &&
         Spot_equal(follower->grid->nodes[follower->path.at[shared]].cell, cells[shared]))
    shared++;
  /* A cell may be marked a little before it is added to the sum. */
  const PathNode *head = head_of(follower);
  if (shared == event->cell_count && shared + 1 == follower->path.count &&
      head->entered_at == follower->step - 1 && state_of(follower, head->cell)->mark)
    return;
  while (follower->path.count > shared)
    leave_head(follower);
  for (int i = shared; i < event->cell_count; i++)
    enter_cell(follower, cells[i], event->depth);
  if (head_of(follower) && follower->marks_for_callee)
    head_of(follower)->call_depth = max_int(head_of(follower)->call_depth, event->depth);
}

static CellSum sum_of(const GridReplay *grid, const WatchEvent *event) {
  const Spot *cells = Recording_cells(grid->replay.recording, event);
  CellSum sum = {0};
  for (int i = 0; i < event->cell_count; i++) {
    sum.sum = add_value(grid, sum.sum, cells[i]);
    if (i >= event->cell_count - DFS_MOST_CELLS)
      sum.cells[sum.count++] = cells[i];
  }
  return sum;
}

static void follow_score(Follower *follower, const WatchEvent *event, const Spot *cells) {
  GridReplay *grid = follower->grid;
  CellSum score = sum_of(grid, event);
  add_number(follower, &grid->replay.counted, follower->step);
  if (score.sum > follower->best)
    add_number(follower, &grid->replay.milestones, follower->step);
  follower->best = max_int(follower->best, score.sum);
  Placement piece;
  if (event->outside == 0 && CellSum_is_tetromino(&score, &piece))
    grid->shape_met_at[piece.shape] = min_int(grid->shape_met_at[piece.shape], follower->step);
  for (int i = 0; i < event->cell_count; i++) {
    int32_t *sums = &grid->cells[index_of(grid, cells[i])].sums;
    if (*sums == 0 || grid->notes[*sums].value < score.sum)
      add_note(follower, sums, score.sum);
  }
}

/* Says whether the event is worth a step: it changes the picture, or there is nothing better. */
static bool follow_event(Follower *follower, const WatchEvent *event) {
  const GridReplay *grid = follower->grid;
  const Recording *recording = grid->replay.recording;
  if (recording->recognised < RECOGNISED_CELLS)
    return event->cell_count == 0;
  const Spot *cells = Recording_cells(recording, event);
  int length = follower->path.count;
  int node_count = grid->node_count;
  while (event->depth != WATCH_NO_DEPTH && head_of(follower) &&
         head_of(follower)->call_depth > event->depth)
    leave_head(follower);
  switch (event->kind) {
  case WATCH_MARK: follow_mark(follower, event, cells[0]); return true;
  case WATCH_UNMARK: follow_unmark(follower, cells[0]); return true;
  case WATCH_PATH: follow_path(follower, event, cells); break;
  case WATCH_READ:
    if (recording->recognised == RECOGNISED_CELLS)
      return true;
    break;
  case WATCH_SCORE:
    if (recording->recognised == RECOGNISED_CELLS || event->cell_count == 0)
      break;
    follow_score(follower, event, cells);
    return true;
  default: break;
  }
  return follower->path.count != length || grid->node_count != node_count;
}

static bool follow_events(GridReplay *grid, const Progress *progress) {
  const Recording *recording = grid->replay.recording;
  Follower follower = {.grid = grid,
                       .cells = Memory_new((size_t)Grid_size(&recording->grid), sizeof(CellState)),
                       .is_forgotten = Memory_new((size_t)recording->count + 1, sizeof(bool)),
                       .marks_for_callee = marks_for_callee(recording),
                       .best = NO_SUM};
  add_note(&follower, &(int32_t){0}, false);
  follower.step = 1;
  find_forgotten_marks(&follower);
  for (int i = 0;
       i < recording->count && !follower.is_short_of_memory && !Progress_cancelled(progress); i++) {
    const WatchEvent *event = &recording->events[i];
    if (!follow_event(&follower, event))
      continue;
    for (int j = 0; j < event->cell_count; j++) {
      CellHistory *cell = &grid->cells[index_of(grid, Recording_cells(recording, event)[j])];
      cell->reached_at = min_int(cell->reached_at, follower.step);
    }
    add_number(&follower, &grid->replay.events, i);
    add_number(&follower, &grid->heads,
               head_of(&follower) ? follower.path.at[follower.path.count - 1] : -1);
    follower.step++;
  }
  free(follower.cells);
  free(follower.is_forgotten);
  free(follower.path.at);
  return !follower.is_short_of_memory && !Progress_cancelled(progress);
}

/* A step, for drawing. */

CellSum GridReplay_score(const GridReplay *grid, int step) {
  return sum_of(grid, Replay_event(&grid->replay, step));
}

CellSum GridReplay_best(const GridReplay *grid, int step) {
  int count = Numbers_count_up_to(&grid->replay.milestones, step);
  return count > 0 ? GridReplay_score(grid, grid->replay.milestones.at[count - 1])
                   : CellSum_of(NULL);
}

bool GridReplay_scores_path(const GridReplay *grid, int step) {
  CellSum score = GridReplay_score(grid, step);
  int node = head_at(grid, step);
  if (node < 0 || grid->nodes[node].length != score.count || grid->nodes[node].sum != score.sum)
    return false;
  while (node >= 0 && CellSum_has(&score, grid->nodes[node].cell))
    node = grid->nodes[node].parent;
  return node < 0;
}

/* The root of the tree that was begun last by a step; -1 if none was. */
static int root_at(const GridReplay *grid, int step) {
  int low = 0;
  for (int high = grid->node_count; low < high;) {
    int middle = low + (high - low) / 2;
    if (grid->nodes[middle].entered_at <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? grid->nodes[low - 1].root : -1;
}

static bool is_reached(const DfsStep *step, Spot cell) {
  const GridReplay *grid = step->source;
  return grid->cells[index_of(grid, cell)].reached_at <= step->number;
}

static bool is_left_marked(const DfsStep *step, Spot cell) {
  const GridReplay *grid = step->source;
  const CellNote *note = note_at(grid, grid->cells[index_of(grid, cell)].marks, step->number);
  return note->value && (grid->marks == MARKS_LAST ||
                         (grid->marks == MARKS_LAST_ONE_TREE &&
                          note->step > grid->nodes[root_at(grid, step->number)].entered_at));
}

static int32_t best_through(const DfsStep *step, Spot cell) {
  const GridReplay *grid = step->source;
  const CellNote *note = note_at(grid, grid->cells[index_of(grid, cell)].sums, step->number);
  return note == grid->notes ? NO_SUM : note->value;
}

static int way_between(Spot from, Spot to) {
  int way = WAY_COUNT - 1;
  while (way >= 0 &&
         !Spot_equal(to, (Spot){from.row + WAYS[way].row, from.column + WAYS[way].column}))
    way--;
  return way;
}

static CellSum path_to(const GridReplay *grid, int node) {
  CellSum path = {.count = min_int(grid->nodes[node].length, DFS_MOST_CELLS),
                  .sum = grid->nodes[node].sum};
  for (int i = path.count - 1; i >= 0; i--, node = grid->nodes[node].parent)
    path.cells[i] = grid->nodes[node].cell;
  return path;
}

/* False if the paths are not those that the tree's picture can hold: up to four cells, ending in
 * tetrominoes, three at most from a call. */
static bool fill_tree(const GridReplay *grid, int root, int step, CallTree *tree) {
  for (int i = root, leaves = 0; i < grid->node_count && grid->nodes[i].root == root; i++) {
    const PathNode *node = &grid->nodes[i];
    leaves = node->length == PIECE_CELLS ? leaves + 1 : 0;
    if (tree->count == TREE_MOST_CALLS || node->length > PIECE_CELLS || leaves == WAY_COUNT)
      return false;
    int way = i == root ? 0 : way_between(grid->nodes[node->parent].cell, node->cell);
    TreeCall *call = &tree->calls[tree->count++];
    *call = (TreeCall){.parent = i == root ? -1 : node->parent - root,
                       .depth = node->length,
                       .way = max_int(way, 0),
                       .stays = way < 0,
                       .state = step < node->entered_at ? CALL_TO_COME
                                : step < node->left_at  ? CALL_OPEN
                                                        : CALL_FINISHED,
                       .sum = node->sum};
    CellSum path = path_to(grid, i);
    if (leaves > 0 && !CellSum_is_tetromino(&path, &call->piece))
      return false;
  }
  return true;
}

static void fill_path(const GridReplay *grid, int node, DfsStep *step) {
  step->depth = min_int(grid->nodes[node].length, DFS_MOST_CELLS);
  for (int i = step->depth - 1; i >= 0; i--, node = grid->nodes[node].parent) {
    const PathNode *own = &grid->nodes[node];
    step->path[i] = (Call){.marked = own->cell, .at = own->cell, .sum = own->sum};
  }
  for (int i = 0; i < step->depth; i++) {
    step->entered_from[i] = step->path[i].marked;
    for (int before = 0; before < i; before++)
      if (way_between(step->path[before].marked, step->path[i].marked) >= 0)
        step->entered_from[i] = step->path[before].marked;
  }
}

DfsStep GridReplay_step(const GridReplay *grid, int number) {
  static const DfsCells cells = {is_reached, is_left_marked, best_through};
  const Replay *replay = &grid->replay;
  bool is_done = number == Replay_length(replay) && replay->recording->reason == STOP_FINISHED;
  DfsStep step = {.grid = &grid->analysis->grid,
                  .is_recorded = true,
                  .kind = number == 0 ? STEP_READY
                          : is_done   ? STEP_DONE
                                      : STEP_MARK,
                  .best = GridReplay_best(grid, number),
                  .cells = &cells,
                  .source = grid,
                  .number = number,
                  .stride = {1, 1}};
  int root = root_at(grid, number);
  if (root >= 0 && !fill_tree(grid, root, number, &step.tree))
    step.tree.count = 0;
  if (head_at(grid, number) >= 0 && !is_done)
    fill_path(grid, head_at(grid, number), &step);
  const WatchEvent *event = Replay_event(replay, min_int(number, replay->events.count));
  if (event && !is_done &&
      (event->kind == WATCH_READ ||
       (event->kind == WATCH_SCORE &&
        !GridReplay_scores_path(grid, min_int(number, replay->events.count)))))
    step.held = sum_of(grid, event);
  step.start = step.held.count > 0 ? step.held.cells[0]
               : step.depth > 0    ? step.path[0].marked
               : root >= 0         ? grid->nodes[root].cell
                                   : (Spot){0};
  return step;
}

/* The mistake. */

static bool is_tetromino(const GridReplay *grid, int step) {
  CellSum score = GridReplay_score(grid, step);
  return Replay_event(&grid->replay, step)->outside == 0 &&
         CellSum_is_tetromino(&score, &(Placement){0});
}

static Phrase why_no_tetromino(const GridReplay *grid, int step) {
  const WatchEvent *event = Replay_event(&grid->replay, step);
  CellSum score = GridReplay_score(grid, step);
  for (int i = 0; i < score.count; i++)
    for (int j = 0; j < i; j++)
      if (Spot_equal(score.cells[i], score.cells[j]))
        return Format_phrase(_("This is no tetromino: (%d,%d) is counted twice."),
                             score.cells[i].row, score.cells[i].column);
  if (event->outside > 0)
    return Format_phrase("%s", _("This is no tetromino: part of it is off the grid."));
  if (event->cell_count != PIECE_CELLS)
    return Format_phrase(P_("This is no tetromino: it has %d cell.",
                            "This is no tetromino: it has %d cells.", event->cell_count),
                         event->cell_count);
  return Format_phrase("%s", _("This is no tetromino: its cells are not joined."));
}

static void blame_score(GridReplay *grid, int step, int32_t right) {
  grid->replay.mistake_step = step;
  grid->replay.mistake =
      Format_phrase(_("%s Its sum is %d, but the best real piece makes %d."),
                    why_no_tetromino(grid, step).text, GridReplay_score(grid, step).sum, right);
}

/* The first time that a cell of the piece is left marked, where that can keep a path from it. */
static void blame_mark(GridReplay *grid, const Placement *best) {
  Replay *replay = &grid->replay;
  for (int i = 0; i < PIECE_CELLS && grid->marks != MARKS_BLOCK_NOTHING; i++) {
    Spot cell = Placement_cell(best, i);
    for (int at = grid->cells[index_of(grid, cell)].marks; at > 0; at = grid->notes[at].earlier) {
      const CellNote *note = &grid->notes[at];
      if (!note->value || (replay->mistake_step > 0 && replay->mistake_step < note->step))
        continue;
      Spot start = grid->nodes[root_at(grid, note->step - 1)].cell;
      if (grid->marks == MARKS_LAST_ONE_TREE &&
          (!Placement_covers(best, start) || Spot_equal(start, cell)))
        continue;
      grid->blames_mark = true;
      replay->mistake_step = note->step;
      replay->mistake = Format_phrase(
          _("The path leaves (%d,%d), but the mark is not cleared, so it blocks later paths. The "
            "best piece, %d, needs this cell and is never scored."),
          cell.row, cell.column, best->sum);
    }
  }
}

static void blame_omission(GridReplay *grid, const Placement *best) {
  Replay *replay = &grid->replay;
  bool meets_a_t = false;
  for (int shape = FIRST_T_SHAPE; shape < SHAPE_COUNT; shape++)
    meets_a_t |= grid->shape_met_at[shape] != INT32_MAX;
  /* No path draws a T, whatever is marked. */
  if (best->shape < FIRST_T_SHAPE)
    blame_mark(grid, best);
  if (replay->mistake_step > 0)
    return;
  grid->shows_best = true;
  replay->mistake_step = Replay_length(replay);
  replay->mistake = Format_phrase(
      "%s %s",
      PHRASE(_("It answers %s, but this %s makes %d, and it is never tried."), replay->given.text,
             SHAPES[best->shape].name, best->sum),
      best->shape >= FIRST_T_SHAPE && !meets_a_t     ? _("It scores no T at all.")
      : grid->shape_met_at[best->shape] == INT32_MAX ? _("It scores this shape nowhere.")
                                                     : _("It scores this shape only elsewhere."));
}

/* The first step that scores this sum, with a tetromino or with something else; or 0. */
static int find_score(const GridReplay *grid, int64_t sum, bool of_tetromino) {
  const Numbers *scores = &grid->replay.counted;
  for (int i = 0; i < scores->count; i++)
    if (GridReplay_score(grid, scores->at[i]).sum == sum &&
        is_tetromino(grid, scores->at[i]) == of_tetromino)
      return scores->at[i];
  return 0;
}

/* A step is blamed only if it accounts for the wrong answer. */
static void find_mistake(GridReplay *grid, int64_t answer, const Placement *best) {
  Replay *replay = &grid->replay;
  bool meets_a_shape = false;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    meets_a_shape |= grid->shape_met_at[shape] != INT32_MAX;
  int false_piece = answer > best->sum || !meets_a_shape ? find_score(grid, answer, false) : 0;
  int true_piece = find_score(grid, best->sum, true);
  if (false_piece > 0) {
    blame_score(grid, false_piece, best->sum);
  } else if (answer < best->sum && true_piece > 0) {
    replay->mistake_step = true_piece;
    replay->mistake =
        Format_phrase(_("Here it scores the best piece, %d. But that is lost: it answers %s."),
                      best->sum, replay->given.text);
  } else if (answer < best->sum && replay->recording->reason == STOP_FINISHED) {
    blame_omission(grid, best);
  }
}

/* Without the output, the best score of a whole run stands for the answer. */
static void judge(GridReplay *grid) {
  Replay *replay = &grid->replay;
  const Recording *recording = replay->recording;
  const Placement *best = &grid->analysis->traces[RULES_CORRECT].end.best;
  int64_t answer = GridReplay_best(grid, Replay_length(replay)).sum;
  bool is_number = answer != NO_SUM && recording->reason == STOP_FINISHED;
  if (Replay_has_output(replay)) {
    is_number = Case_numbers(Buffer_text(&recording->output), &answer, 1) == 1;
    replay->given = Excerpt_answer(&recording->output);
  } else if (is_number) {
    replay->given = Format_phrase("%d", (int)answer);
  }
  replay->expected = best->sum == NO_SUM ? (Phrase){"-"} : Format_phrase("%d", best->sum);
  replay->correctness = Replay_has_died(replay)                         ? ANSWER_WRONG
                        : !replay->given.text[0] || best->sum == NO_SUM ? ANSWER_UNKNOWN
                        : is_number && answer == best->sum              ? ANSWER_RIGHT
                                                                        : ANSWER_WRONG;
  if (replay->correctness == ANSWER_WRONG && is_number && !Replay_has_died(replay) &&
      Replay_is_faithful(replay) && replay->counted.count > 0)
    find_mistake(grid, answer, best);
  Replay_conclude(replay);
}

GridReplay *GridReplay_new(const Recording *recording, Progress *progress) {
  GridReplay *grid = Memory_new(1, sizeof *grid);
  grid->replay.recording = recording;
  grid->cells = Memory_new((size_t)Grid_size(&recording->grid), sizeof *grid->cells);
  for (int64_t i = 0; i < Grid_size(&recording->grid); i++)
    grid->cells[i].reached_at = INT32_MAX;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    grid->shape_met_at[shape] = INT32_MAX;
  Grid copy;
  if (Grid_copy_resized(&copy, &recording->grid, recording->grid.rows, recording->grid.columns))
    grid->analysis = Analysis_new(&copy, progress);
  if (!grid->analysis || !follow_events(grid, progress)) {
    GridReplay_free(grid);
    return NULL;
  }
  if (recording->recognised < RECOGNISED_PIECES)
    grid->replay.unseen = Format_phrase(
        "%s", recording->recognised == RECOGNISED_CELLS
                  ? _("No pieces were made out: only the cells that it used are drawn.")
                  : _("No cells or pieces were made out, so none are drawn."));
  judge(grid);
  return grid;
}

void GridReplay_free(GridReplay *grid) {
  Replay_free(&grid->replay);
  Analysis_free(grid->analysis);
  free(grid->heads.at);
  free(grid->nodes);
  free(grid->notes);
  free(grid->cells);
  free(grid);
}
