/* Allocation. Small bookkeeping cannot fail; whatever grows with the input can. */
#ifndef TILESCOPE_BASE_MEMORY_H
#define TILESCOPE_BASE_MEMORY_H

#include "base/common.h"

/* Zeroed memory, a resized block, and a copy of a string. These abort when memory is gone. */
void *Memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *Memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *Memory_copy_string(const char *text) __attribute__((returns_nonnull));

/* Makes the array that `array_address` points to hold `needed` items, doubling as it grows.
 * Returns false, with the array as it was, when memory is short. */
bool Memory_reserve(void *array_address, size_t *capacity, size_t needed, size_t size);

/* A large zeroed table, on huge pages where the system has them, or NULL. */
void *Memory_new_table(size_t bytes);
void Memory_free_table(void *table, size_t bytes);

/* The most that this process can hope to use. Allocation alone cannot tell, since systems
 * promise more than they have. */
size_t Memory_ceiling(void);

#endif
