#include "navigation/vt-lighting.h"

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

void
vt_lighting_file (VtLighting *lighting, const VtMesh *mesh)
{
  g_autoptr (GArray) array = g_steal_pointer (&lighting->unfiled);
  const Unfiled *unfiled = (gpointer) array->data;

  lighting->lights = g_new (VtLight, array->len);
  lighting->first = g_new0 (guint32, mesh->n_triangles + 2);
  for (guint i = 0; i < array->len; i++)
    lighting->first[unfiled[i].triangle + 2]++;
  for (guint triangle = 0; triangle < mesh->n_triangles; triangle++)
    lighting->first[triangle + 2] += lighting->first[triangle + 1];
  for (guint i = 0; i < array->len; i++)
    lighting->lights[lighting->first[unfiled[i].triangle + 1]++] = unfiled[i].light;
}
