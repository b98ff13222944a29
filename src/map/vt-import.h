/* The choices by which a picture, a grid or a Tiled map becomes a floor. A key file holds them. */
#pragma once

#include <glib.h>

/* These count as spaces in the name of a layer, since a key file could not hold them. */
#define VT_LAYER_PUNCTUATION ",;#\"\r\n"

typedef enum
{
  VT_ANSWER_UNSAID, /* the reader decides */
  VT_ANSWER_NO,
  VT_ANSWER_YES,
} VtAnswer;

/* What is 0 or NULL is unsaid. */
typedef struct
{
  double scale;
  double threshold;      /* the lowest level of a picture that is blocked */
  VtAnswer invert;       /* dark pixels are the blocked ones */
  VtAnswer indoors;      /* only the building of a floor plan is played, not the margin around it */
  GStrv layers;          /* the names of the layers of a Tiled map that block */
  gboolean may_be_blank; /* a drawing with no shape has no floor, and is no error; never stored */
} VtImport;

static inline void
vt_import_clear (VtImport *import)
{
  g_clear_pointer (&import->layers, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtImport, vt_import_clear)
