#include "watch/board_replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/boards/board_cases.h"
#include "judge/excerpt.h"
#include "kliza/goal.h"
#include "watch/record.h"

/* The slide from one board to the other, or MOVE_COUNT. */
static Move move_between(BoardDigits from, BoardDigits to) {
  Board board;
  BoardDigits_board(from, &board);
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    if (Board_target(&board, move) < 0)
      continue;
    Board_slide(&board, move);
    if (BoardDigits_of(&board) == to)
      return move;
    Board_slide(&board, Move_opposite(move));
  }
  return MOVE_COUNT;
}

/* Following the events. */

typedef struct {
  BoardReplay *boards;
  Numbers order; /* the pushes and pops, each pop before its own pushes */
  int first_pop; /* in `order` */
  BoardDigits roots[2];
  int root_count;
  /* The waiting copies of each board, from the oldest to the newest: visits + 1, or 0. */
  struct Copies {
    int32_t oldest, newest; /* for the board's first visit */
    int32_t older, newer;
  } * copies;
} Follower;

static const WatchEvent *event_at(const Follower *follower, int index) {
  return &follower->boards->replay.recording->events[follower->order.at[index]];
}

/* Some programs look at the front of the queue, push its slides, and only then pop it. */
static void move_pops_forward(Follower *follower) {
  enum { SAMPLE = 200 };
  int32_t *order = follower->order.at;
  int lead = 0;
  for (int i = 1; i < min_int(follower->order.count, SAMPLE); i++) {
    const WatchEvent *one = event_at(follower, i - 1);
    const WatchEvent *next = event_at(follower, i);
    if (one->kind != next->kind && move_between(one->board, next->board) != MOVE_COUNT)
      lead += next->kind == WATCH_POP ? 1 : -1;
  }
  bool pushes_first =
      follower->order.count > 1 && event_at(follower, 1)->kind == WATCH_PUSH &&
      event_at(follower, 0)->kind == WATCH_PUSH &&
      move_between(event_at(follower, 0)->board, event_at(follower, 1)->board) != MOVE_COUNT;
  if (lead <= 0 || !pushes_first)
    return;
  int place = 1;
  for (int i = 1; i < follower->order.count; i++) {
    if (event_at(follower, i)->kind != WATCH_POP)
      continue;
    int32_t pop = order[i];
    memmove(order + place + 1, order + place, (size_t)(i - place) * sizeof *order);
    order[place] = pop;
    place = i + 1;
  }
  follower->order.count = place > 1 ? place : follower->order.count;
}

/* The start and the goal are roots if they wait before the first pop, or leave without a push. */
static void find_roots(Follower *follower) {
  BoardDigits ends[] = {BoardDigits_of(&follower->boards->start),
                        BoardDigits_of(&follower->boards->goal)};
  while (follower->first_pop < follower->order.count &&
         event_at(follower, follower->first_pop)->kind != WATCH_POP)
    follower->first_pop++;
  for (int i = 0; i < follower->order.count; i++) {
    const WatchEvent *event = event_at(follower, i);
    if (event->board != ends[0] && event->board != ends[1])
      continue;
    if (i < follower->first_pop || event->kind == WATCH_POP)
      follower->roots[follower->root_count++] = event->board;
    for (int end = 0; end < LENGTH(ends); end++)
      ends[end] = ends[end] == event->board ? 0 : ends[end];
  }
}

/* Whether a queue, or else a stack, would give every pop. */
static bool pops_as(const Follower *follower, bool stack) {
  BoardDigits *waiting = Memory_new((size_t)follower->order.count + 2, sizeof *waiting);
  memcpy(waiting, follower->roots, sizeof follower->roots);
  bool agrees = true;
  for (int i = follower->first_pop, front = 0, back = follower->root_count;
       i < follower->order.count && agrees; i++) {
    const WatchEvent *event = event_at(follower, i);
    if (event->kind == WATCH_PUSH)
      waiting[back++] = event->board;
    else
      agrees = front < back && waiting[stack ? --back : front++] == event->board;
  }
  free(waiting);
  return agrees;
}

static void note_waiting(Follower *follower) {
  const BoardTrace *trace = &follower->boards->theirs;
  int visit = trace->visit_count - 1;
  struct Copies *board = &follower->copies[trace->visits[visit].first];
  follower->copies[visit].older = board->newest;
  *(board->newest ? &follower->copies[board->newest - 1].newer : &board->oldest) = visit + 1;
  board->newest = visit + 1;
}

