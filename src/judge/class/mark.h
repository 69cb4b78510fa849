/* One student's result, as the class's table and summary need it. */
#ifndef TILESCOPE_JUDGE_CLASS_MARK_H
#define TILESCOPE_JUDGE_CLASS_MARK_H

#include "judge/class/hand_in.h"

typedef struct {
  Phrase student;
  Word id;
  Phrase page; /* the file's name in the folder of feedback */
  Lack lack;
  const char *verdict; /* untranslated: the judge's, or else the lack's name */
  const Problem *problem;
  Phrase file;
  int line;
  Phrase finding;
  const Cause *causes[2]; /* either may be NULL */
  Buffer notes;
  Micros slowest;
  int64_t most_memory;
} Mark;

#define FEEDBACK_FOLDER "students"

/* Fills in all but the student, the id and the page. `report` is read only if nothing is lacking.
 */
void Mark_set(Mark *mark, const HandIn *hand_in, const Report *report);

bool Mark_is_accepted(const Mark *mark);

/* With a byte order mark, without which Excel does not take it for UTF-8. */
void Marks_write_csv(const Mark *marks, int count, Buffer *text);

#endif
