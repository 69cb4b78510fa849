#include "modes/kliza/views/play.h"

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/copy_paste.h"
#include "modes/kliza/draw/main_board.h"
#include "modes/kliza/draw/play_panel.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/tutor.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"
#include "ui/scene.h"

#define TYPING_PAUSE (700 * MILLISECOND)

typedef struct {
  Figures figures;
  int records_counted; /* when the statistics were worked out */
  int board;           /* likewise */
  Tutor tutor;         /* on while the help leads by a method */
  int cost_told_at;    /* the change to the game after which help took its record away */
  int typed;           /* the digits so far of a tile's number */
  Micros typed_at;
} Play;

#define PLAY(app) VIEW_STATE(app, &PLAY_VIEW, Play)

static void destroy(App *app) {
  Tutor_stop(&PLAY(app)->tutor);
}

static HumanMethod method_of(Help help) {
  return help == HELP_FRINGES ? HUMAN_FRINGE : HUMAN_ROWS;
}

static bool suits_methods(const Board *goal) {
  HumanPlan plan = {0};
  bool suits = HumanPlan_make(&plan, goal, HUMAN_ROWS);
  HumanPlan_free(&plan);
  return suits;
}

/* The method that the tiles are coloured for comes first, and the shortest way next. */
static Help help_after(const App *app, Help help) {
  const Board *goal = &KLIZA(app)->game.goal;
  bool by_fringes = Profile_setting(app, SETTING_TILES) == TILES_BY_FRINGES;
  Help first = by_fringes ? HELP_FRINGES : HELP_ROWS;
  if (help == first || !suits_methods(goal))
    return HELP_SHORTEST;
  /* On a smaller board the methods are one. */
  bool methods_differ = goal->rows > 2 && goal->columns > 3;
  return help != HELP_SHORTEST || !methods_differ ? first : by_fringes ? HELP_ROWS : HELP_FRINGES;
}

static void lead(App *app, Help help) {
  Attempt_set_help(app, help);
  Tutor_stop(&PLAY(app)->tutor);
  if (help == HELP_ROWS || help == HELP_FRINGES)
    Tutor_start(&PLAY(app)->tutor, &KLIZA(app)->game.goal, method_of(help));
  Hints_wake(app);
}

static void start_help(App *app, void *context) {
  (void)context;
  lead(app, help_after(app, HELP_OFF));
}

/* Before the first move there is no time to lose, so the cost is told and not asked about. */
static void toggle_help(App *app) {
  const Kliza *session = KLIZA(app);
  bool costs = Attempt_can_set_record(app);
  const char *question =
      Daily_is_at_stake(&session->daily)
          ? _("With help, today's board would not count for your streak. Get help anyway?")
      : costs && (Attempt_is_under_way(app) ||
                  UnfinishedGames_find(&session->unfinished, &session->game) >= 0)
          ? _("With help, this solve would set no record. Get help anyway?")
          : NULL;
  PLAY(app)->cost_told_at = costs && !question ? session->attempt.changes : -1;
  if (session->attempt.help != HELP_OFF)
    lead(app, HELP_OFF);
  else if (question)
    Menu_confirm(app, question, (Consent){.proceed = start_help});
  else
    start_help(app, NULL);
}

/* MOVE_COUNT if the help is off, or has no move yet. */
static Move advised_move(const App *app) {
  const Play *play = PLAY(app);
  return Tutor_has_advice(&play->tutor)           ? play->tutor.advice.move
         : Distance_has_move(play->figures.to_go) ? play->figures.to_go.next
                                                  : MOVE_COUNT;
}

