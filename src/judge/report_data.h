/* Reports for scripts and spreadsheets, a line to a program. */
#ifndef TILESCOPE_JUDGE_REPORT_DATA_H
#define TILESCOPE_JUDGE_REPORT_DATA_H

#include "judge/problem.h"

void ReportData_json(const Report *report, const Problem *problem, Buffer *text);
void ReportData_csv_heading(Buffer *text);
void ReportData_csv(const Report *report, Buffer *text);

#endif
