/* A picture, decoded by GdkPixbuf within limits, with the bytes that a replay stores. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct
{
  GBytes *file;
  GdkPixbuf *pixels;
  guint width, height;
  guint density; /* pixels for each of the file's units: more than 1 only for SVG */
} VtPicture;

/* Whether @file starts as a PNG, JPEG, PGM or other Netpbm, BMP, TIFF or SVG file does. */
gboolean vt_picture_is_known (GBytes *file);
gboolean vt_picture_is_png_or_jpeg (GBytes *file);

/* @name is for messages. */
VtPicture *vt_picture_new (GBytes *file, const char *name, GError **error);
void vt_picture_free (VtPicture *picture);

/* A level from 0 to 255 for each pixel, row by row. What is transparent counts as low. */
guint8 *vt_picture_to_levels (const VtPicture *picture, gboolean invert);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtPicture, vt_picture_free)
