#include "modes/kliza/draw/record_rows.h"

#include <time.h>

#include "base/i18n.h"
#include "gfx/widgets.h"

static void draw_date(Canvas *canvas, Rect *row, int64_t seconds) {
  char date[32] = "";
  time_t when = (time_t)seconds;
  struct tm local;
  if (localtime_r(&when, &local))
    strftime(date, sizeof date, row->width >= 48 ? "%Y-%m-%d %H:%M" : "%m-%d", &local);
  Text_span(canvas, row, ROLE_FAINT, date);
}

void RecordRows_game(Canvas *canvas, Rect row, const Record *record) {
  draw_date(canvas, &row, record->when);
  Text_right(canvas, Rect_cut_left(&row, 12), record->abandoned ? ROLE_FAINT : ROLE_STRONG,
             Format_duration(record->milliseconds, true).text);
  Text_right(canvas, Rect_cut_left(&row, 9), ROLE_PLAIN,
             PHRASE("%d/%s", record->moves, record->par ? COUNT(record->par) : "?"));
  Rect_cut_left(&row, 2);
  Text_left(canvas, row, record->assisted || record->abandoned ? ROLE_WARNING : ROLE_GOOD,
            record->abandoned              ? "DNF"
            : record->assisted             ? _("assisted")
            : record->moves == record->par ? _("at par")
                                           : "");
}

void RecordRows_score(Canvas *canvas, Rect row, const Score *score, int best) {
  draw_date(canvas, &row, score->when);
  Text_right(canvas, Rect_cut_left(&row, 8), ROLE_STRONG, COUNT(score->points));
  Rect_cut_left(&row, 2);
  if (score->points == best && best > 0)
    Text_left(canvas, row, ROLE_GOOD, _("best score"));
  else if (score->is_interim)
    Text_left(canvas, row, ROLE_FAINT, _("best at the time"));
}
