#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/vt-angle.h"
#include "base/vt-csv.h"
#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-geos.h"
#include "base/vt-random.h"
#include "base/vt-task.h"
#include "base/vt-text.h"

static void
test_angles_agree_with_libm (void)
{
  for (int step = -2000; step <= 2000; step++)
    {
      double degrees = step * 0.37;
      VtPoint direction = vt_direction_from_degrees (degrees);

      g_assert_cmpfloat_with_epsilon (direction.x, cos (degrees * VT_RADIANS_PER_DEGREE), 1e-14);
      g_assert_cmpfloat_with_epsilon (direction.y, sin (degrees * VT_RADIANS_PER_DEGREE), 1e-14);
      g_assert_cmpfloat_with_epsilon (
          remainder (vt_direction_to_degrees (direction) - degrees, 360), 0, 1e-11);
    }
  g_assert_true (vt_point_equal (vt_direction_from_degrees (270), vt_point (0, -1)));
}

static void
test_random_is_even (void)
{
  guint counts[10] = { 0 };

  for (guint64 seed = 0; seed < 20000; seed++)
    {
      VtRandom random = vt_random_new (seed, 1), other = vt_random_new (seed + 1, 0);

      g_assert_cmpuint (random.state, !=, other.state);
      counts[vt_random_below (&random, G_N_ELEMENTS (counts))]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 2000, 160);
}

static void
test_numbers (void)
{
  g_autoptr (GError) error = NULL;
  double value = 0;

  g_assert_true (g_str_equal (vt_number_text (0.1).text, "0.1"));
  g_assert_true (g_str_equal (vt_number_text (0.1 + 0.2).text, "0.30000000000000004"));
  g_assert_true (g_str_equal (vt_number_fixed (-0.001, 2).text, "0.00"));
  g_assert_true (vt_number_parse (" 1.5e1 ", &value, NULL));
  g_assert_cmpfloat (value, ==, 15);
  g_assert_false (vt_number_parse ("nan", &value, NULL));
  g_assert_false (vt_number_parse ("0x10", &value, NULL));
  g_assert_false (vt_number_parse ("", &value, NULL));
  g_assert_false (vt_number_parse ("4,5", &value, &error));
  g_assert_nonnull (strstr (error->message, "decimal comma"));
}

static void
test_names (void)
{
  const char *const names[] = {
    "health", "width", "enemies_visible", "enemy_carrier", "nearest_enemy", "weakest_enemy", NULL
  };
  g_autofree char *folded = vt_name_fold (" BRÜCKE\u00a0Nord_1");

  g_assert_cmpstr (folded, ==, "brückenord1");
  g_assert_cmpstr (vt_name_suggest ("helth", names), ==, "health");
  g_assert_cmpstr (vt_name_suggest ("WIDHT", names), ==, "width");
  g_assert_cmpstr (vt_name_suggest ("visible", names), ==, "enemies_visible");
  g_assert_cmpstr (vt_name_suggest ("enemy", names), ==, "nearest_enemy");
  g_assert_cmpstr (vt_name_suggest ("enemys", names), ==, "nearest_enemy");
  g_assert_null (vt_name_suggest ("banana", names));
}

static void
test_csv_text_stays_text (void)
{
  g_autoptr (GString) csv = g_string_new (NULL);

  vt_csv_add_text (csv, "=cmd");
  vt_csv_add_text (csv, "a,\"b\"");
  vt_csv_add_text (csv, "'=x");
  vt_csv_add_integer (csv, -3);
  vt_csv_add_number (csv, NAN, 2);
  vt_csv_end_row (csv);
  g_assert_cmpstr (csv->str, ==, "'=cmd,\"a,\"\"b\"\"\",''=x,-3,\n");
  g_assert_cmpstr (vt_csv_unguard ("''=x"), ==, "'=x");
  g_assert_cmpstr (vt_csv_unguard ("'tis"), ==, "'tis");
}

static void
remove_path (gpointer path)
{
  g_remove (path);
  g_free (path);
}

/* Both are removed when the test ends. */
static GFile *
make_folder (void)
{
  char *path = g_dir_make_tmp (NULL, NULL);

  g_test_queue_destroy (remove_path, path);
  return g_file_new_for_path (path);
}

static GFile *
make_file (GFile *folder, const char *name)
{
  GFile *file = g_file_get_child (folder, name);

  g_test_queue_destroy (remove_path, g_file_get_path (file));
  return file;
}

static void
assert_holds (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = vt_file_read (file, 100, NULL, NULL);

  g_assert_cmpstr (g_bytes_get_data (bytes, NULL), ==, text);
}

static void
test_failed_write_keeps_the_old_file (void)
{
  g_autoptr (GFile) folder = make_folder ();
  g_autoptr (GFile) file = make_file (folder, "kept"), fresh = make_file (folder, "fresh");
  g_autoptr (GError) error = NULL;
  struct rlimit before;

  g_assert_true (vt_file_write (file, "old", 3, NULL));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, before.rlim_max });
  gboolean replaced = vt_file_write (file, "far too long", 12, &error);
  gboolean made = vt_file_write (fresh, "far too long", 12, NULL);
  setrlimit (RLIMIT_FSIZE, &before);

  g_assert_false (replaced || made);
  g_assert_nonnull (strstr (error->message, "kept"));
  assert_holds (file, "old");
  g_assert_false (g_file_query_exists (fresh, NULL));
}

