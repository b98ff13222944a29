#include "map/document/vt-map-document.h"

#include "base/vt-text.h"
#include "map/vt-map-limits.h"

VtMapDocument *
vt_map_document_new (void)
{
  VtMapDocument *document = g_new0 (VtMapDocument, 1);

  document->items = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_map_item_unref);
  document->scale = 1;
  document->wall_height = VT_MAP_USUAL_WALL_HEIGHT;
  document->hill_height = VT_MAP_USUAL_HILL_HEIGHT;
  return document;
}

static gpointer
share_item (gconstpointer item, gpointer unused)
{
  return vt_map_item_ref ((VtMapItem *) item);
}

VtMapDocument *
vt_map_document_copy (const VtMapDocument *document)
{
  VtMapDocument *copy = g_memdup2 (document, sizeof *document);

  copy->items = g_ptr_array_copy (document->items, share_item, NULL);
  if (copy->dia != NULL)
    g_bytes_ref (copy->dia);
  return copy;
}

void
vt_map_document_free (VtMapDocument *document)
{
  g_ptr_array_unref (document->items);
  g_clear_pointer (&document->dia, g_bytes_unref);
  g_free (document);
}

gboolean
vt_map_document_is_same (const VtMapDocument *a, const VtMapDocument *b)
{
  if (a->scale != b->scale || a->wall_height != b->wall_height || a->hill_height != b->hill_height
      || a->dia != b->dia || a->items->len != b->items->len)
    return FALSE;
  for (guint i = 0; i < a->items->len; i++)
    if (a->items->pdata[i] != b->items->pdata[i])
      return FALSE;
  return TRUE;
}

static int
compare_id (const void *id, const void *slot)
{
  guint wanted = *(const guint *) id, found = (*(VtMapItem *const *) slot)->id;

  return (wanted > found) - (wanted < found);
}

static gpointer *
find_slot (const VtMapDocument *document, guint id)
{
  const GPtrArray *items = document->items;

  return items->len > 0 ? bsearch (&id, items->pdata, items->len, sizeof (gpointer), compare_id)
                        : NULL;
}

const VtMapItem *
vt_map_document_get (const VtMapDocument *document, guint id)
{
  gpointer *slot = find_slot (document, id);

  return slot != NULL ? *slot : NULL;
}

const VtMapItem *
vt_map_document_find_place (const VtMapDocument *document, const char *name)
{
  g_autofree char *folded = vt_name_fold (name);

  for (guint i = 0; i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];
      g_autofree char *candidate = item->kind == VT_ITEM_PLACE ? vt_name_fold (item->name) : NULL;

      if (g_strcmp0 (candidate, folded) == 0)
        return item;
    }
  return NULL;
}

guint
vt_map_document_add (VtMapDocument *document, const VtMapItem *item)
{
  VtMapItem *added = vt_map_item_new (item);

  added->id = ++document->last_id;
  g_ptr_array_add (document->items, added);
  return added->id;
}

guint
vt_map_document_add_box (VtMapDocument *document, VtRole role, VtBounds bounds)
{
  VtMapItem box = vt_map_item_in_bounds (VT_ITEM_BOX, role, bounds);

  return vt_map_document_add (document, &box);
}

guint
vt_map_document_add_ellipse (VtMapDocument *document, VtRole role, VtBounds bounds)
{
  VtMapItem ellipse = vt_map_item_in_bounds (VT_ITEM_ELLIPSE, role, bounds);

  return vt_map_document_add (document, &ellipse);
}

guint
vt_map_document_add_polygon (VtMapDocument *document,
                             VtRole role,
                             const VtPoint *corners,
                             guint count)
{
  g_autofree VtNode *nodes = g_new (VtNode, count);

  g_assert (count >= 3);
  for (guint i = 0; i < count; i++)
    nodes[i] = (VtNode){ corners[i], i == 0 ? VT_NODE_START : VT_NODE_CORNER };
  return vt_map_document_add (
      document,
      &(VtMapItem){ .kind = VT_ITEM_POLYGON, .role = role, .nodes = nodes, .n_nodes = count });
}

