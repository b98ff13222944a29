/* Runs a fuzz target once on each file of a folder, so that what was found stays mended. */

#include <gio/gio.h>

#include "fuzz.h"

static void
test_case (gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  g_assert_cmpint (LLVMFuzzerTestOneInput ((const uint8_t *) data, size), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);

  g_autoptr (GDir) folder = g_dir_open (argv[1], 0, NULL);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test = g_strconcat ("/cases/", name, NULL);
      g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), test_case, g_free);
    }
  return g_test_run ();
}
