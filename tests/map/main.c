#include "test-map.h"

#include "base/vt-file.h"

GFile *
test_file (const char *name)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_home_dir (), 0700), ==, 0);
  return g_file_new_build_filename (g_get_home_dir (), name, NULL);
}

void
test_write (const char *name, const char *text)
{
  g_autoptr (GFile) file = test_file (name);

  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), text, -1,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

void
test_write_picture (const char *name, int width, int height, VtBounds box, guint32 rgba)
{
  g_autoptr (GFile) file = test_file (name);
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (
      whole, box.min.x, box.min.y, vt_bounds_size (box).x, vt_bounds_size (box).y);

  gdk_pixbuf_fill (whole, 0x000000ff);
  gdk_pixbuf_fill (part, rgba);
  g_assert_true (gdk_pixbuf_save (whole, g_file_peek_path (file),
                                  vt_file_has_extension (name, ".png") ? "png" : "jpeg", NULL,
                                  NULL));
}

VtMap *
test_load (const char *name)
{
  g_autoptr (GFile) file = test_file (name);
  g_autoptr (GError) error = NULL;
  VtMap *map = vt_map_load (file, 0, NULL, &error);

  g_assert_no_error (error);
  return map;
}

VtMap *
test_load_text (const char *name, const char *text)
{
  test_write (name, text);
  return test_load (name);
}

void
test_refuse (const char *name, const char *pattern)
{
  g_autoptr (GFile) file = test_file (name);
  g_autoptr (GError) error = NULL;

  g_assert_null (vt_map_load (file, 0, NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

void
test_assert_point (VtPoint point, double x, double y)
{
  g_assert_cmpfloat_with_epsilon (point.x, x, 0.02);
  g_assert_cmpfloat_with_epsilon (point.y, y, 0.02);
}

VtMap *
test_store (const VtMap *map)
{
  g_autoptr (GVariant) variant = g_variant_ref_sink (vt_map_to_variant (map));
  g_autoptr (GError) error = NULL;
  VtMap *copy = vt_map_from_variant (variant, &error);

  g_assert_no_error (error);
  return copy;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  test_add_cells ();
  test_add_dia ();
  test_add_key_file ();
  test_add_maze ();
  test_add_stored ();
  test_add_terrain ();
  return g_test_run ();
}