/* Of several copies, a heap gives the nearer first. False if none waits. */
static bool follow_pop(Follower *follower, const Board *board) {
  BoardTrace *trace = &follower->boards->theirs;
  int first = BoardTrace_find(trace, board);
  if (first < 0 || !follower->copies[first].oldest)
    return false;
  struct Copies *ends = &follower->copies[first];
  int oldest = ends->oldest - 1;
  int newest = ends->newest - 1;
  int visit =
      trace->method == METHOD_STACK || (trace->method == METHOD_OTHER &&
                                        trace->visits[newest].depth < trace->visits[oldest].depth)
          ? newest
          : oldest;
  struct Copies own = follower->copies[visit];
  *(own.older ? &follower->copies[own.older - 1].newer : &ends->oldest) = own.newer;
  *(own.newer ? &follower->copies[own.newer - 1].older : &ends->newest) = own.older;
  BoardTrace_add_pop(trace, visit);
  return true;
}

/* Such a board is out of its turn here, but no mistake in sliding. */
static bool is_beside_a_pop(const BoardTrace *trace, const Board *board) {
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    Board next;
    Board_copy(&next, board);
    if (Board_target(&next, move) < 0)
      continue;
    Board_slide(&next, move);
    int visit = BoardTrace_find(trace, &next);
    if (visit >= 0 && trace->visits[visit].left_at != INT32_MAX)
      return true;
  }
  return false;
}

static bool follow_push(Follower *follower, const Board *board, BoardDigits popped) {
  BoardTrace *trace = &follower->boards->theirs;
  Move move = move_between(popped, BoardDigits_of(board));
  if (move == MOVE_COUNT && !is_beside_a_pop(trace, board) &&
      !Board_equal(board, &follower->boards->start) && !Board_equal(board, &follower->boards->goal))
    follower->boards->stray = BoardDigits_of(board);
  if (move == MOVE_COUNT || trace->pops[trace->pop_count - 1].tried >> move & 1)
    return false;
  BoardTrace_add_push(trace, board, move);
  note_waiting(follower);
  const Visit *pushed = &trace->visits[trace->visit_count - 1];
  if (trace->method == METHOD_BFS && pushed->first != trace->visit_count - 1 &&
      trace->visits[pushed->first].from_goal == pushed->from_goal)
    trace->method = METHOD_NO_SEEN;
  return true;
}

/* It stops at the first event that a trace cannot hold, rather than guess. */
static bool write_trace(Follower *follower, const Progress *progress) {
  BoardReplay *boards = follower->boards;
  Replay *replay = &boards->replay;
  BoardTrace *trace = &boards->theirs;
  Method method = pops_as(follower, false)  ? METHOD_BFS
                  : pops_as(follower, true) ? METHOD_STACK
                                            : METHOD_OTHER;
  follower->copies = calloc((size_t)follower->order.count + 2, sizeof *follower->copies);
  bool going =
      follower->copies && BoardTrace_begin(trace, &boards->start, method, follower->order.count);
  trace->is_recorded = true;
  Board board;
  for (int i = 0; i < follower->root_count && going; i++) {
    BoardDigits_board(follower->roots[i], &board);
    BoardTrace_add_root(trace, &board, !Board_equal(&board, &boards->start));
    note_waiting(follower);
  }
  BoardDigits popped = 0;
  for (int i = follower->first_pop; i < follower->order.count && going; i++) {
    const WatchEvent *event = event_at(follower, i);
    BoardDigits_board(event->board, &board);
    bool is_pop = event->kind == WATCH_POP;
    bool fits = is_pop ? follow_pop(follower, &board) : follow_push(follower, &board, popped);
    popped = is_pop ? event->board : popped;
    going = !Progress_cancelled(progress) &&
            (!(fits || boards->stray) || Numbers_add(&replay->events, follower->order.at[i])) &&
            (!(fits && is_pop) || Numbers_add(&replay->counted, trace->search_steps));
    if (!fits) {
      replay->unseen = Format_phrase(
          "%s", boards->stray ? _("Your program makes an illegal move, so the replay stops there.")
                              : _("The picture ends where its queue could not be followed."));
      break;
    }
  }
  trace->search_steps = Replay_length(replay);
  for (int level = 1; level < trace->level_count && going; level++)
    going = Numbers_add(&replay->milestones, trace->level_steps[level]);
  return going;
}

