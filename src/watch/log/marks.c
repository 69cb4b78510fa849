/* A search marks a cell just before or just after it reads that cell. So the marks are the stores
 * whose indices, under some layout, keep naming the cell that is read next to them. */
#include "watch/log/marks.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SAMPLES = 300, WIDEST_STRIDE = 1024, WIDEST_BORDER = 4, NO_CELL = -WIDEST_STRIDE };

typedef struct {
  const LogEntry *store;
  Spot before, after; /* the reads on either side */
} Sample;

static int container_of(const LogEntry *store) {
  return store->b >= 0 && store->b / 16 <= LOG_MOST_ENTRIES ? store->b / 16 : 0;
}

static int old_value(const LogEntry *store) {
  return store->b / 4 % 4;
}

static int new_value(const LogEntry *store) {
  return store->b % 4;
}

/* The first stores that change something. */
static int take_samples(Log log, int begin, const Grid *grid, Sample *samples) {
  int count = 0;
  int finished = 0;
  Spot read = {NO_CELL, NO_CELL};
  for (int i = 0; i < log.count && finished < SAMPLES; i++) {
    const LogEntry *entry = &log.entries[i];
    if (entry->kind == LOG_READ) {
      read = (Spot){entry->a / grid->columns, entry->a % grid->columns};
      for (; finished < count; finished++)
        samples[finished].after = read;
    } else if (entry->kind == LOG_STORE && i > begin && count < SAMPLES &&
               old_value(entry) != new_value(entry) && new_value(entry) != LOG_SUM) {
      samples[count++] = (Sample){entry, read, {NO_CELL, NO_CELL}};
    }
  }
  return count;
}

static bool is_at(MarkLayout layout, Spot cell, int index) {
  int major = layout.is_transposed ? cell.column : cell.row;
  int minor = layout.is_transposed ? cell.row : cell.column;
  return cell.row != NO_CELL &&
         index == (major + layout.border) * layout.stride + minor + layout.border;
}

static bool agrees(MarkLayout layout, const Sample *sample) {
  return is_at(layout, sample->before, sample->store->a) ||
         is_at(layout, sample->after, sample->store->a);
}

static MarkLayout best_layout(const Sample *samples, int count, const Grid *grid) {
  MarkLayout best = {LOG_ROW_STRIDE, 0, false};
  int most = 0;
  for (int turn = 0; turn < 2; turn++)
    for (int stride = turn ? grid->rows : grid->columns; stride <= LOG_ROW_STRIDE;
         stride = stride == WIDEST_STRIDE ? LOG_ROW_STRIDE : stride + 1)
      for (int border = 0; border <= WIDEST_BORDER; border++) {
        MarkLayout layout = {stride, border, turn == 1};
        int votes = 0;
        for (int i = 0; i < count; i++)
          votes += agrees(layout, &samples[i]);
        best = votes > most ? layout : best;
        most = max_int(most, votes);
      }
  return best;
}

static bool mostly_agrees(MarkLayout layout, const Sample *samples, int count,
                          const LogEntry *store) {
  int stores = 0;
  int votes = 0;
  for (int i = 0; i < count; i++)
    if (samples[i].store->site == store->site && new_value(samples[i].store) == new_value(store)) {
      stores++;
      votes += agrees(layout, &samples[i]);
    }
  return votes >= 3 && votes * 4 >= stores * 3;
}

/* The first store to the container of a site that agrees, or NULL. A search goes down before it
 * comes back, so this is a mark, and not an unmark. */
static const LogEntry *first_mark(MarkLayout layout, const Sample *samples, int count) {
  const Sample *agreeing = samples;
  while (agreeing < samples + count && !mostly_agrees(layout, samples, count, agreeing->store))
    agreeing++;
  if (agreeing == samples + count)
    return NULL;
  while (container_of(samples->store) != container_of(agreeing->store))
    samples++;
  return samples->store;
}

static void set_mark(Marks *marks, int cell, bool is_marked, const LogEntry *store,
                     Recording *recording) {
  marks->count += is_marked - marks->is_marked[cell];
  marks->is_marked[cell] = is_marked;
  WatchEvent event = Log_event(store, is_marked ? WATCH_MARK : WATCH_UNMARK);
  event.cell_count = 1;
  if (recording)
    Recording_add(recording, event,
                  &(Spot){cell / marks->grid->columns, cell % marks->grid->columns});
}

static void clear_all(Marks *marks, const LogEntry *store, Recording *recording) {
  for (int cell = 0; marks->count > 0; cell++)
    if (marks->is_marked[cell])
      set_mark(marks, cell, false, store, recording);
}

/* False if the store shows that the marks changed out of our sight. */
static bool follow(Marks *marks, const LogEntry *store, Recording *recording) {
  MarkLayout layout = marks->layout;
  int container = container_of(store);
  int index = store->a < 0 ? -1 : store->a - layout.border * (layout.stride + 1);
  int major = index / layout.stride;
  int minor = index % layout.stride;
  Spot spot = layout.is_transposed ? (Spot){minor, major} : (Spot){major, minor};
  if (!marks->holders[container] || !Grid_contains(marks->grid, spot))
    return true;
  int cell = spot.row * marks->grid->columns + spot.column;
  bool is_mark = new_value(store) == marks->value;
  if (container != marks->container) {
    /* A fresh array for each start is clear. A copy for each call is not, and cannot be followed.
     */
    if (!is_mark)
      return true;
    if (marks->container && (container < marks->container || store->depth != marks->first_depth))
      return false;
    clear_all(marks, store, recording);
    marks->container = container;
    marks->first_depth = store->depth;
  }
  if (marks->is_marked[cell] && old_value(store) != marks->value)
    return false;
  if (is_mark || marks->is_marked[cell])
    set_mark(marks, cell, is_mark, store, recording);
  return true;
}

void Marks_find(Marks *marks, Log log, int begin, const Grid *grid) {
  Sample samples[SAMPLES];
  int count = take_samples(log, begin, grid, samples);
  *marks = (Marks){.grid = grid, .layout = best_layout(samples, count, grid)};
  const LogEntry *first = first_mark(marks->layout, samples, count);
  if (!first)
    return;
  marks->value = new_value(first);
  marks->holders = Memory_new(LOG_MOST_ENTRIES + 1, sizeof(bool));
  marks->is_marked = Memory_new((size_t)Grid_size(grid), sizeof(bool));
  const LogEntry *end = log.entries + log.count;
  for (const LogEntry *entry = log.entries; entry < end; entry++)
    if (entry->kind == LOG_STORE && entry->site == first->site)
      marks->holders[container_of(entry)] = true;
  for (const LogEntry *entry = log.entries; entry < end; entry++)
    if (entry->kind == LOG_STORE && !follow(marks, entry, NULL)) {
      Marks_free(marks);
      return;
    }
  clear_all(marks, first, NULL);
  marks->container = 0;
}

void Marks_free(Marks *marks) {
  free(marks->holders);
  free(marks->is_marked);
  *marks = (Marks){0};
}

void Marks_follow(Marks *marks, const LogEntry *store, Recording *recording) {
  if (marks->holders)
    follow(marks, store, recording);
}
