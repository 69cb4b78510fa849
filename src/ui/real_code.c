#include "ui/real_code.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/widgets.h"

enum { MARKER_WIDTH = 2, HANGING_INDENT = 4 };

void RealCode_choose(App *app, SampleLanguage language) {
  const char *folder = app->library.folder.text;
  Error error;
  app->language = SAMPLE_NONE;
  if (language == SAMPLE_NONE)
    return;
  if (!Sample_load(&app->dfs_sample, folder, PUZZLE_GRID, language, &error) ||
      !Sample_load(&app->bfs_sample, folder, PUZZLE_BOARDS, language, &error)) {
    App_warn(app, error.message);
    return;
  }
  app->language = language;
  app->details = true;
}

const Sample *RealCode_shown(const App *app, PuzzleKind kind, bool experimenting) {
  if (app->language == SAMPLE_NONE || experimenting)
    return NULL;
  return kind == PUZZLE_GRID ? &app->dfs_sample : &app->bfs_sample;
}

/* Cuts the line's rows off the area and counts them; with no canvas, it only counts. Indents are
 * halved, and a line wraps rather than hide its end. */
static int draw_line(Canvas *canvas, Rect *area, const char *code, int margin, bool live) {
  int spaces = (int)strspn(code, " ");
  int indent = max_int(spaces - margin, 0) / 2;
  int rows = 0;
  code += spaces;
  do {
    int left = MARKER_WIDTH + indent + (rows > 0 ? HANGING_INDENT : 0);
    const char *end = Text_line_end(code, max_int(area->width - left, 1));
    if (canvas) {
      Rect row = Rect_cut_top(area, 1);
      if (live && rows > 0)
        Canvas_fill(canvas, row, ROLE_SELECTED);
      else
        Widget_list_row(canvas, row, live);
      Rect_cut_left(&row, left);
      Text_left(canvas, row, ROLE_PLAIN, PHRASE("%.*s", (int)(end - code), code));
    }
    code = end + strspn(end, " ");
    rows++;
  } while (*code);
  return rows;
}

static int last_marked_line(const Sample *sample) {
  int line = sample->count - 1;
  while (line > 0 && !sample->lines[line].step[0])
    line--;
  return line;
}

void RealCode_draw(const App *app, Canvas *canvas, Rect area, const Sample *sample,
                   const char *step) {
  int live = Sample_line_of(sample, step);
  if (area.height == 1) {
    const char *code = live >= 0 ? sample->lines[live].code : "";
    Text_left(canvas, Widget_list_row(canvas, area, live >= 0), ROLE_PLAIN,
              code + strspn(code, " "));
    return;
  }
  Widget_heading(canvas, &area, PHRASE("%s: %s", _("CODE"), SAMPLE_TITLES[app->language]));

  /* Only the live line's paragraph is shown, which stands still while a loop runs. */
  int focus = live >= 0 ? live : last_marked_line(sample);
  int begin = focus;
  int end = focus + 1;
  while (begin > 0 && sample->lines[begin - 1].code[0])
    begin--;
  int margin = (int)strspn(sample->lines[begin].code, " ");
  while (end < sample->count && sample->lines[end].code[0] &&
         (int)strspn(sample->lines[end].code, " ") >= margin)
    end++;
  int top_of[SAMPLE_MOST_LINES + 1] = {0};
  for (int i = begin; i < end; i++)
    top_of[i + 1] = top_of[i] + draw_line(NULL, &area, sample->lines[i].code, margin, false);
  int top = Widget_scroll(top_of[end] / 2, top_of[end], area.height);
  top = min_int(max_int(top, top_of[focus + 1] - area.height), top_of[focus]);
  for (int i = begin; i < end && area.height > 0; i++)
    if (top_of[i] >= top)
      draw_line(canvas, &area, sample->lines[i].code, margin, i == live);
}
