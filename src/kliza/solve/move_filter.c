#include "kliza/solve/move_filter.h"

#include <assert.h>
#include <stdlib.h>

#include "base/rng.h"

enum { NO_RUN = 0 };

/* A run of moves that is let through. Runs are numbered from 1, shortest first. */
typedef struct {
  uint64_t effect; /* for each cell, in four bits, the cell that its tile came from */
  int32_t parent;  /* the run without its last move */
  int32_t tail;    /* and without its first */
  int32_t longer[MOVE_COUNT];
  FilterState state;
  uint8_t start, gap, length;
  bool matters; /* it begins a run that is barred, though no part of that run is */
} Run;

typedef struct {
  Run *runs;
  int32_t count;
  int32_t *by_effect; /* open addressing */
  size_t slots;
} RunTable;

/* The run's number, or NO_RUN if an earlier one does the same. */
static int32_t add_if_new(RunTable *table, const Run *run) {
  size_t slot = (size_t)Rng_mix(run->effect + run->start) & (table->slots - 1);
  for (int32_t other; (other = table->by_effect[slot]) != NO_RUN;
       slot = (slot + 1) & (table->slots - 1))
    if (table->runs[other].effect == run->effect && table->runs[other].start == run->start)
      return NO_RUN;
  table->runs[++table->count] = *run;
  return table->by_effect[slot] = table->count;
}

/* Adds a move to a run. The result is barred if it is barred without its first move, or if an
 * earlier run has the same effect. In the second case no shorter history could have told, so the
 * run and its prefixes need states of their own. */
static void extend(RunTable *table, int32_t number, Move move, int cell) {
  Run *runs = table->runs;
  Run *run = &runs[number];
  int32_t tail = run->length == 0 ? MoveFilter_start(cell) : runs[run->tail].longer[move];
  if (tail == NO_RUN)
    return;
  uint64_t swap = (run->effect >> 4 * cell ^ run->effect >> 4 * run->gap) & 15;
  run->longer[move] =
      add_if_new(table, &(Run){.effect = run->effect ^ swap << 4 * cell ^ swap << 4 * run->gap,
                               .parent = number,
                               .tail = tail,
                               .start = run->start,
                               .gap = (uint8_t)cell,
                               .length = (uint8_t)(run->length + 1)});
  for (int32_t i = number; run->longer[move] == NO_RUN && !runs[i].matters; i = runs[i].parent)
    runs[i].matters = true;
}

/* A breadth-first search over runs, from every cell, so that of two with one effect the shorter,
 * or else the first in the order of Move, is met first. */
static void list_runs(RunTable *table, int rows, int columns, int depth, const Progress *progress) {
  for (int cell = 0; cell < rows * columns; cell++)
    add_if_new(table, &(Run){.effect = 0xFEDCBA9876543210U,
                             .start = (uint8_t)cell,
                             .gap = (uint8_t)cell,
                             .matters = true});
  for (int32_t i = 1;
       i <= table->count && table->runs[i].length < depth && !Progress_cancelled(progress); i++) {
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int cell = Move_target(move, table->runs[i].gap, rows, columns);
      if (cell >= 0)
        extend(table, i, move, cell);
    }
  }
}

/* Only the runs that matter get a state. Any other has that of its longest suffix that does, as
 * in the Aho-Corasick automaton, which keeps the table small enough for the cache. */
static bool make_states(MoveFilter *filter, const RunTable *table) {
  Run *runs = table->runs;
  FilterState states = 0;
  for (int32_t i = 1; i <= table->count; i++)
    runs[i].state = runs[i].matters ? ++states : runs[runs[i].tail].state;
  filter->after = calloc((size_t)states + 1, sizeof *filter->after);
  for (int32_t i = 1; filter->after && i <= table->count; i++)
    for (Move move = MOVE_UP; runs[i].matters && move < MOVE_COUNT; move++)
      filter->after[runs[i].state][move] = runs[runs[i].longer[move]].state;
  return filter->after != NULL;
}

bool MoveFilter_build(MoveFilter *filter, int rows, int columns, int depth,
                      const Progress *progress) {
  assert(columns > 0 && rows * columns <= 16 && depth <= FILTER_MOST_DEPTH);
  /* The 4x4 has the most runs, and fills under a third of this. */
  size_t room = (size_t)1 << (depth + 8);
  RunTable table = {
      .runs = calloc(room, sizeof(Run)), .by_effect = calloc(room, sizeof(int32_t)), .slots = room};
  bool built = table.runs && table.by_effect;
  if (built) {
    list_runs(&table, rows, columns, depth, progress);
    built = !Progress_cancelled(progress) && make_states(filter, &table);
  }
  free(table.runs);
  free(table.by_effect);
  return built;
}

void MoveFilter_free(MoveFilter *filter) {
  free(filter->after);
  filter->after = NULL;
}
