/* Each wrong answer gives a set of the mistakes that would account for it, one bit each. A
 * mistake is reported only if it is in the set of every failure that counts. Failing that, the
 * models are tried, and the pattern of which boards fail is looked at. A cause is added only when
 * new boards fail as it predicts. */
#include "judge/boards/diagnose_board.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/boards/board_models.h"
#include "judge/growth.h"
#include "judge/io_mistakes.h"
#include "kliza/goal.h"
#include "kliza/text/answer_reader.h"
#include "kliza/trace/trace.h"

/* The mistakes after those of AnswerMistake, which keep their numbers. Where several fit, the
 * first is taken. */
enum {
  NO_MOVES = MISTAKE_COUNT,
  NO_COUNT,
  COUNT_LAST,
  ONE_TOO_MANY,
  COUNT_ONE_HIGH,
  COUNT_ONE_LOW,
  LACKS_FIRST,
  LACKS_LAST,
  HAS_THE_GAP,
  NOT_SHORTEST,
  AS_DIRECTIONS,
  AS_BOARDS,
  AS_A_LIST,
  AS_CODES,
  OTHER_GOAL,
  ALONE_ONE_HIGH,
  ALONE_ONE_LOW,
  ALONE_TOO_HIGH,
  KINDS
};

enum { DEEPEST_CHECKED = 12 };

#define BIT(kind) (1U << (kind))

static const struct {
  const char *code, *seen;
  CauseKind cause;
} EXPLANATIONS[KINDS] = {
    [MISTAKE_BACKWARDS] = {"backwards", N_("Read backwards, its moves solve the board."),
                           CAUSE_BACKWARDS},
    [MISTAKE_RUN_TOGETHER] = {"run-together",
                              N_("With spaces between its tiles, its answer solves the board."),
                              CAUSE_RUN_TOGETHER},
    [MISTAKE_CELLS_FROM_0] = {"positions",
                              N_("Read as positions on the board, its numbers solve it."),
                              CAUSE_POSITIONS},
    [MISTAKE_WRAPS_TO_NEXT_ROW] =
        {"wraps",
         N_("Its answers work only if a tile may slide from the end of one "
            "row to the start of the next."),
         CAUSE_NO_COLUMN_CHECK},
    [MISTAKE_WRAPS_ROUND] =
        {"wraps",
         N_("Its answers work only if a tile may slide off one edge and come back at the other."),
         CAUSE_UNCHECKED_INDEX},
    [NO_MOVES] = {"no-moves", N_("Its counts are right, but it prints no tiles."), CAUSE_NO_PATH},
    [NO_COUNT] = {"no-count", N_("Its tiles solve the board, but no count comes before them."),
                  CAUSE_OUTPUT_ORDER},
    [COUNT_LAST] = {"count-last", N_("Its answers are right, but the count comes after the tiles."),
                    CAUSE_OUTPUT_ORDER},
    [ONE_TOO_MANY] = {"extra-move",
                      N_("Without the first number after the count, its tiles solve the board."),
                      CAUSE_START_PRINTED},
    [COUNT_ONE_HIGH] = {"count-off-by-one",
                        N_("Its moves are right, but its count is one too high."),
                        CAUSE_COUNTS_BOARDS},
    [COUNT_ONE_LOW] = {"count-off-by-one", N_("Its moves are right, but its count is one too low."),
                       CAUSE_COUNT_LOW},
    [LACKS_FIRST] = {"lacks-a-move", N_("Its answers lack their first move."),
                     CAUSE_FIRST_MOVE_LOST},
    [LACKS_LAST] = {"lacks-a-move", N_("Its answers lack their last move."), CAUSE_LAST_MOVE_LOST},
    [HAS_THE_GAP] = {"prints-the-gap", N_("It prints the gap in place of the tiles."),
                     CAUSE_PRINTS_THE_GAP},
    [NOT_SHORTEST] = {"not-shortest",
                      N_("Its moves solve the board, but are more than are needed."),
                      CAUSE_NOT_BY_DEPTH},
    [AS_DIRECTIONS] =
        {"directions",
         N_("Read as directions, its answer solves the board; the problem asks for the tiles."),
         CAUSE_DIRECTIONS},
    [AS_BOARDS] = {"boards", N_("It prints the boards on the way; the problem asks for the tiles."),
                   CAUSE_BOARDS},
    [AS_A_LIST] = {"punctuation",
                   N_("Its tiles are right, but they have brackets, commas or quotes round them."),
                   CAUSE_PRINTS_A_LIST},
    [AS_CODES] = {"character-codes", N_("With 48 taken off each, its numbers solve the board."),
                  CAUSE_CHARACTER_CODES},
    [OTHER_GOAL] = {"other-goal",
                    N_("Its moves lead to the board with the gap first; the goal has it last."),
                    CAUSE_WRONG_GOAL},
    [ALONE_ONE_HIGH] = {"count-off-by-one", N_("Its count is always one too high."),
                        CAUSE_DEPTH_FROM_1},
    [ALONE_ONE_LOW] = {"count-off-by-one", N_("Its count is always one too low."),
                       CAUSE_PARENT_DEPTH},
    [ALONE_TOO_HIGH] = {"not-shortest",
                        N_("Its counts are too high, always by an even number, as those of a "
                           "roundabout path would be."),
                        CAUSE_NOT_BY_DEPTH},
};

