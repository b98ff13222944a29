/* On generated symmetric maps, the image of a question has the image of its answer, and neither
 * side wins more. A rock in one corner changes nothing far from it. */

#include "../sanitizers/trials.h"
#include "base/vt-random.h"
#include "scenario.h"

#define N_WALL_PAIRS 7
#define N_QUESTIONS 60

/* Metres by which two answers that are each other's image may differ. */
#define SLACK 0.1

typedef struct
{
  gboolean is_mirror;
  VtBounds boxes[2 * N_WALL_PAIRS + 3];
  Stage stage;
  gboolean is_uneven; /* some answer was not the image of its twin */
} Yard;

static const VtPoint size = { 64, 36 };

static VtPoint
image_of (const Yard *yard, VtPoint point)
{
  return vt_point (size.x - point.x, yard->is_mirror ? point.y : size.y - point.y);
}

static double
roll (VtRandom *random, int least, int most)
{
  return floor (vt_random_range (random, least, most + 1));
}

static gboolean
are_apart (VtBounds a, VtBounds b)
{
  return a.max.x + 2 <= b.min.x || b.max.x + 2 <= a.min.x || a.max.y + 2 <= b.min.y
         || b.max.y + 2 <= a.min.y;
}

/* Whole metres make many ties, and so does a block right between each base and the flag. */
static void
generate (Yard *yard, guint seed, gboolean has_rock)
{
  VtRandom random = vt_random_new (seed, 0);
  guint count = 1;

  *yard = (Yard){ .is_mirror = seed % 2 };
  yard->boxes[0] = (VtBounds){ { 0, 0 }, size };
  for (guint tries = 0; tries < 40 && count < 2 * N_WALL_PAIRS; tries++)
    {
      VtPoint at = { roll (&random, 10, 24), roll (&random, 0, 28) };
      VtBounds box = { at, { at.x + roll (&random, 1, 6), at.y + roll (&random, 1, 8) } };
      VtBounds twin = vt_bounds_empty ();
      gboolean fits = TRUE;

      if (count == 1)
        box = (VtBounds){ { at.x, 15 }, { at.x + 3, 21 } };
      for (guint i = 1; i < count; i++)
        fits &= are_apart (box, yard->boxes[i]);
      vt_bounds_include (&twin, image_of (yard, box.min));
      vt_bounds_include (&twin, image_of (yard, box.max));
      if (fits)
        {
          yard->boxes[count++] = box;
          yard->boxes[count++] = twin;
        }
    }
  if (has_rock)
    yard->boxes[count++] = (VtBounds){ { 1, 1 }, { 1.5, 1.7 } };
  yard->stage = (Stage){ yard->boxes, count, { 5, 18 }, { 59, 18 }, { 32, 18 }, { 32, 18 } };
}

static void
check_images (Yard *yard, const char *what, guint which, VtPoint a, VtPoint b)
{
  if (!(vt_point_distance (image_of (yard, a), b) < SLACK))
    {
      g_test_message ("%s %u: (%g, %g) against (%g, %g)", what, which, a.x, a.y, b.x, b.y);
      yard->is_uneven = TRUE;
    }
}

static void
check_sets (Yard *yard,
            const char *what,
            guint which,
            const VtPoint *a,
            guint n_a,
            const VtPoint *b,
            guint n_b)
{
  g_assert_true ((n_a == 0) == (n_b == 0));
  for (guint i = 0; i < n_a; i++)
    {
      VtPoint image = image_of (yard, a[i]), nearest = b[0];

      for (guint j = 0; j < n_b; j++)
        if (vt_point_distance (image, b[j]) < vt_point_distance (image, nearest))
          nearest = b[j];
      check_images (yard, what, which, a[i], nearest);
    }
}

/* Every other point is one where ties are likely: on whole metres, or a marker. */
static VtPoint
random_point (VtRandom *random, const VtSpace *space)
{
  VtPoint point = { vt_random_range (random, 4, 60), vt_random_range (random, 4, 32) };
  VtPoint whole = { floor (point.x), floor (point.y) };
  guint kind = roll (random, 0, 3);

  if (kind == 0)
    return vt_space_get_marker (space, roll (random, 0, 2));
  point = kind == 1 ? whole : point;
  return vt_point_equal (vt_space_clamp (space, point), point) ? point
                                                               : random_point (random, space);
}

static void
check_route (Yard *yard, const VtSpace *space, VtPoint from, VtPoint to, VtRoute route)
{
  g_auto (VtPath) path = { 0 }, other = { 0 };

  g_assert_true (vt_space_find_route (space, from, to, route, &path));
  g_assert_true (vt_space_find_route (space, image_of (yard, from), image_of (yard, to),
                                      vt_route_under (route, !yard->is_mirror), &other));
  for (double share = 0.2; share < 1; share += 0.2)
    check_images (yard, "route", route, vt_path_point_at (&path, share * vt_path_length (&path)),
                  vt_path_point_at (&other, share * vt_path_length (&other)));
}

static void
check_places (Yard *yard, const VtSpace *space, VtPoint from, VtPoint to, VtPlaceKind kind)
{
  VtPlaceKind other_kind = vt_place_kind_under (kind, !yard->is_mirror);
  VtPoint a, b;

  if (vt_space_find_place_near_for (space, kind, to, yard->stage.red_base, &a))
    {
      g_assert_true (vt_space_find_place_near_for (space, other_kind, image_of (yard, to),
                                                   yard->stage.blue_base, &b));
      check_images (yard, "place near", kind, a, b);
    }
  if (vt_space_find_place_between (space, kind, from, to, &a))
    {
      g_assert_true (vt_space_find_place_between (space, other_kind, image_of (yard, from),
                                                  image_of (yard, to), &b));
      check_images (yard, "place between", kind, a, b);
    }
}

