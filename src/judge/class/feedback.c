#include "judge/class/feedback.h"

#include "base/i18n.h"
#include "base/quoting.h"
#include "judge/class/html.h"
#include "judge/excerpt.h"
#include "judge/report_text.h"
#include "judge/source_text.h"

static void add_lines(Buffer *page, const char *heading, const Buffer *text, int most,
                      bool from_end) {
  enum { WIDTH = 200 };
  Buffer lines = {0};
  Excerpt_lines(text, most, from_end, WIDTH, &lines);
  Buffer_add_text(page, "<div>\n");
  Html_element(page, "h3", heading);
  Html_element(page, "pre", lines.length > 0 ? Buffer_text(&lines) : _("(nothing)"));
  Buffer_add_text(page, "</div>\n");
  Buffer_free(&lines);
}

static void add_finding(Buffer *page, const Finding *finding) {
  Html_element(page, "p", finding->seen.text);
  if (!finding->cause)
    return;
  Html_element(page, "p class=\"cause\"", Cause_text(finding->cause).text);
  Html_lesson(page, finding->cause);
}

static void add_faulty_line(Buffer *page, const Report *report) {
  const FaultyLine *line = &report->line;
  if (line->number == 0 || line->what.text[0])
    Html_element(page, "p", Report_error(report).text);
  Html_element(page, "p", Report_place(report).text);
  if (line->number == 0)
    return;
  Buffer_printf(page, "<pre class=\"code\"><a class=\"faulty\" href=\"#faulty\" data-line=\"%d\">",
                line->number);
  Html_element(page, "code", line->text.text);
  Buffer_add_text(page, "</a></pre>\n");
}

static void add_grid(Buffer *page, const char *heading, const Grid *grid, const Spot *cells,
                     int count, const char *tone) {
  Buffer_add_text(page, "<div>\n");
  Html_element(page, "h3", heading);
  Buffer_add_text(page, "<table class=\"cells\">");
  for (int i = 0; i < Grid_size(grid); i++) {
    Spot spot = {i / grid->columns, i % grid->columns};
    int times = 0;
    for (int cell = 0; cell < count; cell++)
      times += Spot_equal(cells[cell], spot);
    Buffer_printf(page, "%s<td class=\"%s\">%d%s", spot.column ? "" : "\n<tr>", times ? tone : "",
                  (int)grid->values[i], times > 1 ? PHRASE("<sup>&times;%d</sup>", times) : "");
  }
  Buffer_add_text(page, "</table>\n</div>\n");
}

static void add_pictures(Buffer *page, const GridEvidence *evidence) {
  Spot best[PIECE_CELLS];
  for (int i = 0; i < PIECE_CELLS; i++)
    best[i] = Placement_cell(&evidence->best, i);
  Buffer_add_text(page, "<div class=\"beside\">\n");
  add_grid(page, _("The best piece"), &evidence->grid, best, PIECE_CELLS, "good");
  if (evidence->counted_count > 0)
    add_grid(page, _("The cells that it added up"), &evidence->grid, evidence->counted,
             evidence->counted_count, "bad");
  Buffer_add_text(page, "</div>\n");
}

static void add_failing_case(Buffer *page, const Report *report) {
  enum { LARGEST_SIDE = 12, MOST_LINES = LARGEST_SIDE + 1 };
  const Grid *grid = &report->on_grid.grid;
  bool is_small = grid->rows <= LARGEST_SIDE && grid->columns <= LARGEST_SIDE;
  Html_element(page, "h2", _("The smallest failing input found"));
  if (!is_small)
    Html_element(page, "p",
                 PHRASE(_("The failing input is %dx%d; --format json has all of it."), grid->rows,
                        grid->columns));
  Buffer_add_text(page, "<div class=\"beside\">\n");
  if (is_small)
    add_lines(page, _("Input"), &report->input, MOST_LINES, false);
  add_lines(page, _("Right answer"), &report->expected, MOST_LINES, false);
  add_lines(page, _("Its answer"), &report->output, MOST_LINES, false);
  Buffer_add_text(page, "</div>\n");
  if (is_small && grid->rows > 0 && report->verdict == JUDGE_WRONG_ANSWER)
    add_pictures(page, &report->on_grid);
  if (report->errors.length > 0)
    add_lines(page, _("Its last lines on standard error:"), &report->errors, MOST_LINES, true);
}

static void add_report(Buffer *page, const Report *report, const Problem *problem) {
  enum { MOST_COMPLAINTS = 40 };
  if (report->verdict == JUDGE_ACCEPTED)
    Html_element(page, "p", ReportText_coverage(report, problem).text);
  add_faulty_line(page, report);
  add_finding(page, &report->finding);
  add_finding(page, &report->second);
  Html_element(page, "p", report->ending.text);
  if (report->verdict == JUDGE_COMPILE_ERROR)
    add_lines(page, _("The compiler says"), &report->errors, MOST_COMPLAINTS, false);
  else if (report->verdict != JUDGE_ACCEPTED)
    add_failing_case(page, report);
}

static void add_code(Buffer *page, const Buffer *code, int faulty) {
  enum { MOST_LINES = 2000, MOST_BYTES = 1000 };
  Buffer text = {0};
  Buffer_add(&text, Buffer_text(code), code->length);
  SourceText_make_utf8(&text);
  Html_element(page, "h2", _("The program that was judged"));
  Buffer_add_text(page, "<pre class=\"code\">");
  Passage rest = Passage_of(Buffer_text(&text), text.length);
  while (rest.at < rest.end) {
    Passage line = Passage_take_line(&rest);
    if (line.line > MOST_LINES && line.line != faulty)
      continue;
    size_t length = (size_t)min_i64((int64_t)Passage_length(line), MOST_BYTES);
    Buffer_printf(page, "<span%s data-line=\"%d\">",
                  line.line == faulty ? " class=\"faulty\" id=\"faulty\"" : "", line.line);
    Quoting_html(page, line.at, length);
    Buffer_add_text(page, length < Passage_length(line) ? "...\n</span>" : "\n</span>");
  }
  Buffer_add_text(page, rest.line > MOST_LINES + 1 ? "<span>...</span></pre>\n" : "</pre>\n");
  Buffer_free(&text);
}

void Feedback_write(const Mark *mark, const Report *report, const Buffer *code, Buffer *page) {
  Html_begin(page, mark->student.text, mark->problem);
  Buffer_add_text(page, "<p>");
  Html_verdict(page, mark);
  Html_element(page, "span class=\"faint\"", mark->file.text);
  Buffer_add_text(page, "</p>\n");
  Html_element(page, "p class=\"notes\"", Buffer_text(&mark->notes));
  if (mark->lack == LACK_NONE)
    add_report(page, report, mark->problem);
  if (code->length > 0)
    add_code(page, code, mark->line);
}
