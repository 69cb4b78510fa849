/* What the reader knows as it goes, shared by the files that it is made of. */
#ifndef TILESCOPE_TEXT_READER_STATE_H
#define TILESCOPE_TEXT_READER_STATE_H

#include "base/cpu.h"
#include "text/notes.h"
#include "text/row.h"
#include "text/source.h"

/* Ways of writing a board that clash with comments or titles, and so are only tried on a hint. */
typedef enum { DIALECT_PLAIN, DIALECT_HASH_GAP, DIALECT_HEX, DIALECT_COUNT } Dialect;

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

#endif
