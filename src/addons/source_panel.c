#include "addons/source_panel.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "judge/excerpt.h"

enum { TAB_WIDTH = 4, WIDEST_LINE = 160, MOST_LINES = 100000, MOST_LIVE_ROWS = 3 };

static const char *read_line(const char *at, const char *end, SourceLine *line) {
  for (; at < end && (*at == ' ' || *at == '\t'); at++)
    line->indent += *at == ' ' ? 1 : TAB_WIDTH - line->indent % TAB_WIDTH;
  const char *stop = at;
  while (stop < end && *stop != '\n' && *stop != '\r')
    stop++;
  Buffer code = {0};
  Excerpt_printable(&code, at, (size_t)(stop - at), WIDEST_LINE);
  line->code = Memory_copy_string(Buffer_text(&code));
  Buffer_free(&code);
  return stop + (end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n' ? 2 : stop < end);
}

void SourcePanel_make(SourcePanel *panel, const Replay *replay) {
  const Buffer *source = &replay->recording->source;
  const char *at = Buffer_text(source);
  const char *end = at + source->length;
  at += strncmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  *panel = (SourcePanel){
      .lines = Memory_new((size_t)min_i64(end - at + 1, MOST_LINES), sizeof *panel->lines)};
  int level = TAB_WIDTH;
  for (; at < end && panel->count < MOST_LINES; panel->count++) {
    SourceLine *line = &panel->lines[panel->count];
    at = read_line(at, end, line);
    if (line->code[0] && line->indent >= 2)
      level = min_int(level, line->indent);
  }
  for (int i = 0; i < panel->count; i++)
    panel->lines[i].indent /= level;
  for (int step = 1; step < Replay_length(replay); step++) {
    int line = Replay_event(replay, step)->line;
    if (line >= 1 && line <= panel->count)
      panel->lines[line - 1].steps++;
  }
}

void SourcePanel_free(SourcePanel *panel) {
  for (int i = 0; i < panel->count; i++)
    free(panel->lines[i].code);
  free(panel->lines);
  *panel = (SourcePanel){0};
}

/* Of the windows that hold the live line, if there is one, it takes that with the most steps in it,
 * and the middle one of a tie. So the text stands still while a loop runs. */
static int first_shown(const SourcePanel *panel, int live, int rows) {
  int last = max_int(panel->count - rows, 0);
  int low = live < 0 ? 0 : clamp_int(live - rows + 1, 0, last);
  int high = live < 0 ? last : min_int(live, last);
  int steps = 0;
  int most = 0;
  int from = low;
  int to = low;
  for (int first = low + 1; first <= high; first++) {
    steps += panel->lines[first + rows - 1].steps - panel->lines[first - 1].steps;
    from = steps > most ? first : from;
    to = steps > most || (steps == most && to == first - 1) ? first : to;
    most = max_int(most, steps);
  }
  return (from + to) / 2;
}

/* Cuts its rows off the top. Only the live line wraps. */
static void draw_line(Canvas *canvas, Rect *area, const SourcePanel *panel, int index, bool live) {
  enum { ROOMY = 40 };
  const SourceLine *line = &panel->lines[index];
  const char *code = line->code;
  int digits = Format_digits(panel->count);
  int indent = min_int(line->indent * (area->width >= ROOMY ? 2 : 1), area->width / 3);
  for (int rows = 0; rows == 0 || (live && code[0] && rows < MOST_LIVE_ROWS); rows++) {
    Rect row = Rect_cut_top(area, 1);
    if (live)
      Canvas_fill(canvas, row, ROLE_SELECTED);
    Text_left(canvas, Rect_cut_left(&row, digits + 1), live ? ROLE_PLAIN : ROLE_FAINT,
              rows > 0 ? "" : PHRASE("%*d%s", digits, index + 1, live ? "►" : ""));
    Rect_cut_left(&row, indent + (rows > 0 ? 2 : 0));
    const char *end = live && rows + 1 < MOST_LIVE_ROWS && area->height > 0
                          ? Text_line_end(code, max_int(row.width, 1))
                          : code + strlen(code);
    Text_left(canvas, row, ROLE_PLAIN, PHRASE("%.*s", (int)(end - code), code));
    code = end + strspn(end, " ");
  }
}

void SourcePanel_draw(const SourcePanel *panel, Canvas *canvas, Rect area, const Replay *replay,
                      int step) {
  const WatchEvent *event = Replay_event(replay, step);
  int line = event                                 ? event->line
             : step > 0 && Replay_has_died(replay) ? replay->recording->last_line
                                                   : 0;
  int live = line <= panel->count ? line - 1 : -1;
  Rect row = Rect_cut_top(&area, 1);
  if (event && event->depth != WATCH_NO_DEPTH)
    Rect_cut_right(
        &row, 1 + Text_right(canvas, row, ROLE_STRONG, PHRASE(_("call depth %d"), event->depth)));
  if (area.height > 0 && panel->count > 0) {
    Widget_heading(canvas, &row, _("YOUR CODE"));
    int rows = max_int(area.height - (MOST_LIVE_ROWS - 1), 1);
    for (int i = first_shown(panel, live, rows); i < panel->count && area.height > 0; i++)
      draw_line(canvas, &area, panel, i, i == live);
  } else if (live >= 0) {
    Text_left(canvas, Widget_list_row(canvas, row, true), ROLE_PLAIN,
              PHRASE("%d  %s", line, panel->lines[live].code));
  } else if (line > 0) {
    Text_left(canvas, row, ROLE_FAINT, PHRASE(_("line %d"), line));
  }
}
