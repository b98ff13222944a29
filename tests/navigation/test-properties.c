/* Navigation and sight against brute force, on seeded random maps. "-m thorough" tries many more.
 */

#include "../sanitizers/trials.h"
#include "base/vt-angle.h"
#include "brute-force.h"
#include "navigation/vt-erosion.h"
#include "navigation/vt-navigation-private.h"
#include "navigation/vt-sight.h"

typedef struct
{
  VtRandom random;
  const VtRegion *area;
  VtNavigation *navigation;
  const VtSight *sight;
  double rounding;          /* metres; more at a far-off origin */
  gboolean may_have_cracks; /* too thin to hold a point that doubles can name */
} Trial;

typedef struct
{
  const char *name;
  void (*check) (Trial *trial);
} Property;

/* A point that is exactly inside, and not where rings touch. */
static VtPoint
pick_inside (Trial *trial)
{
  for (;;)
    {
      VtPoint point = random_point (&trial->random, trial->area);

      if (brute_contains (trial->area, point) && !brute_is_pinch (trial->area, point))
        return point;
    }
}

static VtPoint
pick_direction (Trial *trial)
{
  double degrees = vt_random_range (&trial->random, 0, 360);

  return vt_direction_from_degrees (
      vt_random_below (&trial->random, 2) ? degrees : 45 * round (degrees / 45));
}

static void
check_path (Trial *trial, const VtPath *path, VtPoint from, VtPoint to, double got, double expected)
{
  if (expected == INFINITY)
    {
      g_assert_cmpfloat (got, ==, INFINITY);
      g_assert_cmpuint (path->n_points, ==, 0);
      return;
    }

  g_assert_cmpfloat_with_epsilon (got, expected, 1e-9);
  g_assert_cmpfloat_with_epsilon (vt_path_length (path), expected, 1e-9);
  g_assert_true (vt_point_equal (path->points[0], from));
  g_assert_true (vt_point_equal (path->points[path->n_points - 1], to));
  for (guint i = 1; i < path->n_points; i++)
    g_assert_true (brute_is_clear (trial->area, path->points[i - 1], path->points[i]));
}

static void
check_paths (Trial *trial)
{
  VtPoint goal = pick_inside (trial);
  g_autofree double *distances = brute_distances (trial->area, goal);
  g_autoptr (VtDistanceField) field = vt_distance_field_new (trial->navigation, goal);
  g_auto (VtPath) path = { 0 };

  for (guint i = 0; i < 40; i++)
    {
      VtPoint from = pick_inside (trial);
      double expected = brute_path (trial->area, distances, from, goal), got;

      got = vt_navigation_find_path (trial->navigation, from, goal, &path);
      check_path (trial, &path, from, goal, got, expected);
      g_assert_cmpfloat (vt_navigation_find_path (trial->navigation, from, goal, NULL), ==, got);
      got = vt_navigation_find_path (trial->navigation, goal, from, &path);
      check_path (trial, &path, goal, from, got, expected);
      got = vt_distance_field_find_path (field, from, &path);
      check_path (trial, &path, from, goal, got, expected);
    }
}

/* The same questions every time, so that what is remembered of another navigation would show. */
static void
check_memos (Trial *trial)
{
  VtRandom random = vt_random_new (0, 0);
  VtPoint origin = vt_region_bounds (trial->area).min, points[12];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      points[i].x = origin.x + vt_random_range (&random, 0, RANDOM_MAP_SIZE);
      points[i].y = origin.y + vt_random_range (&random, 0, RANDOM_MAP_SIZE);
    }
  for (guint i = 0; i < 400; i++)
    {
      VtPoint from = points[vt_random_below (&random, G_N_ELEMENTS (points))];
      VtPoint to = points[vt_random_below (&random, G_N_ELEMENTS (points))];

      g_assert_cmpfloat (vt_navigation_recall_distance (trial->navigation, from, to), ==,
                         vt_navigation_find_path (trial->navigation, from, to, NULL));
    }
}

/* Once ties are broken, a way is not as long as its reverse, and labels must still find the best.
 */
static void
check_ties (Trial *trial)
{
  VtNavigation *labelled = trial->navigation, searched;
  VtBounds bounds = vt_region_bounds (trial->area);
  VtSymmetry symmetry = { vt_point_lerp (bounds.min, bounds.max, 0.5), vt_point (0.6, 0.8),
                          vt_random_below (&trial->random, 2),
                          1 / vt_point_length (vt_bounds_size (bounds)) };

  check_memos (trial);
  vt_navigation_break_ties (labelled, &symmetry);
  check_memos (trial);
  searched = *labelled;
  searched.hub_labels = NULL;
  searched.landmarks = vt_landmarks_new (labelled->graph);
  for (guint i = 0; i < 200; i++)
    {
      VtPoint from = pick_inside (trial), to = pick_inside (trial);
      double got = vt_navigation_find_path (labelled, from, to, NULL);
      double expected = vt_navigation_find_path (&searched, from, to, NULL);

      if (got != expected)
        g_assert_cmpfloat_with_epsilon (got, expected, trial->rounding);
    }
  vt_landmarks_free (searched.landmarks);
}

