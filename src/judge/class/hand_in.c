/* Every file is visited, through folders and zips, and each program gets a row of merits. The first
 * merit in which two differ decides between them. Times of files are never asked, since copying
 * and downloading change them. */
#include "judge/class/hand_in.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/class/names.h"
#include "judge/class/notebook.h"
#include "judge/class/zip.h"
#include "judge/find_programs.h"
#include "judge/source_text.h"

enum { MOST_NAMED = 8, DEEPEST_FOLDER = 40 };

typedef enum {
  MERIT_SOURCE,
  MERIT_WHOLE,
  MERIT_PROBLEM,
  MERIT_UPLOAD,
  MERIT_FINAL,
  MERIT_NAME,
} Merit;

static const char *const MERIT_WORDS[] = {
    [MERIT_SOURCE] = N_("it is source code"),
    [MERIT_WHOLE] = N_("it reads input or has a main, and is no test"),
    [MERIT_PROBLEM] = N_("its name or its folder's has the problem's number"),
    [MERIT_UPLOAD] = N_("it was handed in last"),
    [MERIT_FINAL] = N_("the names mark it as final, or the others as old"),
    [MERIT_NAME] = N_("its name comes last, counting v10 after v2")};

typedef struct {
  Phrase file;
  int64_t merits[MERIT_NAME];
} Candidate;

/* A list of which only the first few are named. */
typedef struct {
  Buffer text;
  int count;
} Listing;

typedef struct {
  const HandInSearch *search;
  HandIn *hand_in; /* holds the best so far */
  Candidate best, runner_up;
  Phrase copy_name; /* under which the best's code is written out for the judge; or empty */
  Words programs;
  Listing others;
  int other_problems, visited, zips, troubles;
  ZipTally tally;
  Lack lack;
} Walk;

typedef struct {
  FilePath path;
  Phrase shown;
  int64_t order;
  int zip_depth, depth;
  int problem; /* the number that a folder above it gives, or 0 */
} Visit;

static void Listing_add(Listing *listing, const char *name) {
  if (listing->count++ <= MOST_NAMED)
    Buffer_printf(&listing->text, "%s%s", listing->count > 1 ? ", " : "",
                  listing->count > MOST_NAMED ? "..." : name);
}

/* In a note, the folder that a site made for the student would only be in the way. */
static const char *briefly(const char *shown) {
  const char *slash = strchr(shown, '/');
  const char *mark = strstr(shown, "_assignsubmission_");
  return slash && mark && mark < slash ? slash + 1 : shown;
}

static void note_trouble(Walk *walk, const Visit *visit, Lack lack, const Error *error) {
  walk->lack = lack > walk->lack ? lack : walk->lack;
  if (walk->troubles++ < MOST_NAMED)
    Words_add(&walk->hand_in->notes, Error_describe(error, briefly(visit->shown.text)).text);
}

static void note_cause(Walk *walk, const Visit *visit, Lack lack, const char *cause) {
  Error error;
  Error_set(&error, "%s", cause);
  note_trouble(walk, visit, lack, &error);
}

static void note_errno(Walk *walk, const Visit *visit) {
  note_cause(walk, visit, LACK_UNREADABLE, PHRASE(_("cannot open it: %s"), strerror(errno)));
}

/* Whether it stands in the text with no more of its kind, letters or digits, on either side. */
static bool has_word(const char *text, const char *word) {
  int (*is_alike)(int) = is_digit(word[0]) ? isdigit : isalpha;
  for (const char *at = text; (at = strstr(at, word)); at++)
    if ((uint8_t)word[0] >= 0x80 ||
        ((at == text || !is_alike((uint8_t)at[-1])) && !is_alike((uint8_t)at[strlen(word)])))
      return true;
  return false;
}

static bool has_any(const char *text, const char *const *words) {
  while (*words && !has_word(text, *words))
    words++;
  return *words;
}

