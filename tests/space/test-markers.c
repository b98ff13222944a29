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

  guint count;
  const VtPoint *sites = vt_space_get_flag_sites (space, &count);
  g_assert_cmpuint (count, ==, 3);
  assert_near (mirrored (space, sites[1]), sites[2].x, sites[2].y, 1e-6);
}

/* Three lanes, mirrored left to right. */
static void
test_sites_on_different_ways (void)
{
  const VtBounds blocks[] = { { { 20, 8 }, { 60, 14 } }, { { 16, 22 }, { 64, 31 } } };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (80, 40), blocks, G_N_ELEMENTS (blocks));
  guint count, lanes = 0;

  map->marked[0] = map->marked[1] = TRUE;
  map->markers[0] = vt_point (5, 19);
  map->markers[1] = vt_point (75, 19);

  g_autoptr (VtSpace) space = space_new (map);
  const VtPoint *sites = vt_space_get_flag_sites (space, &count);
  g_assert_cmpuint (count, ==, 3);
  for (guint i = 0; i < count; i++)
    {
      g_assert_cmpfloat_with_epsilon (sites[i].x, 40, 1e-6);
      lanes |= sites[i].y < 8 ? 1 : sites[i].y < 22 ? 2 : 4;
    }
  g_assert_cmpuint (lanes, ==, 7);
}

/* Three long corridors meet, off the middle. Only with a base in each of two is there more than one
 * place that is equally far from both. */
static void
test_sites_on_a_third_way (void)
{
  const VtBounds rock[] = { { { 0, 5 }, { 90, 70 } }, { { 95, 5 }, { 220, 70 } } };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (220, 70), rock, G_N_ELEMENTS (rock));
  g_autoptr (VtSpace) space = space_new (map);
  guint count;
  const VtPoint *sites = vt_space_get_flag_sites (space, &count);

  g_assert_cmpuint (count, >, 1);
  for (guint i = 0; i < count; i++)
    g_assert_cmpfloat_with_epsilon (
        vt_space_distance (space, sites[i], vt_space_get_marker (space, VT_MARKER_RED_BASE)),
        vt_space_distance (space, sites[i], vt_space_get_marker (space, VT_MARKER_BLUE_BASE)), 3);
}

static void
test_marked_sites (void)
{
  g_autoptr (VtMap) map = map_new (7);
  guint count;

  map->labels = g_new (VtLabel, 1);
  map->labels[map->n_labels++] = (VtLabel){ g_strdup ("flag 2"), { 30, 25 } };

  g_autoptr (VtSpace) space = space_new (map);
  const VtPoint *sites = vt_space_get_flag_sites (space, &count);
  g_assert_cmpuint (count, ==, 2);
  assert_near (sites[0], 30, 15, 0);
  assert_near (sites[1], 30, 25, 0);
}

static void
test_bases_on_any_size (void)
{
  const double cases[][3] = { { 8, 6, 12 }, { 300, 100, 150 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VtMap) map = boxes_map_new (vt_point (cases[i][0], cases[i][0]), NULL, 0);
      g_autoptr (VtSpace) space = space_new (map);
      double apart =
          vt_point_distance (vt_space_get_marker (space, 0), vt_space_get_marker (space, 1));

      g_assert_cmpfloat (apart, >, cases[i][1]);
      g_assert_cmpfloat (apart, <, cases[i][2]);
    }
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
  map->scale = 2;
  assert_refused (map, RADIUS, "boxes: “flag” at (22.50, 10.00) is inside an obstacle*");
  map->scale = 1;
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
  g_test_add_func ("/markers/sites-on-different-ways", test_sites_on_different_ways);
  g_test_add_func ("/markers/sites-on-a-third-way", test_sites_on_a_third_way);
  g_test_add_func ("/markers/marked-sites", test_marked_sites);
  g_test_add_func ("/markers/bases-on-any-size", test_bases_on_any_size);
  g_test_add_func ("/markers/refusals", test_refusals);
  g_test_add_func ("/markers/by-a-wall", test_by_a_wall);
  g_test_add_func ("/markers/flag-by-a-base", test_flag_by_a_base);
}
