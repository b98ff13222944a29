/* Every helper here passes on a NULL geometry, so that a failure in GEOS needs checking only once,
 * at the end. */
#include "map/vt-floor.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-geos.h"
#include "base/vt-text.h"
#include "map/document/vt-drawing.h"
#include "map/document/vt-map-document.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

/* Of one kind, for one drawing. */
#define MAX_WARNINGS 5

#define ROLE(role) (1u << (role))

typedef struct
{
  VtMap *map;
  const VtDrawing *drawing;
  GPtrArray *fills; /* a geometry for each shape */
  VtRole *roles;    /* VT_N_ROLES for a shape that counts for nothing */
  double hair;
} Layout;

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
  return GEOSDifferencePrec_r (vt_geos (), area, part, 1 / VT_MAP_STEPS);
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
fill_shape (const VtDrawing *drawing, guint shape)
{
  VtRegion rings = vt_drawing_get_rings (drawing, shape);

  if (rings.n_rings == 1 && rings.rings->count >= 3)
    {
      GEOSGeometry *shell = vt_geos_ring (&rings.points[rings.rings->first], rings.rings->count);
      g_autoptr (GEOSGeometry) polygon = GEOSGeom_createPolygon_r (vt_geos (), shell, NULL, 0);

      if (polygon != NULL && GEOSisValid_r (vt_geos (), polygon) == 1)
        return g_steal_pointer (&polygon);
    }
  return fill_even_odd (&rings);
}