static Candidate rate(const Walk *walk, const Visit *visit, const Buffer *code) {
  static const char *const starts[] = {"main",         "input",    "stdin", "open",
                                       "readFileSync", "readline", NULL};
  static const char *const tests[] = {"test", "tests", "conftest", "setup", NULL};
  static const char *const finals[] = {"final", "최종", NULL};
  static const char *const olds[] = {"old", "backup", "bak", "draft", "백업", "이전", NULL};
  Phrase name = visit->shown;
  for (char *c = name.text; *c; c++)
    *c = (char)tolower((uint8_t)*c);
  return (Candidate){
      visit->shown,
      {[MERIT_SOURCE] = code->length > 0,
       [MERIT_WHOLE] = 2 * has_any(Buffer_text(code), starts) + !has_any(name.text, tests),
       [MERIT_PROBLEM] =
           has_word(name.text, walk->search->problem->number) ? 2 : visit->problem > 0,
       [MERIT_UPLOAD] = visit->order,
       [MERIT_FINAL] = has_any(name.text, finals) - 2 * has_any(name.text, olds)}};
}

static Merit deciding_merit(const Candidate *a, const Candidate *b) {
  Merit merit = MERIT_SOURCE;
  while (merit < MERIT_NAME && a->merits[merit] == b->merits[merit])
    merit++;
  return merit;
}

static bool is_better(const Candidate *a, const Candidate *b) {
  if (!b->file.text[0])
    return true;
  Merit merit = deciding_merit(a, b);
  if (merit < MERIT_NAME)
    return a->merits[merit] > b->merits[merit];
  return Names_compare(PHRASE("%.*s", Names_stem_length(a->file.text), a->file.text),
                       PHRASE("%.*s", Names_stem_length(b->file.text), b->file.text)) >= 0;
}

/* NULL if a folder above names a problem that is not to be judged. */
static const Problem *problem_of(const HandInSearch *search, const Visit *visit) {
  if (visit->problem == 0)
    return search->problem;
  const Problem *named = Problem_find(search->problem->puzzle, PHRASE("%d", visit->problem));
  return search->names_problem && named != search->problem ? NULL : named;
}

/* Takes the code. */
static void consider(Walk *walk, const Visit *visit, Buffer *code, const char *copy_name) {
  Candidate candidate = rate(walk, visit, code);
  Words_add(&walk->programs, visit->shown.text);
  if (!is_better(&candidate, &walk->best)) {
    if (is_better(&candidate, &walk->runner_up))
      walk->runner_up = candidate;
    return;
  }
  walk->runner_up = walk->best;
  walk->best = candidate;
  walk->copy_name = Format_phrase("%s", copy_name);
  HandIn *hand_in = walk->hand_in;
  hand_in->path = visit->path;
  hand_in->file = visit->shown;
  hand_in->problem = problem_of(walk->search, visit);
  Buffer_free(&hand_in->code);
  hand_in->code = *code;
  *code = (Buffer){0};
}

/* Replaces a notebook's text by its code, and its name by that of a source file. */
static bool open_notebook(Buffer *text, Phrase *name, Error *error) {
  Buffer code = {0};
  Word ending;
  bool read = Notebook_read(text, &code, &ending, error);
  Buffer_free(text);
  *text = code;
  if (!read)
    return false;
  *name = Format_phrase("%.*s%s", Names_stem_length(name->text), name->text, ending.text);
  return SourceLanguage_of(name->text) ||
         Error_set(error, _("this notebook's language (%s) cannot be judged"), ending.text);
}

static void visit_source(Walk *walk, const Visit *visit, Phrase name) {
  const size_t largest = (size_t)HAND_IN_LARGEST_MEGABYTES << 20;
  bool is_notebook = Names_end_in(name.text, ".ipynb");
  Buffer code = {0};
  Error error;
  if (!SourceText_read(visit->path.text, largest + 1, &code))
    note_errno(walk, visit);
  else if (code.length > largest)
    note_cause(walk, visit, LACK_UNREADABLE,
               PHRASE(_("this text is too long: the limit is %d MB"), HAND_IN_LARGEST_MEGABYTES));
  else if (strlen(Buffer_text(&code)) < code.length)
    note_cause(walk, visit, LACK_UNREADABLE, _("this is not text"));
  else if (is_notebook && code.length > 0 && !open_notebook(&code, &name, &error))
    note_trouble(walk, visit, LACK_UNREADABLE, &error);
  else if (strspn(Buffer_text(&code), " \t\r\n") == code.length)
    note_cause(walk, visit, LACK_NO_PROGRAM, _("it holds no code"));
  else
    consider(walk, visit, &code, Names_tail(name.text));
  Buffer_free(&code);
}

