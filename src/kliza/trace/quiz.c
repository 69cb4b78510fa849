#include "kliza/trace/quiz.h"

#include "base/rng.h"
#include "kliza/trace/trace.h"

enum {
  HORIZON = 24,         /* how many steps on to look for a moment of some kind */
  EARLY_STEPS = 400,    /* real repeats are so rare in these that none is passed over */
  LATEST_BOARDS = 4096, /* where look-alikes are sought */
  COMPARABLE_ROWS = 5,  /* three such boards can be seen whole in the smallest window */
  COMPARABLE_COLUMNS = 4,
};

typedef enum { WANT_REPEAT, WANT_NEW, WANT_NEXT, WANT_DEEPER, WANT_BACK } Want;

/* The stored board with the fewest tiles elsewhere, other than the same board and `except`. */
static int most_alike(const BoardTrace *trace, const TraceStep *slide, int except) {
  Board board;
  BoardTrace_board(trace, slide->visit, &board);
  Board_slide(&board, slide->move);
  int best = -1;
  int fewest = INT32_MAX;
  for (int visit = max_int(slide->visits - LATEST_BOARDS, 0); visit < slide->visits; visit++) {
    int first = trace->visits[visit].first;
    int differences = 0;
    for (int cell = 0; cell < Board_cells(&board); cell++)
      differences += BoardTrace_tiles(trace, visit)[cell] != board.tiles[cell];
    /* A gap elsewhere is seen at a glance. */
    differences += BoardTrace_tiles(trace, visit)[board.gap] == GAP ? 0 : Board_cells(&board);
    if (differences > 0 && differences < fewest && first != except) {
      fewest = differences;
      best = first;
    }
  }
  return best;
}

static bool ask_repeat(Quiz *quiz, const BoardTrace *trace, const TraceStep *slide, int copy,
                       Rng *rng) {
  if (trace->rows > COMPARABLE_ROWS || trace->columns > COMPARABLE_COLUMNS)
    return false;
  int side = Rng_between(rng, 0, 1) ? 0 : QUIZ_CHOICES - 1;
  int alike = most_alike(trace, slide, -1);
  quiz->kind = QUIZ_REPEAT;
  quiz->choices[QUIZ_NEW] = -1;
  quiz->choices[side] = copy >= 0 ? copy : most_alike(trace, slide, alike);
  quiz->choices[QUIZ_CHOICES - 1 - side] = alike;
  quiz->right = copy >= 0 ? side : QUIZ_NEW;
  return alike >= 0 && quiz->choices[side] >= 0;
}

/* The board at the other end is the one that the wrong kind of list would give. */
static bool ask_next(Quiz *quiz, const BoardTrace *trace, Rng *rng) {
  TraceStep now = TraceStep_at(trace, quiz->step);
  if (TraceStep_waiting(trace, &now) < QUIZ_CHOICES)
    return false;
  Frontier frontier;
  TraceStep_frontier(trace, &now, &frontier);
  int turn = 1 + Rng_between(rng, 0, 1);
  quiz->kind = QUIZ_NEXT;
  quiz->right = Rng_between(rng, 0, QUIZ_CHOICES - 1);
  quiz->choices[quiz->right] = frontier.front[0];
  quiz->choices[(quiz->right + turn) % QUIZ_CHOICES] = frontier.front[1];
  quiz->choices[(quiz->right + 2 * turn) % QUIZ_CHOICES] = frontier.back[0];
  return true;
}

static bool ask_depth(Quiz *quiz, int depth, bool deeper) {
  quiz->kind = QUIZ_DEPTH;
  for (int i = 0; i < QUIZ_CHOICES; i++)
    quiz->choices[i] = depth - 1 + i;
  quiz->right = deeper ? QUIZ_CHOICES - 1 : 0;
  return depth > 0;
}

static bool ask_at(Quiz *quiz, const BoardTrace *trace, int step, Want want, Rng *rng) {
  TraceStep next = TraceStep_at(trace, step + 1);
  quiz->step = step;
  if (!TraceStep_is_slide(&next))
    return want == WANT_NEXT && ask_next(quiz, trace, rng);
  const Visit *visit = &trace->visits[next.visit];
  int copy = TraceStep_earlier_copy(trace, &next);
  if (Visit_is_undone_by(visit, next.move))
    return want == WANT_BACK && next.kind == TRACE_SEEN && ask_depth(quiz, visit->depth, false);
  if (copy >= 0)
    return (want == WANT_REPEAT || step < EARLY_STEPS) && ask_repeat(quiz, trace, &next, copy, rng);
  return want == WANT_NEW ? ask_repeat(quiz, trace, &next, copy, rng)
                          : want == WANT_DEEPER && ask_depth(quiz, visit->depth, true);
}

bool Quiz_next(Quiz *quiz, const BoardTrace *trace, int step) {
  static const Want wants[] = {WANT_REPEAT, WANT_NEXT, WANT_REPEAT, WANT_NEXT,   WANT_NEW,
                               WANT_DEEPER, WANT_NEXT, WANT_BACK,   WANT_REPEAT, WANT_NEXT};
  Rng rng = {Rng_mix((uint64_t)step * 31 + (uint64_t)trace->search_steps)};
  int first = Rng_between(&rng, 0, LENGTH(wants) - 1);
  for (; step + 1 < trace->search_steps; step += HORIZON)
    for (int i = 0; i < LENGTH(wants); i++)
      for (int at = step; at < min_int(step + HORIZON, trace->search_steps - 1); at++)
        if (ask_at(quiz, trace, at, wants[(first + i) % LENGTH(wants)], &rng))
          return true;
  return false;
}
