#include "modes/kliza/views/play.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/play_panel.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/draw/tutor_panel.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/pasting.h"
#include "modes/kliza/sliding.h"
#include "modes/kliza/tutoring.h"
#include "modes/kliza/views/copy.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"
#include "ui/scene.h"

#define TYPING_PAUSE (700 * MILLISECOND)

typedef struct {
  Figures figures;
  int records_counted; /* when the standing was worked out */
  int board;           /* likewise */
  int hinted_at;       /* the change to the game that a hint was asked after */
  int typed;           /* the digits so far of a tile's number */
  Micros typed_at;
} Play;

#define PLAY(app) VIEW_STATE(app, &PLAY_VIEW, Play)

static bool is_hinted(const App *app) {
  return PLAY(app)->hinted_at == KLIZA(app)->attempt.changes;
}

static bool is_won(const Kliza *session) {
  return session->game.cursor > 0 && Game_is_solved(&session->game);
}

static bool can_go_to_saved_game(const App *app) {
  const Kliza *session = KLIZA(app);
  return session->shelf.count > 0 && session->attempt.phase == PHASE_READY &&
         session->attempt.stakes == STAKES_CONTEST;
}

static void enter(App *app) {
  Hints_wake(app);
  Profile_want_records(app);
  Attempt_continue(app);
}

static void leave(App *app) {
  PLAY(app)->typed = 0;
  Attempt_pause(app);
}

static void offer(const App *app, Offers *offers) {
  const Kliza *session = KLIZA(app);
  if (session->attempt.phase == PHASE_PAUSED) {
    Offers_add_to_footer(offers, ACTION_PAUSE, N_("continue"));
    return;
  }
  if (is_won(session)) {
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("review"));
    Offers_add_to_footer(offers, ACTION_NEW, NULL);
    Offers_add_to_footer(offers, ACTION_RESTART, NULL);
    Offers_add_to_footer(offers, ACTION_COPY, NULL);
    Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
    Offers_add(offers, ACTION_UNDO);
    return;
  }
  if (PLAY(app)->typed)
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("slide that tile"));
  else if (can_go_to_saved_game(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("saved game"));
  Offers_add_to_footer(offers, ACTION_SLIDE, NULL);
  if (session->origin.list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, NULL);
  if (Camera_scrolls(&app->camera))
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
  Offers_add_to_footer(offers, ACTION_UNDO, NULL);
  if (Kliza_is_solvable(app)) {
    Offers_add_to_footer(offers, ACTION_HINT, NULL);
    Offers_add_to_footer(offers, ACTION_VIEW, N_("solution"));
    Offers_add_to_footer(offers, ACTION_TUTOR,
                         Tutor_has_advice(&session->tutor) ? N_("no tutor") : NULL);
  } else {
    Offers_add_to_footer(offers, ACTION_EDIT, NULL);
  }
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  Offers_add_to_footer(offers, ACTION_RESTART, NULL);
  if (session->attempt.phase == PHASE_RUNNING)
    Offers_add_to_footer(offers, ACTION_PAUSE, NULL);
  Offers_add(offers, ACTION_NUMBER);
  Offers_add_to_footer(offers, ACTION_COACH, NULL);
  Offers_add(offers, ACTION_FLIP);
  Offers_add(offers, ACTION_COPY);
}

static void slide(App *app, Command command) {
  Move move;
  int run = Sliding_run(app, &KLIZA(app)->game.now, command, &move);
  if (run > 0)
    Attempt_slide(app, move, run);
}

static void slide_typed(App *app) {
  Kliza *session = KLIZA(app);
  int tile = PLAY(app)->typed;
  PLAY(app)->typed = 0;
  if (tile >= Board_cells(&session->game.now))
    App_notify(app, ROLE_WARNING, PHRASE(_("There is no tile %d."), tile));
  else if (tile > 0)
    slide(app, (Command){.action = ACTION_PICK, .argument = Board_find(&session->game.now, tile)});
}

/* A number slides as soon as no further digit could make it another tile's. */
static void type_digit(App *app, int digit) {
  Play *play = PLAY(app);
  play->typed = play->typed * 10 + digit;
  play->typed_at = app->now;
  if (play->typed * 10 >= Board_cells(&KLIZA(app)->game.now))
    slide_typed(app);
}

