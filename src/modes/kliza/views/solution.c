#include "modes/kliza/views/solution.h"

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/method_page.h"
#include "modes/kliza/draw/solution_panel.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/hints.h"
#include "ui/profile.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/timeline.h"

typedef struct {
  bool ready;
  Board start, now;
  Path path;
  int lower_bound;
  bool beaten; /* it is an experiment's path, and the true distance is known to be less */
  int at;      /* the moves that `now` has made */
  Distance choices[MOVE_COUNT]; /* what each legal move from there would leave */
  Phrase guess;                 /* what Predict's last wrong answer would have left, or empty */
  Walkthrough walk;             /* while it is on, the timeline is the longer of the two paths */
  Glide glide;                  /* for `now`, which is then the second board */
  Player player;
} Replay;

#define REPLAY(app) VIEW_STATE(app, &SOLUTION_VIEW, Replay)

static void load(Replay *replay, const Board *start, const uint8_t *moves, int length,
                 int lower_bound) {
  Board_copy(&replay->start, start);
  Board_copy(&replay->now, start);
  replay->path.length = replay->at = 0;
  Path_add_all(&replay->path, moves, length);
  replay->lower_bound = lower_bound;
  replay->ready = true;
  if (!Walkthrough_is_on(&replay->walk))
    Player_reset(&replay->player, length);
}

static void put_method_away(Replay *replay) {
  Walkthrough_stop(&replay->walk);
  Player_reset(&replay->player, replay->path.length);
}

static void next_method(App *app) {
  Replay *replay = REPLAY(app);
  int method = Walkthrough_is_on(&replay->walk) ? (int)replay->walk.method + 1 : HAND_ROWS;
  if (method == HAND_METHODS)
    put_method_away(replay);
  else if (Walkthrough_start(&replay->walk, replay->ready ? &replay->start : Kliza_position(app),
                             &KLIZA(app)->game.goal, (HandMethod)method))
    Player_reset(&replay->player, 0);
  else
    App_notify(app, ROLE_WARNING, HandPlan_refusal());
}

static void follow_method(App *app, Replay *replay) {
  Walkthrough *walk = &replay->walk;
  Player *player = &replay->player;
  Walkthrough_follow(app, walk, &KLIZA(app)->game.goal, player->position);
  if (!Walkthrough_is_ready(walk))
    return;
  player->length = max_int(walk->path.length, replay->ready ? replay->path.length : 0);
  if (player->tick_count > 0)
    return;
  for (int stage = 0; stage < walk->tutor.plan.count; stage++)
    Player_add_tick(player, walk->stage_ends[stage]);
}

void Solution_show(App *app, const Board *start, const Path *path, int lower_bound, Cue cue) {
  Scene_open(app, (Scene){.mode = KLIZA_NAME, .view = SOLUTION_VIEW.name, .cue = cue});
  Walkthrough_stop(&REPLAY(app)->walk);
  load(REPLAY(app), start, path->moves, path->length, lower_bound);
}

static Player *player(const App *app) {
  Replay *replay = App_state(app, &SOLUTION_VIEW);
  bool ready =
      Walkthrough_is_on(&replay->walk) ? Walkthrough_is_ready(&replay->walk) : replay->ready;
  return ready ? &replay->player : NULL;
}

static void enter(App *app) {
  Replay *replay = REPLAY(app);
  Hints_wake(app);
  if (replay->start.rows == 0)
    replay->player.speed = SPEED_OF_REPLAY;
  replay->ready = false;
  Walkthrough_stop(&replay->walk);
}

static void destroy(App *app) {
  Path_free(&REPLAY(app)->path);
  Walkthrough_stop(&REPLAY(app)->walk);
  Player_free(&REPLAY(app)->player);
}

static void offer(const App *app, Offers *offers) {
  const Walkthrough *walk = &REPLAY(app)->walk;
  if (player(app)) {
    Offers_add_to_footer(offers, ACTION_PLAY, REPLAY(app)->player.playing ? N_("pause") : NULL);
    Offers_add_to_footer(offers, ACTION_STEP, NULL);
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("play from here"));
  }
  if (Kliza_is_solvable(app) && !Predict_is_on(app))
    Offers_add_to_footer(offers, ACTION_OTHER_WAY,
                         !Walkthrough_is_on(walk)    ? N_("by hand")
                         : walk->method == HAND_ROWS ? N_("by rows and columns")
                                                     : N_("shortest"));
  if (Walkthrough_is_ready(walk))
    Offers_add_to_footer(offers, ACTION_MILESTONE, N_("stages"));
  Offers_add_to_footer(offers, ACTION_VIEW, NULL);
}

