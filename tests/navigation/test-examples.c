/* Cases whose right answers can be worked out by hand, and input that must be refused. */

#include "base/vt-error.h"
#include "base/vt-geos.h"
#include "brute-force.h"
#include "navigation/vt-erosion.h"
#include "navigation/vt-navigation.h"
#include "navigation/vt-side.h"
#include "navigation/vt-sight.h"

#define ROOM "POLYGON ((0 0, 20 0, 20 10, 0 10, 0 0)"
#define TOUCHING_BLOCKS ROOM ", (4 3, 6 3, 6 5, 4 5, 4 3), (6 5, 8 5, 8 7, 6 7, 6 5))"
#define DOOR                                                                                       \
  "POLYGON ((0 0, 9 0, 9 4.5, 11 4.5, 11 0, 20 0, 20 10, 11 10, 11 5.5, 9 5.5, 9 10, 0 10, 0 0))"

static VtRegion *
read_region (const char *text)
{
  GEOSWKTReader *reader = GEOSWKTReader_create_r (vt_geos ());
  g_autoptr (GEOSGeometry) geometry = GEOSWKTReader_read_r (vt_geos (), reader, text);

  GEOSWKTReader_destroy_r (vt_geos (), reader);
  return vt_geos_to_region (geometry);
}

static VtNavigation *
navigation_new (const char *text, double radius)
{
  g_autoptr (VtRegion) walkable = read_region (text);
  g_autoptr (GError) error = NULL;
  guint pieces = VT_PIECES_FOR_MEASURING;
  VtNavigation *navigation = vt_navigation_new_for_radius (walkable, radius, &pieces, NULL, &error);

  g_assert_no_error (error);
  return navigation;
}

static double
distance (const VtNavigation *navigation, double x1, double y1, double x2, double y2)
{
  return vt_navigation_find_path (navigation, vt_point (x1, y1), vt_point (x2, y2), NULL);
}

/* Consecutive Fibonacci numbers make triangles of area 1/2 whose products doubles cannot hold. */
static void
test_side (void)
{
  VtPoint origin = vt_point (12345, -678);
  double a = 1, b = 1, sign = 1;

  for (guint i = 0; i < 70; i++)
    {
      VtPoint near = vt_point_add (origin, vt_point (a, b));
      VtPoint far = vt_point_add (origin, vt_point (b, a + b));

      g_assert_cmpfloat (vt_side (origin, near, far) * sign, >, 0);
      g_assert_cmpfloat (vt_side (far, near, origin) * sign, <, 0);
      g_assert_cmpfloat (vt_side (origin, near, vt_point_lerp (origin, near, 3)), ==, 0);
      b += a;
      a = b - a;
      sign = -sign;
    }
}

static void
test_diagonal_touch (void)
{
  g_autoptr (VtNavigation) navigation = navigation_new (TOUCHING_BLOCKS, 0);
  VtPoint at = vt_point (6.5, 4.5);

  g_assert_false (vt_navigation_is_clear (navigation, at, vt_point (5.5, 5.5)));
  g_assert_false (vt_navigation_is_clear (navigation, vt_point (6, 1), vt_point (6, 9)));
  g_assert_true (vt_navigation_is_clear (navigation, vt_point (1, 3), vt_point (9, 3)));
  g_assert_cmpfloat_with_epsilon (distance (navigation, 7, 4, 5, 6), 4 + 2 * G_SQRT2, 1e-12);

  for (guint i = 0; i < 20; i++)
    at = vt_navigation_slide (navigation, at, vt_point_add (at, vt_point (-0.125, 0.125)));
  g_assert_cmpfloat (vt_point_distance (at, vt_point (6, 5)), <, 1e-9);
  g_assert_true (vt_navigation_is_clear (navigation, at, vt_point (7, 4)));
}

static void
test_door (void)
{
  g_autoptr (VtNavigation) slim = navigation_new (DOOR, 0.499);
  g_autoptr (VtNavigation) stout = navigation_new (DOOR, 0.501);
  g_autoptr (VtDistanceField) field = vt_distance_field_new (stout, vt_point (16, 5));

  g_assert_cmpfloat (distance (slim, 4, 5, 16, 5), ==, 12);
  g_assert_cmpfloat (distance (stout, 4, 5, 16, 5), ==, INFINITY);
  g_assert_cmpfloat (vt_distance_field_find_path (field, vt_point (4, 5), NULL), ==, INFINITY);
  g_assert_cmpfloat (vt_distance_field_find_path (field, vt_point (16, 5), NULL), ==, 0);
}

