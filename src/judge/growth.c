/* The cost for each unit of work on the smaller rungs predicts that on a larger one, unless it
 * grows. The climb goes on until the cost is a good part of the limit, and the prediction either
 * holds or is far too low. Between those it stays undecided, since times are noisy. */
#include "judge/growth.h"

#include <stdlib.h>

#include "base/i18n.h"

enum { TIMES_SMALLER = 6 };
static const double STEADY_WITHIN = 1.6;
static const double TOO_FAST_FROM = 2.4;

/* The least cost for a unit of work, on the far smaller rungs whose cost stands out from the noise.
 * If there are none, the noise bounds that on the largest of them. */
static double least_unit_cost(const Ladder *ladder, const int64_t *costs, int last, int64_t noise) {
  double least = 0;
  for (int rung = 0; rung < last; rung++) {
    if (rung > 0 && TIMES_SMALLER * ladder->work[rung] > ladder->work[last])
      break;
    double unit = (double)max_i64(costs[rung], noise) / (double)ladder->work[rung];
    least = rung == 0 || unit < least ? unit : least;
  }
  return least;
}

static GrowthKind kind_of(const Ladder *ladder, const int64_t *costs, int last, int64_t limit,
                          bool has_ended_well) {
  /* A cost that leaps from nothing to the limit is that of an endless loop. */
  if (last < 1 || costs[last - 1] < limit / 200)
    return GROWTH_UNKNOWN;
  double unit = (double)costs[last] / (double)ladder->work[last];
  double predicted = least_unit_cost(ladder, costs, last, limit / 400 + 1);
  if (unit >= TOO_FAST_FROM * predicted)
    return GROWTH_TOO_FAST;
  bool explains_failure = 2 * unit * (double)ladder->work[ladder->rungs - 1] >= (double)limit;
  return has_ended_well && explains_failure && unit <= STEADY_WITHIN * predicted ? GROWTH_STEADY
                                                                                 : GROWTH_UNKNOWN;
}

Growth Growth_measure(TestRun *test_run, const Ladder *ladder, JudgeVerdict verdict) {
  bool is_time = verdict == JUDGE_TIME_LIMIT;
  int64_t limit = is_time ? test_run->build->limits.cpu : test_run->build->limits.memory;
  int64_t costs[MOST_RUNGS] = {0}; /* beyond that of starting */
  int64_t least_cpu = INT64_MAX;
  int64_t first_memory = 0;
  Growth growth = {0};
  bool passed = true;
  for (int rung = 0; rung < ladder->rungs && passed && growth.kind == GROWTH_UNKNOWN; rung++) {
    Case *tried = ladder->make(ladder->context, rung);
    TestRun_run(test_run, tried, 1, UNTIL_ANY_FAILURE);
    passed = Case_passed(tried);
    least_cpu = min_i64(least_cpu, tried->outcome.cpu);
    first_memory = rung == 0 ? tried->outcome.memory : first_memory;
    growth.rung = rung;
    growth.extra_bytes = tried->outcome.memory - first_memory;
    costs[rung] = is_time ? tried->outcome.cpu - least_cpu : growth.extra_bytes;
    if (passed ? costs[rung] >= limit / 4
               : tried->has_run && JudgeVerdict_is_costly(tried->verdict))
      growth.kind = kind_of(ladder, costs, rung, limit, passed);
    ladder->free_case(tried);
    free(tried);
  }
  if (growth.kind != GROWTH_UNKNOWN)
    growth.seen = Format_phrase(
        "%s", growth.kind == GROWTH_STEADY
                  ? _("On new inputs its cost kept in step with their size: it is too high by a "
                      "constant factor.")
                  : _("On new inputs its cost grew much faster than it needs to."));
  return growth;
}