VtRegion *
vt_floor_cut_shape (const VtMapItem *shape, const VtMapItem *cutter)
{
  g_autoptr (VtDrawing) drawing = vt_drawing_new ();

  vt_drawing_add (drawing, shape);
  vt_drawing_add (drawing, cutter);

  g_autoptr (GEOSGeometry) whole = fill_shape (drawing, 0), part = fill_shape (drawing, 1);
  if (whole == NULL || part == NULL
      || GEOSRelatePattern_r (vt_geos (), whole, part, "T********") != 1)
    return NULL;

  g_autoptr (GEOSGeometry) rest = subtract (whole, part);
  return rest != NULL ? vt_geos_to_region (rest) : NULL;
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

static const VtMapItem *
item_at (const Layout *layout, guint shape)
{
  return g_array_index (layout->drawing->shapes, VtShape, shape).item;
}

/* The largest shape of one of @roles, or -1. */
static int
find_largest (const Layout *layout, guint roles)
{
  double largest_area = 0;
  int largest = -1;

  for (guint i = 0; i < layout->fills->len; i++)
    if ((roles & ROLE (layout->roles[i])) && measure (layout->fills->pdata[i]) > largest_area)
      {
        largest = i;
        largest_area = measure (layout->fills->pdata[i]);
      }
  return largest;
}

static void
drop_flat_shapes (Layout *layout)
{
  VtMap *map = layout->map;

  for (guint i = 0, count = 0; i < layout->fills->len; i++)
    if (GEOSisEmpty_r (vt_geos (), layout->fills->pdata[i]))
      {
        VtRegion rings = vt_drawing_get_rings (layout->drawing, i);
        VtPoint place = vt_map_to_file_units (map, rings.points[rings.rings->first]);

        layout->roles[i] = VT_N_ROLES;
        if (count++ < MAX_WARNINGS)
          vt_map_add_warning (map, vt_message_at (map->name, item_at (layout, i)->line, 0,
                                                  _("The shape at x = %.1f, y = %.1f has no "
                                                    "thickness, so it blocks nothing"),
                                                     place.x, place.y));
      }
}

/* A copy pasted on top of the shape @largest would fill it. Returns one such copy, or -1. */
static int
drop_copies (Layout *layout, guint largest)
{
  const GEOSGeometry *fill = layout->fills->pdata[largest];
  double area = measure (fill);
  int copy = -1;

  for (guint i = 0; i < layout->fills->len; i++)
    if (i != largest && fabs (measure (layout->fills->pdata[i]) - area) < 1e-4 * area)
      {
        g_autoptr (GEOSGeometry) rest = subtract (fill, layout->fills->pdata[i]);

        /* Dia shifts what it pastes a little. */
        if (rest != NULL && measure (rest) < 0.1 * area)
          {
            layout->roles[i] = VT_N_ROLES;
            copy = i;
          }
      }
  return copy;
}

/* A shape that is alone is the arena if the markers are in it, or with none, if it has no hole. */
static gboolean
is_lone_outline (const Layout *layout, guint shape)
{
  g_autoptr (VtRegion) region = vt_geos_to_region (layout->fills->pdata[shape]);
  guint n_inside = 0, n_marked = 0;

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    if (layout->map->marked[marker])
      {
        n_marked++;
        n_inside += vt_region_contains (region, layout->map->markers[marker]);
      }
  return n_marked > 0 ? 2 * n_inside >= n_marked : region->n_rings == 1;
}

static void
warn_of_stray (const Layout *layout, guint stray, const GEOSGeometry *reach)
{
  g_autoptr (GEOSGeometry) beyond = subtract (layout->fills->pdata[stray], reach);
  VtMap *map = layout->map;
  VtPoint place = { 0 };

  if (beyond != NULL && GEOSGeom_getXMin_r (vt_geos (), beyond, &place.x))
    GEOSGeom_getYMin_r (vt_geos (), beyond, &place.y);
  vt_map_add_warning (map, vt_message_at (map->name, item_at (layout, stray)->line, 0,
                                          _("The largest shape is an obstacle, not the arena’s "
                                            "outline, since another sticks out of it near "
                                            "x = %.1f, y = %.1f"),
                                             place.x / map->scale, place.y / map->scale));
}

static gboolean
contains_the_rest (const Layout *layout, guint largest)
{
  const GEOSGeometry *fill = layout->fills->pdata[largest];
  g_autoptr (GEOSGeometry) reach = grow (fill, 2 * layout->hair);
  VtPoint size = vt_bounds_size (layout->map->bounds);
  const GEOSPreparedGeometry *prepared;
  guint n_others = 0, n_outside = 0, stray = 0;

  if (reach == NULL)
    return FALSE;
  prepared = GEOSPrepare_r (vt_geos (), reach);
  for (guint i = 0; i < layout->fills->len; i++)
    if (i != largest && layout->roles[i] != VT_N_ROLES)
      {
        n_others++;
        if (GEOSPreparedCovers_r (vt_geos (), prepared, layout->fills->pdata[i]) != 1)
          {
            n_outside++;
            stray = i;
          }
      }
  GEOSPreparedGeom_destroy_r (vt_geos (), prepared);

  if (n_outside > 0 && 2 * n_outside <= n_others && 2 * measure (fill) > size.x * size.y)
    warn_of_stray (layout, stray, reach);
  return n_others > 0 ? n_outside == 0 : is_lone_outline (layout, largest);
}

/* The largest shape that has the role, or else one that contains all the others; or -1. */
static int
find_outline (Layout *layout)
{
  int named = find_largest (layout, ROLE (VT_ROLE_OUTLINE));
  int outline =
      named >= 0 ? named : find_largest (layout, ROLE (VT_ROLE_WALL) | ROLE (VT_ROLE_HILL));
  g_autofree VtRole *roles = g_memdup2 (layout->roles, layout->fills->len * sizeof (VtRole));
  int copy = outline >= 0 ? drop_copies (layout, outline) : -1;

  if (named < 0 && outline >= 0 && !contains_the_rest (layout, outline))
    {
      memcpy (layout->roles, roles, layout->fills->len * sizeof (VtRole));
      return -1;
    }
  if (copy >= 0)
    vt_map_add_warning (layout->map,
                        vt_message_at (layout->map->name, item_at (layout, copy)->line, 0,
                                       _("The outline is drawn twice; the copy is ignored")));
  return outline;
}

static guint
list_roles (const Layout *layout)
{
  guint roles = 0;

  for (guint i = 0; i < layout->fills->len; i++)
    roles |= ROLE (layout->roles[i]);
  return roles;
}

static GEOSGeometry *
unite_shapes (const Layout *layout, guint roles)
{
  g_autoptr (GPtrArray) list = new_list ();

  for (guint i = 0; i < layout->fills->len; i++)
    if (roles & ROLE (layout->roles[i]))
      g_ptr_array_add (list, GEOSGeom_clone_r (vt_geos (), layout->fills->pdata[i]));
  return unite (list);
}

/* What is left of @edge without the shapes of @roles. */
static VtRegion *
cut_floor (const Layout *layout, const GEOSGeometry *edge, guint roles)
{
  g_autoptr (GEOSGeometry) obstacles = unite_shapes (layout, roles);
  g_autoptr (GEOSGeometry) rest = subtract (edge, obstacles);
  g_autoptr (GEOSGeometry) sealed = seal_cracks (rest, layout->hair);

  return sealed != NULL ? vt_geos_to_region (sealed) : NULL;
}

/* The walls within @edge and outside the hills, with the windows that touch them. */
static VtRegion *
find_buildings (const Layout *layout, const GEOSGeometry *edge)
{
  g_autoptr (GEOSGeometry) walls = unite_shapes (layout, ROLE (VT_ROLE_WALL));
  g_autoptr (GPtrArray) list = new_list ();
  g_autoptr (GEOSGeometry) hills = unite_shapes (layout, ROLE (VT_ROLE_HILL));
  g_autoptr (GEOSGeometry) lowland = subtract (edge, hills);
  g_autoptr (GEOSGeometry) all = NULL;
  g_autoptr (GEOSGeometry) within = NULL;
  const GEOSPreparedGeometry *prepared;

  if (walls == NULL)
    return NULL;
  prepared = GEOSPrepare_r (vt_geos (), walls);
  for (guint i = 0; i < layout->fills->len; i++)
    if (layout->roles[i] == VT_ROLE_WINDOW
        && GEOSPreparedDistanceWithin_r (vt_geos (), prepared, layout->fills->pdata[i],
                                         layout->hair))
      g_ptr_array_add (list, GEOSGeom_clone_r (vt_geos (), layout->fills->pdata[i]));
  GEOSPreparedGeom_destroy_r (vt_geos (), prepared);
  g_ptr_array_add (list, g_steal_pointer (&walls));
  all = unite (list);
  if (all != NULL && lowland != NULL)
    within = GEOSIntersectionPrec_r (vt_geos (), all, lowland, 1 / VT_MAP_STEPS);
  return within != NULL ? vt_geos_to_region (within) : NULL;
}

static gboolean
cut_floors (Layout *layout, GError **error)
{
  const guint solid = ROLE (VT_ROLE_OUTLINE) | ROLE (VT_ROLE_WALL) | ROLE (VT_ROLE_HILL);
  VtMap *map = layout->map;
  VtBounds bounds = map->bounds;
  g_autoptr (GEOSGeometry) box = GEOSGeom_createRectangle_r (vt_geos (), bounds.min.x, bounds.min.y,
                                                             bounds.max.x, bounds.max.y);
  int outline = find_outline (layout);
  const GEOSGeometry *edge = outline >= 0 ? layout->fills->pdata[outline] : box;
  guint roles = list_roles (layout);

  map->look->upright =
      !(roles & ROLE (VT_ROLE_HILL)) && (roles & (ROLE (VT_ROLE_WALL) | ROLE (VT_ROLE_WINDOW)));
  if (outline >= 0)
    layout->roles[outline] = VT_N_ROLES;
  roles = list_roles (layout);

  map->walkable = cut_floor (layout, edge, solid | ROLE (VT_ROLE_WINDOW));
  if (roles & ROLE (VT_ROLE_WINDOW))
    map->see_through = cut_floor (layout, edge, solid);
  if (map->walkable == NULL || ((roles & ROLE (VT_ROLE_WINDOW)) && map->see_through == NULL))
    return vt_geos_fail (error);
  if (!map->look->upright && (roles & ROLE (VT_ROLE_WALL)))
    map->look->buildings = find_buildings (layout, edge);
  if (map->look->buildings != NULL && map->look->buildings->n_rings == 0)
    g_clear_pointer (&map->look->buildings, vt_region_free);

  map->n_shapes = layout->fills->len;
  map->has_outline = outline >= 0;
  map->obstacle_area = MAX (0, measure (edge) - vt_region_area (map->walkable));
  if (outline >= 0)
    vt_map_document_note_outline (map->document, item_at (layout, outline)->id);
  return TRUE;
}

/* Shapes are cut off at an outline that has the role, so that alone gives the bounds. */
static gboolean
scale_drawing (VtDrawing *drawing, VtMap *map, GError **error)
{
  VtBounds all = vt_bounds_empty (), outline = all;

  for (guint r = 0; r < drawing->rings->len; r++)
    {
      VtRing ring = g_array_index (drawing->rings, VtRing, r);
      VtRole role = g_array_index (drawing->shapes, VtShape, ring.polygon).item->role;

      for (guint i = ring.first; i < ring.first + ring.count; i++)
        {
          VtPoint *point = &g_array_index (drawing->points, VtPoint, i);

          *point = vt_map_snap (map, *point);
          if (!vt_map_allows_point (*point))
            return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                                _("A shape is past the limit of %d m from the origin"),
                                   VT_MAP_MAX_COORDINATE);
          vt_bounds_include (&all, *point);
          if (role == VT_ROLE_OUTLINE)
            vt_bounds_include (&outline, *point);
        }
    }
  return vt_map_set_bounds (map, outline.min.x <= outline.max.x ? outline : all, error);
}

