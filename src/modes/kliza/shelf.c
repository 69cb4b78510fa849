#include "modes/kliza/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/saved_game.h"
#include "store/unfinished.h"
#include "ui/profile.h"

uint64_t Shelf_identity(const Game *game) {
  return Board_hash(&game->start) + 3 * Board_hash(&game->goal);
}

static bool parse(const char *text, size_t length, Game *game) {
  Buffer scratch = {0};
  Buffer_add(&scratch, text, length);
  bool sound = SavedGame_parse(scratch.bytes, game);
  Buffer_free(&scratch);
  return sound;
}

static void insert(Shelf *shelf, int index, const Game *game) {
  shelf->games = Memory_resize(shelf->games, (size_t)shelf->count + 1, sizeof(ShelvedGame));
  ShelvedGame *place = &shelf->games[index];
  memmove(place + 1, place, (size_t)(shelf->count++ - index) * sizeof *place);
  *place = (ShelvedGame){.identity = Shelf_identity(game),
                         .size = {game->start.rows, game->start.columns},
                         .moves = game->cursor,
                         .milliseconds = game->milliseconds,
                         .assisted = game->assisted,
                         .worth_keeping = Shelf_is_worth_keeping(game)};
  SavedGame_write(game, &place->text);
}

void Shelf_load(Shelf *shelf, App *app) {
  if (!Profile_is_on_disk(app))
    return;
  Buffer games = {0};
  Phrase problem = {""};
  Unfinished_load(&games, &problem);
  if (problem.text[0])
    App_warn(app, problem.text);
  Game *game = Memory_new(1, sizeof *game);
  const char *text = Buffer_text(&games);
  for (size_t length; (length = Unfinished_first_length(text)); text += length)
    if (parse(text, length, game))
      insert(shelf, shelf->count, game);
  Game_free(game);
  free(game);
  Buffer_free(&games);
}

void Shelf_free(Shelf *shelf) {
  for (int i = 0; i < shelf->count; i++)
    Buffer_free(&shelf->games[i].text);
  free(shelf->games);
}

int Shelf_find(const Shelf *shelf, const Game *game) {
  uint64_t identity = Shelf_identity(game);
  for (int i = 0; i < shelf->count; i++)
    if (shelf->games[i].identity == identity)
      return i;
  return -1;
}

bool Shelf_is_outdated(App *app, const Game *game) {
  if (!Profile_is_all_saved(app))
    return false;
  Buffer games = {0};
  Buffer text = {0};
  Unfinished_load(&games, NULL);
  SavedGame_write(game, &text);
  bool is_there = Unfinished_has(Buffer_text(&games), &text);
  Buffer_free(&games);
  Buffer_free(&text);
  return !is_there;
}

void Shelf_reload(Shelf *shelf, App *app) {
  Profile_save(app, &HOLD_GAME, &(Buffer){0});
  Shelf_free(shelf);
  *shelf = (Shelf){0};
  Shelf_load(shelf, app);
}

void Shelf_put(Shelf *shelf, App *app, const Game *game) {
  Shelf_update(app, game);
  Profile_save(app, &HOLD_GAME, &(Buffer){0});
  insert(shelf, 0, game);
}

void Shelf_take(Shelf *shelf, App *app, int index, Game *game) {
  ShelvedGame *place = &shelf->games[index];
  parse(place->text.bytes, place->text.length, game);
  Profile_save(app, &HOLD_GAME, &place->text);
  memmove(place, place + 1, (size_t)(--shelf->count - index) * sizeof *place);
}

static void submit(App *app, const Change *change, const Game *game) {
  Buffer body = {0};
  SavedGame_write(game, &body);
  Profile_save(app, change, &body);
}

void Shelf_save(App *app, const Game *game) {
  submit(app, &SAVE_GAME, game);
}

void Shelf_update(App *app, const Game *game) {
  submit(app, &UPDATE_GAME, game);
}

void Shelf_remove_saved(App *app) {
  Profile_save(app, &REMOVE_GAME, &(Buffer){0});
}
