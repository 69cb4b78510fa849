#include "fuzz/checks.h"

#include <string.h>

#include "base/utf8.h"
#include "judge/report_text.h"

enum { CSV_CELLS = 10 };

/* A diagnosis runs whole searches, which take seconds under the fuzzer. The unit tests have it. */
#ifdef CHECK
enum { DIAGNOSES = false };
#else
enum { DIAGNOSES = true };
#endif

/* How every run of the program goes. */
static RunResult act;

static void stand_in(const Build *build, const Buffer *input, const Progress *progress,
                     RunResult *outcome) {
  (void)build, (void)input, (void)progress;
  *outcome = (RunResult){.ending = act.ending, .code = act.code};
  Buffer_add(&outcome->output, Buffer_text(&act.output), act.output.length);
  Buffer_add(&outcome->errors, Buffer_text(&act.errors), act.errors.length);
}

/* Making the cases takes far longer than a check, so they are kept. */
static CaseList unrun_cases(const Problem *problem) {
  static CaseList lists[PROBLEM_COUNT];
  CaseList *list = &lists[problem - PROBLEMS];
  if (!list->cases)
    *list = problem->make_cases(0);
  for (int i = 0; i < list->count; i++) {
    Case *own = Problem_case(problem, *list, i);
    RunResult_free(&own->outcome);
    own->has_run = false;
  }
  return *list;
}

static void judge(const Problem *problem, Report *report) {
  /* A command has no folder, so no file is written for it. */
  Build build = {.is_command = true};
  TestRun test_run = {.build = &build,
                      .run = stand_in,
                      .threads = 1,
                      .case_size = problem->case_size,
                      .rule = problem->rule,
                      .report = report};
  CaseList list = unrun_cases(problem);
  int first_failure = TestRun_run(&test_run, list.cases, list.count, UNTIL_ANY_FAILURE);
  if (first_failure >= 0 && DIAGNOSES)
    problem->diagnose(&test_run, list, first_failure, 0);
  else if (first_failure >= 0)
    TestRun_present(&test_run, Problem_case(problem, list, first_failure));
}

/* The text must end in `ending`, and before that have no control code but those `allowed`. */
static bool is_printable(const Buffer *text, const char *allowed, const char *ending) {
  size_t length = text->length - strlen(ending);
  if (text->length < strlen(ending) || strcmp(text->bytes + length, ending) != 0)
    return false;
  for (size_t at = 0, size; at < length; at += size) {
    uint32_t code;
    size = (size_t)Utf8_decode(text->bytes + at, length - at, &code);
    bool is_allowed = code > 0 && code < ' ' && strchr(allowed, (int)code);
    if (!is_allowed && ((code == UTF8_INVALID && size == 1) || Utf8_is_control(code)))
      return false;
  }
  return true;
}

/* A string that ended early would let the bytes out among the keys and numbers. */
static bool keeps_to_strings(const char *json) {
  bool is_quoted = false;
  for (const char *c = json + 1; *c; c++) {
    bool is_escaped = is_quoted && *c == '\\';
    c += is_escaped;
    if (is_escaped ? !*c || !strchr("\"\\nu", *c)
                   : !is_quoted && !strchr("\":,[]}\n0123456789null", *c))
      return false;
    is_quoted ^= *c == '"' && !is_escaped;
  }
  return !is_quoted;
}

static bool starts_formula(const char *cell) {
  return *cell && strchr("=+-@", *cell);
}

static const char *fault_in_csv(const char *row) {
  bool is_quoted = false;
  int cells = 1;
  for (const char *c = row; *c != '\r'; c++) {
    bool starts_cell = c == row || (!is_quoted && c[-1] == ',');
    const char *contents = c + (*c == '"');
    /* Some spreadsheets part cells at a semicolon, or at any line end. */
    if ((starts_cell && starts_formula(contents + strspn(contents, " \n"))) ||
        (strchr(";\n", *c) && starts_formula(c + 1)))
      return "a CSV cell could be a formula";
    is_quoted ^= *c == '"';
    cells += !is_quoted && (*c == ',' || *c == '\n');
  }
  return is_quoted || cells != CSV_CELLS ? "the CSV row has the wrong cells" : NULL;
}

static const char *fault_in(const Report *report, const Problem *problem) {
  Buffer whole = {0};
  Buffer row = {0};
  Buffer json = {0};
  Buffer csv = {0};
  ReportText_whole(report, problem, &whole);
  ReportText_row(report, 1, &row);
  ReportText_json(report, problem, &json);
  ReportText_csv(report, &csv);
  const char *fault = !is_printable(&whole, "\n", "\n")   ? "the report holds a control code"
                      : !is_printable(&row, "", "\n")     ? "the table's row holds a control code"
                      : !is_printable(&json, "", "}\n")   ? "the JSON holds a control code"
                      : !keeps_to_strings(json.bytes)     ? "the JSON is broken"
                      : !is_printable(&csv, "\n", "\r\n") ? "the CSV holds a control code"
                                                          : fault_in_csv(csv.bytes);
  Buffer_free(&whole);
  Buffer_free(&row);
  Buffer_free(&json);
  Buffer_free(&csv);
  return fault;
}

const char *Check_output_text(const char *bytes, size_t length) {
  enum { ANSWERS, ANSWERS_AND_DIES, DIES, DOES_NOT_COMPILE, FATES };
  const char *fault = NULL;
  for (int i = 0; i < FATES * PROBLEM_COUNT && !fault; i++) {
    const Problem *problem = &PROBLEMS[i / FATES];
    int fate = i % FATES;
    act = (RunResult){.ending = fate == ANSWERS ? ENDED_WELL : ENDED_WITH_STATUS, .code = 1};
    Buffer_add(&act.output, bytes, fate == DIES ? 0 : length);
    Buffer_add(&act.errors, bytes, length);
    Report report = {.program = Format_phrase("%s", Buffer_text(&act.errors))};
    if (fate == DOES_NOT_COMPILE) {
      report.verdict = JUDGE_COMPILE_ERROR;
      Buffer_add(&report.errors, bytes, length);
    } else {
      judge(problem, &report);
    }
    fault = fault_in(&report, problem);
    Report_free(&report);
    RunResult_free(&act);
  }
  return fault;
}
