#include "modes/kliza/state.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "kliza/text/notation.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/new_board.h"
#include "shell/lesson.h"
#include "store/saved_game.h"

static uint64_t identity(const Game *game) {
  return Board_hash(&game->start) + 3 * Board_hash(&game->goal);
}

static bool is_known(const Kliza *session, const Game *game) {
  uint64_t hash = identity(game);
  for (int i = 0; i < min_int(session->known_count, LENGTH(session->known)); i++)
    if (session->known[i] == hash)
      return true;
  return false;
}

void Kliza_note_known(App *app, const Game *game) {
  Kliza *session = app->kliza;
  if (!is_known(session, game))
    session->known[session->known_count++ % LENGTH(session->known)] = identity(game);
}

void Kliza_init(App *app) {
  Kliza *session = app->kliza = Memory_new(1, sizeof *session);
  session->hints = Hints_new(app->launch.solver);
  session->path = Files_path("board.txt");
  session->goal = app->launch.goal;
  session->scramble = app->launch.scramble;
  session->replay.player.speed = session->review.player.speed = SPEED_OF_REPLAY;
  session->explored.player.speed = SPEED_OF_SEARCH;
  Buffer body = {0};
  Phrase problem = {""};
  session->has_shelved =
      Document_read(&SAVED_GAME, &body, &problem) && SavedGame_parse(body.bytes, &session->shelved);
  if (session->has_shelved && session->shelved.assisted)
    Kliza_note_known(app, &session->shelved);
  if (problem.text[0])
    App_warn(app, problem.text);
  Buffer_free(&body);
}

void Kliza_free(App *app) {
  Kliza *session = app->kliza;
  BoardExperiments_forget(app);
  Player_free(&session->explored.player);
  Path_free(&session->replay.path);
  Player_free(&session->replay.player);
  Game_free(&session->review.game);
  free(session->review.lower);
  free(session->review.upper);
  Player_free(&session->review.player);
  Game_free(&session->game);
  Game_free(&session->shelved);
  BoardList_free(&session->list);
  Hints_free(session->hints);
  free(session);
}

static bool is_game_on(const Game *game, const Board *start, const Board *goal) {
  return Board_equal(start, &game->start) && Board_equal(goal, &game->goal);
}

void Kliza_begin(App *app, const Board *start, const Board *goal) {
  Kliza *session = app->kliza;
  Attempt_stop_clock(app);
  if (session->attempt.saved) {
    Game_copy(&session->shelved, &session->game);
    session->has_shelved = true;
  }
  if (!is_game_on(&session->game, start, goal)) {
    Hints_drop(app);
    session->recipe.text[0] = session->daily_date.text[0] = '\0';
  }
  Hints_wake(app);
  Game_begin(&session->game, start, goal);
  session->game.assisted = is_known(session, &session->game);
  session->attempt =
      (Attempt){.solvable = Board_solvable(&session->game.start, &session->game.goal)};
  session->replay.ready = session->review.from_records = false;
  if (session->explored.method != METHOD_BFS)
    BoardExperiments_forget(app);
  session->explored.method = METHOD_BFS;
}

static bool begin_from_list(App *app, const BoardList *list, int index, const GoalChoice *choice,
                            Error *error) {
  Board board;
  Board goal;
  BoardList_get(list, index, &board);
  if (!Goal_resolve(&goal, choice, board.rows, board.columns, error))
    return false;
  Kliza_begin(app, &board, &goal);
  app->kliza->list_index = index;
  return true;
}

bool Kliza_adopt_list(App *app, BoardList *list, bool standard_goal, Error *error) {
  static const GoalChoice standard = {.kind = GOAL_STANDARD};
  Kliza *session = app->kliza;
  if (!begin_from_list(app, list, 0, standard_goal ? &standard : &session->goal, error))
    return false;
  BoardList_free(&session->list);
  session->list = *list;
  list->entries = NULL;
  list->tiles = NULL;
  return true;
}

const Game *Kliza_unfinished(const App *app) {
  const Kliza *session = app->kliza;
  return session->attempt.saved ? &session->game : session->has_shelved ? &session->shelved : NULL;
}

bool Kliza_resume(App *app, const View *view) {
  Kliza *session = app->kliza;
  if (!Kliza_unfinished(app))
    return false;
  if (!session->attempt.saved) {
    BoardList_free(&session->list);
    Kliza_begin(app, &session->shelved.start, &session->shelved.goal);
    bool known = session->game.assisted;
    Game_copy(&session->game, &session->shelved);
    session->game.assisted |= known;
    session->attempt.saved = true;
    session->has_shelved = false;
  }
  App_show(app, &KLIZA_MODE, view);
  return true;
}

void Kliza_resume_if_same(App *app) {
  const Kliza *session = app->kliza;
  if (app->view == &PLAY_VIEW && session->has_shelved && session->list.count <= 1 &&
      session->shelved.cursor >= MOVES_WORTH_KEEPING &&
      is_game_on(&session->shelved, &session->game.start, &session->game.goal))
    Kliza_resume(app, &PLAY_VIEW);
}

const View *Kliza_view_for_new_board(const App *app) {
  return app->view == &SOLUTION_VIEW || app->view == &BFS_VIEW ? app->view : &PLAY_VIEW;
}

const Board *Kliza_position(const App *app) {
  const Game *game = &app->kliza->game;
  return Game_is_solved(game) ? &game->start : &game->now;
}