static void offer_help(const App *app, Offers *offers) {
  static const char *const ways[] = {[HELP_ROWS] = N_("by rows"),
                                     [HELP_FRINGES] = N_("by rows and columns"),
                                     [HELP_SHORTEST] = N_("shortest way")};
  Help help = KLIZA(app)->attempt.help;
  Offers_add_to_footer(offers, ACTION_HINT, help == HELP_OFF ? NULL : N_("help off"));
  if (help != HELP_OFF && help_after(app, help) != help)
    Offers_add_to_footer(offers, ACTION_OTHER_WAY, ways[help_after(app, help)]);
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
    Offers_add_to_footer(offers, ACTION_COPY, NULL);
    Offers_add(offers, ACTION_RESTART);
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
  if (!Kliza_is_solvable(app))
    Offers_add_to_footer(offers, ACTION_EDIT, NULL);
  else if (!Game_is_solved(&session->game))
    offer_help(app, offers);
  if (session->game.moves.length > 0)
    Offers_add_to_footer(offers, ACTION_UNDO, NULL);
  if (session->attempt.phase == PHASE_RUNNING && session->attempt.help == HELP_OFF)
    Offers_add_to_footer(offers, ACTION_PAUSE, NULL);
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  if (session->game.moves.length == 0 && session->attempt.help == HELP_OFF)
    Offers_add_to_footer(offers, ACTION_NEW_MENU, NULL);
  if (session->attempt.phase == PHASE_RUNNING)
    Offers_add(offers, ACTION_PAUSE);
  Offers_add(offers, ACTION_UNDO);
  Offers_add(offers, ACTION_RESTART);
  Offers_add(offers, ACTION_NUMBER);
  Offers_add(offers, ACTION_COPY);
}

static void slide(App *app, Command command) {
  Move move;
  int run = MainBoard_tiles_to_slide(app, &KLIZA(app)->game.now, command, &move);
  if (run > 0)
    Attempt_slide(app, move, run, move == advised_move(app));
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

static void open_next(App *app) {
  if (Attempt_can_go_to_saved_game(app))
    NewBoard_resume(app, 0);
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
  case ACTION_NUMBER:
    if (command.argument >= 0)
      type_digit(app, (int)command.argument);
    break;
  case ACTION_UNDO: Attempt_undo(app, command.argument > 0); break;
  case ACTION_RESTART: Attempt_ask_to_give_up(app, restart); break;
  case ACTION_PAUSE:
    (session->attempt.phase == PHASE_PAUSED ? Attempt_continue : Attempt_pause)(app);
    break;
  case ACTION_HINT: toggle_help(app); break;
  case ACTION_OTHER_WAY: lead(app, help_after(app, session->attempt.help)); break;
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
    MainBoard_follow_to_goal(app, &game->now, &game->goal);
  if (session->attempt.help == HELP_OFF)
    Tutor_stop(&play->tutor);
  play->figures.to_go = Distance_between(0, -1);
  if (!Kliza_is_solvable(app))
    return;
  Tutor_follow(&play->tutor, &game->now);
  play->figures.par = Hints_ask(app, &game->start, &game->goal);
  if (session->attempt.help == HELP_SHORTEST)
    play->figures.to_go = Hints_ask(app, &game->now, &game->goal);
  const Records *records = Profile_records(app);
  if (play->records_counted != records->count || play->board != session->attempt.boards)
    play->figures.summary = RecordSummary_of(records, Category_of(&game->goal));
  play->records_counted = records->count;
  play->board = session->attempt.boards;
}

static const char *note_on_record(const App *app) {
  const Kliza *session = KLIZA(app);
  return session->attempt.is_repeat ? _("You had seen this board before, so it sets no record.")
         : session->game.assisted   ? _("It was assisted, so it sets no record.")
         : Profile_lost_last_record(app)                 ? _("It could not be saved.")
         : session->attempt.outcome == OUTCOME_BEST_TIME ? _("That is your best time!")
                                                         : "";
}

static void say_won(const App *app, Frame *frame) {
  const Game *game = &KLIZA(app)->game;
  Distance par = PLAY(app)->figures.par;
  const char *note = note_on_record(app);
  Frame_headline(frame, "SOLVED");
  Phrase moves = Format_phrase(P_("%d move", "%d moves", game->cursor), game->cursor);
  Word time = Format_duration(game->milliseconds, true);
  if (KLIZA(app)->attempt.outcome == OUTCOME_PRACTICE)
    Frame_say(frame, ROLE_GOOD, _("Solved in %s, as practice."), moves.text);
  else if (game->cursor == par.lower)
    Frame_say(frame, ROLE_GOOD, _("Solved in %s and %s. No way is shorter. %s"), moves.text,
              time.text, note);
  else
    Frame_say(frame, ROLE_GOOD, "%s %s%s%s",
              PHRASE(_("Solved in %s and %s; the fewest is %s."), moves.text, time.text,
                     Distance_text(par).text),
              note, note[0] ? " " : "", _("Enter shows where the extra moves went."));
}

/* For when nothing is happening: what is at stake, or else how to play. */
static void say_idle(const App *app, Frame *frame) {
  const Attempt *attempt = &KLIZA(app)->attempt;
  bool by_gap = Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP;
  if (attempt->is_repeat && attempt->stakes == STAKES_CONTEST && attempt->phase != PHASE_SOLVED)
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("You have seen this board before, so it counts as assisted and sets no record. "
                "Press n for a new one."));
  else if (Attempt_can_go_to_saved_game(app))
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Arrows slide the tiles. Your unfinished game is kept; to continue it, press Enter."));
  else
    Frame_say(frame, ROLE_PLAIN, "%s %s",
              by_gap ? _("Put the tiles in order: the arrows move the gap.")
                     : _("Put the tiles in order: arrows push one into the gap."),
              Frame_is_live(frame) && Attempt_can_set_record(app)
                  ? _("Press i for help; the solve then sets no record.")
                  : "");
}