static void take_over(App *app) {
  const Replay *replay = REPLAY(app);
  const Game *game = &KLIZA(app)->game;
  const Walkthrough *walk = &replay->walk;
  bool by_hand = Walkthrough_is_on(walk);
  const Board *start = by_hand ? &walk->start : &replay->start;
  if (!Board_equal(start, &game->now))
    Attempt_begin(app, start, &game->goal, NULL);
  Attempt_follow(app, by_hand ? walk->path.moves : replay->path.moves,
                 by_hand ? walk->at : replay->at);
  Scene_open_view(app, "play");
}

static void act(App *app, Command command) {
  if (command.action == ACTION_OTHER_WAY)
    next_method(app);
  else if (player(app) && command.action == ACTION_PICK)
    Player_seek(&REPLAY(app)->player, command.argument);
  else if (player(app))
    take_over(app);
}

static bool is_shortest(const Replay *replay) {
  return replay->path.length == replay->lower_bound;
}

/* One move changes the distance by exactly one, which narrows what the hints do not yet know. */
static Distance distance_after(App *app, Move move) {
  const Replay *replay = REPLAY(app);
  int left = replay->path.length - replay->at;
  Board board;
  Board_copy(&board, &replay->now);
  Board_slide(&board, move);
  bool onwards = left > 0 && move == replay->path.moves[replay->at];
  bool back = replay->at > 0 && move == Move_opposite(replay->path.moves[replay->at - 1]);
  bool settled = is_shortest(replay) && (onwards || back);
  Distance distance = (Board_cells(&board) <= SOLVER_EXACT_CELLS && !settled
                           ? Hints_ask
                           : Hints_peek)(app, &board, &KLIZA(app)->game.goal);
  int by_this_path = onwards ? left - 1 : left + 1;
  if (distance.upper < 0 || distance.upper > by_this_path)
    distance = Distance_between(distance.lower, by_this_path);
  distance.lower =
      settled ? distance.upper : max_int(distance.lower, replay->lower_bound - replay->at - 1);
  return distance;
}

static void follow_solver(Replay *replay) {
  int at = (int)min_i64(replay->player.position, replay->path.length);
  Path_walk(&replay->path, &replay->now, replay->at, at);
  replay->at = at;
}

static void update(App *app) {
  Replay *replay = REPLAY(app);
  const Board *goal = &KLIZA(app)->game.goal;
  if (!replay->ready && Kliza_is_solvable(app)) {
    Distance distance = Hints_ask(app, Kliza_position(app), goal);
    if (distance.upper >= 0)
      load(replay, Kliza_position(app), distance.moves, distance.upper, distance.lower);
  }
  if (replay->ready)
    follow_solver(replay);
  if (Walkthrough_is_on(&replay->walk)) {
    follow_method(app, replay);
    if (App_top(app) == &SOLUTION_VIEW)
      Stage_follow_to_goal(app, &replay->walk.now, goal);
    if (replay->ready)
      Glide_follow(&replay->glide, &replay->now, app->now,
                   Profile_setting(app, SETTING_ANIMATION) == ANIMATION_ON);
    return;
  }
  if (!replay->ready)
    return;
  if (App_top(app) == &SOLUTION_VIEW)
    Stage_follow_to_goal(app, &replay->now, goal);
  replay->beaten =
      !is_shortest(replay) && Hints_peek(app, &replay->start, goal).upper == replay->lower_bound;
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
    if (replay->at < replay->path.length && !Predict_is_on(app) &&
        Board_target(&replay->now, move) >= 0)
      replay->choices[move] = distance_after(app, move);
}

