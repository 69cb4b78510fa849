#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/bfs_panels.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/state.h"
#include "shell/lesson.h"
#include "ui/timeline/predict.h"

static Player *player(App *app) {
  return BoardExperiments_in_use(app) ? &app->kliza->explored.player : NULL;
}

static TraceStep moment_now(App *app) {
  return TraceStep_at(BoardExperiments_in_use(app), (int)player(app)->position);
}

static void enter(App *app) {
  Attempt_note_help(app);
  BoardExperiments_prepare(app);
}

static bool has_found_goal(App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  return run && run->found && player(app)->position >= run->search_steps;
}

static void offer(App *app, Offers *offers) {
  if (has_found_goal(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("replay this path"));
}

static void replay(App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  const Explored *explored = &app->kliza->explored;
  int lower_bound = run->method == METHOD_STACK
                        ? Hints_peek(app, &explored->start, &explored->goal).lower
                        : run->path.length;
  Solution_show(app, &explored->start, &run->path, lower_bound);
}

static void act(App *app, Command command) {
  if (command.action == ACTION_ACCEPT)
    replay(app);
}

static void played_out(App *app) {
  if (!has_found_goal(app) || Lesson_is_on(app))
    return;
  replay(app);
  app->play_when_ready = true;
}

static int64_t step_over(App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  int pops = moment_now(app).pops;
  return pops < run->pop_count ? run->pops[pops].step : BoardTrace_length(run);
}

static bool ask(App *app, Question *question) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  for (int step = (int)player(app)->position; step + 1 < run->search_steps; step++) {
    TraceStep next = TraceStep_at(run, step + 1);
    if (next.kind != TRACE_QUEUED && next.kind != TRACE_SEEN)
      continue;
    Player_seek(player(app), step);
    Board board;
    BoardTrace_board(run, next.visit, &board);
    question->text =
        Format_phrase(_("Next, tile %d slides %s. Is that board new, or already seen?"),
                      Board_slide(&board, next.move), Move_word(next.move));
    question->answers[TOWARDS_LEFT] = _("new: queued");
    question->answers[TOWARDS_RIGHT] = _("seen");
    question->correct = 1U << (next.kind == TRACE_QUEUED ? TOWARDS_LEFT : TOWARDS_RIGHT);
    return true;
  }
  return false;
}

static void say_slide(App *app, const Scene *scene) {
  const TraceStep *moment = &scene->moment;
  const Visit *visit = &scene->run->visits[moment->visit];
  Board board;
  BoardTrace_board(scene->run, moment->visit, &board);
  int tile = Board_slide(&board, moment->move);
  const char *way = Move_word(moment->move);
  bool undoes = visit->parent >= 0 && moment->move == Move_opposite(visit->move);
  if (moment->kind == TRACE_SEEN && undoes)
    App_say(app, ROLE_PLAIN,
            _("Sliding %d %s only undoes the last move, so that board is already seen: skip it."),
            tile, way);
  else if (moment->kind == TRACE_SEEN)
    App_say(app, ROLE_PLAIN,
            _("Sliding %d %s gives a board already seen by another route: skip it."), tile, way);
  else if (scene->run->method == METHOD_NO_SEEN)
    App_say(app, undoes ? ROLE_WARNING : ROLE_PLAIN,
            _("Sliding %d %s gives a board that is queued without asking whether it is new. %s "
              "boards are stored."),
            tile, way, COUNT(moment->visits));
  else
    App_say(app, ROLE_PLAIN,
            _("Sliding %d %s gives a new board, at depth %s: note its parent, and add it to those "
              "waiting. %s boards are seen."),
            tile, way, COUNT(visit->depth + 1), COUNT(moment->visits));
  App_headline(app, moment->kind == TRACE_SEEN           ? "SEEN"
                    : scene->run->method == METHOD_STACK ? "PUSHED"
                                                         : "QUEUED");
}

static void say_pop(App *app, const Scene *scene) {
  const BoardTrace *run = scene->run;
  const Visit *visit = &run->visits[scene->moment.visit];
  bool first_so_deep =
      visit->depth > 0 && run->level_steps[visit->depth] == run->pops[scene->moment.pops - 1].step;
  if (run->method == METHOD_STACK)
    App_say(app, ROLE_PLAIN,
            _("Pop the newest board, at depth %s. It is not the goal, so try its slides."),
            COUNT(visit->depth));
  else if (run->method == METHOD_A_STAR)
    App_say(app, ROLE_PLAIN,
            _("Pop the board with the lowest estimate: depth %d + Manhattan distance %d = %d."),
            visit->depth, visit->estimate - visit->depth, visit->estimate);
  else if (run->method == METHOD_BOTH_ENDS)
    App_say(app, ROLE_PLAIN,
            visit->from_goal
                ? _("Pop the oldest board, at depth %d from the goal, and try its slides.")
                : _("Pop the oldest board, at depth %d from the start, and try its slides."),
            visit->depth);
  else if (first_so_deep)
    App_say(app, ROLE_STRONG,
            _("Depth %d begins: no board of a smaller depth was the goal, so no solution is "
              "shorter than that."),
            visit->depth);
  else
    App_say(app, ROLE_PLAIN,
            _("Pop the oldest board, at depth %d. It is not the goal, so try its slides."),
            visit->depth);
  App_headline(app, "POP  DEPTH %d", visit->depth);
}

