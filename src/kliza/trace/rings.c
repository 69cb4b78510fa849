#include "kliza/trace/rings.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"
#include "kliza/board.h"
#include "kliza/solve/two_way_bfs.h"

/* The true distance of every board near one board, for puzzles of up to ten cells. */

typedef struct {
  uint8_t *by_number; /* the distance + 1, or 0 if it is beyond the limit */
  uint32_t *numbers;  /* those within the limit, nearest first */
  int count;
  size_t room; /* every number is below this */
} Distances;

static inline int Distances_of(const Distances *distances, uint32_t number) {
  return distances->by_number[number] - 1;
}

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

/* A board's place among all the orders of its tiles. */
static uint32_t number_distances(const uint16_t *tiles, int cells) {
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

/* False if cancelled or short of memory. Free them either way. */
static bool measure_distances(Distances *distances, const Board *centre, int limit,
                              Progress *progress) {
  size_t loader = 2;
  for (int factor = 3; factor <= Board_cells(centre); factor++)
    loader *= (size_t)factor;
  *distances = (Distances){.by_number = calloc(loader, 1),
                           .numbers = malloc(loader / 2 * sizeof(uint32_t)),
                           .room = loader};
  uint64_t *queue = malloc(loader / 2 * sizeof *queue);
  bool allocated = queue && distances->by_number && distances->numbers;
  if (allocated)
    spread(distances, queue, centre, limit, progress);
  free(queue);
  return allocated && !Progress_cancelled(progress);
}

static void free_distances(Distances *distances) {
  free(distances->by_number);
  free(distances->numbers);
  *distances = (Distances){0};
}

/* A board to be placed. Of the `ring` moves that lead to it, `away` go away from the other end. */
typedef struct {
  uint16_t ring, away;
} Bearing;

/* One disc in the making. */
typedef struct {
  Rings *rings;
  const BoardTrace *trace;
  bool side;
  int32_t *crowds; /* how many boards lie at each place; 0 where that is not known */
} Survey;

static Bearing bearing_of(int ring, int to_other_end, int between_ends) {
  return (Bearing){(uint16_t)ring, (uint16_t)((ring + to_other_end - between_ends) / 2)};
}

static Arc share_of_ring(int ring, int index, int count) {
  int first = (int)((int64_t)index * RINGS_SECTORS / count);
  int end = (int)((int64_t)(index + 1) * RINGS_SECTORS / count);
  return (Arc){(uint16_t)ring, (uint8_t)first, (uint8_t)max_int(first, end - 1)};
}

static void open_disc(Survey *survey, int radius) {
  size_t count = ((size_t)radius + 1) * RINGS_SECTORS;
  Disc *disc = &survey->rings->discs[survey->side];
  *disc = (Disc){radius, Memory_new(count, sizeof(RingPlace))};
  for (size_t i = 0; i < count; i++)
    disc->places[i] = (RingPlace){RINGS_NEVER, RINGS_NEVER, RINGS_NEVER, RINGS_NEVER};
  survey->crowds = Memory_new(count, sizeof *survey->crowds);
}

/* A counting sort within each ring. The bearings must be in the order of their rings. */
static void spread_evenly(Survey *survey, const Bearing *bearings, int count, Arc *arcs) {
  for (int begin = 0, end = 0; begin < count; begin = end) {
    int ring = bearings[begin].ring;
    int *next = Memory_new((size_t)ring + 2, sizeof *next);
    for (; end < count && bearings[end].ring == ring; end++)
      next[bearings[end].away + 1]++;
    for (int away = 1; away <= ring; away++)
      next[away] += next[away - 1];
    for (int i = begin; i < end; i++) {
      arcs[i] = share_of_ring(ring, next[bearings[i].away]++, end - begin);
      for (int sector = arcs[i].first; sector <= arcs[i].last; sector++)
        survey->crowds[ring * RINGS_SECTORS + sector]++;
    }
    free(next);
  }
}

/* Every board of a ring has its place, whether or not this search meets it. */
static bool place_truly(Survey *survey, const Distances *own, const Distances *other) {
  const BoardTrace *trace = survey->trace;
  uint32_t *numbers = calloc((size_t)trace->visit_count, sizeof *numbers);
  Bearing *bearings = calloc((size_t)own->count, sizeof *bearings);
  Arc *arcs = calloc((size_t)own->count, sizeof *arcs);
  Arc *by_number = calloc(own->room, sizeof *by_number);
  bool allocated = numbers && bearings && arcs && by_number;
  if (allocated) {
    int radius = 0;
    for (int visit = 0; visit < trace->visit_count; visit++) {
      numbers[visit] =
          number_distances(BoardTrace_tiles(trace, visit), trace->rows * trace->columns);
      if (trace->visits[visit].from_goal == survey->side)
        radius = max_int(radius, Distances_of(own, numbers[visit]));
    }
    open_disc(survey, radius);
    int count = 0;
    for (; count < own->count && Distances_of(own, own->numbers[count]) <= radius; count++)
      bearings[count] =
          bearing_of(Distances_of(own, own->numbers[count]),
                     Distances_of(other, own->numbers[count]), survey->rings->goal_ring);
    spread_evenly(survey, bearings, count, arcs);
    for (int i = 0; i < count; i++)
      by_number[own->numbers[i]] = arcs[i];
    for (int visit = 0; visit < trace->visit_count; visit++)
      if (trace->visits[visit].from_goal == survey->side)
        survey->rings->arcs[visit] = by_number[numbers[visit]];
  }
  free(numbers);
  free(bearings);
  free(arcs);
  free(by_number);
  return allocated;
}

static bool is_placed(const Survey *survey, int visit) {
  const Visit *own = &survey->trace->visits[visit];
  return own->from_goal == survey->side &&
         (own->first == visit || survey->trace->method != METHOD_NO_SEEN);
}

/* Only a queue meets whole rings, to spread evenly. For the others, a board's angle is the share of
 * its moves that led away from the goal. A stack's depth says nothing of distance. */
static bool place_by_estimate(Survey *survey, const Board *centre, const Board *other) {
  const BoardTrace *trace = survey->trace;
  Bearing *bearings = calloc((size_t)trace->visit_count, sizeof *bearings);
  Arc *arcs = calloc((size_t)trace->visit_count, sizeof *arcs);
  bool allocated = bearings && arcs;
  Homes homes[2];
  Board_homes(centre, &homes[0]);
  Board_homes(other, &homes[1]);
  int between = Board_manhattan(centre, &homes[1]);
  int count = 0;
  int radius = 0;
  for (int visit = 0; visit < trace->visit_count && allocated; visit++) {
    if (!is_placed(survey, visit))
      continue;
    Board board;
    BoardTrace_board(trace, visit, &board);
    int ring = trace->method == METHOD_STACK ? Board_manhattan(&board, &homes[0])
                                             : trace->visits[visit].depth;
    bearings[count] = bearing_of(ring, Board_manhattan(&board, &homes[1]), between);
    arcs[count] = share_of_ring(ring, bearings[count].away, ring + 1);
    radius = max_int(radius, ring);
    count++;
  }
  open_disc(survey, radius);
  if (BoardTrace_is_fifo(trace))
    spread_evenly(survey, bearings, count, arcs);
  Arc *placed = survey->rings->arcs;
  for (int visit = 0, next = 0; visit < trace->visit_count && allocated; visit++)
    if (trace->visits[visit].from_goal == survey->side)
      placed[visit] = is_placed(survey, visit) ? arcs[next++] : placed[trace->visits[visit].first];
  free(bearings);
  free(arcs);
  return allocated;
}

typedef enum { STORED, POPPED } Happening;

static void note(const Survey *survey, int visit, Happening happening, int step) {
  if (survey->trace->visits[visit].from_goal != survey->side)
    return;
  Arc arc = survey->rings->arcs[visit];
  for (int sector = arc.first; sector <= arc.last; sector++) {
    RingPlace *place = Disc_place(&survey->rings->discs[survey->side], arc.ring, sector);
    int32_t *first = happening == POPPED        ? &place->popped_at
                     : is_placed(survey, visit) ? &place->stored_at
                                                : &place->repeated_at;
    *first = min_int(*first, step);
    if (happening == POPPED && is_placed(survey, visit) &&
        (survey->crowds[arc.ring * RINGS_SECTORS + sector] -= 2) <= 0)
      place->half_popped_at = min_int(place->half_popped_at, step);
  }
}

static void note_steps(const Survey *survey) {
  const BoardTrace *trace = survey->trace;
  int visit = 0;
  while (visit < trace->pops[0].visits_before)
    note(survey, visit++, STORED, 0);
  for (const Pop *pop = trace->pops; pop < trace->pops + trace->pop_count; pop++) {
    int step = pop->step;
    note(survey, pop->visit, POPPED, step);
    for (int i = 0; i < Pop_slides(pop); i++)
      if (pop->queued >> Pop_slide(pop, i) & 1)
        note(survey, visit++, STORED, step + i + 1);
  }
}

/* No board on the map is farther than this from either end. */
static int reach_of(const BoardTrace *trace) {
  return trace->found ? trace->level_count + trace->path.length : INT32_MAX;
}

bool Rings_make(Rings *rings, const BoardTrace *trace, const Board *start, const Board *goal,
                Progress *progress) {
  const Board *ends[] = {start, goal};
  bool exact = Board_cells(goal) <= TWO_WAY_BFS_MOST_CELLS;
  bool wanders = trace->method == METHOD_STACK;
  *rings = (Rings){.accuracy = exact     ? RINGS_TRUE
                               : wanders ? RINGS_ALL_ESTIMATED
                                         : RINGS_GOAL_ESTIMATED,
                   .goal_ring = -1,
                   .arcs = calloc((size_t)trace->visit_count, sizeof(Arc))};
  Distances distances[2] = {{0}};
  bool going = rings->arcs;
  for (int side = 0; side < 2 && exact && going; side++)
    going = measure_distances(&distances[side], ends[side], reach_of(trace), progress);
  if (exact && going)
    rings->goal_ring = Distances_of(&distances[0], distances[1].numbers[0]);
  bool starts_at_goal = trace->visits[0].from_goal || trace->pops[0].visits_before > 1;
  for (int side = 0; side <= starts_at_goal && going; side++) {
    Survey survey = {.rings = rings, .trace = trace, .side = side};
    going = exact ? place_truly(&survey, &distances[side], &distances[!side])
                  : place_by_estimate(&survey, ends[side], ends[!side]);
    if (going)
      note_steps(&survey);
    free(survey.crowds);
  }
  if (!exact && going && trace->found)
    rings->goal_ring =
        wanders ? rings->arcs[trace->route[trace->path.length]].ring : trace->path.length;
  free_distances(&distances[0]);
  free_distances(&distances[1]);
  return going;
}

void Rings_free(Rings *rings) {
  free(rings->discs[0].places);
  free(rings->discs[1].places);
  free(rings->arcs);
  *rings = (Rings){0};
}
