#include "judge/report_text.h"

#include <string.h>

#include "base/i18n.h"
#include "base/quoting.h"
#include "base/utf8.h"
#include "gfx/text.h"
#include "judge/excerpt.h"

static void add_json(Buffer *text, const char *key, const char *bytes, size_t length) {
  Buffer_printf(text, ",\"%s\":", key);
  if (bytes)
    Quoting_json(text, bytes, length);
  else
    Buffer_add_text(text, "null");
}

static void add_missed(const Report *report, const char *quote, const char *separator,
                       Buffer *text) {
  for (int shape = 0, count = 0; shape < SHAPE_COUNT; shape++)
    if (report->on_grid.missed[shape])
      Buffer_printf(text, "%s%s%s%s", count++ ? separator : "", quote, SHAPES[shape].name, quote);
}

static void add_json_text(Buffer *text, const char *key, const char *value) {
  add_json(text, key, value, value ? strlen(value) : 0);
}

/* Each key begins with `prefix`. */
static void add_json_finding(Buffer *text, const char *prefix, const Finding *finding) {
  const Cause *cause = finding->cause;
  Phrase words = Finding_text(finding);
  add_json_text(text, PHRASE("%sfinding", prefix), finding->code ? words.text : NULL);
  add_json_text(text, PHRASE("%sfinding_code", prefix), finding->code);
  add_json_text(text, PHRASE("%scause", prefix), cause ? cause->id : NULL);
  add_json_text(text, PHRASE("%slesson", prefix), cause ? cause->lesson : NULL);
}

static void add_json_line(Buffer *text, const Report *report) {
  const FaultyLine *line = &report->line;
  Phrase place = Report_place(report);
  bool is_warning = report->verdict == JUDGE_ACCEPTED;
  Buffer_printf(text, ",\"line\":%s", line->number ? PHRASE("%d", line->number) : "null");
  add_json_text(text, "line_text", line->number ? line->text.text : NULL);
  add_json_text(text, "line_finding", line->number && !is_warning ? place.text : NULL);
  add_json_text(text, "warning", line->number && is_warning ? place.text : NULL);
}

void ReportText_json(const Report *report, const Problem *problem, Buffer *text) {
  const struct {
    const char *key;
    const Buffer *value;
  } parts[] = {
      {"input", &report->input}, {"expected", &report->expected}, {"output", &report->output}};
  Buffer_add_text(text, "{\"program\":");
  Quoting_json(text, report->program.text, strlen(report->program.text));
  Buffer_printf(text, ",\"problem\":%s,\"verdict\":\"%s\"", problem->number,
                JUDGE_VERDICT_NAMES[report->verdict]);
  for (int i = 0; i < LENGTH(parts); i++)
    add_json(text, parts[i].key, report->input.length > 0 ? Buffer_text(parts[i].value) : NULL,
             parts[i].value->length);
  add_json(text, "stderr", Buffer_text(&report->errors), report->errors.length);
  add_json_finding(text, "", &report->finding);
  add_json_finding(text, "second_", &report->second);
  add_json_line(text, report);
  Buffer_printf(text, ",\"time_limit_ms\":%d,\"memory_limit_kb\":%d",
                (int)(report->limits.cpu / MILLISECOND), (int)(report->limits.memory >> 10));
  Buffer_printf(text, ",\"runs\":%d,\"slowest_ms\":%d,\"memory_kb\":%d", report->runs,
                (int)(report->slowest / MILLISECOND), (int)(report->most_memory >> 10));
  if (problem->lists_shapes) {
    Buffer_add_text(text, ",\"missed_shapes\":[");
    add_missed(report, "\"", ",", text);
    Buffer_add_char(text, ']');
  }
  Buffer_add_text(text, "}\n");
}

void ReportText_csv_heading(Buffer *text) {
  Buffer_add_text(
      text,
      "program,verdict,finding,input,expected,output,runs,slowest_ms,memory_kb,missed_shapes\r\n");
}

void ReportText_csv(const Report *report, Buffer *text) {
  /* A spreadsheet's cell holds 32,767 characters. */
  enum { LONGEST_CELL = 30000 };
  Phrase finding = Report_rests_on_error(report) ? Report_error(report)
                   : report->finding.code        ? Finding_text(&report->finding)
                                                 : (Phrase){""};
  const char *cells[] = {report->program.text,
                         JUDGE_VERDICT_NAMES[report->verdict],
                         finding.text,
                         report->input.length > LONGEST_CELL ? "" : Buffer_text(&report->input),
                         Buffer_text(&report->expected),
                         Buffer_text(&report->output)};
  for (int i = 0; i < LENGTH(cells); i++) {
    size_t length = strlen(cells[i]);
    Quoting_csv(text, cells[i], length - (length > 0 && cells[i][length - 1] == '\n'));
    Buffer_add_char(text, ',');
  }
  Buffer_printf(text, "%d,%d,%d,", report->runs, (int)(report->slowest / MILLISECOND),
                (int)(report->most_memory >> 10));
  add_missed(report, "", " ", text);
  Buffer_add_text(text, "\r\n");
}

