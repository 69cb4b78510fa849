#include "modes/kliza/bfs_narration.h"

#include "base/i18n.h"
#include "modes/kliza/draw/board_picture.h"

enum { MOST_TOLD = 9, CLOSE_UP_STEPS = 8, TREE_STEPS = 40 };

#define TO_FOLLOW (SECOND * 3 / 5)

/* What the search is doing, for as long as it runs, or traces its path back; untranslated. */
static const char *summary_of(const BoardTrace *run, bool tracing) {
  static const char *const summaries[METHOD_COUNT] = {
      [METHOD_BFS] = N_("Again and again: the oldest board out, its new boards in."),
      [METHOD_NO_SEEN] = N_("With no seen set, the same boards are queued over and over."),
      [METHOD_STACK] = N_("A stack always goes on from the newest board."),
      [METHOD_BOTH_ENDS] = N_("Two searches take turns, from the start and from the goal."),
      [METHOD_A_STAR] = N_("A* always takes the board with the lowest estimate.")};
  return !tracing ? summaries[run->method]
         : run->method == METHOD_BOTH_ENDS
             ? N_("From the meeting, each board's parent leads back to an end.")
             : N_("Each board remembers its parent. Follow them back to the start.");
}

/* Every step, up to the first slide that leads to a board already seen. */
static void tell_first_steps(Pace *pace, const BoardTrace *run) {
  for (int step = 0; step <= MOST_TOLD && step < run->search_steps; step++) {
    Pace_tell(pace, step, ZOOM_STEP);
    TraceStep now = TraceStep_at(run, step);
    if (TraceStep_earlier_copy(run, &now) >= 0)
      return;
  }
}

/* A stretch of a few steps is not drawn out. */
static void speed_up(Pace *pace, int64_t steps, Micros most, Zoom zoom, const char *caption) {
  if (steps > 0)
    Pace_accelerate(pace, Pace_end(pace).step + steps, min_i64(steps * TO_FOLLOW, most), zoom);
  Pace_caption(pace, caption);
}

/* The steps still to be shown before the one that ends the search. */
static int64_t steps_left(const Pace *pace, const BoardTrace *run) {
  return run->search_steps - 1 - Pace_end(pace).step;
}

/* Each ring takes as long as the next, however many more boards it has, and rests when it is whole.
 */
static void grow_rings(Pace *pace, const BoardTrace *run, const char *first_caption,
                       const char *second_caption) {
  int first = 0;
  while (first < run->level_count && run->level_steps[first] <= Pace_end(pace).step + 1)
    first++;
  int end = run->level_count;
  end -= run->level_steps[end - 1] == run->search_steps && end > first;
  Micros each = min_i64(steps_left(pace, run) * TO_FOLLOW, 12 * SECOND) / (end - first + 1);
  if (first == end)
    Pace_add(pace, Pace_end(pace).step + steps_left(pace, run) / 2, each / 2, ZOOM_MAP);
  for (int level = first; level <= end; level++) {
    if (level == (first + end + 1) / 2)
      Pace_caption(pace, first_caption);
    int whole = (level < end ? run->level_steps[level] : run->search_steps) - 1;
    Pace_add(pace, whole, each * 3 / 4, ZOOM_MAP);
    Pace_add(pace, whole, each / 4, ZOOM_MAP);
  }
  Pace_caption(pace, second_caption);
}

static void show_map(Pace *pace, const BoardTrace *run) {
  const char *rings = N_("Each ring holds the boards that are one more move away.");
  const char *summary = summary_of(run, false);
  if (run->method == METHOD_BFS)
    grow_rings(pace, run, rings,
               N_("Nearer rings are searched first, so the first way found is a shortest."));
  else if (run->method == METHOD_NO_SEEN)
    grow_rings(pace, run, rings, summary);
  else if (run->method == METHOD_BOTH_ENDS)
    grow_rings(pace, run, summary, N_("Each search has to go only half of the way."));
  else
    speed_up(pace, steps_left(pace, run), 12 * SECOND, ZOOM_MAP,
             run->method == METHOD_STACK
                 ? N_("The search wanders like a thread, near the goal or not.")
                 : N_("The search leans towards the goal, and leaves the rest waiting."));
}

