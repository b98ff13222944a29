/* Draws the plain ground without OpenGL, in half the time that a software renderer takes for
 * the same picture. It is deferred texturing: triangles are scan-converted into depths alone, and
 * each pixel's depth then gives its place on the ground, where the texture is looked up once.
 * Threads share the picture in bands of rows. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "render/terrain/vt-heightfield.h"

typedef struct _VtGroundRaster VtGroundRaster;

typedef struct
{
  const GArray *vertices, *indices; /* VtHeightfieldVertex, and three guint32 to a triangle */
  const GdkPixbuf *texture;         /* see vt_bake_ground_texture() */
  VtBounds bounds;                  /* that it covers */
  gboolean shadows;
  graphene_matrix_t to_clip; /* a perspective */
  guint width, height;
} VtGroundView;

/* Some rows of the picture. They run upwards, and start @stride pixels apart. */
typedef struct
{
  guint bottom, n_rows, width, stride;
  guint32 *colours; /* 0xAARRGGBB; the backdrop where there is no ground */
  guint32 *depths;  /* OpenGL's, as shares of G_MAXUINT32 */
} VtGroundBand;

/* Whether this processor can draw so. It takes AVX2; without that, OpenGL would be the quicker. */
gboolean vt_ground_raster_is_available (void);

VtGroundRaster *vt_ground_raster_new (void);
void vt_ground_raster_free (VtGroundRaster *raster);

/* Draws what terrain.glsl does with no features and no mipmaps. @take gets each band, in any order
 * and on the calling thread. */
void vt_ground_raster_draw (VtGroundRaster *raster,
                            const VtGroundView *view,
                            void (*take) (const VtGroundBand *band));