static void say_advice(const App *app, Frame *frame) {
  const Play *play = PLAY(app);
  const Board *board = &KLIZA(app)->game.now;
  Distance to_go = play->figures.to_go;
  if (Tutor_has_advice(&play->tutor))
    TutorPanel_say(&play->tutor, frame, board, true);
  else
    Frame_say(frame, ROLE_STRONG,
              Distance_is_exact(to_go)
                  ? _("Slide %d %s. No way to the goal is shorter.")
                  : _("Slide %d %s. It starts the shortest way found, though a shorter may exist."),
              board->tiles[Board_target(board, to_go.next)], Move_word(to_go.next));
  if (play->cost_told_at == KLIZA(app)->attempt.changes)
    frame->sentence = Format_phrase("%s %s", frame->sentence.text, _("(No record with help.)"));
}

static void say(const App *app, Frame *frame) {
  const Kliza *session = KLIZA(app);
  int typed = PLAY(app)->typed;
  if (session->attempt.phase == PHASE_PAUSED)
    Frame_say(frame, ROLE_STRONG, "%s",
              _("Paused, with the board hidden. Press Space to continue."));
  else if (Attempt_is_won(app))
    say_won(app, frame);
  else if (Game_is_solved(&session->game))
    Frame_say(frame, ROLE_GOOD, "%s",
              _("Solved already: this board is the goal. Press n for a new one."));
  else if (typed)
    Frame_say(frame, ROLE_STRONG, _("Tile %d_  Type another digit, or press Enter."), typed);
  else if (advised_move(app) != MOVE_COUNT)
    say_advice(app, frame);
  else if (Attempt_would_replace_saved_game(app))
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Arrows slide the tiles. A move here replaces your saved game; to continue that one, "
          "press Enter."));
  else if (!Hints_say(app, frame))
    say_idle(app, frame);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  if (MainBoard_explain_if_unsolvable(app, frame, body))
    return;
  const Figures *figures = &PLAY(app)->figures;
  const Tutor *tutor = &PLAY(app)->tutor;
  BoardPicture picture = MainBoard_picture(app, &game->now, &game->goal);
  picture.hidden = session->attempt.phase == PHASE_PAUSED;
  picture.clickable = !picture.hidden && !Attempt_is_won(app);
  if (Distance_has_move(figures->to_go) && !picture.hidden)
    BoardPicture_advise(&picture, figures->to_go.next);
  bool is_tutored = Tutor_has_advice(tutor) && !picture.hidden;
  if (is_tutored)
    TutorPanel_mark(tutor, &picture, true);
  say(app, frame);
  Rect side = body;
  Rect area = MainBoard_area(&frame->canvas, &side, &game->now);
  bool crowded =
      side.width == 0 || !BoardPicture_fits(&frame->canvas, &game->now, area.width, area.height);
  Rect status = Rect_cut_top(&body, crowded);
  BoardPicture_draw(frame, crowded ? body : area, &picture);
  Rect panel = crowded ? status : side;
  if (!is_tutored || !crowded)
    PlayPanel_draw(app, frame, is_tutored ? Rect_cut_bottom(&panel, 1) : panel, figures);
  if (is_tutored)
    TutorPanel_draw(tutor, frame, panel, true);
}

const View PLAY_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_("Slide the tiles into order, with the arrows, a click or a tile's number. The "
                "clock starts at your first move. Help, Solution or BFS makes the solve assisted, "
                "so that it sets no record. So does having solved the board, or given it up after "
                "ten moves."),
    .state_size = sizeof(Play),
    .destroy = destroy,
    .enter = enter,
    .update = update,
    .leave = leave,
    .offer = offer,
    .act = act,
    .type = PastedMoves_take,
    .draw = draw};