static bool ask(App *app, Question *question) {
  Replay *replay = REPLAY(app);
  /* The questions are about the solver's path. */
  if (Walkthrough_is_on(&replay->walk) && replay->ready) {
    put_method_away(replay);
    follow_solver(replay);
  }
  if (!replay->ready || replay->at == replay->path.length)
    return false;
  Hints_wake(app);
  /* An experiment's roundabout path is no standard to be judged by. */
  if (replay->beaten) {
    Distance rest = Hints_peek(app, &replay->now, &KLIZA(app)->game.goal);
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
  Replay *replay = REPLAY(app);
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

static void say(const App *app, Frame *frame) {
  const Replay *replay = REPLAY(app);
  int left = replay->path.length - replay->at;
  const char *doubt =
      is_shortest(replay) || replay->beaten ? "" : _("This is not proved shortest.");
  if (Predict_is_on(app) && replay->at > 0) {
    Move last = replay->path.moves[replay->at - 1];
    Frame_say(frame, ROLE_PLAIN, _("Sliding %d %s leaves %s to go. %s"),
              replay->now.tiles[Board_target(&replay->now, Move_opposite(last))], Move_word(last),
              COUNT(left), replay->guess.text);
  } else if (left == 0) {
    Frame_say(frame, ROLE_GOOD, P_("Solved in %s move. %s", "Solved in %s moves. %s", replay->at),
              COUNT(replay->at), is_shortest(replay) ? _("No solution is shorter.") : doubt);
    Frame_headline(frame, "SOLVED");
  } else {
    Move move = replay->path.moves[replay->at];
    int tile = replay->now.tiles[Board_target(&replay->now, move)];
    Frame_say(frame, replay->at == 0 ? ROLE_STRONG : ROLE_PLAIN,
              _("Next: slide %d %s, with %s to go. %s %s"), tile, Move_word(move), COUNT(left),
              !Frame_is_live(frame) ? ""
              : replay->at == 0     ? _("Press Space to watch, or → to take one step.")
                                    : _("Press Enter to play on from here."),
              doubt);
    Frame_headline(frame, left < 1000 ? "%d TO GO" : "%d", left);
  }
}

/* Moves go by too quickly for a sentence about each, so one stands for them all. */
static void say_while_playing(const Replay *replay, Frame *frame) {
  if (!replay->player.playing)
    return;
  if (Walkthrough_is_on(&replay->walk))
    Frame_say(frame, ROLE_PLAIN, "%s", _("Solving as a person does, a stage at a time."));
  else
    Frame_say(frame, ROLE_PLAIN,
              P_("Playing the solution: %s move.", "Playing the solution: %s moves.",
                 replay->path.length),
              COUNT(replay->path.length));
}

static void narrate(App *app, Frame *frame) {
  say_while_playing(REPLAY(app), frame);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Kliza *session = KLIZA(app);
  const Replay *replay = REPLAY(app);
  if (Stage_explain_if_unsolvable(app, frame, body))
    return;
  bool ready = replay->ready;
  SolutionPlace place = {.path = &replay->path,
                         .now = &replay->now,
                         .at = replay->at,
                         .lower_bound = replay->lower_bound,
                         .beaten = replay->beaten,
                         .choices = replay->choices};
  if (Walkthrough_is_on(&replay->walk)) {
    MethodPage_draw(app, frame, body, &replay->walk, ready ? &place : NULL, &replay->glide);
    say_while_playing(replay, frame);
    return;
  }
  BoardPicture picture =
      Stage_picture(app, ready ? &replay->now : Kliza_position(app), &session->game.goal);
  if (ready && replay->at < replay->path.length && !Predict_is_on(app))
    BoardPicture_point(&picture, replay->path.moves[replay->at], ROLE_PATH);
  picture.ticks = true;
  BoardPicture_draw(frame, Stage_area(&frame->canvas, &body, picture.board), &picture);
  if (ready)
    say(app, frame);
  else if (!Hints_say(app, frame))
    Frame_say(frame, ROLE_PLAIN, "%s", _("Solving…"));
  if (ready)
    say_while_playing(replay, frame);
  if (ready && body.width > 0)
    SolutionPanel_draw(app, frame, body, &place);
}

static const Timeline TIMELINE = {
    .player = player, .counter = N_("move"), .say = narrate, .ask = ask, .judge = judge};

const View SOLUTION_VIEW = {.name = "solution",
                            .title = N_("Solution"),
                            .about = N_("A solution from the position in Play: a shortest one, "
                                        "unless it says otherwise. Each move is a tile and the way "
                                        "that it slides; the one in brackets comes next."),
                            .state_size = sizeof(Replay),
                            .destroy = destroy,
                            .enter = enter,
                            .update = update,
                            .offer = offer,
                            .act = act,
                            .draw = draw,
                            .timeline = &TIMELINE,
                            .reveals = true};
