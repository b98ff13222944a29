/* What large maps need: erosion by clusters, coarser corners, and refusals past the limits. */

#include "base/vt-error.h"
#include "base/vt-geos.h"
#include "brute-force.h"
#include "navigation/vt-erosion.h"
#include "navigation/vt-navigation.h"

static void
add_square (GArray *points, GArray *rings, VtPoint at, double side, gboolean is_hole)
{
  VtPoint turn = is_hole ? vt_point (0, side) : vt_point (side, 0);
  const VtPoint corners[] = { at, vt_point_add (at, turn), vt_point (at.x + side, at.y + side),
                              vt_point (at.x + turn.y, at.y + turn.x) };

  g_array_append_vals (rings, &(VtRing){ points->len, 4 }, 1);
  g_array_append_vals (points, corners, 4);
}

/* A hall with @count by @count pillars, a metre thick and @spacing apart. */
static VtRegion *
pillars_new (guint count, double spacing)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));

  add_square (points, rings, vt_point (0, 0), (count + 1) * spacing, FALSE);
  for (guint x = 1; x <= count; x++)
    for (guint y = 1; y <= count; y++)
      add_square (points, rings, vt_point (x * spacing, y * spacing), 1, TRUE);
  return vt_region_new_take (points, rings);
}

/* A hall with a round wall of @count points, whose saw teeth all see each other. */
static VtRegion *
saw_new (guint count)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));

  for (guint i = 0; i < count; i++)
    {
      double angle = 2 * G_PI * i / count, reach = i % 2 == 0 ? 4000 : 4001;
      VtPoint point = { reach * cos (angle), reach * sin (angle) };

      g_array_append_val (points, point);
    }
  g_array_append_vals (rings, &(VtRing){ 0, count }, 1);
  return vt_region_new_take (points, rings);
}

static void
test_clusters (void)
{
  for (guint seed = 0; seed < 120; seed++)
    {
      VtRandom random = vt_random_new (seed, 0);
      g_autoptr (VtRegion) walkable = random_region_new (&random, seed % N_SHAPES, vt_point (0, 0));
      double radius = 0.01 + 0.03 * vt_random_below (&random, 30);
      g_autoptr (VtRegion) area = vt_region_erode (walkable, radius, 8, NULL, NULL);
      g_autoptr (GEOSGeometry) valid = vt_geos_from_region (area);
      g_autoptr (GEOSGeometry) whole = vt_geos_from_region (walkable);
      g_autoptr (GEOSGeometry) at_once = GEOSBuffer_r (vt_geos (), whole, -radius, 8);
      g_autoptr (VtRegion) expected = vt_geos_to_region (at_once);

      g_assert_cmpint (GEOSisValid_r (vt_geos (), valid), ==, 1);
      g_assert_cmpuint (area->n_rings, ==, expected->n_rings);
      g_assert_cmpfloat_with_epsilon (vt_region_area (area), vt_region_area (expected), 1e-6);
      /* The last bits, in which versions of GEOS differ, are gone. */
      for (guint i = 0; i < area->n_points; i++)
        g_assert_true (fmod (area->points[i].x, 0x1p-28) == 0
                       && fmod (area->points[i].y, 0x1p-28) == 0);
    }
}

/* Four blocks, too near each other for a bot, fence in a yard with a pillar of its own. */
static void
test_nesting (void)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  const VtPoint blocks[] = { { 10, 20 }, { 20, 10 }, { 30, 20 }, { 20, 30 } };
  g_autoptr (VtRegion) walkable = NULL;
  g_autoptr (VtRegion) area = NULL;

  add_square (points, rings, vt_point (0, 0), 50, FALSE);
  add_square (points, rings, vt_point (24, 24), 1, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    add_square (points, rings, blocks[i], 9.9, TRUE);
  walkable = vt_region_new_take (points, rings);
  area = vt_region_erode (walkable, 0.4, 8, NULL, NULL);

  g_assert_cmpuint (area->n_rings, ==, 4);
  for (guint r = 0; r < area->n_rings; r++)
    g_assert_cmpuint (area->rings[r].polygon, ==, r / 2);
}

static void
test_coarser_corners (void)
{
  g_autoptr (VtRegion) walkable = pillars_new (2, 3);
  guint pieces = 1 << 16;
  g_autoptr (VtNavigation) navigation = NULL;

  navigation = vt_navigation_new_for_radius (walkable, 0.4, &pieces, NULL, NULL);
  g_assert_cmpuint (pieces, <, 1 << 14);
  g_assert_cmpfloat_with_epsilon (
      vt_navigation_find_path (navigation, vt_point (2.6, 3), vt_point (3, 2.6), NULL), 0.2 * G_PI,
      1e-4);
}

static void
assert_refused (const VtRegion *walkable, double radius, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  guint pieces = VT_PIECES_FOR_PLAY;

  g_assert_null (vt_navigation_new_for_radius (walkable, radius, &pieces, NULL, &error));
  g_assert_error (error, VT_ERROR, VT_ERROR_LIMIT);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_limits (void)
{
  g_autoptr (VtRegion) pillars = pillars_new (260, 3);
  g_autoptr (VtRegion) saw = saw_new (40000);

  assert_refused (pillars, 0.4, "*limit of 800000 points*");
  assert_refused (saw, 0, "*300 million triangles*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/erosion/clusters", test_clusters);
  g_test_add_func ("/erosion/nesting", test_nesting);
  g_test_add_func ("/large/coarser-corners", test_coarser_corners);
  g_test_add_func ("/large/limits", test_limits);
  return g_test_run ();
}
