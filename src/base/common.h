/* The few definitions that nearly every file needs. */
#ifndef TILESCOPE_BASE_COMMON_H
#define TILESCOPE_BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define ALWAYS_INLINE inline __attribute__((always_inline))

static inline int min_int(int a, int b) {
  return a < b ? a : b;
}
static inline int max_int(int a, int b) {
  return a > b ? a : b;
}
static inline int64_t min_i64(int64_t a, int64_t b) {
  return a < b ? a : b;
}
static inline int64_t max_i64(int64_t a, int64_t b) {
  return a > b ? a : b;
}

/* Both clamps give `low` when the range is empty. */
static inline int clamp_int(int value, int low, int high) {
  return max_int(low, min_int(value, high));
}
static inline int64_t clamp_i64(int64_t value, int64_t low, int64_t high) {
  return max_i64(low, min_i64(value, high));
}

/* For a byte or a code point, whatever the locale. */
static inline bool is_digit(int64_t code) {
  return code >= '0' && code <= '9';
}

/* `value` brought into 0..count-1 by going round. */
static inline int wrap_int(int value, int count) {
  return (value % count + count) % count;
}

/* A cell of a grid or a board, or a size in such cells. */

typedef struct {
  int row, column;
} Spot;

static inline bool Spot_equal(Spot a, Spot b) {
  return a.row == b.row && a.column == b.column;
}

#endif
