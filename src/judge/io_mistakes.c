/* Each of these mistakes can be made up for from outside: by laying the input out as the program
 * expects, or by repairing its output. The prediction is that it is then right on new inputs. */
#include "judge/io_mistakes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"

enum { ENOUGH_TO_CONFIRM = 3, MOST_NAMES_TRIED = 8 };

static const Case *case_at(const IoEvidence *evidence, CaseList list, int index) {
  return TestRun_case(evidence->test_run, list.cases, index);
}

static int count_cases(const IoEvidence *evidence, bool (*is_counted)(const Case *)) {
  int count = 0;
  for (int i = 0; i < evidence->tried.count; i++)
    count += is_counted(case_at(evidence, evidence->tried, i));
  return count;
}

/* An unrun copy, which shares the problem's own part and has no expected text. */
static Case *copy_of(const TestRun *test_run, const Case *original) {
  Case *copy = Memory_new(1, test_run->case_size);
  memcpy(copy, original, test_run->case_size);
  *copy = (Case){0};
  Buffer_add_text(&copy->input, Buffer_text(&original->input));
  return copy;
}

static void free_copy(Case *copy) {
  Case_free(copy);
  free(copy);
}

static bool passes_copy(TestRun *test_run, const Case *original, void (*rewrite)(Case *)) {
  Case *copy = copy_of(test_run, original);
  if (rewrite)
    rewrite(copy);
  TestRun_run(test_run, copy, 1, UNTIL_ANY_FAILURE);
  bool passed = Case_passed(copy);
  free_copy(copy);
  return passed;
}

bool IoMistakes_passes_with(const IoEvidence *evidence, void (*rewrite)(Case *)) {
  for (int i = 0; i < evidence->fresh.count; i++)
    if (!passes_copy(evidence->test_run, case_at(evidence, evidence->fresh, i), rewrite))
      return false;
  return true;
}

static bool is_all_numbers(const char *line, size_t length) {
  return strspn(line, "0123456789- \t\r") >= length;
}

/* Adds a line's numbers, or only its last. */
static void add_numbers(Buffer *text, const char *line, bool only_last) {
  size_t start = text->length;
  for (const char *c = line; *c && *c != '\n'; c++) {
    size_t digits = strspn(c, "0123456789");
    if (digits == 0)
      continue;
    text->length = only_last ? start : text->length;
    Buffer_printf(text, "%s%.*s ", c > line && c[-1] == '-' ? "-" : "", (int)digits, c);
    c += digits - 1;
  }
  Buffer_add_char(text, '\n');
}

/* The start of the next line, or the end of the text. */
static const char *after(const char *line) {
  line += strcspn(line, "\n");
  return line + (*line == '\n');
}

static void replace_output(RunResult *outcome, Buffer text) {
  Buffer_free(&outcome->output);
  outcome->output = text;
}

/* Keeps the numbers of the first or the last lines that have any. A count of 0 has no tiles. */
static void keep_lines(RunResult *outcome, int answer_lines, bool from_end) {
  const char *lines[2] = {NULL, NULL};
  int count = 0;
  for (const char *line = Buffer_text(&outcome->output);
       *line && (from_end || count < answer_lines); line = after(line)) {
    if (!is_digit(line[strcspn(line, "0123456789\n")]))
      continue;
    lines[0] = count == answer_lines ? lines[1] : lines[0];
    count -= count == answer_lines;
    lines[count++] = line;
  }
  Buffer text = {0};
  if (count > 0)
    add_numbers(&text, lines[from_end ? count - 1 : 0], true);
  if (count > 1 && strtol(Buffer_text(&text), NULL, 10) != 0) {
    Buffer_clear(&text);
    add_numbers(&text, lines[0], true);
    add_numbers(&text, lines[1], false);
  }
  replace_output(outcome, text);
}

static void keep_last_lines(RunResult *outcome, int answer_lines) {
  keep_lines(outcome, answer_lines, true);
}

static void keep_first_lines(RunResult *outcome, int answer_lines) {
  keep_lines(outcome, answer_lines, false);
}

