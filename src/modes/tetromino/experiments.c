#include "modes/tetromino/experiments.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/narration.h"
#include "modes/tetromino/state.h"
#include "puzzles/tetromino/puzzle.h"
#include "ui/jobs.h"

static const Experiment LIST[RULES_COUNT] = {
    {"none", N_("The correct search"),
     N_("A DFS over paths of four cells, then the four T shapes, from every start cell."), NULL},
    {"no-t", N_("No T check"),
     N_("Leave out the four T shapes, and trust the DFS to find everything."), "t-wins.txt"},
    {"never-unmark", N_("Never unmark"),
     N_("Mark each cell on the way in, but forget to unmark it on the way back."), "decoy.txt"},
    {"prune", N_("Prune"),
     N_("Give up on a path when even the grid's largest value, in every cell still to come, could "
        "not beat the best."),
     "first-steps.txt"},
    {"branch", N_("Branch from the second cell"),
     N_("At depth 2, also add a neighbour while staying on the second cell. The DFS then draws the "
        "T itself, with no T check."),
     "t-wins.txt"},
};

/* On a large grid, milestones closer than two checkpoints share a column of the bar anyway. */
static void add_ticks(Player *player, const Trace *trace) {
  enum { MOST_STEPS_TO_REPLAY = 200000 };
  if (Trace_length(trace) <= MOST_STEPS_TO_REPLAY) {
    for (Search search = trace->checkpoints[0]; Search_step(&search);)
      if (search.improved)
        Player_add_tick(player, search.work.steps);
    return;
  }
  for (int i = 1; i <= trace->checkpoint_count; i++) {
    int64_t step =
        i < trace->checkpoint_count ? trace->checkpoints[i].best_step : trace->end.best_step;
    if (step != trace->checkpoints[i - 1].best_step)
      Player_add_tick(player, step);
  }
}

void GridExperiments_use(App *app, SearchRules rules) {
  Tetromino *session = TETROMINO(app);
  session->rules = rules;
  Player_reset(&session->player, Trace_length(&session->analysis->traces[rules]));
  add_ticks(&session->player, &session->analysis->traces[rules]);
  Autoplay_write(&session->player, &session->analysis->traces[rules]);
}

typedef struct {
  const Grid *grid;
  SearchRules rules;
  Trace trace;
  bool then_use;
} Run;

static bool build(void *context, Progress *progress) {
  Run *run = context;
  return Trace_build(&run->trace, run->grid, run->rules, progress);
}

static void keep(App *app, void *context, bool succeeded) {
  Run *run = context;
  if (!succeeded) {
    Trace_free(&run->trace);
    return;
  }
  Tetromino_analysis(app)->traces[run->rules] = run->trace;
  if (run->then_use)
    GridExperiments_use(app, run->rules);
}

static void request(App *app, SearchRules rules, bool then_use) {
  Jobs_cancel_search(app);
  const Analysis *analysis = TETROMINO(app)->analysis;
  if (!analysis->traces[rules].checkpoints) {
    Run *run = Memory_new(1, sizeof *run);
    *run = (Run){.grid = &analysis->grid, .rules = rules, .then_use = then_use};
    Jobs_start_search(app, build, keep, run);
  } else if (then_use) {
    GridExperiments_use(app, rules);
  }
}

static void run_experiment(App *app, int rules) {
  request(app, (SearchRules)rules, false);
}

static void use(App *app, int rules) {
  request(app, (SearchRules)rules, true);
}

static void *make_example(Puzzle *puzzle, int rules) {
  Progress progress = {0};
  Analysis *analysis = Analysis_new(&Puzzle_grids(puzzle)->first, &progress);
  if (analysis &&
      Trace_build(&analysis->traces[rules], &analysis->grid, (SearchRules)rules, &progress))
    return analysis;
  Analysis_free(analysis);
  return NULL;
}

static void free_example(void *example) {
  Analysis_free(example);
}

static const Analysis *analysis_of(const App *app, const void *example) {
  return example ? example : TETROMINO(app)->analysis;
}

static bool is_faulty(SearchRules rules) {
  return rules == RULES_NO_T || rules == RULES_NEVER_UNMARK;
}

const char *GridExperiments_final_title(const Search *search) {
  return is_faulty(search->rules) ? _("ITS ANSWER") : _("WINNER");
}

static bool take_same_step(const Search *one, const Search *other) {
  return one->last == other->last && one->depth == other->depth &&
         Spot_equal(one->start, other->start) &&
         (one->depth == 0 ||
          Spot_equal(one->stack[one->depth - 1].marked, other->stack[one->depth - 1].marked));
}

