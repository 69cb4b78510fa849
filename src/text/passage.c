#include "text/passage.h"

#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"

enum { MOST_MEGABYTES = 200 };

Passage Passage_of(const char *bytes, size_t length) {
  bool marked = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
  return (Passage){marked ? bytes + 3 : bytes, bytes + length, 1};
}

bool Passage_load(Passage *passage, char **storage, Source *source, Error *error) {
  *storage = NULL;
  size_t length = 0;
  for (size_t capacity = 0; Source_fill(source, 1); source->at = source->end) {
    size_t added = (size_t)(source->end - source->at);
    if (length + added > (size_t)MOST_MEGABYTES << 20)
      return Error_set(error, _("this text is too long: the limit is %d MB"), MOST_MEGABYTES);
    if (!Memory_reserve(storage, &capacity, length + added, 1))
      return Error_out_of_memory(error);
    memcpy(*storage + length, source->at, added);
    length += added;
  }
  *passage = Passage_of(*storage ? *storage : "", length);
  if (source->failed)
    *error = source->error;
  return !source->failed;
}

Passage Passage_take_line(Passage *rest) {
  Passage line = {rest->at, rest->at, rest->line++};
  while (line.end < rest->end && *line.end != '\n' && *line.end != '\r')
    line.end++;
  rest->at = line.end;
  /* Windows turns a program's own "\r\n" into "\r\r\n". */
  const char *feed = line.end;
  while (feed < rest->end && feed < line.end + 2 && *feed == '\r')
    feed++;
  if (feed < rest->end && *feed == '\n')
    rest->at = feed + 1;
  else if (rest->at < rest->end)
    rest->at++;
  return line;
}

static bool is_space(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

Passage Passage_trimmed(Passage passage) {
  while (passage.at < passage.end && is_space(*passage.at))
    passage.at++;
  while (passage.at < passage.end && is_space(passage.end[-1]))
    passage.end--;
  return passage;
}

bool Passage_is_plain_numbers(Passage passage) {
  for (passage = Passage_trimmed(passage); passage.at < passage.end;
       passage = Passage_trimmed(passage)) {
    const char *start = passage.at;
    const char *digits = start + (*start == '-');
    for (passage.at = digits; passage.at < passage.end && is_digit(*passage.at);)
      passage.at++;
    if (passage.at == digits || (*digits == '0' && passage.at - start > 1) ||
        (passage.at < passage.end && !is_space(*passage.at)))
      return false;
  }
  return true;
}
