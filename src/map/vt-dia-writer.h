/* Writes a Dia drawing of boxes and texts into a string. Names and texts must need no escaping. */
#pragma once

#include "base/vt-point.h"

typedef struct
{
  GString *xml;
  guint n_objects;
} VtDiaWriter;

/* Starts a drawing with its bottom layer. */
VtDiaWriter vt_dia_writer_begin (const char *layer);
void vt_dia_writer_next_layer (VtDiaWriter *writer, const char *layer);

/* Colours are "#rrggbb". */
void vt_dia_writer_add_box (VtDiaWriter *writer, VtBounds box, const char *colour);
void vt_dia_writer_add_text (VtDiaWriter *writer,
                             const char *text,
                             VtPoint centre,
                             double height,
                             const char *colour);

/* Ends the drawing, and hands over its text. */
char *vt_dia_writer_finish (VtDiaWriter *writer);