static const char *logged(const Search *search) {
  static const char *const log_entries[] = {[STEP_READY] = N_("waits"),
                                            [STEP_START] = N_("starts from the next cell"),
                                            [STEP_MARK] = N_("goes on to a neighbour"),
                                            [STEP_SCORE] = N_("scores its path"),
                                            [STEP_PRUNE] = N_("gives its path up"),
                                            [STEP_RETURN] = N_("goes back"),
                                            [STEP_T] = N_("tries a T"),
                                            [STEP_DONE] = N_("is done")};
  return search->last == STEP_T && search->current.sum == NO_SUM ? _("tries a T, which sticks out")
                                                                 : _(log_entries[search->last]);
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
  race->difference =
      other.rules == RULES_NEVER_UNMARK
          ? Format_phrase("%s", _("The correct search uses a cell again; in the changed one, it is "
                                  "still marked."))
          : Format_phrase(_("The correct search %s; the changed one %s."), logged(&one),
                          logged(&other));
}

static bool describe_race(const App *app, void *example, int rules, Race *race) {
  const Trace *correct = &analysis_of(app, example)->traces[RULES_CORRECT];
  const Trace *changed = &analysis_of(app, example)->traces[rules];
  if (!changed->checkpoints)
    return false;
  *race = (Race){.lengths = {Trace_length(correct), Trace_length(changed)},
                 .answer_label = _("largest sum"),
                 .labels = {_("calls"), _("pieces scored"), _("shapes met")},
                 .sound = changed->end.best.sum == correct->end.best.sum};
  race->moral = Narration_verdict(&correct->end, &changed->end);
  find_difference(correct, changed, race);
  race->matters = is_faulty((SearchRules)rules)
                      ? !race->sound
                      : changed->end.work.calls != correct->end.work.calls;
  return true;
}

static Tally seek(App *app, Runner runner) {
  Analysis *analysis = runner.example ? runner.example : Tetromino_analysis(app);
  Trace *trace = &analysis->traces[runner.index];
  Trace_seek(trace, runner.step);
  const SearchWork *work = &trace->now.work;
  Tally tally = {{work->calls, work->paths + work->t_checks, 0}, {"-"}};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    tally.work[2] += work->met[shape] > 0;
  if (trace->now.best.sum != NO_SUM)
    tally.answer = Format_count(trace->now.best.sum);
  return tally;
}

enum { MOST_CELLS_COUNTED = 150 };

/* Two searches with one answer differ only in their work, so that is what the colours show. */
static void draw_visits(Frame *frame, Rect area, GridPicture picture, const Trace *trace) {
  enum { VISITS_A_LEVEL = 9 }; /* the correct search comes to an inner cell 53 times */
  int visits[MOST_CELLS_COUNTED] = {0};
  for (Search search = trace->checkpoints[0];
       search.work.steps < trace->now.work.steps && Search_step(&search);) {
    Spot cell = search.stack[max_int(search.depth - 1, 0)].marked;
    visits[cell.row * picture.grid->columns + cell.column] +=
        search.last == STEP_START || search.last == STEP_MARK;
  }
  Role fills[MOST_CELLS_COUNTED];
  for (int i = 0; i < Grid_size(picture.grid); i++)
    fills[i] = (Role)(visits[i] ? ROLE_HEAT + min_int(visits[i] / VISITS_A_LEVEL, HEAT_LEVELS - 1)
                                : ROLE_UNREACHED);
  picture.fills = fills;
  picture.best = trace->now.best.sum == NO_SUM ? NULL : &trace->now.best;
  GridPicture_draw(frame, area, &picture, NULL);
}

static const char *draw(const App *app, Frame *frame, Rect area, Runner runner) {
  const Analysis *analysis = analysis_of(app, runner.example);
  const Trace *trace = &analysis->traces[runner.index];
  const Grid *grid = &analysis->grid;
  DfsStep step = Trace_step(trace);
  GridPicture picture =
      runner.close_up ? GridPicture_of_step(analysis, &step) : GridPicture_of(analysis);
  picture.bare = true;
  if (runner.close_up) {
    step.best.count = 0;
    picture.focus = step.start;
    GridPicture_draw(frame, area, &picture, NULL);
    return NULL;
  }
  int digits = max_int(Format_digits(analysis->smallest), Format_digits(analysis->largest));
  if (!frame->canvas.colour || Grid_size(grid) > MOST_CELLS_COUNTED || grid->rows > area.height ||
      grid->columns * (digits + 2) > area.width) {
    GridMap_draw(&frame->canvas, area, analysis, &step);
    return NULL;
  }
  draw_visits(frame, area, picture, trace);
  return _("stronger colour: visited more often");
}

static int in_use(const App *app) {
  return (int)TETROMINO(app)->rules;
}

const Experiments GRID_EXPERIMENTS = {.list = LIST,
                                      .count = RULES_COUNT,
                                      .view = "search",
                                      .in_use = in_use,
                                      .use = use,
                                      .run = run_experiment,
                                      .make_example = make_example,
                                      .free_example = free_example,
                                      .race = describe_race,
                                      .seek = seek,
                                      .draw = draw};
