/* Where a panel can be, and the tasks by which the window is arranged. */
#pragma once

/* The docks lie around the 3D view. Their numbers are stored in the layout. */
typedef enum
{
  VT_DOCK_NONE = -1, /* not part of a task */
  VT_DOCK_LEFT_TOP,
  VT_DOCK_LEFT_MIDDLE,
  VT_DOCK_LEFT_BOTTOM,
  VT_DOCK_RIGHT_TOP,
  VT_DOCK_RIGHT_BOTTOM,
  VT_DOCK_BELOW,  /* under the view */
  VT_DOCK_BOTTOM, /* a strip along the whole window */
  VT_DOCK_MIDDLE, /* takes most of the view's room, and leaves the view at its right */
  VT_N_DOCKS,
} VtDockPlace;

/* Each has a layout of its own. */
typedef enum
{
  VT_TASK_WATCH,
  VT_TASK_EDIT,
  VT_TASK_COMPARE,
  VT_TASK_MAP,
  VT_N_TASKS,
} VtDockTask;
