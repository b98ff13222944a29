/* The skeleton's shape and measures. */
#include "../sanitizers/trials.h"
#include "base/vt-angle.h"
#include "base/vt-geos.h"
#include "space/vt-measures.h"
#include "test-space.h"

static VtSkeleton *
skeleton_new (const char *text)
{
  g_autoptr (VtRegion) region = region_new (text);
  return vt_skeleton_new (region, NULL, NULL);
}

static VtSkeletonNode
node_at (const VtSkeleton *skeleton, double x, double y)
{
  const VtSkeletonNode *node = vt_skeleton_node_at (skeleton, vt_point (x, y));

  g_assert_nonnull (node);
  return *node;
}

static guint
highest_connectivity (const VtSkeleton *skeleton)
{
  guint count, highest = 0;
  const VtSkeletonNode *nodes = vt_skeleton_get_nodes (skeleton, &count);

  for (guint i = 0; i < count; i++)
    highest = MAX (highest, nodes[i].connectivity);
  return highest;
}

static void
test_streets_at (gconstpointer data)
{
  double s = *(const double *) data;
  VtBounds blocks[4];

  for (guint i = 0; i < 4; i++)
    {
      blocks[i].min = vt_point (i & 1 ? 28 * s : 4 * s, i & 2 ? 28 * s : 4 * s);
      blocks[i].max = vt_point_add (blocks[i].min, vt_point (20 * s, 20 * s));
    }

  g_autoptr (VtMap) map = boxes_map_new (vt_point (52 * s, 52 * s), blocks, 4);
  g_autoptr (VtSkeleton) skeleton = vt_skeleton_new (map->walkable, NULL, NULL);

  g_assert_cmpuint (vt_skeleton_count_loops (skeleton), ==, 4);
  for (guint y = 8; y <= 20; y++)
    {
      g_assert_cmpfloat_with_epsilon (node_at (skeleton, 26 * s, y * s).width, 4 * s, 0.02 * s);
      g_assert_cmpfloat_with_epsilon (node_at (skeleton, 24.01 * s, y * s).width, 4 * s, 0.02 * s);
      g_assert_cmpfloat (node_at (skeleton, 26 * s, y * s).curvature, <, 0.01 / s);
      g_assert_cmpuint (node_at (skeleton, 26 * s, y * s).connectivity, ==, 2);
    }
  g_assert_cmpuint (node_at (skeleton, 26 * s, 26 * s).connectivity, ==, 4);
  g_assert_cmpuint (node_at (skeleton, 26 * s, 23.8 * s).connectivity, ==, 4);
  g_assert_cmpuint (node_at (skeleton, 26 * s, 2 * s).connectivity, ==, 3);
  g_assert_cmpuint (node_at (skeleton, 0.5 * s, 0.5 * s).connectivity, ==, 2);
  g_assert_cmpfloat (node_at (skeleton, 2 * s, 2 * s).curvature, >, 0.2 / s);
  g_assert_null (vt_skeleton_node_at (skeleton, vt_point (23.99 * s, 10 * s)));
  g_assert_null (vt_skeleton_node_at (skeleton, vt_point (-5 * s, NAN)));
}

static VtRegion *
ring_new (double inner, double outer)
{
  g_autoptr (GEOSGeometry) centre = GEOSGeom_createPointFromXY_r (vt_geos (), 0, 0);
  g_autoptr (GEOSGeometry) disc = GEOSBuffer_r (vt_geos (), centre, outer, 24);
  g_autoptr (GEOSGeometry) hole = GEOSBuffer_r (vt_geos (), centre, inner, 17);
  g_autoptr (GEOSGeometry) ring = GEOSDifference_r (vt_geos (), disc, hole);

  return vt_geos_to_region (ring);
}

