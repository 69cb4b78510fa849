/* What must hold whatever a judged program prints. */
#ifndef TILESCOPE_TESTS_FUZZ_OUTPUT_CHECK_H
#define TILESCOPE_TESTS_FUZZ_OUTPUT_CHECK_H

#include <stddef.h>

/* The bytes are a program's name, its output, its errors and its compiler's messages, on every
 * problem. No report may then hold a control code or a formula, or lose its form. Starts no
 * process. Returns what went wrong, or NULL. */
const char *Check_program_output(const char *bytes, size_t length);

#endif