static void drop_lines_with_words(RunResult *outcome, int answer_lines) {
  (void)answer_lines;
  Buffer text = {0};
  for (const char *line = Buffer_text(&outcome->output); *line; line = after(line))
    if (is_all_numbers(line, strcspn(line, "\n")))
      Buffer_add(&text, line, (size_t)(after(line) - line));
  replace_output(outcome, text);
}

static void drop_fractions(RunResult *outcome, int answer_lines) {
  (void)answer_lines;
  Buffer text = {0};
  for (const char *c = Buffer_text(&outcome->output); *c; c++) {
    if (*c == '.' && c[1] == '0' && !is_digit(c[1 + strspn(c + 1, "0")]))
      c += strspn(c + 1, "0");
    else
      Buffer_add_char(&text, *c);
  }
  replace_output(outcome, text);
}

static void decode_characters(RunResult *outcome, int answer_lines) {
  Buffer text = {0};
  const char *output = Buffer_text(&outcome->output);
  for (const char *c = output; *c; c++) {
    if ((uint8_t)*c < '\t' || (c == output && (answer_lines == 1 || !is_digit(*c))))
      Buffer_printf(&text, " %d ", *c);
    else
      Buffer_add_char(&text, *c);
  }
  replace_output(outcome, text);
}

static void take_errors(RunResult *outcome, int answer_lines) {
  (void)answer_lines;
  Buffer_add_text(&outcome->output, Buffer_text(&outcome->errors));
}

static void forgive_status(RunResult *outcome, int answer_lines) {
  (void)answer_lines;
  if (outcome->ending == ENDED_WITH_STATUS && outcome->errors.length == 0)
    outcome->ending = ENDED_WELL;
}

static void forgive_failure(RunResult *outcome, int answer_lines) {
  (void)answer_lines;
  if (outcome->ending == ENDED_WITH_STATUS || outcome->ending == ENDED_BY_SIGNAL)
    outcome->ending = ENDED_WELL;
}

typedef struct {
  OutputRepair repair;
  const char *code;
  CauseKind cause;
  const char *seen;
} KnownRepair;

static const char PRINTS_MORE[] = N_("Its answers are right, but it prints other text as well.");

static const KnownRepair REPAIRS[] = {
    {forgive_status, "exit-status", CAUSE_EXIT_STATUS, NULL},
    {forgive_failure, "dies-afterwards", CAUSE_FAILS_AFTERWARDS,
     N_("It prints the right answers, and then fails.")},
    {take_errors, "no-output", CAUSE_WRONG_STREAM,
     N_("It prints the right answers on standard error, and not on standard output.")},
    {drop_fractions, "fraction", CAUSE_FRACTION,
     N_("Its answers are right, but they have a decimal point.")},
    {drop_lines_with_words, "extra-output", CAUSE_DEBUG_PRINT, PRINTS_MORE},
    {keep_last_lines, "extra-output", CAUSE_DEBUG_PRINT, PRINTS_MORE},
    {keep_first_lines, "extra-output", CAUSE_DEBUG_PRINT, PRINTS_MORE},
};

/* The verdict that a case which has run would get after a repair. */
static JudgeVerdict verdict_after(const IoEvidence *evidence, const Case *tried,
                                  OutputRepair repair) {
  RunResult outcome = {.ending = tried->outcome.ending, .errors = tried->outcome.errors};
  Buffer_add_text(&outcome.output, Buffer_text(&tried->outcome.output));
  repair(&outcome, evidence->answer_lines);
  JudgeVerdict verdict = outcome.ending == ENDED_WELL
                             ? evidence->test_run->rule(tried, Buffer_text(&outcome.output))
                             : tried->verdict;
  Buffer_free(&outcome.output);
  return verdict;
}

typedef struct {
  int failed, mended, readable, spoiled;
  bool has_words;
} RepairTally;

static bool has_word(const char *text) {
  while (*text && !isalpha((uint8_t)*text) && (uint8_t)*text < 0x80)
    text++;
  return *text;
}

