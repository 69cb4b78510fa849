/* The one place where a puzzle is registered. For each NAME here, the program expects a PuzzleType
 * called NAME_PUZZLE and a Mode called NAME_MODE. This is also their order on the home screen. */
#ifndef TILESCOPE_PUZZLES_LIST_H
#define TILESCOPE_PUZZLES_LIST_H

#define EACH_PUZZLE(X) X(TETROMINO) X(KLIZA)

#define PUZZLE_NUMBER(name) PUZZLE_NUMBER_##name,
enum { EACH_PUZZLE(PUZZLE_NUMBER) PUZZLE_COUNT };

#endif