static void visit_entry(Walk *walk, const Visit *visit);

/* BaekjoonHub names a folder "14500. Title", with U+2005 for the space, and puts a README.md in it.
 * Either sign tells it from "2026. Spring". */
static int problem_named_by(const char *folder) {
  const char *name = Files_name(folder);
  size_t digits = strspn(name, "0123456789");
  if (digits < 4 || digits > 7 || name[digits] != '.')
    return 0;
  bool is_sure =
      strstr(name, "\u2005") || Files_is_regular(Files_path("%s/README.md", folder).text);
  for (int i = 0; i < PROBLEM_COUNT; i++)
    is_sure |= has_word(name, PROBLEMS[i].number);
  return is_sure ? (int)strtol(name, NULL, 10) : 0;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST_FOLDER and HAND_IN_DEEPEST_ZIP. */

static void visit_folder(Walk *walk, const Visit *visit) {
  int problem = problem_named_by(visit->path.text);
  Visit *inner = Memory_new(1, sizeof *inner);
  *inner = *visit;
  inner->depth++;
  inner->problem = problem ? problem : visit->problem;
  Words names = {0};
  bool is_environment = Files_is_regular(Files_path("%s/pyvenv.cfg", visit->path.text).text);
  if (!problem_of(walk->search, inner))
    walk->other_problems++;
  else if (inner->depth > DEEPEST_FOLDER)
    note_cause(walk, visit, LACK_UNREADABLE,
               PHRASE(_("it is nested more than %d deep"), DEEPEST_FOLDER));
  else if (!(is_environment && visit->depth > 0) &&
           !Names_list(visit->path.text, ZIP_MOST_FILES, &names))
    note_errno(walk, visit);
  for (int i = 0; i < names.count && walk->visited <= ZIP_MOST_FILES; i++) {
    inner->path = Files_path("%s/%s", visit->path.text, names.words[i]);
    inner->shown = Format_phrase("%s/%s", visit->shown.text, Names_readable(names.words[i]).text);
    visit_entry(walk, inner);
  }
  Words_free(&names);
  free(inner);
}

static void visit_zip(Walk *walk, const Visit *visit) {
  Visit inner = *visit;
  inner.path = Files_path("%s/zip-%d", walk->search->scratch, ++walk->zips);
  Error error;
  ZipResult result = ZIP_REFUSED;
  if (++inner.zip_depth > HAND_IN_DEEPEST_ZIP)
    Error_set(&error, _("it is nested more than %d deep"), HAND_IN_DEEPEST_ZIP);
  else if (walk->zips > HAND_IN_MOST_ZIPS)
    Error_set(&error, _("too many zips: the limit is %d"), HAND_IN_MOST_ZIPS);
  else
    result =
        Zip_unpack(visit->path.text, inner.path.text, &walk->tally, walk->search->progress, &error);
  if (result == ZIP_UNPACKED)
    visit_folder(walk, &inner);
  else
    note_trouble(walk, visit, result == ZIP_NO_TOOL ? LACK_NOT_JUDGED : LACK_UNREADABLE, &error);
}

static void visit_file(Walk *walk, const Visit *visit) {
  Phrase name = Names_readable(Files_name(visit->path.text));
  /* Notepad and browsers add this ending unasked. */
  if (Names_end_in(name.text, ".txt"))
    name.text[Names_stem_length(name.text)] = '\0';
  if (Names_end_in(name.text, ".zip"))
    visit_zip(walk, visit);
  else if (SourceLanguage_of(name.text) || Names_end_in(name.text, ".ipynb"))
    visit_source(walk, visit, name);
  else if (Programs_recognise(visit->path.text))
    consider(walk, visit, &(Buffer){0}, "");
  else
    Listing_add(&walk->others, briefly(visit->shown.text));
}

/* Only the teacher's own links are followed. A student's could lead to another's work. */
static void visit_entry(Walk *walk, const Visit *visit) {
  struct stat status;
  if (++walk->visited > ZIP_MOST_FILES)
    note_cause(walk, visit, LACK_UNREADABLE,
               PHRASE(_("too many files: the limit is %s"), COUNT(ZIP_MOST_FILES)));
  else if ((visit->depth == 0 ? stat : lstat)(visit->path.text, &status) != 0)
    note_errno(walk, visit);
  else if (S_ISDIR(status.st_mode))
    visit_folder(walk, visit);
  else if (S_ISREG(status.st_mode))
    visit_file(walk, visit);
  else
    note_cause(walk, visit, LACK_UNREADABLE,
               S_ISLNK(status.st_mode) ? _("this is a link, and links are not followed")
                                       : _("this is neither a file nor a folder"));
}

/* NOLINTEND(misc-no-recursion) */

static void explain_choice(const Walk *walk) {
  Listing rest = {0};
  for (int i = 0; i < walk->programs.count; i++)
    if (strcmp(walk->programs.words[i], walk->best.file.text) != 0)
      Listing_add(&rest, briefly(walk->programs.words[i]));
  Buffer note = {0};
  Buffer_printf(&note, _("%s was taken, because %s. Not judged: %s"), briefly(walk->best.file.text),
                _(MERIT_WORDS[deciding_merit(&walk->best, &walk->runner_up)]),
                Buffer_text(&rest.text));
  Words_add(&walk->hand_in->notes, Buffer_text(&note));
  Buffer_free(&note);
  Buffer_free(&rest.text);
}

static void explain_lack(const Walk *walk) {
  Words *notes = &walk->hand_in->notes;
  if (walk->other_problems > 0)
    Words_add(notes, PHRASE(_("Its folders are named for other problems than %s."),
                            walk->search->problem->number));
  Buffer note = {0};
  Buffer_printf(&note, _("Not a program that can be judged: %s"), Buffer_text(&walk->others.text));
  if (walk->others.count > 0)
    Words_add(notes, Buffer_text(&note));
  Buffer_free(&note);
  if (notes->count == 0)
    Words_add(notes, _("Nothing was handed in."));
}

static void write_copy(const Walk *walk) {
  HandIn *hand_in = walk->hand_in;
  FilePath folder = Files_path("%s/copy", walk->search->scratch);
  hand_in->path = Files_path("%s/%s", folder.text, walk->copy_name.text);
  if (Files_make_folders(folder.text) && Files_replace(hand_in->path.text, 0, &hand_in->code))
    return;
  hand_in->lack = LACK_NOT_JUDGED;
  Words_add(&hand_in->notes, PHRASE(_("cannot unpack it: %s"), strerror(errno)));
}

void HandIn_find(HandIn *hand_in, const Student *student, const HandInSearch *search) {
  *hand_in = (HandIn){.problem = search->problem};
  Walk walk = {.search = search, .hand_in = hand_in, .lack = LACK_NO_PROGRAM};
  for (const Upload *upload = student->uploads; upload < student->uploads + student->count;
       upload++)
    visit_entry(&walk, &(Visit){.path = Files_path("%s/%s", search->folder, upload->file),
                                .shown = Names_readable(upload->file),
                                .order = upload->order});
  if (walk.programs.count == 0) {
    hand_in->lack = walk.lack;
    explain_lack(&walk);
  }
  if (walk.programs.count > 1)
    explain_choice(&walk);
  if (walk.copy_name.text[0])
    write_copy(&walk);
  Words_free(&walk.programs);
  Buffer_free(&walk.others.text);
}

void HandIn_free(HandIn *hand_in) {
  Buffer_free(&hand_in->code);
  Words_free(&hand_in->notes);
}
