#include "base/i18n.h"
#include "cli/commands.h"

static Status print(Buffer *text) {
  Output_flush(text);
  Buffer_free(text);
  return STATUS_ANSWERED;
}

Status Command_help(void) {
  Buffer text = {0};
  Buffer_add_text(
      &text, _("Usage: tilescope [OPTION]... [FILE]\n"
               "  or:  tilescope tetromino|kliza [OPTION]... [FILE]\n"
               "  or:  tilescope solve tetromino|kliza [OPTION]... [FILE]...\n"
               "  or:  tilescope gen tetromino|kliza [OPTION]...\n"
               "  or:  tilescope check tetromino|kliza [OPTION]... FILE ANSWER\n"
               "  or:  tilescope judge tetromino|kliza [OPTION]... PROGRAM...\n"
               "  or:  tilescope judge tetromino|kliza [OPTION]... -- COMMAND [ARGUMENT]...\n"));
  Buffer_add_text(&text, _("  or:  tilescope render tetromino|kliza [OPTION]... [FILE] -o OUT\n"
                           "  or:  tilescope code tetromino|kliza --language NAME\n"
                           "  or:  tilescope lesson [OPTION]... FILE\n"));
  Buffer_add_text(&text, _("  or:  tilescope records --format csv|json\n"));
  Buffer_add_text(
      &text, _("Watch a depth-first search find the best tetromino (Baekjoon 14500), and play\n"
               "or solve the sliding puzzle KLIZA (Baekjoon 25140).\n"
               "\n"
               "With no arguments, open the home screen. The commands need no terminal.\n"
               "A FILE of -, or none after solve, is standard input. A board such as\n"
               "845/1X2/763 may stand in place of FILE. judge runs your own program, finds the\n"
               "smallest input that breaks it, and says what the mistake is.\n"));
  OptionTable_describe(&text);
  Buffer_add_text(
      &text, _("\nExit status: 0 with an answer, 1 when there is none (or check or judge does not\n"
               "accept it), 2 for bad input or usage. The full manual: man tilescope\n"));
  return print(&text);
}

Status Command_version(void) {
  Buffer text = {0};
  Buffer_add_text(&text, PACKAGE " " VERSION "\n"
                                 "Copyright (C) 2026 The Tilescope authors\n"
                                 "License MIT: you are free to change and redistribute it.\n"
                                 "There is NO WARRANTY, to the extent permitted by law.\n");
  return print(&text);
}