static void
test_write_keeps_links (void)
{
  g_autoptr (GFile) folder = make_folder ();
  g_autoptr (GFile) file = make_file (folder, "real"), link = make_file (folder, "link");

  g_assert_true (vt_file_write (file, "old", 3, NULL));
  g_assert_true (g_file_make_symbolic_link (link, "real", NULL, NULL));
  g_assert_true (vt_file_write (link, "new", 3, NULL));
  assert_holds (file, "new");
}

static void
test_limits (void)
{
  g_autoptr (GFile) folder = make_folder ();
  g_autoptr (GFile) file = make_file (folder, "big");
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (1 << 20), 1 << 20);
  g_autoptr (GBytes) packed = vt_bytes_deflate (zeros);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (packed, 0, g_bytes_get_size (packed) / 2);
  g_autoptr (GBytes) whole = vt_bytes_inflate (packed, 1 << 20, "z", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_bytes_equal (whole, zeros));
  g_assert_null (vt_bytes_inflate (cut, 1 << 20, "z", NULL));
  g_assert_null (vt_bytes_inflate (packed, 1000, "z", &error));
  g_assert_error (error, VT_ERROR, VT_ERROR_LIMIT);
  g_assert_true (vt_file_write (file, "12345", 5, NULL));
  g_assert_null (vt_file_read (file, 4, NULL, NULL));
}

static void
test_builtins (void)
{
  g_autoptr (GFile) file = vt_file_find ("Rusher", VT_BUILTIN_RULES, NULL);
  g_autofree char *name = vt_file_describe (file);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (name, ==, "rusher");
  g_assert_null (vt_file_find ("crosroads", VT_BUILTIN_MAP, &error));
  g_assert_nonnull (strstr (error->message, "“crossroads”"));
}

static void
test_regions (void)
{
  const VtPoint shell[] = { { 0, 0 }, { 0, 4 }, { 4, 4 }, { 4, 4 }, { 4, 0 } };
  const VtPoint pit[] = { { 1, 1 }, { 2, 1 }, { 2, 2 }, { 1, 2 } };
  GEOSGeometry *hole = vt_geos_ring (pit, 4);
  g_autoptr (GEOSGeometry) polygon =
      GEOSGeom_createPolygon_r (vt_geos (), vt_geos_ring (shell, 5), &hole, 1);
  g_autoptr (VtRegion) region = vt_geos_to_region (polygon);
  g_autoptr (GVariant) stored = g_variant_ref_sink (vt_region_to_variant (region));
  g_autoptr (VtRegion) again = vt_region_from_variant (stored, NULL);
  g_autoptr (GVariant) crossed = g_variant_ref_sink (
      g_variant_new_parsed ("[[[(0.0, 0.0), (9.0, 0.0), (0.0, 4.0), (1.0, 4.0)]]]"));

  g_assert_cmpuint (again->n_points, ==, 8);
  g_assert_cmpfloat (vt_region_area (again), ==, 15);
  g_assert_true (vt_region_contains (again, vt_point (3, 1)));
  g_assert_false (vt_region_contains (again, vt_point (1.5, 1.5)));
  g_assert_null (vt_region_from_variant (crossed, NULL));
}

static void
note_thread (gpointer thread, GObject *gone)
{
  g_atomic_pointer_set ((GThread **) thread, g_thread_self ());
  g_main_context_wakeup (NULL);
}

static void
return_at_once (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, TRUE);
}

static gpointer
let_go (gpointer task)
{
  g_object_unref (task);
  return NULL;
}

static void
test_task_source_ends_on_the_main_thread (void)
{
  GObject *source = g_object_new (G_TYPE_OBJECT, NULL);
  GTask *task = g_task_new (source, NULL, NULL, NULL);
  GThread *ended_on = NULL;

  g_object_weak_ref (source, note_thread, &ended_on);
  vt_task_run_in_thread (task, return_at_once);
  g_object_unref (source);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  g_thread_join (g_thread_new ("last", let_go, task));
  while (g_atomic_pointer_get (&ended_on) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (ended_on == g_thread_self ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/base/angles-agree-with-libm", test_angles_agree_with_libm);
  g_test_add_func ("/base/random-is-even", test_random_is_even);
  g_test_add_func ("/base/numbers", test_numbers);
  g_test_add_func ("/base/names", test_names);
  g_test_add_func ("/base/csv-text-stays-text", test_csv_text_stays_text);
  g_test_add_func ("/base/failed-write-keeps-the-old-file", test_failed_write_keeps_the_old_file);
  g_test_add_func ("/base/write-keeps-links", test_write_keeps_links);
  g_test_add_func ("/base/limits", test_limits);
  g_test_add_func ("/base/builtins", test_builtins);
  g_test_add_func ("/base/regions", test_regions);
  g_test_add_func ("/base/task-source-ends-on-the-main-thread",
                   test_task_source_ends_on_the_main_thread);
  return g_test_run ();
}
