#include "app/studio/vt-hit-testing.h"

#include "map/document/vt-drawing.h"

/* Pixels. */
#define PLACE_REACH 10
#define EDGE_REACH 4

static VtDrawing *
flatten (const VtMapItem *shape)
{
  VtDrawing *drawing = vt_drawing_new ();

  vt_drawing_add (drawing, shape);
  return drawing;
}

VtBounds
vt_item_get_bounds (const VtMapItem *item)
{
  g_autoptr (VtDrawing) drawing = NULL;
  VtBounds bounds = vt_bounds_empty ();

  if (item->kind == VT_ITEM_PLACE)
    return (VtBounds){ item->position, item->position };
  drawing = flatten (item);
  for (guint i = 0; i < drawing->points->len; i++)
    vt_bounds_include (&bounds, g_array_index (drawing->points, VtPoint, i));
  return bounds;
}

VtBounds
vt_document_get_bounds (const VtMapDocument *document)
{
  for (int any = FALSE; any <= TRUE; any++)
    {
      VtBounds all = vt_bounds_empty ();

      for (guint i = 0; i < document->items->len; i++)
        {
          const VtMapItem *item = document->items->pdata[i];

          if (any || (item->kind != VT_ITEM_PLACE && item->role == VT_ROLE_OUTLINE))
            {
              VtBounds bounds = vt_item_get_bounds (item);

              vt_bounds_include (&all, bounds.min);
              vt_bounds_include (&all, bounds.max);
            }
        }
      if (all.min.x < all.max.x && all.min.y < all.max.y)
        return all;
    }
  return (VtBounds){ .max = { 100, 100 } };
}

static gboolean
is_near_edge (const VtRegion *rings, VtPoint point, double reach)
{
  for (const VtRing *ring = rings->rings; ring < rings->rings + rings->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      {
        const VtPoint *corners = rings->points + ring->first;
        VtPoint nearest = vt_point_on_segment (point, corners[i], corners[(i + 1) % ring->count]);

        if (vt_point_distance_squared (point, nearest) <= reach * reach)
          return TRUE;
      }
  return FALSE;
}

static gboolean
lies_on (const VtDrawing *shape, const VtDrawing *other, double tolerance)
{
  VtRegion rings = vt_drawing_get_rings (other, 0);

  for (guint i = 0; i < shape->points->len; i++)
    if (!is_near_edge (&rings, g_array_index (shape->points, VtPoint, i), tolerance))
      return FALSE;
  return TRUE;
}

gboolean
vt_shapes_coincide (const VtMapItem *a, const VtMapItem *b, double tolerance)
{
  g_autoptr (VtDrawing) first = flatten (a);
  g_autoptr (VtDrawing) second = flatten (b);

  return lies_on (first, second, tolerance) && lies_on (second, first, tolerance);
}

static const VtMapItem *
hit_place (const VtMapDocument *document, VtPoint point, double reach)
{
  const VtMapItem *nearest = NULL;

  for (guint i = 0; i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind == VT_ITEM_PLACE && vt_point_distance (item->position, point) <= reach)
        {
          nearest = item;
          reach = vt_point_distance (item->position, point);
        }
    }
  return nearest;
}

static gboolean
hits_shape (const VtMapItem *shape, VtPoint point, double reach)
{
  g_autoptr (VtDrawing) drawing = flatten (shape);
  VtRegion rings = vt_drawing_get_rings (drawing, 0);

  return (shape->role != VT_ROLE_OUTLINE && vt_region_contains (&rings, point))
         || is_near_edge (&rings, point, reach);
}

const VtMapItem *
vt_document_hit (const VtMapDocument *document, VtPoint point, double pixel)
{
  static const VtRole roles[] = VT_ROLES_UPWARDS;
  const VtMapItem *place = hit_place (document, point, PLACE_REACH * pixel);

  for (guint layer = VT_N_ROLES; place == NULL && layer-- > 0;)
    for (guint i = document->items->len; i-- > 0;)
      {
        const VtMapItem *item = document->items->pdata[i];

        if (item->kind != VT_ITEM_PLACE && item->role == roles[layer]
            && hits_shape (item, point, EDGE_REACH * pixel))
          return item;
      }
  return place;
}
