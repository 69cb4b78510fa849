/* The one place where an add-on is registered: a screen and a command that sit above the rest of
 * the program, so that a build can leave them out. For each NAME here, the program expects an Addon
 * called NAME_ADDON and a CommandRow called NAME_COMMAND. */
#ifndef TILESCOPE_ADDONS_LIST_H
#define TILESCOPE_ADDONS_LIST_H

#ifdef WITH_JUDGE
#define EACH_ADDON(X) X(JUDGE) X(WATCH)
#else
#define EACH_ADDON(X)
#endif

#endif
