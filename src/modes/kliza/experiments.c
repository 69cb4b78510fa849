#include "modes/kliza/experiments.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "kliza/trace/trace.h"
#include "modes/kliza/bfs_narration.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/ring_map.h"
#include "modes/kliza/state.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/jobs.h"

static const Experiment LIST[METHOD_COUNT] = {
    {"none", N_("The correct search"), N_("A queue, and a set of the boards already seen."), NULL},
    {"no-seen", N_("No seen set"),
     N_("Queue every board that a slide leads to, even one that has been queued before."),
     "warm-up.txt"},
    {"stack", N_("A stack, not a queue"),
     N_("Always take the newest board instead of the oldest. That makes it a depth-first search."),
     "long-way.txt"},
    {"both-ends", N_("From both ends"),
     N_("Search from the board and from the goal, a level of each in turn, until the two meet."),
     "so-close.txt"},
    {"a-star", N_("A* search"),
     N_("Always take the board with the lowest estimate: its moves so far, plus how far its tiles "
        "are from home."),
     "two-ways.txt"},
};

typedef struct {
  Board start, goal;
  bool wanted[METHOD_COUNT];
  BoardTrace runs[METHOD_COUNT];
  Rings rings[METHOD_COUNT];
} Work;

static Explored *writable(App *app) {
  return App_writable(app, KLIZA(app)->explored);
}

static bool explore(void *context, Progress *progress) {
  Work *work = context;
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++)
    if (work->wanted[method] &&
        !(BoardTrace_run(&work->runs[method], &work->start, &work->goal, method, progress) &&
          Rings_make(&work->rings[method], &work->runs[method], &work->start, &work->goal,
                     progress)))
      return false;
  return true;
}

static void rewind_player(Explored *explored) {
  const BoardTrace *run = &explored->runs[explored->method];
  Player_reset(&explored->player, BoardTrace_length(run));
  for (int level = 0; level < run->level_count; level++)
    Player_add_tick(&explored->player, run->level_steps[level]);
  if (run->found)
    Player_add_tick(&explored->player, run->search_steps);
  BfsPace_write(&explored->player.pace, run);
  /* However fast the search went, the tracing takes a few seconds, so that it can be followed. */
  explored->player.brake_at = run->search_steps;
  explored->player.brake_rate = max_int(run->path.length / 4, 4);
}

static void keep_runs(App *app, void *context, bool succeeded) {
  Work *work = context;
  Explored *explored = writable(app);
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
    if (!succeeded) {
      BoardTrace_free(&work->runs[method]);
      Rings_free(&work->rings[method]);
    } else if (work->wanted[method]) {
      explored->runs[method] = work->runs[method];
      explored->rings[method] = work->rings[method];
    }
  }
  if (succeeded && work->wanted[explored->method])
    rewind_player(explored);
}

static void drop(Explored *explored, Method method) {
  BoardTrace_free(&explored->runs[method]);
  Rings_free(&explored->rings[method]);
}

static void forget(App *app) {
  Jobs_cancel_search(app);
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++)
    drop(writable(app), method);
}

void BoardExperiments_create(App *app) {
  KLIZA(app)->explored = Memory_new(1, sizeof(Explored));
  writable(app)->player.speed = SPEED_OF_SEARCH;
}

void BoardExperiments_destroy(App *app) {
  forget(app);
  Player_free(&writable(app)->player);
  free(writable(app));
}

/* An experiment is chosen for one board, and the next starts with the correct search again. */
static int in_use(const App *app) {
  const Kliza *session = KLIZA(app);
  return session->explored->board == session->attempt.boards ? (int)session->explored->method
                                                             : METHOD_BFS;
}

static bool is_current(const App *app) {
  const Explored *explored = KLIZA(app)->explored;
  return Board_equal(&explored->start, Kliza_position(app)) &&
         Board_equal(&explored->goal, &KLIZA(app)->game.goal);
}

/* The correct search is run with any other, since the verdict compares the two. */
static void request(App *app, Method method) {
  Explored *explored = writable(app);
  Jobs_cancel_search(app);
  if (!is_current(app)) {
    forget(app);
    Board_copy(&explored->start, Kliza_position(app));
    Board_copy(&explored->goal, &KLIZA(app)->game.goal);
  }
  /* Each may take many megabytes, and is quick to run again. */
  for (Method other = METHOD_BFS + 1; other < METHOD_COUNT; other++)
    if (other != method && other != explored->method)
      drop(explored, other);
  bool needs_correct = !explored->runs[METHOD_BFS].pops;
  if (!Kliza_is_solvable(app) || (explored->runs[method].pops && !needs_correct))
    return;
  Work *work = Memory_new(1, sizeof *work);
  Board_copy(&work->start, &explored->start);
  Board_copy(&work->goal, &explored->goal);
  work->wanted[METHOD_BFS] = needs_correct;
  work->wanted[method] = !explored->runs[method].pops;
  Jobs_start_search(app, explore, keep_runs, work);
}

