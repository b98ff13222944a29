/* All that decides one picture. It borrows what it points to. */
#pragma once

#include "analysis/vt-field-picture.h"
#include "experiment/vt-heatmap.h"
#include "render/scene/vt-actors.h"
#include "render/vt-draw-options.h"
#include "replay/vt-knowledge.h"

/* How well to draw. */
typedef struct
{
  double error;      /* pixels by which the terrain may be wrong */
  double resolution; /* of the picture's width and height, up to 1 */
  gboolean textured; /* with the detail texture, and mipmaps */
  guint stride;      /* without level of detail: every so many rows and columns are drawn */
} VtFidelity;

typedef struct
{
  VtScene *scene;
  const VtDrawOptions *options;
  VtCamera camera;
  guint width, height; /* pixels */
  double scale;        /* pixels to a unit of lettering and line width */

  /* While the camera moves, the scenery is drawn at this fidelity, and not kept. */
  gboolean moving;
  VtFidelity fidelity;

  /* All of the rest may be left out. */
  VtHeatmap *heatmap; /* for VT_DRAW_HEATMAP */
  const char *heatmap_title;
  VtFieldPicture *field; /* lies on the ground in place of the heatmap */
  const guint *selection;
  guint n_selected;
  const VtKnowledge *knowledge;         /* of the first selected bot */
  const char *place;                    /* whose candidates to paint, if not the one in question */
  const char *title, *notice, *readout; /* at the top left, top and bottom left */
  VtBounds band;                        /* a box being dragged, in units */
  double rate;                          /* frames a second, for the statistics */
} VtRenderFrame;

/* What a picture took. */
typedef struct
{
  guint objects, culled_objects;
  guint triangles, culled_triangles;
  guint terrain_triangles; /* of those drawn */
} VtDrawCounts;

static inline int
vt_render_frame_get (const VtRenderFrame *frame, VtDrawOption option)
{
  return frame->options->values[option];
}

/* Whether the camera is down among the bots. */
static inline gboolean
vt_render_frame_is_close (const VtRenderFrame *frame)
{
  return frame->camera.field_of_view > 1.5 * VT_FIELD_OF_VIEW;
}

/* In units. */
static inline VtPoint
vt_render_frame_get_size (const VtRenderFrame *frame)
{
  return vt_point (frame->width / frame->scale, frame->height / frame->scale);
}

/* The metres that a unit covers at the camera's focus. */
static inline double
vt_render_frame_get_unit (const VtRenderFrame *frame)
{
  return 2 * frame->camera.distance * vt_camera_get_spread (&frame->camera)
         / vt_render_frame_get_size (frame).y;
}

/* Whether bots are drawn larger than life, as in a view of the whole map. */
static inline gboolean
vt_render_frame_is_far (const VtRenderFrame *frame)
{
  return 5 * vt_render_frame_get_unit (frame) > frame->scene->setup->settings.radius;
}

static inline gboolean
vt_render_frame_shows (const VtRenderFrame *frame, VtDrawOption overlay, guint bot)
{
  const VtPose *pose = &frame->scene->poses[bot];

  return vt_draw_options_shows (frame->options, overlay, pose->team, pose->number);
}

static inline gboolean
vt_render_frame_has_heat (const VtRenderFrame *frame)
{
  return frame->field != NULL
         || (frame->heatmap != NULL
             && vt_render_frame_get (frame, VT_DRAW_HEATMAP) != VT_DRAW_HEATMAP_OFF);
}

static inline gboolean
vt_render_frame_has_selected (const VtRenderFrame *frame, guint bot)
{
  for (guint i = 0; i < frame->n_selected; i++)
    if (frame->selection[i] == bot)
      return TRUE;
  return FALSE;
}

/* Where @point is in the picture. FALSE if it is well outside it, or hidden from a camera that is
 * among the bots. @depth may be NULL. */
gboolean vt_render_frame_locate (const VtRenderFrame *frame,
                                 graphene_point3d_t point,
                                 VtPoint *place,
                                 double *depth);
