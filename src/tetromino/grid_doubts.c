#include "tetromino/grid_doubts.h"

#include "base/format.h"
#include "base/i18n.h"

static bool goes_up_by_one(const int32_t *values, int count) {
  for (int i = 1; i < count; i++)
    if (values[i] != values[0] + i)
      return false;
  return true;
}

void GridDoubts_see_values(GridDoubts *doubts, int index, const int32_t *values, int count) {
  if (count < 2)
    return;
  if (index == 0) {
    doubts->corner[0] = values[0];
    doubts->corner[1] = values[1];
    doubts->left_counts = doubts->second_column_counts = values[0] == 0 || values[0] == 1;
    doubts->top_counts = doubts->left_counts && goes_up_by_one(values, count);
  }
  if (index == 1)
    doubts->second_row_counts = goes_up_by_one(values, count);
  doubts->left_counts &= values[0] == doubts->corner[0] + index;
  doubts->second_column_counts &= values[1] == doubts->corner[1] + index;
}

void GridDoubts_see_spacing(GridDoubts *doubts, int index, const Row *row) {
  doubts->spaced_rows += row->spacing > 0;
  if (index == 1) {
    doubts->usual_spacing = row->spacing;
    doubts->second_line = row->fields[0].place.line;
  } else if (row->spacing > doubts->usual_spacing && !doubts->wider_line) {
    doubts->wider_line = row->fields[0].place.line;
  }
}

/* Evenly spaced rows are one grid. Otherwise, this is the line where another may start. */
static int line_of_parting(const GridDoubts *doubts, const GridHead *head, int rows) {
  if (doubts->wider_line)
    return doubts->wider_line;
  bool first_stands_apart =
      doubts->usual_spacing > 0 && doubts->spaced_rows < rows - 1 && !head->ruled;
  return first_stands_apart ? doubts->second_line : 0;
}

void GridDoubts_note(const GridDoubts *doubts, const GridHead *head, int rows, Notes *notes) {
  const Layout *layout = &head->layout;
  int line = layout->place.line;
  if (head->title_numbers >= layout->count)
    Notes_add(
        notes, head->title_line,
        _("this line was left out as a title; if its numbers are a row, remove its words, and "
          "if not, start it with #"));

  int telling = GridHead_telling_run(doubts->corner[0]);
  bool is_table = layout->depth == 0 && !head->labelled && rows > 1;
  bool has_names = head->header.count == layout->count || head->header.count == layout->count - 1;
  bool top_is_numbering = doubts->top_counts && !doubts->second_row_counts &&
                          layout->count >= telling && !head->has_column_names;
  bool left_is_numbering =
      doubts->left_counts && !doubts->second_column_counts && rows >= telling - has_names;
  if (is_table && (top_is_numbering || (head->ruled && doubts->spaced_rows < max_int(rows - 1, 2))))
    Notes_add(notes, line,
              PHRASE(_("this row was read as data; if it is a header, start it with #, and if not, "
                       "add the size line '%d %d' above"),
                     rows, layout->count));
  if (is_table && (left_is_numbering || GridHead_has_bare_corner(head, layout)))
    Notes_add(notes, line,
              PHRASE(_("the first column was read as data; if it is row labels, remove it, and if "
                       "not, add the size line '%d %d' above"),
                     rows, layout->count));

  int parting = line_of_parting(doubts, head, rows);
  if (parting)
    Notes_add(notes, parting,
              PHRASE(_("these rows were read as one %dx%d grid; if a second grid starts here, give "
                       "each its own size line"),
                     rows, layout->count));
}
