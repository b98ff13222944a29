/* What the parts of the view share. Each calls only those that are listed before it. */
#pragma once

#include "app/view/vt-gl-canvas.h"
#include "app/view/vt-view.h"
#include "render/camera/vt-camera-rig.h"
#include "render/vt-renderer.h"

#define VT_RATE_FRAMES 100

typedef enum
{
  VT_DRAG_NONE,
  VT_DRAG_SELECT,
  VT_DRAG_MARKER,
  VT_DRAG_PAN,
  VT_DRAG_TURN,
} VtDrag;

/* Places are in the widget's units, and times in microseconds of the monotonic clock. */
struct _VtView
{
  GtkOverlay parent_instance;
  GtkGLArea *area;
  GtkLabel *error_label; /* why there is no picture */

  /* What is shown. The scene is of an earlier recording while a new map is being prepared. */
  VtRecording *recording;
  VtScene *scene;
  GCancellable *preparing;
  GCancellable *refining; /* the draft that is shown after an edit, once the timeout is over */
  guint refine_source;
  double tick;
  VtDrawOptions options;
  gboolean has_options;
  GArray *selection;
  char *place;
  VtKnowledge *knowledge; /* the latest answer, which may lag behind */
  gboolean asking;
  guint asked_bot, asked_tick;
  const VtRecording *asked_of; /* only to compare */
  VtHeatmap *heatmap;
  VtFieldPicture *field;
  char *heatmap_title, *title, *notice, *readout;
  guint notice_source;

  VtCameraRig rig;
  VtView *linked;            /* the next in a ring */
  VtCamera announced_camera; /* at the last camera-changed */
  int announced_followed;
  VtCamera shared_camera; /* a move away from this takes the linked views along */
  int awaited_bot;        /* to follow, once there is a scene */

  /* Drawing. */
  VtRenderer *renderer;
  gboolean lacks_gl; /* so no scene is prepared, and no picture asked for */
  VtAdaptiveQuality adaptive;
  guint clock_callback;
  gulong after_paint_handler;
  gboolean stale;        /* the picture is out of date */
  gboolean drawn_moving; /* it is a coarse one */
  VtCamera first_camera; /* of the first picture */
  gint64 advanced_at, moved_at, due_at, began_at;
  gint64 intervals[VT_RATE_FRAMES], drawn_at;
  guint n_intervals;

  /* Input. */
  guint32 held_keys; /* a bit for each row of their table */
  gboolean markers_movable;
  gboolean hovering;
  VtPoint pointer, pressed;
  VtDrag drag;
  guint drag_button;
  gboolean dragged; /* further than a click */
  graphene_point3d_t grabbed;
};

/* vt-view-steering.c */

/* The bit of the key for held_keys, or 0. */
guint32 vt_view_find_key (const GdkEventKey *event);
void vt_view_update_controls (VtView *self);

/* vt-view-clock.c */

/* Asks for a new picture, as soon as the frame rate cap allows. */
void vt_view_invalidate (VtView *self);
/* Keeps the camera moving for as long as it has somewhere to go. */
void vt_view_start_clock (VtView *self);
/* Call after anything that may have moved the camera or set it a goal. */
void vt_view_update_camera (VtView *self);
/* Fits the camera to the view's shape. That is no move, so a linked view goes on as it was, and may
 * go on following its bot. These two need scenes. */
void vt_view_fit_camera (VtView *self, double aspect);
void vt_view_take_camera (VtView *self, const VtView *other);
gboolean vt_view_is_moving (const VtView *self, gint64 now);
void vt_view_count_frame (VtView *self, gint64 now);

/* vt-view-knowledge.c */

/* What the first selected bot knows, as lately as a worker has said; may be NULL. Asks for newer,
 * and redraws when that comes. There must be a scene. */
const VtKnowledge *vt_view_get_knowledge (VtView *self);

/* vt-view-drawing.c */

void vt_view_connect_drawing (VtView *self);
/* There must be a scene. */
VtRenderFrame vt_view_get_frame (VtView *self);
/* The box that is being dragged; all zeros if there is none. */
VtBounds vt_view_get_band (VtView *self);
/* Returns whether it has changed. */
gboolean vt_view_update_readout (VtView *self);
/* Shows @error in place of the picture, or the picture again for NULL. */
void vt_view_show_error (VtView *self, const GError *error);

/* vt-view-input.c */

void vt_view_connect_input (VtView *self);
