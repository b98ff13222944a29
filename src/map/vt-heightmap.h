/* A map's terrain as a grey picture, to paint over and name in its key file. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "map/vt-map.h"

/* Covers exactly the bounds of @map, with @size pixels along the longer side. Upright walls are
 * part of it. Sets @height to the metres from black to white. */
GdkPixbuf *vt_heightmap_draw (const VtMap *map, guint size, double *height);
