#include "navigation/vt-lighting.h"

/* A triangle gets a row and a column of patches for so many lights, within these limits. */
#define LIGHTS_PER_ROW 2
#define MAX_ROWS 16
#define MIN_PATCH_CELLS 4

typedef struct
{
  guint32 triangle;
  VtLight light;
} Unfiled;

void
vt_lighting_init (VtLighting *lighting)
{
  *lighting = (VtLighting){ .unfiled = g_array_new (FALSE, FALSE, sizeof (Unfiled)) };
}

void
vt_lighting_clear (VtLighting *lighting)
{
  g_clear_pointer (&lighting->unfiled, g_array_unref);
  g_clear_pointer (&lighting->triangles, g_free);
  g_clear_pointer (&lighting->lights, g_free);
  g_clear_pointer (&lighting->first, g_free);
}

void
vt_lighting_add (VtLighting *lighting, const VtMesh *mesh, const VtSweep *sweep, guint32 source)
{
  guint count = lighting->unfiled->len;
  Unfiled *unfiled;

  g_array_set_size (lighting->unfiled, count + sweep->n_first + sweep->n_beams);
  unfiled = (gpointer) lighting->unfiled->data;
  for (guint i = 0; i < sweep->n_beams; i++)
    {
      VtBeam beam = sweep->beams[i];
      VtLight light = { source, beam.right, beam.left };

      if (i < sweep->n_first)
        unfiled[count++] = (Unfiled){ mesh->edges[beam.edge].twin / 3, light };
      if (beam.edge < mesh->n_edges)
        unfiled[count++] = (Unfiled){ beam.edge / 3, light };
    }
  g_array_set_size (lighting->unfiled, count);
}

/* The lights in order of triangle. @first, all zeros, gets where each triangle's start. */
static VtLight *
sort_lights (GArray *array, guint n_triangles, guint32 *first)
{
  const Unfiled *unfiled = (gpointer) array->data;
  VtLight *lights = g_new (VtLight, array->len + 1);

  for (guint i = 0; i < array->len; i++)
    first[unfiled[i].triangle + 2]++;
  for (guint triangle = 0; triangle < n_triangles; triangle++)
    first[triangle + 2] += first[triangle + 1];
  for (guint i = 0; i < array->len; i++)
    lights[first[unfiled[i].triangle + 1]++] = unfiled[i].light;
  return lights;
}

/* Returns how many patches there are. */
static guint
lay_patches (VtPatches *patches, const VtMesh *mesh, guint32 triangle, guint n_lights)
{
  VtBounds bounds = vt_bounds_empty ();
  VtPoint size;
  double longest, rows;

  for (guint i = 0; i < 3; i++)
    vt_bounds_include (&bounds, mesh->edges[3 * triangle + i].apex);
  size = vt_bounds_size (bounds);
  longest = MAX (size.x, size.y);
  rows = MIN (MIN (n_lights / LIGHTS_PER_ROW, MAX_ROWS),
              floor (longest * mesh->grid.per_metre / MIN_PATCH_CELLS));

  *patches = (VtPatches){ bounds.min, (MAX (rows, 1) - 0.001) / longest };
  patches->columns = (guint32) (size.x * patches->per_metre) + 1;
  return vt_patches_find (patches, bounds.max) / patches->columns * patches->columns
         + patches->columns;
}

/* Whether any of the square within @reach of @centre may be left of the line from @a to @b. */
static inline gboolean
reaches_left (VtPoint centre, double reach, VtPoint a, VtPoint b)
{
  return vt_point_orient (a, b, centre) + reach * (fabs (b.x - a.x) + fabs (b.y - a.y)) >= 0;
}

/* Copies to @kept those of a triangle's @lights that may fall on @patch, and counts them. */
static guint
sift_lights (const VtMesh *mesh,
             guint32 triangle,
             const VtPatches *patches,
             guint patch,
             VtPoint stray,
             const VtLight *lights,
             guint n_lights,
             VtLight *kept)
{
  const VtEdge *edges = &mesh->edges[3 * triangle];
  guint row = patch / patches->columns, column = patch % patches->columns, count = 0;
  double size = 1 / patches->per_metre, reach = size / 2 + mesh->tolerance;
  VtPoint centre = vt_point_advance (patches->origin, vt_point (column + 0.5, row + 0.5), size);

  for (guint i = 0; i < 3; i++)
    if (!reaches_left (centre, reach, edges[i].apex, edges[(i + 1) % 3].apex))
      return 0;

  for (guint i = 0; i < n_lights; i++)
    {
      VtPoint source = lights[i].source == VT_NONE ? stray : mesh->points[lights[i].source];

      kept[count] = lights[i];
      count += reaches_left (centre, reach, source, mesh->points[lights[i].right])
               & reaches_left (centre, reach, mesh->points[lights[i].left], source);
    }
  return count;
}

void
vt_lighting_file (VtLighting *lighting, const VtMesh *mesh, VtPoint stray)
{
  g_autoptr (GArray) unfiled = g_steal_pointer (&lighting->unfiled);
  g_autofree guint32 *starts = g_new0 (guint32, mesh->n_triangles + 2);
  g_autofree VtLight *sorted = sort_lights (unfiled, mesh->n_triangles, starts);
  g_autoptr (GArray) first = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) lights = g_array_sized_new (FALSE, FALSE, sizeof (VtLight), unfiled->len + 1);
  guint32 count = 0;

  lighting->triangles = g_new (VtPatches, mesh->n_triangles);
  for (guint32 triangle = 0; triangle < mesh->n_triangles; triangle++)
    {
      VtPatches *patches = &lighting->triangles[triangle];
      guint n_lights = starts[triangle + 1] - starts[triangle];
      guint n_patches = lay_patches (patches, mesh, triangle, n_lights);

      patches->first = first->len;
      g_array_set_size (first, first->len + n_patches);
      g_array_set_size (lights, count + n_patches * n_lights);
      for (guint patch = 0; patch < n_patches; patch++)
        {
          g_array_index (first, guint32, patches->first + patch) = count;
          count += sift_lights (mesh, triangle, patches, patch, stray, sorted + starts[triangle],
                                n_lights, &g_array_index (lights, VtLight, count));
        }
    }
  g_array_append_val (first, count);
  lighting->first = g_array_steal (first, NULL);
  lighting->lights = g_renew (VtLight, g_array_steal (lights, NULL), count + 1);
}
