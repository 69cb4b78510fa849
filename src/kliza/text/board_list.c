#include "kliza/text/board_list.h"

#include <assert.h>
#include <stdlib.h>

#include "base/i18n.h"

void BoardList_get(const BoardList *list, int index, Board *board) {
  assert(list->entries && index < list->count);
  const BoardEntry *entry = &list->entries[index];
  Board_set(board, entry->rows, entry->columns, list->tiles + entry->first);
}

bool BoardList_only(const BoardList *list, Board *board, Error *error) {
  BoardList_get(list, 0, board);
  return list->count == 1 ||
         Error_at(error, list->entries[1].line, 1, _("this is a second board; expected only one"));
}

void BoardList_free(BoardList *list) {
  free(list->entries);
  free(list->tiles);
  list->entries = NULL;
  list->tiles = NULL;
  list->count = 0;
  list->entry_capacity = 0;
}
