/* Generates mazes that look the same from both bases, as Dia drawings. */
#pragma once

#include <glib.h>

#define VT_MAZE_MIN_CELLS 2
#define VT_MAZE_MAX_CELLS 100
#define VT_MAZE_MIN_CORRIDOR 1.0
#define VT_MAZE_MAX_CORRIDOR 20.0

typedef struct
{
  guint columns, rows;
  guint64 seed;
  double corridor; /* metres wide */
  double openings; /* the share, 0 to 1, of a perfect maze's walls that are taken out */
  double windows;  /* the share of the remaining walls that have a window */
} VtMazeOptions;

VtMazeOptions vt_maze_options_default (void);

/* The text of a .dia file. The bases are in the first and the last cell, and the flag is in the
 * middle. The same options always give the same text. */
char *vt_maze_generate (const VtMazeOptions *options);
