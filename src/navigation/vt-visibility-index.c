#include "navigation/vt-visibility-index.h"

/* A triangle gets a row and a column of patches for so many wedges, within these limits. */
#define WEDGES_PER_ROW 4
#define MAX_ROWS 16
#define MIN_PATCH_CELLS 5

typedef struct
{
  guint32 triangle;
  VtWedge wedge;
} Unfiled;

VtVisibilityIndex *
vt_visibility_index_new (void)
{
  VtVisibilityIndex *visibility = g_new0 (VtVisibilityIndex, 1);

  visibility->unfiled = g_array_new (FALSE, FALSE, sizeof (Unfiled));
  return visibility;
}

void
vt_visibility_index_free (VtVisibilityIndex *visibility)
{
  g_clear_pointer (&visibility->unfiled, g_array_unref);
  g_free (visibility->triangles);
  g_free (visibility->wedges);
  g_free (visibility->first);
  g_free (visibility);
}

void
vt_visibility_index_add (VtVisibilityIndex *visibility,
                         const VtMesh *mesh,
                         const VtExpansion *expansion,
                         guint32 source)
{
  guint count = visibility->unfiled->len;
  Unfiled *unfiled;

  g_array_set_size (visibility->unfiled, count + expansion->n_first + expansion->n_beams);
  unfiled = (gpointer) visibility->unfiled->data;
  for (guint i = 0; i < expansion->n_beams; i++)
    {
      VtBeam beam = expansion->beams[i];
      VtWedge wedge = { source, beam.right, beam.left };

      if (i < expansion->n_first)
        unfiled[count++] = (Unfiled){ mesh->edges[beam.edge].twin / 3, wedge };
      if (beam.edge < mesh->n_edges)
        unfiled[count++] = (Unfiled){ beam.edge / 3, wedge };
    }
  g_array_set_size (visibility->unfiled, count);
}

/* The wedges in order of triangle. @first, all zeros, gets where each triangle's start. */
static VtWedge *
sort_wedges (GArray *array, guint n_triangles, guint32 *first)
{
  const Unfiled *unfiled = (gpointer) array->data;
  VtWedge *wedges = g_new (VtWedge, array->len + 1);

  for (guint i = 0; i < array->len; i++)
    first[unfiled[i].triangle + 2]++;
  for (guint triangle = 0; triangle < n_triangles; triangle++)
    first[triangle + 2] += first[triangle + 1];
  for (guint i = 0; i < array->len; i++)
    wedges[first[unfiled[i].triangle + 1]++] = unfiled[i].wedge;
  return wedges;
}

/* Returns how many patches there are. */
static guint
lay_patches (VtPatches *patches, const VtMesh *mesh, guint32 triangle, guint n_wedges)
{
  VtBounds bounds = vt_bounds_empty ();
  VtPoint size;
  double longest, rows;

  for (guint i = 0; i < 3; i++)
    vt_bounds_include (&bounds, mesh->edges[3 * triangle + i].apex);
  size = vt_bounds_size (bounds);
  longest = MAX (size.x, size.y);
  rows = MIN (MIN (n_wedges / WEDGES_PER_ROW, MAX_ROWS),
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

/* Copies to @kept those of a triangle's @wedges that may fall on @patch, and counts them. */
static guint
sift_wedges (const VtMesh *mesh,
             guint32 triangle,
             const VtPatches *patches,
             guint patch,
             VtPoint stray,
             const VtWedge *wedges,
             guint n_wedges,
             VtWedge *kept)
{
  const VtEdge *edges = &mesh->edges[3 * triangle];
  guint row = patch / patches->columns, column = patch % patches->columns, count = 0;
  double size = 1 / patches->per_metre, reach = size / 2 + mesh->tolerance;
  VtPoint centre = vt_point_advance (patches->origin, vt_point (column + 0.5, row + 0.5), size);

  for (guint i = 0; i < 3; i++)
    if (!reaches_left (centre, reach, edges[i].apex, edges[(i + 1) % 3].apex))
      return 0;

  for (guint i = 0; i < n_wedges; i++)
    {
      VtPoint source = wedges[i].source == VT_NONE ? stray : mesh->points[wedges[i].source / 2];

      kept[count] = wedges[i];
      count += reaches_left (centre, reach, source, mesh->points[wedges[i].right])
               & reaches_left (centre, reach, mesh->points[wedges[i].left], source);
    }
  return count;
}

void
vt_visibility_index_finish (VtVisibilityIndex *visibility, const VtMesh *mesh, VtPoint stray)
{
  g_autoptr (GArray) unfiled = g_steal_pointer (&visibility->unfiled);
  g_autofree guint32 *starts = g_new0 (guint32, mesh->n_triangles + 2);
  g_autofree VtWedge *sorted = sort_wedges (unfiled, mesh->n_triangles, starts);
  g_autoptr (GArray) first = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) wedges = g_array_sized_new (FALSE, FALSE, sizeof (VtWedge), unfiled->len + 1);
  guint32 count = 0;

  visibility->triangles = g_new (VtPatches, mesh->n_triangles);
  for (guint32 triangle = 0; triangle < mesh->n_triangles; triangle++)
    {
      VtPatches *patches = &visibility->triangles[triangle];
      guint n_wedges = starts[triangle + 1] - starts[triangle];
      guint n_patches = lay_patches (patches, mesh, triangle, n_wedges);

      patches->first = first->len;
      g_array_set_size (first, first->len + n_patches);
      g_array_set_size (wedges, count + n_patches * n_wedges);
      for (guint patch = 0; patch < n_patches; patch++)
        {
          g_array_index (first, guint32, patches->first + patch) = count;
          count += sift_wedges (mesh, triangle, patches, patch, stray, sorted + starts[triangle],
                                n_wedges, &g_array_index (wedges, VtWedge, count));
        }
    }
  g_array_append_val (first, count);
  visibility->first = g_array_steal (first, NULL);
  visibility->wedges = g_renew (VtWedge, g_array_steal (wedges, NULL), count + 1);
}
