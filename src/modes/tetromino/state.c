#include "modes/tetromino/state.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/kliza/hints.h"
#include "modes/tetromino/experiments.h"

void Tetromino_init(App *app) {
  app->tetromino = Memory_new(1, sizeof(Tetromino));
  app->tetromino->player.speed = SPEED_OF_SEARCH;
}

void Tetromino_free(App *app) {
  Analysis_free(app->tetromino->analysis);
  Player_free(&app->tetromino->player);
  free(app->tetromino);
}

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

void Tetromino_use_rules(App *app, SearchRules rules) {
  Tetromino *session = app->tetromino;
  session->rules = rules;
  Player_reset(&session->player, Trace_length(&session->analysis->traces[rules]));
  add_ticks(&session->player, &session->analysis->traces[rules]);
}

void Tetromino_adopt(App *app, Analysis *analysis, const char *name) {
  Tetromino *session = app->tetromino;
  GridExperiments_cancel(app);
  Challenge_cancel(app);
  Hints_drop(app);
  Analysis_free(session->analysis);
  session->analysis = analysis;
  session->name = Format_phrase("%s", name);
  session->path = Files_path("grid.txt");
  session->camera = (Camera){0};
  session->result_chosen = 0;
  Challenge *challenge = &session->challenge;
  *challenge = (Challenge){0};
  for (int shape = SHAPE_COUNT - 1;
       shape >= 0 && !Grid_place(&analysis->grid, shape, (Spot){0, 0}, &challenge->piece);
       shape--) {
  }
  Tetromino_use_rules(app, RULES_CORRECT);
}

const Search *Tetromino_search(App *app) {
  Tetromino *session = app->tetromino;
  Trace *trace = &session->analysis->traces[session->rules];
  Trace_seek(trace, session->player.position);
  return &trace->now;
}

void Tetromino_note_peek(App *app) {
  app->tetromino->challenge.peeked |= !app->tetromino->challenge.committed;
}

bool Tetromino_say_if_too_small(App *app) {
  const Grid *grid = &app->tetromino->analysis->grid;
  if (Grid_fits_a_piece(grid->rows, grid->columns))
    return false;
  App_say(app, ROLE_WARNING,
          _("No tetromino fits a %dx%d grid. Press e to make it larger, or f to open another."),
          grid->rows, grid->columns);
  return true;
}

static Phrase subject(App *app, int width) {
  (void)width;
  const Tetromino *session = app->tetromino;
  bool experimenting = session->rules != RULES_CORRECT && app->view->timeline;
  return Format_phrase("%dx%d  %s", session->analysis->grid.rows, session->analysis->grid.columns,
                       experimenting ? _(GRID_EXPERIMENTS[session->rules].title)
                                     : session->name.text);
}

static void offer(App *app, Offers *offers) {
  const Camera *camera = &app->tetromino->camera;
  if (app->view->timeline && app->tetromino->analysis->ranking.placements > 0)
    Offers_add_to_footer(offers, ACTION_EXPERIMENT, N_("what if"));
  if (camera->scrolls && app->view != &SHAPES_VIEW) {
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
    Offers_add(offers, ACTION_FOLLOW);
  }
  Offers_add_to_footer(offers, ACTION_EDIT, NULL);
}

static bool act(App *app, Command command) {
  if (command.action == ACTION_EDIT)
    App_push(app, &GRID_EDITOR_VIEW);
  return command.action == ACTION_EDIT || Camera_act(&app->tetromino->camera, app, command);
}

static int experiment_in_use(App *app) {
  return (int)app->tetromino->rules;
}

static const View *const VIEWS[] = {&SEARCH_VIEW, &SHAPES_VIEW, &RESULT_VIEW, &CHALLENGE_VIEW};

const Mode TETROMINO_MODE = {
    .title = "TETROMINO",
    .views = VIEWS,
    .view_count = LENGTH(VIEWS),
    .subject = subject,
    .offer = offer,
    .act = act,
    .experiments = GRID_EXPERIMENTS,
    .experiment_count = RULES_COUNT,
    .experiment_in_use = experiment_in_use,
    .run_experiment = GridExperiments_run,
    .compare = GridExperiments_of_rules,
    .use_experiment = GridExperiments_use,
};