/* Each is @item, but for its shape. */
static void
add_polygons (VtMapDocument *document,
              VtMapItem item,
              const VtRegion *region,
              VtTransform transform)
{
  g_autofree VtNode *nodes = g_new (VtNode, region->n_points);

  item.kind = VT_ITEM_POLYGON;
  item.nodes = nodes;
  item.n_nodes = 0;
  for (guint r = 0; r < region->n_rings; r++)
    {
      const VtRing *ring = &region->rings[r];

      for (guint i = 0; i < ring->count; i++)
        nodes[item.n_nodes++] =
            (VtNode){ vt_transform_apply (transform, region->points[ring->first + i]),
                      i == 0 ? VT_NODE_START : VT_NODE_CORNER };
      if (r + 1 == region->n_rings || ring[1].polygon != ring->polygon)
        {
          vt_map_document_add (document, &item);
          item.n_nodes = 0;
        }
    }
}

void
vt_map_document_add_region (VtMapDocument *document,
                            VtRole role,
                            const VtRegion *region,
                            VtTransform transform)
{
  add_polygons (document, (VtMapItem){ .role = role }, region, transform);
}

static VtMapItem
look_at (const VtMapDocument *document, guint id)
{
  const VtMapItem *item = vt_map_document_get (document, id);

  g_assert (item != NULL);
  return *item;
}

/* Puts a copy of @item in place of the one with its id, and returns it, not yet shared. */
static VtMapItem *
replace (VtMapDocument *document, VtMapItem item)
{
  gpointer *slot = find_slot (document, item.id);
  g_autoptr (VtMapItem) old = *slot;

  *slot = vt_map_item_new (&item);
  return *slot;
}

static VtMapItem *
edit (VtMapDocument *document, VtMapItem item)
{
  item.is_edited = TRUE;
  return replace (document, item);
}

guint
vt_map_document_set_place (VtMapDocument *document, const char *name, VtPoint position)
{
  const VtMapItem *place = vt_map_document_find_place (document, name);
  guint id = place != NULL ? place->id : 0;

  if (place == NULL)
    return vt_map_document_add (
        document, &(VtMapItem){ .kind = VT_ITEM_PLACE, .name = name, .position = position });
  if (!vt_point_equal (place->position, position))
    edit (document, *place)->position = position;
  return id;
}

guint
vt_map_document_duplicate (VtMapDocument *document, guint id)
{
  VtMapItem item = look_at (document, id);

  item.is_edited = TRUE;
  return vt_map_document_add (document, &item);
}

void
vt_map_document_remove (VtMapDocument *document, guint id)
{
  gpointer *slot = find_slot (document, id);

  g_assert (slot != NULL);
  g_ptr_array_remove_index (document->items, slot - document->items->pdata);
}

void
vt_map_document_break_up (VtMapDocument *document, guint id, const VtRegion *pieces)
{
  VtMapItem item = look_at (document, id);

  item.is_edited = TRUE;
  add_polygons (document, item, pieces, VT_TRANSFORM_IDENTITY);
  vt_map_document_remove (document, id);
}

void
vt_map_document_set_role (VtMapDocument *document, guint id, VtRole role)
{
  VtMapItem item = look_at (document, id);

  g_assert (item.kind != VT_ITEM_PLACE && role < VT_N_ROLES);
  if (item.role != role)
    edit (document, item)->role = role;
}

void
vt_map_document_note_outline (VtMapDocument *document, guint id)
{
  replace (document, look_at (document, id))->role = VT_ROLE_OUTLINE;
}

void
vt_map_document_rename (VtMapDocument *document, guint id, const char *name)
{
  VtMapItem item = look_at (document, id);

  g_assert (item.kind == VT_ITEM_PLACE);
  item.name = name;
  edit (document, item);
}

void
vt_map_document_transform (VtMapDocument *document, guint id, VtTransform transform)
{
  vt_map_item_transform (edit (document, look_at (document, id)), transform);
}

void
vt_map_document_resize (VtMapDocument *document, guint id, VtBounds bounds)
{
  VtMapItem item = look_at (document, id);
  VtMapItem fitted = vt_map_item_in_bounds (item.kind, item.role, bounds);

  item.frame = vt_transform_chain (item.frame, fitted.frame);
  item.half_size = fitted.half_size;
  edit (document, item);
}

void
vt_map_document_reshape (VtMapDocument *document, guint id, const VtMapItem *model)
{
  VtMapItem old = look_at (document, id), item = *model;

  g_assert ((old.kind == VT_ITEM_PLACE) == (model->kind == VT_ITEM_PLACE));
  item.id = id;
  item.name = old.name;
  item.origin = old.origin;
  item.line = old.line;
  edit (document, item);
}

static void
set_nodes (VtMapDocument *document, guint id, const GArray *nodes)
{
  VtMapItem item = look_at (document, id);

  item.kind = VT_ITEM_POLYGON;
  item.nodes = (VtNode *) nodes->data;
  item.n_nodes = nodes->len;
  edit (document, item);
}

