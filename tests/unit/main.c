#include "suite.h"

extern const Suite SEARCH_SUITE, ANSWER_ONLY_SUITE, GRID_READER_SUITE, BOARD_READER_SUITE,
    BOARD_SUITE, GAME_SUITE, SCRAMBLE_SUITE, VERDICT_SUITE, SOLVER_SUITE, BOARD_TRACE_SUITE,
    RINGS_SUITE, HAND_SUITE, SPLITS_SUITE, STORE_SUITE, KEYS_SUITE, PACE_SUITE, THEME_SUITE,
    TERMINAL_SUITE;

int main(int argc, char **argv) {
  static const Suite *const suites[] = {&SEARCH_SUITE,       &ANSWER_ONLY_SUITE, &GRID_READER_SUITE,
                                        &BOARD_READER_SUITE, &BOARD_SUITE,       &GAME_SUITE,
                                        &SCRAMBLE_SUITE,     &VERDICT_SUITE,     &SOLVER_SUITE,
                                        &BOARD_TRACE_SUITE,  &RINGS_SUITE,       &STORE_SUITE,
                                        &HAND_SUITE,         &SPLITS_SUITE,      &KEYS_SUITE,
                                        &PACE_SUITE,         &THEME_SUITE,       &TERMINAL_SUITE};
  return Suite_run_all(suites, LENGTH(suites), argc, argv);
}
