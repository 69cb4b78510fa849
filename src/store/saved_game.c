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

static bool accepts_one(char *body) {
  Game *game = Memory_new(1, sizeof *game);
  bool sound = SavedGame_parse(body, game);
  Game_free(game);
  free(game);
  return sound;
}

const Document SAVED_GAME = {"game", STORAGE_STATE, accepts_one};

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

/* Writes the game afresh, so that one that an editor has touched can be recognised by its text. */
static bool rewrite(const char *text, size_t length, Buffer *games) {
  Game *game = Memory_new(1, sizeof *game);
  Buffer scratch = {0};
  Buffer_add(&scratch, text, length);
  bool sound = SavedGame_parse(scratch.bytes, game);
  if (sound)
    SavedGame_write(game, games);
  Buffer_free(&scratch);
  Game_free(game);
  free(game);
  return sound;
}

/* Appends each game afresh, and cuts the text up. False if any is damaged. */
static bool rewrite_all(char *body, Buffer *games) {
  Buffer game = {0};
  bool sound = true;
  Entries entries = {0};
  for (entries.rest = body; sound && Entries_next(&entries);) {
    Buffer_printf(&game, "%s %s\n", entries.key, entries.value);
    if (Entries_is(&entries, "end")) {
      sound = rewrite(game.bytes, game.length, games);
      Buffer_clear(&game);
    }
  }
  sound = sound && game.length == 0;
  Buffer_free(&game);
  return sound;
}

static bool accepts(char *body) {
  Buffer ignored = {0};
  bool sound = rewrite_all(body, &ignored);
  Buffer_free(&ignored);
  return sound;
}

const Document GAMES_ASIDE = {"games", STORAGE_STATE, accepts};

static const char CLOCK_KEY[] = "\nmilliseconds ";

/* Both begin with a game as SavedGame_write gives it. */
static bool differs_only_in_clock(const char *game, const char *other) {
  const char *clock = strstr(game, CLOCK_KEY);
  if (!clock || strncmp(game, other, (size_t)(clock - game) + strlen(CLOCK_KEY)) != 0)
    return false;
  const char *rest = strchr(clock + 1, '\n');
  return strncmp(rest, strchr(other + (clock - game) + 1, '\n'), Unfinished_first_length(rest)) ==
         0;
}

static int64_t clock_of(const char *game) {
  return strtoll(strstr(game, CLOCK_KEY) + strlen(CLOCK_KEY), NULL, 10);
}

bool SavedGames_has(const char *games, const Buffer *game) {
  return Unfinished_find(games, Buffer_text(game), differs_only_in_clock) != NULL;
}

/* A kill can leave the latest game in both files. */
static void join(Buffer *games, const Buffer *latest, const Buffer *aside) {
  Unfinished_replace(games, Buffer_text(aside), "", Buffer_text(latest), Unfinished_same_text);
}

static void load(Buffer *latest, Buffer *aside, Phrase *problem) {
  Buffer body = {0};
  if (Document_read(&SAVED_GAME, &body, problem))
    rewrite(body.bytes, body.length, latest);
  Buffer_clear(&body);
  if (Document_read(&GAMES_ASIDE, &body, problem))
    rewrite_all(body.bytes, aside);
  Buffer_free(&body);
}

void SavedGames_load(Buffer *games, Phrase *problem) {
  Buffer latest = {0};
  Buffer aside = {0};
  load(&latest, &aside, problem);
  join(games, &latest, &aside);
  Buffer_free(&latest);
  Buffer_free(&aside);
}

static bool hold(const StorageLock *lock, const Buffer *body, Buffer *held) {
  (void)lock;
  Buffer_clear(held);
  Buffer_add_text(held, Buffer_text(body));
  return true;
}

const Change HOLD_GAME = {NULL, hold, false};

/* The writes come in an order that leaves each game in one file or both, wherever a kill falls. */
static bool save(const StorageLock *lock, const Buffer *body, Buffer *held) {
  Buffer latest = {0};
  Buffer aside = {0};
  load(&latest, &aside, NULL);
  Buffer before = {0};
  Buffer after = {0};
  join(&before, &latest, &aside);
  Unfinished_replace(&after, Buffer_text(&before), Buffer_text(held), Buffer_text(body),
                     differs_only_in_clock);

  bool done = true;
  const Buffer *saved_aside = &aside;
  if (body->length > 0 && latest.length > 0 && !SavedGames_has(latest.bytes, held) &&
      !SavedGames_has(latest.bytes, body)) {
    saved_aside = &before;
    done = Document_replace(&GAMES_ASIDE, lock, saved_aside);
  }
  size_t first = Unfinished_first_length(Buffer_text(&after));
  Buffer others = {0};
  Buffer_add_text(&others, Buffer_text(&after) + first);
  Buffer_clear(&latest);
  Buffer_add(&latest, Buffer_text(&after), first);
  done = done && Document_replace(&SAVED_GAME, lock, &latest) && hold(lock, body, held) &&
         (strcmp(Buffer_text(saved_aside), Buffer_text(&others)) == 0 ||
          Document_replace(&GAMES_ASIDE, lock, &others));
  Buffer_free(&latest);
  Buffer_free(&aside);
  Buffer_free(&before);
  Buffer_free(&after);
  Buffer_free(&others);
  return done;
}

static bool update(const StorageLock *lock, const Buffer *body, Buffer *held) {
  Buffer games = {0};
  SavedGames_load(&games, NULL);
  const char *saved =
      Unfinished_find(Buffer_text(&games), Buffer_text(held), differs_only_in_clock);
  bool is_behind = saved && differs_only_in_clock(saved, Buffer_text(body)) &&
                   clock_of(saved) > clock_of(Buffer_text(body));
  /* Nothing is held if the first write failed. */
  bool is_due = held->length == 0 || (saved && !is_behind);
  Buffer_free(&games);
  return !is_due || save(lock, body, held);
}

const Change UPDATE_GAME = {&SAVED_GAME, update, true};
const Change SAVE_GAME = {&SAVED_GAME, save, true};
const Change REMOVE_GAME = {&SAVED_GAME, save, false};
