#include "content/lesson_file.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "content/embedded.h"
#include "content/link.h"
#include "store/entries.h"

/* The limit is on the text with plain spaces, each of which may have been three bytes. */
enum { LARGEST_FILE = 1 << 20, MOST_READ = 3 * LARGEST_FILE + 1 };

typedef struct {
  Lesson *lesson;
  const char *path; /* NULL if it is no file */
  const ShippedPuzzle *shipped;
  int shipped_count;
  Progress *progress;
  Error *error;
  Entries entries;
  LessonPage page;
  int unfinished; /* the line of the first setting that no text has followed yet, or 0 */
  Buffer uncut;   /* a user's text, as it was before the entries cut it up */
  size_t copied;  /* how much of that is in the lesson's `standalone` */
} Reading;

#define REFUSE(reading, ...) Error_at((reading)->error, (reading)->entries.line, 1, __VA_ARGS__)

/* The bytes of a tab, or of a space as word processors and Korean keyboards write it; or 0. */
static size_t odd_space_length(const char *text) {
  static const char *const spaces[] = {"\t", "\xC2\xA0", "\xE3\x80\x80"};
  for (int i = 0; i < LENGTH(spaces); i++)
    if (*text == spaces[i][0] && strncmp(text, spaces[i], strlen(spaces[i])) == 0)
      return strlen(spaces[i]);
  return 0;
}

/* Reads at most `limit` bytes, makes every space a plain one, and closes the source. */
static bool read_source(Source *source, size_t limit, Buffer *text, Error *error) {
  Buffer raw = {0};
  bool read = Files_decode_text(source, limit, &raw);
  if (!read)
    *error = source->error;
  Source_close(source);
  for (size_t at = 0; at < raw.length;) {
    size_t space = odd_space_length(raw.bytes + at);
    Buffer_add(text, space ? " " : raw.bytes + at, 1);
    at += space ? space : 1;
  }
  Buffer_free(&raw);
  return read;
}

static bool read_text(const char *path, size_t limit, Buffer *text, Progress *progress,
                      Error *error) {
  Source source;
  return Source_open(&source, path, progress, error) && read_source(&source, limit, text, error);
}

static bool read_memory(const char *bytes, size_t length, Buffer *text, Error *error) {
  Source source;
  Source_from_memory(&source, bytes, length);
  return read_source(&source, MOST_READ, text, error);
}

static Entries entries_of(const Buffer *text) {
  static const char MARK[] = "\xEF\xBB\xBF";
  bool marked = strncmp(Buffer_text(text), MARK, strlen(MARK)) == 0;
  return (Entries){.rest = marked ? text->bytes + strlen(MARK) : text->bytes};
}

/* Every file that is opened comes by here, and its first key usually rules it out. */
static bool starts_as_something_else(const char *path) {
  enum { START = 1024, WHOLE_KEY = 8 };
  Buffer text = {0};
  Error ignored;
  read_text(path, START, &text, NULL, &ignored);
  Entries entries = entries_of(&text);
  bool is_other = Entries_next(&entries) && !Entries_is(&entries, "title") &&
                  (size_t)(entries.key - text.bytes) + WHOLE_KEY < text.length;
  Buffer_free(&text);
  return is_other;
}

/* Frees the text. */
static bool has_title_and_text(Buffer *text) {
  bool found = false;
  Entries entries = entries_of(text);
  if (Entries_next(&entries) && Entries_is(&entries, "title"))
    while (!found && Entries_next(&entries))
      found = Entries_is(&entries, "text");
  Buffer_free(text);
  return found;
}

bool LessonFile_recognise(const char *path) {
  if (strcmp(path, "-") == 0 || !Files_is_regular(path) || starts_as_something_else(path))
    return false;
  Buffer text = {0};
  Error ignored;
  bool was_read = read_text(path, MOST_READ, &text, NULL, &ignored);
  return has_title_and_text(&text) && was_read;
}