/* A walker who asks again after every step, and so from rounded points on the legs, arrives. */
static void
check_walking (Trial *trial)
{
  VtPoint goal = pick_inside (trial), at = pick_inside (trial);
  g_autoptr (VtDistanceField) field = vt_distance_field_new (trial->navigation, goal);
  g_auto (VtPath) path = { 0 };
  double left = vt_distance_field_find_path (field, at, &path);

  for (guint step = 0; left > 0 && left < INFINITY; step++)
    {
      double leg = vt_point_distance (at, path.points[1]), before = left;

      g_assert_cmpuint (step, <, 2000);
      g_assert_true (vt_navigation_is_clear (trial->navigation, at, path.points[1]));
      at = leg <= 0.3 ? path.points[1] : vt_point_lerp (at, path.points[1], 0.3 / leg);
      left = step % 2 ? vt_distance_field_find_path (field, at, &path)
                      : vt_navigation_find_path (trial->navigation, at, goal, &path);
      g_assert_cmpfloat_with_epsilon (left, before - MIN (leg, 0.3), 100 * trial->rounding);
    }
}

static void
check_sight (Trial *trial)
{
  guint32 suspect = 0;

  for (guint i = 0; i < 200; i++)
    {
      VtPoint from = pick_inside (trial), to = pick_inside (trial);
      VtPoint anywhere = random_point (&trial->random, trial->area);
      gboolean expected = brute_is_clear (trial->area, from, to);

      g_assert_cmpint (vt_sight_is_clear (trial->sight, from, to), ==, expected);
      if (MIN (brute_wall_distance (trial->area, from), brute_wall_distance (trial->area, to))
          > 1e-3)
        for (guint again = 0; again < 2; again++)
          g_assert_cmpint (vt_sight_is_clear_of (trial->sight, from, to, &suspect), ==, expected);
      g_assert_cmpint (vt_navigation_is_clear (trial->navigation, to, from), ==, expected);
      g_assert_cmpint (vt_sight_is_clear (trial->sight, from, anywhere), ==,
                       vt_sight_is_clear (trial->sight, anywhere, from));
    }
}

static void
check_rays (Trial *trial)
{
  const guint n_rays = 1000;
  double range = vt_random_range (&trial->random, 1, 15), area = 0;
  VtPoint from = pick_inside (trial);

  /* What a point on a wall sees is the limit of what points beside it see. */
  gboolean is_on_wall = brute_wall_distance (trial->area, from) < 1e-3;

  for (guint i = 0; i < n_rays; i++)
    {
      VtPoint direction = vt_direction_from_degrees ((i + 0.3183) * 360 / n_rays);
      double reach = vt_sight_cast (trial->sight, from, direction, range);

      if (!is_on_wall)
        g_assert_cmpfloat_with_epsilon (reach, brute_cast (trial->area, from, direction, range),
                                        1e4 * trial->rounding);
      area += G_PI * reach * reach / n_rays;
    }
  g_assert_cmpfloat_with_epsilon (vt_sight_visible_area (trial->sight, from, range), area,
                                  0.02 * area + 0.006 * range * range);
}

static void
check_nearest (Trial *trial)
{
  for (guint i = 0; i < 100; i++)
    {
      VtPoint point = random_point (&trial->random, trial->area);
      VtPoint any = vt_navigation_nearest (trial->navigation, point, -1);
      VtPoint largest = vt_navigation_nearest (trial->navigation, point, 0);
      double gap =
          brute_contains (trial->area, point) ? 0 : brute_wall_distance (trial->area, point);

      g_assert_cmpfloat_with_epsilon (vt_navigation_clearance (trial->navigation, point),
                                      brute_wall_distance (trial->area, point), trial->rounding);
      g_assert_true (brute_contains (trial->area, any));
      g_assert_cmpfloat (vt_point_distance (point, any), >=, gap - trial->rounding);
      g_assert_true (vt_point_distance (point, any) < gap + 1e-3 || trial->may_have_cracks);
      g_assert_true (gap > 0 || brute_wall_distance (trial->area, point) < trial->rounding
                     || vt_point_equal (any, point));
      g_assert_cmpint (vt_navigation_component_at (trial->navigation, largest), ==, 0);
      if (gap > 100 * trial->rounding)
        g_assert_cmpint (vt_navigation_component_at (trial->navigation, point), ==, -1);
    }
}

