/* Every unfinished Tetromino match, a line each, in a list as store/unfinished.h describes. */
#ifndef TILESCOPE_STORE_SAVED_MATCH_H
#define TILESCOPE_STORE_SAVED_MATCH_H

#include "store/document.h"

enum { MATCH_ROUNDS = 10, MOST_POINTS_A_ROUND = 100 };

/* The rank of a round in which nothing was claimed. No grid has so many placements. */
enum { RANK_TOO_LATE = INT32_MAX };

typedef struct {
  int played; /* rounds; none means that there is no match to save */
  struct {
    int64_t rank;
    int points;
  } rounds[MATCH_ROUNDS];
  uint64_t seed; /* of the next round's grid */
  bool looked;   /* at the next round's answer */
} Scorecard;

int Scorecard_total(const Scorecard *card);

/* Zeroed, it is empty and ready. */
typedef struct {
  Scorecard *cards;
  int count;
} SavedMatches;

extern const Document SAVED_MATCHES;

/* `problem` is as for Document_read. */
void SavedMatches_load(SavedMatches *matches, Phrase *problem);
void SavedMatches_free(SavedMatches *matches);

/* Takes `old` out, if it is there, and puts `fresh` first. A card with no rounds, or with all of
 * them, stands for no match. */
void SavedMatches_replace(SavedMatches *matches, const Scorecard *old, const Scorecard *fresh);

/* Does the same to the saved file. */
extern const Change REPLACE_MATCH;
void SavedMatches_write_change(const Scorecard *old, const Scorecard *fresh, Buffer *body);

#endif
