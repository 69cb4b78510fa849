#include "shell/listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"

enum { MOST_NAMES = 500000 };

bool Listing_is_folder(const char *name) {
  return name[0] && name[strlen(name) - 1] == '/';
}

static int compare(const void *a, const void *b) {
  const char *first = *(char *const *)a;
  const char *second = *(char *const *)b;
  int by_kind = Listing_is_folder(second) - Listing_is_folder(first);
  return by_kind ? by_kind : strcmp(first, second);
}

void Listing_read(Listing *listing, const char *path, bool (*wants)(const char *file)) {
  Listing_free(listing);
  const char *start = Files_name(path);
  DIR *folder = opendir(start == path ? "." : Files_path("%.*s", (int)(start - path), path).text);
  if (!folder) {
    listing->cause = errno;
    return;
  }
  for (const struct dirent *entry; (entry = readdir(folder));) {
    const char *name = entry->d_name;
    bool hidden = name[0] == '.' && start[0] != '.' && strcmp(name, "..") != 0;
    if (hidden || strcmp(name, ".") == 0 || strncmp(name, start, strlen(start)) != 0)
      continue;
    struct stat status;
    bool is_folder = entry->d_type != DT_REG && fstatat(dirfd(folder), name, &status, 0) == 0 &&
                     S_ISDIR(status.st_mode);
    if (!is_folder && wants && !wants(Files_path("%.*s%s", (int)(start - path), path, name).text))
      continue;
    listing->incomplete =
        listing->count == MOST_NAMES || !Memory_reserve(&listing->names, &listing->capacity,
                                                        (size_t)listing->count + 1, sizeof(char *));
    if (listing->incomplete)
      break;
    listing->names[listing->count++] =
        Memory_copy_string(Files_path("%s%s", name, is_folder ? "/" : "").text);
  }
  closedir(folder);
  if (listing->count > 0)
    qsort(listing->names, (size_t)listing->count, sizeof(char *), compare);
}

void Listing_free(Listing *listing) {
  for (int i = 0; i < listing->count; i++)
    free(listing->names[i]);
  free(listing->names);
  *listing = (Listing){0};
}

size_t Listing_shared_length(const Listing *listing) {
  if (listing->count == 0)
    return 0;
  const char *first = listing->names[0];
  size_t length = strlen(first);
  for (int i = 1; i < listing->count; i++)
    while (strncmp(first, listing->names[i], length) != 0)
      length--;
  while (length > 0 && ((uint8_t)first[length] & 0xC0) == 0x80)
    length--;
  return length;
}
