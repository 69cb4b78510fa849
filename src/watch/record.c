#include "watch/record.h"

#include <errno.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "judge/boards/board_cases.h"
#include "judge/excerpt.h"
#include "judge/grids/grid_cases.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "watch/native/tracer.h"
#include "watch/tracer.h"

enum { OUTPUT_KEPT = 64 << 10, FARTHEST_SMALL_BOARD = 13 };

static const Micros LONGEST_RECORDING = 10 * SECOND;

static const struct {
  const char *language;
  Tracer *trace;
} TRACERS[] = {
    {"C", Tracer_native},
    {"C++", Tracer_native},
    {"Python", Tracer_python},
    {"Java", Tracer_java},
};

static Tracer *tracer_for(const char *path) {
  const SourceLanguage *language = SourceLanguage_of(path);
  for (int i = 0; language && i < LENGTH(TRACERS); i++)
    if (strcmp(TRACERS[i].language, language->name) == 0)
      return TRACERS[i].trace;
  return NULL;
}

bool Recording_can_trace(const char *path) {
  return tracer_for(path) != NULL;
}

/* 25140 does, and writes the gap as X; 1525 writes 0, and allows unsolvable boards. */
bool Recording_wants_moves(const Problem *problem) {
  return strchr(problem->sample_input, 'X') != NULL;
}

static bool allows_board(const Problem *problem, BoardDigits digits, Error *error) {
  Board board;
  Board goal;
  BoardDigits_board(digits, &board);
  Goal_make(&goal, GOAL_STANDARD, board.rows, board.columns);
  return !Recording_wants_moves(problem) || Board_solvable(&board, &goal) ||
         Error_set(error, _("this board cannot be solved, which only --problem 1525 allows"));
}

static bool allows_grid(const Grid *grid, Error *error) {
  if (grid->rows < LEAST_SIDE || grid->columns < LEAST_SIDE)
    return Error_set(error, _("the problem's grids are from 4x4 to 500x500, and this one is %dx%d"),
                     grid->rows, grid->columns);
  int32_t smallest;
  int32_t largest;
  Grid_range(grid, &smallest, &largest);
  return (smallest >= 1 && largest <= MOST_VALUE) ||
         Error_set(error, _("the problem's values are from 1 to 1000, and this grid has %d"),
                   smallest < 1 ? smallest : largest);
}

bool Recording_set_input(Recording *recording, const Problem *problem, const Puzzle *puzzle,
                         Error *error) {
  return Recording_take_puzzle(recording, puzzle, error) &&
         (recording->board ? allows_board(problem, recording->board, error)
                           : allows_grid(&recording->grid, error));
}

static void write_input(const Recording *recording, const Problem *problem, Buffer *input) {
  if (!recording->board) {
    Grid_write(&recording->grid, input);
    return;
  }
  Board board;
  BoardDigits_board(recording->board, &board);
  for (int cell = 0; cell < Board_cells(&board); cell++)
    Buffer_printf(input, "%c%c",
                  cell == board.gap && Recording_wants_moves(problem) ? 'X'
                                                                      : '0' + board.tiles[cell],
                  (cell + 1) % board.columns ? ' ' : '\n');
}

static bool is_small(const Problem *problem, const Case *own) {
  if (problem->puzzle == &TETROMINO_PUZZLE)
    return GridCase_is_small((const GridCase *)own);
  int distance = ((const BoardCase *)own)->distance;
  return distance != UNSOLVABLE && distance <= FARTHEST_SMALL_BOARD;
}

static bool choose_input(Recording *recording, const Submission *submission, const Build *build,
                         Progress *progress, Error *error) {
  const Problem *problem = submission->problem;
  CaseList all = problem->make_cases(submission->seed);
  CaseList small = {all.cases, 0};
  while (small.count < all.count && is_small(problem, Problem_case(problem, all, small.count)))
    small.count++;
  Report report = {.program = recording->name};
  Puzzle puzzle = {0};
  bool is_chosen = Problem_try(submission, build, small, progress, &report, error);
  const char *input =
      report.verdict == JUDGE_ACCEPTED ? problem->sample_input : Buffer_text(&report.input);
  is_chosen = is_chosen &&
              Puzzle_parse(&puzzle, input, strlen(input), read_as(problem->puzzle), error) &&
              Recording_take_puzzle(recording, &puzzle, error);
  Puzzle_free(&puzzle);
  Report_free(&report);
  Problem_free_cases(problem, all);
  return is_chosen;
}

