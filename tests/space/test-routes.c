/* Routes: that they differ as their names say, can be walked, and hold when planned again. */
#include "../sanitizers/trials.h"
#include "space/vt-flow-fields.h"
#include "test-space.h"

/* The y at which @route crosses the middle of a map 80 m long. */
static double
crossing (const VtSpace *space, VtPoint from, VtPoint to, VtRoute route)
{
  g_auto (VtPath) path = { 0 };
  guint i = 1;

  g_assert_true (vt_space_find_route (space, from, to, route, &path));
  while ((path.points[i].x < 40) == (from.x < 40))
    i++;

  VtPoint a = path.points[i - 1], b = path.points[i];
  return vt_point_lerp (a, b, (40 - a.x) / (b.x - a.x)).y;
}

/* From the top: an alley of 2 m, a street of 6 m, and an avenue of 16 m. */
static void
test_choices (void)
{
  const VtBounds blocks[] = { { { 10, 2 }, { 70, 10 } }, { { 10, 16 }, { 70, 24 } } };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (80, 40), blocks, G_N_ELEMENTS (blocks));
  g_autoptr (VtSpace) space = space_new (map);
  VtPoint from = { 5, 13 }, to = { 75, 13 };

  g_assert_cmpfloat (crossing (space, from, to, VT_ROUTE_SHORTEST), ==, 13);
  g_assert_cmpfloat (crossing (space, from, to, VT_ROUTE_NARROW), <, 2);
  g_assert_cmpfloat (crossing (space, from, to, VT_ROUTE_HIDDEN), <, 2);
  g_assert_cmpfloat (crossing (space, from, to, VT_ROUTE_WIDE), >, 24);
  g_assert_cmpfloat (fabs (crossing (space, from, to, VT_ROUTE_FLANK) - 13), >, 10);
}

/* Both ways round the block cost the same, so each team must take its own. */
static void
test_ties_favour_no_side (void)
{
  g_autoptr (VtMap) map =
      boxes_map_new (vt_point (80, 30), &(VtBounds){ { 20, 6 }, { 60, 24 } }, 1);
  g_autoptr (VtSpace) space = space_new (map);
  VtPoint left = { 5, 15 }, right = { 75, 15 };

  for (VtRoute route = VT_ROUTE_NARROW; route <= VT_ROUTE_WIDE; route++)
    g_assert_cmpfloat_with_epsilon (
        crossing (space, left, right, route) + crossing (space, right, left, route), 30, 1e-6);
}

static void
check_route (VtRandom *random, const VtSpace *space, VtRoute route)
{
  VtPoint from = random_arena_point (random, space), to = random_arena_point (random, space);
  g_auto (VtPath) path = { 0 };
  g_auto (VtPath) rest = { 0 };

  g_assert_true (vt_space_find_route (space, from, to, route, &path));
  assert_near (path.points[0], from.x, from.y, 1e-6);
  assert_near (path.points[path.n_points - 1], to.x, to.y, 1e-6);

  double length = vt_path_length (&path);
  g_assert_cmpfloat (length, >=, vt_space_distance (space, from, to) - 1e-3);
  for (guint i = 1; i < path.n_points; i++)
    {
      VtPoint a = path.points[i - 1], b = path.points[i];
      VtPoint on = vt_point_lerp (a, b, vt_random_unit (random));

      g_assert_true (vt_navigation_is_clear (vt_space_get_navigation (space), a, b));
      g_assert_true (vt_space_continue_route (space, from, on, to, route, &rest));
      if (!vt_route_follows_ground (route))
        g_assert_cmpfloat_with_epsilon (vt_path_length (&rest), length - vt_point_distance (a, on),
                                        1e-3);
      length -= vt_point_distance (a, b);
    }
}

static void
test_walkable_and_steady (void)
{
  for (guint seed = 0; seed < count_trials (15, 1000); seed++)
    {
      VtRandom random = vt_random_new (seed, 0);
      g_autoptr (VtMap) map =
          vt_map_new ("random", random_region_new (&random, seed % N_SHAPES, vt_point (0, 0)));
      g_autoptr (VtSpace) space =
          vt_space_new (map, seed % 3 * 0.1 + 0.05, SIGHT_RANGE, NULL, NULL);

      g_assert_nonnull (space);
      for (guint i = 0; i < 40; i++)
        check_route (&random, space, i % VT_N_ROUTES);
    }
}

void
add_route_tests (void)
{
  g_test_add_func ("/routes/choices", test_choices);
  g_test_add_func ("/routes/ties-favour-no-side", test_ties_favour_no_side);
  g_test_add_func ("/routes/walkable-and-steady", test_walkable_and_steady);
}
