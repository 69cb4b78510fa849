/* A terminal's bytes, turned into events. Doing this here rather than in curses lets pasted text,
 * drags and unknown sequences be told from keys on any terminal. Zeroed, a decoder is ready. */
#ifndef TILESCOPE_TERM_ESCAPE_DECODER_H
#define TILESCOPE_TERM_ESCAPE_DECODER_H

#include "base/buffer.h"
#include "base/clock.h"
#include "gfx/theme.h"
#include "ui/event.h"

enum { DECODER_MOST_LEARNT = 32 };

typedef struct {
  struct {
    char bytes[12];
    uint32_t key; /* 0 for one that is to do nothing */
  } learnt[DECODER_MOST_LEARNT];
  int learnt_count;
  Buffer pending;
  size_t at;
  Buffer paste;
  bool pasting, paste_too_long;
  int status_reports; /* answers to the "are you there" request, counted for the caller */
  Backdrop backdrop;  /* once the terminal has said what its background is */
} Decoder;

/* Learns the keys that this terminal sends differently from xterm. `capability` gives the terminfo
 * string of a name, or "". */
void Decoder_learn(Decoder *decoder, const char *(*capability)(const char *name));

void Decoder_feed(Decoder *decoder, const char *bytes, size_t length);

/* False when no whole event is left. With `give_up`, what is incomplete is taken as it stands: a
 * lone escape byte is the Esc key. A paste's text lasts until the next call. */
bool Decoder_next(Decoder *decoder, bool give_up, Event *event);

/* How long to wait for the rest of what is incomplete, or NEVER if nothing is. */
Micros Decoder_timeout(const Decoder *decoder, Micros for_escape);

void Decoder_free(Decoder *decoder);

#endif
