/* The one reader of people's text: bytes in, rows of fields with their places out. It removes
 * comments, prompts, blank and ruled lines, brackets and Unicode look-alikes; what the rows mean is
 * left to each puzzle. docs/formats.md lists what it accepts. */
#ifndef TILESCOPE_TEXT_READER_H
#define TILESCOPE_TEXT_READER_H

#include "text/reader_state.h"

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
