/* Level of detail, and the adaptive quality that sets it. */

#include "render/terrain/vt-terrain-lod.h"
#include "render/vt-adaptive-quality.h"
#include "stage.h"

static GArray *
list_triangles (const VtTerrainLod *lod, const VtHeightfield *heightfield)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint chunk = 0; chunk < heightfield->n_chunks; chunk++)
    vt_terrain_lod_list_triangles (lod, chunk, indices);
  return indices;
}

static gboolean
is_at_edge (const VtHeightfield *heightfield, guint vertex)
{
  return vertex % heightfield->columns % (heightfield->columns - 1) == 0
         || vertex / heightfield->columns % (heightfield->rows - 1) == 0;
}

/* A surface has no crack if each edge is run along once in either direction. Only the grid's edge
 * is open. */
static void
check_watertight (const GArray *indices, const VtHeightfield *heightfield)
{
  g_autoptr (GHashTable) edges = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint64 *keys = g_new (guint64, indices->len);
  const guint32 *corners = (const guint32 *) (gconstpointer) indices->data;
  double area = 0;

  for (guint i = 0; i < indices->len; i++)
    {
      VtPoint from = vt_world_to_map (heightfield->vertices[corners[i]].position);
      guint32 next = corners[i % 3 == 2 ? i - 2 : i + 1];

      keys[i] = (guint64) corners[i] * heightfield->n_vertices + next;
      g_assert_true (g_hash_table_add (edges, &keys[i]));
      area -= vt_point_cross (from, vt_world_to_map (heightfield->vertices[next].position)) / 2;
    }
  for (guint i = 0; i < indices->len; i++)
    {
      guint64 from = keys[i] / heightfield->n_vertices, to = keys[i] % heightfield->n_vertices;
      guint64 reverse = to * heightfield->n_vertices + from;

      if (!is_at_edge (heightfield, from) || !is_at_edge (heightfield, to))
        g_assert_true (g_hash_table_contains (edges, &reverse));
    }
  g_assert_cmpfloat_with_epsilon (
      area, vt_bounds_size (heightfield->bounds).x * vt_bounds_size (heightfield->bounds).y, 0.1);
}

static void
test_has_no_cracks (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("canyon");
  const VtHeightfield *heightfield = scene->scenery->heightfield;
  g_autoptr (VtTerrainLod) lod = vt_terrain_lod_new (heightfield);

  for (guint trial = 0; trial < 10; trial++)
    {
      VtPoint foot = vt_point_lerp (heightfield->bounds.min, heightfield->bounds.max, trial / 9.0);
      g_autoptr (GArray) indices = NULL;

      if (trial < 8)
        vt_terrain_lod_choose (lod, vt_scene_on_ground (scene, foot, 2),
                               0.004 * (1 + trial * trial));
      else
        vt_terrain_lod_thin (lod, trial == 8 ? 4 : VT_CHUNK_CELLS);
      indices = list_triangles (lod, heightfield);
      check_watertight (indices, heightfield);
    }
}

static guint
count_indices (VtTerrainLod *lod, const VtScene *scene, double altitude, double tolerance)
{
  g_autoptr (GArray) indices = NULL;

  vt_terrain_lod_choose (lod, vt_scene_on_ground (scene, scene->flag.position, altitude),
                         tolerance);
  indices = list_triangles (lod, scene->scenery->heightfield);
  return indices->len;
}

static void
test_follows_screen_error (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_autoptr (VtTerrainLod) lod = vt_terrain_lod_new (scene->scenery->heightfield);
  guint usual = count_indices (lod, scene, 100, 0.002);

  g_assert_cmpuint (count_indices (lod, scene, 400, 0.002), <, usual / 2);
  g_assert_cmpuint (count_indices (lod, scene, 100, 0.008), <, usual / 2);
  g_assert_cmpuint (count_indices (lod, scene, 20, 0.002), >, usual);
}

/* On a made-up machine, whose frames take @cost seconds at full fidelity. */
static VtFidelity
settle (VtAdaptiveQuality *adaptive, double cost)
{
  for (guint frame = 0; frame < 400; frame++)
    {
      VtFidelity fidelity = vt_adaptive_quality_get_fidelity (adaptive);

      vt_adaptive_quality_report (
          adaptive, cost * fidelity.resolution * (0.4 + 0.36 / fidelity.error), 30, 60);
    }
  return vt_adaptive_quality_get_fidelity (adaptive);
}

static void
test_governor (void)
{
  VtAdaptiveQuality adaptive = { 0 };
  VtFidelity strained = settle (&adaptive, 0.05);

  g_assert_cmpfloat (strained.error, >, vt_fidelity_full ().error);
  g_assert_cmpfloat (strained.resolution, ==, 1);
  g_assert_cmpfloat (settle (&adaptive, 0.11).resolution, <, 1);

  /* With time to spare, the picture gets sharp again; but it stays smooth rather than fine. */
  g_assert_cmpfloat (settle (&adaptive, 0.03).resolution, ==, 1);
  g_assert_cmpfloat (settle (&adaptive, 0.03).error, >=, 4);
  g_assert_cmpfloat (settle (&adaptive, 0.005).error, ==, vt_fidelity_full ().error);

  /* One stall is no reason to change. */
  vt_adaptive_quality_report (&adaptive, 2, 30, 60);
  g_assert_cmpuint (adaptive.level, ==, 0);
}

/* Frames with the detail texture are too slow, and those without leave time to spare. */
static void
test_failed_level_is_seldom_tried (void)
{
  VtAdaptiveQuality adaptive = vt_adaptive_quality_for_software ();
  guint n_slow = 0;

  for (guint frame = 0; frame < 3000; frame++)
    {
      gboolean slow = vt_adaptive_quality_get_fidelity (&adaptive).textured;

      n_slow += slow;
      vt_adaptive_quality_report (&adaptive, slow ? 0.04 : 0.005, 30, 60);
    }
  g_assert_cmpuint (n_slow, >, 0);
  g_assert_cmpuint (n_slow, <, 30);
}

void
add_lod_tests (void)
{
  g_test_add_func ("/detail/has-no-cracks", test_has_no_cracks);
  g_test_add_func ("/detail/follows-screen-error", test_follows_screen_error);
  g_test_add_func ("/detail/adaptive", test_governor);
  g_test_add_func ("/detail/failed-level-is-seldom-tried", test_failed_level_is_seldom_tried);
}
