#include "shell/hangul.h"

#include <stdio.h>

enum {
  FIRST_JAMO = 0x3131,
  FIRST_VOWEL = 30,
  VOWELS = 21,
  FINALS = 28,
  FIRST_SYLLABLE = 0xAC00,
  LAST_SYLLABLE = 0xD7A3
};

/* In Unicode's order, from U+3131. */
static const char *const JAMO[] = {"r",  "R",  "rt", "s",  "sw", "sg", "e",  "E",  "f",  "fr", "fa",
                                   "fq", "ft", "fx", "fv", "fg", "a",  "q",  "Q",  "qt", "t",  "T",
                                   "d",  "w",  "W",  "c",  "z",  "x",  "v",  "g",  "k",  "o",  "i",
                                   "O",  "j",  "p",  "u",  "P",  "h",  "hk", "ho", "hl", "y",  "n",
                                   "nj", "np", "nl", "b",  "m",  "ml", "l"};

/* Which of them can start a syllable, and which can end one. */
static const uint8_t INITIAL_JAMO[] = {0,  1,  3,  6,  7,  8,  16, 17, 18, 20,
                                       21, 22, 23, 24, 25, 26, 27, 28, 29};
static const uint8_t FINAL_JAMO[] = {0,  1,  2,  3,  4,  5,  6,  8,  9,  10, 11, 12, 13, 14,
                                     15, 16, 17, 19, 20, 21, 22, 23, 25, 26, 27, 28, 29};

Keystrokes Hangul_keystrokes(uint32_t code) {
  Keystrokes typed = {""};
  if (code >= FIRST_JAMO && code < FIRST_JAMO + LENGTH(JAMO)) {
    snprintf(typed.keys, sizeof typed.keys, "%s", JAMO[code - FIRST_JAMO]);
  } else if (code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE) {
    uint32_t index = code - FIRST_SYLLABLE;
    snprintf(typed.keys, sizeof typed.keys, "%s%s%s", JAMO[INITIAL_JAMO[index / FINALS / VOWELS]],
             JAMO[FIRST_VOWEL + index / FINALS % VOWELS],
             index % FINALS ? JAMO[FINAL_JAMO[index % FINALS - 1]] : "");
  }
  return typed;
}