static void run_experiment(App *app, int method) {
  request(app, (Method)method);
}

static void use(App *app, int method) {
  Explored *explored = writable(app);
  explored->board = KLIZA(app)->attempt.boards;
  explored->method = (Method)method;
  request(app, explored->method);
  rewind_player(explored);
}

void BoardExperiments_prepare(App *app) {
  const Explored *explored = KLIZA(app)->explored;
  if (in_use(app) == (int)explored->method)
    request(app, explored->method);
  else
    use(app, METHOD_BFS);
}

const BoardTrace *BoardExperiments_in_use(const App *app) {
  const Explored *explored = KLIZA(app)->explored;
  return is_current(app) && explored->runs[explored->method].pops
             ? &explored->runs[explored->method]
             : NULL;
}

static void free_example(void *example) {
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++)
    drop(example, method);
  free(example);
}

static void *make_example(Puzzle *puzzle, int method) {
  Explored *example = Memory_new(1, sizeof *example);
  Error ignored;
  BoardList_get(Puzzle_boards(puzzle), 0, &example->start);
  bool made = Goal_resolve(&example->goal, &(GoalChoice){.kind = GOAL_STANDARD},
                           example->start.rows, example->start.columns, &ignored) &&
              Board_solvable(&example->start, &example->goal);
  const Method methods[] = {METHOD_BFS, (Method)method};
  Progress progress = {0};
  for (int i = 0; i < LENGTH(methods) && made; i++) {
    BoardTrace *run = &example->runs[methods[i]];
    made = BoardTrace_run(run, &example->start, &example->goal, methods[i], &progress) &&
           Rings_make(&example->rings[methods[i]], run, &example->start, &example->goal, &progress);
  }
  if (made)
    return example;
  free_example(example);
  return NULL;
}

static const Explored *explored_of(const App *app, const void *example) {
  return example ? example : KLIZA(app)->explored;
}

static bool is_played(const App *app) {
  return KLIZA(app)->game.cursor > 0;
}

static bool are_alike(const BoardTrace *correct, const BoardTrace *run, int step) {
  TraceStep ours = TraceStep_at(correct, step);
  TraceStep theirs = TraceStep_at(run, step);
  return ours.kind == theirs.kind && ours.visit == theirs.visit && ours.move == theirs.move &&
         run->visits[theirs.visit].from_goal == correct->visits[ours.visit].from_goal;
}

static int first_difference(const BoardTrace *correct, const BoardTrace *run) {
  for (int step = 1; step <= min_int(correct->search_steps, run->search_steps); step++)
    if (!are_alike(correct, run, step))
      return step;
  return 0;
}

static Phrase describe_difference(const BoardTrace *run, int step) {
  static const char *const differences[METHOD_COUNT] = {
      [METHOD_NO_SEEN] =
          N_("The correct search skips a board that it has seen; the changed one queues it again."),
      [METHOD_STACK] =
          N_("The correct search pops the oldest board; the changed one pops the newest."),
      [METHOD_BOTH_ENDS] =
          N_("The correct search goes on from the start; the changed one turns to the goal."),
      [METHOD_A_STAR] = N_(
          "The correct search pops the oldest board; A* pops the one with the lowest estimate.")};
  if (step == 0)
    return (Phrase){""};
  return Format_phrase("%s", run->method == METHOD_BOTH_ENDS && step == run->search_steps
                                 ? _("The changed search has met the goal's side already.")
                                 : _(differences[run->method]));
}

static bool describe_race(const App *app, void *example, int method, Race *race) {
  const BoardTrace *correct = &explored_of(app, example)->runs[METHOD_BFS];
  const BoardTrace *run = &explored_of(app, example)->runs[method];
  if (!correct->pops || !run->pops)
    return false;
  *race = (Race){.lengths = {BoardTrace_length(correct), BoardTrace_length(run)},
                 .answer_label = _("moves"),
                 .labels = {_("boards popped"), _("boards stored"), _("waiting")},
                 .sound = BfsNarration_is_sound(correct, run)};
  race->first_difference = first_difference(correct, run);
  race->difference = describe_difference(run, (int)race->first_difference);
  race->moral = BfsNarration_verdict(correct, run);
  race->matters = method == METHOD_STACK
                      ? !race->sound
                      : (run->found || correct->found || method == METHOD_NO_SEEN) &&
                            run->pop_count != correct->pop_count;
  return true;
}

