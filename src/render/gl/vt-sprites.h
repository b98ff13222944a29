/* Small cairo drawings over the picture. Each is painted once, at the size that it is shown, into
 * an atlas. Places are in the frame's units, from the top left; later sprites cover earlier ones.
 */
#pragma once

#include "charts/vt-palette.h"
#include "render/gl/vt-gl.h"
#include "render/scene/vt-frame.h"

typedef struct _VtSprites VtSprites;

/* Valid for one frame. */
typedef struct
{
  VtPoint size;      /* units */
  int x, y;          /* in the atlas */
  int width, height; /* pixels; 0 if there was no room */
} VtSprite;

/* Paints from (0, 0) to @size. */
typedef void (*VtPaintFunc) (cairo_t *cr, VtPoint size, gconstpointer data);

typedef struct
{
  double size; /* units */
  gboolean bold;
  VtColour colour;
  VtColour ground; /* of a rounded plate behind it; if transparent, the text gets a dark halo */
  gboolean tight;  /* whether the plate is as small as can be */
} VtLettering;

VtSprites *vt_sprites_new (void);
void vt_sprites_free (VtSprites *sprites);

void vt_sprites_begin (VtSprites *sprites, const VtRenderFrame *frame);

/* @key stands for all that decides the drawing. */
VtSprite vt_sprites_paint (VtSprites *sprites,
                           const char *key,
                           VtPoint size,
                           VtPaintFunc paint,
                           gconstpointer data);

/* Plain text, which is cut short if it is wider than the frame. */
VtSprite vt_sprites_letter (VtSprites *sprites, const char *text, const VtLettering *lettering);

/* The part of @sprite given by @anchor, from (0, 0) to (1, 1), comes to lie at @place. */
void vt_sprites_add (VtSprites *sprites, VtSprite sprite, VtPoint place, VtPoint anchor);

/* A straight band of @colour. */
void
vt_sprites_add_line (VtSprites *sprites, VtPoint from, VtPoint to, double width, VtColour colour);

void vt_sprites_draw (VtSprites *sprites, VtShaders *shaders);

/* Covers the whole viewport with the texture that is bound to VT_SAMPLER_PICTURE. */
void vt_sprites_draw_cover (VtSprites *sprites, VtShaders *shaders);
