/* The new grids are ones that the model gets wrong, and first of all ones on which it differs from
 * other models that still fit. A model that is refuted leaves its grids as evidence for the next.
 */
#include "judge/grids/fit_model.h"

#include <stdlib.h>

#include "base/memory.h"
#include "judge/grids/grid_models.h"

enum { ROUNDS = 4, NEW_GRIDS = 10, ENOUGH = 4, MOST_DRAWN = 2000 };

typedef struct {
  const Grid *grid;
  int64_t answer;
} Observation;

typedef struct {
  Observation *seen;
  int count;
} Evidence;

/* False if one of them gave no number, as no model does that. */
static bool observe(Evidence *evidence, const GridCase *cases, int count) {
  for (int i = 0; i < count; i++) {
    Observation *next = &evidence->seen[evidence->count++];
    next->grid = &cases[i].grid;
    if (!GridCase_answer(&cases[i], &next->answer))
      return false;
  }
  return true;
}

static bool fits(Evidence *evidence, GridModel model) {
  for (int i = 0; i < evidence->count; i++) {
    Observation one = evidence->seen[i];
    if (GridModel_answer(model, one.grid) == one.answer)
      continue;
    /* What refutes one model is likely to refute the next. */
    for (; i > 0; i--)
      evidence->seen[i] = evidence->seen[i - 1];
    evidence->seen[0] = one;
    return false;
  }
  return true;
}

/* One style of each mistake that fits. */
static int find_models(Evidence *evidence, GridModel *models) {
  int count = 0;
  for (GridModel model = {0}; model.mistake < GridModels_mistakes(); model.mistake++) {
    int styles = GridModels_styles(model.mistake);
    for (model.style = 0; model.style < styles && !fits(evidence, model);)
      model.style++;
    if (model.style < styles)
      models[count++] = model;
  }
  return count;
}

static int choose_grids(const GridModel *models, int count, Rng *rng, GridCase *chosen) {
  int made = 0;
  for (int drawn = 0; drawn < 2 * MOST_DRAWN && made < NEW_GRIDS; drawn++) {
    GridCase test = GridCase_of(GridCases_any_small(rng));
    int64_t answer = GridModel_answer(models[0], &test.grid);
    bool seeks_rival = count > 1 && drawn < MOST_DRAWN && made < NEW_GRIDS / 2;
    if (answer != (seeks_rival ? GridModel_answer(models[1 + drawn % (count - 1)], &test.grid)
                               : test.best.sum))
      chosen[made++] = test;
    else
      GridCase_free(&test.run);
  }
  return made;
}

CauseKind GridModel_fit(TestRun *test_run, CaseList list, Rng *rng) {
  CaseList fresh = {Memory_new(ROUNDS * NEW_GRIDS, sizeof(GridCase)), 0};
  Evidence evidence = {Memory_new((size_t)list.count + ROUNDS * NEW_GRIDS, sizeof(Observation)), 0};
  GridModel *models = Memory_new((size_t)GridModels_mistakes(), sizeof *models);
  CauseKind cause = CAUSE_NONE;
  bool goes_on = observe(&evidence, list.cases, list.count);
  for (int round = 0; round < ROUNDS && goes_on && !cause; round++) {
    int count = find_models(&evidence, models);
    GridCase *chosen = (GridCase *)fresh.cases + fresh.count;
    int made = count > 0 ? choose_grids(models, count, rng, chosen) : 0;
    fresh.count += made;
    TestRun_run(test_run, chosen, made, UNTIL_COSTLY_FAILURE);
    goes_on = made >= ENOUGH && observe(&evidence, chosen, made);
    if (goes_on && fits(&evidence, models[0]))
      cause = GridModel_cause(models[0]);
  }
  free(models);
  free(evidence.seen);
  GridCases_free(fresh);
  return cause;
}
