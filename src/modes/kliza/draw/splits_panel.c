#include "modes/kliza/draw/splits_panel.h"

#include <stdio.h>

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/large_number.h"

enum { MARK = 2 };

typedef enum { COLUMN_MOVES, COLUMN_FEWEST, COLUMN_TIME, COLUMN_RATE, COLUMNS } Column;

typedef struct {
  Word cells[COLUMNS];
} Figures;

typedef struct {
  int name, widths[COLUMNS]; /* 0 for a column that is left out */
} Table;

static Word word_of(const char *text) {
  Word word;
  snprintf(word.text, sizeof word.text, "%.*s", (int)sizeof word.text - 1, text);
  return word;
}

static bool beats_by_straying(const Split *split) {
  return split->strays > 0 && Split_moves(split) < split->fewest;
}

static Figures figures_of(const Split *split) {
  Figures figures = {{Format_brief(Split_moves(split), 5), {"-"}, {"-"}, {"-"}}};
  if (split->fewest >= 0)
    figures.cells[COLUMN_FEWEST] = word_of(
        PHRASE("%s%s", beats_by_straying(split) ? "*" : "", Format_brief(split->fewest, 5).text));
  if (split->milliseconds > 0) {
    int64_t tenths =
        (Split_moves(split) * INT64_C(10000) + split->milliseconds / 2) / split->milliseconds;
    figures.cells[COLUMN_TIME] = LargeNumber_bare_time(split->milliseconds);
    figures.cells[COLUMN_RATE] = tenths < 1000
                                     ? word_of(PHRASE("%d.%d", (int)tenths / 10, (int)tenths % 10))
                                     : Format_brief(tenths / 10, 4);
  }
  return figures;
}

static Phrase tiles_of(const HandStage *stage) {
  const int *tiles = stage->tiles;
  return stage->count == 1   ? Format_phrase("%d", tiles[0])
         : stage->count == 2 ? Format_phrase("%d %d", tiles[0], tiles[1])
                             : Format_phrase("%d %d %d", tiles[0], tiles[1], tiles[2]);
}

/* The whole game as one split. It has a `fewest` only if every stage has. */
static Split sum_of(const Splits *splits) {
  Split sum = {.to = splits->items[splits->count - 1].to};
  for (int i = 0; i < splits->count; i++) {
    const Split *split = &splits->items[i];
    sum.milliseconds += split->milliseconds;
    sum.strays += beats_by_straying(split);
    sum.fewest = sum.fewest < 0 || split->fewest < 0 ? -1 : sum.fewest + split->fewest;
  }
  return sum;
}

static Table table_for(const Splits *splits, const Figures *titles, const Split *sum, int width) {
  Table table = {.name = max_int(Utf8_width(tiles_of(&splits->plan.stages[splits->count - 1]).text),
                                 Utf8_width(_("tiles")))};
  Figures widest = figures_of(sum);
  widest.cells[COLUMN_RATE] = (Word){"99.9"};
  width -= MARK + table.name;
  for (Column column = 0; column < (sum->milliseconds > 0 ? COLUMNS : COLUMN_TIME); column++) {
    int needed = max_int(1 + Utf8_width(titles->cells[column].text),
                         2 + Utf8_width(widest.cells[column].text));
    width -= needed;
    table.widths[column] = width >= 0 || column < COLUMN_TIME ? needed : 0;
  }
  int spare = clamp_int(width / COLUMNS, 0, 3);
  for (Column column = 0; column < COLUMNS; column++)
    table.widths[column] += table.widths[column] ? spare : 0;
  return table;
}

static void draw_row(Canvas *canvas, Rect row, const Table *table, const char *name,
                     const Figures *figures, Role role) {
  for (int column = COLUMNS - 1; column >= 0; column--)
    if (table->widths[column])
      Text_right(canvas, Rect_cut_right(&row, table->widths[column]), role,
                 figures->cells[column].text);
  Text_left(canvas, Rect_cut_left(&row, table->name), role, name);
}

static void draw_splits(Frame *frame, Rect area, const Table *table, const Splits *splits,
                        int selected, bool with_bars) {
  int longest = 1;
  for (int i = 0; i < splits->count; i++)
    longest = max_int(longest, Split_moves(&splits->items[i]));
  int costliest = Splits_costliest(splits);
  for (int i = Widget_scroll(selected, splits->count, area.height);
       i < splits->count && area.height > 0; i++) {
    const Split *split = &splits->items[i];
    int moves = Split_moves(split);
    Rect row = Rect_cut_top(&area, 1);
    Figures figures = figures_of(split);
    Frame_hotspot(frame, row, ACTION_PICK, split->from);
    draw_row(&frame->canvas, Widget_list_row(&frame->canvas, row, i == selected), table,
             tiles_of(&splits->plan.stages[split->stage]).text, &figures,
             i == costliest ? ROLE_BAD
             : moves == 0   ? ROLE_FAINT
                            : ROLE_PLAIN);
    if (with_bars)
      Widget_bar(&frame->canvas, Rect_inset(Rect_cut_top(&area, 1), MARK, 0),
                 moves - Split_lost(split), Split_lost(split), longest,
                 i == costliest ? ROLE_BAD : ROLE_ACCENT);
  }
}

