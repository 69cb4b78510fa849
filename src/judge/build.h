/* Somebody's program, made ready to run in a private folder. */
#ifndef TILESCOPE_JUDGE_BUILD_H
#define TILESCOPE_JUDGE_BUILD_H

#include "base/error.h"
#include "base/words.h"
#include "judge/languages.h"
#include "process/process.h"
#include "store/files.h"

/* A source file or an executable; or else a command, which runs in the present folder. */
typedef struct {
  const char *path;
  char *const *command; /* ends with NULL */
  bool sandboxed;
  Micros time_limit; /* 0 for the problem's */
  int megabytes;     /* likewise */
} UserProgram;

typedef struct {
  FilePath folder;
  Phrase file, own_name;          /* of the copy in that folder, and of the original */
  const SourceLanguage *language; /* NULL if it came built */
  Buffer source;                  /* or the executable's bytes; empty for a command */
  Words arguments, environment;
  bool is_command, is_sandboxed;
  Limits limits;
} Build;

typedef enum { BUILD_READY, BUILD_DOES_NOT_COMPILE, BUILD_FAILED } BuildResult;

/* The limits are the problem's own. `complaints` gets what the compiler said; `error` is for
 * trouble, such as a missing tool. Free the build whatever happens, which removes its folder. */
BuildResult Build_prepare(Build *build, const UserProgram *program, int seconds, int megabytes,
                          const Progress *progress, Buffer *complaints, Error *error);
void Build_free(Build *build);

/* Runs that go on at once need different slots. */
void Build_run(const Build *build, int slot, const Buffer *input, const Progress *progress,
               RunResult *outcome);

/* Makes a compiler's or a runtime's messages name the user's file, and not the copy. */
void Build_restore_name(const Build *build, Buffer *messages);

/* Writes a file into its folder. False if the name would lead out of it, or on failure. */
bool Build_give_file(const Build *build, const char *name, const Buffer *contents);

#endif
