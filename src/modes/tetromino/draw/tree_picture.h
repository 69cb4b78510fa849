/* The start cell's calls as a tree, and its four Ts. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_TREE_PICTURE_H
#define TILESCOPE_MODES_TETROMINO_DRAW_TREE_PICTURE_H

#include "gfx/canvas.h"
#include "modes/tetromino/analysis.h"

enum { TREE_LEAST_HEIGHT = 6 };

typedef struct {
  Canvas *canvas;
  const Analysis *analysis;
  const DfsStep *step;
} TreePicture;

/* The rows that the calls can use well, out of those on offer. It is the same for every tree. */
int TreePicture_height(int width, int most);

void TreePicture_draw_calls(const TreePicture *picture, Rect area);

/* As small pictures under a heading, or as one line if that is all the room. */
void TreePicture_draw_ts(const TreePicture *picture, Rect area);

#endif
