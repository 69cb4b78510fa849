/* Somebody's program, made ready to run in a private folder. */
#ifndef TILESCOPE_JUDGE_ENTRANT_H
#define TILESCOPE_JUDGE_ENTRANT_H

#include "base/error.h"
#include "base/words.h"
#include "judge/language.h"
#include "judge/process.h"
#include "store/files.h"

/* A source file or an executable; or else a command, which runs in the present folder. */
typedef struct {
  const char *path;
  char *const *command; /* ends with NULL */
  bool sandboxed;
  Micros time_limit; /* 0 for the problem's */
  int megabytes;     /* likewise */
} Entry;

typedef struct {
  FilePath folder;
  Phrase file, own_name;          /* of the copy in that folder, and of the original */
  const SourceLanguage *language; /* NULL if it came built */
  Buffer source;                  /* or the executable's bytes; empty for a command */
  Words arguments, environment;
  bool is_command, is_sandboxed;
  Limits limits;
} Entrant;

typedef enum { ENTRANT_READY, ENTRANT_DOES_NOT_COMPILE, ENTRANT_IN_TROUBLE } Readiness;

/* The limits are the problem's own. `complaints` gets what the compiler said; `error` is for
 * trouble, such as a missing tool. Free the entrant whatever happens, which removes its folder. */
Readiness Entrant_prepare(Entrant *entrant, const Entry *entry, int seconds, int megabytes,
                          const Progress *progress, Buffer *complaints, Error *error);
void Entrant_free(Entrant *entrant);

/* Runs that go on at once need different slots. */
void Entrant_run(const Entrant *entrant, int slot, const Buffer *input, const Progress *progress,
                 RunResult *outcome);

/* Makes a compiler's or a runtime's messages name the user's file, and not the copy. */
void Entrant_restore_name(const Entrant *entrant, Buffer *messages);

/* Writes a file into its folder. False if the name would lead out of it, or on failure. */
bool Entrant_give_file(const Entrant *entrant, const char *name, const Buffer *contents);

#endif
