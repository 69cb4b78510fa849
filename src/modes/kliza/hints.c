#include "modes/kliza/hints.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/kliza/state.h"
#include "ui/jobs.h"

enum {
  INSTANT_CELLS = 9,
  SLOTS = 1 << 15,
  MOST_SOLUTIONS = 4096,
  MOST_REMEMBERED_MOVES = 32 << 20,
  CELLS_HASHED_PER_SOLUTION = 1 << 21,
};

/* A board on a known solution, `offset` moves along it. These make a hash table with linear
 * probing, which is emptied when it is half full. */
typedef struct {
  uint64_t hash;
  int solution; /* from 1; 0 in a free slot */
  int offset;
} Entry;

struct Hints {
  Solver *instant, *background;
  Board goal;
  Homes homes;
  Entry entries[SLOTS];
  Solution solutions[MOST_SOLUTIONS];
  int entry_count, solution_count;
  int64_t remembered_moves;
  bool halted;
  /* The worker's, while it runs. */
  Board asked;
  Solution found;
  SolveStatus status;
};

Word Distance_text(Distance distance) {
  Word word = Format_count(distance.lower);
  size_t used = strlen(word.text);
  if (!Distance_is_exact(distance))
    snprintf(word.text + used, sizeof word.text - used, "%c%.14s", distance.upper < 0 ? '+' : '-',
             distance.upper < 0 ? "" : COUNT(distance.upper));
  return word;
}

Hints *Hints_new(SolverOptions options) {
  Hints *hints = Memory_new(1, sizeof *hints);
  hints->instant = Solver_new(options);
  hints->background = Solver_new(options);
  return hints;
}

static void forget(Hints *hints) {
  if (hints->entry_count > 0)
    memset(hints->entries, 0, sizeof hints->entries);
  while (hints->solution_count > 0)
    Path_free(&hints->solutions[--hints->solution_count].path);
  hints->entry_count = 0;
  hints->remembered_moves = 0;
}

void Hints_free(Hints *hints) {
  forget(hints);
  Path_free(&hints->found.path);
  Solver_free(hints->instant);
  Solver_free(hints->background);
  free(hints);
}

static Entry *entry_for(Hints *hints, uint64_t hash) {
  size_t at = hash % SLOTS;
  while (hints->entries[at].solution && hints->entries[at].hash != hash)
    at = (at + 1) % SLOTS;
  return &hints->entries[at];
}

/* Takes the solution over. The boards along it are remembered too, so that following hints needs
 * no new search, and always gets nearer. */
static void remember(Hints *hints, const Board *start, Solution *solution) {
  int along = min_int(min_int(solution->path.length, SLOTS / 8),
                      CELLS_HASHED_PER_SOLUTION / Board_cells(start));
  if (hints->solution_count == MOST_SOLUTIONS || hints->entry_count + along >= SLOTS / 2 ||
      hints->remembered_moves > MOST_REMEMBERED_MOVES)
    forget(hints);
  const Path *path = &hints->solutions[hints->solution_count].path;
  hints->solutions[hints->solution_count++] = *solution;
  hints->remembered_moves += path->length;
  *solution = (Solution){0};
  Board board;
  Board_copy(&board, start);
  for (int offset = 0; offset <= along; offset++) {
    if (offset > 0)
      Board_slide(&board, path->moves[offset - 1]);
    uint64_t hash = Board_hash(&board);
    Entry *entry = entry_for(hints, hash);
    hints->entry_count += !entry->solution;
    if (!entry->solution ||
        path->length - offset < hints->solutions[entry->solution - 1].path.length - entry->offset)
      *entry = (Entry){hash, hints->solution_count, offset};
  }
}

static void solve(void *context, Progress *progress) {
  Hints *hints = context;
  hints->status =
      Solver_solve(hints->background, &hints->asked, &hints->goal, &hints->found, progress);
}

static void keep_solution(App *app, void *context, bool cancelled) {
  (void)app;
  (void)cancelled;
  Hints *hints = context;
  if (hints->status == SOLVE_DONE)
    remember(hints, &hints->asked, &hints->found);
}