/* The program as the judge builds and runs it. */
typedef struct {
  Submission submission;
  Progress *progress;
  Buffer *complaints, input;
  Error error;
  bool is_built;
  Build build;
  BuildResult result;
  RunResult outcome;
  HeadStart *head_start;
} PlainRun;

static void build_plainly(PlainRun *run) {
  run->result =
      Problem_build(&run->submission, &run->build, run->progress, run->complaints, &run->error);
  run->is_built = true;
  Build_restore_name(&run->build, run->complaints);
  /* Or else a set would give its boards in one order plainly, and in another under the tracer. */
  Words_add(&run->build.environment, "PYTHONHASHSEED=0");
}

static void *run_plainly(void *context) {
  PlainRun *run = context;
  if (!run->is_built)
    build_plainly(run);
  if (run->result == BUILD_READY)
    Build_run(&run->build, &run->input, run->progress, &run->outcome);
  return NULL;
}

static StopReason reason_for(Ending ending) {
  return ending == ENDED_WELL                                    ? STOP_FINISHED
         : ending == ENDED_OVER_CPU || ending == ENDED_OVER_WALL ? STOP_TIME
         : ending == ENDED_OVER_MEMORY                           ? STOP_MEMORY
                                                                 : STOP_CRASHED;
}

/* How the program ends is the plain run's to say: tracing costs time and memory of its own. */
static void conclude(Recording *recording, const Build *build, RunResult *plain,
                     const RunResult *traced) {
  StopReason own = reason_for(plain->ending);
  StopReason under_tracer = reason_for(traced->ending);
  bool is_cut = recording->reason == STOP_BOUND || under_tracer == STOP_TIME ||
                under_tracer == STOP_MEMORY || traced->ending == ENDED_OVER_OUTPUT;
  bool is_endless = own == STOP_TIME || own == STOP_MEMORY || plain->ending == ENDED_OVER_OUTPUT;
  recording->reason = is_cut && !is_endless ? STOP_BOUND : own;
  recording->output_differs =
      !is_cut && !is_endless &&
      (own != under_tracer || plain->output.length != traced->output.length ||
       memcmp(Buffer_text(&plain->output), Buffer_text(&traced->output), plain->output.length) !=
           0);
  Buffer_add(&recording->output, Buffer_text(&plain->output),
             (size_t)min_i64((int64_t)plain->output.length, OUTPUT_KEPT));
  Build_restore_name(build, &plain->errors);
  if (recording->reason != STOP_CRASHED)
    return;
  recording->message = Excerpt_last_words(&plain->errors);
  if (plain->ending == ENDED_OVER_OUTPUT)
    recording->message = (Phrase){"too much output"};
  else if (!recording->message.text[0])
    recording->message = plain->ending == ENDED_BY_SIGNAL
                             ? Format_phrase("%s", strsignal(plain->code))
                             : Format_phrase("exit status %d", plain->code);
}

