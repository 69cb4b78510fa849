/* Writes documents in the background and in order, so that no key waits for the disk. Call it from
 * one thread only. */
#ifndef TILESCOPE_STORE_SAVER_H
#define TILESCOPE_STORE_SAVER_H

#include "store/document.h"

typedef struct Saver Saver;

/* `wake` is called, from any thread, when a write fails. */
Saver *Saver_new(void (*wake)(void));

/* Finishes what is waiting first. */
void Saver_free(Saver *saver);

/* Takes the body over, leaving it empty. */
void Saver_submit(Saver *saver, const Change *change, Buffer *body);

/* Returns once nothing is waiting or being written. */
void Saver_wait(Saver *saver);

typedef struct {
  const Change *change;
  int cause; /* an errno */
} SaveFailure;

/* Gives each change that failed, once and in order; false when there is no more. */
bool Saver_take_failure(Saver *saver, SaveFailure *failure);

#endif
