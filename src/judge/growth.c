/* It climbs until the cost is a good part of the limit. A steady cost for each unit of work, taken
 * from a rung several times smaller, predicts the last rung's. The band between a prediction that
 * holds and one that is far too low is left undecided, since times are noisy. */
#include "judge/growth.h"

#include <stdlib.h>

#include "base/i18n.h"

enum { TIMES_SMALLER = 6 };
static const double STEADY_WITHIN = 1.6;
static const double TOO_FAST_FROM = 2.2;

Growth Growth_measure(TestRun *test_run, const Ladder *ladder, JudgeVerdict verdict) {
  bool is_time = verdict == JUDGE_TIME_LIMIT;
  int64_t limit = is_time ? test_run->build->limits.cpu : test_run->build->limits.memory;
  int64_t costs[MOST_RUNGS] = {0}; /* beyond that of starting */
  int64_t least_cpu = INT64_MAX;
  int64_t first_memory = 0;
  Growth growth = {.rung = -1};
  JudgeVerdict ending = JUDGE_ACCEPTED;
  int last = 0;
  while (growth.rung + 1 < ladder->rungs && ending == JUDGE_ACCEPTED && costs[last] < limit / 3) {
    last = ++growth.rung;
    Case *tried = ladder->make(ladder->context, last);
    TestRun_run(test_run, tried, 1, UNTIL_ANY_FAILURE);
    ending = tried->has_run ? tried->verdict : JUDGE_RUNTIME_ERROR;
    least_cpu = min_i64(least_cpu, tried->outcome.cpu);
    first_memory = last == 0 ? tried->outcome.memory : first_memory;
    growth.extra_bytes = tried->outcome.memory - first_memory;
    costs[last] = is_time ? tried->outcome.cpu - least_cpu : growth.extra_bytes;
    ladder->free_case(tried);
    free(tried);
  }
  /* A cost that leaps from nothing to the limit is that of an endless loop. */
  if (last < 1 || (ending != JUDGE_ACCEPTED && !JudgeVerdict_is_costly(ending)) ||
      costs[last - 1] < limit / 200)
    return growth;
  int base = last - 1;
  while (base > 0 && TIMES_SMALLER * ladder->work[base] > ladder->work[last])
    base--;
  double more_work = (double)ladder->work[last] / (double)ladder->work[base];
  double more_cost = (double)costs[last] / (double)max_i64(costs[base], limit / 1000 + 1);
  if (more_cost >= TOO_FAST_FROM * more_work)
    growth.kind = GROWTH_TOO_FAST;
  else if (more_cost <= STEADY_WITHIN * more_work && ending == JUDGE_ACCEPTED)
    growth.kind = GROWTH_STEADY;
  if (growth.kind != GROWTH_UNKNOWN)
    growth.seen = Format_phrase(
        "%s", growth.kind == GROWTH_STEADY
                  ? _("On new inputs its cost kept in step with their size: it is too high by a "
                      "constant factor.")
                  : _("On new inputs its cost grew much faster than it needs to."));
  return growth;
}
