/* What a user's program was seen to do: a list of events in memory, and as lines of JSON.
 * docs/scripting.md describes the lines. */
#ifndef TILESCOPE_WATCH_EVENTS_H
#define TILESCOPE_WATCH_EVENTS_H

#include "kliza/board.h"
#include "puzzles/puzzle.h"
#include "tetromino/grid.h"

enum {
  WATCH_MOST_EVENTS = 1500000,
  WATCH_MOST_CELLS = 4 * WATCH_MOST_EVENTS, /* in all the events together */
  WATCH_MOST_CELLS_EACH = 1000,
  WATCH_MOST_SIDE = 500,
  WATCH_NO_DEPTH = -1,
};

typedef enum {
  WATCH_CALL,
  WATCH_RETURN,
  WATCH_READ, /* these three have one cell */
  WATCH_MARK,
  WATCH_UNMARK,
  WATCH_PATH, /* these two have any number, repeats kept */
  WATCH_SCORE,
  WATCH_PUSH, /* these two have a board */
  WATCH_POP,
  WATCH_KINDS,
} WatchKind;

/* A 3x3 board as nine decimal digits, with 0 for the gap: 413725086. 0 is no board. */
typedef uint32_t BoardDigits;

BoardDigits BoardDigits_of(const Board *board);
void BoardDigits_board(BoardDigits digits, Board *board);

typedef struct {
  uint8_t kind;    /* a WatchKind */
  uint8_t outside; /* how many more cells of a sum were off the grid */
  uint16_t cell_count;
  int32_t line;  /* in the user's file, from 1; 0 if an events file gave none */
  int32_t depth; /* the calls that are open after it, main being 0; or WATCH_NO_DEPTH */
  union {
    uint32_t first_cell; /* see Recording_cells */
    BoardDigits board;
  };
} WatchEvent;

typedef enum {
  STOP_FINISHED,
  STOP_CRASHED,
  STOP_TIME,
  STOP_MEMORY,
  STOP_BOUND, /* the program went on, but the recording is full */
  STOP_REASONS,
} StopReason;

/* The most that could be made out. */
typedef enum {
  RECOGNISED_NOTHING,
  RECOGNISED_LINES,
  RECOGNISED_CELLS,
  RECOGNISED_PIECES,
  RECOGNISED_BOARDS,
  RECOGNISED_LEVELS,
} Recognised;

/* Zeroed, it is empty. The lines `start` and `end` are not among the events, but in the fields. */
typedef struct {
  const PuzzleType *puzzle;
  Grid grid;         /* for Tetromino; every cell of every event is on it */
  BoardDigits board; /* for KLIZA */

  WatchEvent *events;
  int count;
  Spot *cells;
  size_t cell_count, event_capacity, cell_capacity;

  Recognised recognised; /* rises as events are added; a tracer in doubt lowers it afterwards */
  StopReason reason;
  int last_line;       /* where it stopped; 0 if that is not known */
  Phrase message;      /* more about the reason, such as the exception; may be empty */
  Buffer output;       /* of the plain run; users' text, like the message and the source */
  bool output_differs; /* the traced run printed something else */

  Phrase name;          /* of the user's file, without its folder */
  const char *language; /* as in judge/languages.c; NULL for an events file */
  Buffer source;        /* empty for an events file */
} Recording;

void Recording_free(Recording *recording);

/* Appends an event with `cell_count` of `cells`, which may be NULL if that is 0. When the recording
 * is full, returns false and makes STOP_BOUND the reason. */
bool Recording_add(Recording *recording, WatchEvent event, const Spot *cells);

static inline const Spot *Recording_cells(const Recording *recording, const WatchEvent *event) {
  return recording->cells + event->first_cell;
}

static inline bool Recording_has_input(const Recording *recording) {
  return recording->grid.values || recording->board;
}

/* Takes the only grid or 3x3 board of a puzzle as the input. It must match any that is set. */
bool Recording_take_puzzle(Recording *recording, const Puzzle *puzzle, Error *error);

/* Appends line `index` of the JSON: -1 is `start`, and `count` is `end`. */
void Recording_write_line(const Recording *recording, int index, Buffer *text);

/* Appends the events of a text to a recording whose `puzzle` is set. If its grid or board is set
 * too, that stands in for a missing `start`. The error names the line. */
bool Recording_read(Recording *recording, Source *source, Error *error);

#endif
