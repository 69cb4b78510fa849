/* Edits by swapping, so that the board always holds each tile once. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "kliza/text/notation.h"
#include "modes/kliza/state.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/save_as.h"

typedef struct {
  SaveAs saving;
  Board board;
  Stage stage;
  int cursor;
  int held; /* the cell picked up, or -1 */
  int typed;
} BoardEditor;

static void write_board(const SaveAs *saving, Buffer *text) {
  Notation_board_rows(&((const BoardEditor *)saving)->board, text);
}

static void open_result(App *app, const char *name) {
  (void)name;
  Kliza *session = app->kliza;
  const BoardEditor *editor = app->editor;
  session->path = editor->saving.path;
  if (!Board_equal(&editor->board, &session->game.now)) {
    /* A board made out of a game that had help is no fresher than that game. */
    bool assisted = session->game.assisted;
    BoardList_free(&session->list);
    Kliza_begin(app, &editor->board, &session->game.goal);
    session->game.assisted |= assisted;
  }
  App_show(app, &KLIZA_MODE, Kliza_view_for_new_board(app));
}

static void enter(App *app) {
  BoardEditor *editor = app->editor = Memory_new(1, sizeof *editor);
  editor->saving = (SaveAs){write_board, open_result, app->kliza->path};
  editor->held = -1;
  Board_copy(&editor->board, &app->kliza->game.now);
}

static void leave(App *app) {
  free(app->editor);
  app->editor = NULL;
}

static void offer(App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("move"));
  Offers_add_to_footer(offers, ACTION_NUMBER, NULL);
  Offers_add_to_footer(offers, ACTION_SWAP, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("done"));
  Offers_add_to_footer(offers, ACTION_SAVE, NULL);
  Offers_add_to_footer(offers, ACTION_DISCARD, NULL);
}

static void place_typed(App *app) {
  BoardEditor *editor = app->editor;
  int cell = Board_find(&editor->board, editor->typed);
  if (cell < 0) {
    App_notify(app, ROLE_WARNING, PHRASE(_("There is no tile %d."), editor->typed));
  } else {
    Board_swap(&editor->board, editor->cursor, cell);
    editor->cursor = (editor->cursor + 1) % Board_cells(&editor->board);
  }
  editor->typed = 0;
  editor->held = -1;
}

static void pick_or_swap(BoardEditor *editor) {
  if (editor->held >= 0)
    Board_swap(&editor->board, editor->held, editor->cursor);
  editor->held = editor->held >= 0 ? -1 : editor->cursor;
}

static void discard(App *app) {
  App_close(app, &BOARD_EDITOR_VIEW);
}

static void act(App *app, Command command) {
  BoardEditor *editor = app->editor;
  const Board *board = &editor->board;
  int argument = (int)command.argument;
  if (command.action == ACTION_NUMBER) {
    if (argument == TYPED_MINUS)
      return;
    editor->typed = argument == TYPED_GAP ? GAP : editor->typed * 10 + argument;
    if (editor->typed == GAP || editor->typed * 10 >= Board_cells(board))
      place_typed(app);
    return;
  }
  if (editor->typed) {
    place_typed(app);
    if (command.action != ACTION_SAVE)
      return;
  }
  int next = command.action == ACTION_CHOOSE
                 ? Move_target((Move)argument, editor->cursor, board->rows, board->columns)
             : command.action == ACTION_PICK ? argument
                                             : -1;
  if (next >= 0)
    editor->cursor = next;
  if (command.action == ACTION_PICK || command.action == ACTION_SWAP)
    pick_or_swap(editor);
  else if (command.action == ACTION_SAVE)
    SaveAs_ask(app);
  else if (command.action == ACTION_ACCEPT)
    open_result(app, NULL);
  else if (command.action == ACTION_DISCARD && Board_equal(board, &app->kliza->game.now))
    discard(app);
  else if (command.action == ACTION_DISCARD)
    Menu_confirm(app, _("Throw your changes away?"), discard);
}

static void draw(App *app, Rect body) {
  BoardEditor *editor = app->editor;
  const Board *goal = &app->kliza->game.goal;
  BoardPicture picture = BoardPicture_of(&editor->board, goal);
  picture.lit = picture.focus = editor->cursor;
  picture.clickable = true;
  BoardPicture_draw(app, Kliza_board_area(app, &body, picture.board), &picture, &editor->stage);
  bool solvable = Board_solvable(picture.board, goal);
  const char *verdict = solvable ? _("✓ Solvable.") : _("✗ Unsolvable.");
  body = Rect_centre(body, body.width, 18);
  Widget_heading(&app->canvas, &body, _("THIS BOARD"));
  Text_line(&app->canvas, &body, solvable ? ROLE_GOOD : ROLE_BAD, verdict);
  Widget_fact(&app->canvas, &body, _("inversions"), ROLE_PLAIN,
              COUNT(Board_parity(picture.board, goal).inversions));
  Rect_cut_top(&body, 1);
  if (!solvable && body.width > 0)
    Text_wrap(&app->canvas, &body, ROLE_PLAIN, Goal_explain_unsolvable(picture.board, goal).text);
  if (editor->typed)
    App_say(app, ROLE_STRONG, _("Tile %d_  Type another digit, or press Enter."), editor->typed);
  else if (editor->held >= 0)
    App_say(app, ROLE_STRONG, "%s %s", verdict,
            _("Now move to the cell to swap it with, and press Space."));
  else
    App_say(
        app, ROLE_PLAIN, "%s %s", verdict,
        _("Type the tile that goes here (x for the gap), or swap two with Space or two clicks."));
}

const View BOARD_EDITOR_VIEW = {.title = N_("Edit"),
                                .about = N_("Rearrange the tiles, then press Enter to play the "
                                            "board, or save it in the judge's format."),
                                .enter = enter,
                                .leave = leave,
                                .offer = offer,
                                .act = act,
                                .draw = draw,
                                .covers = true};
