/* Each test file exports a Suite, and a program runs its suites as one cmocka group. */
#ifndef TILESCOPE_TESTS_SUITE_H
#define TILESCOPE_TESTS_SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/common.h"

typedef struct {
  const struct CMUnitTest *tests;
  int count;
} Suite;

#define TEST(name) static void name(void **state __attribute__((unused)))
#define SUITE(name, ...)                                                                           \
  static const struct CMUnitTest TESTS[] = {__VA_ARGS__};                                          \
  const Suite name = {TESTS, LENGTH(TESTS)}

/* Reports in TAP. Runs the tests whose names match any pattern among the arguments, or else in
 * TILESCOPE_TESTS; a pattern that starts with ! leaves tests out. With TILESCOPE_SHARD=I/N, it runs
 * only the Ith of every N of those. */
int Suite_run_all(const Suite *const *suites, int count, int argc, char **argv);

#endif
