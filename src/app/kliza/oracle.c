#include "app/kliza/oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/jobs.h"
#include "app/kliza/session.h"
#include "base/i18n.h"
#include "base/memory.h"

enum {
  INSTANT_CELLS = 9,
  SLOTS = 1 << 15,
  MOST_SOLUTIONS = 4096,
  MOST_REMEMBERED_MOVES = 32 << 20,
  CELLS_HASHED_PER_SOLUTION = 1 << 21,
};

/* A board on a known solution, `offset` moves along it. */
typedef struct {
  uint64_t hash;
  int solution; /* from 1; 0 in a free slot */
  int offset;
} Entry;

struct Oracle {
  Solver *instant, *background;
  Board goal;
  Homes homes;
  Entry entries[SLOTS];
  Solution solutions[MOST_SOLUTIONS];
  int entry_count, solution_count;
  int64_t remembered_moves;
  bool halted, out_of_memory;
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

Oracle *Oracle_new(SolverOptions options) {
  Oracle *oracle = Memory_new(1, sizeof *oracle);
  oracle->instant = Solver_new(options);
  oracle->background = Solver_new(options);
  return oracle;
}

static void forget(Oracle *oracle) {
  if (oracle->entry_count > 0)
    memset(oracle->entries, 0, sizeof oracle->entries);
  while (oracle->solution_count > 0)
    Path_free(&oracle->solutions[--oracle->solution_count].path);
  oracle->entry_count = 0;
  oracle->remembered_moves = 0;
}

void Oracle_free(Oracle *oracle) {
  forget(oracle);
  Path_free(&oracle->found.path);
  Solver_free(oracle->instant);
  Solver_free(oracle->background);
  free(oracle);
}

static Entry *entry_for(Oracle *oracle, uint64_t hash) {
  size_t at = hash % SLOTS;
  while (oracle->entries[at].solution && oracle->entries[at].hash != hash)
    at = (at + 1) % SLOTS;
  return &oracle->entries[at];
}

/* Takes the solution over. The boards along it are remembered too, so that following hints needs
 * no new search, and always gets nearer. */
static void remember(Oracle *oracle, const Board *start, Solution *solution) {
  int along = min_int(min_int(solution->path.length, SLOTS / 8),
                      CELLS_HASHED_PER_SOLUTION / Board_cells(start));
  if (oracle->solution_count == MOST_SOLUTIONS || oracle->entry_count + along >= SLOTS / 2 ||
      oracle->remembered_moves > MOST_REMEMBERED_MOVES)
    forget(oracle);
  const Path *path = &oracle->solutions[oracle->solution_count].path;
  oracle->solutions[oracle->solution_count++] = *solution;
  oracle->remembered_moves += path->length;
  *solution = (Solution){0};
  Board board;
  Board_copy(&board, start);
  for (int offset = 0; offset <= along; offset++) {
    if (offset > 0)
      Board_slide(&board, path->moves[offset - 1]);
    uint64_t hash = Board_hash(&board);
    Entry *entry = entry_for(oracle, hash);
    oracle->entry_count += !entry->solution;
    if (!entry->solution ||
        path->length - offset < oracle->solutions[entry->solution - 1].path.length - entry->offset)
      *entry = (Entry){hash, oracle->solution_count, offset};
  }
}

static void solve(void *context, Progress *progress) {
  Oracle *oracle = context;
  oracle->status =
      Solver_solve(oracle->background, &oracle->asked, &oracle->goal, &oracle->found, progress);
}

static void adopt(App *app, void *context, bool cancelled) {
  (void)app;
  (void)cancelled;
  Oracle *oracle = context;
  if (oracle->status == SOLVE_DONE)
    remember(oracle, &oracle->asked, &oracle->found);
  oracle->out_of_memory = oracle->status == SOLVE_NO_MEMORY;
  oracle->halted |= oracle->out_of_memory;
}

static const JobKind SOLVE = {solve, adopt, NULL};

static void aim_at(App *app, const Board *goal) {
  Oracle *oracle = app->kliza->oracle;
  if (Board_equal(goal, &oracle->goal))
    return;
  Oracle_drop(app);
  forget(oracle);
  Board_copy(&oracle->goal, goal);
  Board_homes(goal, &oracle->homes);
}

Distance Oracle_peek(App *app, const Board *board, const Board *goal) {
  Oracle *oracle = app->kliza->oracle;
  aim_at(app, goal);
  if (Board_equal(board, goal))
    return (Distance){0, 0, NULL};
  uint64_t hash = Board_hash(board);
  if (!entry_for(oracle, hash)->solution && Board_cells(board) <= INSTANT_CELLS) {
    Solution solution = {0};
    if (Solver_solve(oracle->instant, board, goal, &solution, NULL) == SOLVE_DONE)
      remember(oracle, board, &solution);
    Path_free(&solution.path);
  }
  const Entry *entry = entry_for(oracle, hash);
  Distance distance = {Board_manhattan(board, &oracle->homes), -1, NULL};
  if (!entry->solution)
    return distance;
  const Solution *solution = &oracle->solutions[entry->solution - 1];
  return (Distance){max_int(distance.lower, solution->lower_bound - entry->offset),
                    solution->path.length - entry->offset, solution->path.moves + entry->offset};
}

Distance Oracle_ask(App *app, const Board *board, const Board *goal) {
  Oracle *oracle = app->kliza->oracle;
  Distance distance = Oracle_peek(app, board, goal);
  if (distance.upper >= 0 || oracle->halted)
    return distance;
  const Job *job = Jobs_find(app, &SOLVE);
  if (!job) {
    Board_copy(&oracle->asked, board);
    Jobs_start(app, &SOLVE, oracle);
  } else if (Board_equal(board, &oracle->asked)) {
    distance.lower = max_int(distance.lower, Job_progress(job)->bound);
  }
  return distance;
}

void Oracle_drop(App *app) {
  Jobs_cancel(app, &SOLVE);
}

bool Oracle_is_busy(const App *app) {
  return Jobs_find(app, &SOLVE) != NULL;
}

/* Most searches end before their progress could be read. */
static bool is_noticeable(const App *app, const Job *job) {
  return job && app->now - Job_started(job) >= 150 * MILLISECOND;
}

bool Oracle_halt(App *app) {
  if (!is_noticeable(app, Jobs_find(app, &SOLVE)))
    return false;
  Oracle_drop(app);
  app->kliza->oracle->halted = true;
  return true;
}

void Oracle_wake(App *app) {
  app->kliza->oracle->halted = false;
}

bool Oracle_say(App *app) {
  const Oracle *oracle = app->kliza->oracle;
  const Job *job = Jobs_find(app, &SOLVE);
  if (!job) {
    if (oracle->halted)
      App_say(app, ROLE_WARNING, "%s",
              oracle->out_of_memory ? _("There is not enough memory for that.")
                                    : _("The search was cancelled. Changing the view, or asking "
                                        "for a hint, starts it again."));
    return oracle->halted;
  }
  Micros spent = app->now - Job_started(job);
  App_redraw_at(app, app->now + 200 * MILLISECOND);
  if (!is_noticeable(app, job))
    return false;
  const Progress *progress = Job_progress(job);
  App_say(app, ROLE_PLAIN, _("Solving: at least %d moves, %s boards a second. Esc cancels."),
          progress->bound, COUNT(progress->done * 1000 / (spent / MILLISECOND)));
  return true;
}
