#include "test-map.h"

#include "base/vt-file.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-terrain.h"

#define POINT(place) "<dia:point val='" place "'/>"
#define POINTS(type, name, points)                                                                 \
  OBJECT ("Standard - " type, "<dia:attribute name='" name "'>" points "</dia:attribute>")
#define STEP(type, place) "<dia:bezpoint type='" type "' p1='" place "'/>"
#define CORNER(a, b, c) STEP ("moveto", a) STEP ("lineto", b) STEP ("lineto", c)
#define PATH(style, steps)                                                                         \
  OBJECT ("Standard - Path",                                                                       \
          VALUE ("stroke_or_fill", "enum", style) "<dia:attribute name='bez_points'>" steps        \
                                                  "</dia:attribute>")
#define GROUP(matrix, body)                                                                        \
  "<dia:group><dia:attribute name='matrix'><dia:matrix " matrix "/></dia:attribute>" body          \
  "</dia:group>"

static void
test_shapes (void)
{
  static const struct
  {
    const char *drawing;
    VtBounds bounds;
    double area;
  } cases[] = {
    { DRAWING (BOX ("-3,2", "6", "5")), { { -3, 2 }, { 3, 7 } }, 30 },
    { DRAWING (OBJECT ("Standard - Box", "")), { { 0, 0 }, { 1, 1 } }, 1 },
    { DRAWING (ELEMENT ("Standard - Ellipse", "0,0", "60", "20", VALUE ("angle", "real", "90"))),
      { { 20, -20 }, { 40, 40 } },
      300 * G_PI },
    { DRAWING (ELEMENT ("Standard - Ellipse", "0,0", "0.6", "0.2", VALUE ("aspect", "enum", "2"))),
      { { 0, 0 }, { 0.2, 0.2 } },
      0.01 * G_PI },
    { DRAWING (ELEMENT ("Standard - Box", "0,0", "10", "2", VALUE ("corner_radius", "real", "3"))),
      { { 0, 0 }, { 10, 2 } },
      8 + 3 * G_PI },
    /* A bow tie. */
    { DRAWING (POINTS ("Polygon", "poly_points",
                       POINT ("0,0") POINT ("6,4") POINT ("6,0") POINT ("0,4"))),
      { { 0, 0 }, { 6, 4 } },
      12 },
    /* A parabola's segment, which fills two thirds of its box. */
    { DRAWING (POINTS ("Beziergon", "bez_points",
                       POINT ("0,0") POINT ("3,8") POINT ("6,8") POINT ("9,0") POINT ("6,0")
                           POINT ("3,0"))),
      { { 0, 0 }, { 9, 6 } },
      36 },
    { DRAWING (PATH ("2", CORNER ("0,0", "10,0", "0,10") CORNER ("1,1", "3,1", "1,3"))),
      { { 0, 0 }, { 10, 10 } },
      48 },
    { DRAWING (PATH ("1", CORNER ("0,0", "2,0", "0,2") STEP ("lineto", "0,0")
                              CORNER ("5,5", "9,5", "9,9"))),
      { { 0, 0 }, { 2, 2 } },
      2 },
    { DRAWING (GROUP ("xx='0' xy='-2' yx='1' yy='0'", GROUP ("x0='5'", BOX ("0,0", "3", "1")))),
      { { -2, 5 }, { 0, 8 } },
      6 },
    { DIAGRAM (LAYER ("A", BOX ("0,0", "2", "2")) "<dia:layer name='B'>" BOX ("5,5", "1",
                                                                              "1") "</dia:layer>"),
      { { 0, 0 }, { 2, 2 } },
      4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VtMap) map = test_load_text ("a.dia", cases[i].drawing);

      g_assert_cmpuint (map->n_shapes, ==, 1);
      test_assert_point (map->bounds.min, cases[i].bounds.min.x, cases[i].bounds.min.y);
      test_assert_point (map->bounds.max, cases[i].bounds.max.x, cases[i].bounds.max.y);
      g_assert_cmpfloat_with_epsilon (
          (map->has_outline ? vt_region_area (map->walkable) : map->obstacle_area) / cases[i].area,
          1, 0.004);
    }
}

static void
test_turned_clockwise (void)
{
  g_autoptr (VtMap) map = test_load_text (
      "a.dia",
      DRAWING (ELEMENT ("Standard - Box", "-5,-1", "10", "2", VALUE ("angle", "real", "45"))));

  g_assert_true (vt_region_contains (map->walkable, vt_point (3, 3)));
  g_assert_false (vt_region_contains (map->walkable, vt_point (3, -3)));
}

