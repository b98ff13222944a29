/* From the shapes of a drawing to the walkable area. Every helper here passes on a NULL geometry,
 * so that a failure in GEOS needs checking only once, at the end. */
#include "map/vt-drawing.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-geos.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

/* Points snap to this many steps a metre, so that a box's corner plus its width is exactly where
 * the next box starts. */
#define STEPS 1e6

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vt_geos_free);
}

/* Each empties @list. */
static GEOSGeometry *
collect (GPtrArray *list)
{
  gsize count;
  g_autofree GEOSGeometry **members = (GEOSGeometry **) g_ptr_array_steal (list, &count);

  return GEOSGeom_createCollection_r (vt_geos (), GEOS_GEOMETRYCOLLECTION, members, count);
}

static GEOSGeometry *
unite (GPtrArray *list)
{
  g_autoptr (GEOSGeometry) all = collect (list);

  return all != NULL ? GEOSUnaryUnion_r (vt_geos (), all) : NULL;
}

static GEOSGeometry *
subtract (const GEOSGeometry *area, const GEOSGeometry *part)
{
  if (area == NULL || part == NULL)
    return NULL;
  if (GEOSisEmpty_r (vt_geos (), part))
    return GEOSGeom_clone_r (vt_geos (), area);
  return GEOSDifferencePrec_r (vt_geos (), area, part, 1 / STEPS);
}

/* Corners stay sharp. A negative @distance shrinks. */
static GEOSGeometry *
grow (const GEOSGeometry *area, double distance)
{
  if (area == NULL)
    return NULL;
  return GEOSBufferWithStyle_r (vt_geos (), area, distance, 1, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE,
                                20);
}

static double
measure (const GEOSGeometry *area)
{
  double value = 0;

  GEOSArea_r (vt_geos (), area, &value);
  return value;
}

/* The faces between the rings of @shape that lie within an odd number of them. */
static GEOSGeometry *
fill_even_odd (const VtRegion *shape)
{
  g_autoptr (GPtrArray) list = new_list ();
  g_autoptr (GEOSGeometry) lines = NULL;
  g_autoptr (GEOSGeometry) faces = NULL;

  for (const VtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++)
    if (ring->count >= 3)
      g_ptr_array_add (list, vt_geos_ring (&shape->points[ring->first], ring->count));
  lines = unite (list);
  if (lines != NULL)
    faces = GEOSPolygonize_r (vt_geos (), (const GEOSGeometry *[]){ lines }, 1);
  if (faces == NULL)
    return NULL;

  for (int i = 0; i < GEOSGetNumGeometries_r (vt_geos (), faces); i++)
    {
      const GEOSGeometry *face = GEOSGetGeometryN_r (vt_geos (), faces, i);
      g_autoptr (GEOSGeometry) inside = GEOSPointOnSurface_r (vt_geos (), face);
      VtPoint point;

      if (inside != NULL && GEOSGeomGetX_r (vt_geos (), inside, &point.x) == 1
          && GEOSGeomGetY_r (vt_geos (), inside, &point.y) == 1
          && vt_region_contains (shape, point))
        g_ptr_array_add (list, GEOSGeom_clone_r (vt_geos (), face));
    }
  return unite (list);
}

static GEOSGeometry *
fill_shape (const VtDrawing *drawing, const VtShape *shape)
{
  VtRegion rings = { (VtPoint *) drawing->points->data, drawing->points->len,
                     &g_array_index (drawing->rings, VtRing, shape->first_ring), shape->n_rings };

  if (rings.n_rings == 1 && rings.rings->count >= 3)
    {
      GEOSGeometry *shell = vt_geos_ring (&rings.points[rings.rings->first], rings.rings->count);
      g_autoptr (GEOSGeometry) polygon = GEOSGeom_createPolygon_r (vt_geos (), shell, NULL, 0);

      if (polygon != NULL && GEOSisValid_r (vt_geos (), polygon) == 1)
        return g_steal_pointer (&polygon);
    }
  return fill_even_odd (&rings);
}

