#include "command/check.h"

#include <string.h>
#include <unistd.h>

#include "text/labels.h"

bool Check_load_answers(Check *check, bool looks_like_answer, Passage *text, Error *error) {
  const char *argument = check->options->arguments[1];
  if (looks_like_answer && strcmp(argument, "-") != 0 && access(argument, F_OK) != 0) {
    *text = Passage_of(argument, strlen(argument));
    return true;
  }
  Source source;
  if (!Source_open(&source, argument, NULL, error))
    return false;
  bool loaded = Passage_load(text, &check->storage, &source, error);
  Source_close(&source);
  if (loaded && !(check->options->names_format && check->options->format == FORMAT_JUDGE))
    Labels_blank_out(*text, check->storage);
  return loaded;
}

Status Check_end_verdict(Check *check, bool correct, const char *noun, int index, int count) {
  if (count > 1)
    Buffer_printf(&check->verdicts, " (%s %d)", noun, index + 1);
  Buffer_add_char(&check->verdicts, '\n');
  return correct ? STATUS_ANSWERED : STATUS_NO_ANSWER;
}
