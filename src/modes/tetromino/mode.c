#include "modes/tetromino/mode.h"

#include "base/i18n.h"
#include "modes/tetromino/evidence.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/home.h"
#include "modes/tetromino/match.h"
#include "modes/tetromino/new_grid.h"
#include "modes/tetromino/views/challenge.h"
#include "modes/tetromino/views/editor.h"
#include "modes/tetromino/views/result.h"
#include "modes/tetromino/views/search.h"
#include "modes/tetromino/views/shapes.h"
#include "ui/dialogs/today.h"
#include "ui/profile.h"
#include "ui/scene.h"

static const View *const VIEWS[] = {&SEARCH_VIEW, &SHAPES_VIEW, &CHALLENGE_VIEW, &RESULT_VIEW};

static Phrase daily_name(const DailyPuzzle *puzzle) {
  (void)puzzle;
  return (Phrase){"Tetromino"};
}

static Phrase describe_rank(DailyResult result) {
  if (result.count == RANK_TOO_LATE)
    return Format_phrase("%s", _("too late"));
  return Format_phrase(_("rank %s of %s"), COUNT(result.count), COUNT(result.measure));
}

static const DailyWords DAILY_WORDS = {N_("Grid of the day"), daily_name, describe_rank};

static void create(App *app, const void *given) {
  const TetrominoOptions *options = given;
  Tetromino *session = TETROMINO(app);
  session->player.speed = SPEED_OF_SEARCH;
  session->daily.words = &DAILY_WORDS;
  if (options) {
    session->first_size = options->size;
    session->resumes_first = options->resumes;
  }
  Phrase problem = {""};
  if (Profile_is_on_disk(app))
    SavedMatches_load(&session->unfinished, &problem);
  if (problem.text[0])
    App_warn(app, problem.text);
}

static void update(App *app) {
  Tetromino_follow_player(app);
  Today_update(app, &TETROMINO(app)->daily);
}

static void destroy(App *app) {
  Analysis_free(TETROMINO(app)->analysis);
  GridList_free(&TETROMINO(app)->list);
  SavedMatches_free(&TETROMINO(app)->unfinished);
  Daily_free(&TETROMINO(app)->daily);
  Player_free(&TETROMINO(app)->player);
}

static const char *cost_of_looking(const App *app) {
  return Match_round_counts(&TETROMINO(app)->match)
             ? _("That view shows the answer, so this round would score nothing. Look anyway?")
             : Daily_cost_of_looking(&TETROMINO(app)->daily);
}

static Phrase subject(const App *app, int width) {
  (void)width;
  const Tetromino *session = TETROMINO(app);
  bool experimenting = session->rules != RULES_CORRECT && app->view->timeline;
  Phrase place = session->list.count > 1
                     ? Format_phrase("[%d/%d] ", session->list_index + 1, session->list.count)
                     : (Phrase){""};
  return Format_phrase(
      "%s%dx%d  %s", place.text, session->analysis->grid.rows, session->analysis->grid.columns,
      experimenting ? _(GRID_EXPERIMENTS.list[session->rules].title) : session->name.text);
}

static void offer(const App *app, Offers *offers) {
  if (app->view == &SEARCH_VIEW)
    Offers_add(offers, ACTION_RESULT);
  if (TETROMINO(app)->daily.is_open)
    Offers_add_to_footer(offers, ACTION_TODAY, NULL);
  if (TETROMINO(app)->list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, N_("grids"));
  if (app->view->timeline && TETROMINO(app)->analysis->ranking.placements > 0)
    Offers_add_to_footer(offers, ACTION_EXPERIMENT, NULL);
  if (Camera_scrolls(&app->camera)) {
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
    Offers_add(offers, ACTION_FOLLOW);
  }
  /* The editor would show a hidden grid, and its copy the answer. */
  if (!cost_of_looking(app))
    Offers_add(offers, ACTION_EDIT);
}

static bool act(App *app, Command command) {
  switch (command.action) {
  case ACTION_TODAY: Today_open(app, &TETROMINO(app)->daily); break;
  case ACTION_RESULT: Scene_open_view(app, RESULT_VIEW.name); break;
  case ACTION_EDIT: App_push(app, &GRID_EDITOR_VIEW); break;
  case ACTION_OTHER_BOARD: NewGrid_turn(app, (int)command.argument); break;
  default: return false;
  }
  return true;
}

const Mode TETROMINO_MODE = {
    .name = TETROMINO_NAME,
    .title = "TETROMINO",
    .topic = N_("depth-first search"),
    .kind = PUZZLE_GRID,
    .leaning = PUZZLE_RATHER_GRID,
    .views = VIEWS,
    .view_count = LENGTH(VIEWS),
    .state_size = sizeof(Tetromino),
    .create = create,
    .destroy = destroy,
    .update = update,
    .orders = &GRID_ORDERS,
    .cost_of_change = NewGrid_cost,
    .cost_of_looking = cost_of_looking,
    .looked = Match_note_peek,
    .subject = subject,
    .offer = offer,
    .act = act,
    .experiments = &GRID_EXPERIMENTS,
    .list_home = GridHome_list,
    .preview = GridHome_preview,
    .draw_evidence = GridEvidence_draw,
};
