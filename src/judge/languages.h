/* The languages that can be judged from source, and how each is compiled and run. */
#ifndef TILESCOPE_JUDGE_LANGUAGES_H
#define TILESCOPE_JUDGE_LANGUAGES_H

#include "base/buffer.h"
#include "base/format.h"

enum { RECIPE_WORDS = 14 };

/* In a recipe, the words SOURCE, MAIN and HEAP are filled in, and a word that starts with "./"
 * names a file of the build. Building is done in the build's folder, which is ".." to a run. */
typedef struct SourceLanguage {
  const char *name;
  const char *endings; /* each with a space after it */
  const char *build[RECIPE_WORDS], *run[RECIPE_WORDS];
  /* May be empty. Prints the path of the interpreter that the recipes' first word leads to: a
   * version manager's stand-in can take ten times as long to start. */
  const char *locate[RECIPE_WORDS];
  /* The problem's limits, times the first and plus the second: seconds, then megabytes. */
  int time[2], memory[2];
  const char *out_of_memory; /* what it says on dying of that; may be NULL */
  /* May be NULL. Names the source's file and its MAIN. */
  void (*adapt)(const Buffer *source, Phrase *file, Phrase *main);
  const char *setting; /* NAME=VALUE, for building and running; may be NULL */
  /* May be NULL. A later standard, which is tried on a source that does not compile. */
  const struct SourceLanguage *later;
  /* For finding the faulty line. */
  bool has_sanitizers;
  bool stack_ends_innermost; /* in its report of an exception */
  const char *sampler;       /* a file in data/samplers, or NULL */
} SourceLanguage;

/* Python, as PyPy runs it. */
extern const SourceLanguage PYPY;

/* NULL if the name has none of their endings. */
const SourceLanguage *SourceLanguage_of(const char *path);

#endif
