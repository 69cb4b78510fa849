#include "kliza/human_method/stages.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"

const char *const HUMAN_METHOD_NAMES[HUMAN_METHODS] = {"rows", "fringe"};

/* The part that has no stages yet, from the corner farthest from the goal's gap. */
typedef struct {
  int corner;
  int rows, columns;
  Move down, across;
} Rest;

static void add(HumanPlan *plan, const Board *goal, HumanStage stage) {
  for (int i = 0; i < stage.count; i++) {
    stage.tiles[i] = goal->tiles[stage.homes[i]];
    plan->stage_of[stage.homes[i]] = (uint16_t)plan->count;
  }
  plan->stages[plan->count++] = stage;
}

static void add_line(HumanPlan *plan, const Board *goal, Rest *rest, HumanStage stage) {
  stage.along = stage.is_column ? rest->down : rest->across;
  stage.inward = stage.is_column ? rest->across : rest->down;
  int length = stage.is_column ? rest->rows : rest->columns;
  int step = Move_offset(stage.along, goal->columns);
  for (int i = 0; i < length - 1; i++) {
    stage.count = i == length - 2 ? 2 : 1;
    stage.homes[0] = rest->corner + i * step;
    stage.homes[1] = stage.homes[0] + step;
    add(plan, goal, stage);
  }
  rest->corner += Move_offset(stage.inward, goal->columns);
  --*(stage.is_column ? &rest->columns : &rest->rows);
}

bool HumanPlan_make(HumanPlan *plan, const Board *goal, HumanMethod method) {
  HumanPlan_free(plan);
  int row = goal->gap / goal->columns;
  int column = goal->gap % goal->columns;
  if (row % (goal->rows - 1) != 0 || column % (goal->columns - 1) != 0)
    return false;
  plan->stages = Memory_new((size_t)Board_cells(goal), sizeof *plan->stages);
  plan->stage_of = Memory_new((size_t)Board_cells(goal), sizeof *plan->stage_of);
  Rest rest = {Board_cells(goal) - 1 - goal->gap, goal->rows, goal->columns,
               row > 0 ? MOVE_DOWN : MOVE_UP, column > 0 ? MOVE_RIGHT : MOVE_LEFT};
  int line = 0;
  while (rest.rows > 2 || rest.columns > 2) {
    bool is_column = rest.rows == 2 || (method == HUMAN_FRINGE && rest.columns > rest.rows);
    add_line(plan, goal, &rest, (HumanStage){.line = line++, .is_column = is_column});
  }
  plan->stage_of[goal->gap] = (uint16_t)plan->count;
  add(plan, goal,
      (HumanStage){.count = LARGEST_STAGE,
                   .homes = {rest.corner, rest.corner + Move_offset(rest.across, goal->columns),
                             rest.corner + Move_offset(rest.down, goal->columns)},
                   .line = line,
                   .along = rest.across,
                   .inward = rest.down});
  return true;
}

void HumanPlan_free(HumanPlan *plan) {
  free(plan->stages);
  free(plan->stage_of);
  *plan = (HumanPlan){0};
}

const char *HumanPlan_refusal(void) {
  return _("Solving a line at a time needs a goal with its gap in a corner, and this one has it "
           "elsewhere.");
}

bool HumanStage_is_done(const HumanStage *stage, const Board *board) {
  for (int i = 0; i < stage->count; i++)
    if (board->tiles[stage->homes[i]] != stage->tiles[i])
      return false;
  return true;
}

int HumanPlan_stage_at(const HumanPlan *plan, const Board *board) {
  int index = 0;
  while (index < plan->count && HumanStage_is_done(&plan->stages[index], board))
    index++;
  return index;
}

Phrase HumanStage_title(const HumanStage *stage) {
  const int *tiles = stage->tiles;
  return stage->count == 1 ? Format_phrase(_("Put %d in its place"), tiles[0])
         : stage->count == 2
             ? Format_phrase(_("Put %d and %d in together"), tiles[0], tiles[1])
             : Format_phrase(_("Turn %d, %d and %d home"), tiles[0], tiles[1], tiles[2]);
}
