#include "judge/io_mistakes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"

enum { ENOUGH_TO_CONFIRM = 3, MOST_NAMES_TRIED = 8 };

/* Whether every failure, of at least a few, is explained. */
static bool explains_all(const TestRun *test_run, void *cases, int count,
                         bool (*explains)(const TestRun *, const Case *)) {
  int explained = 0;
  for (int i = 0; i < count; i++) {
    const Case *tried = TestRun_case(test_run, cases, i);
    if (Case_failed(tried) && !explains(test_run, tried))
      return false;
    explained += Case_failed(tried);
  }
  return explained >= ENOUGH_TO_CONFIRM;
}

static bool only_exits_badly(const TestRun *test_run, const Case *tried) {
  return tried->outcome.ending == ENDED_WITH_STATUS && tried->outcome.errors.length == 0 &&
         test_run->rule(tried, Buffer_text(&tried->outcome.output)) == JUDGE_ACCEPTED;
}

static bool dies_after_answering(const TestRun *test_run, const Case *tried) {
  return tried->verdict == JUDGE_RUNTIME_ERROR &&
         test_run->rule(tried, Buffer_text(&tried->outcome.output)) == JUDGE_ACCEPTED;
}

static bool dies_before_answering(const TestRun *test_run, const Case *tried) {
  (void)test_run;
  return tried->verdict == JUDGE_RUNTIME_ERROR && tried->outcome.output.length == 0;
}

static bool prints_nothing(const TestRun *test_run, const Case *tried) {
  (void)test_run;
  return tried->outcome.ending == ENDED_WELL &&
         Case_numbers(Buffer_text(&tried->outcome.output), NULL, 0) == 0;
}

/* The answer is the end of the output from some word on, or its start up to some line. */
static bool prints_more(const TestRun *test_run, const Case *tried) {
  enum { LONGEST_ANSWER = 200 };
  const Buffer *output = &tried->outcome.output;
  const char *text = Buffer_text(output);
  if (tried->outcome.ending != ENDED_WELL)
    return false;
  for (size_t at = (size_t)max_i64((int64_t)output->length - LONGEST_ANSWER, 1);
       at < output->length; at++) {
    /* Within a line of bare numbers, a right ending is only luck. */
    size_t line = at;
    while (line > 0 && at - line < LONGEST_ANSWER && text[line - 1] != '\n')
      line--;
    bool is_apart = line == at || Case_numbers(PHRASE("%.*s", (int)(at - line), text + line), NULL,
                                               LONGEST_ANSWER) < 0;
    if (is_apart && !is_digit(text[at - 1]) && text[at - 1] != '-' &&
        test_run->rule(tried, text + at) == JUDGE_ACCEPTED)
      return true;
  }
  for (size_t at = 1; at < output->length && at < LONGEST_ANSWER; at++)
    if (text[at] == '\n' && test_run->rule(tried, PHRASE("%.*s", (int)at, text)) == JUDGE_ACCEPTED)
      return true;
  return false;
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

/* Whether it answers rightly with nothing on standard input, and the case in that file. */
static bool reads_from(TestRun *test_run, const char *name, const Case *original) {
  if (!Build_give_file(test_run->build, name, &original->input))
    return false;
  Case *copy = Memory_new(1, test_run->case_size);
  memcpy(copy, original, test_run->case_size);
  *copy = (Case){.expected = original->expected};
  TestRun_run(test_run, copy, 1, UNTIL_ANY_FAILURE);
  bool passed = Case_passed(copy);
  RunResult_free(&copy->outcome);
  free(copy);
  return passed;
}

static Finding find_named_file(TestRun *test_run, void *cases, int count, const Case *failed) {
  CauseKind cause = CAUSE_NAMED_FILE;
  size_t at = 0;
  Phrase name;
  for (int tried = 0;
       tried < MOST_NAMES_TRIED && (name = next_file_name(&test_run->build->source, &at)).text[0];
       tried++) {
    if (reads_from(test_run, name.text, TestRun_case(test_run, cases, count / 2)) &&
        reads_from(test_run, name.text, failed))
      return Finding_of("named-file", cause,
                        _("It reads the file %s, and not standard input. Given the case there, it "
                          "answers rightly."),
                        name.text);
    if (failed->verdict == JUDGE_RUNTIME_ERROR &&
        strstr(Buffer_text(&failed->outcome.errors), name.text) && strpbrk(name.text, "/\\"))
      return Finding_of("named-file", cause, _("It tries to open the file %s."), name.text);
  }
  return (Finding){0};
}

Finding IoMistakes_find(TestRun *test_run, void *cases, int count, const Case *failed) {
  int passed = 0;
  for (int i = 0; i < count; i++)
    passed += Case_passed(TestRun_case(test_run, cases, i));
  /* A program that reads nothing is still right by chance now and then. */
  Finding finding =
      4 * passed < count ? find_named_file(test_run, cases, count, failed) : (Finding){0};
  if (finding.code)
    return finding;
  if (explains_all(test_run, cases, count, only_exits_badly))
    return Finding_of("exit-status", CAUSE_EXIT_STATUS,
                      _("It prints the right answers, but exits with status %d."),
                      failed->outcome.code);
  if (explains_all(test_run, cases, count, dies_after_answering))
    return Finding_of("dies-afterwards", CAUSE_FAILS_AFTERWARDS, "%s",
                      _("It prints the right answers, and then fails."));
  if (passed == 0 && explains_all(test_run, cases, count, dies_before_answering))
    return Finding_of("always-crashes", CAUSE_NONE, "%s",
                      _("It fails on every input tried, before it prints anything."));
  if (explains_all(test_run, cases, count, prints_more))
    return Finding_of("extra-output", CAUSE_DEBUG_PRINT, "%s",
                      _("Its answers are right, but it prints other text as well."));
  if (passed <= 1 && explains_all(test_run, cases, count, prints_nothing))
    return Finding_of("no-output", CAUSE_NONE, "%s", _("It prints nothing on standard output."));
  return finding;
}
