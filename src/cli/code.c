/* Prints one of the complete programs, or a skeleton of one. */
#include "cli/commands.h"
#include "content/embedded.h"
#include "content/example_code.h"

Status Command_code(const Options *options) {
  CodeLanguage language =
      options->language == CODE_IN_PSEUDOCODE ? CODE_IN_PYTHON : (CodeLanguage)options->language;
  ExampleCode example = {0};
  Buffer text = {0};
  if (options->given[OPTION_STARTER])
    Buffer_add_text(&text, Embedded_text(PHRASE("starters/%s-%s.txt", options->puzzle->code,
                                                CODE_LANGUAGE_NAMES[language])));
  else
    ExampleCode_load(&example, options->puzzle, language);
  for (int i = 0; i < example.count; i++)
    Buffer_printf(&text, "%s\n", example.lines[i].code);
  Output_flush(&text);
  Buffer_free(&text);
  ExampleCode_free(&example);
  return STATUS_ANSWERED;
}
