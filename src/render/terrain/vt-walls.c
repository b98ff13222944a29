#include "render/terrain/vt-walls.h"

#include "base/vt-geos.h"
#include "map/vt-look.h"
#include "navigation/vt-mesh-builder.h"
#include "render/geometry/vt-camera.h"

#define PARAPET 0.55       /* metres of wall around a roof */
#define ROOF_RISE 0.2      /* metres */
#define SILL_SHARE 0.3     /* of the walls' height */
#define THICKEST_WALL 0.02 /* in a floor plan, of its diagonal */

#define N_TOPS 4

typedef struct
{
  guint32 foot, side;
  guint32 tops[N_TOPS]; /* for variety, each piece has one of these; or all the first */
} Finish;

/* The last byte is how fine the stones or tiles are: 0x40 for one a metre. */
static const Finish wall_finish = { 0xa0968640, 0xd6ccb840, { 0xd8d1c050 } };
static const Finish roof_finish = { 0x4c525c00,
                                    0x4c525c00,
                                    { 0x636d7b90, 0x95755c90, 0x64787090, 0x816c6390 } };
static const Finish sill_finish = { 0xa0968640, 0xb8ae9c40, { 0x4a88a600 } };

/* For glass, the last byte is its opacity. */
static const Finish glass_finish = { 0x8fdcff48, 0xb4ecff88, { 0x9fe4ffb0 } };

static GEOSGeometry *
grow (const GEOSGeometry *geometry, double distance)
{
  return GEOSBufferWithStyle_r (vt_geos (), geometry, distance, 1, GEOSBUF_CAP_SQUARE,
                                GEOSBUF_JOIN_MITRE, 2);
}

/* The map's rectangle; or the outlines of @open, if the map has an outline of its own or is an
 * inverted picture: a floor plan, whose margin is no part of the building. */
static GEOSGeometry *
find_plot (const VtMap *map, const VtRegion *open)
{
  GEOSContextHandle_t geos = vt_geos ();
  g_autofree GEOSGeometry **shells = NULL;
  g_autoptr (GEOSGeometry) rooms = NULL, swollen = NULL;
  double thickness = THICKEST_WALL * vt_point_length (vt_bounds_size (map->bounds));
  guint count = 0;

  if (!map->has_outline && !map->look->invert)
    return GEOSGeom_createRectangle_r (geos, map->bounds.min.x, map->bounds.min.y,
                                       map->bounds.max.x, map->bounds.max.y);

  shells = g_new (GEOSGeometry *, open->n_rings);
  for (const VtRing *ring = open->rings; ring < open->rings + open->n_rings; ring++)
    if (ring == open->rings || ring->polygon != ring[-1].polygon)
      shells[count++] = GEOSGeom_createPolygon_r (
          geos, vt_geos_ring (open->points + ring->first, ring->count), NULL, 0);
  rooms = GEOSGeom_createCollection_r (geos, GEOS_GEOMETRYCOLLECTION, shells, count);
  if (map->has_outline)
    return g_steal_pointer (&rooms);

  /* A closing, or a thick wall that joins the outer one would be hollow. */
  swollen = grow (rooms, thickness);
  return swollen != NULL ? grow (swollen, -thickness) : NULL;
}