static void
test_layers_and_texts (void)
{
  g_autoptr (VtMap) map = test_load_text (
      "a.dia",
      DIAGRAM (LAYER ("Map", BOX ("0,0", "30", "10") BOX ("10,0", "2", "4"))
                   LAYER (" WINDOWS", BOX ("10,4", "2", "3")) LAYER (
                       "Words", TEXT ("1,2", "Red\n Base") TEXT ("5,5", " a#b ") TEXT ("6,6", "")
                                    GROUP ("y0='3'", TEXT ("20,1", "FLAG")) TEXT ("9,9", "flag"))));

  g_assert_true (map->has_outline);
  g_assert_true (map->look->upright);
  g_assert_cmpfloat (vt_region_area (map->walkable), ==, 286);
  g_assert_cmpfloat (vt_region_area (map->see_through), ==, 292);
  test_assert_point (map->markers[VT_MARKER_RED_BASE], 1, 2);
  test_assert_point (map->markers[VT_MARKER_FLAG], 20, 4);
  g_assert_false (map->marked[VT_MARKER_BLUE_BASE]);
  g_assert_cmpuint (map->n_labels, ==, 1);
  g_assert_cmpstr (map->labels[0].name, ==, "a#b");
  g_assert_cmpuint (g_strv_length (map->warnings), ==, 1);
  g_assert_nonnull (strstr (map->warnings[0], "more than once"));
}

/* A wall that misses the outline by a rounding, on either side, still parts the arena. */
static void
test_hairs (void)
{
  g_autoptr (VtMap) map = test_load_text (
      "a.dia", DRAWING (BOX ("100,100", "50", "20") BOX ("120,100.001", "2", "20")));

  g_assert_true (map->has_outline);
  g_assert_cmpuint (map->walkable->n_rings, ==, 2);
}

/* In floating point, 0.7 + 0.1 is less than 0.8. */
static void
test_abutting (void)
{
  g_autoptr (VtMap) map =
      test_load_text ("a.dia", DRAWING (BOX ("0,0", "80", "80") BOX ("70.1,3", "6.6", "0.6")
                                            BOX ("76.7,3", "2.6", "0.6") BOX ("0.7,9", "0.1", "1")
                                                BOX ("0.8,9", "1", "1")));

  g_assert_cmpuint (map->walkable->n_rings, ==, 3);
  g_assert_cmpuint (map->walkable->n_points, <=, 4 + 2 * 6);
}

static void
test_warnings (void)
{
  g_autoptr (VtMap) skipping = test_load_text (
      "a.dia", DRAWING (BOX ("0,0", "1", "1") ELEMENT ("Flowchart - Box", "2,2", "1", "1", "")
                            ELEMENT ("Flowchart - Box", "4,2", "1", "1", "")
                                OBJECT ("Standard - Line", "")));
  g_autoptr (VtMap) leaking = test_load_text (
      "b.dia", DRAWING (BOX ("0,0", "30", "20") BOX ("5,5", "2", "2") BOX ("28,9", "3", "1")));

  g_assert_cmpuint (g_strv_length (skipping->warnings), ==, 1);
  g_assert_nonnull (strstr (skipping->warnings[0], "(2 × Flowchart - Box)"));
  g_assert_false (leaking->has_outline);
  g_assert_true (g_pattern_match_simple ("*b.dia:4: *x = 30.0, y = 9.0", leaking->warnings[0]));
}

static void
test_outlines (void)
{
  static const struct
  {
    const char *drawing;
    double floor;
    const char *warning;
  } cases[] = {
    { DRAWING (BOX ("0,0", "40", "20") TEXT ("5,5", "flag")), 800 },
    { DRAWING (BOX ("0,0", "40", "20")), 800 },
    /* The marker is beside the one shape, which is therefore an obstacle. */
    { DRAWING (POINTS ("Polygon", "poly_points",
                       POINT ("0,0") POINT ("9,0") POINT ("9,4") POINT ("4,4") POINT ("4,9")
                           POINT ("0,9")) TEXT ("7,7", "flag")),
      25 },
    { DRAWING (BOX ("0,0", "40", "20") BOX ("0,0", "40", "20") BOX ("4,2", "10", "8")), 720,
      "*a.dia:3: *drawn twice*" },
    { DRAWING (BOX ("0,0", "40", "20") BOX ("0.5,0.5", "40", "20")), 800, "*drawn twice*" },
    { DRAWING (BOX ("0,0", "40", "20") BOX ("20,1", "0", "9")), 800, "*x = 20.0*no thickness*" },
    { DRAWING (BOX ("0,0", "40", "20") TEXT ("1,1", "gate") TEXT ("2,2", "Gate")), 800,
      "*a.dia:4: “Gate” *more than once*" },
    { DIAGRAM (LAYER ("Map", BOX ("0,0", "40", "20"))
                   LAYER ("Walls", OBJECT ("Standard - Line", ""))),
      800, "*1 × Standard - Line*" },
    { DIAGRAM (LAYER ("Outline", BOX ("0,0", "40", "20"))
                   LAYER ("Walls", BOX ("30,0", "90", "90"))),
      600 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VtMap) map = test_load_text ("a.dia", cases[i].drawing);

      g_assert_cmpfloat (vt_region_area (map->walkable), ==, cases[i].floor);
      test_assert_warning (map, cases[i].warning);
    }
}

