#include "tetromino/grid_list.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tetromino/grid_reader.h"

typedef struct {
  Grid *grid;
  size_t capacity;
} Collector;

/* The grid grows with the rows that really arrive, whatever the size line promises. */
static int32_t *grow_grid(void *context, int columns) {
  Collector *collector = context;
  Grid *grid = collector->grid;
  grid->columns = columns;
  if (!Memory_reserve(&grid->values, &collector->capacity,
                      ((size_t)grid->rows + 1) * (size_t)columns, sizeof(int32_t)))
    return NULL;
  return Grid_cell(grid, (Spot){grid->rows, 0});
}

static void count_row(void *context) {
  const Collector *collector = context;
  collector->grid->rows++;
}

static bool load_next(GridReader *grids, GridList *list, Error *error) {
  if (!Memory_reserve(&list->items, &list->capacity, (size_t)list->count + 1, sizeof(Grid)))
    return Error_out_of_memory(error);
  Collector collector = {&list->items[list->count++], 0};
  *collector.grid = (Grid){0};
  return GridReader_next(grids, &(RowSink){&collector, grow_grid, count_row, NULL}, error);
}

bool GridList_load(Source *source, GridList *list, Notes *notes, Error *error) {
  *list = (GridList){0};
  Reader reader;
  Reader_init(&reader, source);
  GridReader grids = {.reader = &reader};
  bool read = load_next(&grids, list, error);
  while (read && grids.has_more)
    read = load_next(&grids, list, error);
  *notes = reader.notes;
  Reader_free(&reader);
  if (!read)
    GridList_free(list);
  return read;
}

bool GridList_get(const GridList *list, int index, Grid *grid) {
  const Grid *item = &list->items[index];
  return Grid_copy_resized(grid, item, item->rows, item->columns);
}

void GridList_free(GridList *list) {
  for (int i = 0; i < list->count; i++)
    Grid_free(&list->items[i]);
  free(list->items);
  *list = (GridList){0};
}
