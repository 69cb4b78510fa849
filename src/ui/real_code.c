#include "ui/real_code.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/widgets.h"

enum { MARKER_WIDTH = 2, HANGING_INDENT = 4 };

void RealCode_choose(App *app, CodeLanguage language) {
  app->language = language;
  if (language == CODE_IN_PSEUDOCODE)
    return;
  for (int i = 0; i < PUZZLE_COUNT; i++)
    ExampleCode_load(&app->example_code[i], PUZZLE_TYPES[i], language);
  app->details = true;
}

const ExampleCode *RealCode_shown(const App *app, const PuzzleType *puzzle, bool experimenting) {
  if (app->language == CODE_IN_PSEUDOCODE || experimenting)
    return NULL;
  return &app->example_code[PuzzleType_index(puzzle)];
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

static int last_marked_line(const ExampleCode *example) {
  int line = example->count - 1;
  while (line > 0 && !example->lines[line].step[0])
    line--;
  return line;
}

void RealCode_draw(const App *app, Canvas *canvas, Rect area, const ExampleCode *example,
                   const char *step) {
  int live = ExampleCode_line_of(example, step);
  if (area.height == 1) {
    const char *code = live >= 0 ? example->lines[live].code : "";
    Text_left(canvas, Widget_list_row(canvas, area, live >= 0), ROLE_PLAIN,
              code + strspn(code, " "));
    return;
  }
  Widget_heading(canvas, &area, PHRASE("%s: %s", _("CODE"), CODE_LANGUAGE_TITLES[app->language]));

  /* Only the live line's paragraph is shown, which stands still while a loop runs. */
  int focus = live >= 0 ? live : last_marked_line(example);
  int begin = focus;
  int end = focus + 1;
  while (begin > 0 && example->lines[begin - 1].code[0])
    begin--;
  int margin = (int)strspn(example->lines[begin].code, " ");
  while (end < example->count && example->lines[end].code[0] &&
         (int)strspn(example->lines[end].code, " ") >= margin)
    end++;
  int top_of[EXAMPLE_CODE_MOST_LINES + 1] = {0};
  for (int i = begin; i < end; i++)
    top_of[i + 1] = top_of[i] + draw_line(NULL, &area, example->lines[i].code, margin, false);
  int top = Widget_scroll(top_of[end] / 2, top_of[end], area.height);
  top = min_int(max_int(top, top_of[focus + 1] - area.height), top_of[focus]);
  for (int i = begin; i < end && area.height > 0; i++)
    if (top_of[i] >= top)
      draw_line(canvas, &area, example->lines[i].code, margin, i == live);
}
