/* The answer alone, found as the rows stream by, in memory that does not grow with their number. */
#ifndef TILESCOPE_TETROMINO_ANSWER_MAXIMUM_H
#define TILESCOPE_TETROMINO_ANSWER_MAXIMUM_H

#include "tetromino/answer/stream.h"
#include "tetromino/grid_reader.h"

/* Below this many bytes, a second thread costs more than it saves. */
enum { MAXIMUM_WORTH_SHARING = 2 << 20 };

/* Reads the next grid into a finished stream, which the caller frees either way. If the source is a
 * file of at least `share_from` bytes, a second thread takes its second half. */
bool Maximum_next(Stream *stream, GridReader *grids, int64_t share_from, Error *error);

#endif
