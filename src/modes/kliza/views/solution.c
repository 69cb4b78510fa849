#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/move_list.h"
#include "modes/kliza/state.h"
#include "ui/timeline/predict.h"

static void load(Replay *replay, const Board *start, const uint8_t *moves, int length,
                 int lower_bound) {
  Board_copy(&replay->start, start);
  Board_copy(&replay->now, start);
  replay->path.length = replay->at = 0;
  Path_add_all(&replay->path, moves, length);
  replay->lower_bound = lower_bound;
  replay->ready = true;
  Player_reset(&replay->player, length);
}

void Solution_show(App *app, const Board *start, const Path *path, int lower_bound) {
  App_show(app, &KLIZA_MODE, &SOLUTION_VIEW);
  load(&app->kliza->replay, start, path->moves, path->length, lower_bound);
}

/* Also brings the replay's board to the player's position. */
static Player *player(App *app) {
  Kliza *session = app->kliza;
  Replay *replay = &session->replay;
  if (!session->attempt.solvable)
    return NULL;
  if (!replay->ready) {
    Distance distance = Hints_ask(app, Kliza_position(app), &session->game.goal);
    if (distance.upper < 0)
      return NULL;
    load(replay, Kliza_position(app), distance.moves, distance.upper, distance.lower);
  }
  Path_walk(&replay->path, &replay->now, replay->at, (int)replay->player.position);
  replay->at = (int)replay->player.position;
  return &replay->player;
}

static void enter(App *app) {
  Hints_wake(app);
  Attempt_note_help(app);
  app->kliza->replay.ready = false;
}

static void offer(App *app, Offers *offers) {
  if (!player(app))
    return;
  Offers_add_to_footer(offers, ACTION_PLAY, app->kliza->replay.player.playing ? N_("pause") : NULL);
  Offers_add_to_footer(offers, ACTION_STEP, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("take over"));
}

static void take_over(App *app) {
  Kliza *session = app->kliza;
  const Replay *replay = &session->replay;
  if (!Board_equal(&replay->start, &session->game.now))
    Kliza_begin(app, &replay->start, &session->game.goal);
  Attempt_note_help(app);
  for (int i = 0; i < replay->at; i++)
    Game_slide(&session->game, replay->path.moves[i], 1, false);
  if (replay->at > 0)
    Attempt_moved(app);
  App_show(app, &KLIZA_MODE, &PLAY_VIEW);
}

static void act(App *app, Command command) {
  if (!player(app))
    return;
  if (command.action == ACTION_PICK)
    Player_seek(&app->kliza->replay.player, command.argument);
  else
    take_over(app);
}

static bool is_shortest(const Replay *replay) {
  return replay->path.length == replay->lower_bound;
}

/* An experiment's path, where the true distance is known to be less. */
static bool is_beaten(App *app) {
  return !is_shortest(&app->kliza->replay) &&
         Hints_peek(app, &app->kliza->replay.start, &app->kliza->game.goal).upper ==
             app->kliza->replay.lower_bound;
}

/* One move changes the distance by exactly one, which narrows what the hints does not yet know. */
static Distance distance_after(App *app, Move move) {
  const Replay *replay = &app->kliza->replay;
  int left = replay->path.length - replay->at;
  Board board;
  Board_copy(&board, &replay->now);
  Board_slide(&board, move);
  bool onwards = left > 0 && move == replay->path.moves[replay->at];
  bool back = replay->at > 0 && move == Move_opposite(replay->path.moves[replay->at - 1]);
  bool settled = is_shortest(replay) && (onwards || back);
  Distance distance = (Board_cells(&board) <= SOLVER_EXACT_CELLS && !settled
                           ? Hints_ask
                           : Hints_peek)(app, &board, &app->kliza->game.goal);
  int by_this_path = onwards ? left - 1 : left + 1;
  if (distance.upper < 0 || distance.upper > by_this_path)
    distance = (Distance){distance.lower, by_this_path, NULL};
  distance.lower =
      settled ? distance.upper : max_int(distance.lower, replay->lower_bound - replay->at - 1);
  return distance;
}

