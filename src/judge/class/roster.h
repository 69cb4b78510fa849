/* Who is in a class, going by the names in the folder that a course site exported. */
#ifndef TILESCOPE_JUDGE_CLASS_ROSTER_H
#define TILESCOPE_JUDGE_CLASS_ROSTER_H

#include "base/error.h"
#include "base/format.h"
#include "base/words.h"

enum { ROSTER_MOST_UPLOADS = 5000 };

/* A file or a folder directly in the class's folder. */
typedef struct {
  const char *file; /* its name there */
  Phrase student;   /* readable */
  Word id;          /* the site's own for that student, or empty */
  int64_t order;    /* larger for a student's later upload, where the site tells */
  bool may_be_canvas;
} Upload;

/* Has at least one upload. */
typedef struct {
  const Upload *uploads;
  int count;
} Student;

typedef struct {
  Student *students; /* by name */
  int count;
  Upload *uploads;
  Words files;
} Roster;

/* Each upload is one student's, unless a site's way of naming shows that several belong together.
 * `report`, a real path, may be in the folder, and is no student. Free the roster either way. */
bool Roster_read(Roster *roster, const char *folder, const char *report, Error *error);
void Roster_free(Roster *roster);

#endif
