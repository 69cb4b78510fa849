#include "text/lookahead.h"

#include "text/row.h"

char Lookahead_byte(Source *source, int distance) {
  if (distance > ROW_LONGEST || !Source_fill(source, (size_t)distance + 1) ||
      source->at[distance] == '\r')
    return '\n';
  return source->at[distance];
}

bool Lookahead_is(Source *source, const char *pattern) {
  for (int at = 0; *pattern; pattern++) {
    char c = Lookahead_byte(source, at++);
    if (*pattern == '9' ? !is_digit(c) : c != *pattern)
      return false;
    while (*pattern == '9' && is_digit(Lookahead_byte(source, at)))
      at++;
  }
  return true;
}

int Lookahead_span(Source *source, const char *choices) {
  int length = 0;
  while (is_among(Lookahead_byte(source, length), choices))
    length++;
  return length;
}

bool Lookahead_opens_row(Source *source) {
  enum { LONGEST_NAME = 40 };
  bool is_open = false;
  int at = 0;
  for (char c; at < LONGEST_NAME && !is_digit(c = Lookahead_byte(source, at)) && c != '-'; at++) {
    if (c != ' ' && ((c | 0x20) < 'a' || (c | 0x20) > 'z') && !is_among(c, "[]{(<>._!:'\""))
      return false;
    is_open = is_among(c, "[{(") || (is_open && is_among(c, " '\""));
  }
  while (at < 2 * LONGEST_NAME && is_among(Lookahead_byte(source, at), "-0123456789 '\""))
    at++;
  return is_open && Lookahead_byte(source, at) == ',';
}

CellsAhead Lookahead_cells(Source *source) {
  CellsAhead ahead = {0};
  bool was_cell = false;
  for (int at = 0;; at++) {
    ahead.stop = Lookahead_byte(source, at);
    bool is_cell = is_digit(ahead.stop) || is_among(ahead.stop, "xX_.*+-");
    if (!is_cell && !is_among(ahead.stop, " \t,;|/\"'"))
      return ahead;
    ahead.cells += is_cell && !was_cell;
    ahead.digits += is_digit(ahead.stop);
    was_cell = is_cell;
  }
}
