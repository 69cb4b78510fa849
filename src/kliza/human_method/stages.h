/* The stages in which a person solves a board: a tile at a time, the last two of a line together,
 * and at last a 2x2 that is turned. The work ends in the corner where the goal has its gap. */
#ifndef TILESCOPE_KLIZA_HUMAN_METHOD_STAGES_H
#define TILESCOPE_KLIZA_HUMAN_METHOD_STAGES_H

#include "base/format.h"
#include "kliza/board.h"

/* Rows, and then the last two by columns; or a row and a column in turn. */
typedef enum { HUMAN_ROWS, HUMAN_FRINGE, HUMAN_METHODS } HumanMethod;

/* For scripts, and so never translated. */
extern const char *const HUMAN_METHOD_NAMES[HUMAN_METHODS];

enum { LARGEST_STAGE = 3 };

typedef struct {
  int count; /* 1; 2 for the end of a line; 3 for the last square */
  int tiles[LARGEST_STAGE], homes[LARGEST_STAGE];
  int line;       /* counts the rows and columns in the order that they are finished */
  bool is_column; /* rather than a row */
  Move along;     /* the way that the line is filled */
  Move inward;    /* from the line into the unfinished part */
} HumanStage;

/* Zeroed, it is empty and can be freed. */
typedef struct {
  HumanStage *stages;
  int count;
  uint16_t *stage_of; /* for each cell */
} HumanPlan;

/* Replaces the plan. False, leaving it empty, if the goal's gap is not in a corner. */
bool HumanPlan_make(HumanPlan *plan, const Board *goal, HumanMethod method);
void HumanPlan_free(HumanPlan *plan);

/* Why HumanPlan_make refuses a goal; translated. */
const char *HumanPlan_refusal(void);

/* The first stage with a tile that is not home, or `count` if the board is solved. */
int HumanPlan_stage_at(const HumanPlan *plan, const Board *board);

bool HumanStage_is_done(const HumanStage *stage, const Board *board);

/* "Put 3 and 4 in together"; translated. */
Phrase HumanStage_title(const HumanStage *stage);

#endif