/* Round the end of a wall 2 m thick: two straight legs, two quarter circles and the end itself. */
static void
test_radius (void)
{
  for (guint tenths = 1; tenths <= 20; tenths++)
    {
      double radius = tenths / 10.0, exact = 2 * 2 + G_PI * radius + 2;
      g_autoptr (VtNavigation) navigation =
          navigation_new ("POLYGON ((0 0, 9 0, 9 5, 11 5, 11 0, 20 0, 20 10, 0 10, 0 0))", radius);

      g_assert_cmpfloat_with_epsilon (distance (navigation, 9 - radius, 3, 11 + radius, 3), exact,
                                      0.001 * exact);
    }
}

/* Nothing but arc, round the tip of a wedge of every angle. */
static void
test_arcs (void)
{
  for (guint degrees = 5; degrees < 175; degrees += 3)
    {
      double half = degrees * G_PI / 360, exact = 2 * half;
      g_autofree char *text =
          g_strdup_printf ("POLYGON ((-9 %.17g, 0 0, 9 %.17g, 9 5, -9 5, -9 %.17g))",
                           -9 * tan (half), -9 * tan (half), -9 * tan (half));
      g_autoptr (VtNavigation) navigation = navigation_new (text, 1);

      g_assert_cmpfloat_with_epsilon (
          distance (navigation, -sin (half), cos (half), sin (half), cos (half)), exact,
          0.001 * exact);
    }
}