static void tally_case(const IoEvidence *evidence, const Case *tried, OutputRepair repair,
                       RepairTally *tally) {
  if (!tried->has_run || JudgeVerdict_is_costly(tried->verdict))
    return;
  JudgeVerdict verdict = verdict_after(evidence, tried, repair);
  tally->failed += Case_failed(tried);
  tally->mended += Case_failed(tried) && verdict == JUDGE_ACCEPTED;
  tally->readable += tried->verdict == JUDGE_BAD_FORMAT && verdict <= JUDGE_WRONG_ANSWER;
  tally->has_words |= has_word(Buffer_text(&tried->outcome.output));
  tally->spoiled += Case_passed(tried) && verdict != JUDGE_ACCEPTED;
}

static RepairTally tally_tried(const IoEvidence *evidence, OutputRepair repair) {
  RepairTally tally = {0};
  for (int i = 0; i < evidence->tried.count; i++)
    tally_case(evidence, case_at(evidence, evidence->tried, i), repair, &tally);
  return tally;
}

static RepairTally tally_fresh(const IoEvidence *evidence, OutputRepair repair) {
  RepairTally tally = {0};
  for (int i = 0, stop = -1; i < evidence->fresh.count && stop < 0; i++) {
    Case *copy = copy_of(evidence->test_run, case_at(evidence, evidence->fresh, i));
    stop = TestRun_run(evidence->test_run, copy, 1, UNTIL_COSTLY_FAILURE);
    tally_case(evidence, copy, repair, &tally);
    free_copy(copy);
  }
  return tally;
}

static bool mends_all(RepairTally tally) {
  return tally.mended >= ENOUGH_TO_CONFIRM && tally.mended == tally.failed && tally.spoiled == 0;
}

/* Another mistake may spoil the answers, but then they must at least have become answers. */
static bool uncovers_answers(RepairTally tally) {
  return tally.readable >= ENOUGH_TO_CONFIRM && 2 * tally.readable > tally.failed &&
         tally.spoiled == 0;
}

static void run_repaired(const Build *build, const Buffer *input, const Progress *progress,
                         RunResult *outcome) {
  const RepairedProgram *repaired = (const RepairedProgram *)build;
  repaired->original->run(repaired->original->build, input, progress, outcome);
  repaired->repair(outcome, repaired->answer_lines);
}

static void apply(const IoEvidence *evidence, OutputRepair repair, RepairedProgram *repaired) {
  TestRun *test_run = evidence->test_run;
  *repaired =
      (RepairedProgram){*test_run->build, test_run, repair, evidence->answer_lines, *test_run};
  repaired->test_run.build = &repaired->build;
  repaired->test_run.run = run_repaired;
  for (int i = 0; i < evidence->tried.count; i++) {
    Case *tried = TestRun_case(test_run, evidence->tried.cases, i);
    if (!tried->has_run)
      continue;
    tried->verdict = verdict_after(evidence, tried, repair);
    repair(&tried->outcome, evidence->answer_lines);
  }
}

Finding IoMistakes_repair(const IoEvidence *evidence, RepairedProgram *repaired) {
  const KnownRepair *best = NULL;
  RepairTally most = {0};
  for (const KnownRepair *known = REPAIRS; known < REPAIRS + LENGTH(REPAIRS); known++) {
    RepairTally tally = tally_tried(evidence, known->repair);
    bool will_do = mends_all(tally) || (uncovers_answers(tally) &&
                                        (tally.has_words || tally.mended >= ENOUGH_TO_CONFIRM));
    if (will_do && (!best || tally.mended > most.mended)) {
      best = known;
      most = tally;
    }
  }
  if (!best)
    return (Finding){0};
  RepairTally fresh = tally_fresh(evidence, best->repair);
  CauseKind cause =
      mends_all(fresh) || (!mends_all(most) && uncovers_answers(fresh)) ? best->cause : CAUSE_NONE;
  int status = evidence->failed->outcome.code;
  apply(evidence, best->repair, repaired);
  if (!best->seen)
    return Finding_of(best->code, cause,
                      _("It prints the right answers, but exits with status %d."), status);
  return Finding_of(best->code, cause, "%s",
                    mends_all(most) ? _(best->seen) : _("It prints more than the answer."));
}

