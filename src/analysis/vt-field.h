/* A measure of a map at each cell of a grid, for drawing over it; and its contours, by marching
 * squares. Any thread may make one. */
#pragma once

#include "experiment/vt-results.h"

typedef enum
{
  VT_FIELD_WIDTH,
  VT_FIELD_OPENNESS,
  VT_FIELD_LIGHT,
  VT_FIELD_SIGHT, /* 1 where the eye sees, within sight range, and else 0 */
  VT_FIELD_RED_TIME,
  VT_FIELD_BLUE_TIME,
  VT_FIELD_LEAD, /* blue's time less red's; its contour at 0 is the line where they meet */
  VT_FIELD_TRAFFIC,
  VT_FIELD_FIRST_CONTACT,
  VT_FIELD_DEATHS,
  VT_FIELD_UNUSED, /* 1 where no bot came, 0 in the ground used, and 0.5 between */
  VT_N_FIELDS,
} VtFieldKind;

/* Pass the texts through gettext. */
typedef struct
{
  const char *name; /* never translated */
  const char *label;
  const char *unit; /* NULL for a level from 0 to 1 */
  gboolean needs_play;
} VtFieldInfo;

/* Borrows what it points to. */
typedef struct
{
  const VtSpace *space;
  double speed;             /* for the times */
  guint sun;                /* for the light */
  VtPoint eye;              /* for the sight */
  const VtResults *results; /* for those that need play: a map report on this map alone */
} VtFieldSource;

/* Cell (column, row) is the square from origin + cell_size * (column, row). */
typedef struct
{
  VtFieldKind kind;
  VtPoint origin;
  double cell_size; /* metres */
  guint columns, rows;
  float *values;    /* at the cells' middles, row by row; NaN off the arena */
  double low, high; /* the ends of a colour scale that holds them; low is less than high */
} VtField;

const VtFieldInfo *vt_field_get_info (VtFieldKind kind);

/* With so many @cells along the map's longer side. NULL if cancelled. */
VtField *vt_field_new (VtFieldKind kind,
                       const VtFieldSource *source,
                       guint cells,
                       GCancellable *cancellable);
VtField *vt_field_ref (VtField *field);
void vt_field_unref (VtField *field);

/* Of the cell that holds @point; NaN off the arena. */
double vt_field_get_value (const VtField *field, VtPoint point);

/* Where the field crosses @level: an array of VtPoint, two for each short line. */
GArray *vt_field_trace_contour (const VtField *field, double level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtField, vt_field_unref)
