#include "kliza/text/notation.h"

char Move_letter(Move move) {
  return "UDLR"[move];
}

Move Move_of_letter(char letter) {
  Move move = MOVE_UP;
  while (move < MOVE_COUNT && (letter | 0x20) != (Move_letter(move) | 0x20))
    move++;
  return move;
}

static void write_board(const Board *board, const char *between_tiles, const char *between_rows,
                        Buffer *text) {
  for (int cell = 0; cell < Board_cells(board); cell++) {
    if (cell > 0)
      Buffer_add_text(text, cell % board->columns ? between_tiles : between_rows);
    if (cell == board->gap)
      Buffer_add_char(text, 'X');
    else
      Buffer_add_number(text, board->tiles[cell]);
  }
}

void Notation_board(const Board *board, Buffer *text) {
  write_board(board, Board_cells(board) > 10 ? "," : "", "/", text);
}

void Notation_board_rows(const Board *board, Buffer *text) {
  write_board(board, " ", "\n", text);
  Buffer_add_char(text, '\n');
}

void Notation_tiles(const Board *start, const Path *path, char separator, Buffer *text) {
  Board board;
  Board_copy(&board, start);
  /* Gathered here first: this runs once a move for every board of a large file. */
  char batch[256];
  size_t used = 0;
  for (int i = 0; i < path->length; i++) {
    int tile = Board_slide(&board, path->moves[i]);
    if (i > 0)
      batch[used++] = separator;
    for (int unit = tile >= 1000  ? 1000
                    : tile >= 100 ? 100
                    : tile >= 10  ? 10
                                  : 1;
         unit > 1; unit /= 10)
      batch[used++] = (char)('0' + tile / unit % 10);
    batch[used++] = (char)('0' + tile % 10);
    if (used + sizeof " 9999" > sizeof batch || i + 1 == path->length) {
      Buffer_add(text, batch, used);
      used = 0;
    }
  }
}

void Notation_tile_moves(const Path *path, Buffer *text) {
  for (int i = 0, run; i < path->length; i += run) {
    for (run = 1; i + run < path->length && path->moves[i + run] == path->moves[i]; run++) {
    }
    Buffer_add_char(text, Move_letter(Move_opposite(path->moves[i])));
    if (run > 1)
      Buffer_add_number(text, run);
  }
}

void Notation_gap_moves(const Path *path, Buffer *text) {
  for (int i = 0; i < path->length; i++)
    Buffer_add_char(text, Move_letter(path->moves[i]));
}
