/* The complete programs that ship in data/code, one for each search in each language. There a line
 * that does a kind of step ends in " @NAME", which is no part of the program. */
#ifndef TILESCOPE_CONTENT_EXAMPLE_CODE_H
#define TILESCOPE_CONTENT_EXAMPLE_CODE_H

#include "puzzles/puzzle.h"

typedef enum {
  CODE_IN_PSEUDOCODE,
  CODE_IN_CPP,
  CODE_IN_PYTHON,
  CODE_IN_JAVA,
  CODE_LANGUAGES
} CodeLanguage;

/* As --language takes them, and as people write them. NULL for CODE_IN_PSEUDOCODE. */
extern const char *const CODE_LANGUAGE_NAMES[CODE_LANGUAGES];
extern const char *const CODE_LANGUAGE_TITLES[CODE_LANGUAGES];

enum { EXAMPLE_CODE_MOST_LINES = 128 };

/* Zeroed, it is empty. The lines point into `text`. */
typedef struct {
  int count;
  struct {
    const char *code;
    const char *step; /* "" if it has no mark */
  } lines[EXAMPLE_CODE_MOST_LINES];
  Buffer text;
} ExampleCode;

/* Replaces what it held. */
void ExampleCode_load(ExampleCode *example, const PuzzleType *type, CodeLanguage language);
void ExampleCode_free(ExampleCode *example);

/* The line that does the step; -1 if none does, or for NULL. */
int ExampleCode_line_of(const ExampleCode *example, const char *step);

#endif
