#include "suite.h"

#include <fnmatch.h>
#include <locale.h>

int Suite_run_all(const Suite *const *suites, int count, int argc, char **argv) {
  static struct CMUnitTest tests[512];
  size_t total = 0;
  for (int i = 0; i < count; i++)
    for (int j = 0; j < suites[i]->count; j++)
      if (argc < 2 || fnmatch(argv[1], suites[i]->tests[j].name, 0) == 0)
        tests[total++] = suites[i]->tests[j];
  if (!setlocale(LC_CTYPE, "C.UTF-8"))
    setlocale(LC_CTYPE, "en_US.UTF-8");
  cmocka_set_message_output(CM_OUTPUT_TAP);
  return _cmocka_run_group_tests(argv[0], tests, total, NULL, NULL) != 0;
}