void BfsPace_write(Pace *pace, const BoardTrace *run) {
  if (!run->pops)
    return;
  tell_first_steps(pace, run);
  int64_t left = steps_left(pace, run);
  speed_up(pace, left < 2 * (int64_t)CLOSE_UP_STEPS ? left : CLOSE_UP_STEPS, 4 * SECOND, ZOOM_STEP,
           summary_of(run, false));
  speed_up(pace, min_i64(TREE_STEPS, steps_left(pace, run) / 2), 5 * SECOND, ZOOM_TREE,
           N_("Each new board hangs from its parent, one move deeper."));
  if (steps_left(pace, run) > 0)
    show_map(pace, run);
  Zoom zoom = Pace_end(pace).zoom;
  Pace_tell(pace, run->search_steps, zoom);
  if (run->path.length > 1) {
    Pace_cut(pace, run->search_steps + 1);
    Pace_add(pace, BoardTrace_length(run) - 1,
             min_i64((run->path.length - 2) * TO_FOLLOW, 4 * SECOND), zoom);
    Pace_add(pace, 0, TO_FOLLOW, zoom);
    Pace_caption(pace, summary_of(run, true));
  }
  if (run->path.length > 0)
    Pace_tell(pace, BoardTrace_length(run), zoom);
}

/* Half of n!, as a power of ten. */
static int digits_of_board_count(int cells) {
  double mantissa = 0.5;
  int exponent = 0;
  for (int factor = 2; factor <= cells; factor++)
    for (mantissa *= factor; mantissa >= 10; exponent++)
      mantissa /= 10;
  return exponent;
}

static Phrase why_stopped(const BoardTrace *run) {
  if (run->method == METHOD_NO_SEEN)
    return Format_phrase(P_("Stopped at the bound of %s board, at depth %d. That is the lesson: "
                            "with no seen set, the same boards are queued over and over.",
                            "Stopped at the bound of %s boards, at depth %d. That is the lesson: "
                            "with no seen set, the same boards are queued over and over.",
                            run->bound),
                         COUNT(run->bound), run->level_count - 1);
  return Format_phrase(P_("Stopped at the bound of %s board. That is the lesson: a %dx%d has over "
                          "10^%d boards, and this search must store each one that it meets.",
                          "Stopped at the bound of %s boards. That is the lesson: a %dx%d has over "
                          "10^%d boards, and this search must store each one that it meets.",
                          run->bound),
                       COUNT(run->bound), run->rows, run->columns,
                       digits_of_board_count(run->rows * run->columns));
}

bool BfsNarration_is_sound(const BoardTrace *correct, const BoardTrace *run) {
  return run->found && (run->method != METHOD_STACK ||
                        (correct->found && run->path.length == correct->path.length));
}

Phrase BfsNarration_verdict(const BoardTrace *correct, const BoardTrace *run) {
  if (!run->found)
    return why_stopped(run);
  if (run->method == METHOD_STACK && !correct->found)
    return Format_phrase("%s", _("A solution, where the plain BFS ran into its bound. But a stack "
                                 "promises nothing about length."));
  if (run->method == METHOD_STACK && BfsNarration_is_sound(correct, run))
    return Format_phrase(
        "%s", _("Shortest by luck: a stack follows one line as far as it goes, and promises "
                "nothing about length."));
  if (run->method == METHOD_STACK)
    return Format_phrase(_("A solution of length %s, but the shortest is %s: a stack follows one "
                           "line as far as it goes."),
                         COUNT(run->path.length), COUNT(correct->path.length));
  if (!correct->found)
    return Format_phrase("%s", _("A shortest solution, where the plain BFS ran into its bound."));
  return Format_phrase(
      P_("A shortest solution, of length %s, after %s pop. The plain BFS takes %s.",
         "A shortest solution, of length %s, after %s pops. The plain BFS takes %s.",
         run->pop_count),
      COUNT(run->path.length), COUNT(run->pop_count), COUNT(correct->pop_count));
}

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
  Frame_say(frame, ROLE_PLAIN, "%s", _(Player_caption(player, summary_of(run, tracing))));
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
              _(summary_of(run, true)), COUNT(left));
  else if (run->method != METHOD_BFS)
    Frame_say(frame, ROLE_STRONG, "%s", BfsNarration_verdict(shown->correct, run).text);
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
  case TRACE_GAVE_UP: Frame_say(frame, ROLE_WARNING, "%s", why_stopped(run).text); break;
  default: say_slide(frame, shown);
  }
}
