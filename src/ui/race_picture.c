#include "ui/race_picture.h"

#include <string.h>

#include "base/utf8.h"
#include "gfx/widgets.h"

/* Returns what its colours mean, or NULL. */
static const char *draw_lane(const App *app, Frame *frame, Rect area, const RacePicture *picture,
                             int lane) {
  Canvas *canvas = &frame->canvas;
  bool finished = picture->position >= picture->race->lengths[lane] &&
                  (lane == CORRECT || !picture->is_unjudged);
  bool right =
      lane == CORRECT ? strcmp(picture->tallies[lane].answer.text, "-") != 0 : picture->race->sound;
  Rect title = Rect_cut_top(&area, 1);
  Phrase answer = Format_phrase(" %s%s ",
                                !finished ? ""
                                : right   ? "✓ "
                                          : "✗ ",
                                picture->tallies[lane].answer.text);
  Rect_cut_right(&title, Text_right(canvas, title,
                                    !finished ? ROLE_STRONG
                                    : right   ? ROLE_SUCCESS
                                              : ROLE_FAILURE,
                                    answer.text));
  Text_span(canvas, &title, lane == CORRECT ? ROLE_ACCENT : ROLE_MOVING, picture->titles[lane]);
  if (Utf8_width(picture->race->answer_label) + 3 <= title.width)
    Text_right(canvas, Rect_inset(title, 1, 0), ROLE_FAINT, picture->race->answer_label);
  Rect clip = Canvas_clip(canvas, area);
  const char *key = picture->draw_lane(app, frame, area, lane);
  canvas->clip = clip;
  return key;
}

/* The numbers stand beside their label, and the bars grow apart from them, to one scale. */
static void draw_bars(const RacePicture *picture, Canvas *canvas, Rect row, int bar) {
  enum { NUMBER_WIDTH = 9 };
  int label_width = 0;
  for (int i = 0; i < RACE_BARS && picture->race->labels[i]; i++)
    label_width = max_int(label_width, Utf8_width(picture->race->labels[i]));
  int half = (row.width - min_int(label_width, row.width - 2 * NUMBER_WIDTH - 4)) / 2;
  Rect sides[LANES] = {Rect_cut_left(&row, half), Rect_cut_right(&row, half)};
  Text_centre(canvas, row, ROLE_FAINT, picture->race->labels[bar]);
  int64_t most = max_i64(picture->most[bar], 1);
  for (int lane = CORRECT; lane < LANES; lane++)
    most = max_i64(most, picture->tallies[lane].work[bar]);
  for (int lane = CORRECT; lane < LANES; lane++) {
    int64_t work = picture->tallies[lane].work[bar];
    int length = work == 0 ? 0 : (int)max_i64(work * (half - NUMBER_WIDTH) / most, 1);
    Rect (*cut)(Rect *, int) = lane == CORRECT ? Rect_cut_right : Rect_cut_left;
    Text_centre(canvas, cut(&sides[lane], NUMBER_WIDTH), ROLE_STRONG,
                Format_brief(work, NUMBER_WIDTH - 2).text);
    Widget_run(canvas, cut(&sides[lane], length), U'▆',
               lane == CORRECT ? ROLE_ACCENT : ROLE_MOVING);
  }
}

void RacePicture_draw(const App *app, Frame *frame, Rect body, const RacePicture *picture) {
  Rect_cut_top(&body, body.height >= 20);
  Rect bars = Rect_cut_bottom(&body, clamp_int((body.height - 3) / 3, 1,
                                               RACE_BARS - !picture->race->labels[RACE_BARS - 1]));
  Rect key_row = Rect_cut_bottom(&body, body.height >= 10);
  for (int bar = 0; bars.height > 0; bar++) {
    Frame_panel(frame, PHRASE("bars-%d", bar));
    draw_bars(picture, &frame->canvas, Rect_cut_top(&bars, 1), bar);
  }
  int width = (body.width - (body.width >= 100 ? 5 : 3)) / 2;
  draw_lane(app, frame, Rect_cut_left(&body, width), picture, CORRECT);
  const char *key = draw_lane(app, frame, Rect_cut_right(&body, width), picture, CHANGED);
  for (int y = body.y; y < body.y + body.height; y++)
    Canvas_put(&frame->canvas, body.x + body.width / 2, y, U'│', ROLE_RULE);
  if (key)
    Text_centre(&frame->canvas, key_row, ROLE_FAINT, key);
}
