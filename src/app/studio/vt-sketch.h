/* A map document under the pencil: the selection, the tool, and the commands that need no pointer.
 * vt-tools.h has those that do. There is no widget here. Lengths are in the document's units. */
#pragma once

#include "app/studio/vt-twins.h"

typedef enum
{
  VT_TOOL_SELECT,
  VT_TOOL_POINTS,
  VT_TOOL_BOX,
  VT_TOOL_ELLIPSE,
  VT_TOOL_POLYGON,
  VT_TOOL_RED_BASE,
  VT_TOOL_BLUE_BASE,
  VT_TOOL_FLAG,
  VT_TOOL_LABEL,
  VT_N_TOOLS,
} VtTool;

/* Hears of each finished edit. */
typedef void (*VtSketchCommit) (gpointer data, const VtMapDocument *document);

typedef struct
{
  VtMapDocument *document; /* with the edit that is under way */
  VtMapDocument *before;   /* without it */
  GArray *selection;       /* ids, of items that exist */
  int node;                /* the chosen corner of the one selected shape, or -1 */
  GPtrArray *clipboard;    /* VtMapItem, in metres */

  /* Anyone may set these. */
  VtTool tool;
  VtRole role; /* of new shapes */
  VtTwinKind symmetry;
  double grid;  /* the step to which points snap, or 0 */
  double pixel; /* the length of one on screen */
  VtPoint pointer;

  VtSketchCommit commit;
  gpointer data;
} VtSketch;

VtSketch *vt_sketch_new (VtSketchCommit commit, gpointer data);
void vt_sketch_free (VtSketch *sketch);

/* Takes a snapshot of @document. What still exists stays selected. */
void vt_sketch_set_document (VtSketch *sketch, const VtMapDocument *document);

/* An edit changes the document after a restart, and is then previewed, with its twins, any number
 * of times before it is committed. */
void vt_sketch_restart (VtSketch *sketch);
void vt_sketch_preview (VtSketch *sketch);
void vt_sketch_commit (VtSketch *sketch);

VtPoint vt_sketch_snap (const VtSketch *sketch, VtPoint point);

const VtMapItem *vt_sketch_get_selected (const VtSketch *sketch, guint index);
/* NULL unless exactly one item is selected. */
const VtMapItem *vt_sketch_get_single (const VtSketch *sketch);
VtBounds vt_sketch_get_selection_bounds (const VtSketch *sketch);
gboolean vt_sketch_is_selected (const VtSketch *sketch, guint id);
/* An @id of 0 selects nothing. */
void vt_sketch_select (VtSketch *sketch, guint id);
void vt_sketch_toggle (VtSketch *sketch, guint id);
/* Adds all that lies wholly within @bounds. */
void vt_sketch_select_within (VtSketch *sketch, VtBounds bounds);
/* Selects the item after the selected one, or before it. FALSE, with none selected, at the end. */
gboolean vt_sketch_select_next (VtSketch *sketch, gboolean backwards);

/* Parts of an edit. The first gives the selected shapes a role; a new outline replaces the old. */
void vt_sketch_apply_role (VtSketch *sketch, VtRole role);
void vt_sketch_apply_transform (VtSketch *sketch, VtTransform transform);

/* Whole edits of the selection. */
void vt_sketch_set_role (VtSketch *sketch, VtRole role);
/* Moves the chosen corner, if there is one. */
void vt_sketch_nudge (VtSketch *sketch, VtPoint offset);
/* Each keeps the middle of the selection in place. */
void vt_sketch_turn (VtSketch *sketch, double degrees);
void vt_sketch_stretch (VtSketch *sketch, VtPoint factors);
/* Makes it wider and taller by @amount, from its top left corner. */
void vt_sketch_grow (VtSketch *sketch, VtPoint amount);
/* Removes the chosen corner, if there is one. */
void vt_sketch_delete (VtSketch *sketch);
/* FALSE if @name is blank, or another place has it. */
gboolean vt_sketch_rename (VtSketch *sketch, const char *name);
void vt_sketch_duplicate (VtSketch *sketch);
void vt_sketch_copy (VtSketch *sketch);
/* Around the pointer. */
void vt_sketch_paste (VtSketch *sketch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSketch, vt_sketch_free)
