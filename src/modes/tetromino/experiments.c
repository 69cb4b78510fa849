#include "modes/tetromino/experiments.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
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

static void fill_column(Comparison *comparison, int column, const Search *end) {
  int shapes = 0;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    shapes += end->work.met[shape] > 0;
  const int64_t numbers[COMPARISON_ROWS] = {end->best.sum, shapes, end->work.calls,
                                            end->work.paths + end->work.t_checks, end->work.steps};
  for (int row = 0; row < COMPARISON_ROWS; row++)
    comparison->rows[row].values[column] = Format_count(numbers[row]);
  if (end->best.sum == NO_SUM)
    comparison->rows[0].values[column] = (Word){"-"};
}

static Phrase moral(const Search *correct, const Search *changed, bool sound) {
  int percent = (int)(100 * changed->work.calls / correct->work.calls);
  switch (changed->rules) {
  case RULES_NO_T:
    return Format_phrase("%s", sound
                                   ? _("Right by luck: a piece other than a T reaches that sum. On "
                                       "a grid where only a T does, this search fails.")
                                   : _("Wrong: the best piece is a T, and a path can never fork."));
  case RULES_NEVER_UNMARK:
    return Format_phrase(
        "%s",
        sound ? _("Right by luck: a used cell stays blocked for ever, so on another grid this "
                  "search can miss the best piece.")
              : _("Wrong: a used cell stays blocked for ever, so the best piece is never tried."));
  case RULES_PRUNE:
    return Format_phrase(
        _("The same answer with %d%% of the calls: a path that cannot win need not be finished."),
        percent);
  case RULES_BRANCH:
    return Format_phrase(_("The same answer with no T check, for %d%% of the calls."), percent);
  default:
    return Format_phrase("%s", _("This is the search that the experiments are compared with."));
  }
}

static bool compare(const App *app, int rules, Comparison *comparison) {
  const Trace *traces = TETROMINO(app)->analysis->traces;
  if (!traces[rules].checkpoints)
    return false;
  const Search *correct = &traces[RULES_CORRECT].end;
  const Search *changed = &traces[rules].end;
  *comparison = (Comparison){.rows = {{.label = _("largest sum")},
                                      {.label = _("shapes met, of 19")},
                                      {.label = _("calls")},
                                      {.label = _("pieces scored")},
                                      {.label = _("steps")}},
                             .sound = changed->best.sum == correct->best.sum};
  fill_column(comparison, 0, correct);
  fill_column(comparison, 1, changed);
  comparison->moral = moral(correct, changed, comparison->sound);
  return true;
}

static int in_use(const App *app) {
  return (int)TETROMINO(app)->rules;
}

const Experiments GRID_EXPERIMENTS = {LIST,    RULES_COUNT, in_use,  run_experiment,
                                      compare, use,         "search"};
