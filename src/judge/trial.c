#include "judge/trial.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"

typedef struct {
  Trial *trial;
  void *cases;
  TrialRule rule;
  atomic_int next, slots;
  atomic_int end; /* no case from here on is wanted */
} Batch;

static Ruling ruling_on(const Trial *trial, const Case *tried) {
  const Buffer *output = &tried->outcome.output;
  switch (tried->outcome.ending) {
  case ENDED_WELL:
    return strlen(Buffer_text(output)) != output->length ? RULING_BAD_FORMAT
                                                         : trial->rule(tried, Buffer_text(output));
  case ENDED_OVER_CPU:
  case ENDED_OVER_WALL: return RULING_TIME_LIMIT;
  case ENDED_OVER_MEMORY: return RULING_MEMORY_LIMIT;
  case ENDED_OVER_OUTPUT: return RULING_OUTPUT_LIMIT;
  default: return RULING_RUNTIME_ERROR;
  }
}

static bool stops(const Batch *batch, Ruling ruling) {
  return batch->rule == UNTIL_ANY_FAILURE ? ruling != RULING_ACCEPTED : Ruling_is_costly(ruling);
}

static void *work(void *context) {
  Batch *batch = context;
  const Trial *trial = batch->trial;
  int slot = batch->slots++;
  for (int index; (index = batch->next++) < batch->end && !Progress_cancelled(trial->progress);) {
    Case *tried = Trial_case(trial, batch->cases, index);
    if (tried->has_run)
      continue;
    trial->run(trial->entrant, slot, &tried->input, trial->progress, &tried->outcome);
    tried->ruling = ruling_on(trial, tried);
    tried->is_fresh = true;
    Progress_add(trial->progress, 1);
    bool ends = tried->outcome.ending == ENDED_UNRUN || stops(batch, tried->ruling);
    for (int end = batch->end;
         ends && index < end && !atomic_compare_exchange_weak(&batch->end, &end, index + 1);) {
    }
  }
  return NULL;
}

int Trial_run(Trial *trial, void *cases, int count, TrialRule rule) {
  Report *report = trial->report;
  Batch batch = {.trial = trial,
                 .cases = cases,
                 .rule = rule,
                 .end = trial->trouble ? 0 : min_int(count, TRIAL_MOST_RUNS - report->runs)};
  Threads_share(clamp_int(count, 1, trial->threads), work, &batch);
  int stopped_at = -1;
  for (int index = 0; index < count; index++) {
    Case *tried = Trial_case(trial, cases, index);
    if (!tried->is_fresh)
      continue;
    tried->is_fresh = false;
    if (tried->outcome.ending == ENDED_UNRUN)
      trial->trouble = Progress_cancelled(trial->progress) ? ECANCELED : tried->outcome.code;
    if (stopped_at >= 0 || trial->trouble) {
      RunResult_free(&tried->outcome);
      continue;
    }
    tried->has_run = true;
    report->runs++;
    report->slowest = max_i64(report->slowest, tried->outcome.cpu);
    report->most_memory = max_i64(report->most_memory, tried->outcome.memory);
    stopped_at = stops(&batch, tried->ruling) ? index : -1;
  }
  if (Progress_cancelled(trial->progress))
    trial->trouble = ECANCELED;
  return stopped_at;
}

static bool is_mute(const Case *tried) {
  return Case_failed(tried) && !Ruling_is_costly(tried->ruling) &&
         tried->outcome.output.length == 0;
}

void Trial_run_rest(Trial *trial, void *cases, int count) {
  enum { SAMPLE = 7 };
  const Case *first = Trial_case(trial, cases, 0);
  bool is_hopeless = is_mute(first);
  for (int i = 1; i <= SAMPLE && is_hopeless; i++) {
    Case *other = Trial_case(trial, cases, i * (count - 1) / SAMPLE);
    Trial_run(trial, other, 1, UNTIL_ANY_FAILURE);
    is_hopeless = is_mute(other) && other->ruling == first->ruling;
  }
  if (!is_hopeless)
    Trial_run(trial, cases, count, UNTIL_COSTLY_FAILURE);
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

void Trial_present(Trial *trial, const Case *failed) {
  enum { OUTPUT_KEPT = 4096 };
  Report *report = trial->report;
  const RunResult *outcome = &failed->outcome;
  report->ruling = failed->ruling;
  report->ending = describe_ending(outcome, &trial->entrant->limits);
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
  static const char spaces[] = " \t\r\n";
  int count = 0;
  for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
    char *end;
    int64_t number = strtoll(text, &end, 10);
    if (end == text || (*end && !strchr(spaces, *end)) || count == room)
      return -1;
    if (numbers)
      numbers[count] = number;
    count++;
    text = end;
  }
  return count;
}
