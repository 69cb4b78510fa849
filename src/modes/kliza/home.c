#include "modes/kliza/home.h"

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/views/course.h"
#include "ui/dialogs/menu.h"
#include "ui/scene.h"

/* The game on the table, if it is under way, and then those on the shelf. */
static int unfinished_count(const App *app) {
  return Attempt_is_under_way(app) + KLIZA(app)->shelf.count;
}

static ShelvedGame unfinished(const App *app, int index) {
  const Game *game = &KLIZA(app)->game;
  index -= Attempt_is_under_way(app);
  return index >= 0 ? KLIZA(app)->shelf.games[index]
                    : (ShelvedGame){.size = NewBoard_size(app),
                                    .moves = game->cursor,
                                    .milliseconds = game->milliseconds};
}

static MenuItem describe(const App *app, int index) {
  ShelvedGame game = unfinished(app, index);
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
    NewBoard_from_shelf(app, index);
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

void BoardHome_list(const App *app, HomeSection section, HomeEntries *list) {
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

void BoardHome_preview(const App *app, Frame *frame, Rect area, const Puzzle *puzzle) {
  if (area.width < 6 || area.height < 2 || (puzzle && puzzle->boards.count == 0))
    return;
  Board board;
  Board goal;
  if (puzzle)
    BoardList_get(&puzzle->boards, 0, &board);
  else
    Goal_make(&board, GOAL_STANDARD, unfinished(app, 0).size.row, unfinished(app, 0).size.column);
  Goal_make(&goal, GOAL_STANDARD, board.rows, board.columns);
  BoardPicture picture = BoardPicture_of(&board, &goal);
  picture.hidden = !puzzle;
  BoardPicture_draw(frame, area, &picture);
}
