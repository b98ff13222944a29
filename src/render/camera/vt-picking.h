/* What is at a place of a frame that has been drawn. Places are in the frame's units. */
#pragma once

#include "render/scene/vt-frame.h"

/* @place as the camera has it, from (0, 0) to (1, 1). */
VtPoint vt_render_frame_to_share (const VtRenderFrame *frame, VtPoint place);

/* The bot whose badge or body is at @place or very near it, or VT_NO_BOT. */
int vt_pick_bot (const VtRenderFrame *frame, VtPoint place);

/* The VtMarker at @place or very near it, or -1. */
int vt_pick_marker (const VtRenderFrame *frame, VtPoint place);

/* An array of the guint indices of the living bots within @box. */
GArray *vt_pick_bots_within (const VtRenderFrame *frame, VtBounds box);

/* The bot at @place, or else the spatial measures of the ground there, in the user's language; NULL
 * where no bot can be. */
char *vt_pick_describe (const VtRenderFrame *frame, VtPoint place);
