/* The one reader of people's text: bytes in, rows of fields with their places out. It removes
 * comments, prompts, blank and ruled lines, brackets and Unicode look-alikes; what the rows mean is
 * left to each puzzle. docs/formats.md lists what it accepts. */
#ifndef TILESCOPE_TEXT_READER_H
#define TILESCOPE_TEXT_READER_H

#include "base/cpu.h"
#include "base/error.h"
#include "text/row.h"
#include "text/source.h"

/* Ways of writing a board that clash with comments, titles or dates, and so are only tried on a
 * hint. In DIALECT_JOINED, any spare mark between two cells parts them, as in 4-1-2. */
typedef enum {
  DIALECT_PLAIN,
  DIALECT_HASH_GAP,
  DIALECT_HEX,
  DIALECT_JOINED,
  DIALECT_COUNT
} Dialect;

typedef struct {
  Source *source;
  Row row;
  bool slash_ends_row; /* true for boards; in a grid, 1/2 is a fraction */
  bool use_scanner;    /* tests turn it off to compare the two ways */
  CpuPath cpu;
  Dialect dialect;
  int dialect_lines[DIALECT_COUNT]; /* the first line that hints at each, or 0 */
  Notes notes;

  Place place;
  int depth;         /* of brackets */
  uint32_t tuples;   /* a bit for each depth at which the bracket is round */
  bool after_list;   /* the last thing read on this line closed a list */
  bool line_is_text; /* it has letters, so its slashes and brackets are only punctuation */
  bool line_is_cut;  /* a row has already ended on this line */
  bool line_has_slash, line_has_marks, pending_break, in_matrix_label;
  char *text;
  Place *places;
  size_t text_capacity, places_capacity, scratch_capacity;
  int length;
  uint32_t *scratch;
} Reader;

enum { READER_MOST_TITLES = 100 };

typedef enum { READ_ROW, READ_END, READ_FAILED } ReadStatus;

void Reader_init(Reader *reader, Source *source);
void Reader_free(Reader *reader);

/* Reads the next row that holds anything into `reader->row`, valid until the next call. */
ReadStatus Reader_next(Reader *reader, Error *error);

/* A short cut for the bulk of a grid: if the next line is exactly `count` plain integers parted
 * by `delimiter`, stores them and consumes it. Otherwise consumes nothing and returns false,
 * and Reader_next deals with the line. */
bool Reader_plain_row(Reader *reader, char delimiter, int32_t *values, int count);

/* After a plain row: goes on from `offset`, past plain lines that were read some other way. */
void Reader_skip_lines(Reader *reader, int lines, int64_t offset);

#endif
