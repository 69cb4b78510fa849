/* KLIZA as the shell sees it: its entries on the home screen, its header and its own keys. */
#include "base/i18n.h"
#include "base/utf8.h"
#include "kliza/text/notation.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/daily.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/views/bfs.h"
#include "modes/kliza/views/course.h"
#include "modes/kliza/views/editor.h"
#include "modes/kliza/views/play.h"
#include "modes/kliza/views/records.h"
#include "modes/kliza/views/review.h"
#include "modes/kliza/views/solution.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/app.h"
#include "ui/daily.h"
#include "ui/dialogs/menu.h"
#include "ui/scene.h"

/* The current game, if it is under way, and then the other unfinished ones. */
static int unfinished_count(const App *app) {
  return Attempt_is_under_way(app) + KLIZA(app)->unfinished.count;
}

static UnfinishedGame unfinished(const App *app, int index) {
  const Game *game = &KLIZA(app)->game;
  index -= Attempt_is_under_way(app);
  return index >= 0 ? KLIZA(app)->unfinished.games[index]
                    : (UnfinishedGame){.size = NewBoard_size(app),
                                       .moves = game->cursor,
                                       .milliseconds = game->milliseconds};
}

static MenuItem describe(const App *app, int index) {
  UnfinishedGame game = unfinished(app, index);
  return (MenuItem){Format_phrase("%dx%d, %s, %s", game.size.row, game.size.column,
                                  PHRASE(P_("%d move", "%d moves", game.moves), game.moves),
                                  Format_duration(game.milliseconds, false).text),
                    NULL};
}

static void resume(App *app, int index) {
  index -= Attempt_is_under_way(app);
  if (index < 0)
    Scene_open(app, (Scene){.mode = KLIZA_NAME});
  else
    NewBoard_resume(app, index);
}

static void open_unfinished(App *app) {
  static const MenuKind menu = {N_("Continue your game"), describe, resume, false};
  if (unfinished_count(app) > 1)
    Menu_open(app, &menu, unfinished_count(app), 0);
  else
    resume(app, 0);
}

static void open_play(App *app) {
  NewBoard_deal(app, (Scramble){.kind = SCRAMBLE_RANDOM}, NewBoard_usual_size(app), "play");
}

static void open_bfs(App *app) {
  NewBoard_watch(app);
}

static void open_daily(App *app) {
  NewBoard_deal(app, (Scramble){.kind = SCRAMBLE_DAILY}, (Spot){0, 0}, "play");
}

static void open_records(App *app) {
  Scene_open(app, (Scene){.mode = KLIZA_NAME, .view = "records"});
}

static void list_board_home(const App *app, HomeSection section, HomeEntries *list) {
  if (section == HOME_MORE)
    HomeEntries_add(list,
                    (HomeEntry){.title = N_("Records"),
                                .about = N_("Your best times, your averages and every past game."),
                                .open = open_records});
  if (section == HOME_RETURN && unfinished_count(app) > 0)
    HomeEntries_add(
        list,
        (HomeEntry){.title = N_("Continue your game"),
                    .about = N_("Pick up your unfinished game, with its moves and its clock."),
                    .open = open_unfinished,
                    .is_waiting = true});
  if (section != HOME_MAIN)
    return;
  HomeEntries_add(
      list,
      (HomeEntry){
          .title = N_("Slide the tiles"),
          .about = N_("Slide the tiles into order, in few moves and little time (Baekjoon 25140)."),
          .open = open_play,
          .shortcut = 2});
  HomeEntries_add(
      list,
      (HomeEntry){
          .title = N_("Watch BFS solve it"),
          .about = N_("Watch a breadth-first search find the shortest solution of an easy board."),
          .open = open_bfs,
          .shortcut = 3});
  HomeEntries_add(
      list,
      (HomeEntry){.title = N_("Learn to solve it"),
                  .about = N_("A short course in solving any board by hand, one tile at a time."),
                  .open = Course_open});
  HomeEntries_add(list, (HomeEntry){.title = N_("Board of the day"),
                                    .about = N_("One board a day, the same for everyone."),
                                    .open = open_daily,
                                    .is_done = Daily_is_done(app, DAILY_BOARD)});
}

