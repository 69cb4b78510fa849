#include "modes/tetromino/views/cell_picker.h"

#include "base/i18n.h"
#include "modes/tetromino/state.h"

#define PICKING(app) (&TETROMINO(app)->match.picking)

static const Grid *grid_of(const App *app) {
  return &TETROMINO(app)->analysis->grid;
}

void CellPicker_switch(App *app) {
  *PICKING(app) = (Picking){.is_on = !PICKING(app)->is_on,
                            .cursor = Placement_cell(&TETROMINO(app)->match.piece, 0)};
}

void CellPicker_offer(Offers *offers) {
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("move"));
  Offers_add_to_footer(offers, ACTION_TOGGLE_CELL, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("commit"));
  Offers_add_to_footer(offers, ACTION_CELLS, N_("pieces"));
  Offers_add(offers, ACTION_ERASE);
}

static bool is_piece(const App *app) {
  Placement piece;
  return Picking_piece(PICKING(app), grid_of(app), &piece);
}

static Phrase what_is_missing(const Picking *picking) {
  int left = PIECE_CELLS - picking->count;
  return left > 0
             ? Format_phrase(P_("Pick %d more cell, with a click or Space.",
                                "Pick %d more cells, with a click or Space.", left),
                             left)
             : Format_phrase(
                   "%s",
                   _("These four cells are not joined side to side. Pick one again to drop it."));
}

static void toggle(App *app) {
  if (!Picking_toggle(PICKING(app)))
    App_notify(app, ROLE_WARNING, _("A piece has four cells. Pick one again to drop it."));
  Picking_piece(PICKING(app), grid_of(app), &TETROMINO(app)->match.piece);
}

bool CellPicker_act(App *app, Command command) {
  Picking *picking = PICKING(app);
  const Grid *grid = grid_of(app);
  int argument = (int)command.argument;
  switch (command.action) {
  case ACTION_CHOOSE:
    picking->cursor =
        (Spot){clamp_int(picking->cursor.row + Towards_rows(argument), 0, grid->rows - 1),
               clamp_int(picking->cursor.column + Towards_columns(argument), 0, grid->columns - 1)};
    return true;
  case ACTION_PICK:
    picking->cursor = (Spot){argument / grid->columns, argument % grid->columns};
    toggle(app);
    return true;
  case ACTION_TOGGLE_CELL: toggle(app); return true;
  case ACTION_ERASE: picking->count -= picking->count > 0; return true;
  case ACTION_ACCEPT:
    if (is_piece(app))
      return false;
    App_notify(app, ROLE_BAD, what_is_missing(picking).text);
    return true;
  default: return false;
  }
}

bool CellPicker_say(const App *app, Frame *frame) {
  if (is_piece(app))
    return false;
  Frame_say(frame, PICKING(app)->count == PIECE_CELLS ? ROLE_WARNING : ROLE_PLAIN, "%s",
            what_is_missing(PICKING(app)).text);
  return true;
}

void CellPicker_show(const App *app, GridPicture *picture) {
  const Picking *picking = PICKING(app);
  picture->count = picking->count;
  for (int i = 0; i < picking->count; i++)
    picture->cells[i] = picking->cells[i];
  if (!is_piece(app))
    picture->role = ROLE_PATH;
  picture->cursor = &picking->cursor;
  picture->focus = picking->cursor;
}

int32_t CellPicker_sum(const App *app) {
  int32_t sum = 0;
  for (int i = 0; i < PICKING(app)->count; i++)
    sum += *Grid_cell(grid_of(app), PICKING(app)->cells[i]);
  return sum;
}

Phrase CellPicker_terms(const App *app) {
  Phrase terms = {""};
  for (int i = 0; i < PIECE_CELLS; i++)
    terms = Format_phrase("%s%s%s", terms.text, i ? " + " : "",
                          i < PICKING(app)->count
                              ? PHRASE("%d", *Grid_cell(grid_of(app), PICKING(app)->cells[i]))
                              : "?");
  return terms;
}
