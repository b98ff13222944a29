/* What each tool does to a sketch when the pointer is pressed, moved and released. */
#pragma once

#include "app/studio/vt-handles.h"

typedef enum
{
  VT_GESTURE_NONE,
  VT_GESTURE_BAND, /* selects what it encloses */
  VT_GESTURE_MOVE,
  VT_GESTURE_HANDLE,
  VT_GESTURE_SHAPE,
  VT_GESTURE_PLACE,
} VtGestureKind;

/* What the pointer is in the middle of. */
typedef struct
{
  VtSketch *sketch;
  VtGestureKind kind;
  VtPoint start;
  gboolean has_moved; /* further than a shaky click does */
  VtHandle handle;
  guint item;      /* that was pressed, or 0 */
  GArray *corners; /* VtPoint: of a polygon that is not closed yet */
  VtPoint aim;     /* where a click would put the next point */
} VtGesture;

typedef struct
{
  const char *id; /* in actions and the names of icons */
  const char *title, *hint;
  char key;
} VtToolInfo;

/* Its texts are still to be translated. */
const VtToolInfo *vt_tool_get_info (VtTool tool);

VtGesture *vt_gesture_new (VtSketch *sketch);
void vt_gesture_free (VtGesture *gesture);

/* @clicks is 2 for the second press of a double click, which may change the tool. */
void vt_gesture_press (VtGesture *gesture, VtPoint point, VtDragFlags flags, guint clicks);
/* With the button down or not. */
void vt_gesture_move (VtGesture *gesture, VtPoint point, VtDragFlags flags);
void vt_gesture_release (VtGesture *gesture);

/* Each is FALSE if nothing is under way. The last two are for a polygon. */
gboolean vt_gesture_cancel (VtGesture *gesture);
gboolean vt_gesture_close (VtGesture *gesture);
gboolean vt_gesture_take_back (VtGesture *gesture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtGesture, vt_gesture_free)