static void say(App *app, const Scene *scene) {
  const BoardTrace *run = scene->run;
  int length = run->path.length;
  switch (scene->moment.kind) {
  case TRACE_READY:
    App_say(app, ROLE_STRONG, "%s",
            _("The search starts with this one board waiting. Press Space to watch it spread, or → "
              "to take one step."));
    App_headline(app, "BFS");
    break;
  case TRACE_POPPED: say_pop(app, scene); break;
  case TRACE_FOUND:
    App_say(
        app, ROLE_GOOD,
        run->method == METHOD_BOTH_ENDS
            ? _("The two ends meet, in a path of length %s, after %s pops. Now trace the parents "
                "back.")
            : _("The goal, at depth %s, after %s pops! Now trace its parents back to the start."),
        COUNT(length), COUNT(run->pop_count));
    App_headline(app, "GOAL");
    break;
  case TRACE_TRACING:
    if (scene->moment.traced == length)
      App_say(app, ROLE_GOOD,
              _("Back at the start. Read forwards, the chain is a solution of length %s. %s"),
              COUNT(length), Lesson_is_on(app) ? "" : _("Enter replays it."));
    else
      App_say(app, ROLE_PLAIN,
              _("Each board knows its parent, the board that queued it. This one is at depth %s."),
              COUNT(length - scene->moment.traced));
    App_headline(app, "TRACE %d", length - scene->moment.traced);
    break;
  case TRACE_GAVE_UP:
    App_say(app, ROLE_WARNING, "%s", BoardExperiments_why_stopped(run).text);
    break;
  default: say_slide(app, scene);
  }
}

static void draw_panels(const Scene *scene, Rect body) {
  bool projecting = scene->app->projector;
  Rect side =
      Rect_cut_right(&body, projecting || body.width < 74 ? 0 : clamp_int(body.width / 4, 31, 48));
  Rect_cut_right(&body, side.width > 0 ? 2 : 0);
  int least = BoardPicture_miniature_size(scene->start).height + 3;
  Rect top = Rect_cut_top(&body, body.height < 2 * least - 1 ? body.height - 1
                                                             : max_int(least, body.height / 2));
  (scene->moment.kind == TRACE_FOUND || scene->moment.kind == TRACE_TRACING
       ? BfsPanel_trace
       : BfsPanel_expansion)(scene, top);
  Rect_cut_top(&body, body.height > least + 1 && !projecting);
  BfsPanel_queue(scene, body);
  if (side.width == 0)
    return;
  BfsPanel_code(scene, Rect_cut_top(&side, side.height >= 13 ? 8 : side.height));
  Rect_cut_top(&side, side.height > 9);
  BfsPanel_depths(scene, side);
}

static void draw(App *app, Rect body) {
  if (Kliza_explain_if_unsolvable(app, body))
    return;
  const Explored *explored = &app->kliza->explored;
  Scene scene = {.app = app,
                 .run = BoardExperiments_in_use(app),
                 .start = &explored->start,
                 .goal = &explored->goal,
                 .asked = MOVE_COUNT};
  if (!scene.run) {
    App_say(app, ROLE_PLAIN, "%s",
            _("The search has not run. Leave this view and come back to start it again."));
    return;
  }

  scene.moment = moment_now(app);
  TraceStep_frontier(scene.run, &scene.moment, &scene.frontier);
  if (Predict_is_asking(app))
    scene.asked = TraceStep_at(scene.run, (int)player(app)->position + 1).move;
  draw_panels(&scene, body);
  say(app, &scene);
}

static const Timeline TIMELINE = {.player = player,
                                  .counter = N_("step"),
                                  .step_over = step_over,
                                  .played_out = played_out,
                                  .needs_room = true,
                                  .ask = ask};

const View BFS_VIEW = {.name = "bfs",
                       .title = "BFS",
                       .about = N_("A real breadth-first search from the position in Play. It pops "
                                   "the oldest board and queues each new board that a slide leads "
                                   "to. d is a board's depth, and a milestone is a new depth."),
                       .enter = enter,
                       .offer = offer,
                       .act = act,
                       .draw = draw,
                       .timeline = &TIMELINE};
