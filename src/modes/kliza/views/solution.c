#include "modes/kliza/views/solution.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "kliza/path.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/large_number.h"
#include "modes/kliza/draw/main_board.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/state.h"
#include "modes/kliza/tutor.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/timeline.h"

/* A person's method, worked out from a board to be replayed. Zeroed, it is off. It must stay
 * where it is for as long as jobs can finish. */
typedef struct {
  HumanMethod method;
  Tutor tutor; /* with the advice for `now` */
  Board start, now;
  int at; /* the moves that `now` has made */
  Path path;
  int *stage_ends; /* NULL until the path is worked out */
  int starts;      /* a count, by which a job can tell that it is stale */
} Walkthrough;

static inline bool Walkthrough_is_on(const Walkthrough *walk) {
  return walk->tutor.plan.count > 0;
}

static inline bool Walkthrough_is_ready(const Walkthrough *walk) {
  return walk->stage_ends != NULL;
}

enum { INSTANT_CELLS = 400 };

typedef struct {
  Walkthrough *owner;
  int starts;
  HumanPlan plan;
  Board board;
  Path path;
  int *stage_ends;
} Work;

static void run(void *context, Progress *progress) {
  (void)progress;
  Work *work = context;
  Advice_solve(&work->plan, &work->board, &work->path, work->stage_ends);
}

static void finish(App *app, void *context, bool cancelled) {
  (void)app;
  Work *work = context;
  if (!cancelled && work->starts == work->owner->starts) {
    work->owner->path = work->path;
    work->owner->stage_ends = work->stage_ends;
  } else {
    Path_free(&work->path);
    free(work->stage_ends);
  }
  HumanPlan_free(&work->plan);
  free(work);
}

static void stop_walkthrough(Walkthrough *walk) {
  Tutor_stop(&walk->tutor);
  Path_free(&walk->path);
  free(walk->stage_ends);
  walk->stage_ends = NULL;
  walk->at = 0;
  walk->starts++;
}

static const JobKind WORKING_OUT = {.run = run, .finish = finish};

/* False, leaving it off, if the goal does not suit the method. The board must be solvable. */
static bool start_walkthrough(Walkthrough *walk, const Board *board, const Board *goal,
                              HumanMethod method) {
  stop_walkthrough(walk);
  walk->method = method;
  Board_copy(&walk->start, board);
  Board_copy(&walk->now, board);
  return Tutor_start(&walk->tutor, goal, method);
}

static void work_out(App *app, Walkthrough *walk, const Board *goal) {
  Work *work = Memory_new(1, sizeof *work);
  work->owner = walk;
  work->starts = walk->starts;
  Board_copy(&work->board, &walk->start);
  HumanPlan_make(&work->plan, goal, walk->method);
  work->stage_ends = Memory_new((size_t)work->plan.count, sizeof *work->stage_ends);
  if (Board_cells(goal) > INSTANT_CELLS) {
    Jobs_start(app, &WORKING_OUT, work);
    return;
  }
  run(work, NULL);
  finish(app, work, false);
}

/* For a view's update: works the path out, in a job if the board is large, and goes to a place on
 * it, or to its end. */
static void follow_walkthrough(App *app, Walkthrough *walk, const Board *goal, int64_t position) {
  /* A stale job is left to end, because cancelling would wait for it. */
  if (!Walkthrough_is_ready(walk) && !Jobs_find(app, &WORKING_OUT))
    work_out(app, walk, goal);
  int at = (int)min_i64(position, walk->path.length);
  Path_walk(&walk->path, &walk->now, walk->at, at);
  walk->at = at;
  Tutor_follow(&walk->tutor, &walk->now);
  /* Stepping back undoes stages, and is no mistake. */
  walk->tutor.broken = GAP;
}

/* A place on a solution. */
typedef struct {
  const Path *path;
  const Board *now; /* after `at` moves */
  int at;
  int lower_bound;
  bool beaten;             /* a shorter solution is known */
  const Distance *choices; /* by Move: what each legal one would leave */
} SolutionPlace;

enum {
  TITLE_ROWS = 2,
  CHOICES_ROWS = TITLE_ROWS + MOVE_COUNT,
  LEAST_LIST_ROWS = 3,
  MOST_LIST_ROWS = 8,
  DETAILS_FROM = 24, /* rows: in fewer, the strip and the choices crowd the moves */
  PANEL_GUTTER = 2
};