static unsigned bit_of(Wrap wrap) {
  return BIT(wrap == WRAP_ROUND ? MISTAKE_WRAPS_ROUND : MISTAKE_WRAPS_TO_NEXT_ROW);
}

static bool reaches(const BoardCase *test, const int64_t *tiles, int count, GoalKind kind) {
  Board board;
  Board goal;
  BoardCase_board(test, &board);
  Goal_make(&goal, kind, board.rows, board.columns);
  return BoardCase_slide(&board, tiles, count, NULL) == count && Board_equal(&board, &goal);
}

/* `numbers` has a spare place at its end, and is spoiled. */
static unsigned mistakes_of_numbers(const BoardCase *test, int64_t *numbers, int count) {
  int distance = test->distance;
  int64_t claimed = numbers[0];
  bool solves = reaches(test, numbers + 1, count - 1, GOAL_STANDARD);
  unsigned mistakes =
      (count == 1 && claimed == distance ? BIT(NO_MOVES) : 0) |
      (reaches(test, numbers, count, GOAL_STANDARD) && count == distance ? BIT(NO_COUNT) : 0) |
      (count - 1 == distance && numbers[count - 1] == distance &&
               reaches(test, numbers, distance, GOAL_STANDARD)
           ? BIT(COUNT_LAST)
           : 0) |
      (count - 2 == distance && reaches(test, numbers + 2, distance, GOAL_STANDARD)
           ? BIT(ONE_TOO_MANY)
           : 0) |
      (solves && count - 1 == distance && claimed == distance + 1 ? BIT(COUNT_ONE_HIGH) : 0) |
      (solves && count - 1 == distance && claimed == distance - 1 ? BIT(COUNT_ONE_LOW) : 0) |
      (solves && count - 1 > distance && claimed == count - 1 ? BIT(NOT_SHORTEST) : 0) |
      (reaches(test, numbers + 1, count - 1, GOAL_BLANK_FIRST) ? BIT(OTHER_GOAL) : 0);
  /* Read as text, an answer gets only the first mistake that fits, and a wrap may fit beside it. */
  for (Wrap wrap = WRAP_TO_NEXT_ROW; wrap < WRAPS && !solves; wrap++)
    if (BoardCase_solved_by_wrapping(test, wrap, numbers + 1, count - 1))
      mistakes |= bit_of(wrap);
  for (int tile = 1; tile < BOARD_CASE_CELLS && count == distance; tile++) {
    numbers[0] = numbers[count] = tile;
    mistakes |= (reaches(test, numbers, count, GOAL_STANDARD) ? BIT(LACKS_FIRST) : 0) |
                (reaches(test, numbers + 1, count, GOAL_STANDARD) ? BIT(LACKS_LAST) : 0);
  }
  for (int i = 1; i < count; i++)
    numbers[i] = is_digit(numbers[i]) ? numbers[i] - '0' : 0;
  return mistakes |
         (count > 1 && reaches(test, numbers + 1, count - 1, GOAL_STANDARD) ? BIT(AS_CODES) : 0);
}