enum { WIDTH = 79, HEIGHT = 23, LONGEST_INPUT = 9 };

/* The rows of the screen that these lines fill. */
static int rows_of(const Buffer *text) {
  int rows = 0;
  for (const char *line = Buffer_text(text); *line; line = strchr(line, '\n') + 1)
    rows += 1 + max_int(Utf8_width(PHRASE("%.*s", (int)strcspn(line, "\n"), line)) - 1, 0) /
                    (WIDTH + 1);
  return rows;
}

static void add_wrapped(Buffer *text, const char *paragraph) {
  while (*paragraph) {
    const char *end = Text_line_end(paragraph, WIDTH);
    Excerpt_printable(text, paragraph, (size_t)(end - paragraph), 2 * WIDTH);
    Buffer_add_char(text, '\n');
    paragraph = end + strspn(end, " ");
  }
}

Phrase ReportText_limits(const Report *report) {
  Phrase limits = Format_phrase(_("Limits: %s and %s MB."),
                                Format_duration(report->limits.cpu / MILLISECOND, true).text,
                                COUNT(report->limits.memory >> 20));
  if (report->allowance <= 100)
    return limits;
  return Format_phrase(_("%s The time is %d%% of the usual, as this machine is slow or busy."),
                       limits.text, report->allowance);
}

Phrase ReportText_coverage(const Report *report, const Problem *problem) {
  Phrase covered = Format_phrase(
      P_("It passed %d case: %s. Slowest: %s. Most memory: %s.",
         "It passed all %d cases: %s. Slowest: %s. Most memory: %s.", report->runs),
      report->runs, _(problem->covered), Format_duration(report->slowest / MILLISECOND, true).text,
      report->most_memory > 0 ? PHRASE("%s MB", COUNT((report->most_memory + (1 << 20) - 1) >> 20))
                              : _("too little to measure"));
  return Format_phrase("%s %s", covered.text, ReportText_limits(report).text);
}

static void add_counted_cells(const GridEvidence *evidence, Buffer *text) {
  for (int i = 0; i < Grid_size(&evidence->grid); i++) {
    int times = 0;
    for (int cell = 0; cell < evidence->counted_count; cell++)
      times += Spot_equal(evidence->counted[cell],
                          (Spot){i / evidence->grid.columns, i % evidence->grid.columns});
    Buffer_printf(text, "%s%c%s", i % evidence->grid.columns ? " " : "  ",
                  times > 1 ? '0' + times
                  : times   ? '#'
                            : '.',
                  (i + 1) % evidence->grid.columns ? "" : "\n");
  }
}

static void add_finding(const Report *report, const Finding *finding, bool is_last, Buffer *text) {
  add_wrapped(text, finding->seen.text);
  if (is_last && report->on_grid.counted_count > 0)
    add_counted_cells(&report->on_grid, text);
  if (finding->cause)
    add_wrapped(text, Cause_text(finding->cause).text);
  if (finding->cause && is_last)
    add_wrapped(text, PHRASE(_("See: %s"), finding->cause->lesson));
}

static void add_faulty_line(const Report *report, Buffer *text) {
  const FaultyLine *line = &report->line;
  if (line->number == 0 || line->what.text[0])
    add_wrapped(text, Report_error(report).text);
  add_wrapped(text, Report_place(report).text);
  if (line->number == 0)
    return;
  Phrase quoted = Format_phrase("%5d | %s", line->number, line->text.text);
  Excerpt_printable(text, quoted.text, strlen(quoted.text), WIDTH - 3);
  Buffer_add_char(text, '\n');
}

