#include "suite.h"

#include <fnmatch.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_chosen(const char *name, char *const *patterns, int count) {
  bool names_some = false;
  bool is_named = false;
  for (int i = 0; i < count; i++) {
    bool excludes = patterns[i][0] == '!';
    bool matches = fnmatch(patterns[i] + excludes, name, 0) == 0;
    if (excludes && matches)
      return false;
    names_some |= !excludes;
    is_named |= matches;
  }
  return is_named || !names_some;
}

/* The words of TILESCOPE_TESTS. */
static int patterns_from_environment(char **patterns, int room) {
  int count = 0;
  char *words = getenv("TILESCOPE_TESTS");
  static char *copy;
  copy = strdup(words ? words : "");
  for (char *word = strtok(copy, " \n"); word && count < room; word = strtok(NULL, " \n"))
    patterns[count++] = word;
  return count;
}

int Suite_run_all(const Suite *const *suites, int count, int argc, char **argv) {
  /* One group gives one TAP plan. cmocka takes a whole array, and leaves out its empty entries. */
  static struct CMUnitTest tests[512];
  char *given[128];
  char *const *patterns = argc > 1 ? argv + 1 : given;
  int pattern_count = argc > 1 ? argc - 1 : patterns_from_environment(given, LENGTH(given));
  char *shard_text = getenv("TILESCOPE_SHARD");
  long shard = shard_text ? strtol(shard_text, &shard_text, 10) : 1;
  long shards = shard_text && *shard_text == '/' ? strtol(shard_text + 1, NULL, 10) : 1;
  if (shard < 1 || shard > shards) {
    puts("Bail out! TILESCOPE_SHARD is not like 1/2");
    return 1;
  }
  int total = 0;
  for (int i = 0, chosen = 0; i < count; i++) {
    for (int j = 0; j < suites[i]->count; j++) {
      if (!is_chosen(suites[i]->tests[j].name, patterns, pattern_count) ||
          chosen++ % shards != shard - 1)
        continue;
      if (total == LENGTH(tests)) {
        printf("Bail out! %s has room for only %d tests\n", __FILE__, total);
        return 1;
      }
      tests[total++] = suites[i]->tests[j];
    }
  }
  if (!setlocale(LC_CTYPE, "C.UTF-8"))
    setlocale(LC_CTYPE, "en_US.UTF-8");
  cmocka_set_message_output(CM_OUTPUT_TAP);
  return cmocka_run_group_tests_name(argv[0], tests, NULL, NULL) != 0;
}
