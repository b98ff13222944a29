/* Lines and fills in the world, gathered and then drawn at once. A line keeps its width in the
 * picture at any distance. They neither cast shadows nor receive them. */
#pragma once

#include "charts/vt-palette.h"
#include "render/gl/vt-gl.h"
#include "render/scene/vt-frame.h"

typedef struct _VtStrokes VtStrokes;

/* Lengths are in the frame's units. */
typedef struct
{
  double width;
  VtColour rim; /* a unit wide; if transparent, the line never shows through what hides it */
  double dash;  /* from one dash to the next, or 0 */
  double arrow; /* the length of an arrowhead at the line's end, or 0 */
} VtPen;

/* A rim that sets any colour off from the ground. */
#define VT_DARK_RIM ((VtColour){ 0.04, 0.05, 0.07, 0.45 })

/* A rim too faint to see, for a plain line that is to show through the scenery. */
#define VT_NO_RIM ((VtColour){ 0, 0, 0, 0.01 })

VtStrokes *vt_strokes_new (void);
void vt_strokes_free (VtStrokes *strokes);

/* Forgets all, and starts gathering for @frame. */
void vt_strokes_begin (VtStrokes *strokes, const VtRenderFrame *frame);

/* Each adds to the current line, or starts one; the second follows the terrain to @point. */
void vt_strokes_add_point (VtStrokes *strokes, graphene_point3d_t point, VtColour colour);
void vt_strokes_add_ground_point (VtStrokes *strokes, VtPoint point, VtColour colour);

void vt_strokes_end_line (VtStrokes *strokes, const VtPen *pen);

/* A circle on the terrain. */
void vt_strokes_add_ring (VtStrokes *strokes,
                          VtPoint centre,
                          double radius,
                          VtColour colour,
                          const VtPen *pen);

/* A small filled one. */
void vt_strokes_add_disc (VtStrokes *strokes, VtPoint centre, double radius, VtColour colour);

/* Fills the quadrilateral of two near corners and two far ones, each pair in the same order. */
void vt_strokes_fill (VtStrokes *strokes,
                      const graphene_point3d_t corners[4],
                      VtColour near,
                      VtColour far);

/* Where something hides them, lines show with @hidden_share of their strength, unless the camera is
 * among the bots. */
void vt_strokes_draw (VtStrokes *strokes, VtShaders *shaders, double hidden_share);
