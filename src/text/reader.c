/* A row is made in three steps. Bytes become characters, with look-alikes and line ends made
 * plain. Each character is kept, dropped or ends the row, and those kept are gathered with their
 * places, so that an error can point at the original text. Row_split then cuts them into fields. */
#include "text/reader.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "text/lookahead.h"
#include "text/scanner.h"

/* Stands for every character of no width. */
enum { INVISIBLE = 0x200B };

/* The next byte, or -1 at the end. */
static inline int peek_byte(Source *source) {
  return source->at < source->end || Source_fill(source, 1) ? (uint8_t)*source->at : -1;
}

/* The ASCII character that `code` stands in for, if any. */
static uint32_t plain_form(uint32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E)
    return code - 0xFF01 + '!';
  if (code >= 0x2000 && code <= 0x200A)
    return ' ';
  switch (code) {
  case 0xA0:
  case 0x202F:
  case 0x205F:
  case 0x3000: return ' ';
  case 0x200C:
  case 0x200D:
  case 0x200E:
  case 0x200F:
  case 0x2060:
  case 0xFEFF: return INVISIBLE;
  case 0x2010:
  case 0x2011:
  case 0x2012:
  case 0x2013:
  case 0x2212: return '-';
  case 0x201C:
  case 0x201D: return '"';
  case 0x2018:
  case 0x2019: return '\'';
  case 0x85:
  case 0x2028:
  case 0x2029: return '\n';
  case 0xB7: return '.';
  case 0xD7: return 'x';
  default: return code;
  }
}

/* Consumes one character, which must be there. Every kind of line end comes back as '\n'. */
static uint32_t take_any(Source *source) {
  uint32_t code = (uint8_t)*source->at;
  if (code >= 0x80) {
    bool latin1_space = code == 0xA0;
    Source_fill(source, UTF8_MAX_BYTES);
    source->at += Utf8_decode(source->at, (size_t)(source->end - source->at), &code);
    return latin1_space ? ' ' : plain_form(code);
  }
  source->at++;
  if (code >= ' ')
    return code;
  if (code == '\r' && peek_byte(source) == '\n')
    source->at++;
  if (code == '\r')
    return '\n';
  bool old_end_of_file = code == 0x1A && peek_byte(source) < 0;
  return code == '\f' || code == '\v' || old_end_of_file ? ' '
         : code == HIDDEN_SPACE                          ? UTF8_INVALID
                                                         : code;
}

/* The same, with a short cut for what needs no change. */
static inline uint32_t take_character(Source *source) {
  uint8_t byte = (uint8_t)*source->at;
  return (byte >= ' ' && byte < 0x80) || byte == '\n' ? (uint8_t)*source->at++ : take_any(source);
}

static bool digit_follows(Source *source) {
  uint32_t code = 0;
  Source_fill(source, UTF8_MAX_BYTES);
  if (source->at < source->end)
    Utf8_decode(source->at, (size_t)(source->end - source->at), &code);
  return is_digit(plain_form(code));
}

/* What a character other than a digit or a space does to the row that is being gathered:
 * brackets, comments, prompts and the marks that end a row within a line. */
typedef enum { KEEP, DROP, DROP_REST_OF_LINE, END_ROW } Treatment;

enum { DEEPEST_TUPLE = 32, LONGEST_PROMPT = 200 };

/* The last byte gathered that is no space, or 0. */
static char last_visible(const Reader *reader) {
  for (int i = reader->length - 1; i >= 0; i--)
    if (reader->text[i] != ' ' && reader->text[i] != '\t')
      return reader->text[i];
  return '\0';
}

