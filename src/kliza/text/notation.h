/* Writing boards and moves as text. Every function appends. */
#ifndef TILESCOPE_KLIZA_TEXT_NOTATION_H
#define TILESCOPE_KLIZA_TEXT_NOTATION_H

#include "base/buffer.h"
#include "kliza/path.h"

/* One word that can be shared and opened: 845/1X2/763, or 1,2,3,4/5,... with larger tiles. */
void Notation_board(const Board *board, Buffer *text);

/* The judge's format: a line to a row. */
void Notation_board_rows(const Board *board, Buffer *text);

/* The numbers of the tiles that move. */
void Notation_tiles(const Board *start, const Path *path, char separator, Buffer *text);

/* Speed solvers' notation, the way the tile goes, with runs counted: R2DLU. */
void Notation_tile_moves(const Path *path, Buffer *text);

/* A letter to a move, the way the gap goes: LLURD. */
void Notation_gap_moves(const Path *path, Buffer *text);

char Move_letter(Move move);

/* From U, D, L or R in either case; MOVE_COUNT for anything else. */
Move Move_of_letter(char letter);

#endif
