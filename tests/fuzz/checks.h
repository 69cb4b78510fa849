/* What must hold for any bytes at all. The fuzzers and the unit tests both call these; each returns
 * what went wrong, or NULL. */
#ifndef TILESCOPE_TESTS_FUZZ_CHECKS_H
#define TILESCOPE_TESTS_FUZZ_CHECKS_H

#include <stddef.h>

/* Every way of reading a grid gives the same answer, winner or error, and boards survive a round
 * trip. */
const char *Check_puzzle_text(const char *bytes, size_t length);

/* A saved game that is accepted is written back as one that is the same, and no reader faults. */
const char *Check_saved_text(const char *bytes, size_t length);

/* Moves that are pasted, or given as an answer, are legal and lead where the reader says. */
const char *Check_moves_text(const char *bytes, size_t length);

/* A lesson is either whole, or refused with a cause. */
const char *Check_lesson_text(const char *bytes, size_t length);

/* A file of events is refused with its line, or is written back as one that reads the same. */
const char *Check_events_text(const char *bytes, size_t length);

/* The bytes are the log of a traced program, which could have written anything there. */
const char *Check_log_text(const char *bytes, size_t length);

/* The bytes are a judged program's name, its output, its errors and its compiler's messages, on
 * every problem. No report may then hold a control code or a formula, or lose its form. */
const char *Check_output_text(const char *bytes, size_t length);

#endif
