#include "modes/kliza/views/copy.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/text.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/solve_text.h"
#include "modes/kliza/state.h"
#include "ui/clipboard.h"

/* Terminals drop a request that is too long, and do not say so. */
enum { LONGEST_COPY = 400000, WIDEST = 120 };

typedef struct {
  Buffer text;
  bool lacks_moves;
  int scroll;
} Copy;

#define COPY(app) VIEW_STATE(app, &COPY_VIEW, Copy)

static void enter(App *app) {
  Copy *copy = COPY(app);
  const Game *game = &KLIZA(app)->game;
  SolveText_write(game, game->cursor, &copy->text);
  copy->lacks_moves = copy->text.length > LONGEST_COPY;
  if (copy->lacks_moves) {
    Buffer_clear(&copy->text);
    SolveText_write(game, 0, &copy->text);
  }
  Clipboard_copy(app, Buffer_text(&copy->text));
}

static void destroy(App *app) {
  Buffer_free(&COPY(app)->text);
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_BACK, N_("close"));
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  Offers_add(offers, ACTION_ACCEPT);
  Offers_add(offers, ACTION_COPY);
  Offers_add(offers, ACTION_CHOOSE);
  Offers_add(offers, ACTION_PAGE);
}

static void act(App *app, Command command) {
  if (command.action != ACTION_CHOOSE && command.action != ACTION_PAGE) {
    App_close(app, &COPY_VIEW);
    if (command.action == ACTION_NEW)
      NewBoard_again(app);
    return;
  }
  int rows = command.action == ACTION_PAGE ? app->frame.canvas.height / 2 * (int)command.argument
                                           : Towards_rows(command.argument);
  COPY(app)->scroll = clamp_int(COPY(app)->scroll + rows, 0, app->frame.hidden_rows);
}

/* Never within a number, nor before a count: parted from its letter, it would be read as a tile. */
static bool may_break_before(const char *at) {
  return strchr("UDLR\n", at[0]) || strchr(",/", at[-1]);
}

static int row_length(const char *text, int width) {
  int length = 0;
  while (length < width && text[length] != '\n')
    length++;
  int whole = length;
  while (whole > 0 && !may_break_before(&text[whole]))
    whole--;
  return whole > 0 ? whole : length;
}

static const char *next_row(const char *text, int width) {
  text += row_length(text, width);
  return text + (*text == '\n');
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Copy *copy = COPY(app);
  int width = min_int(body.width, WIDEST);
  int rows = 0;
  int widest = 0;
  for (const char *row = Buffer_text(&copy->text); *row; row = next_row(row, width), rows++)
    widest = max_int(widest, row_length(row, width));
  frame->hidden_rows = max_int(rows - body.height, 0);
  int scroll = min_int(copy->scroll, frame->hidden_rows);
  Rect page = Rect_centre(body, widest, min_int(rows, body.height));
  const char *row = Buffer_text(&copy->text);
  for (int i = 0; *row && page.height > 0; i++, row = next_row(row, width))
    if (i >= scroll)
      Text_line(&frame->canvas, &page, ROLE_STRONG, PHRASE("%.*s", row_length(row, width), row));
  Frame_say(
      frame, copy->lacks_moves ? ROLE_WARNING : ROLE_PLAIN, "%s %s",
      copy->lacks_moves
          ? _("The moves are too many to copy, so the terminal was asked to copy only the board.")
          : _("The terminal was asked to copy this, but many refuse. If so, Shift-drag over it."),
      scroll < frame->hidden_rows ? _("Press ↓ for more.") : "");
}

const View COPY_VIEW = {.title = N_("Copy"),
                        .state_size = sizeof(Copy),
                        .enter = enter,
                        .destroy = destroy,
                        .offer = offer,
                        .act = act,
                        .draw = draw,
                        .covers = true};
