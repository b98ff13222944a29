/* The greys of a PNG, PGM or TIFF picture of 16 bits, of which GdkPixbuf keeps only 8. */
#pragma once

#include "map/vt-picture.h"

/* A grey from 0 to 1 for each pixel, row by row; NULL for a picture of any other kind. */
float *vt_deep_levels_read (const VtPicture *picture);

/* Whether it is a signed TIFF with levels below zero, which would be read as the brightest. */
gboolean vt_deep_levels_are_negative (const VtPicture *picture);