static unsigned mistakes_of_text(const BoardCase *test, const char *text, bool is_numbers) {
  Board board;
  Board goal;
  Answer answer;
  Error error;
  BoardCase_board(test, &board);
  Goal_make(&goal, GOAL_STANDARD, board.rows, board.columns);
  Answer_read(&answer, Passage_of(text, strlen(text)), EXPECT_TILE_MOVES, &board, &goal, &error);
  bool solves = Answer_solves(&answer, &goal);
  AnswerMistake mistake = answer.mistake;
  Path_free(&answer.path);
  char *tiles;
  bool has_count = strtol(text, &tiles, 10) == test->distance;
  size_t digits = 0;
  for (const char *c = text; *c; c++)
    digits += is_digit(*c) || *c == 'X';
  if (has_count && strpbrk(tiles, "X09") &&
      (!tiles[strspn(tiles, "X0 \r\n")] || !tiles[strspn(tiles, "9 \r\n")]))
    return BIT(HAS_THE_GAP);
  if (mistake == MISTAKE_OTHER_LETTERS || (solves && strpbrk(text, "UDLRudlr")))
    return BIT(AS_DIRECTIONS);
  if (solves)
    return digits >= (size_t)test->distance * (BOARD_CASE_CELLS - 1) &&
                   !(is_numbers && !strchr(text, '0'))
               ? BIT(AS_BOARDS)
           : is_numbers            ? 0
           : strpbrk(text, "[(,'") ? BIT(AS_A_LIST)
                                   : 0;
  return mistake >= MISTAKE_CELLS_FROM_0 && mistake <= MISTAKE_PAIRS_FROM_1
             ? BIT(MISTAKE_CELLS_FROM_0)
         : mistake != MISTAKE_NONE ? BIT(mistake)
                                   : 0;
}

static unsigned mistakes_of_count(const BoardCase *test, int64_t claimed) {
  int64_t excess = claimed - test->distance;
  unsigned mistakes = test->distance == UNSOLVABLE
                          ? 0
                          : (excess == 1 ? BIT(ALONE_ONE_HIGH) : 0) |
                                (excess == -1 ? BIT(ALONE_ONE_LOW) : 0) |
                                (excess > 0 && excess % 2 == 0 ? BIT(ALONE_TOO_HIGH) : 0);
  for (Wrap wrap = WRAP_TO_NEXT_ROW;
       wrap < WRAPS && claimed > 0 && (excess < 0 || test->distance == UNSOLVABLE); wrap++)
    if (claimed > DEEPEST_CHECKED || BoardCase_wraps_within(test, wrap, (int)claimed))
      mistakes |= bit_of(wrap);
  return mistakes;
}

static unsigned mistakes_of(const BoardCase *test) {
  const char *text = Buffer_text(&test->run.outcome.output);
  int count = Case_numbers(text, NULL, INT32_MAX);
  if (test->run.outcome.ending != ENDED_WELL || (!test->wants_moves && count != 1))
    return 0;
  int64_t *numbers = Memory_new((size_t)max_int(count, 0) + 1, sizeof *numbers);
  Case_numbers(text, numbers, max_int(count, 0));
  unsigned mistakes = !test->wants_moves
                          ? mistakes_of_count(test, numbers[0])
                          : mistakes_of_text(test, text, count > 0) |
                                (count > 0 ? mistakes_of_numbers(test, numbers, count) : 0);
  free(numbers);
  return mistakes;
}

/* Whether moves past an edge could account for this one wrong answer. */
static bool may_wrap(const BoardCase *failed) {
  return mistakes_of(failed) & (bit_of(WRAP_ROUND) | bit_of(WRAP_TO_NEXT_ROW));
}

enum { NEAR = 8, MOST_NEAR_TRIED = 270, FARTHEST_FRESH = 30 };

typedef struct {
  TestRun *test_run;
  TwoWayBfs *solver;
  BoardCase *cases;
  int count;
  Rng rng; /* for new boards */
  BoardCase *failed;
  BoardCase found; /* a nearer one, if there is one */
} Diagnosis;

static CaseList list_of(const Diagnosis *diagnosis) {
  return (CaseList){diagnosis->cases, diagnosis->count};
}