bool LessonFile_recognise_text(const char *text, size_t length) {
  Buffer copy = {0};
  Error ignored;
  bool was_read = read_memory(text, length, &copy, &ignored);
  return has_title_and_text(&copy) && was_read;
}

static bool check_text(const Buffer *text, Error *error) {
  if (text->length > LARGEST_FILE)
    return Error_set(error,
                     _("a lesson can be at most 1 MB; put large puzzles in files beside it"));
  int line = 1;
  for (size_t at = 0; at < text->length;) {
    uint32_t code;
    int size = Utf8_decode(text->bytes + at, text->length - at, &code);
    if (code == 0 || (code == UTF8_INVALID && size == 1))
      return Error_at(error, line, 1, _("this is not UTF-8 text; save the lesson as UTF-8"));
    line += code == '\n';
    at += (size_t)size;
  }
  return true;
}

static bool keep_type(Reading *reading, Puzzle *puzzle) {
  reading->page.type = puzzle->type;
  Puzzle_free(puzzle);
  return true;
}

/* Takes the indented lines that follow as they are, so that a mistake keeps its place. */
static bool read_inline_puzzle(Reading *reading, const PuzzleType *type, Buffer *text) {
  Entries *entries = &reading->entries;
  int heading = entries->line;
  for (; *entries->rest == ' '; entries->line++) {
    size_t length = strcspn(entries->rest, "\n");
    length += entries->rest[length] == '\n';
    Buffer_add(text, entries->rest, length);
    entries->rest += length;
  }
  if (text->length == 0)
    return REFUSE(reading, _("expected a file's name, or a puzzle on indented lines below"));
  reading->page.source = PAGE_INLINE;
  reading->page.puzzle = text->bytes;
  Puzzle puzzle;
  if (Puzzle_parse(&puzzle, text->bytes, text->length, read_as(type), reading->error))
    return keep_type(reading, &puzzle);
  reading->error->line += heading;
  reading->error->column = max_int(reading->error->column, 1);
  return false;
}

/* In the standalone text, the file's lines take the place of the line that names it. */
static void write_in(Reading *reading, const char *path) {
  Buffer *standalone = &reading->lesson->standalone;
  size_t start = (size_t)(reading->entries.key - reading->lesson->text.bytes);
  Buffer file = {0};
  if (standalone->length > LINK_LONGEST)
    return;
  Files_read_text(path, (size_t)3 * LINK_LONGEST, &file);
  Buffer_add(standalone, reading->uncut.bytes + reading->copied, start - reading->copied);
  Buffer_printf(standalone, "%s\n ", reading->page.type->noun);
  for (size_t at = 0; at < file.length; at++) {
    bool ends_line = file.bytes[at] == '\n';
    Buffer_add(standalone, ends_line ? "\n " : &file.bytes[at], ends_line ? 2 : 1);
  }
  Buffer_add_text(standalone, "\n\n");
  reading->copied = (size_t)(reading->entries.rest - reading->lesson->text.bytes);
  Buffer_free(&file);
}

static bool read_puzzle(Reading *reading, const PuzzleType *type) {
  const char *name = reading->entries.value;
  LessonPage *page = &reading->page;
  Buffer *kept = &reading->lesson->puzzles[reading->lesson->page_count];
  Buffer_clear(kept);
  if (!*name)
    return read_inline_puzzle(reading, type, kept);
  const char *path = reading->path;
  int folder = *name == '/' || !path ? 0 : (int)(Files_name(path) - path);
  if (path)
    Buffer_printf(kept, "%s%.*s%s", folder || *name == '/' ? "" : "./", folder, path, name);
  const ShippedPuzzle *shipped = ShippedPuzzle_find(reading->shipped, reading->shipped_count, name);
  if (shipped && (!type || type == shipped->type) &&
      (!reading->lesson->is_own || access(Buffer_text(kept), F_OK) != 0)) {
    page->source = PAGE_SHIPPED;
    page->puzzle = shipped->file;
    page->type = shipped->type;
    return true;
  }
  if (!Files_is_regular(Buffer_text(kept)))
    return REFUSE(reading, _("there is no puzzle file '%s' beside the lesson"), name);
  page->source = PAGE_FILE;
  page->puzzle = kept->bytes;
  Puzzle puzzle;
  Error cause;
  if (!Puzzle_load(&puzzle, kept->bytes, read_as(type), reading->progress, &cause))
    return REFUSE(reading, "%s", Error_describe(&cause, name).text);
  keep_type(reading, &puzzle);
  write_in(reading, kept->bytes);
  return true;
}

