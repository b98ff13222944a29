#include "app/studio/vt-sketch.h"

#include "app/studio/vt-hit-testing.h"
#include "app/studio/vt-place-names.h"

/* Pixels from a duplicate to its original, before snapping. */
#define DUPLICATE_OFFSET 12

VtSketch *
vt_sketch_new (VtSketchCommit commit, gpointer data)
{
  VtSketch *sketch = g_new (VtSketch, 1);

  *sketch = (VtSketch){
    .document = vt_map_document_new (),
    .before = vt_map_document_new (),
    .selection = g_array_new (FALSE, FALSE, sizeof (guint)),
    .node = -1,
    .clipboard = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_map_item_unref),
    .role = VT_ROLE_WALL,
    .pixel = 0.1,
    .commit = commit,
    .data = data,
  };
  return sketch;
}

void
vt_sketch_free (VtSketch *sketch)
{
  vt_map_document_free (sketch->document);
  vt_map_document_free (sketch->before);
  g_array_unref (sketch->selection);
  g_ptr_array_unref (sketch->clipboard);
  g_free (sketch);
}

static guint
get_id (const VtSketch *sketch, guint index)
{
  return g_array_index (sketch->selection, guint, index);
}

static void
prune_selection (VtSketch *sketch)
{
  g_autoptr (GArray) nodes = NULL;
  const VtMapItem *single;

  for (guint i = sketch->selection->len; i-- > 0;)
    if (vt_map_document_get (sketch->document, get_id (sketch, i)) == NULL)
      g_array_remove_index (sketch->selection, i);
  single = vt_sketch_get_single (sketch);
  if (sketch->node >= 0 && single != NULL && single->kind != VT_ITEM_PLACE)
    nodes = vt_map_item_list_nodes (single);
  if (nodes == NULL || sketch->node >= (int) nodes->len)
    sketch->node = -1;
}

void
vt_sketch_restart (VtSketch *sketch)
{
  vt_map_document_free (sketch->document);
  sketch->document = vt_map_document_copy (sketch->before);
  prune_selection (sketch);
}

void
vt_sketch_set_document (VtSketch *sketch, const VtMapDocument *document)
{
  G_GNUC_UNUSED g_autoptr (VtMapDocument) replaced = sketch->before;

  sketch->before = vt_map_document_copy (document);
  vt_sketch_restart (sketch);
}

void
vt_sketch_preview (VtSketch *sketch)
{
  VtTwins twins = vt_twins_new (sketch->symmetry, sketch->before);

  vt_twins_follow (&twins, sketch->before, sketch->document, sketch->pointer);
  prune_selection (sketch);
}

void
vt_sketch_commit (VtSketch *sketch)
{
  g_autoptr (VtMapDocument) edited = vt_map_document_copy (sketch->document);

  if (vt_map_document_is_same (edited, sketch->before))
    return;
  vt_sketch_set_document (sketch, edited);
  sketch->commit (sketch->data, edited);
}

static void
finish (VtSketch *sketch)
{
  vt_sketch_preview (sketch);
  vt_sketch_commit (sketch);
}

VtPoint
vt_sketch_snap (const VtSketch *sketch, VtPoint point)
{
  double step = sketch->grid;

  return step > 0 ? vt_point (round (point.x / step) * step, round (point.y / step) * step) : point;
}

const VtMapItem *
vt_sketch_get_selected (const VtSketch *sketch, guint index)
{
  return index < sketch->selection->len
             ? vt_map_document_get (sketch->document, get_id (sketch, index))
             : NULL;
}

const VtMapItem *
vt_sketch_get_single (const VtSketch *sketch)
{
  return sketch->selection->len == 1 ? vt_sketch_get_selected (sketch, 0) : NULL;
}

VtBounds
vt_sketch_get_selection_bounds (const VtSketch *sketch)
{
  VtBounds all = vt_bounds_empty ();

  for (guint i = 0; i < sketch->selection->len; i++)
    {
      VtBounds bounds = vt_item_get_bounds (vt_sketch_get_selected (sketch, i));

      vt_bounds_include (&all, bounds.min);
      vt_bounds_include (&all, bounds.max);
    }
  return all;
}

