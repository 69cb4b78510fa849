#include "suite.h"

#include <fnmatch.h>
#include <locale.h>
#include <stdio.h>

int Suite_run_all(const Suite *const *suites, int count, int argc, char **argv) {
  /* One group gives one TAP plan. cmocka takes a whole array, and leaves out its empty entries. */
  static struct CMUnitTest tests[512];
  int total = 0;
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < suites[i]->count; j++) {
      if (argc > 1 && fnmatch(argv[1], suites[i]->tests[j].name, 0) != 0)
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
