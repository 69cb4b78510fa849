#include "judge/class/roster.h"

#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "judge/class/names.h"
#include "judge/problem.h"

enum { MOODLE, BLACKBOARD, CANVAS, SITES, MOST_GROUPS = 5 };

/* How each site names an upload, and which groups hold the student, the id and the order. */
static const struct {
  const char *pattern;
  int student, id, order;
} NAMINGS[SITES] = {
    [MOODLE] = {"^(.+)_([0-9]{1,20})_assignsubmission_()", 1, 2, 3},
    [BLACKBOARD] = {"^.+_([^_]{1,30})_[^_]+_([0-9]{4}(-[0-9]{2}){5})([_.]|$)", 1, 1, 2},
    [CANVAS] = {"^([^_]+)_(LATE_|late_)?([0-9]{1,20})_([0-9]{1,18})_.", 1, 3, 4},
};

static Phrase group_of(const char *text, regmatch_t group) {
  return Format_phrase("%.*s", (int)(group.rm_eo - group.rm_so), text + group.rm_so);
}

static Upload plain_upload(const char *folder, const char *file) {
  Upload upload = {.file = file, .student = Names_readable(file)};
  if (Files_is_regular(Files_path("%s/%s", folder, file).text)) {
    if (Names_end_in(upload.student.text, ".txt"))
      upload.student.text[Names_stem_length(upload.student.text)] = '\0';
    char *ending = upload.student.text + Names_stem_length(upload.student.text);
    if (!Names_end_in(file, ".txt") || SourceLanguage_of(ending))
      *ending = '\0';
  }
  return upload;
}

static Upload read_name(const regex_t *patterns, const char *folder, const char *file) {
  Phrase name = Names_readable(file);
  regmatch_t groups[MOST_GROUPS];
  int site = 0;
  while (site < SITES && regexec(&patterns[site], name.text, MOST_GROUPS, groups, 0) != 0)
    site++;
  if (site == SITES)
    return plain_upload(folder, file);
  Upload upload = {.file = file,
                   .student = group_of(name.text, groups[NAMINGS[site].student]),
                   .may_be_canvas = site == CANVAS};
  Utf8_copy_printable(upload.id.text, sizeof upload.id.text,
                      group_of(name.text, groups[NAMINGS[site].id]).text);
  Phrase order = group_of(name.text, groups[NAMINGS[site].order]);
  for (const char *at = order.text; *at; at++)
    upload.order = is_digit(*at) ? upload.order * 10 + (*at - '0') : upload.order;
  return upload;
}

/* Students name files like Canvas's too, as in hw_3_20261234_kim.py, and to take those for one
 * student's would lose the others. In Canvas's, the first number is a student's and the second a
 * file's, so neither is shared, and a class has more than one student. */
static bool is_from_canvas(const Upload *uploads, int count) {
  bool has_two_students = false;
  for (const Upload *a = uploads; a < uploads + count; a++) {
    for (int i = 0; i < PROBLEM_COUNT && a->may_be_canvas; i++)
      if (strcmp(a->id.text, PROBLEMS[i].number) == 0)
        return false;
    for (const Upload *b = uploads; b < a && a->may_be_canvas; b++) {
      bool same_name = strcmp(a->student.text, b->student.text) == 0;
      bool same_id = strcmp(a->id.text, b->id.text) == 0;
      if (b->may_be_canvas && same_id && (!same_name || a->order == b->order))
        return false;
      has_two_students |= b->may_be_canvas && !same_name;
    }
  }
  return has_two_students;
}

static int by_student(const void *first, const void *second) {
  const Upload *a = first;
  const Upload *b = second;
  int order = Names_compare(a->student.text, b->student.text);
  order = order ? order : Names_compare(a->id.text, b->id.text);
  return order ? order : Names_compare(a->file, b->file);
}

static void read_names(Roster *roster, const char *folder) {
  int count = roster->files.count;
  regex_t patterns[SITES];
  for (int site = 0; site < SITES; site++)
    if (regcomp(&patterns[site], NAMINGS[site].pattern, REG_EXTENDED) != 0)
      abort();
  roster->uploads = Memory_new((size_t)count, sizeof(Upload));
  for (int i = 0; i < count; i++)
    roster->uploads[i] = read_name(patterns, folder, roster->files.words[i]);
  for (int site = 0; site < SITES; site++)
    regfree(&patterns[site]);
  bool is_canvas = is_from_canvas(roster->uploads, count);
  for (int i = 0; i < count && !is_canvas; i++)
    if (roster->uploads[i].may_be_canvas)
      roster->uploads[i] = plain_upload(folder, roster->files.words[i]);
  qsort(roster->uploads, (size_t)count, sizeof(Upload), by_student);
}

static void leave_out_report(Words *files, const char *folder, const char *report) {
  Words kept = {0};
  for (int i = 0; i < files->count; i++) {
    FilePath real;
    if (!realpath(Files_path("%s/%s", folder, files->words[i]).text, real.text) ||
        strcmp(real.text, report) != 0)
      Words_add(&kept, files->words[i]);
  }
  Words_free(files);
  *files = kept;
}

bool Roster_read(Roster *roster, const char *folder, const char *report, Error *error) {
  *roster = (Roster){0};
  if (!Names_list(folder, ROSTER_MOST_UPLOADS, &roster->files))
    return Error_set(error, _("cannot open it: %s"), strerror(errno));
  leave_out_report(&roster->files, folder, report);
  int count = roster->files.count;
  if (count == 0)
    return Error_set(error, _("it is empty"));
  if (count > ROSTER_MOST_UPLOADS)
    return Error_set(error, _("too many files: the limit is %s"), COUNT(ROSTER_MOST_UPLOADS));
  read_names(roster, folder);
  roster->students = Memory_new((size_t)count, sizeof(Student));
  for (int i = 0; i < count; i++) {
    const Upload *upload = &roster->uploads[i];
    if (i == 0 || !upload->id.text[0] || strcmp(upload->id.text, upload[-1].id.text) != 0 ||
        strcmp(upload->student.text, upload[-1].student.text) != 0)
      roster->students[roster->count++].uploads = upload;
    roster->students[roster->count - 1].count++;
  }
  return true;
}

void Roster_free(Roster *roster) {
  free(roster->students);
  free(roster->uploads);
  Words_free(&roster->files);
}