/* The rows of each part; 0 for one that is left out. */
typedef struct {
  int counter, list, strip, choices;
} Rows;

static bool is_proved(const SolutionPlace *place) {
  return place->path->length == place->lower_bound;
}

static Phrase doubt_of(const SolutionPlace *place) {
  return is_proved(place)
             ? (Phrase){""}
             : Format_phrase(place->beaten
                                 ? P_("Not shortest: %s move is enough.",
                                      "Not shortest: %s moves are enough.", place->lower_bound)
                                 : P_("Not proved shortest: it takes at least %s move.",
                                      "Not proved shortest: it takes at least %s moves.",
                                      place->lower_bound),
                             COUNT(place->lower_bound));
}

static void draw_counter(Frame *frame, Rect area, const SolutionPlace *place) {
  int left = place->path->length - place->at;
  Frame_panel(frame, "counter");
  Rect_cut_bottom(&area, 1);
  LargeNumber_labelled(&frame->canvas, area, left ? ROLE_STRONG : ROLE_GOOD, PHRASE("%d", left), 2,
                       P_("move to go", "moves to go", left));
}

static void draw_title(Frame *frame, Rect *area, const SolutionPlace *place) {
  int length = place->path->length;
  Frame_panel(frame, "moves");
  Widget_heading(
      &frame->canvas, area,
      is_proved(place)
          ? PHRASE(P_("SHORTEST SOLUTION: %d move", "SHORTEST SOLUTION: %d moves", length), length)
          : PHRASE(P_("A SOLUTION: %s move", "A SOLUTION: %s moves", length), COUNT(length)));
  if (!is_proved(place))
    Text_wrap(&frame->canvas, area, ROLE_WARNING, doubt_of(place).text);
}

/* Each board has the tile that has just moved lit. */
static void draw_strip(Frame *frame, Rect area, const SolutionPlace *place, const Board *goal) {
  Canvas *canvas = &frame->canvas;
  Frame_panel(frame, "strip");
  Rect_cut_top(&area, 1);
  Widget_heading(canvas, &area, _("BOARDS TO COME"));
  int width = min_int(BoardPicture_miniature_size(place->now).width, area.width);
  Board board;
  Board_copy(&board, place->now);
  for (int at = place->at; at < place->path->length && area.width >= width; at++) {
    int moved = board.gap;
    Board_slide(&board, place->path->moves[at]);
    BoardPicture picture = BoardPicture_of(&board, goal);
    picture.lit = moved;
    Rect card = Rect_cut_left(&area, width);
    Rect_cut_left(&area, PANEL_GUTTER);
    BoardPicture_miniature(canvas, card, &picture);
    Frame_hotspot(frame, card, ACTION_PICK, at + 1);
  }
}

static void draw_choices(Frame *frame, Rect area, const SolutionPlace *place) {
  Frame_panel(frame, "choices");
  Rect_cut_top(&area, 1);
  Widget_heading(&frame->canvas, &area, _("WHAT EACH MOVE WOULD LEAVE"));
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    if (Board_target(place->now, move) < 0)
      continue;
    Distance distance = place->choices[move];
    int left = place->path->length - place->at;
    Rect row = Widget_list_row(&frame->canvas, Rect_cut_top(&area, 1),
                               move == place->path->moves[place->at]);
    Text_left(&frame->canvas, Rect_cut_left(&row, 6), ROLE_STRONG,
              PHRASE("%d%s", place->now->tiles[Board_target(place->now, move)], Move_arrow(move)));
    Text_span(&frame->canvas, &row, ROLE_PLAIN,
              PHRASE(_("%s to go"), Distance_text(distance).text));
    Rect_cut_right(&row, 1);
    if (is_proved(place) && Distance_is_exact(distance))
      Text_right(&frame->canvas, row, distance.upper < left ? ROLE_GOOD : ROLE_FAINT,
                 distance.upper < left ? _("closer") : _("farther"));
  }
}

/* What does not fit still counts against the room, so that no lesser part takes its place only to
 * lose it in a larger window. */
