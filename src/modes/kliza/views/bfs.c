#include "modes/kliza/views/bfs.h"

#include <string.h>

#include "base/i18n.h"
#include "modes/kliza/draw/bfs_panels.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/solution.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/timeline.h"

static Player *player(const App *app) {
  return BoardExperiments_in_use(app) ? &KLIZA(app)->explored->player : NULL;
}

static TraceStep moment_now(const App *app) {
  return TraceStep_at(BoardExperiments_in_use(app), (int)player(app)->position);
}

static bool has_found_goal(const App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  return run && run->found && player(app)->position >= run->search_steps;
}

static void offer(const App *app, Offers *offers) {
  if (has_found_goal(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("replay this path"));
}

static void replay(App *app, Cue cue) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  const Explored *explored = KLIZA(app)->explored;
  int lower_bound = run->method == METHOD_STACK
                        ? Hints_peek(app, &explored->start, &explored->goal).lower
                        : run->path.length;
  Solution_show(app, &explored->start, &run->path, lower_bound, cue);
}

static void act(App *app, Command command) {
  if (command.action == ACTION_ACCEPT)
    replay(app, (Cue){0});
}

static void played_out(App *app) {
  if (has_found_goal(app) && !app->lesson.lesson)
    replay(app, (Cue){.playing = true});
}

static int64_t step_over(const App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  int pops = moment_now(app).pops;
  return pops < run->pop_count ? run->pops[pops].step : BoardTrace_length(run);
}

/* Whether the slide led to a board met before. Two of the experiments may queue it all the same. */
static bool is_seen(const BoardTrace *run, const TraceStep *slide) {
  if (slide->kind == TRACE_SEEN || (run->method != METHOD_NO_SEEN && run->method != METHOD_A_STAR))
    return slide->kind == TRACE_SEEN;
  size_t cells = (size_t)run->rows * (size_t)run->columns;
  const uint16_t *queued = run->tiles + (size_t)(slide->visits - 1) * cells;
  for (const uint16_t *earlier = run->tiles; earlier < queued; earlier += cells)
    if (memcmp(earlier, queued, cells * sizeof *queued) == 0)
      return true;
  return false;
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
    question->answers[TOWARDS_LEFT] = _("new board");
    question->answers[TOWARDS_RIGHT] = _("seen");
    question->correct = 1U << (is_seen(run, &next) ? TOWARDS_RIGHT : TOWARDS_LEFT);
    return true;
  }
  return false;
}

static void say_slide(Frame *frame, const BfsMoment *shown) {
  const TraceStep *moment = &shown->moment;
  const Visit *visit = &shown->run->visits[moment->visit];
  Board board;
  BoardTrace_board(shown->run, moment->visit, &board);
  int tile = Board_slide(&board, moment->move);
  const char *way = Move_word(moment->move);
  bool undoes = visit->parent >= 0 && moment->move == Move_opposite(visit->move);
  if (moment->kind == TRACE_SEEN && undoes)
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s only undoes the last move, so that board is already seen: skip it."),
              tile, way);
  else if (moment->kind == TRACE_SEEN)
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s gives a board already seen by another route: skip it."), tile, way);
  else if (!is_seen(shown->run, moment))
    Frame_say(
        frame, ROLE_PLAIN,
        _("Sliding %d %s gives a new board, at depth %s: note its parent, and add it to those "
          "waiting. %s boards are stored."),
        tile, way, COUNT(visit->depth + 1), COUNT(moment->visits));
  else if (shown->run->method == METHOD_NO_SEEN)
    Frame_say(frame, ROLE_WARNING,
              _("Sliding %d %s gives a board already seen, but nothing checks, so it is queued "
                "again. %s boards are stored."),
              tile, way, COUNT(moment->visits));
  else
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s is a shorter way to a board already seen: change its parent, and "
                "queue it again, at depth %s."),
              tile, way, COUNT(visit->depth + 1));
  Frame_headline(frame, moment->kind == TRACE_SEEN           ? "SEEN"
                        : shown->run->method == METHOD_STACK ? "PUSHED"
                                                             : "QUEUED");
}

static void say_pop(Frame *frame, const BfsMoment *shown) {
  const BoardTrace *run = shown->run;
  const Visit *visit = &run->visits[shown->moment.visit];
  bool first_so_deep =
      visit->depth > 0 && run->level_steps[visit->depth] == run->pops[shown->moment.pops - 1].step;
  if (run->method == METHOD_STACK)
    Frame_say(frame, ROLE_PLAIN,
              _("Pop the newest board, at depth %s. It is not the goal, so try its slides."),
              COUNT(visit->depth));
  else if (run->method == METHOD_A_STAR)
    Frame_say(frame, ROLE_PLAIN,
              _("Pop the board with the lowest estimate: depth %d + Manhattan distance %d = %d."),
              visit->depth, visit->estimate - visit->depth, visit->estimate);
  else if (run->method == METHOD_BOTH_ENDS)
    Frame_say(frame, ROLE_PLAIN,
              visit->from_goal
                  ? _("Pop the oldest board, at depth %d from the goal, and try its slides.")
                  : _("Pop the oldest board, at depth %d from the start, and try its slides."),
              visit->depth);
  else if (first_so_deep)
    Frame_say(frame, ROLE_STRONG,
              _("Depth %d begins: no board of a smaller depth was the goal, so no solution is "
                "shorter than %d."),
              visit->depth, visit->depth);
  else
    Frame_say(frame, ROLE_PLAIN,
              _("Pop the oldest board, at depth %d. It is not the goal, so try its slides."),
              visit->depth);
  Frame_headline(frame, "POP  DEPTH %d", visit->depth);
}

