/* Placing the markers that a map lacks, and complaining of those that cannot be played. */
#include <string.h>

#include "test-space.h"

/* Lopsided, with a walled-off strip on the right. */
static VtMap *
map_new (guint marked)
{
  const VtBounds walls[] = { { { 15, 0 }, { 18, 22 } },
                             { { 40, 12 }, { 50, 30 } },
                             { { 70, 0 }, { 71, 30 } } };
  const VtPoint markers[] = { { 5, 5 }, { 64, 25 }, { 30, 15 } };
  VtMap *map = boxes_map_new (vt_point (76, 30), walls, G_N_ELEMENTS (walls));

  for (VtMarker m = 0; m < VT_N_MARKERS; m++)
    {
      map->marked[m] = marked >> m & 1;
      map->markers[m] = markers[m];
    }
  return map;
}

static void
test_any_unmarked (void)
{
  for (guint marked = 0; marked < 7; marked++)
    {
      g_autoptr (VtMap) map = map_new (marked);
      g_autoptr (VtSpace) space = space_new (map);
      const char *warning = vt_space_get_warnings (space)[0];
      VtPoint at[VT_N_MARKERS];

      for (VtMarker m = 0; m < VT_N_MARKERS; m++)
        {
          at[m] = vt_space_get_marker (space, m);
          g_assert_cmpint (strstr (warning, vt_marker_name (m)) == NULL, ==, map->marked[m]);
          g_assert_true (!map->marked[m] || vt_point_equal (at[m], map->markers[m]));
        }
      g_assert_cmpfloat (vt_space_distance (space, at[0], at[1]), >, 65);
      g_assert_cmpfloat_with_epsilon (vt_space_distance (space, at[0], at[2]),
                                      vt_space_distance (space, at[1], at[2]), 0.01);
    }
}

static void
test_symmetric_map (void)
{
  const VtBounds walls[] = { { { 15, 0 }, { 18, 22 } }, { { 42, 8 }, { 45, 30 } } };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (60, 30), walls, G_N_ELEMENTS (walls));
  g_autoptr (VtSpace) space = space_new (map);
  VtPoint blue = vt_space_get_marker (space, VT_MARKER_BLUE_BASE);

  assert_near (mirrored (space, vt_space_get_marker (space, VT_MARKER_RED_BASE)), blue.x, blue.y,
               1e-6);
  assert_near (vt_space_get_marker (space, VT_MARKER_FLAG), 30, 15, 1e-6);
}

static void
assert_refused (VtMap *map, double radius, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (vt_space_new (map, radius, SIGHT_RANGE, NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("“%s” is not like “%s”", error->message, pattern);
}

static void
test_refusals (void)
{
  g_autoptr (VtMap) map = map_new (7);
  g_autoptr (VtMap) cell = boxes_map_new (vt_point (1.5, 1.5), NULL, 0);

  assert_refused (map, 20, "boxes: nowhere is wide enough*");
  assert_refused (cell, RADIUS, "boxes: *too little room*");
  map->markers[VT_MARKER_FLAG] = vt_point (45, 20);
  assert_refused (map, RADIUS, "boxes: “flag” at (45.0, 20.0) is inside an obstacle*");
  map->markers[VT_MARKER_FLAG] = vt_point (73, 20);
  assert_refused (map, RADIUS,
                  "boxes: “flag” at (73.0, 20.0) is cut off from “red base” at (5.0, 5.0)*");
}

static void
test_by_a_wall (void)
{
  g_autoptr (VtMap) map = map_new (7);
  VtPoint position;

  map->markers[VT_MARKER_FLAG] = vt_point (18, 10);
  map->labels = g_new (VtLabel, 1);
  map->labels[map->n_labels++] = (VtLabel){ g_strdup ("Old Tower"), { 41, 20 } };

  g_autoptr (VtSpace) space = space_new (map);
  g_assert_null (vt_space_get_warnings (space)[0]);
  assert_near (vt_space_get_marker (space, VT_MARKER_FLAG), 18 + RADIUS, 10, 0.01);
  g_assert_true (vt_space_find_label (space, "oldtower", &position));
  assert_near (position, 40 - RADIUS, 20, 0.01);
  g_assert_false (vt_space_find_label (space, "bridge", &position));
}

static void
test_flag_by_a_base (void)
{
  g_autoptr (VtMap) map = map_new (7);

  map->markers[VT_MARKER_FLAG] = vt_point (64, 22);

  g_autoptr (VtSpace) space = space_new (map);
  g_assert_nonnull (strstr (vt_space_get_warnings (space)[0], "only 3.0 m from “blue base”"));
}

void
add_marker_tests (void)
{
  g_test_add_func ("/markers/any-unmarked", test_any_unmarked);
  g_test_add_func ("/markers/symmetric-map", test_symmetric_map);
  g_test_add_func ("/markers/refusals", test_refusals);
  g_test_add_func ("/markers/by-a-wall", test_by_a_wall);
  g_test_add_func ("/markers/flag-by-a-base", test_flag_by_a_base);
}
