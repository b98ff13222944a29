/* Bilinear look-ups in grids of samples. */
#pragma once

#include <glib.h>

/* A place between four samples. */
typedef struct
{
  guint index, below; /* of the top left one, and of that below it */
  float right, down;  /* from 0 to 1 */
} VtGridSpot;

/* In a grid at least 2 by 2; a place outside it moves to the edge. */
static inline VtGridSpot
vt_grid_locate (guint columns, guint rows, float x, float y)
{
  float inside_x = x > 0 ? MIN (x, columns - 1) : 0;
  float inside_y = y > 0 ? MIN (y, rows - 1) : 0;
  int column = MIN ((int) inside_x, (int) columns - 2);
  int row = MIN ((int) inside_y, (int) rows - 2);
  guint index = row * columns + column;

  return (VtGridSpot){ index, index + columns, inside_x - column, inside_y - row };
}

static inline float
vt_mix (float from, float to, float share)
{
  return from + (to - from) * share;
}

/* Eases from 0 at @low to 1 at @high. */
static inline float
vt_ease (float low, float high, float value)
{
  float share = (value - low) * (1 / (high - low));

  share = share > 0 ? MIN (share, 1) : 0;
  return share * share * (3 - 2 * share);
}

/* @field may be empty, or select a member of the samples, as in ".height". */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member cannot stand in brackets */
#define VT_GRID_SAMPLE(samples, field, spot)                                                       \
  vt_mix (vt_mix ((samples)[(spot).index] field, (samples)[(spot).index + 1] field, (spot).right), \
          vt_mix ((samples)[(spot).below] field, (samples)[(spot).below + 1] field, (spot).right), \
          (spot).down)
/* NOLINTEND(bugprone-macro-parentheses) */
