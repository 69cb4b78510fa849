#include "judge/class/marking.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/class/feedback.h"
#include "judge/class/names.h"
#include "judge/class/summary.h"
#include "judge/class/zip.h"
#include "process/tools.h"

/* A zip of a folder, as Google Drive makes, holds the students one level down. */
static bool unpack_class(Marking *marking, const Progress *progress, Error *error) {
  marking->folder = Files_path("%s/class", marking->scratch.text);
  if (Zip_unpack(marking->source, marking->folder.text, &(ZipTally){0}, progress, error) !=
      ZIP_UNPACKED)
    return false;
  Words names = {0};
  if (Names_list(marking->folder.text, 1, &names) && names.count == 1) {
    FilePath inner = Files_path("%s/%s", marking->folder.text, names.words[0]);
    marking->folder = Files_is_regular(inner.text) ? marking->folder : inner;
  }
  Words_free(&names);
  return true;
}

/* It must do on Windows and macOS too, where the case of a letter tells no two files apart. */
static Phrase name_page(const Mark *marks, int index) {
  const Mark *mark = &marks[index];
  Phrase stem =
      Format_phrase("%s%s%s", mark->student.text, mark->id.text[0] ? " " : "", mark->id.text);
  stem = Format_phrase("%s", stem.text[0] ? Names_tail(stem.text) : "_");
  for (char *at = stem.text; *at; at++)
    if (strchr("/\\:*?\"<>|", *at) || (at == stem.text && strchr(".- ", *at)))
      *at = '_';
  Phrase page = Format_phrase("%s.html", stem.text);
  for (int other = 0, copy = 1; other < index; other++)
    if (strcasecmp(marks[other].page.text, page.text) == 0) {
      page = Format_phrase("%s-%d.html", stem.text, ++copy);
      other = -1;
    }
  return page;
}

static bool cannot_write(Error *error) {
  return Error_set(error, _("cannot write it: %s"), strerror(errno));
}

bool Marking_start(Marking *marking, const Progress *progress, Error *error) {
  marking->subject = marking->folder = Files_path("%s", marking->source);
  if (!Tools_make_folder("class", &marking->scratch, error) ||
      (Files_is_regular(marking->source) && !unpack_class(marking, progress, error)))
    return false;
  FilePath out;
  FilePath folder;
  if (!realpath(marking->out, out.text))
    out = (FilePath){""};
  if (realpath(marking->folder.text, folder.text) && strcmp(folder.text, out.text) == 0)
    return Error_set(error, _("the report needs a folder of its own"));
  if (!Roster_read(&marking->roster, marking->folder.text, out.text, error))
    return false;
  marking->marks = Memory_new((size_t)marking->roster.count, sizeof(Mark));
  for (int i = 0; i < marking->roster.count; i++) {
    const Upload *upload = marking->roster.students[i].uploads;
    marking->marks[i] = (Mark){.student = upload->student, .id = upload->id};
    marking->marks[i].page = name_page(marking->marks, i);
  }
  marking->subject = Files_path("%s", marking->out);
  errno = ENOENT;
  return (marking->out[0] &&
          Files_make_folders(Files_path("%s/" FEEDBACK_FOLDER, marking->out).text)) ||
         cannot_write(error);
}

/* Frees the text. */
static bool write_out(Marking *marking, const char *name, Buffer *text, Error *error) {
  marking->subject =
      Files_path("%s%s%s", marking->out, Files_name(marking->out)[0] ? "/" : "", name);
  bool written = Files_save(marking->subject.text, text) || cannot_write(error);
  Buffer_free(text);
  return written;
}

static void judge(const Marking *marking, HandIn *hand_in, Progress *progress, Report *report) {
  Submission submission = marking->submission;
  submission.problem = hand_in->problem;
  submission.program.path = hand_in->path.text;
  Error error;
  if (Problem_judge(&submission, progress, report, &error))
    return;
  hand_in->lack = LACK_NOT_JUDGED;
  Words_add(&hand_in->notes, Error_describe(&error, hand_in->file.text).text);
}

bool Marking_mark(Marking *marking, int student, Progress *progress, Error *error) {
  Mark *mark = &marking->marks[student];
  FilePath scratch = Files_path("%s/student", marking->scratch.text);
  Files_make_folders(scratch.text);
  HandIn hand_in;
  HandIn_find(&hand_in, &marking->roster.students[student],
              &(HandInSearch){.folder = marking->folder.text,
                              .scratch = scratch.text,
                              .problem = marking->submission.problem,
                              .names_problem = marking->names_problem,
                              .progress = progress});
  Report report = {0};
  if (hand_in.lack == LACK_NONE)
    judge(marking, &hand_in, progress, &report);
  Mark_set(mark, &hand_in, &report);
  Buffer page = {0};
  Feedback_write(mark, &report, &hand_in.code, &page);
  bool goes_on = Progress_cancelled(progress) ||
                 write_out(marking, PHRASE(FEEDBACK_FOLDER "/%s", mark->page.text), &page, error);
  Buffer_free(&page);
  Report_free(&report);
  HandIn_free(&hand_in);
  Tools_remove_folder(&scratch);
  return goes_on;
}

bool Marking_finish(Marking *marking, Error *error) {
  Buffer text = {0};
  Marks_write_csv(marking->marks, marking->roster.count, &text);
  if (!write_out(marking, "class.csv", &text, error))
    return false;
  Summary_write(marking->marks, marking->roster.count, marking->submission.problem, &text);
  return write_out(marking, "index.html", &text, error);
}

void Marking_free(Marking *marking) {
  Tools_remove_folder(&marking->scratch);
  for (int i = 0; marking->marks && i < marking->roster.count; i++)
    Buffer_free(&marking->marks[i].notes);
  free(marking->marks);
  Roster_free(&marking->roster);
  *marking = (Marking){0};
}