static void restart(App *app, void *context) {
  (void)context;
  Attempt_give_up(app);
}

static void ask_for_help(App *app, Action action) {
  if (action == ACTION_HINT)
    PLAY(app)->hinted_at = KLIZA(app)->attempt.changes;
  else
    PLAY(app)->figures.coach ^= true;
  Hints_wake(app);
}

static void open_next(App *app) {
  if (can_go_to_saved_game(app))
    NewBoard_from_shelf(app, 0);
  else
    Scene_open_view(app, "review");
}

static void act(App *app, Command command) {
  Kliza *session = KLIZA(app);
  bool was_typing = PLAY(app)->typed > 0;
  if (command.action != ACTION_NUMBER)
    slide_typed(app);
  if (was_typing && (command.action == ACTION_ACCEPT || is_won(session)))
    return;
  switch (command.action) {
  case ACTION_SLIDE:
  case ACTION_PICK: slide(app, command); break;
  case ACTION_TUTOR: Tutoring_toggle(app); break;
  case ACTION_NUMBER:
    if (command.argument >= 0)
      type_digit(app, (int)command.argument);
    break;
  case ACTION_UNDO: Attempt_undo(app, command.argument > 0); break;
  case ACTION_RESTART:
    if (Attempt_is_long(app))
      Menu_confirm(app, _("Give up the game in progress?"), (Consent){.proceed = restart});
    else
      Attempt_give_up(app);
    break;
  case ACTION_PAUSE:
    (session->attempt.phase == PHASE_PAUSED ? Attempt_continue : Attempt_pause)(app);
    break;
  case ACTION_FLIP:
    Profile_cycle_setting(app, SETTING_ARROWS);
    App_notify(app, ROLE_STRONG,
               Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP
                   ? _("Arrows now move the gap.")
                   : _("Arrows now push a tile into the gap."));
    break;
  case ACTION_HINT:
  case ACTION_COACH: ask_for_help(app, command.action); break;
  case ACTION_COPY: App_push(app, &COPY_VIEW); break;
  case ACTION_ACCEPT: open_next(app); break;
  default: break;
  }
}

static void update(App *app) {
  Play *play = PLAY(app);
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  /* Half a number means nothing once a dialog has come between. */
  if (App_top(app) != &PLAY_VIEW)
    play->typed = 0;
  if (play->typed && app->now >= play->typed_at + TYPING_PAUSE)
    slide_typed(app);
  if (play->typed)
    App_update_at(app, play->typed_at + TYPING_PAUSE);
  if (session->attempt.phase == PHASE_RUNNING)
    App_update_at(app, app->now + SECOND - game->milliseconds % 1000 * MILLISECOND);
  if (App_top(app) == &PLAY_VIEW)
    Stage_follow_to_goal(app, &game->now, &game->goal);
  Tutoring_update(app);
  if (!Kliza_is_solvable(app))
    return;
  bool is_helped = (is_hinted(app) || play->figures.coach) && !Game_is_solved(game);
  if (is_helped)
    Attempt_note_help(app);
  play->figures.par = Hints_ask(app, &game->start, &game->goal);
  play->figures.to_go =
      is_helped ? Hints_ask(app, &game->now, &game->goal) : Distance_between(0, -1);
  const Records *records = Profile_records(app);
  if (play->records_counted != records->count || play->board != session->attempt.boards)
    play->figures.standing = Standing_of(records, Category_of(&game->goal));
  play->records_counted = records->count;
  play->board = session->attempt.boards;
}

static void say_won(const App *app, Frame *frame, Distance par) {
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  const char *note = game->assisted                  ? _("It was assisted, so it sets no record.")
                     : Profile_lost_last_record(app) ? _("It could not be saved.")
                     : session->attempt.outcome == OUTCOME_BEST_TIME ? _("That is your best time!")
                                                                     : "";
  Frame_headline(frame, "SOLVED");
  Phrase moves = Format_phrase(P_("%d move", "%d moves", game->cursor), game->cursor);
  Word time = Format_duration(game->milliseconds, true);
  if (session->attempt.outcome == OUTCOME_PRACTICE)
    Frame_say(frame, ROLE_GOOD, _("Solved in %s, as practice."), moves.text);
  else if (game->cursor == par.lower)
    Frame_say(frame, ROLE_GOOD, _("Solved in %s and %s: par, a perfect game. %s"), moves.text,
              time.text, note);
  else
    Frame_say(frame, ROLE_GOOD,
              _("Solved in %s and %s; par is %s. %s Enter shows where moves were lost."),
              moves.text, time.text, Distance_text(par).text, note);
}

