#include "kliza/text/trimmings.h"

#include "base/i18n.h"
#include "kliza/board.h"

static int value_at(const TileRows *text, int row, int index) {
  return text->tokens[text->rows[row].first + index].value;
}

/* Where each case starts with its size, judges end the series with 0 or 0 0. */
static bool has_terminator(const TileRows *text) {
  int last = text->row_count - 1;
  const TileRow *row = &text->rows[last];
  return last > 1 && text->rows[0].count <= 2 && row->count <= 2 && !row->names_gap &&
         row->count != text->rows[last - 1].count && value_at(text, last, 0) == 0 &&
         value_at(text, last, row->count - 1) == 0;
}

static bool numbers_columns(const TileRows *text) {
  const TileRow *top = text->rows;
  for (int i = 0; i < top->count; i++)
    if (value_at(text, 0, i) != value_at(text, 0, 0) + i)
      return false;
  return text->row_count > 2 && top->count > 1 && !top->names_gap && value_at(text, 0, 0) <= 1;
}

static bool numbers_rows(const TileRows *text, int from) {
  for (int i = from; i < text->row_count; i++)
    if (text->rows[i].packed || text->rows[i].count < 3 ||
        value_at(text, i, 0) != value_at(text, from, 0) + i - from)
      return false;
  return text->row_count - from >= 2;
}

bool Trimmings_remove(TileRows *text) {
  if (has_terminator(text)) {
    text->token_count = text->rows[--text->row_count].first;
    return true;
  }
  /* A header leaves a corner for the labels, or has a rule under it. */
  bool has_header =
      numbers_columns(text) &&
      (text->rows[1].count == text->rows[0].count ? text->rows[1].spaced : numbers_rows(text, 1));
  bool has_labels = numbers_rows(text, has_header);
  if (!has_header && !has_labels)
    return false;
  text->row_count -= has_header;
  text->token_count = 0;
  for (int i = 0; i < text->row_count; i++) {
    TileRow row = text->rows[i + has_header];
    row.count -= has_labels;
    memmove(text->tokens + text->token_count, text->tokens + row.first + has_labels,
            row.count * sizeof(TileToken));
    row.first = text->token_count;
    text->token_count += row.count;
    text->rows[i] = row;
  }
  return true;
}

bool Trimmings_explain_unmarked_gap(const TileRows *text, Error *error) {
  int from = text->rows[0].count == 1 && text->row_count > 2; /* past a size line */
  int rows = text->row_count - from;
  int tiles = text->token_count - text->rows[from].first;
  int columns = (tiles + 1) / rows;
  if (rows < BOARD_MIN_SIDE || rows * columns != tiles + 1 || tiles >= BOARD_MAX_CELLS)
    return false;
  bool seen[BOARD_MAX_CELLS] = {[GAP] = true};
  for (int i = text->rows[from].first; i < text->token_count; i++) {
    int tile = text->tokens[i].value;
    if (tile > tiles || seen[tile])
      return false;
    seen[tile] = true;
  }
  const TileRow *row = text->rows + from;
  while (row->count >= columns)
    row++;
  Error_at(error, text->tokens[row->first].line, row->end_column,
           P_("this row has %d cell; expected %d, and no gap is marked: write X for it",
              "this row has %d cells; expected %d, and no gap is marked: write X for it",
              row->count),
           row->count, columns);
  return true;
}