static bool follow_events(BoardReplay *boards, const Progress *progress) {
  Replay *replay = &boards->replay;
  const Recording *recording = replay->recording;
  Follower follower = {.boards = boards};
  bool going = true;
  for (int i = 0; i < recording->count && going && recording->recognised == RECOGNISED_BOARDS; i++)
    if (recording->events[i].kind == WATCH_PUSH || recording->events[i].kind == WATCH_POP)
      going = Numbers_add(&follower.order, i);
  move_pops_forward(&follower);
  find_roots(&follower);
  going = going && write_trace(&follower, progress);
  free(follower.order.at);
  free(follower.copies);
  if (boards->theirs.pop_count > 0)
    return going;
  replay->unseen =
      Format_phrase("%s", _("No boards were seen to leave a queue, so none are drawn."));
  for (int i = 0; i < recording->count && going; i++)
    if (recording->events[i].kind == WATCH_CALL || recording->events[i].kind == WATCH_RETURN)
      going = Numbers_add(&replay->events, i);
  return going;
}

/* The mistake. */

/* The first visit of the far end, in a search from one end; or -1. */
static int far_end(const BoardReplay *boards) {
  const BoardTrace *trace = &boards->theirs;
  return trace->pops[0].visits_before > 1
             ? -1
             : BoardTrace_find(trace, trace->visits[0].from_goal ? &boards->start : &boards->goal);
}

/* The length of the first way that it comes to, which may be one slide beyond its last pop; or -1.
 */
static int length_found(const BoardReplay *boards) {
  const BoardTrace *trace = &boards->theirs;
  int end = far_end(boards);
  int shortest = -1;
  for (int visit = max_int(end, 0); end >= 0 && visit < trace->visit_count; visit++)
    if (trace->visits[visit].first == end &&
        (shortest < 0 || trace->visits[visit].depth < shortest))
      shortest = trace->visits[visit].depth;
  if (end >= 0 || trace->pops[0].visits_before > 1)
    return shortest;
  const Visit *last = &trace->visits[trace->pops[trace->pop_count - 1].visit];
  Board board;
  BoardTrace_board(trace, (int)(last - trace->visits), &board);
  return move_between(BoardDigits_of(&board),
                      BoardDigits_of(last->from_goal ? &boards->start : &boards->goal)) ==
                 MOVE_COUNT
             ? -1
             : last->depth + 1;
}

/* The first pop that passes over a nearer board of its own side. */
static void blame_order(BoardReplay *boards) {
  const BoardTrace *trace = &boards->theirs;
  Replay *replay = &boards->replay;
  int oldest[2] = {0};
  for (int i = 0; i < trace->pop_count; i++) {
    const Visit *popped = &trace->visits[trace->pops[i].visit];
    /* Until that happens, the oldest that waits is the nearest. */
    int *nearest = &oldest[popped->from_goal];
    while (trace->visits[*nearest].left_at < i ||
           trace->visits[*nearest].from_goal != popped->from_goal)
      ++*nearest;
    if (trace->visits[*nearest].depth >= popped->depth)
      continue;
    replay->mistake_step = trace->pops[i].step;
    replay->mistake = Format_phrase(
        _("This board, at depth %d, leaves out of order: one still waits at depth %d. So the first "
          "way that it finds is not the shortest."),
        popped->depth, trace->visits[*nearest].depth);
    return;
  }
}

/* The first board whose slides are queued a second time. */
static void blame_repeat(BoardReplay *boards) {
  const BoardTrace *trace = &boards->theirs;
  uint8_t *sides = Memory_new((size_t)trace->visit_count, sizeof *sides);
  for (int i = 0; i < trace->pop_count && boards->replay.mistake_step == 0; i++) {
    const Visit *popped = &trace->visits[trace->pops[i].visit];
    uint8_t side = trace->pops[i].queued ? (uint8_t)(1U << popped->from_goal) : 0;
    if (sides[popped->first] & side) {
      boards->replay.mistake_step = trace->pops[i].step;
      boards->replay.mistake = Format_phrase(
          "%s %s", _("This board has left before, and now its slides are queued all over again."),
          Replay_ending(&boards->replay).text);
    }
    sides[popped->first] |= side;
  }
  free(sides);
}

/* A step is blamed only if it accounts for the failure: A* pops out of order too, and is right.
 * `answer` is NULL if the program printed no length. */