static void
test_walls_among_hills (void)
{
  g_autoptr (VtMap) map = test_load_text (
      "a.dia", DIAGRAM (LAYER ("Map", BOX ("0,0", "60", "30")) LAYER (
                   "Hills", BOX ("5,5", "12", "12")) LAYER ("Walls", BOX ("25,5", "12", "12"))
                            LAYER ("Windows", BOX ("37,5", "1", "4") BOX ("45,10", "12", "12"))));
  g_autoptr (VtMap) stored = test_store (map);
  g_autoptr (VtTerrain) terrain = vt_terrain_new (stored, 128);

  g_assert_cmpfloat (vt_region_area (stored->look->buildings), ==, 144 + 4);
  g_assert_cmpfloat (vt_terrain_height_at (terrain, vt_point (11, 11)), >, 1);
  g_assert_cmpfloat (fabs (vt_terrain_height_at (terrain, vt_point (31, 11))), <, 0.35);
  g_assert_cmpfloat (vt_terrain_height_at (terrain, vt_point (51, 16)), <, terrain->water_height);
}

static void
test_containers (void)
{
  static const char latin[] = "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n" DRAWING (
      BOX ("0,0", "2", "2") TEXT ("1,1", "caf\xe9"));
  g_autoptr (GBytes) plain = g_bytes_new_static (latin, strlen (latin));
  g_autoptr (GBytes) zipped = vt_bytes_deflate (plain);
  g_autoptr (VtMap) unzipped = vt_map_parse ("a.dia", zipped, NULL);
  g_autoptr (VtMap) marked = test_load_text ("Zoë’s map.DIA", "\xef\xbb\xbf" YARD "\n\n");

  g_assert_cmpstr (unzipped->labels[0].name, ==, "café");
  g_assert_cmpfloat (marked->obstacle_area, ==, 80);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "*a.dia: *empty" },
    { "<html/>", "*a.dia: This is not a Dia drawing*" },
    { "GIF89a", "*a.dia: *PNG, JPEG*" },
    { "<diagram>\n<layer", "*a.dia:2:*" },
    { "<!DOCTYPE diagram [<!ENTITY a SYSTEM 'other.txt'>]><diagram>&a;</diagram>", "*entities" },
    { DRAWING (TEXT ("1,1", "flag")), "*no closed shape*" },
    { DRAWING (ELEMENT ("Flowchart - Box", "2,2", "1", "1", "")), "*1 × Flowchart - Box*" },
    { DRAWING (BOX ("nan,0", "1", "1")), "*a.dia:2: *nan*" },
    { DRAWING (BOX ("1,5,2,5", "1", "1")), "*a.dia:2: *comma*" },
    { DRAWING (BOX ("0,0", "4,5", "1")), "*a.dia:2: *comma*" },
    { DRAWING (BOX ("0,0", "4", "0")), "*no area*" },
    { DRAWING (BOX ("0,0", "20000", "1")), "*limit of 10000 m*" },
    { DRAWING (GROUP ("xx='1e308'", BOX ("0,0", "1e308", "1"))), "*limit*origin" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_write ("a.dia", cases[i][0]);
      test_refuse ("a.dia", cases[i][1]);
    }
}

/* A layer of @count times @opening, then @piece, then @count times @closing. */
static void
refuse_repeated (const char *opening,
                 const char *piece,
                 guint count,
                 const char *closing,
                 const char *pattern)
{
  g_autoptr (GString) text = g_string_new ("<diagram><layer name='' visible='true'>");

  for (guint i = 0; i < count; i++)
    g_string_append (text, opening);
  g_string_append (text, piece);
  for (guint i = 0; i < count; i++)
    g_string_append (text, closing);
  test_write ("a.dia", g_string_append (text, "</layer></diagram>")->str);
  test_refuse ("a.dia", pattern);
}

static void
test_limits (void)
{
  g_autoptr (GString) lattice = g_string_new (NULL);

  refuse_repeated ("<group>", BOX ("0,0", "1", "1"), VT_MAP_MAX_NESTING + 1, "</group>",
                   "*nested*");
  refuse_repeated ("<object type='Standard - Box'/>", "", VT_MAP_MAX_SHAPES + 1, "",
                   "*limit*shapes");
  refuse_repeated ("<object type='Standard - Ellipse'/>", "", 10000, "", "*limit*vertices");
  refuse_repeated ("<a/>", "", VT_MAP_MAX_TAGS, "", "*limit*tags");
  for (guint i = 0; i < 200; i++)
    g_string_append_printf (lattice, BOX ("%u,-1", "0.5", "300") BOX ("-1,%u", "300", "0.5"), i, i);
  refuse_repeated ("", lattice->str, 0, "", "*tangled*");
}

void
test_add_dia (void)
{
  test_add ("/dia/shapes", test_shapes);
  test_add ("/dia/turned-clockwise", test_turned_clockwise);
  test_add ("/dia/layers-and-texts", test_layers_and_texts);
  test_add ("/dia/hairs", test_hairs);
  test_add ("/dia/abutting", test_abutting);
  test_add ("/dia/warnings", test_warnings);
  test_add ("/dia/outlines", test_outlines);
  test_add ("/dia/walls-among-hills", test_walls_among_hills);
  test_add ("/dia/containers", test_containers);
  test_add ("/dia/refusals", test_refusals);
  test_add ("/dia/limits", test_limits);
}