Rect Kliza_board_area(const App *app, Rect *body, const Board *board) {
  int side = body->width >= 130 ? 52 : body->width >= 70 ? 36 : body->width >= 54 ? 24 : 0;
  int gap = side == 0 ? 0 : body->width >= 130 ? 6 : 3;
  int width = BoardPicture_width(app, board, body->width - side - gap, body->height);
  if (side > 0)
    *body = Rect_centre(*body, width + gap + side + 8, body->height);
  Rect area = Rect_cut_left(body, side > 0 ? width : body->width);
  Rect_cut_left(body, gap);
  return area;
}

bool Kliza_explain_if_unsolvable(App *app, Rect body) {
  Kliza *session = app->kliza;
  if (session->attempt.solvable)
    return false;
  BoardPicture picture = BoardPicture_of(&session->game.now, &session->game.goal);
  picture.clickable = app->view == &PLAY_VIEW;
  BoardPicture_draw(app, Kliza_board_area(app, &body, picture.board), &picture, &session->stage);
  Parity parity = Board_parity(picture.board, picture.goal);
  Widget_heading(&app->canvas, &body, _("UNSOLVABLE"));
  Widget_fact(&app->canvas, &body, _("inversions"), ROLE_BAD, COUNT(parity.inversions));
  if (picture.board->columns % 2 == 0)
    Widget_fact(&app->canvas, &body, _("rows from the gap to its home"), ROLE_BAD,
                COUNT(parity.gap_rows));
  Rect_cut_top(&body, 1);
  if (body.width > 0)
    Text_wrap(&app->canvas, &body, ROLE_PLAIN,
              Goal_explain_unsolvable(picture.board, picture.goal).text);
  Rect_cut_top(&body, 1);
  if (body.width > 0 && !Lesson_is_on(app))
    Text_wrap(&app->canvas, &body, ROLE_FAINT, Goal_suggest_others(picture.board).text);
  App_say(app, ROLE_BAD, "%s",
          _("This board is unsolvable: its parity is odd, and no slide can change that. Swapping "
            "any two tiles (press e) would."));
  return true;
}

static Phrase subject(App *app, int width) {
  const Kliza *session = app->kliza;
  bool past = app->view == &REVIEW_VIEW && session->review.from_records;
  const Board *board = past ? &session->review.game.start : &session->game.start;
  Buffer text = {0};
  if (app->view == &BFS_VIEW && session->explored.method != METHOD_BFS)
    Buffer_printf(&text, "%s  ", _(BOARD_EXPERIMENTS[session->explored.method].title));
  else if (session->daily_date.text[0] && !past && width >= 32)
    Buffer_printf(&text, "%s  ", PHRASE(_("daily %s"), session->daily_date.text));
  if (session->list.count > 1)
    Buffer_printf(&text, "[%d/%d] ", session->list_index + 1, session->list.count);
  size_t lead = text.length;
  bool writes_out = !session->attempt.paused && Board_cells(board) < width;
  if (writes_out)
    Notation_board(board, &text);
  if (!writes_out || Utf8_width(Buffer_text(&text)) > width) {
    text.length = lead;
    if (session->recipe.text[0] && !past && Utf8_width(session->recipe.text) <= width)
      Buffer_add_text(&text, session->recipe.text);
    else
      Buffer_printf(&text, "%dx%d", board->rows, board->columns);
  }
  Phrase subject = Format_phrase("%s", Buffer_text(&text));
  Buffer_free(&text);
  return subject;
}

static void offer(App *app, Offers *offers) {
  const Kliza *session = app->kliza;
  if (session->attempt.paused)
    return;
  if (session->list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, NULL);
  if (session->attempt.solvable && (app->view == &BFS_VIEW || app->view == &SOLUTION_VIEW))
    Offers_add_to_footer(offers, ACTION_EXPERIMENT, N_("what if"));
  if (session->stage.scrolls)
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
  Offers_add_to_footer(offers, ACTION_EDIT, NULL);
}

static void turn_to_board(App *app, int direction) {
  Kliza *session = app->kliza;
  Error error;
  int index = wrap_int(session->list_index + direction, session->list.count);
  if (begin_from_list(app, &session->list, index, &session->goal, &error)) {
    App_show(app, &KLIZA_MODE, app->view);
  } else {
    session->list_index = index;
    App_notify(app, ROLE_BAD, error.message);
  }
}

static bool act(App *app, Command command) {
  enum { PAN_CELLS = 4 };
  Stage *stage = &app->kliza->stage;
  switch (command.action) {
  case ACTION_BACK: return Hints_halt(app);
  case ACTION_NEW: NewBoard_again(app); break;
  case ACTION_NEW_MENU: NewBoard_open_menu(app); break;
  case ACTION_EDIT: App_push(app, &BOARD_EDITOR_VIEW); break;
  case ACTION_OTHER_BOARD: turn_to_board(app, (int)command.argument); break;
  case ACTION_PAN:
    stage->corner = (Spot){stage->corner.row + PAN_CELLS * Towards_rows(command.argument),
                           stage->corner.column + PAN_CELLS * Towards_columns(command.argument)};
    stage->panned = true;
    break;
  default: return false;
  }
  return true;
}

static int experiment_in_use(App *app) {
  return (int)app->kliza->explored.method;
}

static const View *const VIEWS[] = {&PLAY_VIEW, &SOLUTION_VIEW, &BFS_VIEW, &REVIEW_VIEW,
                                    &RECORDS_VIEW};

const Mode KLIZA_MODE = {
    .title = "KLIZA",
    .views = VIEWS,
    .view_count = LENGTH(VIEWS),
    .subject = subject,
    .offer = offer,
    .act = act,
    .experiments = BOARD_EXPERIMENTS,
    .experiment_count = METHOD_COUNT,
    .experiment_in_use = experiment_in_use,
    .run_experiment = BoardExperiments_run,
    .compare = BoardExperiments_compare,
    .use_experiment = BoardExperiments_use,
};