static int claim(int *room, int rows) {
  *room -= rows;
  return *room >= 0 ? rows : 0;
}

static Rows share_rows(const App *app, const Canvas *canvas, Rect area, int room,
                       const SolutionPlace *place) {
  const Board *board = place->now;
  int list = clamp_int(MoveList_height(place->path, board, area.width), 1, MOST_LIST_ROWS);
  Rows rows = {.list = Predict_is_on(app) ? LEAST_LIST_ROWS : min_int(list, LEAST_LIST_ROWS)};
  room -= rows.list;
  int digits = LargeNumber_rows(canvas, 0);
  if (App_wants_panel(app, "counter") && Canvas_has_pixels(canvas))
    rows.counter = claim(&room, digits + 2);
  bool shows_details = app->lesson.lesson || area.height >= DETAILS_FROM;
  if (shows_details && App_wants_panel(app, "strip"))
    rows.strip = claim(&room, TITLE_ROWS + BoardPicture_miniature_size(board).height);
  if (shows_details && App_wants_panel(app, "choices"))
    rows.choices = claim(&room, CHOICES_ROWS);
  rows.list += claim(&room, clamp_int(room, 0, max_int(list - rows.list, 0)));
  if (rows.counter)
    rows.counter += clamp_int(room, 0, LargeNumber_rows(canvas, area.height) - digits);
  return rows;
}

/* A click on a move or on a board to come gives ACTION_PICK with the moves made by then. */
static void draw_panel(const App *app, Frame *frame, Rect area, const SolutionPlace *place) {
  int title = 1 + (is_proved(place) ? 0 : Text_height(doubt_of(place).text, area.width));
  Rows rows = share_rows(app, &frame->canvas, area, area.height - title, place);
  area =
      Rect_centre(area, area.width, rows.counter + title + rows.list + rows.strip + rows.choices);
  if (rows.counter)
    draw_counter(frame, Rect_cut_top(&area, rows.counter), place);
  draw_title(frame, &area, place);
  if (Predict_is_on(app)) {
    Text_wrap(&frame->canvas, &area, ROLE_FAINT, _("The moves are hidden while you predict."));
    return;
  }
  MoveList_draw(frame, Rect_cut_top(&area, rows.list), place->path, place->now, place->at);
  if (place->at == place->path->length)
    return;
  if (rows.strip)
    draw_strip(frame, Rect_cut_top(&area, rows.strip), place, &KLIZA(app)->game.goal);
  if (rows.choices)
    draw_choices(frame, area, place);
}

/* From this width of the screen, a person's method and the solver's path get boards of one size. */
enum { TWIN_SCREEN = 110, TWIN_SIDE = 34, GUTTER = 5, CAPTION_ROWS = 2, TUTOR_ROWS = 7 };

static const char *method_name(const Walkthrough *walk) {
  return walk->method == HUMAN_ROWS ? _("by rows") : _("by rows and columns");
}

static const char *solver_name(const SolutionPlace *solver) {
  return solver && solver->path->length == solver->lower_bound ? _("shortest") : _("the solver");
}

static Phrase length_text(const char *name, const Path *path) {
  return path ? Format_phrase(P_("%s: %s move", "%s: %s moves", path->length), name,
                              COUNT(path->length))
              : Format_phrase("%s: …", name);
}

static Phrase method_length(const Walkthrough *walk) {
  return length_text(method_name(walk), Walkthrough_is_ready(walk) ? &walk->path : NULL);
}

static Phrase solver_length(const SolutionPlace *solver) {
  return length_text(solver_name(solver), solver ? solver->path : NULL);
}

static BoardPicture solver_picture(const App *app, const Walkthrough *walk,
                                   const SolutionPlace *solver, const Glide *glide) {
  BoardPicture picture =
      MainBoard_picture(app, solver ? solver->now : &walk->start, &KLIZA(app)->game.goal);
  picture.camera = NULL;
  picture.glide = solver ? glide : NULL;
  picture.ticks = true;
  if (solver && solver->at < solver->path->length)
    BoardPicture_point(&picture, solver->path->moves[solver->at], ROLE_PATH);
  return picture;
}

static void draw_tutor(Frame *frame, Rect side, const Walkthrough *walk) {
  if (Tutor_has_advice(&walk->tutor))
    TutorPanel_draw(&walk->tutor, frame, side, true);
}