static const JobKind SOLVE = {solve, keep_solution, NULL};

static void set_goal(App *app, const Board *goal) {
  Hints *hints = App_writable(app, KLIZA(app)->hints);
  if (Board_equal(goal, &hints->goal))
    return;
  Hints_drop(app);
  forget(hints);
  Board_copy(&hints->goal, goal);
  Board_homes(goal, &hints->homes);
}

Distance Hints_peek(App *app, const Board *board, const Board *goal) {
  Hints *hints = App_writable(app, KLIZA(app)->hints);
  set_goal(app, goal);
  if (Board_equal(board, goal))
    return Distance_between(0, 0);
  uint64_t hash = Board_hash(board);
  if (!entry_for(hints, hash)->solution && Board_cells(board) <= INSTANT_CELLS) {
    Solution solution = {0};
    if (Solver_solve(hints->instant, board, goal, &solution, NULL) == SOLVE_DONE)
      remember(hints, board, &solution);
    Path_free(&solution.path);
  }
  const Entry *entry = entry_for(hints, hash);
  Distance distance = Distance_between(Board_manhattan(board, &hints->homes), -1);
  if (!entry->solution)
    return distance;
  const Solution *solution = &hints->solutions[entry->solution - 1];
  return (Distance){max_int(distance.lower, solution->lower_bound - entry->offset),
                    solution->path.length - entry->offset, solution->path.moves + entry->offset,
                    solution->path.moves[entry->offset]};
}

Distance Hints_ask(App *app, const Board *board, const Board *goal) {
  Hints *hints = App_writable(app, KLIZA(app)->hints);
  Distance distance = Hints_peek(app, board, goal);
  if (distance.upper >= 0 || hints->halted)
    return distance;
  const Job *job = Jobs_find(app, &SOLVE);
  if (!job) {
    Board_copy(&hints->asked, board);
    Jobs_start(app, &SOLVE, hints);
  } else if (Board_equal(board, &hints->asked)) {
    distance.lower = max_int(distance.lower, Job_progress(job)->bound);
  }
  return distance;
}

void Hints_drop(App *app) {
  Jobs_cancel(app, &SOLVE);
}

void Hints_keep_only(App *app, const Board *board) {
  if (!Board_equal(board, &KLIZA(app)->hints->asked))
    Hints_drop(app);
  Hints_wake(app);
}

bool Hints_is_busy(const App *app) {
  return Jobs_find(app, &SOLVE) != NULL;
}

/* Most searches end before their progress could be read. */
static bool is_noticeable(const App *app, const Job *job) {
  return job && app->now - Job_started(job) >= 150 * MILLISECOND;
}

bool Hints_halt(App *app) {
  if (!is_noticeable(app, Jobs_find(app, &SOLVE)))
    return false;
  Hints_drop(app);
  Hints *hints = App_writable(app, KLIZA(app)->hints);
  hints->halted = true;
  return true;
}

void Hints_wake(App *app) {
  Hints *hints = App_writable(app, KLIZA(app)->hints);
  hints->halted = false;
}

bool Hints_say(const App *app, Frame *frame) {
  const Hints *hints = KLIZA(app)->hints;
  const Job *job = Jobs_find(app, &SOLVE);
  if (!job) {
    if (hints->halted)
      Frame_say(frame, ROLE_WARNING, "%s",
                _("The search was cancelled. Changing the view, or asking "
                  "for help, starts it again."));
    return hints->halted;
  }
  Micros spent = app->now - Job_started(job);
  Frame_redraw_at(frame, app->now + 200 * MILLISECOND);
  if (!is_noticeable(app, job))
    return false;
  const Progress *progress = Job_progress(job);
  Frame_say(frame, ROLE_PLAIN,
            P_("Solving: at least %d move. Boards a second: %s. Esc cancels.",
               "Solving: at least %d moves. Boards a second: %s. Esc cancels.", progress->bound),
            progress->bound, COUNT(progress->done * 1000 / (spent / MILLISECOND)));
  return true;
}