/* A game that is waiting has its tiles face down, since its clock is not running. */
static void preview_home(const App *app, Frame *frame, Rect area, const Puzzle *puzzle) {
  if (area.width < 6 || area.height < 2 || (puzzle && !puzzle->data))
    return;
  Board board;
  Board goal;
  if (puzzle)
    BoardList_get(Puzzle_boards(puzzle), 0, &board);
  else
    Goal_make(&board, GOAL_STANDARD, unfinished(app, 0).size.row, unfinished(app, 0).size.column);
  Goal_make(&goal, GOAL_STANDARD, board.rows, board.columns);
  BoardPicture picture = BoardPicture_of(&board, &goal);
  picture.hidden = !puzzle;
  BoardPicture_draw(frame, area, &picture);
}

static const View *const VIEWS[] = {&PLAY_VIEW, &SOLUTION_VIEW, &BFS_VIEW, &REVIEW_VIEW,
                                    &RECORDS_VIEW};

static void create(App *app, const void *given) {
  static const KlizaOptions defaults;
  const KlizaOptions *options = given ? given : &defaults;
  Kliza *session = KLIZA(app);
  session->first_size = options->size;
  session->resumes_first = options->resume;
  session->goal = options->goal;
  session->scramble = options->scramble;
  session->daily.words = &BOARD_DAILY_WORDS;
  session->hints = Hints_new(options->solver);
  BoardExperiments_create(app);
  UnfinishedGames_load(&session->unfinished, app);
}

static void destroy(App *app) {
  Kliza *session = KLIZA(app);
  Attempt_end(app);
  BoardExperiments_destroy(app);
  Hints_free(App_writable(app, session->hints));
  Daily_free(&session->daily);
  UnfinishedGames_free(&session->unfinished);
  BoardList_free(&session->origin.list);
  Game_free(&session->game);
}

static void update(App *app) {
  Attempt_advance(app);
  BoardDaily_watch(app);
  Today_update(app, &KLIZA(app)->daily);
}

/* A game that is replaced is kept among the unfinished ones, and loses nothing. */
static const char *cost_of_change(const App *app, const void *request) {
  (void)app;
  (void)request;
  return NULL;
}

static const char *cost_of_looking(const App *app) {
  const char *streak = Daily_cost_of_looking(&KLIZA(app)->daily);
  return streak || !Attempt_can_set_record(app)
             ? streak
             : _("That view shows the answer, so this solve would set no record. Look anyway?");
}

static bool hides_board(const App *app) {
  return KLIZA(app)->attempt.phase == PHASE_PAUSED && !app->view->reveals;
}

/* The board written out, if that is short enough to stand beside the tabs; the options that deal
 * it, if no row could hold it; or else its size. */
static Phrase name_of(const App *app, const Game *past, int width) {
  const Kliza *session = KLIZA(app);
  const Board *board = past ? &past->start : &session->game.start;
  Phrase name = Format_phrase("%dx%d", board->rows, board->columns);
  if (!past && hides_board(app))
    return name;
  const char *recipe = past ? "" : session->origin.recipe.text;
  Buffer text = {0};
  if (Board_cells(board) < width)
    Notation_board(board, &text);
  int length = text.length ? (int)text.length : width + 1;
  if (length <= min_int(width, app->frame.canvas.width * 2 / 5))
    name = Format_phrase("%s", Buffer_text(&text));
  else if (length > width && recipe[0] && Utf8_width(recipe) <= width)
    name = session->origin.recipe;
  Buffer_free(&text);
  return name;
}

