#include "modes/tetromino/timeline.h"

#include "base/i18n.h"
#include "modes/tetromino/narration.h"
#include "modes/tetromino/state.h"

static const Player *player(const App *app) {
  return &TETROMINO(app)->player;
}

static int64_t milestone(const App *app, int direction) {
  const Search *search = Tetromino_search(app);
  int64_t reached = search->work.improvements;
  return Trace_improvement_step(Tetromino_trace(app),
                                direction > 0 ? reached + 1 : reached - search->improved);
}

static int64_t step_over(const App *app) {
  return Trace_step_over(Tetromino_trace(app));
}

static void say(App *app, Frame *frame) {
  Tetromino_follow_player(app);
  Narration_say(app, frame, Tetromino_search(app));
}

static Phrase wording(const Search *search) {
  const Call *top = &search->stack[search->depth - 1];
  if (search->rules != RULES_BRANCH || search->depth != 2)
    return Format_phrase(
        _("At (%d,%d) it tries ↑ ← → ↓ in turn. Which way next, or does it backtrack?"),
        top->at.row, top->at.column);
  return Format_phrase(
      top->tried <= WAY_COUNT
          ? _("At (%d,%d) it tries ↑ ← → ↓ twice: now to move, then to branch. Which way next?")
          : _("At (%d,%d) it tries ↑ ← → ↓ a second time, to branch. Which way next, or back?"),
      top->at.row, top->at.column);
}

static bool ask(App *app, Question *question) {
  static const Towards answers[WAY_COUNT] = {TOWARDS_UP, TOWARDS_LEFT, TOWARDS_RIGHT, TOWARDS_DOWN};
  Search next = *Tetromino_search(app);
  Search now;
  /* The return from a full path, or from a pruned one, is no decision. */
  do {
    now = next;
    if (!Search_step(&next))
      return false;
  } while (next.last != STEP_MARK &&
           !(next.last == STEP_RETURN && now.last != STEP_SCORE && now.last != STEP_PRUNE));
  Player_seek(&TETROMINO(app)->player, now.work.steps);
  question->text = wording(&now);
  for (int way = 0; way < WAY_COUNT; way++)
    question->answers[answers[way]] = Narration_way(way);
  question->answers[TOWARDS_BACK] = _("backtrack");
  question->correct =
      1U << (next.last == STEP_MARK ? answers[(next.stack[now.depth - 1].tried - 1) % WAY_COUNT]
                                    : TOWARDS_BACK);
  return true;
}

const Timeline SEARCH_TIMELINE = {.player = player,
                                  .counter = N_("step"),
                                  .milestone = milestone,
                                  .step_over = step_over,
                                  .say = say,
                                  .ask = ask};
