#include "test-map.h"

#include "map/vt-key-file.h"
#include "map/vt-look.h"
#include "map/vt-map-scale.h"
#include "map/vt-picture.h"
#include "map/vt-terrain.h"

#define SVG(body)                                                                                  \
  "<?xml version='1.0'?>\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>\n"           \
  "<!-- <map> --><svg xmlns='http://www.w3.org/2000/svg' width='200' height='140'>"                \
  "<g fill='none' stroke='black' stroke-width='2'>" body "</g></svg>"
#define PAPER "<rect width='200' height='140' fill='white' stroke='none'/>"
#define HOUSE "<path d='M50 40H150V100H50Z M80 40V80'/>"
#define HOUSE_WITH_DOORS "<path d='M50 66V40H150V66 M150 74V100H50V74 M80 40V80'/>"
#define ROCKS                                                                                      \
  "<circle cx='50' cy='40' r='15'/><circle cx='100' cy='70' r='12'/><circle cx='160' cy='90' "     \
  "r='20'/>"

static const VtPoint room = { 100, 70 }, margin = { 20, 20 };

/* Saves @svg, at its own size, as a picture of the GdkPixbuf format @type. */
static void
draw (const char *svg, const char *name, const char *type)
{
  g_autoptr (GdkPixbuf) pixels = NULL;

  test_write ("drawn.svg", svg);
  pixels = gdk_pixbuf_new_from_file ("drawn.svg", NULL);
  g_assert_true (gdk_pixbuf_save (pixels, name, type, NULL, NULL));
}

static void
assert_floor (const char *name, gboolean has_room, gboolean has_margin, const char *warning)
{
  g_autoptr (VtMap) map = test_load (name);

  test_assert_point (map->bounds.max, 200 * map->scale, 140 * map->scale);
  g_assert_cmpint (vt_region_contains (map->walkable, vt_point_scale (room, map->scale)), ==,
                   has_room);
  g_assert_cmpint (vt_region_contains (map->walkable, vt_point_scale (margin, map->scale)), ==,
                   has_margin);
  test_assert_warning (map, warning);
}

static void
test_formats (void)
{
  static const char *const types[] = { "png", "jpeg", "bmp", "tiff" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *whole = NULL;
      gsize size;

      draw (SVG (PAPER HOUSE), "plan", types[i]);
      assert_floor ("plan", TRUE, FALSE, "*building from (49, 39) to (150, 100)*");
      g_assert_true (g_file_get_contents ("plan", &whole, &size, NULL));
      g_assert_true (g_file_set_contents ("plan", whole, size / 2, NULL));
      test_refuse ("plan", "*plan: *damaged*");
    }
  test_write ("plan.svg", SVG (HOUSE));
  assert_floor ("plan.svg", TRUE, FALSE, "*building*");
  test_write ("plan.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='90000' height='9'/>");
  test_refuse ("plan.svg", "*limit of 4096*");
  test_write ("plan.svg", "<svg xmlns='http://www.w3.org/2000/svg'><path");
  test_refuse ("plan.svg", "*plan.svg: *damaged*");
}

static void
test_regions (void)
{
  draw (SVG (PAPER HOUSE_WITH_DOORS), "a.png", "png");
  assert_floor ("a.png", TRUE, FALSE, "*building*");
  draw (SVG (PAPER ROCKS), "a.png", "png");
  assert_floor ("a.png", TRUE, TRUE, "*around them");
  draw (SVG (PAPER "<g fill='black'>" ROCKS "</g>"), "a.png", "png");
  assert_floor ("a.png", FALSE, TRUE, "*around them");
  /* A cave, whose floor is the dark part. */
  draw (SVG (PAPER "<path stroke-width='20' d='M40 70H170V20'/>"), "a.png", "png");
  assert_floor ("a.png", TRUE, FALSE, NULL);
}

