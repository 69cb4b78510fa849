#include "ui/real_code.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/widgets.h"

enum { MARKER_WIDTH = 2, HANGING_INDENT = 2, SPACES_A_LEVEL = 4 };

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

/* Cuts the line's rows off the area and counts them; with no canvas, it only counts. A narrow
 * panel indents by one cell a level, and wraps a line rather than hide its end. */
static int draw_line(Canvas *canvas, Rect *area, const char *code, bool live) {
  enum { ROOMY = 46 };
  int spaces = (int)strspn(code, " ");
  int indent = spaces / SPACES_A_LEVEL * (area->width >= ROOMY ? 2 : 1);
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
  int focus = live >= 0 ? live : sample->count - 1;
  int top_of[SAMPLE_MOST_LINES + 1] = {0};
  for (int i = 0; i < sample->count; i++)
    top_of[i + 1] = top_of[i] + draw_line(NULL, &area, sample->lines[i].code, false);

  /* The paragraph is centred, not the line, so that the code stands still while a loop runs. */
  int begin = focus;
  int end = focus + 1;
  while (begin > 0 && sample->lines[begin - 1].code[0])
    begin--;
  while (end < sample->count && sample->lines[end].code[0])
    end++;
  int top = Widget_scroll((top_of[begin] + top_of[end]) / 2, top_of[sample->count], area.height);
  top = min_int(max_int(top, top_of[focus + 1] - area.height), top_of[focus]);
  for (int i = 0; i < sample->count && area.height > 0; i++)
    if (top_of[i] >= top)
      draw_line(canvas, &area, sample->lines[i].code, i == live);
}