static void add_failure(const Report *report, Buffer *text) {
  const Grid *grid = &report->on_grid.grid;
  add_faulty_line(report, text);
  add_finding(report, &report->finding, !report->second.code, text);
  if (report->second.code)
    add_finding(report, &report->second, true, text);
  Buffer_add_text(text, report->finding.code ? "\n" : "");
  if (grid->rows >= LONGEST_INPUT || 5 * grid->columns > WIDTH) {
    add_wrapped(text, PHRASE(_("The failing input is %dx%d; --format json has all of it."),
                             grid->rows, grid->columns));
  } else {
    Buffer_printf(text, "%s\n", _("The smallest failing input found:"));
    Buffer_add_text(text, Buffer_text(&report->input));
  }
  add_wrapped(text, PHRASE(_("Right answer: %s"), Excerpt_answer(&report->expected).text));
  Buffer ending = {0};
  add_wrapped(&ending, report->ending.text);
  if (report->verdict == JUDGE_TIME_LIMIT && report->allowance > 100)
    add_wrapped(&ending, ReportText_limits(report).text);
  /* What the program printed gets the rows that are left. */
  int room = HEIGHT - rows_of(text) - rows_of(&ending);
  Buffer answer = {0};
  add_wrapped(&answer, PHRASE(_("Its answer:   %s"), Excerpt_answer(&report->output).text));
  int rows = min_int(rows_of(&answer), clamp_int(room - 2, 1, 3));
  Excerpt_lines(&answer, rows, false, rows < rows_of(&answer) ? WIDTH - 4 : 2 * WIDTH, text);
  Buffer_add_text(text, Buffer_text(&ending));
  if (report->errors.length > 0 && room - rows >= 2) {
    Buffer_printf(text, "%s\n", _("Its last lines on standard error:"));
    Excerpt_lines(&report->errors, min_int(room - rows - 1, 4), true, WIDTH, text);
  }
  Buffer_free(&answer);
  Buffer_free(&ending);
}

/* A compiler's lines are long, and their ends matter, so they are left to wrap. */
static void add_complaints(const Buffer *complaints, Buffer *text) {
  Buffer lines = {0};
  int room = HEIGHT - rows_of(text);
  for (int count = room; count > 0 && (count == room || rows_of(&lines) > room); count--) {
    Buffer_clear(&lines);
    Excerpt_lines(complaints, count, false, 3 * WIDTH, &lines);
  }
  Buffer_add_text(text, Buffer_text(&lines));
  Buffer_free(&lines);
}

void ReportText_whole(const Report *report, const Problem *problem, Buffer *text) {
  Excerpt_printable(text, report->program.text, strlen(report->program.text), INT32_MAX);
  Buffer_printf(text, ": %s\n", _(JUDGE_VERDICT_NAMES[report->verdict]));
  if (report->verdict == JUDGE_ACCEPTED) {
    add_wrapped(text, ReportText_coverage(report, problem).text);
    add_faulty_line(report, text);
  } else if (report->verdict == JUDGE_COMPILE_ERROR) {
    add_complaints(&report->errors, text);
  } else {
    add_failure(report, text);
  }
}

int ReportText_name_width(const char *name) {
  Buffer shown = {0};
  Excerpt_printable(&shown, name, strlen(name), INT32_MAX);
  int width = Utf8_width(Buffer_text(&shown));
  Buffer_free(&shown);
  return width;
}

Phrase ReportText_note(const Report *report) {
  bool names_line = report->line.number > 0 && report->verdict != JUDGE_COMPILE_ERROR;
  if (report->verdict == JUDGE_ACCEPTED)
    return Format_phrase("%s%s%s", Format_duration(report->slowest / MILLISECOND, true).text,
                         names_line ? "  " : "", Report_place(report).text);
  if (names_line && !report->finding.cause)
    return Report_place(report);
  if (Report_rests_on_error(report))
    return Report_error(report);
  if (report->finding.code)
    return report->finding.seen;
  if (report->ending.text[0])
    return report->ending;
  return Format_phrase(_("It answers %s where %s is right."), Excerpt_answer(&report->output).text,
                       Excerpt_answer(&report->expected).text);
}

void ReportText_cells(const char *name, int name_width, const char *verdict, const char *note,
                      Buffer *text) {
  enum { VERDICT_WIDTH = 15 };
  Excerpt_printable(text, name, strlen(name), INT32_MAX);
  Buffer_printf(text, "%*s  %s%*s", max_int(name_width - ReportText_name_width(name), 0), "",
                verdict, note[0] ? max_int(VERDICT_WIDTH - Utf8_width(verdict), 1) : 0, "");
  Excerpt_printable(text, note, strlen(note), INT32_MAX);
  Buffer_add_char(text, '\n');
}

void ReportText_row(const Report *report, int name_width, Buffer *text) {
  ReportText_cells(report->program.text, name_width, _(JUDGE_VERDICT_NAMES[report->verdict]),
                   ReportText_note(report).text, text);
}
