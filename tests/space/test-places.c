/* Places and patrol_points, and the questions about them. */
#include "test-space.h"

/* Three rooms in a row. The first door is in the middle of its wall and the second near a corner.
 * From the last room a corridor leads down, and round a corner to a dead end. */
static VtSpace *
rooms_new (void)
{
  const VtBounds walls[] = {
    { { 20, 0 }, { 21, 9 } },  { { 20, 11 }, { 21, 20 } }, { { 41, 0 }, { 42, 3 } },
    { { 41, 6 }, { 42, 20 } }, { { 0, 20 }, { 50, 40 } },  { { 54, 20 }, { 62, 44 } },
    { { 0, 40 }, { 30, 44 } },
  };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (62, 44), walls, G_N_ELEMENTS (walls));

  return space_new (map);
}

static VtPoint
place_near (const VtSpace *space, VtPlaceKind kind, double x, double y)
{
  VtPoint place;

  g_assert_true (vt_space_find_place_near (space, kind, vt_point (x, y), &place));
  return place;
}

static void
test_kinds (void)
{
  g_autoptr (VtSpace) space = rooms_new ();
  VtPoint place;

  assert_near (place_near (space, VT_PLACE_CHOKEPOINT, 5, 5), 20.5, 10, 0.3);
  assert_near (place_near (space, VT_PLACE_CHOKEPOINT, 50, 5), 41.5, 4.5, 0.3);
  assert_near (place_near (space, VT_PLACE_BEND, 45, 42), 51.7, 41.7, 1);
  assert_near (place_near (space, VT_PLACE_DEAD_END, 52, 30), 32, 42, 0.7);
  assert_near (place_near (space, VT_PLACE_OPEN_GROUND, 2, 2), 10, 10, 0.5);
  assert_near (place_near (space, VT_PLACE_COVER, 18, 2), 19.6, 0.4, 1);
  g_assert_false (vt_space_find_place_near (space, VT_PLACE_JUNCTION, vt_point (5, 5), &place));
  g_assert_cmpfloat_with_epsilon (vt_space_openness_at (space, vt_point (10, 10)), 477, 10);
}

static void
test_between (void)
{
  g_autoptr (VtSpace) space = rooms_new ();
  VtPoint left = { 5, 15 }, right = { 55, 15 }, place;

  g_assert_true (vt_space_find_place_between (space, VT_PLACE_CHOKEPOINT, left, right, &place));
  assert_near (place, 41.5, 4.5, 0.3);
  g_assert_true (vt_space_find_place_between (space, VT_PLACE_CHOKEPOINT, right, left, &place));
  assert_near (place, 20.5, 10, 0.3);

  /* Walking by a door is not passing it. */
  g_assert_false (vt_space_find_place_between (space, VT_PLACE_CHOKEPOINT, vt_point (19.5, 2),
                                               vt_point (19.5, 18), &place));
}

static void
test_pebble_is_no_chokepoint (void)
{
  g_autoptr (VtMap) map = boxes_map_new (vt_point (40, 14), &(VtBounds){ { 19, 3 }, { 21, 5 } }, 1);
  g_autoptr (VtSpace) space = space_new (map);

  g_assert_true (isnan (vt_space_chokepoint_distance (space, vt_point (5, 5))));
}

/* The same block is a rock by the wall of a hall, and a wall with a door on each side. */
static void
test_rock_by_wall (void)
{
  const VtBounds rock = { { 36, 2 }, { 44, 6 } };
  g_autoptr (VtMap) hall_map = boxes_map_new (vt_point (80, 40), &rock, 1);
  g_autoptr (VtMap) doors_map = boxes_map_new (vt_point (80, 8), &rock, 1);
  g_autoptr (VtSpace) hall = space_new (hall_map);
  g_autoptr (VtSpace) doors = space_new (doors_map);

  g_assert_true (isnan (vt_space_chokepoint_distance (hall, vt_point (5, 5))));
  assert_near (place_near (doors, VT_PLACE_CHOKEPOINT, 35, 1), 40, 1, 0.5);
  assert_near (place_near (doors, VT_PLACE_CHOKEPOINT, 35, 7), 40, 7, 0.5);
}

static void
test_nearest_by_path (void)
{
  g_autoptr (VtSpace) space = builtin_space_new ("corridors");
  VtRandom random = vt_random_new (1, 0);
  guint count, n_patrol_points;
  const VtPoint *places = vt_space_get_places (space, VT_PLACE_CHOKEPOINT, &count);
  const VtPoint *patrol_points = vt_space_get_patrol_points (space, &n_patrol_points);

  g_assert_cmpuint (count, >, 0);
  g_assert_cmpuint (n_patrol_points, <=, VT_MAX_PATROL_POINTS);
  for (guint i = 0; i < 200; i++)
    {
      VtPoint point = random_arena_point (&random, space);
      double least = INFINITY;

      for (guint j = 0; j < count; j++)
        least = fmin (least, vt_space_distance (space, point, places[j]));
      g_assert_cmpfloat_with_epsilon (vt_space_chokepoint_distance (space, point), least,
                                      1.2 + 0.06 * least);
      g_assert_cmpfloat (
          vt_space_distance (space, point, patrol_points[vt_space_patrol_point_at (space, point)]),
          <, 16);
    }
}

/* The flag's room has a door to each side. */
static void
test_own_side (void)
{
  const VtBounds walls[] = { { { 30, 0 }, { 32, 9 } },
                             { { 30, 11 }, { 32, 20 } },
                             { { 48, 0 }, { 50, 9 } },
                             { { 48, 11 }, { 50, 20 } } };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (80, 20), walls, G_N_ELEMENTS (walls));
  g_autoptr (VtSpace) space = space_new (map);
  VtPoint place;

  vt_space_find_place_near_for (space, VT_PLACE_CHOKEPOINT, vt_point (40, 10), vt_point (5, 3),
                                &place);
  assert_near (place, 31, 10, 0.3);
  vt_space_find_place_near_for (space, VT_PLACE_CHOKEPOINT, vt_point (40, 10), vt_point (75, 3),
                                &place);
  assert_near (place, 49, 10, 0.3);
}

void
add_place_tests (void)
{
  g_test_add_func ("/places/kinds", test_kinds);
  g_test_add_func ("/places/between", test_between);
  g_test_add_func ("/places/pebble-is-no-chokepoint", test_pebble_is_no_chokepoint);
  g_test_add_func ("/places/rock-by-wall", test_rock_by_wall);
  g_test_add_func ("/places/nearest-by-path", test_nearest_by_path);
  g_test_add_func ("/places/own-side", test_own_side);
}
