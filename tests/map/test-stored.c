#include "test-map.h"

#include "map/vt-terrain.h"

static void
test_round_trip (void)
{
  g_autoptr (GFile) decal = g_file_new_for_path ("decal.png");
  g_autoptr (VtMap) map = NULL;
  g_autoptr (VtMap) copy = NULL;
  g_autoptr (VtTerrain) terrain = NULL;
  g_autoptr (GVariant) first = NULL;
  g_autoptr (GVariant) second = NULL;

  test_write_picture ("decal.png", 5, 3, (VtBounds){ .max = { 1, 1 } }, 0xffffffff);
  test_write ("yard.ini", "[terrain]\ndecal = decal.png\nseed = 9\nstyle = walls");
  map = test_load_text ("yard.dia", YARD);
  g_assert_true (g_file_delete (decal, NULL, NULL));

  copy = test_store (map);
  first = g_variant_ref_sink (vt_map_to_variant (map));
  second = g_variant_ref_sink (vt_map_to_variant (copy));
  g_assert_cmpvariant (first, second);
  terrain = vt_terrain_new (copy, 32);
  g_assert_cmpint (gdk_pixbuf_get_width (terrain->decal), ==, 5);
  g_assert_cmpfloat (terrain->wall_height, >, 0);
  g_assert_cmpstr (copy->labels[0].name, ==, "Well");
}

static void
test_damage (void)
{
  static const char *const cases[][2] = {
    { "name", "1" },
    { "scale", "nan" },
    { "bounds", "(0.0, 0.0, 0.0, 0.0)" },
    { "bounds", "(0.0, 0.0, 10.0, 10.0)" },
    { "bounds", "(0.0, 0.0, inf, 20.0)" },
    { "flag", "(nan, 0.0)" },
    { "labels", "[('a', 1e30, 0.0)]" },
    { "walkable", "'none'" },
    { "see_through", "[[[(0.0, 0.0), (1.0, 1.0)]]]" },
    { "look", "{'height': <-1.0>}" },
    { "look", "{'decal': <b'decal.png'>}" },
  };
  g_autoptr (VtMap) map = test_load_text ("yard.dia", YARD);
  g_autoptr (GVariant) sound = g_variant_ref_sink (vt_map_to_variant (map));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariantDict) entries = g_variant_dict_new (sound);
      g_autoptr (GVariant) damaged = NULL;
      g_autoptr (GError) error = NULL;

      g_variant_dict_insert_value (entries, cases[i][0], g_variant_new_parsed (cases[i][1], NULL));
      damaged = g_variant_ref_sink (g_variant_dict_end (entries));
      g_assert_null (vt_map_from_variant (damaged, &error));
      g_assert_nonnull (error);
    }
}

static void
test_moved_markers (void)
{
  const VtPoint markers[VT_N_MARKERS] = { { 1, 2 }, { 30, 4 }, { 25, 6 } };
  VtMap *map = test_load_text ("yard.dia", YARD);
  g_autoptr (VtMap) moved = vt_map_move_markers (map, markers);
  g_autoptr (VtMap) copy = NULL;

  test_assert_point (map->markers[VT_MARKER_FLAG], 20, 10);
  vt_map_unref (map);
  copy = test_store (moved);
  g_assert_true (copy->marked[VT_MARKER_RED_BASE]);
  test_assert_point (copy->markers[VT_MARKER_FLAG], 25, 6);
}

void
test_add_stored (void)
{
  test_add ("/stored/moved-markers", test_moved_markers);
  test_add ("/stored/round-trip", test_round_trip);
  test_add ("/stored/damage", test_damage);
}
