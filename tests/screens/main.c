#include "suite.h"

extern const Suite TETROMINO_SUITE, KLIZA_SUITE, TILES_SUITE, SHELL_SUITE, KEEPING_SUITE,
    RULES_SUITE, TEACHING_SUITE, READING_SUITE, SIZES_SUITE, SNAPSHOT_SUITE, MONKEY_SUITE;

int main(int argc, char **argv) {
  static const Suite *const suites[] = {
      &TETROMINO_SUITE, &KLIZA_SUITE,   &TILES_SUITE, &SHELL_SUITE,    &KEEPING_SUITE, &RULES_SUITE,
      &TEACHING_SUITE,  &READING_SUITE, &SIZES_SUITE, &SNAPSHOT_SUITE, &MONKEY_SUITE};
  return Suite_run_all(suites, LENGTH(suites), argc, argv);
}
