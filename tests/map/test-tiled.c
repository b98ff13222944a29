/* Tiled 1.8 wrote the samples. */
#include "test-map.h"

#include "map/vt-key-file.h"

#define TMX(body)                                                                                  \
  "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>\n" body "</"   \
  "map>"
#define TILES(name, form, data)                                                                    \
  "<layer name='" name "' width='3' height='2'><data " form ">" data "</data></layer>"
#define CSV(name, data) TILES (name, "encoding='csv'", data)

static void
test_samples (void)
{
  static const char *const names[] = { "yard.tmx", "yard.tmj", "yard-infinite.tmx",
                                       "yard-infinite.tmj" };
  static const VtPoint blocked[] = {
    { 2.5, 1.5 },  /* a whole tile, in a group with an offset */
    { 4.2, 1.2 },  /* a tile whose collision shape is a triangle at its top left */
    { 5.8, 1.2 },  /* the same, flipped across */
    { 6.2, 1.8 },  /* flipped down */
    { 7.1, 1.7 },  /* transposed */
    { 9.5, 7.5 },  /* a rectangle turned by 90° */
    { 3, 7 },      /* an ellipse */
    { 13.5, 2.2 }, /* a polygon */
    { 13, 8.5 },   /* a template */
    { 6.3, 8.2 },  /* a tile as an object, at twice its size */
  };
  static const VtPoint open[] = {
    { 1.5, 1.5 }, { 4.2, 1.7 }, { 5.2, 1.4 },  { 6.2, 1.2 }, { 7.7, 1.1 },
    { 11, 5.5 },  { 1.1, 6.1 }, { 12.2, 3.8 }, { 7.5, 9.5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (SAMPLES, names[i], NULL);
      g_autoptr (VtMap) map = test_load (path);
      VtLabel sites[VT_MAX_FLAG_SITES];

      test_assert_warning (map, NULL);
      test_assert_point (map->bounds.max, 16, 12);
      g_assert_cmpfloat_with_epsilon (map->obstacle_area, 1 + 4 * 0.25 + 4 + 2 * G_PI + 2 + 2 + 1,
                                      0.03);
      for (guint k = 0; k < G_N_ELEMENTS (blocked); k++)
        g_assert_false (vt_region_contains (map->walkable, blocked[k]));
      for (guint k = 0; k < G_N_ELEMENTS (open); k++)
        g_assert_true (vt_region_contains (map->walkable, open[k]));
      test_assert_point (map->markers[VT_MARKER_RED_BASE], 1, 11);
      g_assert_cmpuint (vt_map_get_flag_sites (map, sites), ==, 1);
      test_assert_point (sites[0].position, 8, 4);
      g_assert_cmpstr (map->labels[1].name, ==, "old well");
      g_assert_cmpuint (g_strv_length (map->files), ==, 4);
    }
}

static void
test_encodings (void)
{
  static const char *const maps[] = {
    "<!DOCTYPE map SYSTEM 'map.dtd'>" TMX (CSV ("outerWalls2", "\r\n0,1,0,\r\n0,0,2147483649\r\n")),
    TMX (TILES ("Collision", "",
                "<tile/><tile gid='1'/><tile/><tile/><tile gid='0'/><tile gid='9'/>")),
    TMX (TILES ("walls", "encoding='base64'", "AAAAAAEAAAAAAAAAAAAAAAAAAAABAAAA")),
    TMX (TILES ("walls", "encoding='base64' compression='gzip'",
                "H4sIAAAAAAACA2NgYGBgZEAFID4AA5YafhgAAAA=")),
    TMX (TILES ("walls", "encoding='base64' compression='zlib'", "eJxjYGBgYGRABSA+AAAwAAM=")),
    TMX (TILES ("walls", "encoding='base64' compression='zstd'",
                "KLUv/SAYhQAAUAAAAAABAAEAAAABADIoAg==")),
    "\xef\xbb\xbf "
    "{\"width\":3,\"height\":2,\"tilewidth\":8,\"tileheight\":8,\"layers\":[{\"type\":"
    "\"tilelayer\","
    "\"name\":\"Obstacles\",\"width\":3,\"height\":2,\"data\":[0,1,0,0,0,2147483649]}]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autoptr (VtMap) map = test_load_text ("a", maps[i]);

      g_assert_cmpfloat (map->obstacle_area, ==, 2);
      g_assert_false (vt_region_contains (map->walkable, vt_point (2.5, 1.5)));
    }
}

static void
test_choice_of_layers (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("a.tmx");
  g_auto (GStrv) names = NULL;
  g_autoptr (VtMap) map = NULL;

  test_write ("a.tmx", TMX (CSV ("Wallpaper", "1,1,1,1,1,1") CSV ("Trees, #2", "0,1,0,0,0,0")
                                CSV ("Water", "0,0,0,1,1,0")));
  test_refuse ("a.tmx", "*a.tmx: *“layers”*“Wallpaper”, “Trees, #2”, “Water”");
  names = vt_map_list_layers (file, NULL, NULL);
  g_assert_true (vt_key_file_save_import (file, &(VtImport){ .layers = names + 1 }, NULL));
  map = test_load ("a.tmx");
  g_assert_cmpfloat (vt_region_area (map->walkable), ==, 3);
  g_assert_cmpfloat (vt_region_area (map->see_through), ==, 5);
  test_write ("a.ini", "[map]\nlayers = water, tress");
  test_refuse ("a.tmx", "*no layer “tress”*");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<map orientation='isometric'/>", "*a.tmx:1: *isometric*" },
    { "<map/>", "*size of its tiles" },
    { "<tileset/>", "*not a Tiled map" },
    { "{\"layers\": [", "*a.tmx: *JSON*" },
    { TMX (CSV ("walls", "1,1")), "*a.tmx:2: *“walls”*" },
    { TMX (CSV ("walls", "1,1,1,1,1,1,1,1")), "*“walls”*" },
    { TMX (CSV ("walls", "1,1,x,1,1,1")), "*“walls”*" },
    { TMX (TILES ("walls", "encoding='base64' compression='zlib'", "AAAA")), "*damaged*" },
    { TMX (TILES ("walls", "encoding='base64' compression='lzma'", "AAAA")), "*“lzma”" },
    { TMX ("<layer name='walls' width='90000' height='9'><data/></layer>"), "*limit of 4096*" },
    { TMX ("<tileset firstgid='1' source='gone.tsx'/>" CSV ("walls", "1,0,0,0,0,0")),
      "*a.tmx:2: *gone.tsx*" },
    { TMX ("<objectgroup name='walls'><object template='a.tmx'/></objectgroup>"),
      "*not a Tiled template" },
    { TMX ("<objectgroup name='walls'><object x='1,5' width='2'/></objectgroup>"), "*comma*" },
  };
  g_autofree char *deep = g_strnfill (100000, '{');

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_write ("a.tmx", cases[i][0]);
      test_refuse ("a.tmx", cases[i][1]);
    }
  test_write ("a.tmx", deep);
  test_refuse ("a.tmx", "*nested*");
}

void
test_add_tiled (void)
{
  test_add ("/tiled/samples", test_samples);
  test_add ("/tiled/encodings", test_encodings);
  test_add ("/tiled/choice-of-layers", test_choice_of_layers);
  test_add ("/tiled/refusals", test_refusals);
}
