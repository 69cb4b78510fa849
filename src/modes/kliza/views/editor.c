#include "modes/kliza/views/editor.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "kliza/text/notation.h"
#include "modes/kliza/draw/main_board.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/prompt.h"

typedef struct {
  SaveAs save_as;
  Board board;
  int cursor;
  int held; /* the cell picked up, or -1 */
  int typed;
} BoardEditor;

#define EDITOR(app) VIEW_STATE(app, &BOARD_EDITOR_VIEW, BoardEditor)

static void write_board(const void *board, Buffer *text) {
  Notation_board_rows(board, text);
}

static bool has_edits(const App *app) {
  return !Board_equal(&EDITOR(app)->board, &KLIZA(app)->game.now);
}

static void open_result(App *app, const char *name) {
  (void)name;
  const BoardEditor *editor = EDITOR(app);
  if (has_edits(app)) {
    NewBoard_edited(app, &editor->board, &editor->save_as.path);
    return;
  }
  KLIZA(app)->origin.path = editor->save_as.path;
  App_close(app, &BOARD_EDITOR_VIEW);
}

static void enter(App *app) {
  BoardEditor *editor = EDITOR(app);
  const FilePath *path = &KLIZA(app)->origin.path;
  editor->save_as = (SaveAs){&editor->board, write_board, open_result,
                             path->text[0] ? *path : Files_path("board.txt")};
  editor->held = -1;
  Board_copy(&editor->board, &KLIZA(app)->game.now);
}

static void update(App *app) {
  MainBoard_follow(app, &EDITOR(app)->board);
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("move"));
  Offers_add_to_footer(offers, ACTION_NUMBER, NULL);
  Offers_add_to_footer(offers, ACTION_SWAP, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("done"));
  Offers_add_to_footer(offers, ACTION_SAVE, NULL);
  Offers_add_to_footer(offers, ACTION_DISCARD, NULL);
}

static void place_typed(App *app) {
  BoardEditor *editor = EDITOR(app);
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

static void discard(App *app, void *context) {
  (void)context;
  App_close(app, &BOARD_EDITOR_VIEW);
}

static void act(App *app, Command command) {
  BoardEditor *editor = EDITOR(app);
  const Board *board = &editor->board;
  int argument = (int)command.argument;
  if (command.action == ACTION_NUMBER) {
    if (argument == TYPED_MINUS)
      return;
    editor->typed = editor->typed * 10 + argument;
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
    SaveAs_ask(app, &editor->save_as);
  else if (command.action == ACTION_ACCEPT)
    open_result(app, NULL);
  else if (command.action == ACTION_DISCARD && !has_edits(app))
    discard(app, NULL);
  else if (command.action == ACTION_DISCARD)
    Menu_confirm(app, _("Throw your changes away?"), (Consent){.proceed = discard});
}

static const char *verdict_of(bool solvable) {
  return solvable ? _("✓ Solvable.") : _("✗ Unsolvable.");
}

static void draw_verdict(Frame *frame, Rect area, const Board *board, const Board *goal) {
  enum { MOST_ROWS = 12 };
  Canvas *canvas = &frame->canvas;
  bool solvable = Board_solvable(board, goal);
  Frame_panel(frame, "verdict");
  area = Rect_centre(area, area.width, MOST_ROWS);
  Rect band = Rect_cut_top(&area, 1);
  Canvas_fill(canvas, band, solvable ? ROLE_SUCCESS : ROLE_FAILURE);
  Text_centre(canvas, band, ROLE_STRONG, verdict_of(solvable));
  Rect_cut_top(&area, 1);
  Widget_fact(canvas, &area, _("inversions"), ROLE_STRONG,
              COUNT(Board_parity(board, goal).inversions));
  Rect_cut_top(&area, 1);
  if (!solvable)
    Text_wrap(canvas, &area, ROLE_PLAIN, Goal_explain_unsolvable(board, goal).text);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const BoardEditor *editor = EDITOR(app);
  const Board *goal = &KLIZA(app)->game.goal;
  BoardPicture picture = MainBoard_picture(app, &editor->board, goal);
  picture.lit = picture.focus = editor->cursor;
  picture.held = editor->held;
  picture.clickable = true;
  BoardPicture_draw(frame, MainBoard_area(&frame->canvas, &body, picture.board), &picture);
  Phrase verdict = {""};
  if (body.width > 0)
    draw_verdict(frame, body, picture.board, goal);
  else
    verdict = Format_phrase("%s ", verdict_of(Board_solvable(picture.board, goal)));
  if (editor->typed)
    Frame_say(frame, ROLE_STRONG, _("Tile %d_  Type another digit, or press Enter."),
              editor->typed);
  else if (editor->held >= 0)
    Frame_say(frame, ROLE_STRONG, "%s%s", verdict.text,
              _("Now move to the cell to swap it with, and press Space."));
  else
    Frame_say(
        frame, ROLE_PLAIN, "%s%s", verdict.text,
        _("Type the tile that goes here (0 for the gap), or swap two with Space or two clicks."));
}

const View BOARD_EDITOR_VIEW = {.title = N_("Edit"),
                                .about = N_("Rearrange the tiles, then press Enter to play the "
                                            "board, or save it in the judge's format."),
                                .enter = enter,
                                .state_size = sizeof(BoardEditor),
                                .update = update,
                                .has_edits = has_edits,
                                .offer = offer,
                                .act = act,
                                .draw = draw,
                                .covers = true};
