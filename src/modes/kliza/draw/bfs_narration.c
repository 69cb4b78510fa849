#include "modes/kliza/draw/bfs_narration.h"

#include "base/i18n.h"
#include "modes/kliza/bfs_pace.h"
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
  bool is_new = TraceStep_earlier_copy(shown->run, moment) < 0;
  bool follows_another = TraceStep_at(shown->run, shown->step - 1).kind == TRACE_QUEUED;
  if (moment->kind == TRACE_SEEN && undoes)
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s only goes back to a board already seen: skip it."), tile, way);
  else if (moment->kind == TRACE_SEEN)
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s gives a board already seen by another route: skip it."), tile, way);
  else if (is_new && follows_another)
    Frame_say(frame, ROLE_PLAIN, _("Sliding %d %s gives a new board too."), tile, way);
  else if (is_new)
    Frame_say(frame, ROLE_PLAIN,
              BoardTrace_is_fifo(shown->run)
                  ? _("Sliding %d %s gives a new board: it joins the queue.")
              : shown->run->method == METHOD_STACK
                  ? _("Sliding %d %s gives a new board: it goes on the stack.")
                  : _("Sliding %d %s gives a new board: it waits its turn."),
              tile, way);
  else if (shown->run->method == METHOD_NO_SEEN)
    Frame_say(frame, ROLE_WARNING,
              _("Sliding %d %s gives a board already seen, but it is queued again."), tile, way);
  else
    Frame_say(frame, ROLE_PLAIN,
              _("Sliding %d %s is a shorter way to a board already seen: queue it again."), tile,
              way);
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
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("Take the newest board off the stack. It is not the goal."));
  else if (run->method == METHOD_A_STAR)
    Frame_say(frame, ROLE_PLAIN,
              _("Take the lowest estimate: depth %d + Manhattan distance %d = %d."), visit->depth,
              visit->estimate - visit->depth, visit->estimate);
  else if (run->method == METHOD_BOTH_ENDS)
    Frame_say(frame, ROLE_PLAIN,
              visit->from_goal ? _("Take the oldest board, at depth %d from the goal.")
                               : _("Take the oldest board, at depth %d from the start."),
              visit->depth);
  else if (first_so_deep)
    Frame_say(frame, ROLE_STRONG,
              P_("Take the oldest again. It begins depth %d: %d move from the start.",
                 "Take the oldest again. It begins depth %d: %d moves from the start.",
                 visit->depth),
              visit->depth, visit->depth);
  else
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("Take the oldest board from the queue. It is not the goal."));
  Frame_headline(frame, visit->depth < 1000 ? "DEPTH %d" : "D=%d", visit->depth);
}

static void sum_up(Frame *frame, const BfsMoment *shown, const Player *player) {
  const BoardTrace *run = shown->run;
  bool tracing = shown->moment.kind == TRACE_TRACING;
  Frame_say(frame, ROLE_PLAIN, "%s", _(Player_caption(player, BfsPace_summary(run, tracing))));
  if (tracing || !BoardTrace_is_fifo(run))
    Frame_headline(frame, tracing ? "TRACE" : run->method == METHOD_STACK ? "STACK" : "A-STAR");
  else
    Frame_headline(frame, "DEPTH %d", run->visits[shown->moment.visit].depth);
}

static void say_found(Frame *frame, const BoardTrace *run) {
  int length = run->path.length;
  if (length == 0)
    Frame_say(frame, ROLE_GOOD, "%s", _("The first board is the goal: no move is needed."));
  else if (run->method == METHOD_BOTH_ENDS)
    Frame_say(frame, ROLE_GOOD,
              P_("The two ends meet, in a way of %s move.",
                 "The two ends meet, in a way of %s moves.", length),
              COUNT(length));
  else if (BoardTrace_is_fifo(run))
    Frame_say(frame, ROLE_GOOD,
              P_("The goal, in %s move! Every nearer board was tried, so no way is shorter.",
                 "The goal, in %s moves! Every nearer board was tried, so no way is shorter.",
                 length),
              COUNT(length));
  else
    Frame_say(frame, ROLE_GOOD, P_("The goal, in %s move!", "The goal, in %s moves!", length),
              COUNT(length));
  Frame_headline(frame, "GOAL");
}

static void say_tracing(Frame *frame, const BfsMoment *shown, bool hints_at_keys) {
  const BoardTrace *run = shown->run;
  int length = run->path.length;
  int left = length - shown->moment.traced;
  if (left > 0)
    Frame_say(frame, ROLE_PLAIN,
              P_("%s This one is %s move from the start.",
                 "%s This one is %s moves from the start.", left),
              _(BfsPace_summary(run, true)), COUNT(left));
  else if (run->method != METHOD_BFS)
    Frame_say(frame, ROLE_STRONG, "%s", BoardExperiments_verdict(shown->app, run).text);
  else
    Frame_say(
        frame, ROLE_GOOD, "%s%s", _("Back at the start. Read forwards, this is the solution."),
        hints_at_keys && !shown->app->lesson.lesson ? PHRASE(" %s", _("Enter replays it.")) : "");
  Frame_headline(frame, length < 1000 ? "TRACE %d" : "D=%d", left);
}

void BfsNarration_say(const BfsMoment *shown, const Player *player) {
  Frame *frame = shown->frame;
  const BoardTrace *run = shown->run;
  bool hints_at_keys = !player->playing && Frame_is_live(frame);
  if (!Player_is_telling(player) && shown->step != run->search_steps) {
    sum_up(frame, shown, player);
    return;
  }
  switch (shown->moment.kind) {
  case TRACE_READY:
    Frame_say(frame, ROLE_STRONG, "%s",
              hints_at_keys ? _("Which is the shortest way from the start to the goal? Press Space "
                                "to watch the search, or → to take one step.")
                            : _("Which is the shortest way from the start to the goal?"));
    Frame_headline(frame, "BFS");
    break;
  case TRACE_POPPED: say_pop(frame, shown); break;
  case TRACE_FOUND: say_found(frame, run); break;
  case TRACE_TRACING: say_tracing(frame, shown, hints_at_keys); break;
  case TRACE_GAVE_UP:
    Frame_say(frame, ROLE_WARNING, "%s", BoardExperiments_why_stopped(run).text);
    break;
  default: say_slide(frame, shown);
  }
}