Finding IoMistakes_wrong_as_well(void) {
  return Finding_of("wrong-as-well", CAUSE_NONE, "%s",
                    _("Apart from that, it fails this input too."));
}

void IoMistakes_run_unrepaired(TestRun *test_run, const RepairedProgram *repaired, Case *failed) {
  test_run->trouble = test_run->trouble ? test_run->trouble : repaired->test_run.trouble;
  Case *copy = copy_of(test_run, failed);
  TestRun_run(test_run, copy, 1, UNTIL_ANY_FAILURE);
  if (Case_failed(copy)) {
    RunResult kept = failed->outcome;
    failed->outcome = copy->outcome;
    failed->verdict = copy->verdict;
    copy->outcome = kept;
  }
  free_copy(copy);
}

static bool is_in_file_name(char c) {
  return isalnum((uint8_t)c) || (uint8_t)c >= 0x80 || (c && strchr("._-/\\:", c));
}

/* The next thing in the program's bytes that looks like the name of an input file; empty at the
 * end. */
static Phrase next_file_name(const Buffer *bytes, size_t *at) {
  while (*at < bytes->length) {
    size_t start = *at;
    while (*at < bytes->length && is_in_file_name(bytes->bytes[*at]))
      ++*at;
    Phrase word =
        Format_phrase("%.*s", (int)min_i64((int64_t)(*at - start), 300), bytes->bytes + start);
    const char *dot = strrchr(word.text, '.');
    bool is_quoted = start > 0 && strchr("\"'`", bytes->bytes[start - 1]);
    ++*at;
    if (is_quoted && ((dot && strstr(".txt .in .inp .dat ", PHRASE("%s ", dot))) ||
                      strcmp(word.text, "input") == 0))
      return word;
  }
  return (Phrase){""};
}

static void empty_input(Case *own) {
  Buffer_clear(&own->input);
}

/* Whether it answers rightly with nothing on standard input, and each new case in that file. */
static bool reads_from(const IoEvidence *evidence, const char *name) {
  for (int i = 0; i < evidence->fresh.count; i++) {
    const Case *fresh = case_at(evidence, evidence->fresh, i);
    if (!Build_give_file(evidence->test_run->build, name, &fresh->input) ||
        !passes_copy(evidence->test_run, fresh, empty_input))
      return false;
  }
  return true;
}

static Finding find_named_file(const IoEvidence *evidence) {
  const Case *failed = evidence->failed;
  const Buffer *source = &evidence->test_run->build->source;
  size_t at = 0;
  Phrase name;
  for (int tried = 0; tried < MOST_NAMES_TRIED && (name = next_file_name(source, &at)).text[0];
       tried++) {
    if (reads_from(evidence, name.text))
      return Finding_of("named-file", CAUSE_NAMED_FILE,
                        _("It reads the file %s, and not standard input. Given the case there, it "
                          "answers rightly."),
                        name.text);
    if (failed->verdict == JUDGE_RUNTIME_ERROR &&
        strstr(Buffer_text(&failed->outcome.errors), name.text) && strpbrk(name.text, "/\\"))
      return Finding_of("named-file", CAUSE_NONE, _("It tries to open the file %s."), name.text);
  }
  return (Finding){0};
}

static void lay_out(Case *own, const char *first, const char *space, const char *line_end) {
  Buffer text = {0};
  Buffer_add_text(&text, first);
  for (const char *c = Buffer_text(&own->input); *c; c++)
    Buffer_add_text(&text, *c == ' ' ? space : *c == '\n' && c[1] ? line_end : (char[]){*c, 0});
  Buffer_free(&own->input);
  own->input = text;
}

static void put_count_first(Case *own) {
  lay_out(own, "1\n", " ", "\n");
}

static void put_on_one_line(Case *own) {
  lay_out(own, "", " ", " ");
}

static void put_one_a_line(Case *own) {
  lay_out(own, "", "\n", "\n");
}

static void drop_spaces(Case *own) {
  lay_out(own, "", "", "\n");
}