/* Dia saves points to six digits, so edges that met on screen can miss each other by this much. */
static double
measure_hair (VtBounds bounds)
{
  VtPoint size = vt_bounds_size (bounds);
  double reach = MAX (MAX (-bounds.min.x, bounds.max.x), MAX (-bounds.min.y, bounds.max.y));

  return MIN (1e-5 * reach, 1e-4 * MAX (size.x, size.y));
}

/* @area without its hairline cracks; exactly as it was everywhere else. */
static GEOSGeometry *
seal_cracks (const GEOSGeometry *area, double hair)
{
  g_autoptr (GEOSGeometry) core = grow (area, -hair);
  g_autoptr (GEOSGeometry) roomy = grow (core, 2 * hair);
  g_autoptr (GEOSGeometry) cracks = subtract (area, roomy);
  g_autoptr (GEOSGeometry) filler = grow (cracks, hair / 2);
  g_autoptr (GEOSGeometry) sealed = subtract (area, filler);
  g_autoptr (GPtrArray) kept = new_list ();

  if (sealed == NULL)
    return NULL;
  /* The filler can cut specks off a sharp corner nearby. */
  for (int i = 0; i < GEOSGetNumGeometries_r (vt_geos (), sealed); i++)
    {
      const GEOSGeometry *part = GEOSGetGeometryN_r (vt_geos (), sealed, i);

      if (measure (part) > 100 * hair * hair)
        g_ptr_array_add (kept, GEOSGeom_clone_r (vt_geos (), part));
    }
  return collect (kept);
}

/* The index of the shape that contains all the others, or -1. */
static int
find_outline (const VtDrawing *drawing, GPtrArray *fills, VtMap *map)
{
  const VtShape *shapes = (VtShape *) drawing->shapes->data;
  VtPoint size = vt_bounds_size (map->bounds);
  g_autoptr (GEOSGeometry) reach = NULL;
  const GEOSPreparedGeometry *prepared;
  guint n_outside = 0, stray = 0;
  double largest_area = 0;
  int largest = -1;

  for (guint i = 0; i < fills->len; i++)
    if (!shapes[i].is_window && measure (fills->pdata[i]) > largest_area)
      {
        largest = i;
        largest_area = measure (fills->pdata[i]);
      }
  if (fills->len < 2 || largest < 0)
    return -1;

  reach = grow (fills->pdata[largest], 2 * measure_hair (map->bounds));
  if (reach == NULL)
    return -1;
  prepared = GEOSPrepare_r (vt_geos (), reach);
  for (guint i = 0; i < fills->len; i++)
    if ((int) i != largest && !GEOSisEmpty_r (vt_geos (), fills->pdata[i])
        && GEOSPreparedCovers_r (vt_geos (), prepared, fills->pdata[i]) != 1)
      {
        n_outside++;
        stray = i;
      }
  GEOSPreparedGeom_destroy_r (vt_geos (), prepared);

  if (n_outside > 0 && 2 * n_outside < fills->len && 2 * largest_area > size.x * size.y)
    {
      g_autoptr (GEOSGeometry) beyond = subtract (fills->pdata[stray], reach);
      VtPoint place = { 0 };

      if (beyond != NULL && GEOSGeom_getXMin_r (vt_geos (), beyond, &place.x))
        GEOSGeom_getYMin_r (vt_geos (), beyond, &place.y);
      vt_map_add_warning (map,
                          vt_message_at (map->name, shapes[stray].line, 0,
                                         _("The largest shape is an obstacle, not the arena’s "
                                                "outline, since another sticks out of it near "
                                                "x = %.1f, y = %.1f"),
                                            place.x / map->scale, place.y / map->scale));
    }
  return n_outside == 0 ? largest : -1;
}

