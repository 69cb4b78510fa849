/* Writes documents on a thread of its own, in order, so that no key waits for the disk. */
#ifndef TILESCOPE_STORE_SAVER_H
#define TILESCOPE_STORE_SAVER_H

#include "store/document.h"

typedef struct Saver Saver;

/* `wake` is called, from the saver's thread, when a write first fails. */
Saver *Saver_new(void (*wake)(void));

/* Finishes what is waiting first. */
void Saver_free(Saver *saver);

/* Takes the body over, leaving it empty. A replacement that still waits is dropped for a newer one.
 */
void Saver_submit(Saver *saver, const Document *document, DocumentChange change, Buffer *body);

/* True once only: after the first write that failed. */
bool Saver_take_failure(Saver *saver, Phrase *failure);

#endif
