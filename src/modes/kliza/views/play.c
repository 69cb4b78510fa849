#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/play_panel.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "ui/profile.h"

#define TYPING_PAUSE (700 * MILLISECOND)

static bool is_won(const Kliza *session) {
  return session->game.cursor > 0 && Game_is_solved(&session->game);
}

static bool would_replace_saved_game(const App *app) {
  return app->kliza->has_shelved && Attempt_is_a_contest(app);
}

static void enter(App *app) {
  app->kliza->review.from_records = false;
  Hints_wake(app);
  /* A game from the saved file waits for its next move. */
  if (app->kliza->attempt.clock_read_at != 0)
    Attempt_run_clock(app);
}

static void leave(App *app) {
  app->kliza->attempt.paused = false;
  app->kliza->attempt.typed = 0;
  Attempt_stop_clock(app);
}

static void offer(App *app, Offers *offers) {
  const Kliza *session = app->kliza;
  if (session->attempt.paused) {
    Offers_add_to_footer(offers, ACTION_PAUSE, N_("continue"));
    return;
  }
  if (is_won(session)) {
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("review"));
    Offers_add_to_footer(offers, ACTION_NEW, NULL);
    Offers_add_to_footer(offers, ACTION_RESTART, NULL);
    Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
    Offers_add(offers, ACTION_UNDO);
    return;
  }
  if (session->attempt.typed)
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("slide that tile"));
  else if (would_replace_saved_game(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("saved game"));
  Offers_add_to_footer(offers, ACTION_SLIDE, NULL);
  if (session->list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, NULL);
  if (session->stage.scrolls)
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
  Offers_add_to_footer(offers, ACTION_UNDO, NULL);
  if (session->attempt.solvable) {
    Offers_add_to_footer(offers, ACTION_HINT, NULL);
    Offers_add_to_footer(offers, ACTION_VIEW, N_("solution"));
  } else {
    Offers_add_to_footer(offers, ACTION_EDIT, NULL);
  }
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  Offers_add_to_footer(offers, ACTION_RESTART, NULL);
  if (session->attempt.solvable)
    Offers_add_to_footer(offers, ACTION_PAUSE, NULL);
  Offers_add(offers, ACTION_NUMBER);
  Offers_add_to_footer(offers, ACTION_COACH, NULL);
  Offers_add(offers, ACTION_FLIP);
}

static void slide(App *app, Move move, int count) {
  if (Game_slide(&app->kliza->game, move, count, false))
    Attempt_moved(app);
}

static void slide_cell(App *app, int cell) {
  const Board *board = &app->kliza->game.now;
  Move move;
  int run = Board_run_to(board, cell, &move);
  if (run > 0)
    slide(app, move, run);
  else if (cell != board->gap)
    App_notify(
        app, ROLE_WARNING,
        PHRASE(_("Tile %d is in neither the gap's row nor its column."), board->tiles[cell]));
}

static void slide_typed(App *app) {
  Kliza *session = app->kliza;
  int tile = session->attempt.typed;
  session->attempt.typed = 0;
  if (tile >= Board_cells(&session->game.now))
    App_notify(app, ROLE_WARNING, PHRASE(_("There is no tile %d."), tile));
  else if (tile > 0)
    slide_cell(app, Board_find(&session->game.now, tile));
}

/* A number slides as soon as no further digit could make it another tile's. */
static void type_digit(App *app, int digit) {
  Attempt *attempt = &app->kliza->attempt;
  attempt->typed = attempt->typed * 10 + digit;
  attempt->typed_at = app->now;
  if (attempt->typed * 10 >= Board_cells(&app->kliza->game.now))
    slide_typed(app);
}

static void toggle_pause(App *app) {
  Attempt *attempt = &app->kliza->attempt;
  attempt->paused = !attempt->paused;
  if (attempt->paused)
    Attempt_stop_clock(app);
  else
    Attempt_run_clock(app);
}

static void act(App *app, Command command) {
  Kliza *session = app->kliza;
  bool was_typing = session->attempt.typed > 0;
  if (command.action != ACTION_NUMBER)
    slide_typed(app);
  if (was_typing && (command.action == ACTION_ACCEPT || is_won(session)))
    return;
  Move towards = (Move)command.argument;
  switch (command.action) {
  case ACTION_SLIDE:
    slide(app,
          Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP ? towards
                                                                  : Move_opposite(towards),
          1);
    break;
  case ACTION_PICK: slide_cell(app, (int)command.argument); break;
  case ACTION_NUMBER:
    if (command.argument >= 0)
      type_digit(app, (int)command.argument);
    break;
  case ACTION_UNDO:
    if ((command.argument < 0 ? Game_undo : Game_redo)(&session->game))
      Attempt_moved(app);
    break;
  case ACTION_RESTART: NewBoard_after_asking(app, Attempt_restart); break;
  case ACTION_PAUSE: toggle_pause(app); break;
  case ACTION_FLIP:
    Profile_cycle_setting(app, SETTING_ARROWS);
    App_notify(app, ROLE_STRONG,
               Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP
                   ? _("Arrows now move the gap.")
                   : _("Arrows now push a tile into the gap."));
    break;
  case ACTION_HINT:
  case ACTION_COACH:
    session->attempt.hinted |= command.action == ACTION_HINT;
    session->coach ^= command.action == ACTION_COACH;
    if (session->attempt.hinted || session->coach)
      Attempt_note_help(app);
    Hints_wake(app);
    break;
  default:
    if (would_replace_saved_game(app))
      Kliza_resume(app, &PLAY_VIEW);
    else
      App_show(app, &KLIZA_MODE, &REVIEW_VIEW);
  }
}

