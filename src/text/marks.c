#include "text/marks.h"

#include <string.h>
#include <strings.h>

#include "text/ahead.h"
#include "text/characters.h"

enum { DEEPEST_TUPLE = 32, LONGEST_PROMPT = 200 };

/* The last byte gathered that is no space, or 0. */
static char last_visible(const Reader *reader) {
  for (int i = reader->length - 1; i >= 0; i--)
    if (reader->text[i] != ' ' && reader->text[i] != '\t')
      return reader->text[i];
  return '\0';
}

bool Marks_nothing_gathered(const Reader *reader) {
  return last_visible(reader) == '\0';
}

/* Whether the text is no more than ">>>", "...", "$" or the like, at the start of this line. */
static bool holds_a_prompt_sign(const Reader *reader) {
  if (reader->line_is_cut || reader->length > LONGEST_PROMPT ||
      reader->places[0].line != reader->place.line)
    return false;
  for (int i = 0; i < reader->length; i++)
    if (!is_among(reader->text[i], ">$. "))
      return false;
  return true;
}

static bool asks_for_input(const Reader *reader) {
  static const char *const words[] = {"enter", "input", "입력", "in [", "out["};
  for (int at = 0; at < reader->length && reader->length <= LONGEST_PROMPT; at++) {
    if (at > 0 && reader->text[at - 1] != ' ')
      continue;
    for (int i = 0; i < LENGTH(words); i++)
      if (at + (int)strlen(words[i]) <= reader->length &&
          strncasecmp(reader->text + at, words[i], strlen(words[i])) == 0)
        return true;
  }
  return false;
}

/* What was typed at a prompt is data. But "Enter the size: 3" is left a title, since one or two
 * numbers could answer any question. */
static Treatment end_prompt(Reader *reader, uint32_t code) {
  bool is_sign = (code == '>' || code == '$') && Characters_peek(reader->source) == ' ' &&
                 holds_a_prompt_sign(reader);
  if (reader->depth > 0 || (!is_sign && !asks_for_input(reader)))
    return KEEP;
  CellsAhead ahead = Ahead_cells(reader->source);
  bool is_a_row = ahead.cells >= 3 || (reader->slash_ends_row && ahead.digits >= 8);
  if (!is_among(ahead.stop, "\n#") || ahead.digits == 0 || !(is_sign || is_a_row))
    return KEEP;
  reader->length = 0;
  reader->line_is_text = false;
  return DROP;
}

static Treatment enter_list(Reader *reader, bool is_tuple) {
  reader->line_is_text = reader->after_list = false;
  reader->length = 0;
  reader->row.spacing += reader->depth == 0;
  if (reader->depth < DEEPEST_TUPLE)
    reader->tuples = (reader->tuples & ~(1U << reader->depth)) | (uint32_t)is_tuple
                                                                     << reader->depth;
  reader->depth += reader->depth < INT32_MAX;
  return DROP;
}

static Treatment open_list(Reader *reader) {
  Source *source = reader->source;
  if (reader->depth == 0 && (Ahead_is(source, ",9]") || Ahead_is(source, "9,] "))) {
    reader->in_matrix_label = true;
    return DROP;
  }
  char before = last_visible(reader);
  /* What leads up to a list may be its name, as in "board = [[1,2],[3,0]]". */
  bool named = is_among(before, "=:(") || (reader->line_is_text && Characters_peek(source) == '[');
  return !before || named || holds_a_prompt_sign(reader) ? enter_list(reader, false) : KEEP;
}

/* R labels a matrix with [,1] above and [1,] beside. These become the header V1 and the label 1:
 * that other tables have. */
static Treatment rewrite_matrix_label(Reader *reader, uint32_t *code) {
  reader->in_matrix_label = *code != ']';
  *code = Characters_peek(reader->source) == ']' ? ':' : 'V';
  return reader->in_matrix_label ? KEEP : DROP;
}

/* Round brackets are also prose, and accountants' minus signs: (5) and (1,000) are no lists. Nor is
 * "shape = (3, 3)". */
static Treatment open_tuple(Reader *reader) {
  Source *source = reader->source;
  char before = last_visible(reader);
  if (reader->depth >= DEEPEST_TUPLE || (before && !is_among(before, "=:")))
    return KEEP;
  CellsAhead ahead = Ahead_cells(source);
  bool is_amount = reader->depth == 0 && Ahead_is(source, "9,9") && ahead.cells <= 3 &&
                   ahead.digits > 3 * (ahead.cells - 1);
  bool is_flat = ahead.stop == ')' && ahead.cells >= (before ? 4 : 2) && !is_amount;
  return is_flat || Ahead_is(source, "(9,") ? enter_list(reader, true) : KEEP;
}

static bool is_in_tuple(const Reader *reader) {
  return reader->depth > 0 && reader->depth <= DEEPEST_TUPLE &&
         (reader->tuples >> (reader->depth - 1) & 1);
}

