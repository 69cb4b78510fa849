#include "modes/kliza/draw/bfs_narration.h"

#include "base/i18n.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/experiments.h"

static void say_slide(Frame *frame, const BfsMoment *shown) {
  const TraceStep *moment = &shown->moment;
  const Visit *visit = &shown->run->visits[moment->visit];
  Board board;
  BoardTrace_board(shown->run, moment->visit, &board);
  int tile = Board_slide(&board, moment->move);
  const char *way = Move_word(moment->move);
  bool undoes = Visit_is_undone_by(visit, moment->move);
  if (moment->kind == TRACE_SEEN && undoes)
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s only undoes the last move, so that board is already seen: skip it."),
              tile, way);
  else if (moment->kind == TRACE_SEEN)
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s gives a board already seen by another route: skip it."), tile, way);
  else if (TraceStep_earlier_copy(shown->run, moment) < 0)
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
  Frame_headline(frame, visit->depth < 1000 ? "DEPTH %d" : "D=%d", visit->depth);
}

/* Words that hold for a whole depth, or for the whole search. */
static void sum_up(Frame *frame, const BfsMoment *shown) {
  static const char *const summaries[METHOD_COUNT] = {
      [METHOD_BFS] = N_("BFS finishes each depth before it starts the next, so it spreads in "
                        "rings. The first ring to touch the goal gives a shortest solution."),
      [METHOD_NO_SEEN] = N_("With no seen set the same boards are queued over and over, so each "
                            "ring holds far more than the last."),
      [METHOD_STACK] = N_("A stack always goes on from the newest board, so the search wanders "
                          "like a thread, near the goal or not."),
      [METHOD_BOTH_ENDS] = N_("Two searches spread in turn, from the start and from the goal. Each "
                              "has to go only half of the way."),
      [METHOD_A_STAR] = N_("A* takes the board with the lowest estimate first, so it leans towards "
                           "the goal and leaves the rest waiting.")};
  const BoardTrace *run = shown->run;
  bool tracing = shown->moment.kind == TRACE_TRACING;
  Frame_say(
      frame, ROLE_PLAIN, "%s",
      tracing
          ? _("Each board knows its parent, so the path is traced back from the goal to the start.")
          : _(summaries[run->method]));
  if (tracing || !BoardTrace_is_fifo(run))
    Frame_headline(frame, tracing ? "TRACE" : run->method == METHOD_STACK ? "STACK" : "A-STAR");
  else
    Frame_headline(frame, "DEPTH %d", run->visits[shown->moment.visit].depth);
}

void BfsNarration_say(const BfsMoment *shown, bool playing, bool hurried) {
  const App *app = shown->app;
  Frame *frame = shown->frame;
  const BoardTrace *run = shown->run;
  int length = run->path.length;
  if (hurried && shown->step > 0 && shown->step != run->search_steps &&
      shown->step < BoardTrace_length(run)) {
    sum_up(frame, shown);
    return;
  }
  switch (shown->moment.kind) {
  case TRACE_READY:
    Frame_say(frame, ROLE_STRONG, "%s",
              playing || !Frame_is_live(frame) ? _("Which is the shortest way to the goal?")
              : shown->moment.visits > 1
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
    if (shown->moment.traced == length && run->method != METHOD_BFS)
      Frame_say(frame, ROLE_STRONG, "%s", BoardExperiments_verdict(app, run).text);
    else if (shown->moment.traced == length)
      Frame_say(frame, ROLE_GOOD,
                _("Back at the start. Read forwards, the chain is a solution of length %s. %s"),
                COUNT(length),
                app->lesson.lesson || !Frame_is_live(frame) ? "" : _("Enter replays it."));
    else
      Frame_say(frame, ROLE_PLAIN,
                run->method == METHOD_BOTH_ENDS
                    ? _("From the meeting, parents lead to each end, and the two chains make one "
                        "path. This board is at depth %s from the start.")
                    : _("Each board knows its parent, the board that it was reached from. This one "
                        "is at depth %s."),
                COUNT(length - shown->moment.traced));
    Frame_headline(frame, length < 1000 ? "TRACE %d" : "D=%d", length - shown->moment.traced);
    break;
  case TRACE_GAVE_UP:
    Frame_say(frame, ROLE_WARNING, "%s", BoardExperiments_why_stopped(run).text);
    break;
  default: say_slide(frame, shown);
  }
}