static Tally seek(App *app, Runner runner) {
  const BoardTrace *run = &explored_of(app, runner.example)->runs[runner.index];
  TraceStep now = TraceStep_at(run, (int)runner.step);
  return (Tally){{now.pops, now.visits, TraceStep_waiting(run, &now)},
                 run->found && runner.step >= run->search_steps ? Format_count(run->path.length)
                                                                : (Word){"-"}};
}

static void draw_card(const BfsMoment *shown, Rect area, int visit, CardState state) {
  Board board;
  BoardTrace_board(shown->run, visit, &board);
  BfsCard_draw(shown, area, &board, -1, state);
}

/* The board that was popped, over those that wait, the oldest first. False if there is no room. */
static bool draw_close_up(const BfsMoment *shown, Rect area) {
  Canvas *canvas = &shown->frame->canvas;
  const TraceStep *now = &shown->moment;
  Rect card = BoardPicture_miniature_size(shown->start);
  if (area.height < 2 * card.height + 2 || area.width < 2 * card.width + 1)
    return false;
  /* A large window has real tiles, while there is still room for four boards in a row. */
  Rect large = {0, 0, min_int(area.width / 4 - 1, 4 * card.width), 3 * card.height};
  if (large.width >= 2 * card.width + 3 && 2 * large.height + 4 <= area.height)
    card = large;
  int gap = area.height >= 2 * card.height + 4;
  area = Rect_centre(area, area.width, 2 * card.height + 2 + 2 * gap);
  Text_centre(canvas, Rect_cut_top(&area, 1), ROLE_FAINT, _("popped"));
  Rect popped = Rect_cut_top(&area, card.height);
  if (now->pops > 0)
    draw_card(shown, Rect_centre(popped, card.width, card.height), now->visit, CARD_CURRENT);
  Rect_cut_top(&area, gap);
  Text_centre(canvas, Rect_cut_top(&area, 1), ROLE_FAINT, _("waiting, the oldest first"));
  int waiting = TraceStep_waiting(shown->run, now);
  int count = min_int(waiting, (area.width + 1) / (card.width + 1));
  Rect row = Rect_centre(area, count * (card.width + 1) - 1, area.height);
  for (int visit = 0, passed = 0; visit < now->visits; visit++) {
    if (!TraceStep_is_waiting(shown->run, now, visit) || passed++ < waiting - count)
      continue;
    Rect place = Rect_cut_left(&row, card.width);
    Rect_cut_left(&row, 1);
    bool repeats = shown->run->visits[visit].first != visit;
    draw_card(shown, Rect_cut_top(&place, card.height), visit,
              repeats ? CARD_REPEAT : CARD_WAITING);
    if (repeats || shown->run->visits[visit].from_goal)
      Text_centre(canvas, place, ROLE_WARNING, repeats ? _("again") : _("goal"));
  }
  return true;
}

static const char *draw(const App *app, Frame *frame, Rect area, Runner runner) {
  const Explored *explored = explored_of(app, runner.example);
  RingMap map = {.run = &explored->runs[runner.index],
                 .rings = &explored->rings[runner.index],
                 .beside = &explored->rings[runner.index == METHOD_BFS ? runner.rival : METHOD_BFS],
                 .step = (int)runner.step};
  BfsMoment shown = {.app = app,
                     .frame = frame,
                     .run = map.run,
                     .correct = &explored->runs[METHOD_BFS],
                     .rings = map.rings,
                     .start = &explored->start,
                     .goal = &explored->goal,
                     .step = map.step,
                     .moment = TraceStep_at(map.run, map.step)};
  if (runner.close_up && draw_close_up(&shown, area))
    return NULL;
  RingMap_note_estimates(&frame->canvas, &area, &map);
  RingMap_draw(frame, area, &map);
  return runner.rival == METHOD_NO_SEEN ? _("the dull patch: boards that were queued again")
         : runner.rival == METHOD_STACK
             ? _("the line: the way found (of a very long one, only its ends)")
             : _("a ring: the boards at one distance from the start");
}

const Experiments BOARD_EXPERIMENTS = {.list = LIST,
                                       .count = METHOD_COUNT,
                                       .view = "bfs",
                                       .in_use = in_use,
                                       .use = use,
                                       .run = run_experiment,
                                       .is_played = is_played,
                                       .make_example = make_example,
                                       .free_example = free_example,
                                       .race = describe_race,
                                       .seek = seek,
                                       .draw = draw};
