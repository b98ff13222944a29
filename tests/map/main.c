#include "test-map.h"

#include <glib/gstdio.h>

#include "base/vt-file.h"

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

static void
run_in_folder (gconstpointer test)
{
  g_autofree char *folder = g_dir_make_tmp ("vantage-map-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (folder));
  (*(const GTestFunc *) test) ();
  g_assert_no_errno (g_chdir ("/"));
  remove_tree (folder);
}

void
test_add (const char *path, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_in_folder, g_free);
}

void
test_write (const char *name, const char *text)
{
  g_assert_true (
      g_file_set_contents_full (name, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

void
test_write_picture (const char *name, int width, int height, VtBounds box, guint32 rgba)
{
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (
      whole, box.min.x, box.min.y, vt_bounds_size (box).x, vt_bounds_size (box).y);

  gdk_pixbuf_fill (whole, 0x000000ff);
  gdk_pixbuf_fill (part, rgba);
  g_assert_true (gdk_pixbuf_save (
      whole, name, vt_file_has_extension (name, ".png") ? "png" : "jpeg", NULL, NULL));
}

VtMap *
test_load (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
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
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GError) error = NULL;

  g_assert_null (vt_map_load (file, 0, NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

void
test_assert_warning (const VtMap *map, const char *pattern)
{
  if (pattern == NULL || map->warnings[0] == NULL
      || !g_pattern_match_simple (pattern, map->warnings[0]))
    g_assert_cmpstr (map->warnings[0], ==, pattern);
  else
    g_assert_cmpstr (map->warnings[1], ==, NULL);
}

gboolean
test_resave_in_dia (const char *name, const char *saved)
{
  g_autofree char *dia = g_find_program_in_path ("dia");
  const char *words[] = { dia, "-t", "dia", "-e", saved, name, NULL };
  g_autofree char *folder = g_get_current_dir ();
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "HOME", folder, TRUE);
  g_autofree char *complaints = NULL;
  int status;

  if (dia == NULL)
    {
      g_test_skip ("Dia is not installed");
      return FALSE;
    }
  g_assert_true (g_spawn_sync (NULL, (char **) words, environment, G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                               NULL, NULL, &complaints, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_assert_null (strstr (complaints, "Error"));
  return TRUE;
}

char *
test_read (const char *name)
{
  char *text;

  g_assert_true (g_file_get_contents (name, &text, NULL, NULL));
  return text;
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
  g_test_init (&argc, &argv, NULL);
  test_add_cells ();
  test_add_commands ();
  test_add_dia ();
  test_add_document ();
  test_add_floor_plans ();
  test_add_key_file ();
  test_add_maze ();
  test_add_stored ();
  test_add_terrain ();
  test_add_tiled ();
  return g_test_run ();
}
