#include "store/unfinished.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/entries.h"
#include "store/saved_game.h"

size_t Unfinished_first_length(const char *games) {
  static const char last_line[] = "\nend\n";
  const char *end = strstr(games, last_line);
  return end ? (size_t)(end - games) + strlen(last_line) : 0;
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

static const Document GAMES_ASIDE = {"games", false, accepts};

static bool is_same(const char *game, size_t length, const Buffer *other) {
  return length == other->length && memcmp(game, Buffer_text(other), length) == 0;
}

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

static const char *find(const char *games, const Buffer *game) {
  for (size_t length; (length = Unfinished_first_length(games)); games += length)
    if (differs_only_in_clock(games, Buffer_text(game)))
      return games;
  return NULL;
}

bool Unfinished_has(const char *games, const Buffer *game) {
  return find(games, game) != NULL;
}

/* A kill can leave the latest game in both files. */
static void add_all_but_latest(Buffer *kept, const char *games, const Buffer *latest) {
  for (size_t length; (length = Unfinished_first_length(games)); games += length)
    if (!is_same(games, length, latest))
      Buffer_add(kept, games, length);
}

/* Appends the games that are neither of these two. */
static void add_others(Buffer *kept, const char *games, const Buffer *one, const Buffer *another) {
  for (size_t length; (length = Unfinished_first_length(games)); games += length)
    if (!differs_only_in_clock(games, Buffer_text(one)) &&
        !differs_only_in_clock(games, Buffer_text(another)))
      Buffer_add(kept, games, length);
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

void Unfinished_load(Buffer *games, Phrase *problem) {
  Buffer latest = {0};
  Buffer aside = {0};
  load(&latest, &aside, problem);
  Buffer_add_text(games, Buffer_text(&latest));
  add_all_but_latest(games, Buffer_text(&aside), &latest);
  Buffer_free(&latest);
  Buffer_free(&aside);
}

static bool hold(const DocumentLock *lock, const Buffer *body, Buffer *held) {
  (void)lock;
  Buffer_clear(held);
  Buffer_add_text(held, Buffer_text(body));
  return true;
}

const Change HOLD_GAME = {NULL, hold, false};

/* The writes come in an order that leaves each game in one file or both, wherever a kill falls. */
static bool save(const DocumentLock *lock, const Buffer *body, Buffer *held) {
  Buffer latest = {0};
  Buffer aside = {0};
  load(&latest, &aside, NULL);
  Buffer all = {0};
  Buffer_add_text(&all, Buffer_text(body));
  add_others(&all, Buffer_text(&latest), held, body);
  bool pushes_aside = body->length > 0 && all.length > body->length;
  Buffer others = {0};
  add_all_but_latest(&others, Buffer_text(&aside), &latest);
  add_others(&all, Buffer_text(&others), held, body);

  bool done = true;
  if (pushes_aside) {
    Buffer_clear(&aside);
    Buffer_printf(&aside, "%s%s", Buffer_text(&latest), Buffer_text(&others));
    done = Document_replace(&GAMES_ASIDE, lock, &aside);
  }
  size_t first = Unfinished_first_length(Buffer_text(&all));
  Buffer_clear(&latest);
  Buffer_add(&latest, Buffer_text(&all), first);
  Buffer_clear(&others);
  Buffer_add_text(&others, Buffer_text(&all) + first);
  done = done && Document_replace(&SAVED_GAME, lock, &latest) && hold(lock, body, held) &&
         (is_same(Buffer_text(&aside), aside.length, &others) ||
          Document_replace(&GAMES_ASIDE, lock, &others));
  Buffer_free(&latest);
  Buffer_free(&aside);
  Buffer_free(&all);
  Buffer_free(&others);
  return done;
}

static bool update(const DocumentLock *lock, const Buffer *body, Buffer *held) {
  Buffer games = {0};
  Unfinished_load(&games, NULL);
  const char *saved = find(Buffer_text(&games), held);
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
