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
  bool uses_pypy;      /* if it is Python */
  bool is_only_copied; /* not compiled, so that the build serves only for Build_again */
  Micros time_limit;   /* 0 for the problem's, stretched on a slow machine */
  int megabytes;       /* 0 for the problem's */
} UserProgram;

typedef struct {
  Phrase name;
  Buffer contents;
} GivenFile;

typedef struct {
  FilePath folder;
  Phrase file, own_name;          /* of the copy in that folder, and of the original */
  Phrase main;                    /* the class to start, where the language has one */
  const SourceLanguage *language; /* NULL if it came built */
  Buffer source;                  /* in UTF-8; or the executable's bytes; empty for a command */
  Words arguments, environment;
  FilePath interpreter; /* what the language's `locate` found; may be empty */
  FilePath sandbox;     /* bubblewrap; empty for none */
  bool is_command;
  GivenFile *given;
  Limits limits; /* of each run; the owner may change them between runs */
} Build;

typedef enum { BUILD_READY, BUILD_DOES_NOT_COMPILE, BUILD_FAILED } BuildResult;

/* The limits are the problem's own. `complaints` gets what the compiler said; `error` is for
 * trouble, such as a missing tool. Free the build whatever happens, which removes its folder. */
BuildResult Build_prepare(Build *build, const UserProgram *program, int seconds, int megabytes,
                          const Progress *progress, Buffer *complaints, Error *error);
void Build_free(Build *build);

typedef struct {
  const char *name;
  const void *bytes;
  size_t length;
} ExtraFile;

/* How another build differs. Any member may be NULL, and lists of words end with NULL. Words are
 * filled in as in a language's recipes. */
typedef struct {
  const ExtraFile *files; /* put beside the source; one with its name replaces it */
  int file_count;
  const char *const *flags;        /* go after the compiler's own */
  const char *const *const *steps; /* commands in place of the compiler's; there may be none */
  const char *const *run_flags;    /* go right after the interpreter's name */
  const char *const *run;          /* a command in place of the language's */
  const char *const *environment;  /* NAME=VALUE */
} BuildChanges;

/* Builds the source of `original`, which must have a language, in a folder of its own, with the
 * same limits and sandbox. Otherwise as Build_prepare. */
BuildResult Build_again(Build *build, const Build *original, const BuildChanges *changes,
                        const Progress *progress, Buffer *complaints, Error *error);

/* Each run starts in an empty scratch folder, which is its TMPDIR too, and is removed afterwards. A
 * command starts in the present folder. Up to THREADS_MAX may go on at once. */
void Build_run(const Build *build, const Buffer *input, const Progress *progress,
               RunResult *outcome);

/* The same, but the scratch folder stays until Tools_remove_folder or Build_free. No file in it is
 * larger than limits.file. */
void Build_run_keeping(const Build *build, const Buffer *input, const Progress *progress,
                       RunResult *outcome, FilePath *scratch);

/* Build_run with other limits, for a language with an interpreter. That starts `starter`, whose
 * argument is what it would have started. */
void Build_run_through(const Build *build, const ExtraFile *starter, Limits limits,
                       const Buffer *input, const Progress *progress, RunResult *outcome);

/* Opens a regular file that a run left there, never through a link. NULL if there is none. */
FILE *Build_open_left_file(const FilePath *scratch, const char *name);

/* Makes a compiler's or a runtime's messages name the user's file, and not the copy. */
void Build_restore_name(const Build *build, Buffer *messages);

/* Later runs find this file, in place of the last one given, in their scratch folders. False if the
 * name would lead out of those. */
bool Build_give_file(const Build *build, const char *name, const Buffer *contents);

#endif
