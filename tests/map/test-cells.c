#include "test-map.h"

#include <unistd.h>

#include "base/vt-random.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

/* Noise has every way in which cells can touch. */
static void
test_random_grids (void)
{
  VtRandom random = vt_random_new (1, 0);

  for (guint round = 0; round < 60; round++)
    {
      enum
      {
        COLUMNS = 13,
        ROWS = 9
      };
      g_autoptr (GString) text = g_string_new ("type octile\nheight 9\nwidth 13\nmap\n");
      g_autoptr (VtMap) map = NULL;
      g_autoptr (VtMap) valid = NULL;
      gboolean passable[ROWS][COLUMNS];

      for (guint y = 0; y < ROWS; y++)
        {
          for (guint x = 0; x < COLUMNS; x++)
            {
              passable[y][x] = vt_random_below (&random, 60) < round;
              g_string_append_c (text, (passable[y][x] ? ".GS" : "@TW")[x % 3]);
            }
          g_string_append_c (text, '\n');
        }
      map = test_load_text ("a.map", text->str);
      valid = test_store (map);
      g_assert_cmpfloat (vt_region_area (valid->walkable) + map->obstacle_area, ==, COLUMNS * ROWS);
      for (guint y = 0; y < ROWS; y++)
        for (guint x = 0; x < COLUMNS; x++)
          g_assert_cmpint (vt_region_contains (map->walkable, vt_point (x + 0.5, y + 0.5)), ==,
                           passable[y][x]);
    }
}

/* A grid of 40 cells a side, with @cell in a diamond or a disc at its middle. */
static VtMap *
load_figure (char cell, gboolean round)
{
  g_autoptr (GString) text = g_string_new ("type octile\nheight 40\nwidth 40\nmap\n");

  for (int y = -20; y < 20; y++)
    {
      for (int x = -20; x < 20; x++)
        g_string_append_c (text, (round ? hypot (x, y) < 5 : abs (x) + abs (y) < 15) ? cell : '.');
      g_string_append_c (text, '\n');
    }
  return test_load_text ("figure.map", text->str);
}

static void
test_grid_looks (void)
{
  g_autoptr (VtMap) house = load_figure ('@', FALSE), rock = load_figure ('@', TRUE);
  g_autoptr (VtMap) wood = load_figure ('T', FALSE), lake = load_figure ('W', FALSE);

  g_assert_true (house->look->upright);
  g_assert_false (rock->look->upright || wood->look->upright || lake->look->upright);
  g_assert_null (wood->see_through);
  g_assert_true (vt_region_contains (lake->see_through, vt_point (20, 20)));
  g_assert_false (vt_region_contains (lake->walkable, vt_point (20, 20)));
}

static void
test_untidy_grid (void)
{
  g_autoptr (VtMap) map = test_load_text (
      "A.MAP",
      "\xef\xbb\xbfTYPE octile\r\n\r\nWidth\t3\r\nHeight  2 \r\nMAP\r\n.@. \r\n..@\r\n\r\n");

  test_assert_point (map->bounds.max, 3, 2);
  g_assert_cmpfloat (vt_region_area (map->walkable), ==, 4);
  g_assert_cmpuint (map->walkable->n_rings, ==, 2);
}

