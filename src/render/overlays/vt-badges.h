/* The badge above each bot: its state's icon in a ring of its health, and its number in its team's
 * colour. */
#pragma once

#include "render/gl/vt-sprites.h"

/* Places are in the frame's units. */
typedef struct
{
  guint bot;
  VtPoint head, foot; /* the top and bottom of the figure that it belongs to */
  VtPoint centre;     /* of its ring; moved aside from its neighbours */
  double size;
  double depth;
  gboolean numbered;
  int aim_bot; /* named on a second tab, where there is room for that; or VT_NO_BOT */
} VtBadge;

/* Units: what a numbered badge takes up above its ring. */
#define VT_BADGE_TAB 12

/* An array of the VtBadge in the picture, from far to near. The scene must be arranged. */
GArray *vt_badges_lay_out (const VtRenderFrame *frame);

/* An array of VtBounds: the room that each takes, from its bot's head to its pennant. */
GArray *vt_badges_list_bounds (const GArray *badges);

void vt_badges_add (VtSprites *sprites, const VtRenderFrame *frame, const GArray *badges);