gboolean
vt_floor_refuse_blank (const VtMap *map, GError **error)
{
  return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0,
                      _("The drawing has no closed shape on a visible layer"));
}

static gboolean
flatten (VtDrawing *drawing, const VtMapDocument *document, VtMap *map, GError **error)
{
  for (guint i = 0; i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind != VT_ITEM_PLACE)
        vt_drawing_add (drawing, item);
      if (drawing->shapes->len > VT_MAP_MAX_SHAPES)
        return vt_map_refuse_shapes (map->name, error);
      if (drawing->points->len > VT_MAP_MAX_VERTICES)
        return vt_map_refuse_vertices (map->name, error);
    }
  if (drawing->shapes->len == 0)
    return (map->import.may_be_blank && map->format == VT_FORMAT_DIA)
           || vt_floor_refuse_blank (map, error);
  if (!scale_drawing (drawing, map, error))
    return FALSE;
  if (vt_drawing_is_tangled (drawing))
    return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                        _("The shapes are too tangled: the limit is %d crossings of their edges, "
 "and fewer where outlines are very long"),
                           VT_MAP_MAX_CROSSINGS);
  return TRUE;
}

gboolean
vt_floor_add_places (VtMap *map, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) repeated = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < map->document->items->len; i++)
    {
      const VtMapItem *item = map->document->items->pdata[i];
      VtPoint position = vt_point_scale (item->position, map->scale);
      VtMarker marker;

      if (item->kind != VT_ITEM_PLACE)
        continue;
      if (!vt_map_allows_point (position))
        return vt_error_at (error, VT_ERROR_LIMIT, map->name, item->line, 0,
                            _("A place is past the limit of %d m from the origin"),
                               VT_MAP_MAX_COORDINATE);
      if (!g_hash_table_add (names, vt_name_fold (item->name))
          && g_hash_table_size (repeated) < MAX_WARNINGS
          && g_hash_table_add (repeated, vt_name_fold (item->name)))
        vt_map_add_warning (
            map, vt_message_at (map->name, item->line, 0,
                                _("“%s” is marked more than once; the first counts"), item->name));
      marker = vt_marker_find (item->name);
      if (marker == VT_N_MARKERS && !vt_map_add_label (map, item->name, position, error))
        return FALSE;
      if (marker != VT_N_MARKERS && !map->marked[marker])
        {
          map->marked[marker] = TRUE;
          map->markers[marker] = position;
        }
    }
  return TRUE;
}

