#include "map/vt-bridges.h"

#include "base/vt-geos.h"

#define SLACK 0.1 /* metres, within which two outlines count as one */

/* A longer shore would keep the view waiting, so it gets no bridges. */
#define MAX_SHORE_POINTS 20000

static GEOSGeometry *
grow (const GEOSGeometry *geometry, double distance)
{
  return geometry != NULL ? GEOSBuffer_r (vt_geos (), geometry, distance, 4) : NULL;
}

static void
clear_bridge (gpointer data)
{
  VtBridge *bridge = data;

  vt_region_free (bridge->deck);
  g_array_unref (bridge->sides[0]);
  g_array_unref (bridge->sides[1]);
}

/* Square metres of @water within @distance of @side. */
static double
measure_water_beside (const GEOSGeometry *water, const GEOSGeometry *side, double distance)
{
  g_autoptr (GEOSGeometry) reach = grow (side, distance);
  g_autoptr (GEOSGeometry) beside =
      reach != NULL ? GEOSIntersection_r (vt_geos (), water, reach) : NULL;
  double area = 0;

  if (beside != NULL)
    GEOSArea_r (vt_geos (), beside, &area);
  return area;
}

/* A bay has water on one side only, a neck between two ponds is wider than it is long, and a lane
 * between two ditches has little water beside it. */
static void
consider (GArray *bridges,
          const GEOSGeometry *gap,
          const GEOSGeometry *water,
          const GEOSGeometry *shore)
{
  GEOSContextHandle_t geos = vt_geos ();
  g_autoptr (GEOSGeometry) reach = grow (gap, 2 * SLACK);
  g_autoptr (GEOSGeometry) wet = reach != NULL ? GEOSIntersection_r (geos, shore, reach) : NULL;
  g_autoptr (GEOSGeometry) sides = wet != NULL ? GEOSLineMerge_r (geos, wet) : NULL;
  g_autoptr (GEOSGeometry) deck = NULL;
  double width = 0, lengths[2] = { 0 };
  VtBridge bridge;

  if (sides == NULL || GEOSGetNumGeometries_r (geos, sides) != 2)
    return;
  GEOSHausdorffDistance_r (geos, GEOSGetGeometryN_r (geos, sides, 0),
                           GEOSGetGeometryN_r (geos, sides, 1), &width);
  for (guint i = 0; i < 2; i++)
    GEOSLength_r (geos, GEOSGetGeometryN_r (geos, sides, i), &lengths[i]);
  deck = GEOSConvexHull_r (geos, sides);
  if (deck == NULL || width > 1.5 * VT_WIDEST_BRIDGE || MIN (lengths[0], lengths[1]) < 0.8 * width)
    return;
  for (guint i = 0; i < 2; i++)
    if (measure_water_beside (water, GEOSGetGeometryN_r (geos, sides, i), width)
        < lengths[i] * width / 2)
      return;

  bridge.deck = vt_geos_to_region (deck);
  for (guint i = 0; i < 2; i++)
    bridge.sides[i] = vt_geos_list_points (GEOSGetGeometryN_r (geos, sides, i));
  bridge.along = vt_point_unit (
      vt_point_sub (g_array_index (bridge.sides[0], VtPoint, bridge.sides[0]->len - 1),
                    g_array_index (bridge.sides[0], VtPoint, 0)));
  g_array_append_val (bridges, bridge);
}

GArray *
vt_bridges_find (const VtRegion *water, const VtRegion *walkable)
{
  GEOSContextHandle_t geos = vt_geos ();
  GArray *bridges = g_array_new (FALSE, FALSE, sizeof (VtBridge));
  g_autoptr (GEOSGeometry) wet = NULL, dry = NULL, shore = NULL, flooded = NULL, closed = NULL;
  g_autoptr (GEOSGeometry) covered = NULL, gaps = NULL;

  g_array_set_clear_func (bridges, clear_bridge);
  if (water->n_rings == 0 || water->n_points > MAX_SHORE_POINTS)
    return bridges;

  wet = vt_geos_from_region (water);
  dry = vt_geos_from_region (walkable);
  shore = GEOSBoundary_r (geos, wet);
  flooded = grow (wet, VT_WIDEST_BRIDGE / 2);
  closed = grow (flooded, -VT_WIDEST_BRIDGE / 2);
  covered = closed != NULL ? GEOSIntersection_r (geos, closed, dry) : NULL;
  gaps = grow (covered, -SLACK);
  for (int i = 0; shore != NULL && gaps != NULL && i < GEOSGetNumGeometries_r (geos, gaps); i++)
    consider (bridges, GEOSGetGeometryN_r (geos, gaps, i), wet, shore);
  return bridges;
}