static void say_won(App *app, Distance par) {
  const Kliza *session = app->kliza;
  const Game *game = &session->game;
  const char *note = game->assisted               ? _("It was assisted, so it sets no record.")
                     : session->attempt.best_time ? _("That is your best time!")
                                                  : "";
  Phrase moves = Format_phrase(P_("%d move", "%d moves", game->cursor), game->cursor);
  Word time = Format_duration(game->milliseconds, true);
  if (!session->attempt.recorded || session->attempt.replayed)
    App_say(app, ROLE_GOOD, _("Solved in %s, as practice."), moves.text);
  else if (game->cursor == par.lower)
    App_say(app, ROLE_GOOD, _("Solved in %s and %s: par, a perfect game. %s"), moves.text,
            time.text, note);
  else
    App_say(app, ROLE_GOOD,
            _("Solved in %s and %s; par is %s. %s Enter shows where the moves went."), moves.text,
            time.text, Distance_text(par).text, note);
}

static void say(App *app, Distance par, Distance to_go) {
  const Kliza *session = app->kliza;
  const Board *board = &session->game.now;
  if (session->attempt.paused)
    App_say(app, ROLE_STRONG, "%s", _("Paused, with the board hidden. Press Space to continue."));
  else if (is_won(session))
    say_won(app, par);
  else if (Game_is_solved(&session->game))
    App_say(app, ROLE_GOOD, "%s",
            _("Solved already: this board is the goal. Press n for a new one."));
  else if (session->attempt.typed)
    App_say(app, ROLE_STRONG, _("Tile %d_  Type another digit, or press Enter."),
            session->attempt.typed);
  else if (session->attempt.hinted && to_go.moves)
    App_say(app, ROLE_STRONG,
            Distance_is_exact(to_go) ? _("Hint: slide %d %s. It starts a shortest solution.")
                                     : _("Hint: slide %d %s. It starts the best solution found, "
                                         "which is not proved shortest."),
            board->tiles[Board_target(board, to_go.moves[0])], Move_word(to_go.moves[0]));
  else if (Hints_say(app))
    return;
  else if (session->attempt.saved && !session->attempt.clock_running)
    App_say(app, ROLE_STRONG, "%s",
            _("Here is your game as you left it. The clock goes on with your next move."));
  else if (would_replace_saved_game(app))
    App_say(app, ROLE_PLAIN, "%s",
            _("Arrows slide the tiles. A move here replaces your saved game; to continue that one, "
              "press Enter."));
  else if (Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP)
    App_say(app, ROLE_PLAIN, "%s",
            _("Put the tiles in order. Arrows move the gap; or click a tile, or type its number."));
  else
    App_say(app, ROLE_PLAIN, "%s",
            _("Put the tiles in order. An arrow pushes a tile into the gap; or click the tile, or "
              "type its number."));
}

static void draw(App *app, Rect body) {
  Kliza *session = app->kliza;
  Attempt *attempt = &session->attempt;
  const Game *game = &session->game;
  if (attempt->typed && app->now >= attempt->typed_at + TYPING_PAUSE)
    slide_typed(app);
  if (attempt->typed)
    App_redraw_at(app, attempt->typed_at + TYPING_PAUSE);
  if (Kliza_explain_if_unsolvable(app, body))
    return;
  if (session->coach && !Game_is_solved(game))
    Attempt_note_help(app);
  if (attempt->clock_running)
    App_redraw_at(app, app->now + SECOND - game->milliseconds % 1000 * MILLISECOND);
  Distance par = Hints_ask(app, &game->start, &game->goal);
  Distance to_go = attempt->hinted || session->coach ? Hints_ask(app, &game->now, &game->goal)
                                                     : (Distance){0, -1, NULL};
  BoardPicture picture = BoardPicture_of(&game->now, &game->goal);
  picture.hidden = attempt->paused;
  picture.clickable = !attempt->paused && !is_won(session);
  if (attempt->hinted && to_go.moves && !attempt->paused) {
    picture.lit = Board_target(&game->now, to_go.moves[0]);
    picture.mark = Move_arrow(to_go.moves[0]);
  }
  if (is_won(session))
    picture.mark = "✓";
  say(app, par, to_go);
  Rect side = body;
  Rect area = Kliza_board_area(app, &side, &game->now);
  bool crowded = side.width == 0 || !BoardPicture_fits(app, &game->now, area.width, area.height);
  Rect status = Rect_cut_top(&body, crowded);
  BoardPicture_draw(app, crowded ? body : area, &picture, &session->stage);
  PlayPanel_draw(app, crowded ? status : side, par, to_go);
}

const View PLAY_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_("Slide the tiles into order. Par is the fewest moves possible, and the clock "
                "starts at your first move. A hint, the coach, the Solution view or the BFS view "
                "makes the solve assisted, so that it sets no record."),
    .enter = enter,
    .leave = leave,
    .offer = offer,
    .act = act,
    .draw = draw};
