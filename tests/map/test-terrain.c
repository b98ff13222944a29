#include "test-map.h"

#include "base/vt-file.h"
#include "base/vt-geos.h"
#include "base/vt-random.h"
#include "base/vt-text.h"
#include "map/vt-heightmap.h"
#include "map/vt-map-conversion.h"
#include "map/vt-terrain.h"

static double
measure_depth (const VtRegion *region, VtPoint point)
{
  double nearest = INFINITY;

  for (const VtRing *ring = region->rings; ring < region->rings + region->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      {
        const VtPoint *points = &region->points[ring->first];
        VtPoint foot = vt_point_on_segment (point, points[i], points[(i + 1) % ring->count]);

        nearest = MIN (nearest, vt_point_distance (point, foot));
      }
  return vt_region_contains (region, point) ? -nearest : nearest;
}

/* Depths agree with brute force, bots walk on nearly level ground, and obstacles stand out. */
static void
test_generated (void)
{
  g_autoptr (GFile) file = vt_file_find ("canyon", VT_BUILTIN_MAP, NULL);
  g_autoptr (VtMap) map = vt_map_load (file, 0, NULL, NULL);
  g_autoptr (VtTerrain) terrain = vt_terrain_new (map, 0);
  VtRandom random = vt_random_new (1, 0);

  g_assert_cmpuint (terrain->columns % 32, ==, 1);
  g_assert_cmpuint (terrain->rows % 32, ==, 1);
  for (guint i = 0; i < 4000; i++)
    {
      guint x = vt_random_below (&random, terrain->columns);
      guint y = vt_random_below (&random, terrain->rows);
      VtPoint sample = vt_point_advance (terrain->origin, vt_point (x, y), terrain->spacing);
      VtPoint between = vt_point_advance (sample, vt_point (0.5, 0.5), terrain->spacing);
      double depth = measure_depth (map->walkable, between);
      double height = vt_terrain_height_at (terrain, between);

      g_assert_cmpfloat_with_epsilon (terrain->wall_depths[y * terrain->columns + x],
                                      measure_depth (map->walkable, sample), 0.05);
      if (depth < -0.3)
        g_assert_cmpfloat (fabs (height), <, 0.35);
      else if (measure_depth (map->see_through, between) > 2.5)
        g_assert_cmpfloat (height, >, 1);
      else if (depth > 2.5 && measure_depth (map->see_through, between) < -2.5)
        g_assert_cmpfloat (height, <, terrain->water_height);
    }
}

static void
test_narrow_water (void)
{
  static const double widths[] = { 1, 2, 3, 4, 6 };
  g_autoptr (VtMapDocument) document = vt_map_document_new ();

  vt_map_document_add_box (document, VT_ROLE_OUTLINE, (VtBounds){ .max = { 120, 40 } });
  vt_map_document_add_box (document, VT_ROLE_HILL, (VtBounds){ { 2, 2 }, { 6, 6 } });
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    vt_map_document_add_box (document, VT_ROLE_WINDOW,
                             (VtBounds){ { 20 + 20 * i, 10 }, { 20 + 20 * i + widths[i], 30 } });

  g_autoptr (VtMap) map = vt_map_new_for_document (document, NULL, NULL, NULL);
  g_autoptr (VtTerrain) terrain = vt_terrain_new (map, 0);
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    for (guint y = 13; y <= 27; y++)
      {
        VtPoint middle = vt_point (20 + 20 * i + widths[i] / 2, y),
                shore = vt_point (19.6 + 20 * i, y);

        g_assert_cmpfloat (vt_terrain_height_at (terrain, middle), <, terrain->water_height);
        g_assert_cmpfloat (fabs (vt_terrain_height_at (terrain, shore)), <, 0.35);
      }
}

static double
measure_yard (const char *keys, VtPoint point)
{
  g_autoptr (VtMap) map = NULL;
  g_autoptr (VtTerrain) terrain = NULL;

  test_write ("yard.ini", keys);
  map = test_load_text ("yard.dia", YARD);
  terrain = vt_terrain_new (map, 0);
  return vt_terrain_height_at (terrain, point);
}

static void
test_keys (void)
{
  VtPoint hill = { 9, 6 };
  double usual = measure_yard ("", hill);

  g_assert_cmpfloat (measure_yard ("[terrain]\nseed = 1", hill), ==, usual);
  g_assert_cmpfloat (measure_yard ("[terrain]\nseed = 2", hill), !=, usual);
  g_assert_cmpfloat (measure_yard ("[terrain]\nheight = 20", hill), >, 1.8 * usual);
  g_assert_cmpfloat (measure_yard ("[terrain]\nstyle = walls", hill), ==, 0);
}

/* The picture has a white box where the yard has its obstacle, at twice the resolution. */
static void
test_registration (void)
{
  static const VtPoint low[] = { { 31, 6 }, { 9, 14 }, { 31, 14 }, { 3.3, 6 }, { 9, 10.7 } };
  static const VtPoint high[] = { { 4.7, 2.7 }, { 13.3, 9.3 } };
  const char *keys = "[terrain]\nheightmap = paint.png\nheight = 6";

  test_write_picture ("paint.png", 80, 40, (VtBounds){ { 8, 4 }, { 28, 20 } }, 0xffffffff);
  for (guint i = 0; i < G_N_ELEMENTS (low); i++)
    g_assert_cmpfloat_with_epsilon (measure_yard (keys, low[i]), 0, 0.1);
  for (guint i = 0; i < G_N_ELEMENTS (high); i++)
    g_assert_cmpfloat_with_epsilon (measure_yard (keys, high[i]), 6, 0.1);
}

static void
test_export (void)
{
  g_autoptr (VtMap) map = test_load_text ("yard.dia", YARD);
  g_autoptr (GFile) file = g_file_new_for_path ("out.png");
  double height;
  g_autoptr (GdkPixbuf) picture = vt_heightmap_draw (map, 200, &height);
  g_autofree char *keys =
      g_strconcat ("[terrain]\nheightmap = out.png\nheight = ", vt_number_text (height).text, NULL);

  g_assert_cmpint (gdk_pixbuf_get_height (picture), ==, 100);
  g_assert_true (gdk_pixbuf_save (picture, g_file_peek_path (file), "png", NULL, NULL));
  for (int x = 2; x < 40; x += 7)
    g_assert_cmpfloat_with_epsilon (measure_yard (keys, vt_point (x, 6)),
                                    measure_yard ("", vt_point (x, 6)), 0.25);
}

/* Water is given as well-known text, on a map of 60 m square. */
static GArray *
find_bridges (const char *text)
{
  GEOSWKTReader *reader = GEOSWKTReader_create_r (vt_geos ());
  g_autoptr (GEOSGeometry) wet = GEOSWKTReader_read_r (vt_geos (), reader, text);
  g_autoptr (GEOSGeometry) all = GEOSGeom_createRectangle_r (vt_geos (), 0, 0, 60, 60);
  g_autoptr (GEOSGeometry) dry = GEOSDifference_r (vt_geos (), all, wet);
  g_autoptr (VtRegion) water = vt_geos_to_region (wet), walkable = vt_geos_to_region (dry);

  GEOSWKTReader_destroy_r (vt_geos (), reader);
  return vt_bridges_find (water, walkable);
}

static void
test_bridges (void)
{
  g_autoptr (GArray) river = find_bridges (
      "MULTIPOLYGON (((20 0, 30 0, 30 28, 20 28, 20 0)), ((20 32, 30 32, 30 60, 20 60, 20 32)))");
  g_autoptr (GArray) plain = find_bridges (
      "MULTIPOLYGON (((20 0, 30 0, 30 20, 20 20, 20 0)), ((20 40, 30 40, 30 60, 20 60, 20 40)))");
  g_autoptr (GArray) spit =
      find_bridges ("POLYGON ((9 9, 40 9, 40 40, 9 40, 9 26, 30 26, 30 22, 9 22, 9 9))");
  g_autoptr (GArray) lane = find_bridges (
      "MULTIPOLYGON (((20 9, 22 9, 22 40, 20 40, 20 9)), ((28 9, 29 9, 29 40, 28 40, 28 9)))");
  const VtBridge *bridge;

  g_assert_cmpuint (plain->len + spit->len + lane->len, ==, 0);
  g_assert_cmpuint (river->len, ==, 1);
  bridge = &g_array_index (river, VtBridge, 0);
  g_assert_cmpfloat_with_epsilon (vt_region_area (bridge->deck), 40, 3);
  g_assert_cmpfloat (fabs (bridge->along.x), >, 0.99);
}

void
test_add_terrain (void)
{
  test_add ("/terrain/generated", test_generated);
  test_add ("/terrain/narrow-water", test_narrow_water);
  test_add ("/terrain/bridges", test_bridges);
  test_add ("/terrain/keys", test_keys);
  test_add ("/terrain/registration", test_registration);
  test_add ("/terrain/export", test_export);
}