static void draw_legend(Canvas *canvas, Rect row, const char *least) {
  Rect_cut_left(&row, MARK);
  Text_span(canvas, &row, ROLE_ACCENT, "▆▆ ");
  Text_span(canvas, &row, ROLE_FAINT, least);
  Text_span(canvas, &row, ROLE_ACCENT, "   ░░ ");
  Text_span(canvas, &row, ROLE_FAINT, _("extra moves"));
}

void SplitsPanel_draw(Frame *frame, Rect area, const Splits *splits, int at) {
  enum { OTHER_ROWS = 3, LEAST_ROWS = 3, LEGEND_ROWS = 2 };
  Canvas *canvas = &frame->canvas;
  Split sum = sum_of(splits);
  Figures titles = {{word_of(_("moves")), word_of(splits->is_exact ? _("fewest") : _("method")),
                     word_of(_("time")), word_of(_("speed"))}};
  Table table = table_for(splits, &titles, &sum, area.width);
  Phrase note = Format_phrase(
      "%s%s%s %s",
      splits->is_exact
          ? _("The fewest is from where each stage began, with finished tiles left alone.")
          : _("This board is too large to find the fewest moves, so these are the method's."),
      table.widths[COLUMN_RATE] ? " " : "",
      table.widths[COLUMN_RATE] ? _("Speed is in tiles a second.") : "",
      sum.strays ? _("* Finished tiles were moved.") : "");
  int note_rows = 1 + Text_height(note.text, area.width);
  if (area.height < OTHER_ROWS + min_int(splits->count, LEAST_ROWS) + note_rows)
    note_rows = 0;
  Frame_panel(frame, "splits");
  int rows = OTHER_ROWS + splits->count + note_rows;
  bool with_bars = area.height >= rows + splits->count + LEGEND_ROWS;
  area = Rect_centre(area, area.width, rows + (with_bars ? splits->count + LEGEND_ROWS : 0));
  Rect foot = Rect_cut_bottom(&area, note_rows);
  Rect_cut_top(&foot, 1);
  Text_wrap(canvas, &foot, ROLE_FAINT, note.text);
  if (with_bars) {
    draw_legend(canvas, Rect_cut_bottom(&area, 1), titles.cells[COLUMN_FEWEST].text);
    Rect_cut_bottom(&area, LEGEND_ROWS - 1);
  }
  Widget_heading(canvas, &area,
                 splits->method == HAND_ROWS ? _("STAGES, BY ROWS")
                                             : _("STAGES, BY ROWS AND COLUMNS"));
  draw_row(canvas, Widget_list_row(canvas, Rect_cut_top(&area, 1), false), &table, _("tiles"),
           &titles, ROLE_FAINT);
  Figures total = figures_of(&sum);
  draw_row(canvas, Widget_list_row(canvas, Rect_cut_bottom(&area, 1), false), &table, _("all"),
           &total, ROLE_STRONG);
  draw_splits(frame, area, &table, splits, Splits_at(splits, at), with_bars);
}

static Phrase comparison(const Splits *splits, const Split *split) {
  int moves = Split_moves(split);
  if (split->fewest < 0)
    return Format_phrase(P_("%s move.", "%s moves.", moves), COUNT(moves));
  return Format_phrase(
      splits->is_exact
          ? P_("%s move; the fewest is %s.", "%s moves; the fewest is %s.", moves)
          : P_("%s move; the method takes %s.", "%s moves; the method takes %s.", moves),
      COUNT(moves), COUNT(split->fewest));
}

void SplitsPanel_say(Frame *frame, const Splits *splits, int at) {
  int index = Splits_at(splits, at);
  const Split *split = &splits->items[index];
  bool is_costliest = splits->measured == splits->count && index == Splits_costliest(splits);
  const char *remark = split->helped == Split_moves(split) && split->helped > 0
                           ? _("The help chose every move here.")
                       : split->helped > 0
                           ? PHRASE(_("The help chose %s of them."), COUNT(split->helped))
                       : is_costliest             ? _("This is the stage to practise: press Enter.")
                       : beats_by_straying(split) ? _("Moving finished tiles saved moves.")
                       : split->strays > 0        ? _("Finished tiles were moved on the way.")
                       : split->stage != split->turn ? _("This stage was done ahead of its turn.")
                                                     : "";
  Frame_say(frame,
            is_costliest                          ? ROLE_BAD
            : Split_moves(split) <= split->fewest ? ROLE_GOOD
                                                  : ROLE_PLAIN,
            "%s: %s %s", HandStage_title(&splits->plan.stages[split->stage]).text,
            comparison(splits, split).text, remark);
}
