/* Marking a class: from a course site's export to a table, a summary and a page for each student.
 */
#ifndef TILESCOPE_JUDGE_CLASS_MARKING_H
#define TILESCOPE_JUDGE_CLASS_MARKING_H

#include "judge/class/mark.h"

/* The caller sets the first four members, and zeroes the rest. */
typedef struct {
  Submission submission; /* all but the program's path */
  bool names_problem;    /* as in HandInSearch */
  const char *source;    /* a folder or a zip */
  const char *out;
  FilePath subject; /* what an error is about; after Marking_finish, the summary */
  FilePath scratch, folder;
  Roster roster;
  Mark *marks; /* one to each student; named from the start */
} Marking;

/* These fail only if the class cannot be read or the report cannot be written. Whatever is wrong
 * with one student's work goes into that student's mark. */
bool Marking_start(Marking *marking, const Progress *progress, Error *error);
bool Marking_mark(Marking *marking, int student, Progress *progress, Error *error);
bool Marking_finish(Marking *marking, Error *error);

/* Removes what was unpacked. May be called twice. */
void Marking_free(Marking *marking);

#endif
