/* All that the rest of the program knows of a puzzle, apart from its screens (ui/mode.h); and
 * reading one of any type from a file, an argument or pasted text. */
#ifndef TILESCOPE_PUZZLES_PUZZLE_H
#define TILESCOPE_PUZZLES_PUZZLE_H

#include "command/check.h"
#include "command/options.h"
#include "puzzles/list.h"
#include "text/source.h"

/* What a type makes of a text that it has just tried to read, when nobody said which type it is. */
typedef struct {
  bool is_mine;      /* no other type is asked, even if the text has a mistake */
  bool is_ambiguous; /* it was read, but could as well be of another type */
  bool explains;     /* if no type can read it, this one's complaint is the one to give */
} PuzzleGuess;

/* A function may be NULL only where it says so. */
struct PuzzleType {
  const char *name;      /* its word on the command line */
  const char *noun;      /* its key in a lesson, and in the index of samples */
  const char *algorithm; /* the search that it teaches, as the list of lessons abbreviates it */
  const char *code;      /* how its programs' names start in data/code */

  /* `data` starts zeroed, and is freed even if reading fails. */
  size_t data_size;
  bool (*read)(Source *source, void *data, Notes *notes, Error *error);
  void (*free_data)(void *data);
  Phrase (*describe)(const void *data); /* translated, as "A 3x3 board" */
  /* May be NULL. A text that no type claims goes to the first type that makes no guess. */
  PuzzleGuess (*guess)(const void *data, bool was_read, const PuzzleType *likely);
  /* Whether an argument is the puzzle itself, and not a file's name. May be NULL. */
  bool (*is_written_out)(const char *argument);

  /* An option or a format that some types list is refused for the others. */
  OptionSet own_options;
  unsigned own_formats;
  OptionSet implied_by;      /* with no puzzle and no FILE, any of these asks for this type */
  int least_side, most_side; /* for --size */
  /* Fills `own`, which starts zeroed. Every type is asked, whichever was named. May be NULL. */
  size_t options_size;
  bool (*read_options)(const OptionParser *parser, void *own);

  Status (*solve)(const Options *options);
  bool (*generate)(const Options *options, Buffer *text, Error *error);
  /* Adds a line to the verdicts for every puzzle of the file, or reports trouble. */
  Status (*check)(Check *check);
};

extern const PuzzleType *const PUZZLE_TYPES[PUZZLE_COUNT];

/* Its place in PUZZLE_TYPES. */
int PuzzleType_index(const PuzzleType *type);

/* NULL if none has that noun. */
const PuzzleType *PuzzleType_with_noun(const char *noun);

/* What that type's `read_options` made of the command line. */
static inline const void *Options_of(const Options *options, const PuzzleType *type) {
  return options->own[PuzzleType_index(type)];
}

/* Zeroed, it is empty. */
typedef struct {
  const PuzzleType *type;
  const PuzzleType *could_also_be; /* if the type was guessed, and the text left a doubt */
  void *data;                      /* the type's own */
  Notes notes;
} Puzzle;

/* The type to read a text as. With none, the text decides, and `likely` settles a doubt. */
typedef struct {
  const PuzzleType *type, *likely;
} ReadAs;

static inline ReadAs read_as(const PuzzleType *type) {
  return (ReadAs){.type = type};
}

/* What to call the argument in messages. */
const char *Puzzle_source_name(const char *argument);

/* In these three, a failure leaves the puzzle empty. */
bool Puzzle_read(Puzzle *puzzle, Source *source, ReadAs as, Error *error);
bool Puzzle_parse(Puzzle *puzzle, const char *text, size_t length, ReadAs as, Error *error);
/* Reads a file, standard input for "-", or else the argument itself if it is a puzzle. */
bool Puzzle_load(Puzzle *puzzle, const char *argument, ReadAs as, Progress *progress, Error *error);

void Puzzle_free(Puzzle *puzzle);

#endif