void
vt_map_document_make_polygon (VtMapDocument *document, guint id)
{
  VtMapItem item = look_at (document, id);
  g_autoptr (GArray) nodes = vt_map_item_list_nodes (&item);

  set_nodes (document, id, nodes);
}

/* A copy of a polygon's nodes, in which one ring is being edited. */
typedef struct
{
  GArray *nodes;
  guint first, count;
} Ring;

static Ring
open_ring (const VtMapDocument *document, guint id, guint index)
{
  VtMapItem item = look_at (document, id);
  guint first = index, end = index + 1;

  g_assert (item.kind == VT_ITEM_POLYGON && index < item.n_nodes);
  while (item.nodes[first].kind != VT_NODE_START)
    first--;
  while (end < item.n_nodes && item.nodes[end].kind != VT_NODE_START)
    end++;
  return (Ring){ vt_map_item_list_nodes (&item), first, end - first };
}

/* The node @steps from @index round the ring, where @steps is from -2 to 3. */
static VtNode *
step (const Ring *ring, guint index, int steps)
{
  int offset = (int) (index - ring->first + 2 * ring->count) + steps;

  return &g_array_index (ring->nodes, VtNode, ring->first + offset % ring->count);
}

void
vt_map_document_move_node (VtMapDocument *document, guint id, guint index, VtPoint point)
{
  Ring ring = open_ring (document, id, index);
  g_autoptr (GArray) nodes = ring.nodes;
  VtNode *node = step (&ring, index, 0);

  for (int side = -1; side <= 1 && node->kind != VT_NODE_CONTROL; side += 2)
    {
      VtNode *beside = step (&ring, index, side);

      if (beside->kind == VT_NODE_CONTROL)
        beside->point = vt_point_add (beside->point, vt_point_sub (point, node->point));
    }
  node->point = point;
  set_nodes (document, id, nodes);
}

guint
vt_map_document_insert_node (VtMapDocument *document, guint id, guint index, VtPoint point)
{
  Ring ring = open_ring (document, id, index);
  g_autoptr (GArray) nodes = ring.nodes;
  VtNode *start = step (&ring, index, 0), *first = step (&ring, index, 1);
  VtNode corner = { point, VT_NODE_CORNER };

  g_assert (start->kind != VT_NODE_CONTROL);
  if (first->kind == VT_NODE_CONTROL)
    {
      /* De Casteljau's halving, with the middle then moved to @point. */
      VtNode *second = step (&ring, index, 2);
      VtPoint a = vt_point_lerp (start->point, first->point, 0.5);
      VtPoint c = vt_point_lerp (second->point, step (&ring, index, 3)->point, 0.5);
      VtPoint tangent = vt_point_scale (vt_point_sub (c, a), 0.25);
      VtNode middle[] = { { vt_point_sub (point, tangent), VT_NODE_CONTROL },
                          corner,
                          { vt_point_add (point, tangent), VT_NODE_CONTROL } };

      first->point = a;
      second->point = c;
      g_array_insert_vals (nodes, index + 2, middle, G_N_ELEMENTS (middle));
      index += 3;
    }
  else
    g_array_insert_val (nodes, ++index, corner);
  set_nodes (document, id, nodes);
  return index;
}

gboolean
vt_map_document_remove_node (VtMapDocument *document, guint id, guint index)
{
  Ring ring = open_ring (document, id, index);
  g_autoptr (GArray) nodes = ring.nodes;
  g_autoptr (GArray) rest = g_array_new (FALSE, FALSE, sizeof (VtNode));
  guint after = step (&ring, index, 1)->kind == VT_NODE_CONTROL ? 2 : 0;
  guint before = step (&ring, index, -1)->kind == VT_NODE_CONTROL ? 2 : 0;

  g_assert (step (&ring, index, 0)->kind != VT_NODE_CONTROL);
  for (guint i = 0; i < ring.count; i++)
    {
      guint ahead = (ring.first + i + ring.count - index) % ring.count;

      if (ahead > after && ahead + before < ring.count)
        g_array_append_vals (rest, step (&ring, ring.first + i, 0), 1);
    }
  if (rest->len < 3)
    return FALSE;
  g_array_index (rest, VtNode, 0).kind = VT_NODE_START;
  g_array_remove_range (nodes, ring.first, ring.count);
  g_array_insert_vals (nodes, ring.first, rest->data, rest->len);
  set_nodes (document, id, nodes);
  return TRUE;
}
