#include "judge/report_data.h"

#include <string.h>

#include "base/quoting.h"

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

void ReportData_json(const Report *report, const Problem *problem, Buffer *text) {
  const struct {
    const char *key;
    const Buffer *value;
  } parts[] = {
      {"input", &report->input}, {"expected", &report->expected}, {"output", &report->output}};
  Phrase finding = Finding_text(&report->finding);
  const char *code = report->finding.code;
  Buffer_add_text(text, "{\"program\":");
  Quoting_json(text, report->program.text, strlen(report->program.text));
  Buffer_printf(text, ",\"problem\":%s,\"verdict\":\"%s\"", problem->number,
                RULING_NAMES[report->ruling]);
  for (int i = 0; i < LENGTH(parts); i++)
    add_json(text, parts[i].key, report->input.length > 0 ? Buffer_text(parts[i].value) : NULL,
             parts[i].value->length);
  add_json(text, "stderr", Buffer_text(&report->errors), report->errors.length);
  add_json(text, "finding", code ? finding.text : NULL, strlen(finding.text));
  add_json(text, "finding_code", code, code ? strlen(code) : 0);
  Buffer_printf(text, ",\"runs\":%d,\"slowest_ms\":%d,\"memory_kb\":%d", report->runs,
                (int)(report->slowest / MILLISECOND), (int)(report->most_memory >> 10));
  if (problem->kind == PUZZLE_GRID) {
    Buffer_add_text(text, ",\"missed_shapes\":[");
    add_missed(report, "\"", ",", text);
    Buffer_add_char(text, ']');
  }
  Buffer_add_text(text, "}\n");
}

void ReportData_csv_heading(Buffer *text) {
  Buffer_add_text(
      text,
      "program,verdict,finding,input,expected,output,runs,slowest_ms,memory_kb,missed_shapes\r\n");
}

void ReportData_csv(const Report *report, Buffer *text) {
  /* A spreadsheet's cell holds 32,767 characters. */
  enum { LONGEST_CELL = 30000 };
  Phrase finding = Report_rests_on_error(report) ? Report_error(report)
                   : report->finding.code        ? Finding_text(&report->finding)
                                                 : (Phrase){""};
  const char *cells[] = {report->program.text,
                         RULING_NAMES[report->ruling],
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
