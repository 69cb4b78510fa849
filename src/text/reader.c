#include "text/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "text/characters.h"
#include "text/marks.h"
#include "text/scanner.h"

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
    if (Characters_peek(source) < 0)
      return any ? READ_ROW : READ_END;
    if (taken > ROW_LONGEST) {
      Error_at(error, first.line, first.column,
               P_("this line is too long: the limit is %s character",
                  "this line is too long: the limit is %s characters", ROW_LONGEST),
               COUNT(ROW_LONGEST));
      return READ_FAILED;
    }
    uint32_t code = Characters_take(source);
    any = true;
    if (code == 0) {
      Error_at(error, place.line, place.column,
               _("this is binary data, not text; save the puzzle as plain text or CSV"));
      return READ_FAILED;
    }
    if (code == '\n') {
      bool blank = !reader->line_has_marks && !in_comment && reader->depth == 0 &&
                   Marks_nothing_gathered(reader);
      reader->pending_break |= blank || (reader->line_has_slash && !Marks_nothing_gathered(reader));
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
                                                          : Marks_treat(reader, &code);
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
  Characters_take(source);
  end_line(reader);
  return true;
}