static BoardCase make_fresh(Diagnosis *diagnosis, int distance) {
  return BoardCase_fresh(diagnosis->solver, list_of(diagnosis),
                         clamp_int(distance, 3, FARTHEST_FRESH), &diagnosis->rng);
}

/* Of so many new boards. */
static int count_failures(Diagnosis *diagnosis, int count, int distance) {
  int failures = 0;
  for (int i = 0; i < count; i++) {
    BoardCase test = make_fresh(diagnosis, distance);
    TestRun_run(diagnosis->test_run, &test, 1, UNTIL_ANY_FAILURE);
    failures += !Case_passed(&test.run);
    Case_free(&test.run);
  }
  return failures;
}

/* Whether new boards fail too, and all in this way. They are as far as those that failed before. */
static bool recurs(Diagnosis *diagnosis, int kind) {
  enum { ENOUGH = 3, FEWEST = 2, MOST_TRIED = 40, MOST_DRAWN = 3000 };
  bool wraps = kind == MISTAKE_WRAPS_ROUND || kind == MISTAKE_WRAPS_TO_NEXT_ROW;
  int failures = 0;
  bool holds = true;
  for (int i = 0, tried = 0; i < MOST_DRAWN && tried < MOST_TRIED && failures < ENOUGH && holds;
       i++) {
    const BoardCase *like = &diagnosis->cases[i % diagnosis->count];
    if (!wraps && (!Case_failed(&like->run) || like->distance < 4 ||
                   JudgeVerdict_is_costly(like->run.verdict)))
      continue;
    BoardCase test = make_fresh(diagnosis, wraps ? DEEPEST_CHECKED + 2 - i % 4 : like->distance);
    if (!wraps ||
        BoardCase_wraps_within(&test, kind == MISTAKE_WRAPS_ROUND ? WRAP_ROUND : WRAP_TO_NEXT_ROW,
                               test.distance - 1)) {
      tried++;
      TestRun_run(diagnosis->test_run, &test, 1, UNTIL_ANY_FAILURE);
      failures += Case_failed(&test.run);
      holds = !Case_failed(&test.run) || mistakes_of(&test) & BIT(kind);
    }
    Case_free(&test.run);
  }
  return holds && failures >= FEWEST;
}

/* The one way that explains every failure, if there are enough of them to be sure. */
static Finding find_mistakes(Diagnosis *diagnosis) {
  enum { ENOUGH = 3, SHORT = 3 };
  const BoardCase *cases = diagnosis->cases;
  int count = diagnosis->count;
  unsigned shared = ~0U;
  int checked = 0;
  int failures = 0;
  int passes = 0;
  /* A very short answer can be read in too many ways to count either way. */
  for (const BoardCase *test = cases; test < cases + count; test++) {
    passes += Case_passed(&test->run) && test->distance >= SHORT;
    if (!Case_failed(&test->run) || (test->distance >= 0 && test->distance < SHORT) ||
        JudgeVerdict_is_costly(test->run.verdict))
      continue;
    shared &= mistakes_of(test);
    failures++;
    checked += test->wants_moves ||
               strtol(Buffer_text(&test->run.outcome.output), NULL, 10) <= DEEPEST_CHECKED;
  }
  if (passes > 0)
    shared &= ~(BIT(ALONE_ONE_HIGH) | BIT(ALONE_ONE_LOW));
  /* Moves are replayed, but a bare count is checked against a search that wraps only if low. */
  if (checked < 2)
    shared &= ~(BIT(MISTAKE_WRAPS_ROUND) | BIT(MISTAKE_WRAPS_TO_NEXT_ROW));
  bool is_proved = failures > 0 && (shared & BIT(NOT_SHORTEST));
  for (int kind = 0; kind < KINDS && (failures >= ENOUGH || is_proved); kind++)
    if (shared & BIT(kind) && EXPLANATIONS[kind].code)
      return Finding_of(EXPLANATIONS[kind].code,
                        EXPLANATIONS[kind].cause && recurs(diagnosis, kind)
                            ? EXPLANATIONS[kind].cause
                            : CAUSE_NONE,
                        "%s", _(EXPLANATIONS[kind].seen));
  return (Finding){0};
}

