#include "store/saved_match.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/entries.h"
#include "store/unfinished.h"

static const char *const SIGHTS[] = {"unseen", "seen"};

int Scorecard_total(const Scorecard *card) {
  int total = 0;
  for (int i = 0; i < card->played; i++)
    total += card->rounds[i].points;
  return total;
}

static bool is_unfinished(const Scorecard *card) {
  return card->played > 0 && card->played < MATCH_ROUNDS;
}

static Phrase line_of(const Scorecard *card) {
  Phrase line = Format_phrase("match %" PRId64 " %s %d", (int64_t)card->seed, SIGHTS[card->looked],
                              card->played);
  for (int i = 0; i < card->played; i++)
    line =
        Format_phrase("%s %" PRId64 " %d", line.text, card->rounds[i].rank, card->rounds[i].points);
  return Format_phrase("%s end\n", line.text);
}

static bool parse_card(Entries *entries, Scorecard *card) {
  int64_t seed;
  int64_t played;
  if (!Entries_is(entries, "match") || !Entries_number(entries, INT64_MIN, INT64_MAX, &seed))
    return false;
  int sight = Entries_choice(entries, SIGHTS, LENGTH(SIGHTS));
  if (sight < 0 || !Entries_number(entries, 0, MATCH_ROUNDS, &played))
    return false;
  *card = (Scorecard){.played = (int)played, .seed = (uint64_t)seed, .looked = sight == 1};
  for (int i = 0; i < card->played; i++) {
    int64_t points;
    if (!Entries_number(entries, 1, INT32_MAX, &card->rounds[i].rank) ||
        !Entries_number(entries, 0, MOST_POINTS_A_ROUND, &points))
      return false;
    card->rounds[i].points = (int)points;
  }
  return strcmp(entries->value, "end") == 0;
}

static bool parse(char *body, SavedMatches *matches) {
  Entries entries = {0};
  for (entries.rest = body; Entries_next(&entries);) {
    Scorecard card;
    if (!parse_card(&entries, &card) || !is_unfinished(&card))
      return false;
    matches->cards = Memory_resize(matches->cards, (size_t)matches->count + 1, sizeof card);
    matches->cards[matches->count++] = card;
  }
  return matches->count > 0;
}

static bool accepts(char *body) {
  SavedMatches matches = {0};
  bool sound = parse(body, &matches);
  SavedMatches_free(&matches);
  return sound;
}

const Document SAVED_MATCHES = {.name = "matches", .accepts = accepts};

void SavedMatches_load(SavedMatches *matches, Phrase *problem) {
  Buffer body = {0};
  if (Document_read(&SAVED_MATCHES, &body, problem))
    parse(body.bytes, matches);
  Buffer_free(&body);
}

void SavedMatches_free(SavedMatches *matches) {
  free(matches->cards);
  *matches = (SavedMatches){0};
}

static void write_replaced(const SavedMatches *matches, const Scorecard *old,
                           const Scorecard *fresh, Buffer *text) {
  Buffer list = {0};
  for (int i = 0; i < matches->count; i++)
    Buffer_add_text(&list, line_of(&matches->cards[i]).text);
  Unfinished_replace(text, Buffer_text(&list), line_of(old).text,
                     is_unfinished(fresh) ? line_of(fresh).text : "", Unfinished_same_text);
  Buffer_free(&list);
}

void SavedMatches_replace(SavedMatches *matches, const Scorecard *old, const Scorecard *fresh) {
  Buffer text = {0};
  write_replaced(matches, old, fresh, &text);
  SavedMatches_free(matches);
  parse(text.bytes, matches);
  Buffer_free(&text);
}

void SavedMatches_write_change(const Scorecard *old, const Scorecard *fresh, Buffer *body) {
  Buffer_printf(body, "%s%s", line_of(old).text, line_of(fresh).text);
}

static bool replace(const StorageLock *lock, const Buffer *change, Buffer *held) {
  (void)held;
  Buffer text = {0};
  Buffer_add_text(&text, Buffer_text(change));
  Entries entries = {.rest = text.bytes};
  Scorecard cards[2] = {0};
  for (int i = 0; i < LENGTH(cards) && Entries_next(&entries); i++)
    parse_card(&entries, &cards[i]);
  SavedMatches matches = {0};
  SavedMatches_load(&matches, NULL);
  Buffer_clear(&text);
  write_replaced(&matches, &cards[0], &cards[1], &text);
  bool done = Document_replace(&SAVED_MATCHES, lock, &text);
  SavedMatches_free(&matches);
  Buffer_free(&text);
  return done;
}

const Change REPLACE_MATCH = {&SAVED_MATCHES, replace, false};