static void say(const App *app, Frame *frame, const BfsMoment *shown) {
  const BoardTrace *run = shown->run;
  int length = run->path.length;
  switch (shown->moment.kind) {
  case TRACE_READY:
    Frame_say(frame, ROLE_STRONG, "%s",
              shown->moment.visits > 1
                  ? _("The search starts with this board and the goal waiting. Press Space to "
                      "watch it spread, or → to take one step.")
                  : _("The search starts with this one board waiting. Press Space to watch it "
                      "spread, or → "
                      "to take one step."));
    Frame_headline(frame, "BFS");
    break;
  case TRACE_POPPED: say_pop(frame, shown); break;
  case TRACE_FOUND:
    Frame_say(
        frame, ROLE_GOOD,
        run->method == METHOD_BOTH_ENDS
            ? _("The two ends meet, in a path of length %s, after %s pops. Now trace the parents "
                "back.")
            : _("The goal, at depth %s, after %s pops! Now trace its parents back to the start."),
        COUNT(length), COUNT(run->pop_count));
    Frame_headline(frame, "GOAL");
    break;
  case TRACE_TRACING:
    if (shown->moment.traced == length)
      Frame_say(frame, ROLE_GOOD,
                _("Back at the start. Read forwards, the chain is a solution of length %s. %s"),
                COUNT(length), app->lesson.lesson ? "" : _("Enter replays it."));
    else
      Frame_say(frame, ROLE_PLAIN,
                run->method == METHOD_BOTH_ENDS
                    ? _("From the meeting, parents lead to each end, and the two chains make one "
                        "path. This board is at depth %s from the start.")
                    : _("Each board knows its parent, the board that it was reached from. This one "
                        "is at depth %s."),
                COUNT(length - shown->moment.traced));
    Frame_headline(frame, "TRACE %d", length - shown->moment.traced);
    break;
  case TRACE_GAVE_UP:
    Frame_say(frame, ROLE_WARNING, "%s", BoardExperiments_why_stopped(run).text);
    break;
  default: say_slide(frame, shown);
  }
}

static void draw_panels(const BfsMoment *shown, Rect body) {
  bool projecting = shown->app->projector;
  Rect side =
      Rect_cut_right(&body, projecting || body.width < 74 ? 0 : clamp_int(body.width / 4, 31, 48));
  Rect_cut_right(&body, side.width > 0 ? 2 : 0);
  int least = BoardPicture_miniature_size(shown->start).height + 3;
  Rect top = Rect_cut_top(&body, body.height < 2 * least - 1 ? body.height - 1
                                                             : max_int(least, body.height / 2));
  (shown->moment.kind == TRACE_FOUND || shown->moment.kind == TRACE_TRACING
       ? BfsPanel_trace
       : BfsPanel_expansion)(shown, top);
  Rect_cut_top(&body, body.height > least + 1 && !projecting);
  BfsPanel_queue(shown, body);
  if (side.width == 0)
    return;
  BfsPanel_code(shown, &side);
  Rect_cut_top(&side, side.height > 9);
  if (side.height >= 4)
    BfsPanel_depths(shown, side);
}

static void draw(const App *app, Frame *frame, Rect body) {
  if (Stage_explain_if_unsolvable(app, frame, body))
    return;
  const Explored *explored = KLIZA(app)->explored;
  BfsMoment shown = {.app = app,
                     .frame = frame,
                     .run = BoardExperiments_in_use(app),
                     .start = &explored->start,
                     .goal = &explored->goal,
                     .asked = MOVE_COUNT};
  if (!shown.run) {
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("The search has not run. Leave this view and come back to start it again."));
    return;
  }

  shown.moment = moment_now(app);
  TraceStep_frontier(shown.run, &shown.moment, &shown.frontier);
  if (Predict_is_asking(app))
    shown.asked = TraceStep_at(shown.run, (int)player(app)->position + 1).move;
  draw_panels(&shown, body);
  say(app, frame, &shown);
}

static const Timeline TIMELINE = {.player = player,
                                  .counter = N_("step"),
                                  .step_over = step_over,
                                  .played_out = played_out,

                                  .ask = ask};

const View BFS_VIEW = {.name = "bfs",
                       .title = "BFS",
                       .about = N_("A real breadth-first search from the position in Play. It pops "
                                   "the oldest board and queues each new board that a slide leads "
                                   "to. d is a board's depth, g its depth from the goal, and f the "
                                   "estimate of A*. A milestone is a new depth."),
                       .enter = BoardExperiments_prepare,
                       .offer = offer,
                       .act = act,
                       .draw = draw,
                       .timeline = &TIMELINE,
                       .zooms = true,
                       .reveals = true};