/* @at must not lie right on the edge of a shadow, where rounding decides. */
static void
check_exposure (const Yard *yard, const VtSpace *space, VtPoint at, VtPoint from)
{
  VtPoint image = image_of (yard, at);

  g_assert_cmpfloat_with_epsilon (vt_space_light_at (space, 0, at),
                                  vt_space_light_at (space, !yard->is_mirror, image), 1e-6);
  g_assert_cmpfloat_with_epsilon (vt_space_shelter (space, at, from),
                                  vt_space_shelter (space, image, image_of (yard, from)), 1e-6);
}

static void
check_lists (Yard *yard, const VtSpace *space)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  guint count, n_others;
  const VtPoint *points = vt_space_get_patrol_points (space, &count), *others;

  check_sets (yard, "patrol point", 0, points, count, points, count);
  vt_space_list_spots (space, yard->stage.flag, 100, spots);
  points = (gpointer) spots->data;
  check_sets (yard, "spot", 0, points, spots->len, points, spots->len);
  for (VtPlaceKind kind = 0; kind <= VT_PLACE_SHADE; kind++)
    {
      points = vt_space_get_places (space, kind, &count);
      others = vt_space_get_places (space, vt_place_kind_under (kind, !yard->is_mirror), &n_others);
      check_sets (yard, "place", kind, points, count, others, n_others);
    }
}

/* On about one map in a hundred, some answer still differs. */
static void
test_answers (void)
{
  guint n_maps = count_trials (8, 200), n_uneven = 0;

  for (guint seed = 0; seed < n_maps; seed++)
    {
      VtRandom random = vt_random_new (seed, 1);
      Yard yard;

      generate (&yard, seed, FALSE);
      g_test_message ("map %u", seed);

      g_auto (VtSetup) setup = stage_set_up (&yard.stage, STATUE, STATUE, "");
      const VtSpace *space = setup.space;
      check_lists (&yard, space);
      for (guint i = 0; i < N_QUESTIONS; i++)
        {
          VtPoint from = random_point (&random, space), to = random_point (&random, space);

          /* A bot right on the axis is its own image, and has no side. */
          if (from.x == size.x / 2)
            continue;
          check_route (&yard, space, from, to, i % VT_ROUTE_SHADED_OPPOSITE);
          check_places (&yard, space, from, to, i % VT_PLACE_SHADE_OPPOSITE);
          check_exposure (&yard, space, vt_point_add (from, vt_point (0.013, 0.007)), to);
        }
      n_uneven += yard.is_uneven;
    }
  g_assert_cmpuint (n_uneven, <=, n_maps / 50);
}

static void
test_rock_in_a_corner (void)
{
  for (guint seed = 0; seed < count_trials (8, 200); seed++)
    {
      VtRandom random = vt_random_new (seed, 1);
      Yard yard;

      generate (&yard, seed, TRUE);
      g_test_message ("map %u", seed);

      g_auto (VtSetup) setup = stage_set_up (&yard.stage, STATUE, STATUE, "");
      g_assert_cmpint (vt_space_get_symmetry (setup.space)->is_mirror, ==, yard.is_mirror);
      check_route (&yard, setup.space, yard.stage.red_base, yard.stage.flag, VT_ROUTE_SHORTEST);
      check_route (&yard, setup.space, yard.stage.red_base, yard.stage.blue_base,
                   VT_ROUTE_SHORTEST);
      check_places (&yard, setup.space, yard.stage.red_base, yard.stage.flag, VT_PLACE_SHADE);
      for (guint i = 0; i < N_QUESTIONS; i++)
        check_route (&yard, setup.space, yard.stage.red_base, random_point (&random, setup.space),
                     VT_ROUTE_SHORTEST);
      g_assert_false (yard.is_uneven);
    }
}

/* Each map has its own bias, if any, so the squares of the z-scores are summed. */
static void
test_matches (void)
{
  const char *const files[] = {
    "when carrying_flag then explore to own_base\nwhen enemies_visible > 0 then attack\notherwise "
    "explore to flag\n",
    "when carrying_flag then explore to own_base\nwhen enemies_visible > 0 then attack\n"
    "when time < 9 then camp at cover near flag\notherwise explore to flag\n",
  };
  guint n_maps = count_trials (8, 64);
  double chi_squared = 0;

  for (guint seed = 0; seed < n_maps; seed++)
    {
      const char *rules = files[seed / 2 % 2];
      double wins[3] = { 0 };
      Yard yard;

      generate (&yard, seed, seed / 4 % 2);

      g_auto (VtSetup) setup = stage_set_up (&yard.stage, rules, rules, "bots=2 time_limit=60");
      for (setup.seed = 1000 * seed; setup.seed < 1000 * seed + 150; setup.seed++)
        {
          g_autoptr (VtMatch) match = vt_match_new (&setup);

          wins[play_out (match)->winner]++;
        }

      double lead = wins[VT_WINNER_RED] - wins[VT_WINNER_BLUE],
             decided = wins[VT_WINNER_RED] + wins[VT_WINNER_BLUE];
      g_test_message ("map %u: red leads by %g of %g", seed, lead, decided);
      g_assert_cmpfloat (decided, >, 50);
      chi_squared += lead * lead / decided;
    }

  /* A fair game passes this more than 999 times in 1000. */
  g_assert_cmpfloat (chi_squared, <, n_maps + 5 * sqrt (2 * n_maps));
}

void
add_fairness_tests (void)
{
  g_test_add_func ("/fairness/answers", test_answers);
  g_test_add_func ("/fairness/rock-in-a-corner", test_rock_in_a_corner);
  g_test_add_func ("/fairness/matches", test_matches);
}
