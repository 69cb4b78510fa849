#include "modes/kliza/draw/solution_panel.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/large_number.h"
#include "modes/kliza/draw/move_list.h"
#include "modes/kliza/state.h"
#include "ui/timeline/predict.h"

enum {
  TITLE_ROWS = 2,
  CHOICES_ROWS = TITLE_ROWS + MOVE_COUNT,
  LEAST_LIST_ROWS = 3,
  MOST_LIST_ROWS = 8,
  DETAILS_FROM = 24, /* rows: in fewer, the strip and the choices crowd the moves */
  GUTTER = 2
};

/* The rows of each part; 0 for one that is left out. */
typedef struct {
  int counter, list, strip, choices;
} Rows;

static bool is_shortest(const SolutionPlace *place) {
  return place->path->length == place->lower_bound;
}

static Phrase doubt_of(const SolutionPlace *place) {
  return is_shortest(place)
             ? (Phrase){""}
             : Format_phrase(place->beaten
                                 ? P_("Not shortest: %s move is enough.",
                                      "Not shortest: %s moves are enough.", place->lower_bound)
                                 : P_("Not proved shortest: it takes at least %s move.",
                                      "Not proved shortest: it takes at least %s moves.",
                                      place->lower_bound),
                             COUNT(place->lower_bound));
}

static void draw_counter(Frame *frame, Rect area, const SolutionPlace *place) {
  int left = place->path->length - place->at;
  Frame_panel(frame, "counter");
  Rect_cut_bottom(&area, 1);
  LargeNumber_labelled(&frame->canvas, area, left ? ROLE_STRONG : ROLE_GOOD, PHRASE("%d", left), 2,
                       P_("move to go", "moves to go", left));
}

static void draw_title(Frame *frame, Rect *area, const SolutionPlace *place) {
  int length = place->path->length;
  Frame_panel(frame, "moves");
  Widget_heading(
      &frame->canvas, area,
      is_shortest(place)
          ? PHRASE(P_("SHORTEST SOLUTION: %d move", "SHORTEST SOLUTION: %d moves", length), length)
          : PHRASE(P_("A SOLUTION: %s move", "A SOLUTION: %s moves", length), COUNT(length)));
  if (!is_shortest(place))
    Text_wrap(&frame->canvas, area, ROLE_WARNING, doubt_of(place).text);
}

/* Each board has the tile that has just moved lit. */
static void draw_strip(Frame *frame, Rect area, const SolutionPlace *place, const Board *goal) {
  Canvas *canvas = &frame->canvas;
  Frame_panel(frame, "strip");
  Rect_cut_top(&area, 1);
  Widget_heading(canvas, &area, _("BOARDS TO COME"));
  int width = min_int(BoardPicture_miniature_size(place->now).width, area.width);
  Board board;
  Board_copy(&board, place->now);
  for (int at = place->at; at < place->path->length && area.width >= width; at++) {
    int moved = board.gap;
    Board_slide(&board, place->path->moves[at]);
    BoardPicture picture = BoardPicture_of(&board, goal);
    picture.lit = moved;
    Rect card = Rect_cut_left(&area, width);
    Rect_cut_left(&area, GUTTER);
    BoardPicture_miniature(canvas, card, &picture);
    Frame_hotspot(frame, card, ACTION_PICK, at + 1);
  }
}

static void draw_choices(Frame *frame, Rect area, const SolutionPlace *place) {
  Frame_panel(frame, "choices");
  Rect_cut_top(&area, 1);
  Widget_heading(&frame->canvas, &area, _("WHAT EACH MOVE WOULD LEAVE"));
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    if (Board_target(place->now, move) < 0)
      continue;
    Distance distance = place->choices[move];
    int left = place->path->length - place->at;
    Rect row = Widget_list_row(&frame->canvas, Rect_cut_top(&area, 1),
                               move == place->path->moves[place->at]);
    Text_left(&frame->canvas, Rect_cut_left(&row, 6), ROLE_STRONG,
              PHRASE("%d%s", place->now->tiles[Board_target(place->now, move)], Move_arrow(move)));
    Text_span(&frame->canvas, &row, ROLE_PLAIN,
              PHRASE(_("%s to go"), Distance_text(distance).text));
    Rect_cut_right(&row, 1);
    if (is_shortest(place) && Distance_is_exact(distance))
      Text_right(&frame->canvas, row, distance.upper < left ? ROLE_GOOD : ROLE_FAINT,
                 distance.upper < left ? _("closer") : _("farther"));
  }
}

/* What does not fit still counts against the room, so that no lesser part takes its place only to
 * lose it in a larger window. */
static int claim(int *room, int rows) {
  *room -= rows;
  return *room >= 0 ? rows : 0;
}

static Rows share_rows(const App *app, const Canvas *canvas, Rect area, int room,
                       const SolutionPlace *place) {
  const Board *board = place->now;
  int list = clamp_int(MoveList_height(place->path, board, area.width), 1, MOST_LIST_ROWS);
  Rows rows = {.list = Predict_is_on(app) ? LEAST_LIST_ROWS : min_int(list, LEAST_LIST_ROWS)};
  room -= rows.list;
  int digits = LargeNumber_rows(canvas, 0);
  if (App_wants_panel(app, "counter") && Canvas_has_pixels(canvas))
    rows.counter = claim(&room, digits + 2);
  bool shows_details = app->lesson.lesson || area.height >= DETAILS_FROM;
  if (shows_details && App_wants_panel(app, "strip"))
    rows.strip = claim(&room, TITLE_ROWS + BoardPicture_miniature_size(board).height);
  if (shows_details && App_wants_panel(app, "choices"))
    rows.choices = claim(&room, CHOICES_ROWS);
  rows.list += claim(&room, clamp_int(room, 0, max_int(list - rows.list, 0)));
  if (rows.counter)
    rows.counter += clamp_int(room, 0, LargeNumber_rows(canvas, area.height) - digits);
  return rows;
}

void SolutionPanel_draw(const App *app, Frame *frame, Rect area, const SolutionPlace *place) {
  int title = 1 + (is_shortest(place) ? 0 : Text_height(doubt_of(place).text, area.width));
  Rows rows = share_rows(app, &frame->canvas, area, area.height - title, place);
  area =
      Rect_centre(area, area.width, rows.counter + title + rows.list + rows.strip + rows.choices);
  if (rows.counter)
    draw_counter(frame, Rect_cut_top(&area, rows.counter), place);
  draw_title(frame, &area, place);
  if (Predict_is_on(app)) {
    Text_wrap(&frame->canvas, &area, ROLE_FAINT, _("The moves are hidden while you predict."));
    return;
  }
  MoveList_draw(frame, Rect_cut_top(&area, rows.list), place->path, place->now, place->at);
  if (place->at == place->path->length)
    return;
  if (rows.strip)
    draw_strip(frame, Rect_cut_top(&area, rows.strip), place, &KLIZA(app)->game.goal);
  if (rows.choices)
    draw_choices(frame, area, place);
}
