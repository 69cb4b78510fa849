/* The 19 shapes have only five bounding boxes. One loop, simple enough for the compiler to
 * vectorise, tries all five wherever they all fit; a loop for each box sees to the edges. */
#include "tetromino/answer/kernel.h"

#include "base/memory.h"

/* The best of the eight shapes that fill four cells of a box of two lines, abc over def: a whole
 * line and one cell of the other (L, J, T), or the middle pair and opposite corners (S, Z). */
static ALWAYS_INLINE int32_t best_in_box(int32_t a, int32_t b, int32_t c, int32_t d, int32_t e,
                                         int32_t f) {
  int32_t upper = a + b + c + max_int(max_int(d, e), f);
  int32_t lower = d + e + f + max_int(max_int(a, b), c);
  return max_int(max_int(upper, lower), b + e + max_int(a + f, c + d));
}

static ALWAYS_INLINE int32_t best_of_all_boxes(const int32_t *const rows[4], int count) {
  const int32_t *low = rows[0];
  const int32_t *middle = rows[1];
  const int32_t *high = rows[2];
  const int32_t *top = rows[3];
  int32_t best = NO_SUM;
  for (int i = 0; i < count; i++) {
    int32_t lines = max_int(low[i] + low[i + 1] + low[i + 2] + low[i + 3],
                            low[i] + middle[i] + high[i] + top[i]);
    int32_t square = low[i] + low[i + 1] + middle[i] + middle[i + 1];
    int32_t wide =
        best_in_box(low[i], low[i + 1], low[i + 2], middle[i], middle[i + 1], middle[i + 2]);
    int32_t tall = best_in_box(low[i], middle[i], high[i], low[i + 1], middle[i + 1], high[i + 1]);
    best = max_int(best, max_int(max_int(lines, square), max_int(wide, tall)));
  }
  return best;
}

static ALWAYS_INLINE int32_t best_ending_in(const int32_t *const rows[4], int columns) {
  const int32_t *low = rows[0];
  const int32_t *middle = rows[1];
  const int32_t *high = rows[2];
  const int32_t *top = rows[3];
  int done = top ? max_int(columns - 3, 0) : 0;
  int32_t best = best_of_all_boxes(rows, done);
  for (int i = done; i < columns - 3; i++)
    best = max_int(best, low[i] + low[i + 1] + low[i + 2] + low[i + 3]);
  if (!middle)
    return best;
  for (int i = done; i < columns - 1; i++)
    best = max_int(best, low[i] + low[i + 1] + middle[i] + middle[i + 1]);
  for (int i = done; i < columns - 2; i++)
    best = max_int(
        best, best_in_box(low[i], low[i + 1], low[i + 2], middle[i], middle[i + 1], middle[i + 2]));
  if (!high)
    return best;
  for (int i = done; i < columns - 1; i++)
    best = max_int(best,
                   best_in_box(low[i], middle[i], high[i], low[i + 1], middle[i + 1], high[i + 1]));
  if (!top)
    return best;
  for (int i = done; i < columns; i++)
    best = max_int(best, low[i] + middle[i] + high[i] + top[i]);
  return best;
}

/* Branch and bound. A piece has a cell in its lowest row with a neighbour beside or above it, and
 * two more cells. So where even the best such pair, plus twice the largest value, cannot beat the
 * best sum, no piece need be added up. Stretches overlap, so that every piece lies whole in one. */
static ALWAYS_INLINE void raise_best(const int32_t *const rows[4], int columns, Best *best) {
  enum { STRETCH = 256 + 1, OVERLAP = 3 }; /* 256 pairs fill whole vectors */
  for (int first = 0; first < columns; first += STRETCH - OVERLAP) {
    const int32_t *part[4];
    for (int i = 0; i < 4; i++)
      part[i] = rows[i] ? rows[i] + first : NULL;
    const int32_t *low = part[0];
    const int32_t *above = part[1] ? part[1] : low;
    int width = min_int(STRETCH, columns - first);
    int32_t largest = max_int(best->value, low[width - 1]);
    int32_t pair = low[width - 1] + above[width - 1];
    for (int i = 0; i < width - 1; i++) {
      largest = max_int(largest, low[i]);
      pair = max_int(pair, low[i] + max_int(low[i + 1], above[i]));
    }
    best->value = largest;
    if (pair + 2 * largest > best->sum)
      best->sum = max_int(best->sum, best_ending_in(part, width));
  }
}

TARGET_AVX2 static void raise_best_avx2(const int32_t *const rows[4], int columns, Best *best) {
  raise_best(rows, columns, best);
}

TARGET_AVX512 static void raise_best_avx512(const int32_t *const rows[4], int columns, Best *best) {
  raise_best(rows, columns, best);
}

void Kernel_add_row(CpuPath cpu, const int32_t *const rows[4], int columns, Best *best) {
  if (cpu == CPU_AVX512)
    raise_best_avx512(rows, columns, best);
  else if (cpu == CPU_AVX2)
    raise_best_avx2(rows, columns, best);
  else
    raise_best(rows, columns, best);
}

int32_t *Kernel_row_bests(CpuPath cpu, const Grid *grid) {
  int32_t *bests = Memory_new((size_t)grid->rows, sizeof *bests);
  const int32_t *rows[4] = {0};
  Best best = {.value = NO_SUM};
  for (int row = 0; row < grid->rows; row++) {
    for (int i = 0; i <= min_int(row, 3); i++)
      rows[i] = Grid_cell(grid, (Spot){row - i, 0});
    best.sum = NO_SUM;
    Kernel_add_row(cpu, rows, grid->columns, &best);
    bests[row] = best.sum;
  }
  return bests;
}

static ALWAYS_INLINE Tally tally(Strip strip, int32_t sum) {
  int equal = 0;
  int above = 0;
  int32_t best_other = NO_SUM;
  for (int i = 0; i < strip.count; i++) {
    int32_t each = Strip_sum(&strip, i);
    int32_t same = -(each == sum); /* all ones or none, since a branch here is not vectorised */
    equal -= same;
    above += each > sum;
    best_other = max_int(best_other, (each & ~same) | (NO_SUM & same));
  }
  return (Tally){equal, above, best_other};
}

TARGET_AVX2 static Tally tally_avx2(Strip strip, int32_t sum) {
  return tally(strip, sum);
}

Tally Kernel_tally(CpuPath cpu, Strip strip, int32_t sum) {
  return cpu >= CPU_AVX2 ? tally_avx2(strip, sum) : tally(strip, sum);
}