static void keep(Diagnosis *diagnosis, BoardCase *nearer) {
  Case_free(&diagnosis->found.run);
  diagnosis->found = *nearer;
  diagnosis->failed = &diagnosis->found;
  *nearer = (BoardCase){0};
}

/* Tries up to `most` boards at a distance, and keeps the first that fails. */
static bool fails_at(Diagnosis *diagnosis, int distance, int most) {
  int all = TwoWayBfs_count_at(diagnosis->solver, distance);
  int count = min_int(all, most);
  BoardCase *cases = Memory_new((size_t)count, sizeof *cases);
  for (int i = 0; i < count; i++) {
    Board board;
    TwoWayBfs_board_at(diagnosis->solver, distance, (int)((int64_t)i * all / count), &board);
    cases[i] = BoardCase_of(diagnosis->solver, &board, diagnosis->failed->wants_moves);
  }
  int failure = TestRun_run(diagnosis->test_run, cases, count, UNTIL_ANY_FAILURE);
  if (failure >= 0)
    keep(diagnosis, &cases[failure]);
  for (int i = 0; i < count; i++)
    Case_free(&cases[i].run);
  free(cases);
  return failure >= 0;
}

/* Whether the cases that pass are exactly those nearer than the first that fails. */
static bool fails_from_there_on(const Diagnosis *diagnosis) {
  int failures = 0;
  for (const BoardCase *test = diagnosis->failed; test < diagnosis->cases + diagnosis->count;
       test++) {
    if (test->distance != UNSOLVABLE && Case_passed(&test->run))
      return false;
    failures += test->distance != UNSOLVABLE && Case_failed(&test->run);
  }
  return failures >= 2 && diagnosis->failed > diagnosis->cases &&
         diagnosis->failed[-1].distance < diagnosis->failed->distance;
}

enum { FIRST_RUNG = 4 };

/* With the gap in a corner, the boards within a distance are as many as round the goal. */
static Case *make_rung(void *context, int rung) {
  BoardCase *made = Memory_new(1, sizeof *made);
  int distance = FIRST_RUNG + rung;
  for (*made = make_fresh(context, distance); distance % 2 == 0 && made->tiles[4] == GAP;) {
    Case_free(&made->run);
    *made = make_fresh(context, distance);
  }
  return &made->run;
}

static Finding find_cost(Diagnosis *diagnosis) {
  /* No form of a board is this large, so memory beyond it for each means many copies of each. */
  enum { MOST_BYTES_A_BOARD = 8 << 10, PLENTY = 16 << 20 };
  JudgeVerdict verdict = diagnosis->failed->run.verdict;
  int distance = diagnosis->failed->distance;
  Finding finding = Finding_of(
      "too-slow", CAUSE_NONE,
      verdict == JUDGE_TIME_LIMIT
          ? P_("Its answers were right, but a board of %d move took too long.",
               "Its answers were right, but a board of %d moves took too long.", distance)
          : P_("Its answers were right, but a board of %d move took it past the limit.",
               "Its answers were right, but a board of %d moves took it past the limit.", distance),
      distance);
  if (verdict == JUDGE_OUTPUT_LIMIT)
    return finding;
  Ladder ladder = {FARTHEST_FRESH - FIRST_RUNG + 1, {0}, make_rung, Case_free, diagnosis};
  for (int64_t within = 0, far = 0; far <= FARTHEST_FRESH; far++) {
    within += TwoWayBfs_count_at(diagnosis->solver, (int)far);
    ladder.work[max_i64(far - FIRST_RUNG, 0)] = within;
  }
  Growth growth = Growth_measure(diagnosis->test_run, &ladder, verdict);
  if (growth.kind == GROWTH_UNKNOWN)
    return finding;
  bool hoards = growth.extra_bytes > max_i64(MOST_BYTES_A_BOARD * ladder.work[growth.rung], PLENTY);
  CauseKind cause = growth.kind == GROWTH_STEADY
                        ? (verdict == JUDGE_TIME_LIMIT ? CAUSE_SLOW_BOARDS : CAUSE_LARGE_BOARDS)
                    : hoards || verdict == JUDGE_MEMORY_LIMIT ? CAUSE_NO_SEEN_SET
                                                              : CAUSE_SLOW_LOOKUP;
  return Finding_of(finding.code, cause, "%s %s", finding.seen.text, growth.seen.text);
}

