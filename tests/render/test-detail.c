/* Level of detail, and the governor that sets it. */

#include "render/camera/vt-governor.h"
#include "render/terrain/vt-detail.h"
#include "stage.h"

static GArray *
list_triangles (const VtDetail *detail, const VtRelief *relief)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint chunk = 0; chunk < relief->n_chunks; chunk++)
    vt_detail_list_triangles (detail, chunk, indices);
  return indices;
}

static gboolean
is_at_edge (const VtRelief *relief, guint vertex)
{
  return vertex % relief->columns % (relief->columns - 1) == 0
         || vertex / relief->columns % (relief->rows - 1) == 0;
}

/* A surface has no crack if each edge is run along once in either direction. Only the grid's edge
 * is open. */
static void
check_watertight (const GArray *indices, const VtRelief *relief)
{
  g_autoptr (GHashTable) edges = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint64 *keys = g_new (guint64, indices->len);
  const guint32 *corners = (const guint32 *) (gconstpointer) indices->data;
  double area = 0;

  for (guint i = 0; i < indices->len; i++)
    {
      VtPoint from = vt_world_to_map (relief->vertices[corners[i]].position);
      guint32 next = corners[i % 3 == 2 ? i - 2 : i + 1];

      keys[i] = (guint64) corners[i] * relief->n_vertices + next;
      g_assert_true (g_hash_table_add (edges, &keys[i]));
      area -= vt_point_cross (from, vt_world_to_map (relief->vertices[next].position)) / 2;
    }
  for (guint i = 0; i < indices->len; i++)
    {
      guint64 from = keys[i] / relief->n_vertices, to = keys[i] % relief->n_vertices;
      guint64 reverse = to * relief->n_vertices + from;

      if (!is_at_edge (relief, from) || !is_at_edge (relief, to))
        g_assert_true (g_hash_table_contains (edges, &reverse));
    }
  g_assert_cmpfloat_with_epsilon (
      area, vt_bounds_size (relief->bounds).x * vt_bounds_size (relief->bounds).y, 0.1);
}

static void
test_has_no_cracks (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("canyon");
  const VtRelief *relief = scene->scenery->relief;
  g_autoptr (VtDetail) detail = vt_detail_new (relief);

  for (guint trial = 0; trial < 10; trial++)
    {
      VtPoint foot = vt_point_lerp (relief->bounds.min, relief->bounds.max, trial / 9.0);
      g_autoptr (GArray) indices = NULL;

      if (trial < 8)
        vt_detail_choose (detail, vt_scene_on_ground (scene, foot, 2), 0.004 * (1 + trial * trial));
      else
        vt_detail_thin (detail, trial == 8 ? 4 : VT_CHUNK_CELLS);
      indices = list_triangles (detail, relief);
      check_watertight (indices, relief);
    }
}

static guint
count_indices (VtDetail *detail, const VtScene *scene, double altitude, double tolerance)
{
  g_autoptr (GArray) indices = NULL;

  vt_detail_choose (detail, vt_scene_on_ground (scene, scene->flag.position, altitude), tolerance);
  indices = list_triangles (detail, scene->scenery->relief);
  return indices->len;
}

static void
test_follows_screen_error (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");
  g_autoptr (VtDetail) detail = vt_detail_new (scene->scenery->relief);
  guint usual = count_indices (detail, scene, 100, 0.002);

  g_assert_cmpuint (count_indices (detail, scene, 400, 0.002), <, usual / 2);
  g_assert_cmpuint (count_indices (detail, scene, 100, 0.008), <, usual / 2);
  g_assert_cmpuint (count_indices (detail, scene, 20, 0.002), >, usual);
}

/* On a made-up machine, whose frames take @cost seconds at full fidelity. */
static VtFidelity
settle (VtGovernor *governor, double cost)
{
  for (guint frame = 0; frame < 400; frame++)
    {
      VtFidelity fidelity = vt_governor_get_fidelity (governor);

      vt_governor_report (governor, cost * fidelity.resolution * (0.4 + 0.36 / fidelity.error), 30);
    }
  return vt_governor_get_fidelity (governor);
}

static void
test_governor (void)
{
  VtGovernor governor = { 0 };
  VtFidelity strained = settle (&governor, 0.05);

  g_assert_cmpfloat (strained.error, >, vt_fidelity_full ().error);
  g_assert_cmpfloat (strained.resolution, ==, 1);
  g_assert_cmpfloat (settle (&governor, 0.11).resolution, <, 1);
  g_assert_cmpfloat (settle (&governor, 0.005).error, ==, vt_fidelity_full ().error);

  /* One stall is no reason to change. */
  vt_governor_report (&governor, 2, 30);
  g_assert_cmpuint (governor.level, ==, 0);
}

void
add_detail_tests (void)
{
  g_test_add_func ("/detail/has-no-cracks", test_has_no_cracks);
  g_test_add_func ("/detail/follows-screen-error", test_follows_screen_error);
  g_test_add_func ("/detail/governor", test_governor);
}