/* The tracer builds again from `original`, while another thread does the plain run. */
static BuildResult record(Recording *recording, PlainRun *plain, const Build *original,
                          Error *error) {
  Progress_begin(plain->progress, RECORDING_UNDER_WAY);
  write_input(recording, plain->submission.problem, &plain->input);
  recording->language = original->language->name;
  Buffer_add(&recording->source, Buffer_text(&original->source), original->source.length);
  /* A short --time-limit shortens the wait for the tracer too. */
  TraceJob job = {.build = original,
                  .input = &plain->input,
                  .recording = recording,
                  .budget = min_i64(LONGEST_RECORDING, 5 * original->limits.cpu),
                  .progress = plain->progress,
                  .error = error,
                  .head_start = plain->head_start};
  RunResult traced = {0};
  pthread_t thread;
  bool is_apart = Threads_start(&thread, run_plainly, plain);
  bool is_recorded = tracer_for(plain->submission.program.path)(&job, &traced);
  if (is_apart)
    pthread_join(thread, NULL);
  else
    run_plainly(plain);
  const RunResult *unrun = plain->outcome.ending == ENDED_UNRUN ? &plain->outcome : &traced;
  if (is_recorded && unrun->ending == ENDED_UNRUN)
    is_recorded =
        Error_set(error, _("cannot run '%s': %s"), recording->name.text,
                  strerror(Progress_cancelled(plain->progress) ? ECANCELED : unrun->code));
  if (is_recorded && plain->result == BUILD_READY)
    conclude(recording, &plain->build, &plain->outcome, &traced);
  RunResult_free(&traced);
  return is_recorded ? BUILD_READY : BUILD_FAILED;
}

/* Java's tracer is slower to compile than the program, so it starts without waiting for that. */
static BuildResult record_at_once(Recording *recording, PlainRun *plain, Error *error) {
  Submission copied = plain->submission;
  copied.program.is_only_copied = true;
  Build copy;
  BuildResult result = Problem_build(&copied, &copy, plain->progress, plain->complaints, error);
  if (result == BUILD_READY)
    result = record(recording, plain, &copy, error);
  Build_free(&copy);
  return result;
}

static BuildResult record_when_built(Recording *recording, PlainRun *plain, Error *error) {
  build_plainly(plain);
  if (plain->result != BUILD_READY ||
      !(Recording_has_input(recording) ||
        choose_input(recording, &plain->submission, &plain->build, plain->progress, error)))
    return BUILD_FAILED;
  return record(recording, plain, &plain->build, error);
}

/* By its ending; or else by its first sign, since it may come through a pipe. */
static bool looks_like_events(const char *path, Source *source) {
  static const char *const endings[] = {".json", ".jsonl", ".ndjson", ".events"};
  const char *dot = strrchr(path, '.');
  if (strcmp(path, "-") == 0 || (dot && Format_choice(dot, endings, LENGTH(endings)) >= 0))
    return true;
  Source_fill(source, 256);
  const char *at = source->at;
  while (at < source->end && *at && strchr(" \t\r\n\xEF\xBB\xBF", *at))
    at++;
  return !SourceLanguage_of(path) && at < source->end && *at == '{';
}

static bool read_events(Recording *recording, const char *path, Progress *progress, Error *error) {
  Source source;
  if (!Source_open(&source, path, progress, error))
    return false;
  bool is_read = looks_like_events(path, &source)
                     ? Recording_read(recording, &source, error)
                     : Error_set(error, _("only Python, C, C++ and Java source can be traced; any "
                                          "other program can print its own events for 'watch' to "
                                          "read (see the manual)"));
  Source_close(&source);
  return is_read;
}

BuildResult Recording_make(Recording *recording, const Submission *submission, Progress *progress,
                           Buffer *complaints, Error *error) {
  const char *path = submission->program.path;
  recording->puzzle = submission->problem->puzzle;
  recording->name = Format_phrase("%s", Files_name(path));
  if (!Recording_can_trace(path))
    return read_events(recording, path, progress, error) ? BUILD_READY : BUILD_FAILED;
  PlainRun plain = {.submission = *submission, .progress = progress, .complaints = complaints};
  plain.submission.program.uses_pypy = false; /* the runtime is written for CPython */
  if (tracer_for(path) == Tracer_native)
    plain.head_start = HeadStart_begin(submission, progress);
  BuildResult result = tracer_for(path) == Tracer_java && Recording_has_input(recording)
                           ? record_at_once(recording, &plain, error)
                           : record_when_built(recording, &plain, error);
  if (plain.result != BUILD_READY) {
    result = plain.result;
    *error = plain.error;
  }
  HeadStart_free(plain.head_start);
  RunResult_free(&plain.outcome);
  Buffer_free(&plain.input);
  Build_free(&plain.build);
  return result;
}