static void
add_sides (GArray *mesh, const VtRegion *region, double low, double high, const Finish *finish)
{
  for (const VtRing *ring = region->rings; ring < region->rings + region->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      {
        VtPoint a = region->points[ring->first + i];
        VtPoint b = region->points[ring->first + (i + 1) % ring->count];
        const graphene_point3d_t corners[] = { vt_world_point (b, low), vt_world_point (a, low),
                                               vt_world_point (a, high), vt_world_point (b, high) };

        vt_solid_add_quad (mesh, corners, finish->foot, finish->side);
      }
}

/* @plan is NULL if GEOS has failed. */
static gboolean
add_prism (GArray *mesh,
           const GEOSGeometry *plan,
           double low,
           double high,
           const Finish *finish,
           GError **error)
{
  g_autoptr (VtRegion) region = NULL;
  g_autoptr (VtMesh) triangles = NULL;

  if (plan == NULL)
    return vt_geos_fail (error);
  if (GEOSisEmpty_r (vt_geos (), plan))
    return TRUE;

  region = vt_geos_to_region (plan);
  triangles = vt_mesh_new (region, NULL, error);
  if (triangles == NULL)
    return FALSE;

  add_sides (mesh, region, low, high, finish);
  for (guint i = 0; i < 3 * triangles->n_triangles; i += 3)
    {
      const VtPoint points[] = { triangles->points[vt_mesh_origin (triangles, i)],
                                 triangles->points[vt_mesh_origin (triangles, i + 1)],
                                 triangles->points[vt_mesh_origin (triangles, i + 2)] };
      guint second = vt_point_orient (points[0], points[1], points[2]) < 0 ? 1 : 2;
      const graphene_point3d_t corners[] = { vt_world_point (points[0], high),
                                             vt_world_point (points[second], high),
                                             vt_world_point (points[3 - second], high) };

      guint32 top = finish->tops[triangles->components[i / 3] % N_TOPS];

      vt_solid_add_triangle (mesh, corners, top != 0 ? top : finish->tops[0]);
    }
  return TRUE;
}

gboolean
vt_walls_build (const VtMap *map,
                const VtHeightfield *heightfield,
                double height,
                GArray *mesh,
                GArray *glass,
                GError **error)
{
  const VtRegion *open_region = map->see_through != NULL ? map->see_through : map->walkable;
  g_autoptr (GEOSGeometry) open = vt_geos_from_region (open_region);
  g_autoptr (GEOSGeometry) walkable = vt_geos_from_region (map->walkable);
  const VtRegion *buildings = map->look->upright ? NULL : map->look->buildings;
  g_autoptr (GEOSGeometry) plot = buildings == NULL ? find_plot (map, open_region) : NULL;
  g_autoptr (GEOSGeometry) site = buildings != NULL ? vt_geos_from_region (buildings)
                                  : plot != NULL    ? grow (plot, VT_OUTER_WALL)
                                                    : NULL;
  g_autoptr (GEOSGeometry) walls = site != NULL ? GEOSDifference_r (vt_geos (), site, open) : NULL;
  g_autoptr (GEOSGeometry) inner = walls != NULL ? grow (walls, -2 * PARAPET) : NULL;
  g_autoptr (GEOSGeometry) roofs = inner != NULL ? grow (inner, PARAPET) : NULL;
  g_autoptr (GEOSGeometry) clear = GEOSDifference_r (vt_geos (), open, walkable);
  g_autoptr (GEOSGeometry) windows =
      clear != NULL && site != NULL ? GEOSIntersection_r (vt_geos (), clear, site) : NULL;
  g_autoptr (GEOSGeometry) panes = windows != NULL ? grow (windows, -0.03) : NULL;
  const VtRegion *footing = buildings != NULL ? buildings : open_region;
  double lowest = INFINITY, highest = -INFINITY, sill, top;

  for (guint i = 0; i < footing->n_points; i++)
    {
      double ground = vt_heightfield_height_at (heightfield, footing->points[i]);

      /* Among hills, a wall may run into a slope. */
      if (buildings != NULL)
        ground = MIN (ground, 0);

      lowest = MIN (lowest, ground - 0.2);
      highest = MAX (highest, ground);
    }
  sill = highest + SILL_SHARE * height;
  top = highest + height;

  return add_prism (mesh, walls, lowest, top, &wall_finish, error)
         && add_prism (mesh, roofs, top, top + ROOF_RISE, &roof_finish, error)
         && add_prism (mesh, windows, lowest, sill, &sill_finish, error)
         && add_prism (glass, panes, sill, top - 0.05, &glass_finish, error);
}