static bool ask(App *app, Question *question) {
  Replay *replay = &app->kliza->replay;
  if (!player(app) || replay->at == replay->path.length)
    return false;
  Hints_wake(app);
  /* An experiment's roundabout path is no standard to be judged by. */
  if (is_beaten(app)) {
    Distance rest = Hints_peek(app, &replay->now, &app->kliza->game.goal);
    if (rest.upper <= 0)
      return false;
    load(replay, &replay->now, rest.moves, rest.upper, rest.lower);
  }
  question->text = Format_phrase(
      "%s", is_shortest(replay)
                ? _("Which way does a tile slide next, to stay on a shortest solution?")
                : _("Which way does a tile slide next, to get nearer the goal?"));
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
    if (Board_target(&replay->now, move) >= 0)
      question->answers[Move_opposite(move)] = Move_word(move);
  return true;
}

/* A right answer that is not this path's move is followed, with the rest of its own solution. */
static Verdict judge(App *app, Towards answer) {
  Replay *replay = &app->kliza->replay;
  Move move = Move_opposite((Move)answer);
  int left = replay->path.length - replay->at;
  Distance distance = distance_after(app, move);
  if (!Distance_is_exact(distance) && Board_cells(&replay->now) <= SOLVER_EXACT_CELLS &&
      Hints_is_busy(app))
    return VERDICT_PENDING;
  bool nearer = distance.upper < left;
  replay->guess = nearer ? (Phrase){""}
                         : Format_phrase(_("Your move, %d %s, would leave %s."),
                                         replay->now.tiles[Board_target(&replay->now, move)],
                                         Move_word(move), Distance_text(distance).text);
  if (nearer && move != replay->path.moves[replay->at]) {
    replay->path.length = replay->at;
    Path_add(&replay->path, move);
    Path_add_all(&replay->path, distance.moves, distance.upper);
    replay->player.length = replay->path.length;
  }
  return nearer ? VERDICT_RIGHT : distance.lower < left ? VERDICT_UNKNOWN : VERDICT_WRONG;
}

static void draw_choices(App *app, Rect area) {
  const Replay *replay = &app->kliza->replay;
  Widget_heading(&app->canvas, &area, _("WHAT EACH MOVE WOULD LEAVE"));
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    if (Board_target(&replay->now, move) < 0)
      continue;
    Distance distance = distance_after(app, move);
    int left = replay->path.length - replay->at;
    Rect row = Widget_list_row(&app->canvas, Rect_cut_top(&area, 1),
                               move == replay->path.moves[replay->at]);
    Text_left(
        &app->canvas, Rect_cut_left(&row, 6), ROLE_STRONG,
        PHRASE("%d%s", replay->now.tiles[Board_target(&replay->now, move)], Move_arrow(move)));
    Text_span(&app->canvas, &row, ROLE_PLAIN, PHRASE(_("%s to go"), Distance_text(distance).text));
    Rect_cut_right(&row, 1);
    if (is_shortest(replay) && Distance_is_exact(distance))
      Text_right(&app->canvas, row, distance.upper < left ? ROLE_GOOD : ROLE_FAINT,
                 distance.upper < left ? _("closer") : _("farther"));
  }
}

