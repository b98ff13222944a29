#include "test-map.h"

#include "map/vt-key-file.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

static void
test_overrides (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("yard.dia");
  g_autoptr (VtMap) map = NULL;
  g_autoptr (VtMap) rescaled = NULL;

  test_write ("yard.INI",
              "\xef\xbb\xbf; Notes\r[ Map ]\r\n  SCALE =\u00a02  # twice\r\n"
              "[markers]\r\nRed_Base=1.5, 2\r\n[labels]\r\nwell = 7,8\r\nold mill = 1,1\r\n"
              "[terrain]\r\nstyle = \"Walls\"\r\nwall height = 4\r\n");
  map = test_load_text ("yard.dia", YARD);
  g_assert_null (map->warnings[0]);
  test_assert_point (map->bounds.max, 80, 40);
  test_assert_point (map->markers[VT_MARKER_RED_BASE], 3, 4);
  test_assert_point (map->markers[VT_MARKER_FLAG], 40, 20);
  g_assert_cmpuint (map->n_labels, ==, 2);
  test_assert_point (map->labels[0].position, 14, 16);
  g_assert_true (map->look->upright);
  g_assert_cmpfloat (map->look->wall_height, ==, 4);

  rescaled = vt_map_load (file, 10, NULL, NULL);
  test_assert_point (rescaled->markers[VT_MARKER_RED_BASE], 15, 20);
}

static void
test_warnings (void)
{
  g_autoptr (VtMap) map = NULL;

  test_write ("yard.ini", "[map]\nscael = 2\nflag = 1,1\nweather = fine\n");
  map = test_load_text ("yard.dia", YARD);
  g_assert_true (g_pattern_match_simple ("*yard.ini:2: *“scale”?", map->warnings[0]));
  g_assert_true (g_pattern_match_simple ("*yard.ini:3: *[markers]", map->warnings[1]));
  g_assert_true (g_pattern_match_simple ("*yard.ini:4: *no such key", map->warnings[2]));
  test_assert_point (map->markers[VT_MARKER_FLAG], 20, 10);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "scale = 2", "*yard.ini:1: *group*" },
    { "[map]\n\nscale 2", "*yard.ini:3: Expected*" },
    { "[map]\nscale = 0,5", "*yard.ini:2: *comma*" },
    { "[map]\nscale = 0", "*yard.ini:2: *from 0.001 to 1000" },
    { "[map]\nscale = 1\nScale = 2", "*yard.ini:3: *twice" },
    { "[map]\nversion = 2", "*version 2*" },
    { "[markers]\nflag = 1,5, 2,5", "*yard.ini:2: *comma*" },
    { "[markers]\nflag = 1e9, 0", "*yard.ini:2: *limit*" },
    { "[terrain]\nstyle = lava", "*yard.ini:2: *“hills” or “walls”" },
    { "[terrain]\ndecal = missing.png", "*yard.ini:2: *missing.png*" },
    { "[terrain]\ndecal = yard.dia", "*yard.ini:2: *not a PNG*" },
  };
  g_autofree char *long_line = g_strnfill (VT_KEY_FILE_MAX_LINE + 1, 'a');

  test_write ("yard.dia", YARD);
  test_write ("yard.ini", long_line);
  test_refuse ("yard.dia", "*yard.ini:1: *limit*");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_write ("yard.ini", cases[i][0]);
      test_refuse ("yard.dia", cases[i][1]);
    }
}