static bool read_words(Reading *reading, const char **words) {
  *words = reading->entries.value;
  return **words || REFUSE(reading, _("'%s' needs something after it"), reading->entries.key);
}

static bool read_name(Reading *reading, const char **name, int *line) {
  *line = reading->entries.line;
  return read_words(reading, name);
}

static bool read_flag(Reading *reading, bool *flag) {
  *flag = true;
  return !*reading->entries.value ||
         REFUSE(reading, _("'%s' takes nothing after it"), reading->entries.key);
}

static bool read_position(Reading *reading) {
  Entries *entries = &reading->entries;
  LessonPage *page = &reading->page;
  page->lines.position = entries->line;
  page->step = page->milestone = 0;
  if (Entries_is(entries, "milestone"))
    return (Entries_number(entries, 1, INT64_MAX, &page->milestone) && !*entries->value) ||
           REFUSE(reading, _("a milestone is a whole number, from 1"));
  page->step = INT64_MAX;
  return strcmp(entries->value, "end") == 0 ||
         (Entries_number(entries, 0, INT64_MAX, &page->step) && !*entries->value) ||
         REFUSE(reading, _("a step is a whole number, or 'end'"));
}

/* A page's settings come first, and its text completes it. */
static bool finish_page(Reading *reading) {
  if (!reading->page.puzzle)
    return REFUSE(reading, _("this page has no puzzle; name one above its text"));
  if (!read_words(reading, &reading->page.text))
    return false;
  reading->lesson->pages[reading->lesson->page_count++] = reading->page;
  reading->page.predicts = false;
  reading->unfinished = 0;
  return true;
}

static bool read_page_entry(Reading *reading) {
  Entries *entries = &reading->entries;
  LessonPage *page = &reading->page;
  if (reading->lesson->page_count == LESSON_MOST_PAGES)
    return REFUSE(reading,
                  P_("a lesson can have at most %d page", "a lesson can have at most %d pages",
                     LESSON_MOST_PAGES),
                  LESSON_MOST_PAGES);
  if (!reading->unfinished)
    reading->unfinished = entries->line;
  if (Entries_is(entries, "text"))
    return finish_page(reading);
  const PuzzleType *type = PuzzleType_with_noun(entries->key);
  if (type || Entries_is(entries, "puzzle"))
    return read_puzzle(reading, type);
  if (Entries_is(entries, "view"))
    return read_name(reading, &page->view, &page->lines.view);
  if (Entries_is(entries, "zoom"))
    return read_name(reading, &page->zoom, &page->lines.zoom);
  if (Entries_is(entries, "experiment"))
    return read_name(reading, &page->experiment, &page->lines.experiment);
  if (Entries_is(entries, "step") || Entries_is(entries, "milestone"))
    return read_position(reading);
  if (Entries_is(entries, "predict")) {
    page->lines.predict = entries->line;
    return read_flag(reading, &page->predicts);
  }
  if (Entries_is(entries, "panels")) {
    page->lines.panels = entries->line;
    page->panels = entries->value;
    return true;
  }
  if (!*entries->key)
    return REFUSE(reading, _("only the rows of a puzzle are indented"));
  Phrase nouns = {""};
  for (int i = 0; i < PUZZLE_COUNT; i++)
    nouns = Format_phrase("%s%s, ", nouns.text, PUZZLE_TYPES[i]->noun);
  return REFUSE(reading, _("unknown key '%s'; expected %s"), entries->key,
                PHRASE("title, about, puzzle, %sview, zoom, experiment, panels, step, "
                       "milestone, predict, text, judge",
                       nouns.text));
}