static void find_mistake(BoardReplay *boards, const int64_t *answer) {
  Replay *replay = &boards->replay;
  const BoardTrace *trace = &boards->theirs;
  StopReason reason = replay->recording->reason;
  int found = length_found(boards);
  bool is_whole = reason == STOP_FINISHED && !replay->unseen.text[0];
  if (boards->stray) {
    replay->mistake_step = Replay_length(replay) - 1;
    replay->mistake = Format_phrase(
        "%s %s", _("It queues a board that no single slide makes from the one that it popped."),
        Replay_ending(replay).text);
  } else if (reason == STOP_TIME || reason == STOP_MEMORY) {
    /* A* may go back to a board, but not to most of them. */
    if (trace->repeat_count > trace->visit_count / 2)
      blame_repeat(boards);
  } else if (answer && *answer > boards->distance && found > boards->distance) {
    blame_order(boards);
  } else if (answer && is_whole && found >= 0 && found == boards->distance && *answer != found) {
    replay->mistake_step = Replay_length(replay);
    replay->mistake =
        Format_phrase(_("Its search comes to a shortest way, of length %d, but it answers %s."),
                      found, replay->given.text);
  }
}

/* A file of events does not say which problem it answers. Without the output, the way that it came
 * to stands for the answer. */
static void judge(BoardReplay *boards, const Problem *problem) {
  Replay *replay = &boards->replay;
  const Recording *recording = replay->recording;
  const char *output = Buffer_text(&recording->output);
  bool has_boards = boards->theirs.pop_count > 0;
  TwoWayBfs *solver = BoardCases_solver();
  BoardCase own = BoardCase_of(solver, &boards->start, Recording_wants_moves(problem));
  TwoWayBfs_free(solver);
  boards->distance = own.distance;
  replay->expected = Excerpt_answer(&own.run.expected);
  int64_t answer = -1;
  bool is_number = false;
  bool is_right = false;
  if (Replay_has_output(replay)) {
    replay->given = Excerpt_answer(&recording->output);
    is_number = Case_numbers(PHRASE("%.*s", (int)strcspn(output, "\n"), output), &answer, 1) == 1;
    is_right = BoardCase_rule(&own.run, output) == JUDGE_ACCEPTED;
    own.wants_moves = !own.wants_moves;
    is_right |= !recording->language && BoardCase_rule(&own.run, output) == JUDGE_ACCEPTED;
  } else if (has_boards && far_end(boards) >= 0 && recording->reason == STOP_FINISHED) {
    answer = length_found(boards);
    is_number = true;
    is_right = answer == own.distance;
  }
  /* The moves are worth quoting only if they are all that is wrong. */
  if (is_number && (is_right || answer != own.distance)) {
    replay->given = Format_phrase("%" PRId64, answer);
    replay->expected = Format_phrase("%d", own.distance);
  }
  Case_free(&own.run);
  replay->correctness = Replay_has_died(replay)  ? ANSWER_WRONG
                        : !replay->given.text[0] ? ANSWER_UNKNOWN
                        : is_right               ? ANSWER_RIGHT
                                                 : ANSWER_WRONG;
  if (replay->correctness == ANSWER_WRONG && has_boards && Replay_is_faithful(replay))
    find_mistake(boards, is_number && !Replay_has_died(replay) ? &answer : NULL);
  Replay_conclude(replay);
}

BoardReplay *BoardReplay_new(const Recording *recording, const Problem *problem,
                             Progress *progress) {
  BoardReplay *boards = Memory_new(1, sizeof *boards);
  const Board *start = &boards->start;
  const Board *goal = &boards->goal;
  boards->replay.recording = recording;
  BoardDigits_board(recording->board, &boards->start);
  Goal_make(&boards->goal, GOAL_STANDARD, start->rows, start->columns);
  if (follow_events(boards, progress) &&
      (boards->theirs.pop_count == 0 ||
       (Rings_make(&boards->their_rings, &boards->theirs, start, goal, progress) &&
        BoardTrace_run(&boards->ours, start, goal, METHOD_BFS, progress) &&
        Rings_make(&boards->our_rings, &boards->ours, start, goal, progress)))) {
    judge(boards, problem);
    return boards;
  }
  BoardReplay_free(boards);
  return NULL;
}

void BoardReplay_free(BoardReplay *boards) {
  Replay_free(&boards->replay);
  BoardTrace_free(&boards->theirs);
  BoardTrace_free(&boards->ours);
  Rings_free(&boards->their_rings);
  Rings_free(&boards->our_rings);
  free(boards);
}
