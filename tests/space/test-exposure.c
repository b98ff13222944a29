/* Light, shelter and spots, and the routes that keep out of sight. */
#include "space/vt-exposure.h"
#include "test-space.h"

/* A long wall above the line between the bases. */
static VtSpace *
field_new (void)
{
  g_autoptr (VtMap) map =
      boxes_map_new (vt_point (80, 50), &(VtBounds){ { 20, 16 }, { 60, 18 } }, 1);
  const VtPoint markers[] = { { 5, 25 }, { 75, 25 }, { 40, 30 } };

  for (VtMarker m = 0; m < VT_N_MARKERS; m++)
    {
      map->marked[m] = TRUE;
      map->markers[m] = markers[m];
    }
  return space_new (map);
}

/* Under one sun the second way ends in the wall's shadow, and the other sun's is behind the wall.
 */
static void
test_shade_gap (void)
{
  g_autoptr (VtSpace) space = field_new ();
  const VtShadows *shadows = vt_space_get_shadows (space);
  g_auto (VtPath) path = { 0 };
  double far;

  vt_space_find_route (space, vt_point (5, 34), vt_point (55, 34), VT_ROUTE_SHORTEST, &path);
  far = vt_exposure_measure_shade_gap (shadows, &path);
  g_assert_cmpfloat (far, >, 0);
  g_assert_cmpfloat (vt_exposure_measure_light (shadows, &path), ==, 1);
  vt_space_find_route (space, vt_point (5, 19), vt_point (55, 19), VT_ROUTE_SHORTEST, &path);
  g_assert_cmpfloat (vt_exposure_measure_shade_gap (shadows, &path), ==, far / 2);
  g_assert_cmpfloat_with_epsilon (vt_exposure_measure_light (shadows, &path), 0.65, 0.01);
}

static void
test_light (void)
{
  g_autoptr (VtSpace) space = field_new ();
  double length = vt_space_get_shadows (space)->length, dimmed;
  VtPoint place;

  g_assert_cmpfloat (length, >, 3);
  g_assert_cmpfloat (vt_space_light_at (space, 0, vt_point (40, 20)), ==, 0);
  g_assert_cmpfloat (vt_space_light_at (space, 1, vt_point (40, 20)), ==, 1);
  g_assert_cmpfloat (vt_space_light_at (space, 0, vt_point (40, 14)), ==, 1);
  g_assert_cmpfloat (vt_space_light_at (space, 1, vt_point (40, 14)), ==, 0);

  /* Towards its end, a shadow fades evenly. */
  dimmed = 1 - vt_space_light_at (space, 0, vt_point (40, 18 + 0.98 * length));
  g_assert_cmpfloat (dimmed, >, 0);
  g_assert_cmpfloat_with_epsilon (vt_space_light_at (space, 0, vt_point (40, 18 + 0.94 * length)),
                                  1 - 3 * dimmed, 1e-6);
  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    {
      g_assert_true (vt_space_find_place_near (space, vt_place_kind_under (VT_PLACE_SHADE, sun),
                                               vt_point (40, 25), &place));
      g_assert_cmpfloat (vt_space_light_at (space, sun, place), ==, 0);
    }
}

/* A bot above the wall edges past its right end, and an enemy stands far below. */
static void
test_shelter (void)
{
  g_autoptr (VtSpace) space = field_new ();
  VtPoint enemy = { 60, 40 }, peeker = { 60.1, 15.5 };
  double before = 1;

  g_assert_cmpfloat (vt_space_shelter (space, peeker, enemy), >, 0.5);
  g_assert_cmpfloat (vt_space_shelter (space, enemy, peeker), ==, 0);
  g_assert_cmpfloat (vt_space_shelter (space, enemy, vt_point (60.001, 15.5)), <, 0.03);
  g_assert_cmpfloat (
      vt_space_shelter (space, vt_point (30, 18 + RADIUS), vt_point (50, 18 + RADIUS)), ==, 0);
  g_assert_cmpfloat (vt_space_shelter (space, enemy, enemy), ==, 0);
  for (double x = 59; x < 61; x += 0.01)
    {
      double shelter = vt_space_shelter (space, vt_point (x, 15.5), enemy);

      g_assert_cmpfloat_with_epsilon (shelter, before - 0.02, 0.03);
      before = shelter;
    }
  g_assert_cmpfloat (before, ==, 0);
}

static void
test_spots (void)
{
  g_autoptr (VtSpace) space = field_new ();
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  VtRandom random = vt_random_new (1, 0);

  for (guint i = 0; i < 100; i++)
    {
      VtPoint point = random_arena_point (&random, space);
      VtPoint enemy = { i % 2 ? vt_random_range (&random, 25, 55)
                              : vt_random_range (&random, 60, 79),
                        35 };
      double best = 0;

      g_array_set_size (spots, 0);
      vt_space_list_spots (space, point, 2.1, spots);
      g_assert_cmpuint (spots->len, >, 0);
      for (VtPoint *spot = (gpointer) spots->data; spot < (VtPoint *) spots->data + spots->len;
           spot++)
        {
          g_assert_cmpfloat (vt_point_distance (*spot, point), <=, 2.1);
          g_assert_true (vt_point_equal (vt_space_clamp (space, *spot), *spot));
        }

      /* The wall's end has a spot to fire from, unless the enemy looks almost along its face. */
      g_array_set_size (spots, 0);
      vt_space_list_spots (space, vt_point (60, 17), 3, spots);
      for (VtPoint *spot = (gpointer) spots->data; spot < (VtPoint *) spots->data + spots->len;
           spot++)
        if (vt_sight_is_clear (vt_space_get_sight (space), *spot, enemy))
          best = MAX (best, vt_space_shelter (space, *spot, enemy));
      g_assert_cmpfloat (best, >, 0.3);
    }
}

/* The straight way runs along the wall, 6 m from it. */
static void
test_routes_follow_the_ground (void)
{
  g_autoptr (VtSpace) space = field_new ();
  g_auto (VtPath) path = { 0 };
  double shade = 0.9 * vt_space_get_shadows (space)->length;
  const struct
  {
    VtRoute route;
    double least_y, most_y;
  } cases[] = {
    { VT_ROUTE_SHADED, 18, 18 + shade },
    { VT_ROUTE_SHADED_OPPOSITE, 16 - shade, 16 },
    { VT_ROUTE_HIDDEN, 14.5, 19.5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (
          vt_space_find_route (space, vt_point (17, 24), vt_point (63, 24), cases[i].route, &path));

      double y = vt_path_point_at (&path, vt_path_length (&path) / 2).y;
      g_assert_cmpfloat (y, >, cases[i].least_y);
      g_assert_cmpfloat (y, <, cases[i].most_y);
    }
}

void
add_exposure_tests (void)
{
  g_test_add_func ("/exposure/light", test_light);
  g_test_add_func ("/exposure/shade-gap", test_shade_gap);
  g_test_add_func ("/exposure/shelter", test_shelter);
  g_test_add_func ("/exposure/spots", test_spots);
  g_test_add_func ("/exposure/routes-follow-the-ground", test_routes_follow_the_ground);
}
