#include "store/standing.h"

#include <string.h>

#include "store/saved_game.h"

enum { RING = 128 };

/* Worse than any time, yet a ring of them can be added up. */
#define ABANDONED (LONGEST_GAME + 1)

/* The times of a series' last games, fastest first. */
typedef struct {
  int count;
  int64_t sorted[RING], total;
} Window;

typedef struct {
  int count;
  int64_t ring[RING];
  Window windows[AVERAGES];
  Standing standing;
} Series;

/* The first place with a time that is no faster. */
static int place_of(const Window *window, int64_t time) {
  int low = 0;
  for (int high = window->count; low < high;) {
    int middle = (low + high) / 2;
    if (window->sorted[middle] < time)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void insert(Window *window, int64_t time) {
  int at = place_of(window, time);
  memmove(&window->sorted[at + 1], &window->sorted[at],
          (size_t)(window->count++ - at) * sizeof time);
  window->sorted[at] = time;
  window->total += time;
}

static void drop(Window *window, int64_t time) {
  int at = place_of(window, time);
  memmove(&window->sorted[at], &window->sorted[at + 1],
          (size_t)(--window->count - at) * sizeof time);
  window->total -= time;
}

static int64_t trimmed_mean(const Window *window) {
  int trim = (window->count + 19) / 20;
  if (window->sorted[window->count - 1 - trim] == ABANDONED)
    return TIME_UNFINISHED;
  int64_t kept = window->total;
  for (int i = 0; i < trim; i++)
    kept -= window->sorted[i] + window->sorted[window->count - 1 - i];
  return kept / (window->count - 2 * trim);
}

/* Moves the window on to the series' last game. */
static void slide(const Series *series, Window *window, Average *average) {
  int first = series->count - average->length;
  if (first > 0)
    drop(window, series->ring[(first - 1) % RING]);
  insert(window, series->ring[(series->count - 1) % RING]);
  if (first < 0)
    return;
  average->current = trimmed_mean(window);
  average->best = first == 0 ? average->current : min_i64(average->best, average->current);
}

static void add(Series *series, const Record *record, int index) {
  Standing *standing = &series->standing;
  series->ring[series->count++ % RING] = record->abandoned ? ABANDONED : record->milliseconds;
  for (int i = 0; i < AVERAGES; i++)
    slide(series, &series->windows[i], &standing->averages[i]);
  if (record->abandoned || (standing->best != TIME_NONE && record->milliseconds >= standing->best))
    return;
  standing->best = record->milliseconds;
  standing->best_index = index;
}

Standing Standing_of(const Records *records, Category category) {
  Series short_boards = {.standing = {.best_index = -1,
                                      .best = TIME_NONE,
                                      .averages = {{5, TIME_NONE, TIME_NONE},
                                                   {12, TIME_NONE, TIME_NONE},
                                                   {100, TIME_NONE, TIME_NONE}}}};
  Series long_boards = short_boards;
  int played = 0;
  int counted = 0;
  int at_par = 0;
  for (int i = 0; i < records->count; i++) {
    const Record *record = &records->items[i];
    if (Category_key(record->category) != Category_key(category))
      continue;
    played++;
    if (record->assisted)
      continue;
    counted += !record->abandoned;
    at_par += !record->abandoned && record->moves == record->par;
    bool is_short =
        record->par > 0 && (int64_t)3 * record->par < (int64_t)4 * category.rows * category.columns;
    add(is_short ? &short_boards : &long_boards, record, i);
  }
  Standing standing = long_boards.standing.best != TIME_NONE || short_boards.count == 0
                          ? long_boards.standing
                          : short_boards.standing;
  standing.played = played;
  standing.counted = counted;
  standing.at_par = at_par;
  return standing;
}