static void drop_all_spacing(Case *own) {
  lay_out(own, "", "", "");
}

static void split_first_line(Case *own) {
  own->input.bytes[strcspn(own->input.bytes, " ")] = '\n';
}

static Finding find_layout(const IoEvidence *evidence) {
  static const struct {
    void (*rewrite)(Case *);
    const char *seen;
  } layouts[] = {
      {put_count_first, N_("It is right when a line with the number of cases comes first.")},
      {put_on_one_line, N_("It is right when the whole input is on one line.")},
      {split_first_line, N_("It is right when the first number has a line of its own.")},
      {put_one_a_line, N_("It is right when each number has a line of its own.")},
      {drop_spaces, N_("It is right when the input has no spaces.")},
      {drop_all_spacing, N_("It is right when the input has no spaces or line ends.")}};
  for (int i = 0; i < LENGTH(layouts); i++)
    if (IoMistakes_passes_with(evidence, layouts[i].rewrite))
      return IoMistakes_passes_with(evidence, NULL)
                 ? (Finding){0}
                 : Finding_of("input-layout", CAUSE_INPUT_LAYOUT, "%s", _(layouts[i].seen));
  return (Finding){0};
}

static bool ends_alike(const Case *one, const Case *other) {
  return one->has_run && one->outcome.ending == ENDED_WELL &&
         strcmp(Buffer_text(&one->outcome.output), Buffer_text(&other->outcome.output)) == 0;
}

static bool always_prints_the_same(const IoEvidence *evidence) {
  bool is_same = true;
  for (int i = 0; i < evidence->tried.count && is_same; i++) {
    const Case *tried = case_at(evidence, evidence->tried, i);
    is_same = !tried->has_run || ends_alike(tried, evidence->failed);
  }
  for (int i = 0; i < evidence->fresh.count && is_same; i++) {
    Case *copy = copy_of(evidence->test_run, case_at(evidence, evidence->fresh, i));
    TestRun_run(evidence->test_run, copy, 1, UNTIL_ANY_FAILURE);
    is_same = ends_alike(copy, evidence->failed);
    free_copy(copy);
  }
  return is_same;
}

static bool dies_before_answering(const Case *tried) {
  return Case_failed(tried) && tried->verdict == JUDGE_RUNTIME_ERROR &&
         tried->outcome.output.length == 0;
}

static bool prints_nothing(const Case *tried) {
  return Case_failed(tried) && tried->outcome.ending == ENDED_WELL &&
         Case_numbers(Buffer_text(&tried->outcome.output), NULL, 0) == 0;
}

Finding IoMistakes_find(const IoEvidence *evidence) {
  int passed = count_cases(evidence, Case_passed);
  int failed = count_cases(evidence, Case_failed);
  /* A program that reads nothing is still right by chance now and then. */
  if (3 * passed >= failed)
    return (Finding){0};
  /* This repair cannot mend large numbers, which fit no character. */
  if (tally_tried(evidence, decode_characters).mended >= ENOUGH_TO_CONFIRM &&
      mends_all(tally_fresh(evidence, decode_characters)))
    return Finding_of("as-character", CAUSE_AS_CHARACTER, "%s",
                      _("Its answers are right when read as the codes of characters."));
  Finding finding = find_named_file(evidence);
  if (!finding.code && !JudgeVerdict_is_costly(evidence->failed->verdict))
    finding = find_layout(evidence);
  if (finding.code || failed < ENOUGH_TO_CONFIRM)
    return finding;
  if (passed == 0 && count_cases(evidence, dies_before_answering) == failed)
    return Finding_of("always-crashes", CAUSE_NONE, "%s",
                      _("It fails on every input tried, before it prints anything."));
  if (passed <= 1 && count_cases(evidence, prints_nothing) == failed)
    return Finding_of("no-output", CAUSE_NONE, "%s", _("It prints nothing on standard output."));
  if (always_prints_the_same(evidence))
    return Finding_of("same-output", CAUSE_SAME_OUTPUT, "%s",
                      _("It prints the same for every input."));
  return finding;
}
