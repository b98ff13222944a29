/* Where a panel can be. */
#pragma once

/* The docks lie around the 3D view. Their numbers are stored in the layout. */
typedef enum
{
  VT_DOCK_LEFT_TOP,
  VT_DOCK_LEFT_MIDDLE,
  VT_DOCK_LEFT_BOTTOM,
  VT_DOCK_RIGHT_TOP,
  VT_DOCK_RIGHT_BOTTOM,
  VT_DOCK_BELOW,  /* under the view */
  VT_DOCK_BOTTOM, /* a strip along the whole window */
  VT_N_DOCKS,
} VtDockPlace;
