/* The settings, records and recent files of a running program, and the saving of them. */
#ifndef TILESCOPE_UI_PROFILE_H
#define TILESCOPE_UI_PROFILE_H

#include "store/recent.h"
#include "store/records.h"
#include "store/settings.h"
#include "ui/app.h"

void Profile_init(App *app);

/* Waits for whatever is still to be written. */
void Profile_free(App *app);

/* Says so, once, if a write has failed. */
void Profile_report(App *app);

/* Takes the body over. */
void Profile_save(App *app, const Document *document, DocumentChange change, Buffer *body);

int Profile_setting(const App *app, Setting setting);

/* Moves a setting on to its next value, and saves it. */
void Profile_cycle_setting(App *app, Setting setting);

/* Records load in the background on first use, so they are empty for a moment. */
const Records *Profile_records(App *app);

/* The same, but waits for them. */
const Records *Profile_all_records(App *app);

/* Takes the line over. */
void Profile_add_record(App *app, Buffer *line);

const Recent *Profile_recent(App *app);
/* False, and nothing is added, if the path is no regular file. */
bool Profile_add_recent(App *app, const char *path);

#endif
