#include "modes/tetromino/views/editor.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/new_grid.h"
#include "modes/tetromino/state.h"
#include "text/number.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/prompt.h"

typedef struct {
  SaveAs save_as;
  Grid grid;
  int32_t smallest, largest;
  Spot cursor;
  bool changed;
  bool typing, negative; /* the cell's new value is being typed */
} GridEditor;

#define EDITOR(app) VIEW_STATE(app, &GRID_EDITOR_VIEW, GridEditor)

static void write_grid(const void *grid, Buffer *text) {
  Grid_write(grid, text);
}

static void open_result(App *app, const char *name) {
  GridEditor *editor = EDITOR(app);
  /* The editor stays until the copy has opened, so that cancelling loses nothing. */
  Grid copy;
  if (Grid_copy_resized(&copy, &editor->grid, editor->grid.rows, editor->grid.columns))
    NewGrid_edited(app, &copy, name, &editor->save_as.path);
  else
    App_notify_no_memory(app);
}

static void enter(App *app) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  GridEditor *editor = EDITOR(app);
  *editor = (GridEditor){.save_as = {&editor->grid, write_grid, open_result, TETROMINO(app)->path},
                         .smallest = analysis->smallest,
                         .largest = analysis->largest,
                         .cursor = app->camera.last.corner};
  editor->cursor = (Spot){clamp_int(editor->cursor.row, 0, analysis->grid.rows - 1),
                          clamp_int(editor->cursor.column, 0, analysis->grid.columns - 1)};
  app->camera.panned = false;
  if (Grid_copy_resized(&editor->grid, &analysis->grid, analysis->grid.rows,
                        analysis->grid.columns))
    return;
  App_close(app, &GRID_EDITOR_VIEW);
  App_notify_no_memory(app);
}

static void destroy(App *app) {
  Grid_free(&EDITOR(app)->grid);
}

static bool has_edits(const App *app) {
  return EDITOR(app)->changed;
}

static void offer(const App *app, Offers *offers) {
  const GridEditor *editor = EDITOR(app);
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("move"));
  Offers_add_to_footer(offers, ACTION_NUMBER, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, editor->typing ? N_("next cell") : N_("done"));
  Offers_add_to_footer(offers, ACTION_SAVE, NULL);
  Offers_add_to_footer(offers, ACTION_DISCARD, NULL);
  Offers_add_to_footer(offers, ACTION_COLUMNS, NULL);
  Offers_add_to_footer(offers, ACTION_ROWS, NULL);
  Offers_add(offers, ACTION_ERASE);
  Offers_add(offers, ACTION_NEXT_CELL);
}

static void set_cell(GridEditor *editor, int32_t size) {
  int32_t value = editor->negative ? -size : size;
  *Grid_cell(&editor->grid, editor->cursor) = value;
  editor->smallest = min_int(editor->smallest, value);
  editor->largest = max_int(editor->largest, value);
  editor->changed = editor->typing = true;
}

static void type_number(App *app, int digit) {
  GridEditor *editor = EDITOR(app);
  int32_t size = editor->typing ? abs(*Grid_cell(&editor->grid, editor->cursor)) : 0;
  editor->negative = (editor->typing && editor->negative) != (digit == TYPED_MINUS);
  if (digit == TYPED_MINUS)
    set_cell(editor, size);
  else if (digit >= 0 && size * 10 + digit <= NUMBER_LIMIT)
    set_cell(editor, size * 10 + digit);
  else if (digit >= 0)
    App_notify(app, ROLE_WARNING,
               PHRASE(_("Values go from -%s to %s."), COUNT(NUMBER_LIMIT), COUNT(NUMBER_LIMIT)));
}

static void move_to(GridEditor *editor, int row, int column) {
  editor->cursor = (Spot){clamp_int(row, 0, editor->grid.rows - 1),
                          clamp_int(column, 0, editor->grid.columns - 1)};
  editor->typing = false;
}

static void move_to_index(GridEditor *editor, int64_t index) {
  index %= Grid_size(&editor->grid);
  move_to(editor, (int)(index / editor->grid.columns), (int)(index % editor->grid.columns));
}

static void resize(App *app, int rows, int columns) {
  GridEditor *editor = EDITOR(app);
  Grid resized;
  if (!Grid_copy_resized(&resized, &editor->grid, clamp_int(rows, 1, GRID_MAX_SIDE),
                         clamp_int(columns, 1, GRID_MAX_SIDE))) {
    App_notify_no_memory(app);
    return;
  }
  Grid_free(&editor->grid);
  editor->grid = resized;
  editor->changed = true;
  Grid_range(&resized, &editor->smallest, &editor->largest);
  move_to(editor, editor->cursor.row, editor->cursor.column);
}

static void discard(App *app, void *context) {
  (void)context;
  App_close(app, &GRID_EDITOR_VIEW);
}

static void act(App *app, Command command) {
  GridEditor *editor = EDITOR(app);
  const Grid *grid = &editor->grid;
  int32_t *cell = Grid_cell(grid, editor->cursor);
  int argument = (int)command.argument;
  switch (command.action) {
  case ACTION_CHOOSE:
    move_to(editor, editor->cursor.row + Towards_rows(argument),
            editor->cursor.column + Towards_columns(argument));
    break;
  case ACTION_PICK: move_to_index(editor, argument); break;
  case ACTION_NUMBER: type_number(app, argument); break;
  case ACTION_COLUMNS: resize(app, grid->rows, grid->columns + argument); break;
  case ACTION_ROWS: resize(app, grid->rows + argument, grid->columns); break;
  case ACTION_SAVE: SaveAs_ask(app, &editor->save_as); break;
  case ACTION_ERASE:
    editor->negative = *cell < 0;
    set_cell(editor, abs(*cell) / 10);
    break;
  default:
    if (command.action == ACTION_NEXT_CELL || (command.action == ACTION_ACCEPT && editor->typing))
      move_to_index(editor, cell - grid->values + 1);
    else if (!editor->changed)
      discard(app, NULL);
    else if (command.action == ACTION_ACCEPT)
      open_result(app, _("edited"));
    else
      Menu_confirm(app, _("Throw your changes away?"), (Consent){.proceed = discard});
  }
}

static void draw(const App *app, Frame *frame, Rect body) {
  const GridEditor *editor = EDITOR(app);
  GridPicture picture = {.grid = &editor->grid,
                         .smallest = editor->smallest,
                         .largest = editor->largest,
                         .count = 1,
                         .cells = {editor->cursor},
                         .role = ROLE_PATH_HEAD,
                         .focus = editor->cursor,
                         .margin = 1,
                         .clickable = true};
  GridPicture_draw(frame, body, &picture, &app->camera);
  Frame_say(frame, ROLE_PLAIN,
            _("A %dx%d grid; cell (%d,%d) is %d. Type a new value; Space goes to the next cell. [] "
              "and {} change the size."),
            editor->grid.rows, editor->grid.columns, editor->cursor.row, editor->cursor.column,
            *Grid_cell(&editor->grid, editor->cursor));
}

const View GRID_EDITOR_VIEW = {
    .title = N_("Edit"),
    .about = N_(
        "Change the grid, then press Enter to search it afresh, or save it in the judge's format."),
    .enter = enter,
    .state_size = sizeof(GridEditor),
    .destroy = destroy,
    .has_edits = has_edits,
    .offer = offer,
    .act = act,
    .draw = draw,
    .covers = true};
