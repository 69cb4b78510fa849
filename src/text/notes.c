#include "text/notes.h"

#include "base/format.h"
#include "base/i18n.h"

void Notes_add(Notes *notes, int line, const char *text) {
  Error *last = &notes->items[NOTES_MOST - 1];
  if (++notes->added <= NOTES_MOST)
    Error_at(&notes->items[notes->count++], line, 1, _("note: %s"), text);
  else
    Error_at(last, last->line, 1,
             P_("note: %s more place, from here on, could be read in two ways",
                "note: %s more places, from here on, could be read in two ways",
                notes->added - NOTES_MOST + 1),
             COUNT(notes->added - NOTES_MOST + 1));
}
