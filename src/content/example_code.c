#include "content/example_code.h"

#include <string.h>

#include "base/format.h"
#include "content/embedded.h"

const char *const CODE_LANGUAGE_NAMES[CODE_LANGUAGES] = {NULL, "cpp", "python", "java"};
const char *const CODE_LANGUAGE_TITLES[CODE_LANGUAGES] = {NULL, "C++", "Python", "Java"};

void ExampleCode_load(ExampleCode *example, const PuzzleType *type, CodeLanguage language) {
  ExampleCode_free(example);
  Buffer_add_text(&example->text, Embedded_text(PHRASE("code/%s-%s.txt", type->code,
                                                       CODE_LANGUAGE_NAMES[language])));
  for (char *line = example->text.bytes; line && *line && example->count < EXAMPLE_CODE_MOST_LINES;
       example->count++) {
    char *end = strchr(line, '\n');
    if (end)
      *end++ = '\0';
    char *mark = strstr(line, " @");
    if (mark)
      *mark = '\0';
    example->lines[example->count].code = line;
    example->lines[example->count].step = mark ? mark + 2 : "";
    line = end;
  }
}

void ExampleCode_free(ExampleCode *example) {
  Buffer_free(&example->text);
  *example = (ExampleCode){0};
}

int ExampleCode_line_of(const ExampleCode *example, const char *step) {
  for (int i = 0; step && i < example->count; i++)
    if (strcmp(example->lines[i].step, step) == 0)
      return i;
  return -1;
}