static void draw_both_boards(Frame *frame, Rect body, const Walkthrough *walk,
                             const SolutionPlace *solver, const BoardPicture pictures[2]) {
  enum { LEAST_WIDTH = 30, MOST_TUTOR_ROWS = 16 };
  Canvas *canvas = &frame->canvas;
  const Phrase captions[] = {method_length(walk), solver_length(solver)};
  int room = (body.width - TWIN_SIDE) / 2 - GUTTER;
  int width = max_int(BoardPicture_width(canvas, &walk->now, room, body.height - CAPTION_ROWS),
                      LEAST_WIDTH);
  body = Rect_centre(body, 2 * (width + GUTTER) + TWIN_SIDE, body.height);
  Frame_panel(frame, "solver");
  draw_tutor(frame, Rect_centre(Rect_cut_right(&body, TWIN_SIDE), TWIN_SIDE, MOST_TUTOR_ROWS),
             walk);
  Rect_cut_top(&body, CAPTION_ROWS);
  for (int i = 0; i < LENGTH(captions); i++) {
    Rect_cut_right(&body, GUTTER);
    Rect area = Rect_cut_right(&body, width);
    BoardPicture_draw(frame, area, &pictures[i]);
    int top = Rect_centre(area, width, frame->picture.row).y;
    Text_centre(canvas, (Rect){area.x, top - CAPTION_ROWS, width, 1}, ROLE_STRONG,
                captions[i].text);
  }
}

static void draw_side(Frame *frame, Rect side, const Walkthrough *walk, const SolutionPlace *solver,
                      const BoardPicture *picture) {
  Canvas *canvas = &frame->canvas;
  Text_line(canvas, &side, ROLE_STRONG, method_length(walk).text);
  Text_line(canvas, &side, ROLE_PLAIN, solver_length(solver).text);
  Rect size = BoardPicture_miniature_size(picture->board);
  if (side.height >= size.height + 1 + TUTOR_ROWS) {
    Frame_panel(frame, "solver");
    Rect card = Rect_cut_top(&side, size.height);
    BoardPicture_miniature(canvas, Rect_cut_left(&card, size.width), picture);
  }
  Rect_cut_top(&side, side.height > TUTOR_ROWS);
  draw_tutor(frame, side, walk);
}

static void draw_narrow(Frame *frame, Rect body, const Walkthrough *walk,
                        const SolutionPlace *solver, const BoardPicture *picture) {
  const Tutor *tutor = &walk->tutor;
  Text_centre(&frame->canvas, Rect_cut_top(&body, 1), ROLE_STRONG,
              PHRASE("%s %s · %s %s", method_name(walk),
                     Walkthrough_is_ready(walk) ? Format_brief(walk->path.length, 5).text : "…",
                     solver_name(solver),
                     solver ? Format_brief(solver->path->length, 5).text : "…"));
  Text_centre(&frame->canvas, Rect_cut_top(&body, 1), ROLE_MOVING,
              Tutor_has_advice(tutor)
                  ? HumanStage_title(&tutor->plan.stages[tutor->advice.stage]).text
                  : "");
  BoardPicture_draw(frame, body, picture);
}

/* `solver` is NULL while it has no path. `glide` follows its board. */
static void draw_method_page(const App *app, Frame *frame, Rect body, const Walkthrough *walk,
                             const SolutionPlace *solver, const Glide *glide) {
  BoardPicture pictures[] = {MainBoard_picture(app, &walk->now, &KLIZA(app)->game.goal),
                             solver_picture(app, walk, solver, glide)};
  pictures[0].ticks = true;
  if (Tutor_has_advice(&walk->tutor)) {
    TutorPanel_mark(&walk->tutor, &pictures[0], true);
    TutorPanel_say(&walk->tutor, frame, &walk->now, true);
  } else {
    Frame_say(frame, ROLE_GOOD, P_("Solved in %s move. %s", "Solved in %s moves. %s", walk->at),
              COUNT(walk->at), _("Press v for another way."));
    Frame_headline(frame, "SOLVED");
  }
  Rect side = body;
  Rect area = MainBoard_area(&frame->canvas, &side, &walk->now);
  if (frame->canvas.width >= TWIN_SCREEN) {
    draw_both_boards(frame, body, walk, solver, pictures);
  } else if (side.width > 0) {
    BoardPicture_draw(frame, area, &pictures[0]);
    draw_side(frame, side, walk, solver, &pictures[1]);
  } else {
    draw_narrow(frame, body, walk, solver, &pictures[0]);
  }
}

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

