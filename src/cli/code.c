/* Prints one of the complete programs. */
#include "cli/commands.h"
#include "content/example_code.h"

Status Command_code(const Options *options) {
  CodeLanguage language =
      options->language == CODE_IN_PSEUDOCODE ? CODE_IN_PYTHON : (CodeLanguage)options->language;
  ExampleCode example = {0};
  ExampleCode_load(&example, options->puzzle, language);
  Buffer text = {0};
  for (int i = 0; i < example.count; i++)
    Buffer_printf(&text, "%s\n", example.lines[i].code);
  Output_flush(&text);
  Buffer_free(&text);
  ExampleCode_free(&example);
  return STATUS_ANSWERED;
}