/* What is left of @edge without the shapes, windows included or not. */
static VtRegion *
cut_floor (const VtDrawing *drawing,
           GPtrArray *fills,
           const GEOSGeometry *edge,
           gboolean with_windows,
           double hair)
{
  g_autoptr (GPtrArray) list = new_list ();
  g_autoptr (GEOSGeometry) obstacles = NULL;
  g_autoptr (GEOSGeometry) rest = NULL;
  g_autoptr (GEOSGeometry) sealed = NULL;

  for (guint i = 0; i < fills->len; i++)
    if (fills->pdata[i] != edge && !GEOSisEmpty_r (vt_geos (), fills->pdata[i])
        && (with_windows || !g_array_index (drawing->shapes, VtShape, i).is_window))
      g_ptr_array_add (list, GEOSGeom_clone_r (vt_geos (), fills->pdata[i]));
  obstacles = unite (list);
  rest = subtract (edge, obstacles);
  sealed = seal_cracks (rest, hair);
  return sealed != NULL ? vt_geos_to_region (sealed) : NULL;
}

static gboolean
cut_floors (const VtDrawing *drawing, GPtrArray *fills, VtMap *map, GError **error)
{
  VtBounds bounds = map->bounds;
  g_autoptr (GEOSGeometry) box = GEOSGeom_createRectangle_r (vt_geos (), bounds.min.x, bounds.min.y,
                                                             bounds.max.x, bounds.max.y);
  int outline = find_outline (drawing, fills, map);
  const GEOSGeometry *edge = outline >= 0 ? fills->pdata[outline] : box;
  gboolean has_windows = FALSE;

  for (guint i = 0; i < fills->len; i++)
    has_windows |= g_array_index (drawing->shapes, VtShape, i).is_window;
  map->walkable = cut_floor (drawing, fills, edge, TRUE, measure_hair (bounds));
  if (has_windows)
    map->see_through = cut_floor (drawing, fills, edge, FALSE, measure_hair (bounds));
  if (map->walkable == NULL || (has_windows && map->see_through == NULL))
    return vt_geos_fail (error);

  map->n_shapes = fills->len;
  map->has_outline = outline >= 0;
  map->obstacle_area = MAX (0, measure (edge) - vt_region_area (map->walkable));
  return TRUE;
}

static gboolean
scale_drawing (VtDrawing *drawing, VtMap *map, GError **error)
{
  VtBounds bounds = vt_bounds_empty ();

  for (guint i = 0; i < drawing->points->len; i++)
    {
      VtPoint *point = &g_array_index (drawing->points, VtPoint, i);

      *point = vt_point_scale (*point, map->scale * STEPS);
      *point = vt_point (round (point->x) / STEPS, round (point->y) / STEPS);
      if (!vt_map_allows_point (*point))
        return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                            _("A shape is past the limit of %d m from the origin"),
                               VT_MAP_MAX_COORDINATE);
      vt_bounds_include (&bounds, *point);
    }
  return vt_map_set_bounds (map, bounds, error);
}

gboolean
vt_drawing_lay_floor (VtDrawing *drawing, VtMap *map, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) fills = new_list ();

  if (!scale_drawing (drawing, map, error))
    return FALSE;
  if (vt_drawing_is_tangled (drawing))
    return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                        _("The shapes are too tangled: the limit is %d crossings of their edges, "
 "and fewer where outlines are very long"),
                           VT_MAP_MAX_CROSSINGS);

  for (guint i = 0; i < drawing->shapes->len; i++)
    {
      GEOSGeometry *fill;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      fill = fill_shape (drawing, &g_array_index (drawing->shapes, VtShape, i));
      if (fill == NULL)
        {
          vt_geos_fail (error);
          break;
        }
      g_ptr_array_add (fills, fill);
    }
  if (fills->len < drawing->shapes->len || !cut_floors (drawing, fills, map, error))
    {
      g_prefix_error (error, "%s: ", map->name);
      return FALSE;
    }
  return map->walkable->n_points <= VT_MAP_MAX_VERTICES || vt_map_refuse_vertices (map, error);
}
