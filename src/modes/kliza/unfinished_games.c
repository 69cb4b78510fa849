#include "modes/kliza/unfinished_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/saved_game.h"
#include "ui/profile.h"

uint64_t UnfinishedGames_identity(const Game *game) {
  return Board_hash(&game->start) + 3 * Board_hash(&game->goal);
}

static bool parse(const char *text, size_t length, Game *game) {
  Buffer scratch = {0};
  Buffer_add(&scratch, text, length);
  bool sound = SavedGame_parse(scratch.bytes, game);
  Buffer_free(&scratch);
  return sound;
}

static void insert(UnfinishedGames *unfinished, int index, const Game *game) {
  unfinished->games =
      Memory_resize(unfinished->games, (size_t)unfinished->count + 1, sizeof(UnfinishedGame));
  UnfinishedGame *place = &unfinished->games[index];
  memmove(place + 1, place, (size_t)(unfinished->count++ - index) * sizeof *place);
  *place = (UnfinishedGame){.identity = UnfinishedGames_identity(game),
                            .size = {game->start.rows, game->start.columns},
                            .moves = game->cursor,
                            .milliseconds = game->milliseconds,
                            .assisted = game->assisted,
                            .worth_keeping = UnfinishedGames_is_worth_keeping(game)};
  SavedGame_write(game, &place->text);
}

void UnfinishedGames_load(UnfinishedGames *unfinished, App *app) {
  if (!Profile_is_on_disk(app))
    return;
  Buffer games = {0};
  Phrase problem = {""};
  SavedGames_load(&games, &problem);
  if (problem.text[0])
    App_warn(app, problem.text);
  Game *game = Memory_new(1, sizeof *game);
  const char *text = Buffer_text(&games);
  for (size_t length; (length = Unfinished_first_length(text)); text += length)
    if (parse(text, length, game))
      insert(unfinished, unfinished->count, game);
  Game_free(game);
  free(game);
  Buffer_free(&games);
}

void UnfinishedGames_free(UnfinishedGames *unfinished) {
  for (int i = 0; i < unfinished->count; i++)
    Buffer_free(&unfinished->games[i].text);
  free(unfinished->games);
}

int UnfinishedGames_find(const UnfinishedGames *unfinished, const Game *game) {
  uint64_t identity = UnfinishedGames_identity(game);
  for (int i = 0; i < unfinished->count; i++)
    if (unfinished->games[i].identity == identity)
      return i;
  return -1;
}

bool UnfinishedGames_is_outdated(App *app, const Game *game) {
  if (!Profile_is_all_saved(app))
    return false;
  Buffer games = {0};
  Buffer text = {0};
  SavedGames_load(&games, NULL);
  SavedGame_write(game, &text);
  bool is_there = SavedGames_has(Buffer_text(&games), &text);
  Buffer_free(&games);
  Buffer_free(&text);
  return !is_there;
}

void UnfinishedGames_reload(UnfinishedGames *unfinished, App *app) {
  Profile_save(app, &HOLD_GAME, &(Buffer){0});
  UnfinishedGames_free(unfinished);
  *unfinished = (UnfinishedGames){0};
  UnfinishedGames_load(unfinished, app);
}

void UnfinishedGames_put(UnfinishedGames *unfinished, App *app, const Game *game) {
  UnfinishedGames_update(app, game);
  Profile_save(app, &HOLD_GAME, &(Buffer){0});
  insert(unfinished, 0, game);
}

void UnfinishedGames_take(UnfinishedGames *unfinished, App *app, int index, Game *game) {
  UnfinishedGame *place = &unfinished->games[index];
  parse(place->text.bytes, place->text.length, game);
  Profile_save(app, &HOLD_GAME, &place->text);
  memmove(place, place + 1, (size_t)(--unfinished->count - index) * sizeof *place);
}

static void submit(App *app, const Change *change, const Game *game) {
  Buffer body = {0};
  SavedGame_write(game, &body);
  Profile_save(app, change, &body);
}

void UnfinishedGames_save(App *app, const Game *game) {
  submit(app, &SAVE_GAME, game);
}

void UnfinishedGames_update(App *app, const Game *game) {
  submit(app, &UPDATE_GAME, game);
}

void UnfinishedGames_remove_saved(App *app) {
  Profile_save(app, &REMOVE_GAME, &(Buffer){0});
}
