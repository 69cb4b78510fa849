/* Reports as text. Those for people are translated and printable, and fit a screen of 80x24. */
#ifndef TILESCOPE_JUDGE_REPORT_TEXT_H
#define TILESCOPE_JUDGE_REPORT_TEXT_H

#include "judge/problem.h"

/* Reports for scripts and spreadsheets, a line to a program. */

void ReportText_json(const Report *report, const Problem *problem, Buffer *text);
void ReportText_csv_heading(Buffer *text);
void ReportText_csv(const Report *report, Buffer *text);

void ReportText_whole(const Report *report, const Problem *problem, Buffer *text);

/* One line of a class's table. */
int ReportText_name_width(const char *name);
void ReportText_row(const Report *report, int name_width, Buffer *text);
void ReportText_cells(const char *name, int name_width, const char *verdict, const char *note,
                      Buffer *text);

/* The last cell of that line. */
Phrase ReportText_note(const Report *report);

Phrase ReportText_limits(const Report *report);

/* What was covered, the slowest time and the largest memory, and the limits. */
Phrase ReportText_coverage(const Report *report, const Problem *problem);

#endif