static void draw_side(App *app, Rect side) {
  const Replay *replay = &app->kliza->replay;
  int length = replay->path.length;
  int list_height = MoveList_height(&replay->path, &replay->now, side.width);
  side = Rect_centre(side, side.width, max_int(list_height + 20, 28));
  if (side.height >= list_height + 13 && Canvas_has_pixels(&app->canvas)) {
    Rect counter = Rect_cut_bottom(&side, side.height >= list_height + 20 ? 9 : 5);
    Text_centre(&app->canvas, Rect_cut_bottom(&counter, 1), ROLE_FAINT, _("moves to go"));
    Banner_or_text(&app->canvas, counter, ROLE_SELECTED, PHRASE("%d", length - replay->at), 2);
  }
  if (is_shortest(replay)) {
    Widget_heading(
        &app->canvas, &side,
        PHRASE(P_("SHORTEST SOLUTION: %d move", "SHORTEST SOLUTION: %d moves", length), length));
  } else {
    Widget_heading(&app->canvas, &side, PHRASE(_("A SOLUTION: %s moves"), COUNT(length)));
    Text_wrap(&app->canvas, &side, ROLE_WARNING,
              PHRASE(is_beaten(app) ? _("Not shortest: %s moves are enough.")
                                    : _("Not proved shortest; the lower bound is %s."),
                     COUNT(replay->lower_bound)));
  }
  if (Predict_is_on(app)) {
    Text_wrap(&app->canvas, &side, ROLE_FAINT, _("The moves are hidden while you predict."));
    return;
  }
  MoveList_draw(
      app,
      Rect_cut_top(&side, min_int(list_height, side.height >= 10 ? side.height - 6 : side.height)),
      &replay->path, &replay->now, replay->at);
  Rect_cut_top(&side, 1);
  if (replay->at < length)
    draw_choices(app, side);
}

static void say(App *app) {
  const Replay *replay = &app->kliza->replay;
  int left = replay->path.length - replay->at;
  const char *doubt =
      is_shortest(replay) || is_beaten(app) ? "" : _("This is not proved shortest.");
  if (Predict_is_on(app) && replay->at > 0) {
    Move last = replay->path.moves[replay->at - 1];
    App_say(app, ROLE_PLAIN, _("Sliding %d %s leaves %s to go. %s"),
            replay->now.tiles[Board_target(&replay->now, Move_opposite(last))], Move_word(last),
            COUNT(left), replay->guess.text);
  } else if (left == 0) {
    App_say(app, ROLE_GOOD, P_("Solved in %s move. %s", "Solved in %s moves. %s", replay->at),
            COUNT(replay->at), is_shortest(replay) ? _("No solution is shorter.") : doubt);
    App_headline(app, "SOLVED");
  } else {
    Move move = replay->path.moves[replay->at];
    int tile = replay->now.tiles[Board_target(&replay->now, move)];
    App_say(app, replay->at == 0 ? ROLE_STRONG : ROLE_PLAIN,
            _("Next: slide %d %s, with %s to go. %s %s"), tile, Move_word(move), COUNT(left),
            replay->at == 0 ? _("Press Space to watch, or → to take one step.")
                            : _("Enter takes over from here."),
            doubt);
    App_headline(app, "%d TO GO", left);
  }
}

static void draw(App *app, Rect body) {
  Kliza *session = app->kliza;
  const Replay *replay = &session->replay;
  if (Kliza_explain_if_unsolvable(app, body))
    return;
  bool ready = player(app);
  BoardPicture picture =
      BoardPicture_of(ready ? &replay->now : Kliza_position(app), &session->game.goal);
  if (ready && replay->at < replay->path.length && !Predict_is_on(app)) {
    picture.lit = Board_target(&replay->now, replay->path.moves[replay->at]);
    picture.mark = Move_arrow(replay->path.moves[replay->at]);
  }
  BoardPicture_draw(app, Kliza_board_area(app, &body, picture.board), &picture, &session->stage);
  if (ready)
    say(app);
  else if (!Hints_say(app))
    App_say(app, ROLE_PLAIN, "%s", _("Solving…"));
  if (ready && body.width > 0)
    draw_side(app, body);
}

static const Timeline TIMELINE = {
    .player = player, .counter = N_("move"), .ask = ask, .judge = judge};

const View SOLUTION_VIEW = {
    .name = "solution",
    .title = N_("Solution"),
    .about = N_("A shortest solution from the position in Play. Each move is a tile and the way "
                "that it slides; the one in brackets comes next."),
    .enter = enter,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &TIMELINE};
