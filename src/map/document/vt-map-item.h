/* One thing in a map document: a shape, or a named place. Lengths are in the document's units.
 * An item never changes once it is in a document, so that snapshots can share it. */
#pragma once

#include "map/document/vt-transform.h"

typedef enum
{
  VT_ITEM_BOX,
  VT_ITEM_ELLIPSE,
  VT_ITEM_POLYGON, /* one ring or several, of straight and curved edges, filled even-odd */
  VT_ITEM_PLACE,   /* a base, a flag site or a label, as its name says */
} VtItemKind;

/* What a shape is in the map. */
typedef enum
{
  VT_ROLE_OUTLINE, /* the arena's edge; other shapes are cut off at it */
  VT_ROLE_WALL,
  VT_ROLE_HILL,
  VT_ROLE_WINDOW, /* stops bots, but not sight */
  VT_N_ROLES,
} VtRole;

typedef enum
{
  VT_NODE_START,   /* the first corner of a ring */
  VT_NODE_CORNER,  /* any other */
  VT_NODE_CONTROL, /* two of them make a cubic Bézier curve to the next corner, or the start */
} VtNodeKind;

typedef struct
{
  VtPoint point;
  VtNodeKind kind;
} VtNode;

typedef struct
{
  guint id; /* from 1; it lasts through edits and snapshots */
  VtItemKind kind;
  VtRole role;

  /* A box or an ellipse lies about the origin, and @frame puts it in the map. */
  VtTransform frame;
  VtPoint half_size;
  double corner_radius;

  /* A polygon's. */
  const VtNode *nodes;
  guint n_nodes;

  /* A place's. */
  const char *name;
  VtPoint position;

  /* Of an item that was read from a file, and of its copies; else 0. */
  guint origin; /* the id that it was read as */
  guint line;
  gboolean is_edited; /* since then */
} VtMapItem;

/* The role that a Dia layer called @name gives its shapes, or VT_N_ROLES if it gives none. */
VtRole vt_role_find (const char *name);

/* The name of that layer; never translated. */
const char *vt_role_layer_name (VtRole role);

/* A counted copy of @item, with its own nodes and name. */
VtMapItem *vt_map_item_new (const VtMapItem *item);
VtMapItem *vt_map_item_ref (VtMapItem *item);
void vt_map_item_unref (VtMapItem *item);

/* A box or an ellipse that fills @bounds. */
VtMapItem vt_map_item_in_bounds (VtItemKind kind, VtRole role, VtBounds bounds);

/* The outline of any shape as a polygon's, in an array of VtNode. */
GArray *vt_map_item_list_nodes (const VtMapItem *item);

/* Changes a new @item that nothing shares yet. */
void vt_map_item_transform (VtMapItem *item, VtTransform transform);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMapItem, vt_map_item_unref)