static void say(const App *app, Frame *frame, Distance par, Distance to_go) {
  const Kliza *session = KLIZA(app);
  const Board *board = &session->game.now;
  if (session->attempt.phase == PHASE_PAUSED)
    Frame_say(frame, ROLE_STRONG, "%s",
              _("Paused, with the board hidden. Press Space to continue."));
  else if (is_won(session))
    say_won(app, frame, par);
  else if (Game_is_solved(&session->game))
    Frame_say(frame, ROLE_GOOD, "%s",
              _("Solved already: this board is the goal. Press n for a new one."));
  else if (PLAY(app)->typed)
    Frame_say(frame, ROLE_STRONG, _("Tile %d_  Type another digit, or press Enter."),
              PLAY(app)->typed);
  else if (is_hinted(app) && Distance_has_move(to_go))
    Frame_say(frame, ROLE_STRONG,
              Distance_is_exact(to_go) ? _("Hint: slide %d %s. It starts a shortest solution.")
                                       : _("Hint: slide %d %s. It starts the best solution found, "
                                           "which is not proved shortest."),
              board->tiles[Board_target(board, to_go.next)], Move_word(to_go.next));
  else if (Tutor_has_advice(&session->tutor))
    TutorPanel_say(&session->tutor, frame, board, true);
  else if (Attempt_would_replace_saved_game(app))
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Arrows slide the tiles. A move here replaces your saved game; to continue that one, "
          "press Enter."));
  else if (Hints_say(app, frame))
    return;
  else if (can_go_to_saved_game(app))
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Arrows slide the tiles. Your unfinished game is kept; to continue it, press Enter."));
  else if (Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP)
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Put the tiles in order. Arrows move the gap; or click a tile, or type its number."));
  else
    Frame_say(
        frame, ROLE_PLAIN, "%s %s",
        _("Put the tiles in order. An arrow pushes a tile into the gap; or click the tile, or "
          "type its number."),
        Tutoring_is_beginner(app) && !app->lesson.lesson
            ? _("New to this? Press t for a short course.")
            : "");
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  if (Stage_explain_if_unsolvable(app, frame, body))
    return;
  const Figures *figures = &PLAY(app)->figures;
  Distance to_go = figures->to_go;
  BoardPicture picture = Stage_picture(app, &game->now, &game->goal);
  picture.hidden = session->attempt.phase == PHASE_PAUSED;
  picture.clickable = !picture.hidden && !is_won(session);
  if (is_hinted(app) && Distance_has_move(to_go) && !picture.hidden)
    BoardPicture_point(&picture, to_go.next, ROLE_PATH);
  bool is_tutored = Tutor_has_advice(&session->tutor) && !picture.hidden;
  if (is_tutored)
    TutorPanel_mark(&session->tutor, &picture, picture.arrow == ROLE_PLAIN);
  say(app, frame, figures->par, to_go);
  Rect side = body;
  Rect area = Stage_area(&frame->canvas, &side, &game->now);
  bool crowded =
      side.width == 0 || !BoardPicture_fits(&frame->canvas, &game->now, area.width, area.height);
  Rect status = Rect_cut_top(&body, crowded);
  BoardPicture_draw(frame, crowded ? body : area, &picture);
  Rect panel = crowded ? status : side;
  if (!is_tutored || !crowded)
    PlayPanel_draw(app, frame, is_tutored ? Rect_cut_bottom(&panel, 1) : panel, figures);
  if (is_tutored)
    TutorPanel_draw(&session->tutor, frame, &panel, true);
}

const View PLAY_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_("Slide the tiles into order. Par is the fewest moves possible, and the clock "
                "starts at your first move. A hint, the coach, the tutor, Solution or BFS "
                "makes the solve assisted, so that it sets no record."),
    .state_size = sizeof(Play),
    .enter = enter,
    .update = update,
    .leave = leave,
    .offer = offer,
    .act = act,
    .type = Pasting_take,
    .draw = draw};
