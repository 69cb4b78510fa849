/* The puzzle files opened lately, newest first. Zeroed, the list is empty and ready. */
#ifndef TILESCOPE_STORE_RECENT_H
#define TILESCOPE_STORE_RECENT_H

#include "store/document.h"
#include "store/files.h"

extern const Document RECENT_FILES;

enum { RECENT_MOST = 5 };

typedef struct {
  int count;
  FilePath paths[RECENT_MOST];
} Recent;

void Recent_load(Recent *recent, Phrase *problem);

/* Cuts `body` up. */
bool Recent_parse(char *body, Recent *recent);

/* False if the path is no regular file, or cannot stand on one line. */
bool Recent_add(Recent *recent, const char *path);

/* Puts the path that is its body at the head of the saved list. */
extern const Change ADD_RECENT;

#endif