static void
test_ring_road (void)
{
  g_autoptr (VtRegion) region = ring_new (17, 23);
  g_autoptr (VtSkeleton) skeleton = vt_skeleton_new (region, NULL, NULL);

  g_assert_cmpuint (vt_skeleton_count_loops (skeleton), ==, 1);
  for (guint degrees = 0; degrees < 360; degrees += 7)
    {
      VtPoint at = vt_point_scale (vt_direction_from_degrees (degrees), 17.5 + degrees % 5);
      VtSkeletonNode node = node_at (skeleton, at.x, at.y);

      g_assert_cmpfloat_with_epsilon (node.width, 6, 0.05);
      g_assert_cmpfloat_with_epsilon (node.curvature, 0.05, 0.005);
      g_assert_cmpuint (node.connectivity, ==, 2);
    }
}

static void
test_plain_rooms (void)
{
  g_autoptr (VtRegion) disc = ring_new (0, 10);
  g_autoptr (VtSkeleton) round = vt_skeleton_new (disc, NULL, NULL);
  g_autoptr (VtSkeleton) square = skeleton_new ("POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0))");
  g_autoptr (VtSkeleton) hall = skeleton_new ("POLYGON ((0 0, 40 0, 40 9, 0 9, 0 0))");
  g_autoptr (VtSkeleton) nothing = skeleton_new ("POLYGON EMPTY");

  g_assert_cmpfloat_with_epsilon (node_at (round, 9, 0).width, 20, 0.1);
  g_assert_cmpfloat_with_epsilon (node_at (square, 0.1, 0.1).width, 9, 0.1);
  g_assert_cmpfloat_with_epsilon (node_at (hall, 39.9, 0.1).width, 9, 0.1);
  g_assert_cmpuint (highest_connectivity (round), ==, 1);
  g_assert_cmpuint (highest_connectivity (square), ==, 1);
  g_assert_cmpuint (highest_connectivity (hall), ==, 2);
  g_assert_cmpuint (vt_skeleton_count_components (nothing), ==, 0);
  g_assert_null (vt_skeleton_node_at (nothing, vt_point (0, 0)));
}

/* A hall, a thin wall, and behind that a blind corridor whose skeleton is nearer than the hall's.
 */
static void
test_own_passage (void)
{
  g_autoptr (VtMap) map =
      boxes_map_new (vt_point (60, 22), &(VtBounds){ { 10, 2 }, { 60, 2.01 } }, 1);
  g_autoptr (VtSkeleton) skeleton = vt_skeleton_new (map->walkable, NULL, NULL);
  VtMeasures measures;

  g_assert_cmpfloat_with_epsilon (node_at (skeleton, 35, 2.02).width, 20, 0.1);
  g_assert_cmpfloat_with_epsilon (node_at (skeleton, 35, 1.99).width, 2, 0.02);
  g_assert_true (vt_measures_probe (map, vt_point (50, 1), RADIUS, 5, &measures, NULL, NULL));
  g_assert_cmpuint (measures.connectivity, ==, 1);
  g_assert_cmpfloat_with_epsilon (measures.openness, 19.87, 0.1);
  g_assert_false (vt_measures_probe (map, vt_point (50, 2.005), RADIUS, 5, &measures, NULL, NULL));
}

/* Corridors of grid cells at several slopes, with a notch here and there. */
static void
test_jagged_walls (void)
{
  for (guint slope = 0; slope <= 4; slope++)
    {
      VtBounds columns[120];

      for (guint x = 0; x < 60; x++)
        {
          guint top = 2 + x * slope / 4;

          columns[2 * x] = (VtBounds){ { x, 0 }, { x + 1, top - (x % 7 == 3) } };
          columns[2 * x + 1] = (VtBounds){ { x, top + 6 + (x % 5 == 2) }, { x + 1, 80 } };
        }

      g_autoptr (VtMap) map = boxes_map_new (vt_point (60, 80), columns, G_N_ELEMENTS (columns));
      g_autoptr (VtSpace) space = space_new (map);
      guint bends, chokepoints;

      vt_space_get_places (space, VT_PLACE_BEND, &bends);
      vt_space_get_places (space, VT_PLACE_CHOKEPOINT, &chokepoints);
      g_assert_cmpuint (highest_connectivity (vt_space_get_skeleton (space)), ==, 2);
      g_assert_cmpuint (bends + chokepoints, ==, 0);
    }
}

