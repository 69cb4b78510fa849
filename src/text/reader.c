#include "text/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "text/scanner.h"

enum {
  LONGEST_ROW = 1 << 20,
  LONGEST_SILENCE =
      4 << 20, /* bytes of comments and blank lines before a stream counts as endless */
  LONGEST_PLAIN_NUMBER = 12, /* with its separator */
  LAST_LINE = 2000000000,
  INVISIBLE = 0x200B,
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

static int peek(Source *source) {
  return source->at < source->end || Source_fill(source, 1) ? (uint8_t)*source->at : -1;
}

/* Consumes one character, which must be there. Every kind of line end comes back as '\n'. */
static inline uint32_t take(Source *source) {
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
  if (code == '\r' && peek(source) == '\n')
    source->at++;
  if (code == '\r')
    return '\n';
  bool old_end_of_file = code == 0x1A && peek(source) < 0;
  return code == '\f' || code == '\v' || old_end_of_file ? ' '
         : code == HIDDEN_SPACE                          ? UTF8_INVALID
                                                         : code;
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

/* The last byte gathered that is no space, or 0. */
static char last_visible(const Reader *reader) {
  for (int i = reader->length - 1; i >= 0; i--)
    if (reader->text[i] != ' ' && reader->text[i] != '\t')
      return reader->text[i];
  return '\0';
}

static bool text_is_blank(const Reader *reader) {
  return last_visible(reader) == '\0';
}

/* Whether the row ends with the line. A list within a list may run over several lines. */
static bool end_line(Reader *reader) {
  reader->place = (Place){min_int(reader->place.line + 1, LAST_LINE), 1};
  reader->after_list &= reader->depth > 0;
  reader->line_is_text = reader->line_is_cut = reader->line_has_slash = reader->line_has_marks =
      false;
  return reader->depth < 2;
}

typedef enum { KEEP, DROP, END_ROW } Treatment;

static Treatment open_list(Reader *reader) {
  int next = peek(reader->source);
  char before = last_visible(reader);
  /* What leads up to a list may be its name, as in "board = [[1,2],[3,0]]". */
  bool named =
      before == '=' || before == ':' || before == '(' || (reader->line_is_text && next == '[');
  if (before && !named)
    return KEEP;
  reader->line_is_text = reader->after_list = false;
  reader->length = 0;
  reader->depth = min_int(reader->depth + 1, LAST_LINE);
  return DROP;
}

static Treatment close_list(Reader *reader) {
  if (reader->depth == 0)
    return KEEP;
  /* A list of lists has ended, and with it a puzzle. */
  reader->pending_break |= reader->after_list && text_is_blank(reader);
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
  if (code == ']' || code == '}')
    return close_list(reader);
  if (reader->after_list && code != '/' && text_is_blank(reader)) {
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

static bool digit_follows(Source *source) {
  uint32_t code = 0;
  Source_fill(source, UTF8_MAX_BYTES);
  if (source->at < source->end)
    Utf8_decode(source->at, (size_t)(source->end - source->at), &code);
  return is_digit(plain_form(code));
}

/* After a '#'. These are cells that a spreadsheet could not work out, and must not pass for
 * comments. */
static bool spreadsheet_error_follows(Source *source) {
  static const char *const names[] = {"N/A",  "REF!",  "DIV/0!", "VALUE!", "NAME?",
                                      "NUM!", "NULL!", "SPILL!", "ERROR!"};
  for (int i = 0; i < LENGTH(names); i++)
    if (Source_fill(source, strlen(names[i])) &&
        memcmp(source->at, names[i], strlen(names[i])) == 0)
      return true;
  return false;
}

static Treatment treat(Reader *reader, uint32_t *code) {
  if (is_digit(*code) || *code == ' ')
    return KEEP;
  if (*code == INVISIBLE) {
    bool after_digit = reader->length > 0 && is_digit((uint8_t)reader->text[reader->length - 1]);
    *code = HIDDEN_SPACE;
    return after_digit && digit_follows(reader->source) ? KEEP : DROP;
  }
  if (*code < 0x80 && strchr("[]{}/;,)", (int)*code))
    return treat_punctuation(reader, *code);
  uint32_t lower = *code | 0x20;
  reader->line_is_text |= *code >= 0x80 || (lower >= 'a' && lower <= 'z' && lower != 'x');
  return KEEP;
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
    if (peek(source) < 0)
      return any ? READ_ROW : READ_END;
    if (taken > LONGEST_ROW) {
      Error_at(error, first.line, first.column,
               _("this line is too long: the limit is %s characters"), COUNT(LONGEST_ROW));
      return READ_FAILED;
    }
    uint32_t code = take(source);
    any = true;
    if (code == 0) {
      Error_at(error, place.line, place.column,
               _("this is binary data, not text; save the puzzle as plain text or CSV"));
      return READ_FAILED;
    }
    if (code == '\n') {
      bool blank =
          !reader->line_has_marks && !in_comment && reader->depth == 0 && text_is_blank(reader);
      reader->pending_break |= blank || (reader->line_has_slash && !text_is_blank(reader));
      in_comment = false;
      if (end_line(reader))
        return ++*spent, READ_ROW;
      append(reader, ' ', place);
      continue;
    }
    /* A byte-order mark takes no column. */
    reader->place.column = min_int(place.column + (code != INVISIBLE), LAST_LINE);
    in_comment = in_comment || (code == '#' && !spreadsheet_error_follows(source));
    reader->row.depth = reader->depth;
    Treatment treatment = in_comment ? DROP : treat(reader, &code);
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
    reader->pending_break |=
        row->count == 0 && row->delimiter != ' ' && !row->shares_line && reader->depth == 0;
  }
  Error_at(error, reader->place.line, 1, _("gave up after %s characters with no puzzle in them"),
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
  if (!reader->scratch)
    reader->scratch = malloc(((size_t)count + SCANNER_SLACK) * sizeof *reader->scratch);
  if (!reader->scratch)
    return false;
  Source *source = reader->source;
  ScanRequest request = {reader->cpu, delimiter, count, values, reader->scratch};
  size_t length = 0;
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
  take(source);
  end_line(reader);
  return true;
}
