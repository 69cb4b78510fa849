#include "store/standing.h"

#include "store/saved_game.h"

enum { RING = 128 };

/* Worse than any time, yet a ring of them can be added up. */
#define ABANDONED (LONGEST_GAME + 1)

/* The last games of a series; `fastest` and `slowest` are places in it. */
typedef struct {
  int64_t total;
  int abandoned, fastest, slowest;
} Window;

typedef struct {
  int count;
  int64_t ring[RING];
  Window windows[AVERAGES];
  Standing standing;
} Series;

static int64_t time_at(const Series *series, int place) {
  return series->ring[place % RING];
}

/* Moves the window on to the series' last game. It is searched only when an extreme leaves it. */
static void slide(const Series *series, Window *window, Average *average) {
  int last = series->count - 1;
  int first = series->count - average->length;
  window->total += time_at(series, last);
  window->abandoned += time_at(series, last) == ABANDONED;
  if (first > 0) {
    window->total -= time_at(series, first - 1);
    window->abandoned -= time_at(series, first - 1) == ABANDONED;
  }
  int from = last;
  if (window->fastest < first || window->slowest < first)
    from = window->fastest = window->slowest = first;
  for (int place = from; place <= last; place++) {
    if (time_at(series, place) <= time_at(series, window->fastest))
      window->fastest = place;
    if (time_at(series, place) >= time_at(series, window->slowest))
      window->slowest = place;
  }
  if (first < 0)
    return;
  int64_t kept =
      window->total - time_at(series, window->fastest) - time_at(series, window->slowest);
  average->current = window->abandoned > 1 ? TIME_UNFINISHED : kept / (average->length - 2);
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
