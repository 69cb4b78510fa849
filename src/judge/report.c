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

Phrase Report_place(const Report *report) {
  const FaultyLine *line = &report->line;
  Phrase what = line->what.text[0]                       ? line->what
                : report->verdict == JUDGE_COMPILE_ERROR ? Report_error(report)
                                                         : Excerpt_last_words(&report->errors);
  if (line->number == 0)
    return line->what;
  if (!what.text[0])
    what = Format_phrase("%s", _("It stops here."));
  /* A compiler names the place itself, as does a failed assertion. */
  if (strstr(what.text, PHRASE("%s:%d:", line->file.text, line->number)))
    return what;
  if (report->verdict == JUDGE_ACCEPTED)
    what = Format_phrase(_("Warning: it may be right only by luck. %s"), what.text);
  return Format_phrase("%s:%d: %s", line->file.text, line->number, what.text);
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