/* A bot that pushes into walls for a long time stays in, and never crosses one. */
static void
check_sliding (Trial *trial)
{
  VtPoint at = pick_inside (trial), direction = { 0 };
  int component = vt_navigation_component_at (trial->navigation, at);

  for (guint i = 0; i < 600; i++)
    {
      VtPoint to, end;

      if (i % 30 == 0)
        direction = pick_direction (trial);
      to = vt_point_advance (at, direction, 0.25);
      end = vt_navigation_slide (trial->navigation, at, to);

      g_assert_true (brute_contains (trial->area, end));
      g_assert_cmpint (vt_navigation_component_at (trial->navigation, end), ==, component);
      g_assert_cmpfloat (vt_point_distance (at, end), <=, 0.25 + 100 * trial->rounding);
      g_assert_cmpfloat (vt_point_distance (end, to), <=, 0.25 + 100 * trial->rounding);
      g_assert_cmpfloat (vt_navigation_find_path (trial->navigation, at, end, NULL), <, 0.75);
      if (brute_contains (trial->area, to) && !brute_is_pinch (trial->area, to)
          && brute_is_clear (trial->area, at, to))
        g_assert_true (vt_point_equal (end, to));
      at = end;
    }
}

/* A fence allows no step that the walls would change, and most that keep clear of them. */
static void
check_fences (Trial *trial)
{
  const VtNavigation *navigation = trial->navigation;
  double stride = navigation->fences.stride / navigation->mesh->grid.per_metre;
  guint n_roomy = 0, n_allowed = 0;

  for (guint i = 0; i < 500; i++)
    {
      VtPoint from =
          vt_point_advance (random_point (&trial->random, trial->area), pick_direction (trial),
                            i % 3 * vt_random_range (&trial->random, 0, stride / 4));
      VtPoint to = vt_point_advance (from, pick_direction (trial),
                                     vt_random_range (&trial->random, 0, stride));

      n_roomy +=
          brute_contains (trial->area, from) && brute_wall_distance (trial->area, from) > stride;
      if (!vt_fences_allow (&navigation->fences, from, to))
        continue;
      n_allowed++;
      g_assert_true (brute_contains (trial->area, from) && brute_is_clear (trial->area, from, to));
      g_assert_true (vt_point_equal (vt_mesh_slide (navigation->mesh, from, to), to));
    }
  g_assert_cmpuint (n_allowed, >=, 0.8 * n_roomy);
}

static void
run_trial (const Property *property, guint seed)
{
  Trial trial = { vt_random_new (seed, 0) };
  VtPoint origin = seed % 3 == 0 ? vt_point (-4e6, 7e5) : vt_point (0, 0);
  g_autoptr (VtRegion) walkable = random_region_new (&trial.random, seed % N_SHAPES, origin);
  g_autoptr (GError) error = NULL;
  VtRegion *area =
      vt_region_erode (walkable, seed % 4 == 0 ? 0.3 : 0, VT_PIECES_FOR_PLAY, NULL, &error);
  g_autoptr (VtNavigation) navigation = vt_navigation_new (area, NULL, &error);
  g_autoptr (VtSight) sight = NULL;

  g_assert_no_error (error);
  sight = vt_sight_new (area, NULL, &error);
  g_assert_no_error (error);

  /* Search as on a small map, a large one and a very large one by turns. */
  if (seed / 4 % 3 > 0)
    g_clear_pointer (&navigation->cones, vt_visibility_index_free);
  if (seed / 4 % 3 > 1 && navigation->hub_labels != NULL)
    {
      g_clear_pointer (&navigation->hub_labels, vt_hub_labels_free);
      navigation->landmarks = vt_landmarks_new (navigation->graph);
    }

  trial.area = area;
  trial.navigation = navigation;
  trial.sight = sight;
  trial.rounding = seed % 3 == 0 ? 1e-8 : 1e-9;
  trial.may_have_cracks = seed % N_SHAPES == SHAPES_LATTICE;
  property->check (&trial);
}

static void
test_property (gconstpointer data)
{
  for (guint seed = 0; seed < count_trials (40, 3000); seed++)
    {
      if (g_test_verbose ())
        g_test_message ("seed %u", seed);
      run_trial (data, seed);
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/navigation/paths", check_paths },     { "/navigation/walking", check_walking },
    { "/navigation/nearest", check_nearest }, { "/navigation/sliding", check_sliding },
    { "/sight/lines", check_sight },          { "/sight/rays", check_rays },
    { "/navigation/ties", check_ties },       { "/navigation/fences", check_fences },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].name, &properties[i], test_property);
  return g_test_run ();
}
