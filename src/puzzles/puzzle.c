#include "puzzles/puzzle.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

#define DECLARE(name) extern const PuzzleType name##_PUZZLE;
#define ADDRESS(name) &name##_PUZZLE,
EACH_PUZZLE(DECLARE)
const PuzzleType *const PUZZLE_TYPES[PUZZLE_COUNT] = {EACH_PUZZLE(ADDRESS)};

int PuzzleType_index(const PuzzleType *type) {
  int index = PUZZLE_COUNT - 1;
  while (index > 0 && PUZZLE_TYPES[index] != type)
    index--;
  return index;
}

const PuzzleType *PuzzleType_with_noun(const char *noun) {
  for (int i = 0; i < PUZZLE_COUNT; i++)
    if (strcmp(PUZZLE_TYPES[i]->noun, noun) == 0)
      return PUZZLE_TYPES[i];
  return NULL;
}

const char *Puzzle_source_name(const char *argument) {
  return strcmp(argument, "-") == 0 ? "<stdin>" : argument;
}

/* Leaves the data to be freed even on failure, since a guess needs it. */
static bool read_one(Puzzle *puzzle, Source *source, const PuzzleType *type, Error *error) {
  *puzzle = (Puzzle){.type = type, .data = Memory_new(1, type->data_size)};
  return type->read(source, puzzle->data, &puzzle->notes, error);
}

static const PuzzleType *default_type(void) {
  int index = 0;
  while (index < PUZZLE_COUNT - 1 && PUZZLE_TYPES[index]->guess)
    index++;
  return PUZZLE_TYPES[index];
}

/* Each type that guesses reads the text in turn, and the first to claim it has it. Otherwise the
 * default type reads it, last, so that a huge text need not be kept. If that fails, a type that
 * read the text without claiming it has it after all. */
static bool read_any(Puzzle *puzzle, Source *source, const PuzzleType *likely, Error *error) {
  Puzzle unclaimed = {0};
  bool is_ambiguous = false;
  bool is_explained = false;
  for (int i = 0; i < PUZZLE_COUNT; i++) {
    if (!PUZZLE_TYPES[i]->guess)
      continue;
    Error complaint;
    Source_keep(source);
    bool read = read_one(puzzle, source, PUZZLE_TYPES[i], &complaint);
    PuzzleGuess guess = puzzle->type->guess(puzzle->data, read, likely);
    if (!read && (guess.is_mine || guess.explains)) {
      *error = complaint;
      is_explained = true;
    }
    if (guess.is_mine) {
      Source_release(source);
      Puzzle_free(&unclaimed);
      puzzle->could_also_be = guess.is_ambiguous ? default_type() : NULL;
      return read;
    }
    Source_rewind(source);
    if (read && !unclaimed.type) {
      unclaimed = *puzzle;
      is_ambiguous = guess.is_ambiguous;
    } else {
      Puzzle_free(puzzle);
    }
  }
  Error ignored;
  if (read_one(puzzle, source, default_type(), is_explained ? &ignored : error)) {
    puzzle->could_also_be = is_ambiguous ? unclaimed.type : NULL;
    Puzzle_free(&unclaimed);
    return true;
  }
  Puzzle_free(puzzle);
  *puzzle = unclaimed;
  return puzzle->type != NULL;
}

bool Puzzle_read(Puzzle *puzzle, Source *source, ReadAs as, Error *error) {
  bool read = as.type ? read_one(puzzle, source, as.type, error)
                      : read_any(puzzle, source, as.likely, error);
  if (!read)
    Puzzle_free(puzzle);
  return read;
}

bool Puzzle_parse(Puzzle *puzzle, const char *text, size_t length, ReadAs as, Error *error) {
  Source source;
  Source_from_memory(&source, text, length);
  bool read = Puzzle_read(puzzle, &source, as, error);
  Source_close(&source);
  return read;
}

bool Puzzle_load(Puzzle *puzzle, const char *argument, ReadAs as, Progress *progress,
                 Error *error) {
  for (int i = 0; i < PUZZLE_COUNT; i++) {
    const PuzzleType *type = PUZZLE_TYPES[i];
    if ((!as.type || as.type == type) && type->is_written_out && type->is_written_out(argument) &&
        access(argument, F_OK) != 0)
      return Puzzle_parse(puzzle, argument, strlen(argument), read_as(type), error);
  }
  Source source;
  *puzzle = (Puzzle){0};
  if (!Source_open(&source, argument, progress, error))
    return false;
  bool read = Puzzle_read(puzzle, &source, as, error);
  Source_close(&source);
  return read;
}

void Puzzle_free(Puzzle *puzzle) {
  if (puzzle->data)
    puzzle->type->free_data(puzzle->data);
  free(puzzle->data);
  memset(puzzle, 0, sizeof *puzzle);
}
