#include "navigation/vt-tangents.h"

VtVisibilityIndex *
vt_tangents_index_cones (const VtMesh *mesh)
{
  VtExpansion *expansion = &vt_workspace_get ()->expansion;
  VtVisibilityIndex *cones = vt_visibility_index_new ();

  for (guint32 cone = 0; cone < 2 * mesh->n_corners; cone++)
    {
      vt_expansion_begin_in_cone (expansion, mesh, cone / 2, cone % 2);
      vt_expansion_finish (expansion, mesh);
      vt_visibility_index_add (cones, mesh, expansion, cone);
    }
  vt_visibility_index_finish (cones, mesh, vt_point (0, 0));
  return cones;
}

static inline VtTangent *
reserve (VtTangents *tangents, guint count)
{
  if (G_UNLIKELY (count >= tangents->capacity))
    {
      tangents->capacity = 2 * count + 1;
      tangents->items = g_renew (VtTangent, tangents->items, tangents->capacity);
    }
  return tangents->items;
}

static guint
look_up (VtTangents *tangents,
         const VtMesh *mesh,
         const VtVisibilityIndex *cones,
         const VtMeshSpot *spot)
{
  VtPoint point = spot->point;
  guint n_wedges, count = 0;
  const VtWedge *wedges = vt_visibility_index_at (cones, spot->triangle, point, &n_wedges);
  VtTangent *items = reserve (tangents, n_wedges);

  for (guint i = 0; i < n_wedges; i++)
    {
      items[count].cone = wedges[i].source;
      count += vt_wedge_contains (&wedges[i], mesh, mesh->points[wedges[i].source / 2], point);
    }
  return count;
}

static guint
look_around (VtTangents *tangents,
             VtExpansion *expansion,
             const VtMesh *mesh,
             const VtMeshSpot *spot)
{
  guint n_corners = 0, count = 0;
  VtTangent *items;

  vt_expansion_begin_at_spot (expansion, mesh, spot);
  vt_expansion_finish (expansion, mesh);
  items = reserve (tangents, expansion->n_seen);
  for (guint i = 0; i < expansion->n_seen; i++)
    {
      expansion->seen[n_corners] = expansion->seen[i];
      n_corners += expansion->seen[i] < mesh->n_corners;
    }
  for (guint i = 0; i < n_corners; i++)
    {
      int cone = vt_corner_find_cone (mesh, expansion->seen[i], spot->point);

      items[count].cone = 2 * expansion->seen[i] + cone;
      count += cone >= 0;
    }
  return count;
}

void
vt_tangents_find (VtTangents *tangents,
                  VtExpansion *expansion,
                  const VtMesh *mesh,
                  const VtVisibilityIndex *cones,
                  const VtMeshSpot *spot)
{
  tangents->count = cones != NULL && spot->vertex == VT_NONE
                        ? look_up (tangents, mesh, cones, spot)
                        : look_around (tangents, expansion, mesh, spot);
  for (VtTangent *at = tangents->items; at < tangents->items + tangents->count; at++)
    at->length = vt_point_distance (spot->point, mesh->points[at->cone / 2]);
}