static Finding find_distance(Diagnosis *diagnosis) {
  bool is_costly = JudgeVerdict_is_costly(diagnosis->failed->run.verdict);
  /* The farther the board, the likelier it is to have a short cut past an edge. */
  if (diagnosis->failed->distance < 2 || (!is_costly && !fails_from_there_on(diagnosis)) ||
      may_wrap(diagnosis->failed))
    return (Finding){0};
  int passes = diagnosis->failed[-1].distance;
  if (passes == diagnosis->failed->distance && passes < NEAR)
    return (Finding){0};
  if (is_costly)
    return find_cost(diagnosis);
  while (passes + 1 < diagnosis->failed->distance && !fails_at(diagnosis, passes + 1, 2))
    passes++;
  if (JudgeVerdict_is_costly(diagnosis->failed->run.verdict))
    return find_cost(diagnosis);
  bool is_capped = passes >= NEAR && count_failures(diagnosis, 4, passes - 2) == 0 &&
                   count_failures(diagnosis, 4, passes + 3) == 4;
  return Finding_of(
      "distance", is_capped || passes == FARTHEST_FRESH ? CAUSE_SEARCH_CAPPED : CAUSE_NONE,
      P_("It is right on the boards tried of up to %d move, and fails on those farther away.",
         "It is right on the boards tried of up to %d moves, and fails on those farther away.",
         passes),
      passes);
}

/* A costly failure is not worth seeing twice. */
static bool fails_on_new_unsolvable_boards(Diagnosis *diagnosis) {
  int failures = 0;
  for (int i = 0, stop = -1; i < 4 && stop < 0; i++) {
    BoardCase test = make_fresh(diagnosis, 9 + i);
    Board board;
    BoardCase_board(&test, &board);
    Case_free(&test.run);
    Board_swap(&board, Board_find(&board, 1), Board_find(&board, 2));
    test = BoardCase_of(diagnosis->solver, &board, false);
    stop = TestRun_run(diagnosis->test_run, &test, 1, UNTIL_COSTLY_FAILURE);
    failures += Case_failed(&test.run);
    Case_free(&test.run);
  }
  return failures > 0;
}

static Finding find_special_boards(Diagnosis *diagnosis) {
  int others = 0;
  int unsolvable = 0;
  for (const BoardCase *test = diagnosis->cases; test < diagnosis->cases + diagnosis->count;
       test++) {
    others += test->distance > 0 && !Case_passed(&test->run);
    unsolvable += test->distance == UNSOLVABLE && Case_failed(&test->run);
  }
  if (others > 0 || (diagnosis->failed->distance == 0) == (unsolvable > 0))
    return (Finding){0};
  bool holds = count_failures(diagnosis, 3, 9) == 0;
  return unsolvable > 0
             ? Finding_of("unsolvable",
                          holds && fails_on_new_unsolvable_boards(diagnosis) ? CAUSE_UNSOLVABLE
                                                                             : CAUSE_NONE,
                          "%s", _("It fails only on boards that cannot be solved."))
             : Finding_of("solved-board", holds ? CAUSE_SOLVED_BOARD : CAUSE_NONE, "%s",
                          _("It fails only on the board that is solved already."));
}

static void write_gap(Case *own, char symbol) {
  own->input.bytes[strcspn(own->input.bytes, "X0")] = symbol;
}

static void swap_gap_symbol(Case *own) {
  write_gap(own, ((BoardCase *)own)->wants_moves ? '0' : 'X');
}

static void write_small_x(Case *own) {
  write_gap(own, 'x');
}

static void write_nine(Case *own) {
  write_gap(own, '9');
}

static void pose_other_problem(Case *own) {
  swap_gap_symbol(own);
  ((BoardCase *)own)->wants_moves ^= true;
}

static void transpose(Case *own) {
  char *text = own->input.bytes;
  for (int cell = 0; cell < BOARD_CASE_CELLS; cell++) {
    int mirrored = cell % 3 * 3 + cell / 3;
    if (cell >= mirrored)
      continue;
    char kept = text[2 * cell];
    text[2 * cell] = text[2 * mirrored];
    text[2 * mirrored] = kept;
  }
}