static void
test_save_markers (void)
{
  static const char *const cases[][3] = {
    { "", "red base", "[markers]\nred base = 7, 8.5\n" },
    { "[Markers]\n  FLAG=1,1  ; mine\n", "flag", "[Markers]\n  FLAG=7, 8.5  ; mine\n" },
    { "\xef\xbb\xbf[Markers]\r\n\r\n[map]", "flag 2",
      "\xef\xbb\xbf[Markers]\r\nflag 2 = 7, 8.5\r\n\r\n[map]" },
    { "[labels]\nflag = 1,1", "flag", "[labels]\nflag = 7, 8.5" },
    { "[map]\nscale = 1", "well", "[map]\nscale = 1\n\n[labels]\nWell = 7, 8.5\n" },
  };
  const VtPoint markers[VT_N_MARKERS] = { { 3, 5 }, { 70, 100.0 / 3 }, { 41, 21 } };
  g_autoptr (GFile) file = g_file_new_for_path ("yard.dia");
  g_autoptr (GFile) key_file = vt_key_file_locate (file);
  g_autoptr (VtMap) map = NULL;
  g_autoptr (VtMap) before = NULL;
  g_autoptr (VtMap) moved = NULL;
  g_autofree char *text = NULL;

  test_write ("yard.ini",
              "# Mine\n[Markers]\n# Here\nFLAG = 1,1\n\n[map]\nscale = 2 # big\n# End\n");
  before = test_load_text ("yard.dia", YARD);
  moved = vt_map_move_markers (before, markers);
  g_assert_true (vt_key_file_save_markers (file, moved, NULL));
  map = test_load ("yard.dia");
  g_assert_cmpmem (map->markers, sizeof markers, moved->markers, sizeof markers);
  g_assert_true (g_file_load_contents (key_file, NULL, &text, NULL, NULL, NULL));
  g_assert_true (g_pattern_match_simple ("# Mine*# Here\nFLAG*20.5, 10.5*2 # big\n# End*", text));

  /* One place alone, with every other byte as it was. */
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VtMap) loaded = NULL;
      g_autoptr (VtMap) changed = NULL;
      g_autofree char *saved = NULL;

      test_write ("yard.ini", cases[i][0]);
      loaded = test_load ("yard.dia");
      changed = vt_map_move_place (loaded, cases[i][1], vt_point (7, 8.5));
      g_assert_true (vt_key_file_save_markers (file, changed, NULL));
      saved = test_read ("yard.ini");
      g_assert_cmpstr (saved, ==, cases[i][2]);
    }

  /* A file that cannot be understood is not replaced. */
  test_write ("yard.ini", "my notes");
  g_assert_false (vt_key_file_save_markers (file, moved, NULL));
}

static void
test_flag_sites (void)
{
  g_autoptr (VtMap) map = NULL;
  g_autoptr (VtMap) moved = NULL;
  g_autoptr (VtMap) stored = NULL;
  VtLabel sites[VT_MAX_FLAG_SITES];

  test_write ("yard.ini", "[markers]\nFlag_3 = 3,3\nflag 2 = 2,2\n");
  map =
      test_load_text ("yard.dia", DRAWING (BOX ("0,0", "40", "20") BOX ("4,2", "10", "8")
                                               TEXT ("10,10", "FLAG 10") TEXT ("9,9", "flag 3")
                                                   TEXT ("1,1", "flag") TEXT ("5,5", "flagpole")));
  g_assert_null (map->warnings[0]);
  moved = vt_map_move_place (map, "flag2", vt_point (2, 7));
  stored = test_store (moved);
  g_assert_cmpuint (stored->n_labels, ==, 4);
  g_assert_cmpuint (vt_map_get_flag_sites (stored, sites), ==, 4);
  test_assert_point (sites[0].position, 1, 1);
  test_assert_point (sites[1].position, 2, 7);
  test_assert_point (sites[2].position, 3, 3);
  g_assert_cmpstr (sites[3].name, ==, "FLAG 10");
  vt_map_get_flag_sites (map, sites);
  test_assert_point (sites[1].position, 2, 2);
}

void
test_add_key_file (void)
{
  test_add ("/key-file/flag-sites", test_flag_sites);
  test_add ("/key-file/overrides", test_overrides);
  test_add ("/key-file/warnings", test_warnings);
  test_add ("/key-file/refusals", test_refusals);
  test_add ("/key-file/save-markers", test_save_markers);
}