/* A key file that gives a playable map on the dark side keeps it. */
static void
test_key_files (void)
{
  static const struct
  {
    const char *keys;
    gboolean has_room, has_margin;
    const char *warning;
  } cases[] = {
    { "[terrain]\ninvert = true", TRUE, FALSE, "*building*" },
    { "[terrain]\ninvert = true\nindoors = no", TRUE, TRUE },
    { "[terrain]\ninvert = true\n[markers]\nflag = 20, 20", TRUE, TRUE },
    { "[terrain]\ninvert = false", FALSE, FALSE },
    { "[terrain]\nthreshold = 100", FALSE, FALSE },
    { "[markers]\nflag = 80, 60", FALSE, FALSE },
    { "[markers]\nflag = 100, 70", TRUE, FALSE, "*building*" },
    { "[map]\nscale = 2", FALSE, FALSE, "*invert = true*" },
    { "[map]\nscale = 0.25", TRUE, FALSE, "*building*" },
  };
  g_autoptr (GFile) file = g_file_new_for_path ("a.png");
  g_autoptr (VtMap) map = NULL;

  draw (SVG (PAPER HOUSE), "a.png", "png");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_write ("a.ini", cases[i].keys);
      assert_floor ("a.png", cases[i].has_room, cases[i].has_margin, cases[i].warning);
    }

  /* Saving a place, which makes the first key file, does not turn the plan inside out. */
  test_write ("a.ini", "");
  g_autoptr (VtMap) plain = test_load ("a.png");
  g_autoptr (VtMap) moved = vt_map_move_place (plain, "flag 2", room);
  g_assert_true (vt_key_file_save_markers (file, moved, NULL));
  assert_floor ("a.png", TRUE, FALSE, NULL);

  /* What a preview settled on holds once it is saved, at any scale. */
  test_write ("a.ini", "");
  map = test_load ("a.png");
  map->import.scale = 2;
  g_assert_true (vt_key_file_save_import (file, &map->import, NULL));
  assert_floor ("a.png", TRUE, FALSE, NULL);
}

static void
test_wall_height (void)
{
  g_autoptr (VtMap) map = NULL;
  g_autoptr (VtTerrain) terrain = NULL;

  test_write_picture ("a.png", 32, 24, (VtBounds){ { 8, 0 }, { 24, 8 } }, 0xffffffff);
  test_write ("a.ini", "[terrain]\nwall_height = 5");
  map = test_load ("a.png");
  terrain = vt_terrain_new (map, 64);
  g_assert_cmpfloat (terrain->wall_height, ==, 5);
  g_assert_cmpfloat (vt_terrain_height_at (terrain, vt_point (16, 4)), ==, 0);
}

static void
test_occupancy_grid (void)
{
  g_autoptr (GString) text = g_string_new ("P2\n# A robot's\n20 12\n255\n");
  g_autoptr (VtMap) map = NULL;

  for (guint y = 0; y < 12; y++)
    for (guint x = 0; x < 20; x++)
      g_string_append (text, x == 3 ? "0 " : x > 3 && x < 14 ? "254 " : "205 ");
  map = test_load_text ("a.pgm", text->str);
  g_assert_cmpfloat (vt_region_area (map->walkable), ==, 120);
}

/* The ramps rise by 40 of 65535 a pixel, so 8 bits would make steps of them. */
static void
test_sixteen_bits (void)
{
  static const char *const names[] = { SAMPLES "/ramp.png", SAMPLES "/ramp.pgm",
                                       SAMPLES "/ramp.tif", SAMPLES "/ramp-tiled.tif" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (VtMap) map = test_load (names[i]);
      g_autoptr (VtTerrain) terrain = vt_terrain_new (map, 128);

      for (int x = 2; x < 28; x++)
        g_assert_cmpfloat_with_epsilon (vt_terrain_height_at (terrain, vt_point (x + 1, 2))
                                            - vt_terrain_height_at (terrain, vt_point (x, 2)),
                                        map->look->height * 40 / 65535, 1e-5);
    }
  test_refuse (SAMPLES "/below-zero.tif", "*below-zero.tif: *levels below zero*");
}

static double
propose (const char *drawing, double scale)
{
  g_autoptr (GFile) file = g_file_new_for_path ("a.dia");
  g_autoptr (VtMap) map = NULL;

  test_write ("a.dia", drawing);
  map = vt_map_load (file, scale, NULL, NULL);
  return vt_map_propose_scale (map);
}

static void
test_proposed_scale (void)
{
  const char *corridor = DRAWING (BOX ("0,0", "2000", "100"));
  const char *halls = DRAWING (BOX ("0,0", "800", "400") BOX ("380,0", "40", "390"));

  g_assert_cmpfloat (propose (corridor, 1), ==, 0.16);
  g_assert_cmpfloat (propose (corridor, 0.3), ==, 0.16);
  /* The gap of 10 units between the halls must let a bot through. */
  g_assert_cmpfloat_with_epsilon (10 * propose (halls, 1), 1.8, 0.4);
}

void
test_add_floor_plans (void)
{
  test_add ("/floor-plans/formats", test_formats);
  test_add ("/floor-plans/regions", test_regions);
  test_add ("/floor-plans/key-files", test_key_files);
  test_add ("/floor-plans/wall-height", test_wall_height);
  test_add ("/floor-plans/occupancy-grid", test_occupancy_grid);
  test_add ("/picture/sixteen-bits", test_sixteen_bits);
  test_add ("/scale/proposed", test_proposed_scale);
}