static Finding find_other_input(const IoEvidence *evidence, bool wants_moves) {
  static void (*const symbols[])(Case *) = {swap_gap_symbol, write_small_x, write_nine};
  if (IoMistakes_passes_with(evidence, pose_other_problem))
    return Finding_of("other-problem", wants_moves ? CAUSE_FOR_1525 : CAUSE_FOR_25140,
                      _("It solves problem %s: given boards in that form, it answers rightly."),
                      wants_moves ? "1525" : "25140");
  for (int i = 0; i < LENGTH(symbols); i++)
    if (IoMistakes_passes_with(evidence, symbols[i]))
      return IoMistakes_passes_with(evidence, NULL)
                 ? (Finding){0}
                 : Finding_of("gap-symbol", CAUSE_GAP_SYMBOL,
                              _("It is right when the gap is written as %c."),
                              (wants_moves ? "0x9" : "Xx9")[i]);
  if (IoMistakes_passes_with(evidence, transpose))
    return Finding_of("transposed", CAUSE_ROWS_AND_COLUMNS, "%s",
                      _("It is right when the board is given column by column."));
  return (Finding){0};
}

static bool says_no_way(const BoardCase *test) {
  int64_t count;
  return test->run.outcome.ending == ENDED_WELL &&
         Case_numbers(Buffer_text(&test->run.outcome.output), &count, 1) == 1 &&
         count == UNSOLVABLE;
}

static Finding find_no_way(Diagnosis *diagnosis) {
  bool holds = true;
  for (int i = 1; i < diagnosis->count && holds; i++)
    holds = says_no_way(&diagnosis->cases[i]);
  for (int distance = 3; distance < 6 && holds; distance++) {
    BoardCase test = make_fresh(diagnosis, distance);
    TestRun_run(diagnosis->test_run, &test, 1, UNTIL_ANY_FAILURE);
    holds = says_no_way(&test);
    Case_free(&test.run);
  }
  return holds ? Finding_of("never-solves", CAUSE_GOAL_NEVER_MET, "%s",
                            _("It answers -1 even when the goal is one move away."))
               : (Finding){0};
}

/* For what is wrong with the search, once the answers can be read. */
static Finding explain(Diagnosis *diagnosis) {
  Finding finding = find_mistakes(diagnosis);
  if (!finding.code)
    finding = find_special_boards(diagnosis);
  bool is_vague = !finding.code || Finding_is(&finding, "not-shortest");
  CauseKind cause = is_vague ? BoardModel_fit(diagnosis->test_run, list_of(diagnosis),
                                              diagnosis->solver, &diagnosis->rng)
                             : CAUSE_NONE;
  if (cause)
    return Finding_of(
        finding.code ? finding.code : "like-a-mistake", cause, "%s",
        finding.code
            ? finding.seen.text
            : _("On the near boards, its counts are exactly those of a search with one mistake."));
  return finding;
}

/* With the first mistake made up for. */
static Finding find_second(Diagnosis *diagnosis, RepairedProgram *repaired) {
  TestRun *test_run = diagnosis->test_run;
  BoardCase *next = diagnosis->cases;
  BoardCase *end = next + diagnosis->count;
  while (next < end && !Case_failed(&next->run))
    next++;
  Finding second = {0};
  /* On a far board the extra output is itself a cost. */
  if (next < end && !JudgeVerdict_is_costly(next->run.verdict)) {
    diagnosis->failed = next;
    diagnosis->test_run = &repaired->test_run;
    second = explain(diagnosis);
    second = second.code ? second : find_distance(diagnosis);
    second = second.code ? second : IoMistakes_wrong_as_well();
    diagnosis->test_run = test_run;
  }
  IoMistakes_run_unrepaired(test_run, repaired, &diagnosis->failed->run);
  return second;
}