gboolean
vt_floor_lay (VtMap *map, GCancellable *cancellable, GError **error)
{
  const VtMapDocument *document = map->document;
  g_autoptr (VtDrawing) drawing = vt_drawing_new ();
  g_autoptr (GPtrArray) fills = new_list ();
  g_autofree VtRole *roles = g_new (VtRole, document->items->len);
  Layout layout = { map, drawing, fills, roles };

  if (!flatten (drawing, document, map, error))
    return FALSE;
  if (drawing->shapes->len == 0)
    {
      map->walkable = vt_region_new_take (g_array_new (FALSE, FALSE, sizeof (VtPoint)),
                                          g_array_new (FALSE, FALSE, sizeof (VtRing)));
      return TRUE;
    }
  layout.hair = measure_hair (map->bounds);
  for (guint i = 0; i < drawing->shapes->len; i++)
    {
      GEOSGeometry *fill;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      fill = fill_shape (drawing, i);
      if (fill == NULL)
        {
          vt_geos_fail (error);
          break;
        }
      g_ptr_array_add (fills, fill);
      roles[i] = item_at (&layout, i)->role;
    }
  drop_flat_shapes (&layout);
  if (fills->len < drawing->shapes->len || !cut_floors (&layout, error))
    {
      g_prefix_error (error, "%s: ", map->name);
      return FALSE;
    }
  return map->walkable->n_points <= VT_MAP_MAX_VERTICES
         || vt_map_refuse_vertices (map->name, error);
}
