/* Rectangles on a surface, in cairo's user units, and the cuts that lay out a chart. */
#pragma once

#include <glib.h>

typedef struct
{
  double x, y, width, height;
} VtBox;

/* Each takes a strip off one side of @box, and returns it. */
static inline VtBox
vt_box_cut_top (VtBox *box, double height)
{
  height = MIN (height, box->height);
  box->y += height;
  box->height -= height;
  return (VtBox){ box->x, box->y - height, box->width, height };
}

static inline VtBox
vt_box_cut_bottom (VtBox *box, double height)
{
  height = MIN (height, box->height);
  box->height -= height;
  return (VtBox){ box->x, box->y + box->height, box->width, height };
}

static inline VtBox
vt_box_cut_left (VtBox *box, double width)
{
  width = MIN (width, box->width);
  box->x += width;
  box->width -= width;
  return (VtBox){ box->x - width, box->y, width, box->height };
}

static inline VtBox
vt_box_cut_right (VtBox *box, double width)
{
  width = MIN (width, box->width);
  box->width -= width;
  return (VtBox){ box->x + box->width, box->y, width, box->height };
}

/* One of @columns by @rows equal cells of @box, @gap apart. */
static inline VtBox
vt_box_cell (VtBox box, guint columns, guint rows, guint column, guint row, double gap)
{
  double across = (box.width + gap) / columns;
  double down = (box.height + gap) / rows;

  return (VtBox){ box.x + column * across, box.y + row * down, MAX (across - gap, 0),
                  MAX (down - gap, 0) };
}

static inline VtBox
vt_box_around (double x, double y, double size)
{
  return (VtBox){ x - size / 2, y - size / 2, size, size };
}

static inline double
vt_box_middle (VtBox box)
{
  return box.y + box.height / 2;
}