static Treatment close_list(Reader *reader) {
  if (reader->depth == 0)
    return KEEP;
  /* A list of lists has ended, and with it a puzzle. */
  reader->pending_break |= reader->after_list && Marks_nothing_gathered(reader);
  reader->after_list = true;
  reader->depth--;
  return END_ROW;
}

/* "1 2 3; 4 5 6" is two rows, where "1;2;3" is three cells. */
static bool holds_a_row(const Reader *reader) {
  bool spaced = false;
  for (int i = 0; i < reader->length && reader->text[i] != ';'; i++) {
    spaced |=
        i > 0 && reader->text[i - 1] != ' ' && (reader->text[i] == ' ' || reader->text[i] == ',');
    if (spaced && reader->text[i] != ' ' && reader->text[i] != ',')
      return true;
  }
  return false;
}

static Treatment treat_punctuation(Reader *reader, uint32_t code) {
  reader->line_has_marks = true;
  if (code == '[' || code == '{')
    return open_list(reader);
  if (code == ']' || code == '}' || (code == ')' && is_in_tuple(reader)))
    return close_list(reader);
  if (reader->after_list && code != '/' && Marks_nothing_gathered(reader)) {
    reader->length = 0;
    return DROP;
  }
  if (code == ';' && reader->depth > 0)
    return END_ROW;
  bool cuts = reader->slash_ends_row && !reader->line_is_text &&
              (code == '/' || (code == ';' && holds_a_row(reader)));
  reader->line_has_slash |= cuts;
  return cuts ? END_ROW : KEEP;
}

/* A cell that a spreadsheet could not work out or fit: one of the usual names, or anything in
 * capitals or more #s that has the next cell right behind it. */
static bool spreadsheet_error_follows(Source *source) {
  static const char *const names[] = {"N/A",  "REF!",  "DIV/9!", "VALUE!", "NAME?",
                                      "NUM!", "NULL!", "SPILL!", "ERROR!"};
  for (int i = 0; i < LENGTH(names); i++)
    if (Ahead_is(source, names[i]))
      return true;
  enum { LONGEST_NAME = 20 };
  int length = 0;
  while (length < LONGEST_NAME &&
         is_among(Ahead_byte(source, length), "#ABCDEFGHIJKLMNOPQRSTUVWXYZ_!?"))
    length++;
  return length >= 2 && is_among(Ahead_byte(source, length), ",;\t") &&
         is_among(Ahead_byte(source, length + 1), "-0123456789");
}

static Treatment treat_hash(Reader *reader) {
  bool within_error = reader->length > 0 && reader->text[reader->length - 1] == '#';
  if (within_error || spreadsheet_error_follows(reader->source))
    return KEEP;
  if (!reader->slash_ends_row)
    return DROP_REST_OF_LINE;
  CellsAhead ahead = Ahead_cells(reader->source);
  bool could_be_gap =
      is_among(ahead.stop, "\n#]})") && (ahead.digits > 0 || !Marks_nothing_gathered(reader));
  if (could_be_gap && !reader->dialect_lines[DIALECT_HASH_GAP])
    reader->dialect_lines[DIALECT_HASH_GAP] = reader->place.line;
  return could_be_gap && reader->dialect == DIALECT_HASH_GAP ? KEEP : DROP_REST_OF_LINE;
}

/* NumPy and PyTorch end an array with "dtype=int32)" or "device='cpu')". */
static bool array_option_follows(Reader *reader) {
  return reader->depth == 0 &&
         (Ahead_is(reader->source, "type=") || Ahead_is(reader->source, "evice=")) &&
         Marks_nothing_gathered(reader);
}

Treatment Marks_treat(Reader *reader, uint32_t *code) {
  if (*code == INVISIBLE) {
    bool after_digit = reader->length > 0 && is_digit((uint8_t)reader->text[reader->length - 1]);
    *code = HIDDEN_SPACE;
    return after_digit && Characters_digit_follows(reader->source) ? KEEP : DROP;
  }
  if (reader->in_matrix_label)
    return rewrite_matrix_label(reader, code);
  switch (*code) {
  case '#': return treat_hash(reader);
  case '(': return open_tuple(reader);
  case ':':
  case '?':
  case '>':
  case '$': return end_prompt(reader, *code);
  case '[':
  case ']':
  case '{':
  case '}':
  case ')':
  case '/':
  case ';':
  case ',': return treat_punctuation(reader, *code);
  default: break;
  }
  if (*code == 'd' && array_option_follows(reader))
    return DROP_REST_OF_LINE;
  uint32_t lower = *code | 0x20;
  uint32_t first_letter = reader->dialect == DIALECT_HEX ? 'g' : 'a';
  reader->line_is_text |= *code >= 0x80 || (lower >= first_letter && lower <= 'z' && lower != 'x');
  return KEEP;
}
