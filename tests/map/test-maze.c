#include "test-map.h"

#include "base/vt-file.h"
#include "base/vt-random.h"
#include "map/vt-look.h"
#include "map/vt-maze.h"

/* One region, with all of its places in it. */
static void
assert_sound (const VtMap *map)
{
  const VtRegion *floor = map->walkable;

  g_assert_null (map->warnings[0]);
  g_assert_cmpuint (floor->rings[floor->n_rings - 1].polygon, ==, 0);
  for (guint i = 0; i < VT_N_MARKERS; i++)
    g_assert_true (map->marked[i] && vt_region_contains (floor, map->markers[i]));
  for (guint i = 0; i < map->n_labels; i++)
    g_assert_true (vt_region_contains (floor, map->labels[i].position));
}

/* It is also the same when turned half way round. */
static void
assert_fair (const VtMap *map)
{
  VtPoint sum = vt_point_add (map->bounds.min, map->bounds.max),
          size = vt_bounds_size (map->bounds);
  const VtRegion *floor = map->walkable;
  VtRandom random = vt_random_new (1, 0);

  assert_sound (map);
  test_assert_point (vt_point_add (map->markers[0], map->markers[1]), sum.x, sum.y);
  test_assert_point (map->markers[VT_MARKER_FLAG], sum.x / 2, sum.y / 2);

  for (guint i = 0; i < 2000; i++)
    {
      VtPoint point = map->bounds.min;

      point.x += size.x * vt_random_unit (&random);
      point.y += size.y * vt_random_unit (&random);
      g_assert_cmpint (vt_region_contains (floor, point), ==,
                       vt_region_contains (floor, vt_point_sub (sum, point)));
    }
}

static VtMap *
load_maze (const VtMazeOptions *options)
{
  g_autofree char *text = vt_maze_generate (options);

  return test_load_text ("maze.dia", text);
}

static void
test_sizes (void)
{
  for (guint i = 0; i < 16; i++)
    {
      VtMazeOptions options = { 2 + i % 4, 2 + i / 4, i, 2.337, .windows = 0.3 };
      g_autoptr (VtMap) map = load_maze (&options);

      assert_fair (map);
      g_assert_true (map->look->upright || map->obstacle_area == 0);
      /* With no openings there are no loops. */
      g_assert_cmpuint (map->walkable->n_rings, ==, 1);
      test_assert_point (map->markers[VT_MARKER_RED_BASE], 1.17, 1.17);
    }
}

static void
test_empty (void)
{
  VtMazeOptions options = { 5, 4, 1, 4, .openings = 1 };
  g_autoptr (VtMap) map = load_maze (&options);

  assert_fair (map);
}

static void
test_shares (void)
{
  /* A perfect maze of 9 by 9 cells has 8 * 8 walls, each of 4 square metres. */
  VtMazeOptions options = { 9, 9, 5, 4, .openings = 0.25, .windows = 0.5 };
  g_autoptr (VtMap) map = load_maze (&options);
  g_autofree char *first = vt_maze_generate (&options);
  g_autofree char *again = vt_maze_generate (&options);
  g_autofree char *other = NULL;

  assert_fair (map);
  g_assert_cmpfloat (vt_region_area (map->see_through) - vt_region_area (map->walkable), ==,
                     24 * 4);
  options.seed++;
  other = vt_maze_generate (&options);
  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);
}

/* Dia reads a maze and saves it again, and it is the same map. */
static void
test_dia_opens_it (void)
{
  VtMazeOptions options = vt_maze_options_default ();
  g_autoptr (VtMap) before = load_maze (&options);
  g_autoptr (VtMap) after = NULL;

  if (!test_resave_in_dia ("maze.dia", "saved.dia"))
    return;
  after = test_load ("saved.dia");
  assert_fair (after);
  g_assert_cmpuint (after->n_shapes, ==, before->n_shapes);
  g_assert_cmpfloat (after->obstacle_area, ==, before->obstacle_area);
}

static gboolean
is_flag_hidden (const VtMap *map)
{
  const VtRegion *open = map->see_through != NULL ? map->see_through : map->walkable;

  for (guint i = 0; i < 200; i++)
    if (!vt_region_contains (open, vt_point_lerp (map->markers[VT_MARKER_RED_BASE],
                                                  map->markers[VT_MARKER_FLAG], i / 200.0)))
      return TRUE;
  return FALSE;
}

static void
test_built_in (void)
{
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_MAP);

  g_assert_cmpuint (g_strv_length (names), >=, 6);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GFile) file = vt_file_find (names[i], VT_BUILTIN_MAP, NULL);
      g_autoptr (VtMap) map = vt_map_load (file, 0, NULL, NULL);

      if (g_str_equal (names[i], "millpond")) /* which was balanced by playing */
        assert_sound (map);
      else
        assert_fair (map);
      g_assert_true (is_flag_hidden (map));
    }
}

void
test_add_maze (void)
{
  test_add ("/maze/sizes", test_sizes);
  test_add ("/maze/empty", test_empty);
  test_add ("/maze/shares", test_shares);
  test_add ("/maze/dia-opens-it", test_dia_opens_it);
  test_add ("/built-in/fair", test_built_in);
}
