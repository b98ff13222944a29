/* How the recordings are shown: drawing options, the camera and the heatmap on the ground. The 3D
 * views follow this object, so that no panel needs to know them.
 *
 * Properties:
 *   options
 *   heatmaps           notified too when their filter changes
 *   field              the VtFieldPicture that lies over the map, or NULL
 *   pointer            where on the map the pointer last was, in metres
 *   camera             notified too when the bot that it follows changes
 *   markers-movable    whether bases and flag can be dragged in the views; anyone may set this
 *
 * Signals, for the views, from the functions of these names:
 *   go-to (double x, double y)
 *   follow (guint pane, int bot)
 */
#pragma once

#include "analysis/vt-field-picture.h"
#include "app/model/vt-playback.h"
#include "experiment/vt-heatmap.h"
#include "render/geometry/vt-camera.h"
#include "render/vt-draw-options.h"

#define VT_TYPE_DISPLAY (vt_display_get_type ())
G_DECLARE_FINAL_TYPE (VtDisplay, vt_display, VT, DISPLAY, GObject)

VtDisplay *vt_display_new (VtPlayback *playback);

const VtDrawOptions *vt_display_get_options (VtDisplay *self);
void vt_display_set_options (VtDisplay *self, const VtDrawOptions *options);
void vt_display_set_option (VtDisplay *self, VtDrawOption option, int value);

/* As vt_draw_options_show(): for one bot, or for its whole team if @number is 0. */
void vt_display_show_overlay (VtDisplay *self,
                              VtDrawOption overlay,
                              VtTeam team,
                              guint number,
                              gboolean shown);

/* What VT_DRAW_HEATMAP paints in @pane: that of its recording, through the filter, unless another
 * has been put in its place. NULL while the option is off. */
VtHeatmap *vt_display_get_heatmap (VtDisplay *self, guint pane);
const VtHeatFilter *vt_display_get_heat_filter (VtDisplay *self);
void vt_display_set_heat_filter (VtDisplay *self, const VtHeatFilter *filter);

/* Puts @heatmap, which is of the map on screen, in place of the recordings' own until the map or
 * the filter changes, and turns the option on. @title says what it is. NULL takes it away. */
void vt_display_show_heatmap (VtDisplay *self, VtHeatmap *heatmap, const char *title);
const char *vt_display_get_heatmap_title (VtDisplay *self);

/* @field is of the first pane's map, and hides its heatmap. It may be NULL. */
void vt_display_show_field (VtDisplay *self, VtFieldPicture *field);
VtFieldPicture *vt_display_get_field (VtDisplay *self);
void vt_display_set_pointer (VtDisplay *self, VtPoint point);
VtPoint vt_display_get_pointer (VtDisplay *self);

/* That of the first pane; NULL while there is no 3D picture. */
const VtCamera *vt_display_get_camera (VtDisplay *self);

/* The bot that the camera follows, or VT_NO_BOT. */
int vt_display_get_followed (VtDisplay *self);

void vt_display_go_to (VtDisplay *self, VtPoint point);

/* VT_NO_BOT stops following. */
void vt_display_follow (VtDisplay *self, guint pane, int bot);

/* For the views to tell what they did. */
void vt_display_camera_moved (VtDisplay *self, const VtCamera *camera, int followed);
