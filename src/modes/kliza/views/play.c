#include "modes/kliza/views/play.h"

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/play_panel.h"
#include "modes/kliza/draw/play_words.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/draw/tutor_panel.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/pasting.h"
#include "modes/kliza/sliding.h"
#include "modes/kliza/tutoring.h"
#include "modes/kliza/views/copy.h"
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
    Offers_add_to_footer(offers, ACTION_NEW, NULL);
    Offers_add_to_footer(offers, ACTION_RESTART, NULL);
    Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
    return;
  }
  if (Attempt_is_won(app)) {
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("review"));
    Offers_add_to_footer(offers, ACTION_NEW, NULL);
    Offers_add_to_footer(offers, ACTION_RECORDS, NULL);
    Offers_add_to_footer(offers, ACTION_RESTART, NULL);
    Offers_add_to_footer(offers, ACTION_COPY, NULL);
    Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
    Offers_add(offers, ACTION_UNDO);
    return;
  }
  if (PLAY(app)->typed)
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("slide that tile"));
  else if (Attempt_can_go_to_saved_game(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("saved game"));
  Offers_add_to_footer(offers, ACTION_SLIDE, NULL);
  if (session->origin.list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, NULL);
  if (Camera_scrolls(&app->camera))
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
  if (Kliza_is_solvable(app)) {
    Offers_add_to_footer(offers, ACTION_HINT, NULL);
    Offers_add_to_footer(offers, ACTION_VIEW, N_("solution"));
    Offers_add_to_footer(offers, ACTION_TUTOR,
                         Tutor_has_advice(&session->tutor) ? N_("no tutor") : NULL);
  } else {
    Offers_add_to_footer(offers, ACTION_EDIT, NULL);
  }
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  /* A narrow footer has room for one of these two. */
  if (session->game.moves.length == 0)
    Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
  Offers_add_to_footer(offers, ACTION_UNDO, NULL);
  Offers_add_to_footer(offers, ACTION_RESTART, NULL);
  if (session->attempt.phase == PHASE_RUNNING)
    Offers_add_to_footer(offers, ACTION_PAUSE, NULL);
  Offers_add(offers, ACTION_NUMBER);
  Offers_add(offers, ACTION_COACH);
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
  if (Attempt_can_go_to_saved_game(app))
    NewBoard_from_shelf(app, 0);
  else
    Scene_open_view(app, "review");
}

static void act(App *app, Command command) {
  Kliza *session = KLIZA(app);
  bool was_typing = PLAY(app)->typed > 0;
  if (command.action != ACTION_NUMBER)
    slide_typed(app);
  if (was_typing && (command.action == ACTION_ACCEPT || Attempt_is_won(app)))
    return;
  switch (command.action) {
  case ACTION_SLIDE:
  case ACTION_PICK: slide(app, command); break;
  case ACTION_TUTOR:
    PLAY(app)->hinted_at = -1;
    Tutoring_toggle(app);
    break;
  case ACTION_NUMBER:
    if (command.argument >= 0)
      type_digit(app, (int)command.argument);
    break;
  case ACTION_UNDO: Attempt_undo(app, command.argument > 0); break;
  case ACTION_RESTART: Attempt_ask_to_give_up(app, restart); break;
  case ACTION_PAUSE:
    (session->attempt.phase == PHASE_PAUSED ? Attempt_continue : Attempt_pause)(app);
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

static void draw(const App *app, Frame *frame, Rect body) {
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  if (Stage_explain_if_unsolvable(app, frame, body))
    return;
  const Figures *figures = &PLAY(app)->figures;
  Distance hint = is_hinted(app) ? figures->to_go : Distance_between(0, -1);
  BoardPicture picture = Stage_picture(app, &game->now, &game->goal);
  picture.hidden = session->attempt.phase == PHASE_PAUSED;
  picture.clickable = !picture.hidden && !Attempt_is_won(app);
  if (Distance_has_move(hint) && !picture.hidden)
    BoardPicture_point(&picture, hint.next, ROLE_PATH);
  bool is_tutored = Tutor_has_advice(&session->tutor) && !picture.hidden;
  if (is_tutored)
    TutorPanel_mark(&session->tutor, &picture, picture.arrow == ROLE_PLAIN);
  PlayWords_say(app, frame, figures->par, hint, PLAY(app)->typed);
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
    TutorPanel_draw(&session->tutor, frame, panel, &game->now, true);
}

const View PLAY_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_("Slide the tiles into order. Par is the fewest moves possible, and the clock "
                "starts at your first move. A hint, the coach, the tutor, Solution or BFS "
                "makes the solve assisted, so that it sets no record. So does having solved the "
                "board, or given it up after ten moves."),
    .state_size = sizeof(Play),
    .enter = enter,
    .update = update,
    .leave = leave,
    .offer = offer,
    .act = act,
    .type = Pasting_take,
    .draw = draw};
