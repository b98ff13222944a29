#include "map/document/vt-map-item.h"

#include "base/vt-text.h"

/* Where the controls of a cubic lie for it to be a quarter circle. */
#define KAPPA 0.5522847498307936

const char *
vt_role_layer_name (VtRole role)
{
  static const char *const names[VT_N_ROLES] = { "Outline", "Walls", "Hills", "Windows" };

  return names[role];
}

VtRole
vt_role_find (const char *name)
{
  g_autofree char *folded = vt_name_fold (name);
  VtRole role = 0;

  while (role < VT_N_ROLES && g_ascii_strcasecmp (folded, vt_role_layer_name (role)) != 0)
    role++;
  return role;
}

VtMapItem *
vt_map_item_new (const VtMapItem *item)
{
  VtMapItem *copy = g_atomic_rc_box_new (VtMapItem);

  *copy = *item;
  copy->nodes = g_memdup2 (item->nodes, item->n_nodes * sizeof (VtNode));
  copy->name = g_strdup (item->name);
  return copy;
}

VtMapItem *
vt_map_item_ref (VtMapItem *item)
{
  return g_atomic_rc_box_acquire (item);
}

static void
clear_item (gpointer data)
{
  VtMapItem *item = data;

  g_free ((VtNode *) item->nodes);
  g_free ((char *) item->name);
}

void
vt_map_item_unref (VtMapItem *item)
{
  g_atomic_rc_box_release_full (item, clear_item);
}

VtMapItem
vt_map_item_in_bounds (VtItemKind kind, VtRole role, VtBounds bounds)
{
  VtPoint size = vt_bounds_size (bounds);

  g_assert (kind == VT_ITEM_BOX || kind == VT_ITEM_ELLIPSE);
  return (VtMapItem){ .kind = kind,
                      .role = role,
                      .frame = vt_transform_translation (vt_bounds_centre (bounds)),
                      .half_size = { fabs (size.x) / 2, fabs (size.y) / 2 } };
}

/* Leaves out a corner that is where the last one is. */
static void
add_node (GArray *nodes, const VtMapItem *item, VtPoint point, VtNodeKind kind)
{
  VtNode node = { vt_transform_apply (item->frame, point), nodes->len > 0 ? kind : VT_NODE_START };
  const VtNode *last = nodes->len > 0 ? &g_array_index (nodes, VtNode, nodes->len - 1) : NULL;

  if (last == NULL || kind == VT_NODE_CONTROL || last->kind == VT_NODE_CONTROL
      || !vt_point_equal (last->point, node.point))
    g_array_append_val (nodes, node);
}

/* An ellipse is a box whose corners are as round as its sides allow. */
static void
outline_box (const VtMapItem *item, GArray *nodes)
{
  static const VtPoint signs[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  double radius = item->kind == VT_ITEM_ELLIPSE ? INFINITY : item->corner_radius;
  VtPoint half = item->half_size, radii = { MIN (radius, half.x), MIN (radius, half.y) };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      VtPoint corner = vt_point (signs[i].x * half.x, signs[i].y * half.y);
      VtPoint on_side = vt_point (corner.x, corner.y - signs[i].y * radii.y);
      VtPoint on_top = vt_point (corner.x - signs[i].x * radii.x, corner.y);
      VtPoint start = i % 2 == 0 ? on_side : on_top, end = i % 2 == 0 ? on_top : on_side;

      add_node (nodes, item, start, VT_NODE_CORNER);
      if (radius == 0)
        continue;
      add_node (nodes, item, vt_point_lerp (start, corner, KAPPA), VT_NODE_CONTROL);
      add_node (nodes, item, vt_point_lerp (end, corner, KAPPA), VT_NODE_CONTROL);
      if (i < 3 || radii.y < half.y) /* or else the curve ends at the start */
        add_node (nodes, item, end, VT_NODE_CORNER);
    }
}

GArray *
vt_map_item_list_nodes (const VtMapItem *item)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (VtNode));

  g_assert (item->kind != VT_ITEM_PLACE);
  if (item->kind == VT_ITEM_POLYGON)
    g_array_append_vals (nodes, item->nodes, item->n_nodes);
  else
    outline_box (item, nodes);
  return nodes;
}

void
vt_map_item_transform (VtMapItem *item, VtTransform transform)
{
  VtNode *nodes = (VtNode *) item->nodes;

  item->frame = vt_transform_chain (transform, item->frame);
  item->position = vt_transform_apply (transform, item->position);
  for (guint i = 0; i < item->n_nodes; i++)
    nodes[i].point = vt_transform_apply (transform, nodes[i].point);
}