static void
test_grid_refusals (void)
{
  static const char *const cases[][2] = {
    { "type octile\nheight 5000\nwidth 2\nmap\n..\n", "*a.map:2: *limit of 4096*" },
    { "type octile\nheight 1.5\n", "*a.map:2: *whole*" },
    { "type octile\nheight 1\nmap\n..\n", "*a.map:3: *must start*" },
    { "height 2\nwidth 2\nmap\n..\n...\n", "*a.map:5: *length is 3*" },
    { "height 2\nwidth 2\nmap\n..\n", "*ends after row 1*" },
    { "height 1\nwidth 2\nmap\n..\n..\n", "*a.map:5: *more rows*" },
    { "\xff\xfet", "*a.map:1: *UTF-8*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_write ("a.map", cases[i][0]);
      test_refuse ("a.map", cases[i][1]);
    }
}

static void
test_pictures (void)
{
  /* The box is pure red, whose grey is 11 * 255 / 32 = 87. */
  static const struct
  {
    const char *keys;
    double obstacle_area;
  } cases[] = {
    { "", 0 },
    { "[terrain]\nthreshold = 88", 0 },
    { "[terrain]\nthreshold = 87", 128 },
    { "[terrain]\nthreshold = 200\ninvert = yes", 32 * 24 - 128 },
    { "[map]\nscale = 0.5\n[terrain]\nthreshold = 50", 32 },
  };
  const VtBounds box = { { 8, 0 }, { 24, 8 } };
  g_autoptr (VtMap) photograph = NULL;

  test_write_picture ("a.png", 32, 24, box, 0xff0000ff);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VtMap) map = NULL;

      test_write ("a.ini", cases[i].keys);
      map = test_load ("a.png");
      g_assert_cmpfloat (map->obstacle_area, ==, cases[i].obstacle_area);
      g_assert_cmpuint (g_strv_length (map->warnings), ==, map->obstacle_area == 0);
    }

  test_write_picture ("b.JPG", 32, 24, box, 0xffffffff);
  photograph = test_load ("b.JPG");
  g_assert_cmpfloat (photograph->obstacle_area, ==, 128);
  g_assert_false (vt_region_contains (photograph->walkable, vt_point (20, 4)));
}

static void
test_picture_refusals (void)
{
  test_write_picture ("wide.png", VT_MAP_MAX_CELLS + 1, 1, (VtBounds){ .max = { 1, 1 } }, 0);
  test_refuse ("wide.png", "*wide.png: *limit of 4096 pixels*");
  for (guint i = 0; i < 2; i++)
    {
      const char *name = i == 0 ? "cut.png" : "cut.jpg";
      g_autoptr (GFile) file = g_file_new_for_path (name);
      g_autoptr (GBytes) whole = NULL;

      test_write_picture (name, 64, 64, (VtBounds){ .max = { 9, 50 } }, 0xffffffff);
      whole = g_file_load_bytes (file, NULL, NULL, NULL);
      g_assert_cmpint (truncate (g_file_peek_path (file), g_bytes_get_size (whole) - 30), ==, 0);
      test_refuse (name, "*cut.*: *damaged*");
    }
}

/* The bytes of a marker mean nothing in a comment, or after the end. */
static void
test_jpeg_extras (void)
{
  static const char comment[] = "\xff\xfe\x00\x04\xff\xd9", trailer[] = "\xff\xda video";
  g_autoptr (GString) file = NULL;
  g_autoptr (VtMap) map = NULL;
  g_autofree char *plain = NULL;
  gsize size;

  test_write_picture ("phone.jpg", 64, 64, (VtBounds){ .max = { 8, 48 } }, 0xffffffff);
  g_assert_true (g_file_get_contents ("phone.jpg", &plain, &size, NULL));
  file = g_string_new_len (plain, (gssize) size);
  g_string_insert_len (file, 2, comment, sizeof comment - 1);
  g_string_append (file, trailer);
  g_assert_true (g_file_set_contents ("phone.jpg", file->str, (gssize) file->len, NULL));
  map = test_load ("phone.jpg");
  g_assert_cmpfloat (map->obstacle_area, ==, 8 * 48);

  g_assert_true (g_file_set_contents ("phone.jpg", file->str, (gssize) size - 10, NULL));
  test_refuse ("phone.jpg", "*its end is missing*");
}

void
test_add_cells (void)
{
  test_add ("/grid/random", test_random_grids);
  test_add ("/grid/looks", test_grid_looks);
  test_add ("/grid/untidy", test_untidy_grid);
  test_add ("/grid/refusals", test_grid_refusals);
  test_add ("/picture/levels", test_pictures);
  test_add ("/picture/refusals", test_picture_refusals);
  test_add ("/picture/jpeg-extras", test_jpeg_extras);
}
