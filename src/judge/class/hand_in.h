/* Finding the one program to judge in all that a student handed in. */
#ifndef TILESCOPE_JUDGE_CLASS_HAND_IN_H
#define TILESCOPE_JUDGE_CLASS_HAND_IN_H

#include "judge/class/roster.h"
#include "judge/problem.h"

enum { HAND_IN_DEEPEST_ZIP = 3, HAND_IN_MOST_ZIPS = 20, HAND_IN_LARGEST_MEGABYTES = 16 };

/* Why there is no verdict. Of several reasons, the later one counts. */
typedef enum { LACK_NONE, LACK_NO_PROGRAM, LACK_UNREADABLE, LACK_NOT_JUDGED } Lack;

typedef struct {
  const char *folder;  /* the class's */
  const char *scratch; /* an empty folder, which must outlive the use of `path` */
  const Problem *problem;
  bool names_problem; /* if not, a folder's name may choose another of the same puzzle */
  const Progress *progress;
} HandInSearch;

/* All texts but `path` are readable, and the notes are translated. */
typedef struct {
  Lack lack;
  FilePath path; /* for the judge */
  Phrase file;   /* as the student knows it */
  Buffer code;   /* empty for an executable */
  const Problem *problem;
  Words notes; /* why this program was taken, and what could not be used */
} HandIn;

void HandIn_find(HandIn *hand_in, const Student *student, const HandInSearch *search);
void HandIn_free(HandIn *hand_in);

#endif