static bool read_entry(Reading *reading) {
  Lesson *lesson = reading->lesson;
  const Entries *entries = &reading->entries;
  if (Entries_is(entries, "title") == (lesson->title != NULL))
    return REFUSE(reading, _("a lesson has one title, on its first line"));
  return Entries_is(entries, "title")   ? read_words(reading, &lesson->title)
         : Entries_is(entries, "about") ? read_words(reading, &lesson->about)
         : Entries_is(entries, "judge") ? read_flag(reading, &lesson->leads_to_judge)
                                        : read_page_entry(reading);
}

/* Many users' lessons have the same file name, so those are known by their whole text. */
static Word id_of(const Lesson *lesson, const char *path) {
  Word id;
  uint64_t hash = 0;
  for (size_t at = 0; lesson->is_own && at < lesson->text.length; at++)
    hash = Rng_mix(hash + (uint8_t)lesson->text.bytes[at]);
  if (lesson->is_own)
    snprintf(id.text, sizeof id.text, "%016" PRIx64, hash);
  else
    snprintf(id.text, sizeof id.text, "%.31s", Files_name(path));
  return id;
}

static bool read_lesson(Reading *reading) {
  Lesson *lesson = reading->lesson;
  Entries *entries = &reading->entries;
  Buffer_add_text(&reading->uncut, lesson->is_own ? Buffer_text(&lesson->text) : "");
  *entries = entries_of(&lesson->text);
  reading->page = (LessonPage){.experiment = "none", .zoom = "step", .panels = ""};
  bool sound = true;
  while (sound && Entries_next(entries))
    sound = read_entry(reading);
  Buffer_add_text(&lesson->standalone, reading->uncut.bytes + reading->copied);
  if (lesson->standalone.length > LINK_LONGEST)
    Buffer_free(&lesson->standalone);
  Buffer_free(&reading->uncut);
  if (!sound)
    return false;
  if (reading->unfinished || lesson->page_count == 0)
    return Error_at(reading->error,
                    reading->unfinished ? reading->unfinished : max_int(entries->line, 1), 1,
                    _("expected a 'text' line, to finish the page"));
  if (!lesson->about)
    lesson->about = lesson->title;
  lesson->id = id_of(lesson, reading->path);
  return true;
}

bool LessonFile_read(Lesson *lesson, const char *path, const ShippedPuzzle *shipped,
                     int shipped_count, Progress *progress, Error *error) {
  if (!lesson->is_own)
    Buffer_add_text(&lesson->text, Embedded_text(path));
  else if (!read_text(path, MOST_READ, &lesson->text, progress, error) ||
           !check_text(&lesson->text, error))
    return false;
  return read_lesson(&(Reading){.lesson = lesson,
                                .path = path,
                                .shipped = shipped,
                                .shipped_count = shipped_count,
                                .progress = progress,
                                .error = error});
}

bool LessonFile_parse(Lesson *lesson, const char *text, size_t length, const ShippedPuzzle *shipped,
                      int shipped_count, Error *error) {
  return read_memory(text, length, &lesson->text, error) && check_text(&lesson->text, error) &&
         read_lesson(&(Reading){
             .lesson = lesson, .shipped = shipped, .shipped_count = shipped_count, .error = error});
}

bool LessonFile_has_page(const Lesson *lesson, int page, Error *error) {
  return page <= lesson->page_count ||
         Error_set(error, _("This lesson has no page %d; its last is %d."), page,
                   lesson->page_count);
}

void LessonFile_free(Lesson *lesson) {
  Buffer_free(&lesson->standalone);
  Buffer_free(&lesson->text);
  for (int i = 0; i < LESSON_MOST_PAGES; i++)
    Buffer_free(&lesson->puzzles[i]);
}

const char *LessonFile_words(const Lesson *lesson, const char *words) {
  return lesson->is_own ? words : _(words);
}
