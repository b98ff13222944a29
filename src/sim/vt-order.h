/* What a bot's rules tell its body to do in one tick. It is all that passes from mind to body. */
#pragma once

#include "sim/vt-words.h"
#include "space/vt-space.h"

struct _VtLocation
{
  VtPoint position;
  int bot; /* or VT_NO_BOT */
};

typedef struct
{
  VtState state;
  VtLocation target;
  VtPoint goal; /* where to go: the target, or a place away from it */
  VtRoute route;
  VtPoint facing; /* the direction to watch until there is a threat; zero leaves it to the body */

  /* Tells one order with a "via" from another; 0 for one without. A journey that a fight has
   * interrupted goes on afterwards, neither back to a waypoint nor round another flank. */
  guint64 journey;
  guint n_waypoints;
  VtPoint waypoints[VT_MAX_WAYPOINTS]; /* last, so that those not in use need no copying */
} VtOrder;
