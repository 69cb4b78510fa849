/* A libFuzzer target for whichever check CHECK names. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/checks.h"

#ifndef CHECK
#define CHECK Check_puzzle_text
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *complaint = CHECK((const char *)data, size);
  if (complaint) {
    fprintf(stderr, "%s\n", complaint);
    abort();
  }
  return 0;
}
