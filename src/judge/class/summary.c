#include "judge/class/summary.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/quoting.h"
#include "judge/class/html.h"

/* The students with one cause; or else those with one verdict and no cause. */
typedef struct {
  const Cause *cause;
  const Mark *first;
  int count;
} Group;

static bool belongs(const Mark *mark, const Group *group) {
  return group->cause
             ? mark->causes[0] == group->cause || mark->causes[1] == group->cause
             : !mark->causes[0] && !mark->causes[1] && mark->verdict == group->first->verdict;
}

static int by_size(const void *first, const void *second) {
  const Group *a = first;
  const Group *b = second;
  if (!a->cause != !b->cause)
    return a->cause ? -1 : 1;
  if (a->count != b->count)
    return b->count - a->count;
  return a->first != b->first ? (int)(a->first - b->first) : (int)(a->cause - b->cause);
}

static void count_in(Group *groups, int *count, const Mark *mark, const Cause *cause) {
  Group *group = groups;
  while (group < groups + *count && !(group->cause == cause && belongs(mark, group)))
    group++;
  if (group == groups + *count)
    groups[(*count)++] = (Group){.cause = cause, .first = mark};
  group->count++;
}

static void add_link(Buffer *page, const Mark *mark) {
  Buffer_add_text(page, "<a href=\"" FEEDBACK_FOLDER "/");
  for (const char *at = mark->page.text; *at; at++)
    if ((uint8_t)*at < 0x80 && (isalnum((uint8_t)*at) || *at == '.'))
      Buffer_add_char(page, *at);
    else
      Buffer_printf(page, "%%%02X", (uint8_t)*at);
  Buffer_add_text(page, "\">");
  Quoting_html(page, mark->student.text, strlen(mark->student.text));
  Buffer_add_text(page, "</a>\n");
}

static void add_group(Buffer *page, const Group *group, const Mark *marks, int count) {
  Buffer_printf(page, "<div class=\"mistake\"><b>%d</b><div>\n", group->count);
  if (group->cause)
    Html_element(page, "p", Cause_text(group->cause).text);
  else
    Html_verdict(page, group->first);
  Buffer_add_text(page, "<p class=\"names\">");
  for (const Mark *mark = marks; mark < marks + count; mark++)
    if (belongs(mark, group))
      add_link(page, mark);
  Buffer_add_text(page, "</p>\n");
  if (group->cause)
    Html_lesson(page, group->cause);
  Buffer_add_text(page, "</div></div>\n");
}

static void add_mistakes(Buffer *page, const Mark *marks, int count) {
  Group *groups = Memory_new(2 * (size_t)count, sizeof *groups);
  int group_count = 0;
  for (const Mark *mark = marks; mark < marks + count; mark++) {
    if (mark->lack != LACK_NONE || Mark_is_accepted(mark))
      continue;
    if (mark->causes[0] || !mark->causes[1])
      count_in(groups, &group_count, mark, mark->causes[0]);
    if (mark->causes[1] && mark->causes[1] != mark->causes[0])
      count_in(groups, &group_count, mark, mark->causes[1]);
  }
  qsort(groups, (size_t)group_count, sizeof *groups, by_size);
  if (group_count > 0)
    Html_element(page, "h2", _("The commonest mistakes"));
  for (int i = 0; i < group_count; i++)
    add_group(page, &groups[i], marks, count);
  free(groups);
}

static void add_bar(Buffer *page, const Mark *marks, int count) {
  static const char *const parts[][2] = {
      {"good", N_("Accepted: %d")}, {"bad", N_("Rejected: %d")}, {"none", N_("No verdict: %d")}};
  Buffer_add_text(page, "<div class=\"bar\">\n");
  for (int part = 0; part < LENGTH(parts); part++) {
    int share = 0;
    for (int i = 0; i < count; i++)
      share += strcmp(Html_tone(&marks[i]), parts[part][0]) == 0;
    if (share > 0)
      Html_element(page, PHRASE("span class=\"%s\" style=\"flex: %d\"", parts[part][0], share),
                   PHRASE(_(parts[part][1]), share));
  }
  Buffer_add_text(page, "</div>\n");
}

static void add_row(Buffer *page, const Mark *mark) {
  Buffer_add_text(page, "<tr><td>");
  add_link(page, mark);
  Html_element(page, "div class=\"faint\"", mark->id.text);
  Buffer_add_text(page, "<td>");
  Html_verdict(page, mark);
  Buffer_add_text(page, "<td>");
  Html_element(page, "div", mark->finding.text);
  if (strcmp(Buffer_text(&mark->notes), mark->finding.text) != 0)
    Html_element(page, "div class=\"faint lines\"", Buffer_text(&mark->notes));
}

void Summary_write(const Mark *marks, int count, const Problem *problem, Buffer *page) {
  Html_begin(page, PHRASE(P_("A class of %d student", "A class of %d students", count), count),
             problem);
  add_bar(page, marks, count);
  add_mistakes(page, marks, count);
  Html_element(page, "h2", _("Each student"));
  Buffer_add_text(page, "<table class=\"students\">\n");
  for (int i = 0; i < count; i++)
    add_row(page, &marks[i]);
  Buffer_add_text(page, "</table>\n<p><a href=\"class.csv\">class.csv</a></p>\n");
}
