/* The true distance of every board near one board, for puzzles of up to ten cells. */
#ifndef TILESCOPE_KLIZA_TRACE_DISTANCES_H
#define TILESCOPE_KLIZA_TRACE_DISTANCES_H

#include "base/progress.h"
#include "kliza/board.h"

typedef struct {
  uint8_t *by_number; /* the distance + 1, or 0 if it is beyond the limit */
  uint32_t *numbers;  /* those within the limit, nearest first */
  int count;
  size_t room; /* every number is below this */
} Distances;

/* A board's place among all the orders of its tiles. */
uint32_t Distances_number(const uint16_t *tiles, int cells);

/* False if cancelled or short of memory. Free them either way. */
bool Distances_measure(Distances *distances, const Board *centre, int limit, Progress *progress);
void Distances_free(Distances *distances);

static inline int Distances_of(const Distances *distances, uint32_t number) {
  return distances->by_number[number] - 1;
}

#endif