static bool nothing_gathered(const Reader *reader) {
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
  bool is_sign = (code == '>' || code == '$') && peek_byte(reader->source) == ' ' &&
                 holds_a_prompt_sign(reader);
  if (reader->depth > 0 || (!is_sign && !asks_for_input(reader)))
    return KEEP;
  CellsAhead ahead = Lookahead_cells(reader->source);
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

/* In a program's source, a list has a type or a function before it, in as many forms as there are
 * languages. So what follows the bracket decides: another list; or, where it is joined to that
 * name or within a list, cells. */
static bool opens_list_after_name(Reader *reader, uint32_t bracket) {
  char before = last_visible(reader);
  if (!reader->line_is_text || !before || (is_digit(before) && reader->depth > 0))
    return false;
  if (Lookahead_opens_row(reader->source))
    return true;
  CellsAhead ahead = Lookahead_cells(reader->source);
  if (ahead.cells == 0)
    return ahead.stop == '\n' && (bracket == '{' || reader->text[reader->length - 1] == before);
  bool is_joined = reader->text[reader->length - 1] == before || is_among(before, "[]>");
  return is_among(ahead.stop, "]})") &&
         (reader->depth > 0 ? ahead.cells > 1 : is_joined && ahead.cells > 3);
}

static Treatment open_list(Reader *reader, uint32_t bracket) {
  Source *source = reader->source;
  if (reader->depth == 0 && (Lookahead_is(source, ",9]") || Lookahead_is(source, "9,] "))) {
    reader->in_matrix_label = true;
    return DROP;
  }
  /* An empty pair belongs to a type, as in "new int[]{1, 2}". */
  if (reader->line_is_text && peek_byte(source) == ']') {
    source->at++;
    reader->place.column++;
    return KEEP;
  }
  char before = last_visible(reader);
  /* What leads up to a list may be its name, as in "board = [[1,2],[3,0]]". */
  bool named = is_among(before, "=:(") || (reader->line_is_text && peek_byte(source) == '[') ||
               opens_list_after_name(reader, bracket);
  return !before || named || holds_a_prompt_sign(reader) ? enter_list(reader, false) : KEEP;
}

/* R labels a matrix with [,1] above and [1,] beside. These become the header V1 and the label 1:
 * that other tables have. */
static Treatment rewrite_matrix_label(Reader *reader, uint32_t *code) {
  reader->in_matrix_label = *code != ']';
  *code = peek_byte(reader->source) == ']' ? ':' : 'V';
  return reader->in_matrix_label ? KEEP : DROP;
}

/* Round brackets are also prose, and accountants' minus signs: (5) and (1,000) are no lists. Nor is
 * "shape = (3, 3)". */
static Treatment open_tuple(Reader *reader) {
  Source *source = reader->source;
  char before = last_visible(reader);
  if (reader->depth >= DEEPEST_TUPLE)
    return KEEP;
  if (before && !is_among(before, "=:"))
    return peek_byte(source) != '[' && opens_list_after_name(reader, '(') ? enter_list(reader, true)
                                                                          : KEEP;
  CellsAhead ahead = Lookahead_cells(source);
  bool is_amount = reader->depth == 0 && Lookahead_is(source, "9,9") && ahead.cells <= 3 &&
                   ahead.digits > 3 * (ahead.cells - 1);
  bool is_flat = ahead.stop == ')' && ahead.cells >= (before ? 4 : 2) && !is_amount;
  return is_flat || Lookahead_is(source, "(9,") ? enter_list(reader, true) : KEEP;
}

static bool is_in_tuple(const Reader *reader) {
  return reader->depth > 0 && reader->depth <= DEEPEST_TUPLE &&
         (reader->tuples >> (reader->depth - 1) & 1);
}

static Treatment close_list(Reader *reader) {
  if (reader->depth == 0)
    return KEEP;
  /* A list of lists has ended, and with it a puzzle. */
  reader->pending_break |= reader->after_list && nothing_gathered(reader);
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
    return open_list(reader, code);
  if (code == ']' || code == '}' || (code == ')' && is_in_tuple(reader)))
    return close_list(reader);
  if (reader->after_list && code != '/' && nothing_gathered(reader)) {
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
    if (Lookahead_is(source, names[i]))
      return true;
  enum { LONGEST_NAME = 20 };
  int length = 0;
  while (length < LONGEST_NAME &&
         is_among(Lookahead_byte(source, length), "#ABCDEFGHIJKLMNOPQRSTUVWXYZ_!?"))
    length++;
  return length >= 2 && is_among(Lookahead_byte(source, length), ",;\t") &&
         is_among(Lookahead_byte(source, length + 1), "-0123456789");
}

static Treatment treat_hash(Reader *reader) {
  bool within_error = reader->length > 0 && reader->text[reader->length - 1] == '#';
  if (within_error || spreadsheet_error_follows(reader->source))
    return KEEP;
  if (!reader->slash_ends_row)
    return DROP_REST_OF_LINE;
  CellsAhead ahead = Lookahead_cells(reader->source);
  bool could_be_gap =
      is_among(ahead.stop, "\n#]})") && (ahead.digits > 0 || !nothing_gathered(reader));
  if (could_be_gap && !reader->dialect_lines[DIALECT_HASH_GAP])
    reader->dialect_lines[DIALECT_HASH_GAP] = reader->place.line;
  return could_be_gap && reader->dialect == DIALECT_HASH_GAP ? KEEP : DROP_REST_OF_LINE;
}

/* NumPy and PyTorch end an array with "dtype=int32)" or "device='cpu')". */
static bool array_option_follows(Reader *reader) {
  return reader->depth == 0 &&
         (Lookahead_is(reader->source, "type=") || Lookahead_is(reader->source, "evice=")) &&
         nothing_gathered(reader);
}

static bool is_in_cell(char c) {
  return is_digit(c) || is_among(c, "xX_.*");
}

/* Whether a mark that has no other meaning on a board stands between two cells, with a space on
 * both sides or on neither. */
static bool joins_cells(Reader *reader, uint32_t code) {
  if (!reader->slash_ends_row || code >= 0x80 || !is_among((char)code, "-:+~=&^\\") ||
      !is_in_cell(last_visible(reader)))
    return false;
  bool is_spaced = reader->text[reader->length - 1] == ' ';
  return (!is_spaced || Lookahead_byte(reader->source, 0) == ' ') &&
         is_in_cell(Lookahead_byte(reader->source, is_spaced));
}

/* `code` has just been consumed, and may be replaced. The text gathered so far may be emptied. */
static Treatment treat_marks(Reader *reader, uint32_t *code) {
  if (*code == INVISIBLE) {
    bool after_digit = reader->length > 0 && is_digit((uint8_t)reader->text[reader->length - 1]);
    *code = HIDDEN_SPACE;
    return after_digit && digit_follows(reader->source) ? KEEP : DROP;
  }
  if (reader->in_matrix_label)
    return rewrite_matrix_label(reader, code);
  if (!reader->line_is_text && joins_cells(reader, *code)) {
    int *first_line = &reader->dialect_lines[DIALECT_JOINED];
    *first_line = *first_line ? *first_line : reader->place.line;
    *code = reader->dialect == DIALECT_JOINED ? ' ' : *code;
  }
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

enum {
  LONGEST_SILENCE = 4 << 20, /* of comments and blank lines, before a stream counts as endless */
  LONGEST_PLAIN_NUMBER = 12, /* with its separator */
  LAST_LINE = 2000000000,
};

void Reader_init(Reader *reader, Source *source) {
  *reader = (Reader){.source = source, .use_scanner = true, .cpu = Cpu_path(), .place = {1, 1}};
}

void Reader_free(Reader *reader) {
  free(reader->row.fields);
  free(reader->text);
  free(reader->places);
  free(reader->scratch);
}

static bool reserve_text(Reader *reader) {
  size_t needed = (size_t)reader->length + UTF8_MAX_BYTES + 2;
  return needed <= reader->places_capacity ||
         (Memory_reserve(&reader->text, &reader->text_capacity, needed, 1) &&
          Memory_reserve(&reader->places, &reader->places_capacity, needed, sizeof(Place)));
}

static inline void append(Reader *reader, uint32_t code, Place place) {
  int count = 1;
  if (code < 0x80)
    reader->text[reader->length] = (char)code;
  else
    count = Utf8_encode(code, reader->text + reader->length);
  while (count-- > 0)
    reader->places[reader->length++] = place;
}

/* Whether the row ends with the line. A list within a list may run over several lines. */
static bool end_line(Reader *reader) {
  reader->place = (Place){min_int(reader->place.line + 1, LAST_LINE), 1};
  reader->after_list &= reader->depth > 0;
  reader->line_is_text = reader->line_is_cut = reader->line_has_slash = reader->line_has_marks =
      false;
  return reader->depth < 2;
}

/* Digits and spaces, which are most of any text, need none of the checks. Returns how many it took.
 */
static int take_plain_run(Reader *reader) {
  const char *at = reader->source->at;
  int room =
      (int)min_i64(reader->source->end - at, (int64_t)reader->places_capacity - reader->length - 1);
  char *text = reader->text + reader->length;
  Place *places = reader->places + reader->length;
  Place place = reader->place;
  int count = 0;
  for (; count < room && (is_digit((uint8_t)at[count]) | (at[count] == ' '));
       count++, place.column++) {
    text[count] = at[count];
    places[count] = place;
  }
  reader->source->at += count;
  reader->length += count;
  reader->place = place;
  return count;
}

/* Gathers the text of one row, possibly empty, counting what it consumes in `spent`. */
static ReadStatus gather(Reader *reader, int *spent, Error *error) {
  Source *source = reader->source;
  Place first = reader->place;
  bool in_comment = false;
  bool any = false;
  reader->length = 0;
  reader->row.shares_line = reader->line_is_cut;
  for (int taken = 0;; taken++, ++*spent) {
    if (!reserve_text(reader))
      return Error_out_of_memory(error), READ_FAILED;
    Place place = reader->places[reader->length] = reader->place;
    if (peek_byte(source) < 0)
      return any ? READ_ROW : READ_END;
    if (taken > ROW_LONGEST) {
      Error_at(error, first.line, first.column,
               P_("this line is too long: the limit is %s character",
                  "this line is too long: the limit is %s characters", ROW_LONGEST),
               COUNT(ROW_LONGEST));
      return READ_FAILED;
    }
    uint32_t code = take_character(source);
    any = true;
    if (code == 0) {
      Error_at(error, place.line, place.column,
               _("this is binary data, not text; save the puzzle as plain text or CSV"));
      return READ_FAILED;
    }
    if (code == '\n') {
      bool blank =
          !reader->line_has_marks && !in_comment && reader->depth == 0 && nothing_gathered(reader);
      reader->pending_break |= blank || (reader->line_has_slash && !nothing_gathered(reader));
      in_comment = false;
      if (end_line(reader))
        return ++*spent, READ_ROW;
      append(reader, ' ', place);
      continue;
    }
    /* A byte-order mark takes no column. */
    reader->place.column = min_int(place.column + (code != INVISIBLE), LAST_LINE);
    reader->row.depth = reader->depth;
    Treatment treatment = in_comment                      ? DROP
                          : is_digit(code) || code == ' ' ? KEEP
                                                          : treat_marks(reader, &code);
    in_comment |= treatment == DROP_REST_OF_LINE;
    if (treatment == KEEP)
      append(reader, code, place);
    if (treatment == KEEP && reader->place.column < LAST_LINE) {
      int run = take_plain_run(reader);
      taken += run;
      *spent += run;
    }
    if (treatment == END_ROW) {
      reader->row.shares_line = reader->line_is_cut = true;
      return ++*spent, READ_ROW;
    }
  }
}

/* Binary files are named as such at once, before one of their "lines" gives a stranger error. */
static bool starts_as_text(Reader *reader, Error *error) {
  enum { SAMPLE = 512 };
  Source *source = reader->source;
  Source_fill(source, SAMPLE);
  size_t size = (size_t)min_i64(source->end - source->at, SAMPLE);
  if (size == 0 || !memchr(source->at, 0, size))
    return true;
  return Error_at(error, 1, 1,
                  _("this is binary data, not text; save the puzzle as plain text or CSV"));
}

ReadStatus Reader_next(Reader *reader, Error *error) {
  if (!reader->text && !starts_as_text(reader, error))
    return READ_FAILED;
  Row *row = &reader->row;
  row->after_break = false;
  row->spacing = 0;
  for (int spent = 0; spent <= LONGEST_SILENCE;) {
    row->after_break |= reader->pending_break;
    reader->pending_break = false;
    ReadStatus status = gather(reader, &spent, error);
    if (reader->source->failed) {
      *error = reader->source->error;
      return READ_FAILED;
    }
    if (status == READ_END && reader->depth > 0) {
      Error_at(error, reader->place.line, reader->place.column,
               _("the text ends inside a list: a closing bracket is missing"));
      return READ_FAILED;
    }
    if (status != READ_ROW)
      return status;
    if (!Row_split(row, reader->text, reader->places, reader->length))
      return Error_out_of_memory(error), READ_FAILED;
    if (row->count > 0 && !Row_is_rule(row))
      return READ_ROW;
    row->spacing += !row->shares_line && reader->depth == 0;
    reader->pending_break |=
        row->count == 0 && row->delimiter != ' ' && !row->shares_line && reader->depth == 0;
  }
  Error_at(error, reader->place.line, 1,
           P_("gave up after %s character with no puzzle in it",
              "gave up after %s characters with no puzzle in them", LONGEST_SILENCE),
           COUNT(LONGEST_SILENCE));
  return READ_FAILED;
}

void Reader_skip_lines(Reader *reader, int lines, int64_t offset) {
  reader->place.line = min_int(reader->place.line + lines, LAST_LINE);
  Source_jump(reader->source, offset);
}

bool Reader_plain_row(Reader *reader, char delimiter, int32_t *values, int count) {
  if (!reader->use_scanner || reader->depth > 0 || reader->place.column > 1)
    return false;
  size_t needed = (size_t)count + SCANNER_SLACK;
  if (needed > reader->scratch_capacity &&
      !Memory_reserve(&reader->scratch, &reader->scratch_capacity, needed, sizeof *reader->scratch))
    return false;
  Source *source = reader->source;
  ScanRequest request = {reader->cpu, delimiter, count, values, reader->scratch};
  size_t length = 0;
  /* A line that is cut off by the end of the window would be scanned twice. */
  if (!source->may_block)
    Source_fill(source, (size_t)count * sizeof "999");
  for (;;) {
    size_t available = (size_t)(source->end - source->at);
    ScanResult result = Scanner_line(&request, source->at, available, &length);
    if (result == SCAN_DONE)
      break;
    bool could_be_plain =
        result == SCAN_NEEDS_MORE && available < 2 * (size_t)count * LONGEST_PLAIN_NUMBER;
    if (!could_be_plain)
      return false;
    /* Doubling keeps the rescans linear when a pipe delivers a little at a time. */
    Source_fill(source, 2 * available + 1);
    if ((size_t)(source->end - source->at) == available)
      return false;
  }
  source->at += length;
  take_character(source);
  end_line(reader);
  return true;
}
