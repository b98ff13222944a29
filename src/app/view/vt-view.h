/* The 3D view of a recording, with all of its camera and picking input. It knows no model: its
 * owner sets what to show and listens to its signals. It redraws only when something has changed,
 * and where there is no usable OpenGL it says why in place of the picture.
 *
 * Signals:
 *   picked (GArray *bots, gboolean extend)   a click or a dragged box; guint indices, maybe none
 *   camera-changed ()
 *   pointed (double x, double y)   the pointer is over that place, while a field is shown
 *   marker-moved (guint marker, double x, double y)   a VtMarker was dropped there */
#pragma once

#include <gtk/gtk.h>

#include "analysis/vt-field-picture.h"
#include "experiment/vt-heatmap.h"
#include "render/geometry/vt-camera.h"
#include "render/vt-draw-options.h"

#define VT_TYPE_VIEW (vt_view_get_type ())
G_DECLARE_FINAL_TYPE (VtView, vt_view, VT, VIEW, GtkOverlay)

GtkWidget *vt_view_new (void);

/* A new map is prepared on a worker, and resets the camera. @recording may be NULL. */
void vt_view_set_recording (VtView *self, VtRecording *recording);

/* Between whole ticks the bots are interpolated. */
void vt_view_set_tick (VtView *self, double tick);

/* Copies @options, and shows a brief notice if just one has changed. */
void vt_view_set_options (VtView *self, const VtDrawOptions *options);

void vt_view_set_selection (VtView *self, const guint *bots, guint count);

/* Whose candidates VT_DRAW_CANDIDATES paints; NULL for the place in question. */
void vt_view_set_place (VtView *self, const char *name);

/* What VT_DRAW_HEATMAP paints, and what the legend calls it. Either may be NULL. */
void vt_view_set_heatmap (VtView *self, VtHeatmap *heatmap, const char *title);
/* @field, which may be NULL, lies on the ground in place of that. */
void vt_view_set_field (VtView *self, VtFieldPicture *field);

/* A caption at the top, to tell two views apart. Plain text, or NULL. */
void vt_view_set_title (VtView *self, const char *title);

/* Shows plain @text for a moment. */
void vt_view_notify (VtView *self, const char *text);

/* While on, dragging a base or the flag moves it and ends in marker-moved. */
void vt_view_set_markers_movable (VtView *self, gboolean movable);

VtCamera vt_view_get_camera (VtView *self);

/* Joins @other and the views linked to it, each of which takes on the camera of the one that
 * moves. NULL leaves them. */
void vt_view_link (VtView *self, VtView *other);

/* Each glides there, and ends any following, walk or tour. */
void vt_view_reset_camera (VtView *self);
void vt_view_look_down (VtView *self);
void vt_view_go_to (VtView *self, VtPoint point);

/* These last until the user pans, presses Escape or asks for another. VT_NO_BOT stops. */
void vt_view_follow (VtView *self, int bot);
void vt_view_watch_action (VtView *self);
void vt_view_walk (VtView *self);
void vt_view_tour (VtView *self);

/* The bot being followed, or VT_NO_BOT; camera-changed tells when this changes. */
int vt_view_get_followed (VtView *self);

/* What the camera sees, at full detail and at a size in pixels, with which its lettering grows. */
GdkPixbuf *vt_view_capture (VtView *self, guint width, guint height, GError **error);
