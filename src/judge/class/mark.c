#include "judge/class/mark.h"

#include <string.h>

#include "base/i18n.h"
#include "base/quoting.h"
#include "judge/report_text.h"

void Mark_set(Mark *mark, const HandIn *hand_in, const Report *report) {
  static const char *const lacks[] = {[LACK_NO_PROGRAM] = N_("no-program"),
                                      [LACK_UNREADABLE] = N_("unreadable"),
                                      [LACK_NOT_JUDGED] = N_("not-judged")};
  mark->lack = hand_in->lack;
  mark->problem = hand_in->problem;
  mark->file = hand_in->file;
  const Words *notes = &hand_in->notes;
  for (int i = 0; i < notes->count; i++)
    Buffer_printf(&mark->notes, "%s%s", i ? "\n" : "", notes->words[i]);
  if (mark->lack != LACK_NONE) {
    mark->verdict = lacks[mark->lack];
    mark->finding = Format_phrase("%s", notes->words[mark->file.text[0] ? notes->count - 1 : 0]);
    return;
  }
  mark->verdict = JUDGE_VERDICT_NAMES[report->verdict];
  mark->line = report->line.number;
  mark->finding = Mark_is_accepted(mark) ? Report_place(report) : ReportText_note(report);
  mark->causes[0] = report->finding.cause;
  mark->causes[1] = report->second.cause;
  mark->slowest = report->slowest;
  mark->most_memory = report->most_memory;
}

bool Mark_is_accepted(const Mark *mark) {
  return mark->verdict == JUDGE_VERDICT_NAMES[JUDGE_ACCEPTED];
}

static Phrase number_or_blank(int64_t number, bool is_known) {
  return is_known ? Format_phrase("%lld", (long long)number) : (Phrase){""};
}

static void add_row(const Mark *mark, Buffer *text) {
  bool has_run =
      mark->lack == LACK_NONE && mark->verdict != JUDGE_VERDICT_NAMES[JUDGE_COMPILE_ERROR];
  Phrase line = number_or_blank(mark->line, mark->line > 0);
  Phrase slowest = number_or_blank(mark->slowest / MILLISECOND, has_run);
  Phrase memory = number_or_blank(mark->most_memory >> 10, mark->most_memory > 0);
  Phrase page = Format_phrase(FEEDBACK_FOLDER "/%s", mark->page.text);
  Phrase finding = Finding_text(&(Finding){.seen = mark->finding, .cause = mark->causes[0]});
  /* A row stays on one line, for tools that count them. */
  Buffer notes = {0};
  if (strcmp(Buffer_text(&mark->notes), mark->finding.text) != 0)
    for (const char *at = Buffer_text(&mark->notes); *at; at++)
      Buffer_add(&notes, *at == '\n' ? " | " : at, *at == '\n' ? 3 : 1);
  const char *cells[] = {
      mark->student.text,  mark->id.text, mark->verdict, mark->problem->number,
      mark->file.text,     line.text,     finding.text,  mark->causes[0] ? mark->causes[0]->id : "",
      Buffer_text(&notes), slowest.text,  memory.text,   page.text};
  for (int i = 0; i < LENGTH(cells); i++) {
    Quoting_csv(text, cells[i], strlen(cells[i]));
    Buffer_add_text(text, i + 1 < LENGTH(cells) ? "," : "\r\n");
  }
  Buffer_free(&notes);
}

void Marks_write_csv(const Mark *marks, int count, Buffer *text) {
  Buffer_add_text(text, "\uFEFFstudent,id,verdict,problem,file,line,finding,cause,notes,slowest_ms,"
                        "memory_kb,feedback\r\n");
  for (int i = 0; i < count; i++)
    add_row(&marks[i], text);
}
