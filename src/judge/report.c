#include "judge/report.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/i18n.h"

const char *const RULING_NAMES[RULINGS] = {"accepted",      "wrong-answer", "bad-format",
                                           "runtime-error", "time-limit",   "memory-limit",
                                           "output-limit",  "compile-error"};

void Report_free(Report *report) {
  Buffer_free(&report->input);
  Buffer_free(&report->expected);
  Buffer_free(&report->output);
  Buffer_free(&report->errors);
  Grid_free(&report->on_grid.grid);
  Path_free(&report->on_board.shortest);
  Path_free(&report->on_board.made);
}

Phrase Finding_text(const Finding *finding) {
  return finding->cause
             ? Format_phrase(_("%s Likely cause: %s"), finding->seen.text, finding->cause)
             : finding->seen;
}

Finding Finding_of(const char *code, const char *cause, const char *format, ...) {
  Finding finding = {.code = code, .cause = cause};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(finding.seen.text, sizeof finding.seen.text, format, arguments);
  va_end(arguments);
  return finding;
}
