#include <string.h>

#include "base/buffer.h"
#include "fuzz/checks.h"
#include "suite.h"

static void assert_stays_text(const char *bytes, size_t length) {
  const char *complaint = Check_output_text(bytes, length);
  if (complaint)
    fail_msg("%s: %.40s", complaint, bytes);
}

TEST(whatever_a_program_prints_stays_text) {
  static const char *const samples[] = {
      "",
      "4\n",
      "-1\n",
      "1\n8\n",
      "3\n99999999999999999999 -5 0\n",
      "\033[2J\a\r\302\233\342\200\256\342\200\254 Error: \033]0;x\a",
      "=1+1 error: x",
      " \n@a;=b\n+c",
      "a\",=b\\\"}{",
      "%s%n\377\355\240\200\352\260"};
  for (int i = 0; i < LENGTH(samples); i++)
    assert_stays_text(samples[i], strlen(samples[i]));
  assert_stays_text("4\0\033\n", 4);
  /* Long lines are cut, and for some of these that is within a character. */
  for (int shift = 0; shift < 3; shift++) {
    Buffer text = {0};
    Buffer_printf(&text, "%*sError: ", shift + 1, "x");
    for (int i = 0; i < 1500; i++)
      Buffer_add_text(&text, "가");
    assert_stays_text(text.bytes, text.length);
    Buffer_free(&text);
  }
}

SUITE(JUDGE_SUITE, cmocka_unit_test(whatever_a_program_prints_stays_text));
