/* The names in a folder that start with what has been typed. Zeroed, it is empty and ready. */
#ifndef TILESCOPE_SHELL_LISTING_H
#define TILESCOPE_SHELL_LISTING_H

#include "store/files.h"

typedef struct {
  char **names; /* folders first, each ending in a slash */
  int count;
  int cause;       /* an errno if the folder could not be read, else 0 */
  bool incomplete; /* there are more names than it holds */
  size_t capacity;
} Listing;

/* `path` is a folder and the start of a name. Hidden names are listed only if it starts with a dot.
 * `wants` chooses among the files, by their paths; NULL takes them all. */
void Listing_read(Listing *listing, const char *path, bool (*wants)(const char *file));
void Listing_free(Listing *listing);

/* The length of the start that all the names share, in whole characters. */
size_t Listing_shared_length(const Listing *listing);

bool Listing_is_folder(const char *name);

#endif
