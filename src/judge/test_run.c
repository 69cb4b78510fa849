#include "judge/test_run.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "text/passage.h"

typedef struct {
  TestRun *test_run;
  void *cases;
  TestRunRule rule;
  atomic_int next;
  atomic_int end; /* no case from here on is wanted */
} Batch;

static JudgeVerdict verdict_on(const TestRun *test_run, const Case *tried) {
  const Buffer *output = &tried->outcome.output;
  switch (tried->outcome.ending) {
  case ENDED_WELL:
    return strlen(Buffer_text(output)) != output->length
               ? JUDGE_BAD_FORMAT
               : test_run->rule(tried, Buffer_text(output));
  case ENDED_OVER_CPU:
  case ENDED_OVER_WALL: return JUDGE_TIME_LIMIT;
  case ENDED_OVER_MEMORY: return JUDGE_MEMORY_LIMIT;
  case ENDED_OVER_OUTPUT: return JUDGE_OUTPUT_LIMIT;
  default: return JUDGE_RUNTIME_ERROR;
  }
}

static bool stops(const Batch *batch, JudgeVerdict verdict) {
  return batch->rule == UNTIL_ANY_FAILURE ? verdict != JUDGE_ACCEPTED
                                          : JudgeVerdict_is_costly(verdict);
}

static void *work(void *context) {
  Batch *batch = context;
  const TestRun *test_run = batch->test_run;
  for (int index;
       (index = batch->next++) < batch->end && !Progress_cancelled(test_run->progress);) {
    Case *tried = TestRun_case(test_run, batch->cases, index);
    if (tried->has_run)
      continue;
    test_run->run(test_run->build, &tried->input, test_run->progress, &tried->outcome);
    tried->verdict = verdict_on(test_run, tried);
    tried->is_fresh = true;
    Progress_add(test_run->progress, 1);
    Micros limit = test_run->build->limits.cpu;
    Micros time = tried->outcome.ending == ENDED_OVER_WALL ? limit : tried->outcome.cpu;
    if (test_run->is_explaining && time > limit / 10)
      test_run->report->slow_milliseconds += (int)(time / MILLISECOND);
    bool ends = TestRun_is_over_budget(test_run) || tried->outcome.ending == ENDED_UNRUN ||
                stops(batch, tried->verdict);
    for (int end = batch->end;
         ends && index < end && !atomic_compare_exchange_weak(&batch->end, &end, index + 1);) {
    }
  }
  return NULL;
}

/* Threads take cases in order, and a failure lowers `end` to stop them. Results past the first
 * failure are thrown away afterwards, so the report does not depend on which thread was quicker. */
int TestRun_run(TestRun *test_run, void *cases, int count, TestRunRule rule) {
  Report *report = test_run->report;
  Batch batch = {.test_run = test_run,
                 .cases = cases,
                 .rule = rule,
                 .end = test_run->trouble || TestRun_is_over_budget(test_run)
                            ? 0
                            : min_int(count, MOST_TEST_RUNS - report->runs)};
  Threads_share(clamp_int(count, 1, test_run->threads), work, &batch);
  int stopped_at = -1;
  for (int index = 0; index < count; index++) {
    Case *tried = TestRun_case(test_run, cases, index);
    if (!tried->is_fresh)
      continue;
    tried->is_fresh = false;
    if (tried->outcome.ending == ENDED_UNRUN)
      test_run->trouble = Progress_cancelled(test_run->progress) ? ECANCELED : tried->outcome.code;
    if (stopped_at >= 0 || test_run->trouble) {
      RunResult_free(&tried->outcome);
      continue;
    }
    tried->has_run = true;
    report->runs++;
    report->slowest = max_i64(report->slowest, tried->outcome.cpu);
    report->most_memory = max_i64(report->most_memory, tried->outcome.memory);
    stopped_at = stops(&batch, tried->verdict) ? index : -1;
  }
  if (Progress_cancelled(test_run->progress))
    test_run->trouble = ECANCELED;
  return stopped_at;
}

static bool is_mute(const Case *tried) {
  return Case_failed(tried) && !JudgeVerdict_is_costly(tried->verdict) &&
         tried->outcome.output.length == 0;
}

void TestRun_run_rest(TestRun *test_run, void *cases, int count) {
  enum { SAMPLE = 7 };
  const Case *first = TestRun_case(test_run, cases, 0);
  bool is_hopeless = is_mute(first);
  for (int i = 1; i <= SAMPLE && is_hopeless; i++) {
    Case *other = TestRun_case(test_run, cases, i * (count - 1) / SAMPLE);
    TestRun_run(test_run, other, 1, UNTIL_ANY_FAILURE);
    is_hopeless = is_mute(other) && other->verdict == first->verdict;
  }
  if (!is_hopeless)
    TestRun_run(test_run, cases, count, UNTIL_COSTLY_FAILURE);
}

static Phrase describe_ending(const RunResult *outcome, const Limits *limits) {
  switch (outcome->ending) {
  case ENDED_WITH_STATUS: return Format_phrase(_("It exited with status %d."), outcome->code);
  case ENDED_BY_SIGNAL:
    return Format_phrase(_("It was ended by signal %d (%s)."), outcome->code,
                         strsignal(outcome->code));
  case ENDED_OVER_CPU:
    return Format_phrase(_("It used more than its %s of processor time."),
                         Format_duration(limits->cpu / MILLISECOND, true).text);
  case ENDED_OVER_WALL:
    return Format_phrase(_("It had not ended after %s, though it was not busy for most of that."),
                         Format_duration(limits->wall / MILLISECOND, true).text);
  case ENDED_OVER_MEMORY:
    return Format_phrase(_("It needed more than its %s MB of memory."),
                         COUNT(limits->memory >> 20));
  case ENDED_OVER_OUTPUT:
    return Format_phrase(
        P_("It printed more than %s byte.", "It printed more than %s bytes.", limits->output),
        COUNT((int64_t)limits->output));
  default: return (Phrase){""};
  }
}

void TestRun_present(TestRun *test_run, const Case *failed) {
  enum { OUTPUT_KEPT = 4096 };
  Report *report = test_run->report;
  const RunResult *outcome = &failed->outcome;
  report->verdict = failed->verdict;
  report->ending = describe_ending(outcome, &test_run->build->limits);
  Buffer_add_text(&report->input, Buffer_text(&failed->input));
  Buffer_add_text(&report->expected, Buffer_text(&failed->expected));
  Buffer_add(&report->output, Buffer_text(&outcome->output),
             (size_t)min_i64((int64_t)outcome->output.length, OUTPUT_KEPT));
  Buffer_add(&report->errors, Buffer_text(&outcome->errors), outcome->errors.length);
}

void Case_free(Case *tried) {
  Buffer_free(&tried->input);
  Buffer_free(&tried->expected);
  RunResult_free(&tried->outcome);
}

int Case_numbers(const char *text, int64_t *numbers, int room) {
  Passage passage = Passage_of(text, strlen(text));
  if (!Passage_is_plain_numbers(passage))
    return -1;
  int count = 0;
  passage = Passage_trimmed(passage);
  for (char *end; passage.at < passage.end; passage.at = end) {
    int64_t number = strtoll(passage.at, &end, 10);
    if (count == room)
      return -1;
    if (numbers)
      numbers[count] = number;
    count++;
  }
  return count;
}
