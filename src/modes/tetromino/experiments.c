#include "modes/tetromino/experiments.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/state.h"
#include "ui/jobs.h"

static const Experiment LIST[RULES_COUNT] = {
    {"none", N_("The correct search"),
     N_("A DFS over paths of four cells, then the four T shapes, from every start cell.")},
    {"no-t", N_("No T check"),
     N_("Leave out the four T shapes, and trust the DFS to find everything.")},
    {"never-unmark", N_("Never unmark"),
     N_("Mark each cell on the way in, but forget to unmark it on the way back.")},
    {"prune", N_("Prune"),
     N_("Give up on a path when even the grid's largest value, in every cell still to come, could "
        "not beat the best.")},
    {"branch", N_("Branch from the second cell"),
     N_("At depth 2, also add a neighbour while staying on the second cell. The DFS then draws the "
        "T itself, with no T check.")},
};

typedef struct {
  const Grid *grid;
  SearchRules rules;
  Trace trace;
  bool built, then_use;
} Run;

static void build(void *context, Progress *progress) {
  Run *run = context;
  run->built = Trace_build(&run->trace, run->grid, run->rules, progress);
}

static void adopt(App *app, void *context, bool cancelled) {
  Run *run = context;
  if (run->built)
    TETROMINO(app)->analysis->traces[run->rules] = run->trace;
  else if (!cancelled)
    App_notify_no_memory(app);
  if (run->built && run->then_use && !cancelled)
    Tetromino_use_rules(app, run->rules);
  free(run);
}

static const JobKind RUN = {build, adopt, N_("Running the search")};

static void request(App *app, SearchRules rules, bool then_use) {
  Jobs_cancel(app, &RUN);
  const Analysis *analysis = TETROMINO(app)->analysis;
  if (!analysis->traces[rules].checkpoints) {
    Run *run = Memory_new(1, sizeof *run);
    *run = (Run){.grid = &analysis->grid, .rules = rules, .then_use = then_use};
    Jobs_start(app, &RUN, run);
  } else if (then_use) {
    Tetromino_use_rules(app, rules);
  }
}

static void run_experiment(App *app, int rules) {
  request(app, (SearchRules)rules, false);
}

static void use(App *app, int rules) {
  request(app, (SearchRules)rules, true);
}

Phrase GridExperiments_verdict(const Search *correct, const Search *changed) {
  int percent = (int)(100 * changed->work.calls / correct->work.calls);
  int32_t right = correct->best.sum;
  int32_t given = changed->best.sum;
  if (given == NO_SUM)
    return Format_phrase(_("Done, and this search scored no piece at all. The right answer is %d."),
                         right);
  switch (changed->rules) {
  case RULES_NO_T:
    return given == right
               ? Format_phrase(_("Right only by luck: no T beats %d here. On a grid where a T "
                                 "wins, this search fails."),
                               given)
               : Format_phrase(
                     _("Wrong: it answers %d, but a T makes %d, and a path can never fork."), given,
                     right);
  case RULES_NEVER_UNMARK:
    return given == right
               ? Format_phrase(_("Right only by luck: it finds %d, but a used cell stays blocked, "
                                 "so on another grid it can miss the best piece."),
                               given)
               : Format_phrase(_("Wrong: it answers %d, not %d. A used cell stays blocked, so the "
                                 "best piece is never tried."),
                               given, right);
  case RULES_PRUNE:
    return Format_phrase(_("The same answer, %d, with %d%% of the calls: a path that cannot win "
                           "need not be finished."),
                         given, percent);
  default:
    return Format_phrase(_("The same answer, %d, with no T check, for %d%% of the calls."), given,
                         percent);
  }
}

static bool take_same_step(const Search *one, const Search *other) {
  return one->last == other->last && one->depth == other->depth &&
         Spot_equal(one->start, other->start) &&
         (one->depth == 0 ||
          Spot_equal(one->stack[one->depth - 1].marked, other->stack[one->depth - 1].marked));
}

static const char *deed(const Search *search) {
  static const char *const deeds[] = {[STEP_READY] = N_("waits"),
                                      [STEP_START] = N_("starts from the next cell"),
                                      [STEP_MARK] = N_("goes on to a neighbour"),
                                      [STEP_SCORE] = N_("scores its path"),
                                      [STEP_PRUNE] = N_("gives its path up"),
                                      [STEP_RETURN] = N_("goes back"),
                                      [STEP_T] = N_("tries a T"),
                                      [STEP_DONE] = N_("is done")};
  return _(deeds[search->last]);
}

/* Checkpoints lie at the same start cells in both, so the first pair that disagrees is near it. */
static void find_difference(const Trace *correct, const Trace *changed, Race *race) {
  int at = 0;
  while (at + 1 < correct->checkpoint_count &&
         correct->checkpoints[at + 1].work.steps == changed->checkpoints[at + 1].work.steps)
    at++;
  Search one = correct->checkpoints[at];
  Search other = changed->checkpoints[at];
  while (take_same_step(&one, &other) && Search_step(&one) && Search_step(&other)) {
  }
  if (take_same_step(&one, &other))
    return;
  race->first_difference = one.work.steps;
  race->difference = one.last == other.last
                         ? Format_phrase("%s", _("They go on to different neighbours."))
                         : Format_phrase(_("The correct search %s; the changed one %s."),
                                         deed(&one), deed(&other));
}

static bool describe_race(const App *app, int rules, Race *race) {
  const Trace *correct = &TETROMINO(app)->analysis->traces[RULES_CORRECT];
  const Trace *changed = &TETROMINO(app)->analysis->traces[rules];
  if (!changed->checkpoints)
    return false;
  *race = (Race){.lengths = {Trace_length(correct), Trace_length(changed)},
                 .answer_label = _("largest sum"),
                 .labels = {_("calls"), _("pieces scored"), _("shapes met")},
                 .sound = changed->end.best.sum == correct->end.best.sum};
  race->moral = GridExperiments_verdict(&correct->end, &changed->end);
  find_difference(correct, changed, race);
  return true;
}

static Tally seek(App *app, int rules, int64_t step) {
  Trace *trace = &TETROMINO(app)->analysis->traces[rules];
  Trace_seek(trace, step);
  const SearchWork *work = &trace->now.work;
  Tally tally = {{work->calls, work->paths + work->t_checks, 0}, {"-"}};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    tally.work[2] += work->met[shape] > 0;
  if (trace->now.best.sum != NO_SUM)
    tally.answer = Format_count(trace->now.best.sum);
  return tally;
}

static void draw_map(const App *app, Frame *frame, Rect area, int rules, int rival, int64_t step) {
  (void)rival, (void)step;
  const Analysis *analysis = TETROMINO(app)->analysis;
  GridMap_draw(&frame->canvas, area, analysis, &analysis->traces[rules]);
}

static int in_use(const App *app) {
  return (int)TETROMINO(app)->rules;
}

const Experiments GRID_EXPERIMENTS = {LIST,           RULES_COUNT,   "search", in_use,  use,
                                      run_experiment, describe_race, seek,     draw_map};