static void
test_slide (void)
{
  g_autoptr (VtNavigation) navigation =
      navigation_new (ROOM ", (10 4, 12 4, 12 6, 10 6, 10 4))", 0);
  const VtPoint steps[][3] = {
    { { 5, 0.5 }, { 6, -1 }, { 6, 0 } },            /* along a wall */
    { { 0.5, 0.5 }, { -1, -1 }, { 0, 0 } },         /* into a nook */
    { { 9.5, 5 }, { 13, 5 }, { 10, 5 } },           /* not through a block */
    { { 9.9, 4.5 }, { 10.2, 3.9 }, { 10.2, 3.9 } }, /* round its corner */
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_assert_cmpfloat (
        vt_point_distance (vt_navigation_slide (navigation, steps[i][0], steps[i][1]), steps[i][2]),
        <, 1e-12);
}

static void
test_components (void)
{
  g_autoptr (VtNavigation) navigation =
      navigation_new ("MULTIPOLYGON (((0 0, 2 0, 2 2, 0 2, 0 0)), ((2 2, 9 2, 9 9, 2 9, 2 2)))", 0);
  g_autoptr (GArray) triangles = vt_navigation_list_triangles (navigation);

  g_assert_cmpuint (triangles->len, ==, 4 * 3);
  g_assert_cmpint (vt_navigation_component_at (navigation, vt_point (5, 5)), ==, 0);
  g_assert_cmpint (vt_navigation_component_at (navigation, vt_point (1, 1)), ==, 1);
  g_assert_cmpint (vt_navigation_component_at (navigation, vt_point (5, 1)), ==, -1);
  g_assert_cmpfloat (distance (navigation, 1, 1, 5, 5), ==, INFINITY);
  g_assert_true (
      vt_point_equal (vt_navigation_nearest (navigation, vt_point (5, 1), 1), vt_point (2, 1)));
}

static void
test_visible_area (void)
{
  g_autoptr (VtRegion) room = read_region (ROOM ", (10 4, 12 4, 12 6, 10 6, 10 4))");
  g_autoptr (VtSight) sight = vt_sight_new (room, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (vt_sight_visible_area (sight, vt_point (4, 5), 3), 9 * G_PI,
                                  1e-6);
  g_assert_cmpfloat_with_epsilon (vt_sight_visible_area (sight, vt_point (0, 0), 2), G_PI, 1e-6);
  g_assert_cmpfloat_with_epsilon (vt_sight_visible_area (sight, vt_point (5, 5), 99), 160, 1e-9);
  g_assert_cmpfloat (vt_sight_visible_area (sight, vt_point (11, 5), 99), ==, 0);
  g_assert_cmpfloat (vt_sight_cast (sight, vt_point (5, 5), vt_point (1, 0), INFINITY), ==, 5);
}

static void
test_nowhere (void)
{
  const VtPoint strays[] = { { 1e300, 5 }, { NAN, 5 }, { 5, -INFINITY }, { 30, 5 } };
  g_autoptr (VtNavigation) empty = navigation_new (ROOM ")", 6);
  g_autoptr (VtNavigation) room = navigation_new (ROOM ")", 0);
  g_autoptr (VtRegion) emptier = vt_region_erode (vt_navigation_get_area (empty), 1, 8, NULL, NULL);

  g_assert_cmpuint (emptier->n_points, ==, 0);
  g_assert_cmpint (vt_navigation_component_at (empty, vt_point (0, 0)), ==, -1);
  g_assert_cmpfloat (distance (empty, 0, 0, 10, 5), ==, INFINITY);
  g_assert_cmpfloat (vt_navigation_nearest (empty, vt_point (1, 2), 0).y, ==, 2);
  for (guint i = 0; i < G_N_ELEMENTS (strays); i++)
    {
      g_autoptr (VtDistanceField) field = vt_distance_field_new (room, strays[i]);
      VtPoint inside = vt_point (5, 5);

      g_assert_cmpfloat (vt_distance_field_find_path (field, inside, NULL), ==, INFINITY);
      g_assert_cmpfloat (vt_navigation_find_path (room, strays[i], inside, NULL), ==, INFINITY);
      g_assert_false (vt_navigation_is_clear (room, strays[i], inside));
      g_assert_false (vt_navigation_is_clear (room, inside, strays[i]));
      g_assert_cmpint (
          vt_navigation_component_at (room, vt_navigation_slide (room, inside, strays[i])), ==, 0);
    }
}

/* Scribbles are refused, or else are regions after all; they never hang or crash the mesher. */
static void
test_invalid (void)
{
  VtRandom random = vt_random_new (1, 0);
  guint refused = 0;

  for (guint trial = 0; trial < 300; trial++)
    {
      VtPoint points[9];
      VtRing rings[] = { { 0, 3 + trial % 3 }, { 6, 3 } };
      VtRegion region = { points, G_N_ELEMENTS (points), rings, 1 + trial % 2 };
      g_autoptr (GError) error = NULL;
      g_autoptr (VtSight) sight = NULL;

      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        {
          points[i].x = vt_random_below (&random, 4);
          points[i].y = vt_random_below (&random, 4);
        }
      sight = vt_sight_new (&region, NULL, &error);
      g_assert_true (sight != NULL || g_error_matches (error, VT_ERROR, VT_ERROR_INVALID));
      refused += sight == NULL;
    }
  g_assert_cmpuint (refused, >, 200);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (vt_navigation_new (read_region (DOOR), cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The sum of many path lengths, which must not depend on what other threads have asked. */
static gpointer
sum_paths (gpointer navigation)
{
  const VtRegion *area = vt_navigation_get_area (navigation);
  VtRandom random = vt_random_new (2, 0);
  double sum = 0;

  for (guint i = 0; i < 1000; i++)
    {
      VtPoint from = vt_navigation_nearest (navigation, random_point (&random, area), 0);
      VtPoint to = vt_navigation_nearest (navigation, random_point (&random, area), 0);

      sum += vt_navigation_find_path (navigation, from, to, NULL);
    }
  return g_memdup2 (&sum, sizeof sum);
}

static void
test_threads (void)
{
  VtRandom random = vt_random_new (1, 0);
  g_autoptr (VtRegion) cells = NULL;
  g_autoptr (VtNavigation) navigation = NULL;
  g_autofree double *alone = NULL;
  double *sums[3];
  GThread *threads[G_N_ELEMENTS (sums)];

  /* Enough corners that the ways between them are worked out on demand. */
  while (cells == NULL || cells->n_points < 110)
    {
      vt_region_free (cells);
      cells = random_region_new (&random, SHAPES_CELLS, vt_point (0, 0));
    }
  navigation = vt_navigation_new (vt_region_erode (cells, 0.1, 8, NULL, NULL), NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new (NULL, sum_paths, navigation);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    sums[i] = g_thread_join (threads[i]);

  alone = sum_paths (navigation);
  g_assert_cmpfloat (*alone, <, INFINITY);
  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      g_assert_cmpfloat (*sums[i], ==, *alone);
      g_free (sums[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/side/exact", test_side);
  g_test_add_func ("/navigation/diagonal-touch", test_diagonal_touch);
  g_test_add_func ("/navigation/door", test_door);
  g_test_add_func ("/navigation/radius", test_radius);
  g_test_add_func ("/navigation/arcs", test_arcs);
  g_test_add_func ("/navigation/slide", test_slide);
  g_test_add_func ("/navigation/components", test_components);
  g_test_add_func ("/navigation/nowhere", test_nowhere);
  g_test_add_func ("/navigation/invalid", test_invalid);
  g_test_add_func ("/navigation/cancelled", test_cancelled);
  g_test_add_func ("/navigation/threads", test_threads);
  g_test_add_func ("/sight/visible-area", test_visible_area);
  return g_test_run ();
}
