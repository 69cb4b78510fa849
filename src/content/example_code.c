#include "content/example_code.h"

#include <errno.h>
#include <string.h>

#include "base/i18n.h"
#include "store/files.h"

const char *const SAMPLE_NAMES[SAMPLE_LANGUAGES] = {NULL, "cpp", "python", "java"};
const char *const SAMPLE_TITLES[SAMPLE_LANGUAGES] = {NULL, "C++", "Python", "Java"};

/* Returns 0, or why it could not as an errno. */
static int split(Sample *sample) {
  for (char *line = sample->text.bytes; line && *line; sample->count++) {
    if (sample->count == SAMPLE_MOST_LINES)
      return EFBIG;
    char *end = strchr(line, '\n');
    if (end)
      *end++ = '\0';
    char *mark = strstr(line, " @");
    if (mark)
      *mark = '\0';
    sample->lines[sample->count].code = line;
    sample->lines[sample->count].step = mark ? mark + 2 : "";
    line = end;
  }
  return sample->count > 0 ? 0 : EINVAL;
}

bool Sample_load(Sample *sample, const char *data_folder, PuzzleKind kind, SampleLanguage language,
                 Error *error) {
  enum { LARGEST = 1 << 20 };
  Sample_free(sample);
  FilePath path = Files_path("%s/code/%s-%s.txt", data_folder, kind == PUZZLE_GRID ? "dfs" : "bfs",
                             SAMPLE_NAMES[language]);
  int cause = Files_read(path.text, LARGEST, &sample->text) ? split(sample) : errno;
  if (cause == 0)
    return true;
  Sample_free(sample);
  return Error_set(error, _("cannot open %s: %s"), path.text, strerror(cause));
}

void Sample_free(Sample *sample) {
  Buffer_free(&sample->text);
  *sample = (Sample){0};
}

int Sample_line_of(const Sample *sample, const char *step) {
  for (int i = 0; step && i < sample->count; i++)
    if (strcmp(sample->lines[i].step, step) == 0)
      return i;
  return -1;
}
