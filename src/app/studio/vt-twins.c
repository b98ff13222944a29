#include "app/studio/vt-twins.h"

#include "app/studio/vt-hit-testing.h"
#include "app/studio/vt-place-names.h"

/* Of the map's diagonal. It covers Dia's rounding, and the flattening of curves. */
#define TOLERANCE 4e-4

VtTwins
vt_twins_new (VtTwinKind kind, const VtMapDocument *document)
{
  VtBounds bounds = vt_document_get_bounds (document);
  VtPoint factors = { kind & VT_TWINS_ACROSS ? -1 : 1, kind & VT_TWINS_DOWN ? -1 : 1 };

  return (VtTwins){ kind, vt_transform_scaling (vt_bounds_centre (bounds), factors),
                    TOLERANCE * vt_point_length (vt_bounds_size (bounds)) };
}

static VtMapItem *
make_image (const VtTwins *twins, const VtMapItem *item)
{
  VtMapItem *image = vt_map_item_new (item);

  vt_map_item_transform (image, twins->image);
  image->is_edited = TRUE;
  return image;
}

static gboolean
is_base (const VtMapItem *item)
{
  return item->kind == VT_ITEM_PLACE && vt_place_classify (item->name) < VT_MARKER_FLAG;
}

static gboolean
lies_on (const VtTwins *twins, const VtMapItem *image, const VtMapItem *item)
{
  if ((image->kind == VT_ITEM_PLACE) != (item->kind == VT_ITEM_PLACE))
    return FALSE;
  if (item->kind != VT_ITEM_PLACE)
    return image->role == item->role && vt_shapes_coincide (image, item, twins->tolerance);
  if (vt_point_distance (image->position, item->position) > twins->tolerance)
    return FALSE;
  return is_base (image) ? is_base (item) && item->id != image->id
                         : vt_place_classify (image->name) == vt_place_classify (item->name);
}

const VtMapItem *
vt_twins_find (const VtTwins *twins, const VtMapDocument *document, const VtMapItem *item)
{
  g_autoptr (VtMapItem) image = make_image (twins, item);

  if (twins->kind == VT_TWINS_NONE)
    return NULL;
  if (lies_on (twins, image, item))
    return item;
  for (guint i = document->items->len; i-- > 0;)
    if (lies_on (twins, image, document->items->pdata[i]))
      return document->items->pdata[i];
  return NULL;
}

static char *
name_opposite (const VtTwins *twins, const VtMapItem *place)
{
  if (is_base (place))
    return g_strdup (vt_marker_name (1 - vt_place_classify (place->name)));
  return vt_place_name_opposite (place->name, twins->kind & VT_TWINS_ACROSS,
                                 twins->kind & VT_TWINS_DOWN);
}

static void
add_twin (const VtTwins *twins, VtMapDocument *document, const VtMapItem *item)
{
  g_autoptr (VtMapItem) image = make_image (twins, item);
  g_autofree char *opposite = NULL;
  g_autofree char *name = NULL;

  if (vt_twins_find (twins, document, item) != NULL)
    return;
  if (item->kind != VT_ITEM_PLACE)
    {
      if (item->role != VT_ROLE_OUTLINE)
        vt_map_document_add (document, image);
      return;
    }
  opposite = name_opposite (twins, item);
  name = is_base (item) ? g_strdup (opposite) : vt_place_name_another (document, opposite);
  if (name != NULL)
    vt_map_document_set_place (document, name, image->position);
}

/* A pair that meets in the middle becomes one. */
static void
move_twin (const VtTwins *twins, VtMapDocument *document, const VtMapItem *item, guint twin)
{
  g_autoptr (VtMapItem) image = make_image (twins, item);

  if (lies_on (twins, image, item))
    vt_map_document_remove (document, twin);
  else
    vt_map_document_reshape (document, twin, image);
}

static void
rename_twin (const VtTwins *twins, VtMapDocument *document, const VtMapItem *place, guint twin)
{
  g_autofree char *name = name_opposite (twins, place);

  if (vt_map_document_find_place (document, name) == NULL)
    vt_map_document_rename (document, twin, name);
}

static gboolean
leads (const VtMapItem *item, const VtMapItem *twin, VtPoint pointer)
{
  double own = vt_point_distance (pointer, vt_bounds_centre (vt_item_get_bounds (item)));
  double other = vt_point_distance (pointer, vt_bounds_centre (vt_item_get_bounds (twin)));

  return own < other || (own == other && item->id < twin->id);
}

void
vt_twins_follow (const VtTwins *twins,
                 const VtMapDocument *before,
                 VtMapDocument *after,
                 VtPoint pointer)
{
  g_autoptr (VtMapDocument) edited = vt_map_document_copy (after);

  if (twins->kind == VT_TWINS_NONE)
    return;
  for (guint i = 0; i < before->items->len; i++)
    {
      const VtMapItem *old = before->items->pdata[i];
      const VtMapItem *item = vt_map_document_get (edited, old->id);
      const VtMapItem *twin = item != old ? vt_twins_find (twins, before, old) : NULL;

      if (twin == NULL || vt_map_document_get (after, twin->id) == NULL)
        continue;
      if (item == NULL)
        vt_map_document_remove (after, twin->id);
      else if (twin == old)
        add_twin (twins, after, item);
      else if (g_strcmp0 (item->name, old->name) != 0)
        rename_twin (twins, after, item, twin->id);
      else if (vt_map_document_get (edited, twin->id) == twin || leads (old, twin, pointer))
        move_twin (twins, after, item, twin->id);
    }
  for (guint i = 0; i < edited->items->len; i++)
    {
      const VtMapItem *item = edited->items->pdata[i];

      if (vt_map_document_get (before, item->id) == NULL)
        add_twin (twins, after, item);
    }
}
