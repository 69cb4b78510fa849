/* The files of data/, which the build compiles into the program so that it runs from anywhere. */
#ifndef TILESCOPE_CONTENT_EMBEDDED_H
#define TILESCOPE_CONTENT_EMBEDDED_H

#include <string.h>

typedef struct {
  const char *name; /* within data/, such as "lessons/dfs.txt" */
  const unsigned char *text;
} EmbeddedFile;

/* Written by data/embed.sh. The last has no name. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* Empty if there is no such file. */
static inline const char *Embedded_text(const char *name) {
  for (const EmbeddedFile *file = EMBEDDED_FILES; file->name; file++)
    if (strcmp(file->name, name) == 0)
      return (const char *)file->text;
  return "";
}

#endif
