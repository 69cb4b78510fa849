#include "judge/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "judge/excerpt.h"

const char *const JUDGE_VERDICT_NAMES[JUDGE_VERDICTS] = {
    N_("accepted"),   N_("wrong-answer"), N_("bad-format"),   N_("runtime-error"),
    N_("time-limit"), N_("memory-limit"), N_("output-limit"), N_("compile-error")};

void Report_free(Report *report) {
  Buffer_free(&report->input);
  Buffer_free(&report->expected);
  Buffer_free(&report->output);
  Buffer_free(&report->errors);
  Grid_free(&report->on_grid.grid);
  Path_free(&report->on_board.shortest);
  Path_free(&report->on_board.made);
}

Phrase Report_error(const Report *report) {
  return report->verdict == JUDGE_COMPILE_ERROR   ? Excerpt_complaint(&report->errors)
         : report->verdict == JUDGE_RUNTIME_ERROR ? Excerpt_last_words(&report->errors)
                                                  : (Phrase){""};
}

bool Finding_is(const Finding *finding, const char *code) {
  return finding->code && strcmp(finding->code, code) == 0;
}

Phrase Finding_text(const Finding *finding) {
  return finding->cause
             ? Format_phrase("%s %s", finding->seen.text, Cause_text(finding->cause).text)
             : finding->seen;
}

Finding Finding_of(const char *code, CauseKind cause, const char *format, ...) {
  Finding finding = {.code = code, .cause = Cause_of(cause)};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(finding.seen.text, sizeof finding.seen.text, format, arguments);
  va_end(arguments);
  return finding;
}

bool Report_rests_on_error(const Report *report) {
  return report->verdict == JUDGE_COMPILE_ERROR ||
         (Report_error(report).text[0] && !report->finding.cause);
}