static guint
find_selected (const VtSketch *sketch, guint id)
{
  guint index = 0;

  while (index < sketch->selection->len && get_id (sketch, index) != id)
    index++;
  return index;
}

gboolean
vt_sketch_is_selected (const VtSketch *sketch, guint id)
{
  return find_selected (sketch, id) < sketch->selection->len;
}

void
vt_sketch_select (VtSketch *sketch, guint id)
{
  g_array_set_size (sketch->selection, 0);
  sketch->node = -1;
  if (id != 0)
    g_array_append_val (sketch->selection, id);
}

void
vt_sketch_toggle (VtSketch *sketch, guint id)
{
  if (vt_sketch_is_selected (sketch, id))
    g_array_remove_index (sketch->selection, find_selected (sketch, id));
  else
    g_array_append_val (sketch->selection, id);
  sketch->node = -1;
}

void
vt_sketch_select_within (VtSketch *sketch, VtBounds bounds)
{
  for (guint i = 0; i < sketch->document->items->len; i++)
    {
      const VtMapItem *item = sketch->document->items->pdata[i];

      if (vt_bounds_enclose (bounds, vt_item_get_bounds (item))
          && !vt_sketch_is_selected (sketch, item->id))
        vt_sketch_toggle (sketch, item->id);
    }
}

gboolean
vt_sketch_select_next (VtSketch *sketch, gboolean backwards)
{
  GPtrArray *items = sketch->document->items;
  guint index = backwards ? items->len : G_MAXUINT;

  if (sketch->selection->len > 0)
    g_ptr_array_find (items, vt_sketch_get_selected (sketch, 0), &index);
  index += backwards ? -1 : 1;
  vt_sketch_select (sketch, index < items->len ? ((VtMapItem *) items->pdata[index])->id : 0);
  return index < items->len;
}

void
vt_sketch_apply_role (VtSketch *sketch, VtRole role)
{
  VtMapDocument *document = sketch->document;
  gboolean has_shape = FALSE;

  for (guint i = 0; i < sketch->selection->len; i++)
    if (vt_sketch_get_selected (sketch, i)->kind != VT_ITEM_PLACE)
      {
        vt_map_document_set_role (document, get_id (sketch, i), role);
        has_shape = TRUE;
      }
  for (guint i = document->items->len; has_shape && role == VT_ROLE_OUTLINE && i-- > 0;)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind != VT_ITEM_PLACE && item->role == role
          && !vt_sketch_is_selected (sketch, item->id))
        vt_map_document_remove (document, item->id);
    }
}

void
vt_sketch_apply_transform (VtSketch *sketch, VtTransform transform)
{
  for (guint i = 0; i < sketch->selection->len; i++)
    vt_map_document_transform (sketch->document, get_id (sketch, i), transform);
}

void
vt_sketch_set_role (VtSketch *sketch, VtRole role)
{
  vt_sketch_apply_role (sketch, role);
  finish (sketch);
}

/* The shape of the chosen corner, made a polygon; or NULL. */
static const VtMapItem *
open_corner (VtSketch *sketch)
{
  if (sketch->tool != VT_TOOL_POINTS || sketch->node < 0)
    return NULL;
  vt_map_document_make_polygon (sketch->document, get_id (sketch, 0));
  return vt_sketch_get_single (sketch);
}

void
vt_sketch_nudge (VtSketch *sketch, VtPoint offset)
{
  const VtMapItem *shape = open_corner (sketch);

  if (shape != NULL)
    vt_map_document_move_node (sketch->document, shape->id, sketch->node,
                               vt_point_add (shape->nodes[sketch->node].point, offset));
  else
    vt_sketch_apply_transform (sketch, vt_transform_translation (offset));
  finish (sketch);
}

void
vt_sketch_turn (VtSketch *sketch, double degrees)
{
  VtPoint middle = vt_bounds_centre (vt_sketch_get_selection_bounds (sketch));

  vt_sketch_apply_transform (sketch, vt_transform_rotation (middle, degrees));
  finish (sketch);
}

void
vt_sketch_stretch (VtSketch *sketch, VtPoint factors)
{
  VtPoint middle = vt_bounds_centre (vt_sketch_get_selection_bounds (sketch));

  vt_sketch_apply_transform (sketch, vt_transform_scaling (middle, factors));
  finish (sketch);
}