static Finding find_first(Diagnosis *diagnosis, const IoEvidence *evidence) {
  int passed = 0;
  for (int i = 0; i < diagnosis->count; i++)
    passed += Case_passed(&diagnosis->cases[i].run);
  Finding finding = explain(diagnosis);
  if (!finding.code && passed <= 2)
    finding = find_other_input(evidence, diagnosis->failed->wants_moves);
  if (finding.code)
    return finding;
  RepairedProgram repaired;
  finding = IoMistakes_repair(evidence, &repaired);
  if (finding.code) {
    diagnosis->test_run->report->second = find_second(diagnosis, &repaired);
    return finding;
  }
  finding = IoMistakes_find(evidence);
  Finding no_way =
      !finding.code || Finding_is(&finding, "same-output") ? find_no_way(diagnosis) : (Finding){0};
  return no_way.code ? no_way : finding.code ? finding : find_distance(diagnosis);
}

static void present(Diagnosis *diagnosis) {
  const BoardCase *failed = diagnosis->failed;
  BoardEvidence *evidence = &diagnosis->test_run->report->on_board;
  TestRun_present(diagnosis->test_run, &failed->run);
  BoardCase_board(failed, &evidence->board);
  evidence->solvable = failed->distance != UNSOLVABLE;
  if (evidence->solvable)
    TwoWayBfs_solve(diagnosis->solver, &evidence->board, &evidence->shortest);
  const char *output = Buffer_text(&failed->run.outcome.output);
  int count = failed->wants_moves ? max_int(Case_numbers(output, NULL, INT32_MAX), 1) : 1;
  int64_t *numbers = Memory_new((size_t)count, sizeof *numbers);
  Case_numbers(output, numbers, count);
  Board board;
  BoardCase_board(failed, &board);
  int legal = BoardCase_slide(&board, numbers + 1, count - 1, &evidence->made);
  evidence->bad_tile = legal < count - 1 ? max_i64(numbers[legal + 1], 0) : -1;
  free(numbers);
}

static bool stack_goes_far(const BoardEvidence *evidence, Progress *progress) {
  Board goal;
  BoardTrace run;
  Goal_make(&goal, GOAL_STANDARD, evidence->board.rows, evidence->board.columns);
  bool goes_far = BoardTrace_run(&run, &evidence->board, &goal, METHOD_STACK, progress) &&
                  run.found && run.path.length > evidence->shortest.length;
  BoardTrace_free(&run);
  return goes_far;
}

void BoardCases_diagnose(TestRun *test_run, CaseList list, int first_failure, uint64_t seed) {
  enum { FRESH = 4 };
  BoardCase *cases = list.cases;
  Diagnosis diagnosis = {.test_run = test_run,
                         .solver = BoardCases_solver(),
                         .cases = cases,
                         .count = list.count,
                         .rng = {~seed},
                         .failed = &cases[first_failure]};
  bool is_costly = JudgeVerdict_is_costly(diagnosis.failed->run.verdict);
  /* On the solved board a search may be the only one that never ends. */
  if (!is_costly || first_failure == 0)
    TestRun_run_rest(test_run, cases, list.count);
  BoardCase fresh[FRESH];
  for (int i = 0; i < FRESH; i++)
    fresh[i] = make_fresh(&diagnosis, 4 + i);
  Finding finding = find_first(
      &diagnosis,
      &(IoEvidence){
          test_run, list, &diagnosis.failed->run, {fresh, FRESH}, cases->wants_moves ? 2 : 1});
  for (int i = 0; i < FRESH; i++)
    Case_free(&fresh[i].run);
  /* The cases hold every board of up to two moves, and only a sample of the rest. */
  bool is_about_distance =
      is_costly || Finding_is(&finding, "distance") || test_run->report->second.code;
  for (int distance = 3;
       !is_about_distance && distance <= NEAR && diagnosis.failed->distance > NEAR; distance++)
    fails_at(&diagnosis, distance, MOST_NEAR_TRIED);
  test_run->report->finding = finding;
  present(&diagnosis);
  const BoardEvidence *evidence = &test_run->report->on_board;
  if (finding.cause == Cause_of(CAUSE_NOT_BY_DEPTH) && evidence->solvable &&
      stack_goes_far(evidence, test_run->progress))
    test_run->report->experiment = METHOD_STACK;
  Case_free(&diagnosis.found.run);
  TwoWayBfs_free(diagnosis.solver);
}
