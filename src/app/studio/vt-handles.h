/* The handles by which the selection is resized, turned and reshaped, and what dragging each does.
 */
#pragma once

#include "app/studio/vt-sketch.h"

typedef enum
{
  VT_HANDLE_NONE,
  VT_HANDLE_SIZE,
  VT_HANDLE_TURN,
  VT_HANDLE_CORNER,
  VT_HANDLE_CONTROL,
  VT_HANDLE_EDGE, /* becomes a corner */
} VtHandleKind;

typedef struct
{
  VtHandleKind kind;
  VtPoint point;
  VtPoint stem; /* where a line to the handle starts; its own point if it has none */
  VtPoint side; /* of one that resizes: -1, 0 or 1 along each axis of the selection */
  guint node;   /* of the others: its own, or the corner that its edge leaves */
} VtHandle;

/* What the modifier keys ask for. */
typedef enum
{
  VT_DRAG_PLAIN = 0,
  VT_DRAG_EVEN = 1 << 0, /* keeps proportions or directions; a click adds to the selection */
  VT_DRAG_FREE = 1 << 1, /* does not snap */
} VtDragFlags;

/* The VtHandle of the selection, under the sketch's tool. */
GArray *vt_handles_list (const VtSketch *sketch);

/* The one at @point; its kind may be VT_HANDLE_NONE. */
VtHandle vt_handles_find (const VtSketch *sketch, VtPoint point);

/* As part of an edit, takes @handle to @point. */
void vt_handle_drag (VtSketch *sketch, const VtHandle *handle, VtPoint point, VtDragFlags flags);
