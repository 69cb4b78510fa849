/* The complete programs that ship in data/code, one for each search in each language. There a line
 * that does a kind of step ends in " @NAME", which is no part of the program. */
#ifndef TILESCOPE_CONTENT_EXAMPLE_CODE_H
#define TILESCOPE_CONTENT_EXAMPLE_CODE_H

#include "store/puzzle.h"

typedef enum {
  SAMPLE_NONE,
  SAMPLE_CPP,
  SAMPLE_PYTHON,
  SAMPLE_JAVA,
  SAMPLE_LANGUAGES
} SampleLanguage;

/* As --language takes them, and as people write them. NULL for SAMPLE_NONE. */
extern const char *const SAMPLE_NAMES[SAMPLE_LANGUAGES];
extern const char *const SAMPLE_TITLES[SAMPLE_LANGUAGES];

enum { SAMPLE_MOST_LINES = 128 };

/* Zeroed, it is empty. The lines point into `text`. */
typedef struct {
  int count;
  struct {
    const char *code;
    const char *step; /* "" if it has no mark */
  } lines[SAMPLE_MOST_LINES];
  Buffer text;
} Sample;

/* Replaces what it held; on failure it is empty. */
bool Sample_load(Sample *sample, const char *data_folder, PuzzleKind kind, SampleLanguage language,
                 Error *error);
void Sample_free(Sample *sample);

/* The line that does the step; -1 if none does, or for NULL. */
int Sample_line_of(const Sample *sample, const char *step);

#endif
