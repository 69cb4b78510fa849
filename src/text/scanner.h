/* The vectorised reading of one line of plain integers. It accepts only what the general
 * reader would read the same way, and reports no errors of its own. */
#ifndef TILESCOPE_TEXT_SCANNER_H
#define TILESCOPE_TEXT_SCANNER_H

#include "base/cpu.h"

/* Extra entries that `scratch` needs beyond `count`. */
enum { SCANNER_SLACK = 64 };

typedef struct {
  CpuPath cpu;
  char delimiter; /* ' ', or the mark that directly follows every number but the last */
  int count;
  int32_t *values; /* `count` entries; spoiled unless the result is SCAN_DONE */
  uint32_t *scratch;
} ScanRequest;

typedef enum { SCAN_DONE, SCAN_NEEDS_MORE, SCAN_NOT_PLAIN } ScanResult;

/* `text` needs SOURCE_MARGIN readable bytes on both sides. With SCAN_DONE, `length` is where
 * the line end stands. */
ScanResult Scanner_line(const ScanRequest *request, const char *text, size_t available,
                        size_t *length);

#endif