static Phrase subject(const App *app, int width) {
  const Kliza *session = KLIZA(app);
  if (App_is_open(app, &COURSE_VIEW))
    return (Phrase){""};
  const Game *past = Review_past_game(app);
  int experiment = app->view == &BFS_VIEW ? BOARD_EXPERIMENTS.in_use(app) : 0;
  Buffer text = {0};
  if (experiment > 0)
    Buffer_printf(&text, "%s  ", _(BOARD_EXPERIMENTS.list[experiment].title));
  else if (session->origin.daily_date.text[0] && !past && width >= 32)
    Buffer_printf(&text, "%s  ", PHRASE(_("daily %s"), session->origin.daily_date.text));
  if (session->origin.list.count > 1)
    Buffer_printf(&text, "[%d/%d] ", session->origin.list_index + 1, session->origin.list.count);
  Buffer_add_text(&text, name_of(app, past, width - Utf8_width(Buffer_text(&text))).text);
  Phrase subject = Format_phrase("%s", Buffer_text(&text));
  Buffer_free(&text);
  return subject;
}

/* A search starts from the present position, and a game from its first. */
static bool write_link(const App *app, const View *view, Link *link) {
  const Game *game = &KLIZA(app)->game;
  if (game->start.rows == 0)
    return false;
  bool is_search = view == &SOLUTION_VIEW || view == &BFS_VIEW;
  Buffer *text = &link->fields[LINK_PUZZLE];
  Notation_board_rows(is_search ? Kliza_position(app) : &game->start, text);
  if (Goal_kind_of(&game->goal) == GOAL_CUSTOM)
    Notation_board_rows(&game->goal, &link->fields[LINK_GOAL]);
  else if (Goal_kind_of(&game->goal) != GOAL_STANDARD)
    Buffer_add_text(&link->fields[LINK_GOAL], Goal_name(Goal_kind_of(&game->goal)));
  return true;
}

static void offer(const App *app, Offers *offers) {
  const Kliza *session = KLIZA(app);
  if (app->view != &RECORDS_VIEW)
    Offers_add(offers, ACTION_RECORDS);
  if (hides_board(app) && app->view == &PLAY_VIEW)
    return;
  if (session->daily.is_open)
    Offers_add_to_footer(offers, ACTION_TODAY, NULL);
  if (session->origin.list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, NULL);
  if (Kliza_is_solvable(app) && app->view->reveals)
    Offers_add_to_footer(offers, ACTION_EXPERIMENT, NULL);
  if (Camera_scrolls(&app->camera))
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
  Offers_add(offers, ACTION_NEW);
  Offers_add(offers, ACTION_NEW_MENU);
  if (!hides_board(app))
    Offers_add(offers, ACTION_EDIT);
}

static bool act(App *app, Command command) {
  switch (command.action) {
  case ACTION_BACK: return Hints_halt(app);
  case ACTION_TODAY: Today_open(app, &KLIZA(app)->daily); break;
  case ACTION_NEW: NewBoard_again(app); break;
  case ACTION_NEW_MENU: BoardMenu_open(app); break;
  case ACTION_EDIT: App_push(app, &BOARD_EDITOR_VIEW); break;
  case ACTION_OTHER_BOARD: NewBoard_turn(app, (int)command.argument); break;
  default: return false;
  }
  return true;
}

const Mode KLIZA_MODE = {
    .name = KLIZA_NAME,
    .title = "KLIZA",
    .topic = N_("breadth-first search"),
    .puzzle = &KLIZA_PUZZLE,
    .views = VIEWS,
    .view_count = LENGTH(VIEWS),
    .state_size = sizeof(Kliza),
    .create = create,
    .destroy = destroy,
    .update = update,
    .leave = Hints_drop,
    .loader = &BOARD_LOADER,
    .cost_of_change = cost_of_change,
    .cost_of_looking = cost_of_looking,
    .looked = Attempt_note_help,
    .subject = subject,
    .write_link = write_link,
    .open_daily = open_daily,
    .offer = offer,
    .act = act,
    .experiments = &BOARD_EXPERIMENTS,
    .list_home = list_board_home,
    .preview = preview_home,
};
