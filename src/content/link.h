/* A link: a scene or a lesson, written as the fragment of an address. It is a stored format, which
 * docs/formats.md describes, so whatever has once been written must go on being read. */
#ifndef TILESCOPE_CONTENT_LINK_H
#define TILESCOPE_CONTENT_LINK_H

#include "puzzles/puzzle.h"

enum { LINK_LONGEST = 65536 }; /* characters after the # */

typedef enum {
  LINK_PUZZLE, /* its key is the noun of its type */
  LINK_MODE,
  LINK_DAILY,
  LINK_GOAL,
  LINK_LESSON,
  LINK_PAGE,
  LINK_VIEW,
  LINK_EXPERIMENT,
  LINK_ZOOM,
  LINK_STEP,
  LINK_FIELDS
} LinkField;

/* Zeroed, it leads to the home screen. */
typedef struct {
  const PuzzleType *type;     /* of LINK_PUZZLE */
  Buffer fields[LINK_FIELDS]; /* decoded; empty where the link says nothing */
} Link;

/* NULL if the link has no such field. */
static inline const char *Link_get(const Link *link, LinkField field) {
  return link->fields[field].length > 0 ? link->fields[field].bytes : NULL;
}

/* Whether a pasted text or an argument is meant as a link, sound or not. */
bool Link_recognise(const char *text);

/* Reads what follows the first #, into a zeroed link. Free it even if this fails. Whether its names
 * exist, and its puzzle is sound, is not looked at. */
bool Link_read(const char *text, Link *link, Error *error);

/* Appends the fragment with its #, or nothing for the home screen. False if it is too long to read.
 */
bool Link_write(const Link *link, Buffer *text);

/* Whether both would write that field alike. */
bool Link_agree(const Link *a, const Link *b, LinkField field);

void Link_free(Link *link);

#endif
