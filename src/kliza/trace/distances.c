#include "kliza/trace/distances.h"

#include <stdlib.h>

enum { TILE_BITS = 4, TILE_MASK = 15, GAP_SHIFT = 60 };

static uint64_t pack(const uint16_t *tiles, int cells) {
  uint64_t packed = 0;
  for (int cell = 0; cell < cells; cell++)
    packed |= (uint64_t)tiles[cell] << TILE_BITS * cell;
  return packed;
}

/* `places` holds, for each tile, how many smaller ones are still to come. */
static uint32_t number_of(uint64_t packed, int cells) {
  uint64_t places = 0x9876543210;
  uint32_t number = 0;
  for (int left = cells; left > 1; left--, packed >>= TILE_BITS) {
    unsigned shift = (packed & TILE_MASK) * TILE_BITS;
    number = number * (uint32_t)left + (places >> shift & TILE_MASK);
    places -= UINT64_C(0x1111111110) << shift;
  }
  return number;
}

uint32_t Distances_number(const uint16_t *tiles, int cells) {
  return number_of(pack(tiles, cells), cells);
}

static void spread(Distances *distances, uint64_t *queue, const Board *centre, int limit,
                   Progress *progress) {
  int cells = Board_cells(centre);
  int targets[TILE_MASK + 1][MOVE_COUNT] = {{0}};
  for (int cell = 0; cell < cells; cell++)
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
      targets[cell][move] = Move_target(move, cell, centre->rows, centre->columns);
  queue[0] = pack(centre->tiles, cells) | (uint64_t)centre->gap << GAP_SHIFT;
  distances->numbers[0] = number_of(queue[0], cells);
  distances->by_number[distances->numbers[0]] = 1;
  int count = 1;
  for (int head = 0; head < count && !Progress_cancelled(progress); head++) {
    int distance = Distances_of(distances, distances->numbers[head]);
    uint64_t gap = queue[head] >> GAP_SHIFT;
    for (Move move = MOVE_UP; move < MOVE_COUNT && distance < limit; move++) {
      int target = targets[gap][move];
      if (target < 0)
        continue;
      uint64_t tile = queue[head] >> TILE_BITS * target & TILE_MASK;
      uint64_t next = queue[head] ^ tile << TILE_BITS * target ^ tile << TILE_BITS * gap ^
                      (gap ^ (uint64_t)target) << GAP_SHIFT;
      uint32_t number = number_of(next, cells);
      if (distances->by_number[number])
        continue;
      distances->by_number[number] = (uint8_t)(distance + 2);
      queue[count] = next;
      distances->numbers[count++] = number;
    }
  }
  distances->count = count;
}

bool Distances_measure(Distances *distances, const Board *centre, int limit, Progress *progress) {
  size_t orders = 2;
  for (int factor = 3; factor <= Board_cells(centre); factor++)
    orders *= (size_t)factor;
  *distances = (Distances){.by_number = calloc(orders, 1),
                           .numbers = malloc(orders / 2 * sizeof(uint32_t)),
                           .room = orders};
  uint64_t *queue = malloc(orders / 2 * sizeof *queue);
  bool allocated = queue && distances->by_number && distances->numbers;
  if (allocated)
    spread(distances, queue, centre, limit, progress);
  free(queue);
  return allocated && !Progress_cancelled(progress);
}

void Distances_free(Distances *distances) {
  free(distances->by_number);
  free(distances->numbers);
  *distances = (Distances){0};
}
