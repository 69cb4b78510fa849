#include "store/saved_game.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kliza/goal.h"
#include "kliza/text/board_reader.h"
#include "kliza/text/notation.h"
#include "store/entries.h"

static const char *const NO_YES[] = {"no", "yes"};

static bool accepts(char *body) {
  Game *game = Memory_new(1, sizeof *game);
  bool sound = SavedGame_parse(body, game);
  Game_free(game);
  free(game);
  return sound;
}

const Document SAVED_GAME = {"game", false, accepts};

void SavedGame_write_goal(const Board *goal, Buffer *body) {
  GoalKind kind = Goal_kind_of(goal);
  if (kind == GOAL_CUSTOM)
    Notation_board(goal, body);
  else
    Buffer_add_text(body, Goal_name(kind));
}

void SavedGame_write_moves(const Game *game, int count, Buffer *body) {
  for (int i = 0; i < count; i++) {
    char letter = Move_letter(Move_opposite(game->moves.moves[i]));
    Buffer_add_char(body, (char)(game->joins_previous[i] ? letter - 'A' + 'a' : letter));
  }
  if (count == 0)
    Buffer_add_char(body, '-');
}

void SavedGame_write_times(const Game *game, int count, Buffer *body) {
  for (int i = 0; i < count; i++) {
    if (i > 0)
      Buffer_add_char(body, ',');
    Buffer_add_number(body, game->made_at[i] - (i > 0 ? game->made_at[i - 1] : 0));
  }
}

bool SavedGame_read_times(Game *game, const char *word) {
  int64_t clock = 0;
  for (int i = 0; i < game->moves.length; i++) {
    if ((i > 0 && *word++ != ',') || !is_digit(*word))
      return false;
    char *end;
    int64_t passed = strtoll(word, &end, 10);
    if (passed > game->milliseconds - clock)
      return false;
    game->made_at[i] = clock += passed;
    word = end;
  }
  return *word == '\0';
}

void SavedGame_write(const Game *game, Buffer *body) {
  Buffer_add_text(body, "board ");
  Notation_board(&game->start, body);
  Buffer_add_text(body, "\ngoal ");
  SavedGame_write_goal(&game->goal, body);
  Buffer_add_text(body, "\nmoves ");
  SavedGame_write_moves(game, game->moves.length, body);
  Buffer_printf(body, "\ncursor %d\nmilliseconds %" PRId64 "\nassisted %s\n", game->cursor,
                game->milliseconds, NO_YES[game->assisted]);
  /* A game of version 1 must come out as it went in, since games are recognised by their text. */
  if (Game_has_times(game, game->moves.length)) {
    Buffer_add_text(body, "times ");
    SavedGame_write_times(game, game->moves.length, body);
    Buffer_add_char(body, '\n');
  }
  Buffer_add_text(body, "end\n");
}

bool SavedGame_from_words(Game *game, const char *board, const char *goal, const char *moves) {
  Error error;
  GoalChoice choice = {.kind = Goal_named(goal)};
  if (!BoardReader_parse(board, &game->start, &error) ||
      (choice.kind == GOAL_CUSTOM && !BoardReader_parse(goal, &choice.custom, &error)) ||
      !Goal_resolve(&game->goal, &choice, game->start.rows, game->start.columns, &error) ||
      !Board_solvable(&game->start, &game->goal))
    return false;
  Game_begin(game, &game->start, &game->goal);
  if (strcmp(moves, "-") == 0)
    return true;
  for (; *moves; moves++) {
    Move move = Move_of_letter(*moves);
    if (move == MOVE_COUNT || !Game_slide(game, Move_opposite(move), 1, *moves >= 'a'))
      return false;
  }
  return true;
}

static bool expect(Entries *entries, const char *key) {
  return Entries_next(entries) && Entries_is(entries, key);
}

bool SavedGame_parse(char *body, Game *game) {
  static const char *const keys[] = {"board", "goal", "moves"};
  const char *words[LENGTH(keys)];
  Entries entries = {0};
  entries.rest = body;
  for (int i = 0; i < LENGTH(keys); i++) {
    if (!expect(&entries, keys[i]))
      return false;
    words[i] = entries.value;
  }
  int64_t cursor;
  if (!SavedGame_from_words(game, words[0], words[1], words[2]) || !expect(&entries, "cursor") ||
      !Entries_number(&entries, 0, game->moves.length, &cursor) ||
      !expect(&entries, "milliseconds") ||
      !Entries_number(&entries, 0, LONGEST_GAME, &game->milliseconds) ||
      !expect(&entries, "assisted"))
    return false;
  Game_seek(game, (int)cursor);
  int assisted = Entries_choice(&entries, NO_YES, LENGTH(NO_YES));
  game->assisted = assisted == 1;
  if (game->assisted)
    Game_credit(game, 0, game->moves.length, MOVER_UNKNOWN);
  if (assisted < 0 || !Entries_next(&entries))
    return false;
  if (Entries_is(&entries, "times") &&
      !(SavedGame_read_times(game, entries.value) && Entries_next(&entries)))
    return false;
  return Entries_is(&entries, "end") && !Entries_next(&entries);
}