static void close_method(Replay *replay) {
  stop_walkthrough(&replay->walk);
  Player_reset(&replay->player, replay->path.length);
}

static void next_method(App *app) {
  Replay *replay = REPLAY(app);
  int method = Walkthrough_is_on(&replay->walk) ? (int)replay->walk.method + 1 : HUMAN_ROWS;
  if (method == HUMAN_METHODS)
    close_method(replay);
  else if (start_walkthrough(&replay->walk, replay->ready ? &replay->start : Kliza_position(app),
                             &KLIZA(app)->game.goal, (HumanMethod)method))
    Player_reset(&replay->player, 0);
  else
    App_notify(app, ROLE_WARNING, HumanPlan_refusal());
}

static void follow_method(App *app, Replay *replay) {
  Walkthrough *walk = &replay->walk;
  Player *player = &replay->player;
  follow_walkthrough(app, walk, &KLIZA(app)->game.goal, player->position);
  if (!Walkthrough_is_ready(walk))
    return;
  player->length = max_int(walk->path.length, replay->ready ? replay->path.length : 0);
  if (player->tick_count > 0)
    return;
  for (int stage = 0; stage < walk->tutor.plan.count; stage++)
    Player_add_tick(player, walk->stage_ends[stage]);
}

void Solution_show(App *app, const Board *start, const Path *path, int lower_bound,
                   StartPosition start_at) {
  Scene_open(app, (Scene){.mode = KLIZA_NAME, .view = SOLUTION_VIEW.name, .start_at = start_at});
  stop_walkthrough(&REPLAY(app)->walk);
  load(REPLAY(app), start, path->moves, path->length, lower_bound);
}

static const Player *player(const App *app) {
  const Replay *replay = App_state(app, &SOLUTION_VIEW);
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
  stop_walkthrough(&replay->walk);
}

static void destroy(App *app) {
  Path_free(&REPLAY(app)->path);
  stop_walkthrough(&REPLAY(app)->walk);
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
                         !Walkthrough_is_on(walk)     ? N_("by hand")
                         : walk->method == HUMAN_ROWS ? N_("by rows and columns")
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
      MainBoard_follow_to_goal(app, &replay->walk.now, goal);
    if (replay->ready)
      Glide_follow(&replay->glide, &replay->now, app->now,
                   Profile_setting(app, SETTING_ANIMATION) == ANIMATION_ON);
    return;
  }
  if (!replay->ready)
    return;
  if (App_top(app) == &SOLUTION_VIEW)
    MainBoard_follow_to_goal(app, &replay->now, goal);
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
    close_method(replay);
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
  if (MainBoard_explain_if_unsolvable(app, frame, body))
    return;
  bool ready = replay->ready;
  SolutionPlace place = {.path = &replay->path,
                         .now = &replay->now,
                         .at = replay->at,
                         .lower_bound = replay->lower_bound,
                         .beaten = replay->beaten,
                         .choices = replay->choices};
  if (Walkthrough_is_on(&replay->walk)) {
    draw_method_page(app, frame, body, &replay->walk, ready ? &place : NULL, &replay->glide);
    say_while_playing(replay, frame);
    return;
  }
  BoardPicture picture =
      MainBoard_picture(app, ready ? &replay->now : Kliza_position(app), &session->game.goal);
  if (ready && replay->at < replay->path.length && !Predict_is_on(app))
    BoardPicture_point(&picture, replay->path.moves[replay->at], ROLE_PATH);
  picture.ticks = true;
  BoardPicture_draw(frame, MainBoard_area(&frame->canvas, &body, picture.board), &picture);
  if (ready)
    say(app, frame);
  else if (!Hints_say(app, frame))
    Frame_say(frame, ROLE_PLAIN, "%s", _("Solving…"));
  if (ready)
    say_while_playing(replay, frame);
  if (ready && body.width > 0)
    draw_panel(app, frame, body, &place);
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