/* Boxes that abut leave corners a rounding error apart. */
static void
test_doubled_corners (void)
{
  g_autoptr (VtSkeleton) skeleton =
      skeleton_new ("POLYGON ((0 0, 31 0, 31.000000000000004 0.000000000000001, 60 0, 60 4, "
                    "22.200000000000003 4, "
                    "22.2 4.000000000000001, 0 4, 0 0))");
  guint count;
  const VtSkeletonNode *nodes = vt_skeleton_get_nodes (skeleton, &count);

  for (guint i = 0; i < count; i++)
    g_assert_cmpfloat_with_epsilon (nodes[i].position.y, 2, 0.2);
}

static void
check_points (VtRandom *random, const VtRegion *region, const VtSkeleton *skeleton)
{
  for (guint i = 0; i < 100; i++)
    {
      VtPoint point = random_point (random, region);
      const VtSkeletonNode *node = vt_skeleton_node_at (skeleton, point);
      double clearance = brute_wall_distance (region, point);

      if (clearance > 1e-4)
        g_assert_cmpint (node != NULL, ==, brute_contains (region, point));
      if (node == NULL)
        continue;
      g_assert_true (isfinite (node->width) && isfinite (node->curvature));
      if (node->width > 0.5)
        g_assert_cmpfloat_with_epsilon (
            node->width, 2 * brute_wall_distance (region, node->position), 0.15 * node->width);
    }
}

/* Shrinking a region by a hair parts the rings that touch, and leaves plain holes to count. */
static void
test_random_regions (void)
{
  for (guint seed = 0; seed < count_trials (30, 2000); seed++)
    {
      VtRandom random = vt_random_new (seed, 0);
      Shapes shapes = seed % N_SHAPES;
      g_autoptr (VtRegion) region =
          random_region_new (&random, shapes, vt_point (seed % 2 * 1e5, 0));
      g_autoptr (VtSkeleton) skeleton = vt_skeleton_new (region, NULL, NULL);

      check_points (&random, region, skeleton);
      if (shapes != SHAPES_CELLS)
        continue;

      g_autoptr (GEOSGeometry) whole = vt_geos_from_region (region);
      g_autoptr (GEOSGeometry) shrunk = GEOSBuffer_r (vt_geos (), whole, -0.01, 1);
      g_autoptr (VtRegion) parted = vt_geos_to_region (shrunk);
      guint components = GEOSGetNumGeometries_r (vt_geos (), shrunk);

      g_assert_cmpuint (vt_skeleton_count_components (skeleton), ==, components);
      g_assert_cmpuint (vt_skeleton_count_loops (skeleton), ==, parted->n_rings - components);
    }
}

void
add_skeleton_tests (void)
{
  static const double scales[] = { 1, 1e-3, 1e4 };

  g_test_add_data_func ("/skeleton/streets", &scales[0], test_streets_at);
  g_test_add_data_func ("/skeleton/tiny-streets", &scales[1], test_streets_at);
  g_test_add_data_func ("/skeleton/huge-streets", &scales[2], test_streets_at);
  g_test_add_func ("/skeleton/ring-road", test_ring_road);
  g_test_add_func ("/skeleton/plain-rooms", test_plain_rooms);
  g_test_add_func ("/skeleton/own-passage", test_own_passage);
  g_test_add_func ("/skeleton/jagged-walls", test_jagged_walls);
  g_test_add_func ("/skeleton/doubled-corners", test_doubled_corners);
  g_test_add_func ("/skeleton/random-regions", test_random_regions);
}
