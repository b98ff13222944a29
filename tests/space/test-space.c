/* The shared helpers, and tests of a space as a whole: its stored form and its use by threads. */
#include "test-space.h"

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-geos.h"

VtRegion *
region_new (const char *text)
{
  GEOSWKTReader *reader = GEOSWKTReader_create_r (vt_geos ());
  g_autoptr (GEOSGeometry) geometry = GEOSWKTReader_read_r (vt_geos (), reader, text);

  GEOSWKTReader_destroy_r (vt_geos (), reader);
  g_assert_nonnull (geometry);
  return vt_geos_to_region (geometry);
}

VtMap *
boxes_map_new (VtPoint size, const VtBounds *obstacles, guint count)
{
  g_autoptr (GEOSGeometry) floor = GEOSGeom_createRectangle_r (vt_geos (), 0, 0, size.x, size.y);

  for (const VtBounds *box = obstacles; count-- > 0; box++)
    {
      g_autoptr (GEOSGeometry) before = floor;
      g_autoptr (GEOSGeometry) obstacle =
          GEOSGeom_createRectangle_r (vt_geos (), box->min.x, box->min.y, box->max.x, box->max.y);

      floor = GEOSDifference_r (vt_geos (), before, obstacle);
    }
  return vt_map_new ("boxes", vt_geos_to_region (floor));
}

VtSpace *
space_new (VtMap *map)
{
  g_autoptr (GError) error = NULL;
  VtSpace *space = vt_space_new (map, RADIUS, SIGHT_RANGE, NULL, &error);

  g_assert_no_error (error);
  return space;
}

VtSpace *
builtin_space_new (const char *name)
{
  g_autoptr (GFile) file = vt_file_find (name, VT_BUILTIN_MAP, NULL);
  g_autoptr (VtMap) map = vt_map_load (file, 0, NULL, NULL);

  return space_new (map);
}

VtPoint
mirrored (const VtSpace *space, VtPoint point)
{
  return vt_point_lerp (point, vt_bounds_centre (vt_space_get_map (space)->bounds), 2);
}

VtPoint
random_arena_point (VtRandom *random, const VtSpace *space)
{
  VtBounds bounds = vt_space_get_map (space)->bounds;
  double x = vt_random_range (random, bounds.min.x, bounds.max.x);
  double y = vt_random_range (random, bounds.min.y, bounds.max.y);

  return vt_navigation_nearest (vt_space_get_navigation (space), vt_point (x, y),
                                vt_space_get_arena (space));
}

static void
test_variant (void)
{
  g_autoptr (VtMap) map =
      boxes_map_new (vt_point (30, 20), &(VtBounds){ { 10, 5 }, { 14, 12 } }, 1);
  g_autoptr (VtSpace) space = space_new (map);
  g_autoptr (GVariant) variant = g_variant_ref_sink (vt_space_to_variant (space));
  g_autoptr (VtSpace) copy = vt_space_from_variant (variant, NULL, NULL);
  g_autoptr (VtSpace) other = vt_space_new (map, 2 * RADIUS, SIGHT_RANGE, NULL, NULL);

  guint n_sites, n_copied;
  const VtPoint *sites = vt_space_get_flag_sites (space, &n_sites);
  const VtPoint *copied = vt_space_get_flag_sites (copy, &n_copied);

  g_assert_cmpuint (n_sites, >, 1);
  g_assert_cmpmem (sites, n_sites * sizeof (VtPoint), copied, n_copied * sizeof (VtPoint));
  g_assert_cmpstr (vt_space_get_checksum (copy), ==, vt_space_get_checksum (space));
  g_assert_cmpstr (vt_space_get_checksum (other), !=, vt_space_get_checksum (space));
  g_assert_cmpfloat (vt_space_openness_at (copy, vt_point (3, 3)), ==,
                     vt_space_openness_at (space, vt_point (3, 3)));
}

static void
test_damaged_variant (void)
{
  const struct
  {
    guint child;
    const char *text;
  } damages[] = {
    { 0, "<1>" },
    { 1, "-1.0" },
    { 2, "nan" },
    { 3, "@aaa(dd) []" },
    { 3, "[[[(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 9.0)]]]" },
    { 4, "[(5.0, 5.0)]" },
    { 4, "[(5.0, 5.0), (6.0, 5.0), (inf, 5.0)]" },
    { 4, "[(5.0, 5.0), (6.0, 5.0), (1e300, 5.0)]" },
    { 4, "'markers'" },
  };
  g_autoptr (VtMap) map = boxes_map_new (vt_point (30, 20), NULL, 0);
  g_autoptr (VtSpace) space = space_new (map);
  g_autoptr (GVariant) sound = g_variant_ref_sink (vt_space_to_variant (space));

  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autoptr (GPtrArray) children =
          g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
      g_autoptr (GError) error = NULL;

      for (guint child = 0; child < g_variant_n_children (sound); child++)
        g_ptr_array_add (children, child == damages[i].child
                                       ? g_variant_parse (NULL, damages[i].text, NULL, NULL, NULL)
                                       : g_variant_get_child_value (sound, child));

      g_autoptr (GVariant) damaged =
          g_variant_ref_sink (g_variant_new_tuple ((GVariant **) children->pdata, children->len));
      g_assert_null (vt_space_from_variant (damaged, NULL, &error));
      g_assert_error (error, VT_ERROR, VT_ERROR_INVALID);
    }
}

static void
test_cancelling (void)
{
  g_autoptr (VtMap) map = boxes_map_new (vt_point (30, 20), NULL, 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (vt_space_new (map, RADIUS, SIGHT_RANGE, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Returns a hash of answers that fill the caches. */
static gpointer
ask_much (gpointer space)
{
  VtRandom random = vt_random_new (1, 0);
  g_auto (VtPath) path = { 0 };
  guint64 hash = 0;

  for (guint i = 0; i < 200; i++)
    {
      VtPoint from = random_arena_point (&random, space), to = random_arena_point (&random, space);

      vt_space_find_place_near (space, i % VT_N_PLACE_KINDS, from, &to);
      vt_space_find_route (space, from, to, i % VT_N_ROUTES, &path);
      hash =
          vt_hash_mix (hash, 1e6 * (vt_path_length (&path) + vt_space_openness_at (space, from)));
    }
  return GUINT_TO_POINTER ((guint) hash);
}

static void
test_threads (void)
{
  g_autoptr (VtSpace) shared = builtin_space_new ("corridors");
  g_autoptr (VtSpace) own = builtin_space_new ("corridors");
  GThread *threads[3];

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("ask", ask_much, shared);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    g_assert_true (g_thread_join (threads[i]) == ask_much (own));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_skeleton_tests ();
  add_place_tests ();
  add_route_tests ();
  add_marker_tests ();
  add_exposure_tests ();
  g_test_add_func ("/space/variant", test_variant);
  g_test_add_func ("/space/damaged-variant", test_damaged_variant);
  g_test_add_func ("/space/cancelling", test_cancelling);
  g_test_add_func ("/space/threads", test_threads);
  return g_test_run ();
}