void
vt_sketch_grow (VtSketch *sketch, VtPoint amount)
{
  VtBounds bounds = vt_sketch_get_selection_bounds (sketch);
  VtPoint size = vt_bounds_size (bounds), wanted = vt_point_add (size, amount);

  if (!(MIN (size.x, size.y) > 0 && MIN (wanted.x, wanted.y) > sketch->pixel / 2))
    return;
  vt_sketch_apply_transform (
      sketch, vt_transform_scaling (bounds.min, vt_point (wanted.x / size.x, wanted.y / size.y)));
  finish (sketch);
}

void
vt_sketch_delete (VtSketch *sketch)
{
  const VtMapItem *shape = open_corner (sketch);

  if (shape == NULL)
    for (guint i = 0; i < sketch->selection->len; i++)
      vt_map_document_remove (sketch->document, get_id (sketch, i));
  else if (shape->nodes[sketch->node].kind != VT_NODE_CONTROL
           && vt_map_document_remove_node (sketch->document, shape->id, sketch->node))
    sketch->node = -1;
  else
    vt_sketch_restart (sketch);
  finish (sketch);
}

gboolean
vt_sketch_rename (VtSketch *sketch, const char *name)
{
  const VtMapItem *place = vt_sketch_get_single (sketch);
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  const VtMapItem *holder = vt_map_document_find_place (sketch->document, trimmed);

  if (place == NULL || place->kind != VT_ITEM_PLACE || *trimmed == '\0'
      || (holder != NULL && holder != place))
    return FALSE;
  if (!g_str_equal (trimmed, place->name))
    vt_map_document_rename (sketch->document, place->id, trimmed);
  finish (sketch);
  return TRUE;
}

/* Adds and selects a copy of @item, unless the map can have no second one. */
static void
add_copy (VtSketch *sketch, VtMapItem item, VtTransform transform)
{
  gboolean is_place = item.kind == VT_ITEM_PLACE;
  g_autofree char *name = is_place ? vt_place_name_another (sketch->document, item.name) : NULL;
  guint id;

  if (is_place ? name == NULL : item.role == VT_ROLE_OUTLINE)
    return;
  item.name = name;
  id = vt_map_document_add (sketch->document, &item);
  vt_map_document_transform (sketch->document, id, transform);
  g_array_append_val (sketch->selection, id);
}

void
vt_sketch_duplicate (VtSketch *sketch)
{
  g_autoptr (GArray) ids = g_array_copy (sketch->selection);
  double step = MAX (DUPLICATE_OFFSET * sketch->pixel, sketch->grid);
  VtTransform shift = vt_transform_translation (vt_sketch_snap (sketch, vt_point (step, step)));

  vt_sketch_select (sketch, 0);
  for (guint i = 0; i < ids->len; i++)
    add_copy (sketch, *vt_map_document_get (sketch->before, g_array_index (ids, guint, i)), shift);
  finish (sketch);
}

static VtTransform
scale_by (double factor)
{
  return vt_transform_scaling (vt_point (0, 0), vt_point (factor, factor));
}

void
vt_sketch_copy (VtSketch *sketch)
{
  if (sketch->selection->len > 0)
    g_ptr_array_set_size (sketch->clipboard, 0);
  for (guint i = 0; i < sketch->selection->len; i++)
    {
      VtMapItem *copy = vt_map_item_new (vt_sketch_get_selected (sketch, i));

      /* It may be pasted into another map, whose file does not have its original. */
      copy->origin = copy->line = 0;
      vt_map_item_transform (copy, scale_by (sketch->document->scale));
      g_ptr_array_add (sketch->clipboard, copy);
    }
}

void
vt_sketch_paste (VtSketch *sketch)
{
  VtPoint offset;

  vt_sketch_select (sketch, 0);
  for (guint i = 0; i < sketch->clipboard->len; i++)
    add_copy (sketch, *(VtMapItem *) sketch->clipboard->pdata[i],
              scale_by (1 / sketch->document->scale));
  offset =
      vt_point_sub (sketch->pointer, vt_bounds_centre (vt_sketch_get_selection_bounds (sketch)));
  vt_sketch_apply_transform (sketch, vt_transform_translation (vt_sketch_snap (sketch, offset)));
  finish (sketch);
}
