#include "navigation/vt-expansion.h"

void
vt_expansion_clear (VtExpansion *expansion)
{
  g_free (expansion->beams);
  g_free (expansion->seen);
  *expansion = (VtExpansion){ 0 };
}

void
vt_expansion_grow (VtExpansion *expansion)
{
  expansion->capacity = MAX (2 * expansion->capacity, 1024);
  expansion->beams = g_renew (VtBeam, expansion->beams, expansion->capacity);
  expansion->seen = g_renew (guint32, expansion->seen, expansion->capacity);
}

static void
begin (VtExpansion *expansion, VtPoint source)
{
  expansion->source = source;
  expansion->n_beams = expansion->n_first = expansion->n_seen = 0;
}

/* A beam out over @edge, which faces the source, from inside the edge's own triangle. */
static void
add_first_beam (VtExpansion *expansion,
                const VtMesh *mesh,
                guint32 edge,
                guint32 right,
                guint32 left)
{
  if (MAX (expansion->n_beams, expansion->n_seen) + 2 > expansion->capacity)
    vt_expansion_grow (expansion);

  expansion->beams[expansion->n_beams++] = (VtBeam){ mesh->edges[edge].twin, right, left };
  expansion->n_first++;
  if (right < mesh->n_vertices
      && (expansion->n_seen == 0 || expansion->seen[expansion->n_seen - 1] != right))
    expansion->seen[expansion->n_seen++] = right;
  if (left < mesh->n_vertices && (expansion->n_seen == 0 || expansion->seen[0] != left))
    expansion->seen[expansion->n_seen++] = left;
}

static void
look_over_edge (VtExpansion *expansion, const VtMesh *mesh, guint32 edge)
{
  add_first_beam (expansion, mesh, edge, vt_mesh_origin (mesh, edge), vt_mesh_end (mesh, edge));
}

void
vt_expansion_begin_at_spot (VtExpansion *expansion, const VtMesh *mesh, const VtMeshSpot *spot)
{
  begin (expansion, spot->point);
  if (spot->vertex != VT_NONE)
    {
      for (guint32 edge = mesh->vertices[spot->vertex].wall; edge < mesh->n_edges;
           edge = mesh->edges[edge].left)
        look_over_edge (expansion, mesh, vt_edge_next (edge));
      return;
    }

  for (guint32 edge = 3 * spot->triangle; edge < 3 * spot->triangle + 3; edge++)
    {
      guint32 twin = mesh->edges[edge].twin;

      if (vt_side (mesh->edges[vt_edge_next (edge)].apex, mesh->edges[vt_edge_previous (edge)].apex,
                   spot->point)
          > 0)
        look_over_edge (expansion, mesh, edge);
      else if (twin < mesh->n_edges)
        {
          look_over_edge (expansion, mesh, vt_edge_next (twin));
          look_over_edge (expansion, mesh, vt_edge_previous (twin));
        }
    }
}

void
vt_expansion_begin_in_cone (VtExpansion *expansion, const VtMesh *mesh, guint32 corner, guint cone)
{
  guint32 limit = mesh->n_vertices + 4 + 2 * corner + cone;
  VtPoint source = mesh->points[corner];
  gboolean in_view = cone == 0;

  begin (expansion, source);
  for (guint32 edge = mesh->vertices[corner].wall; edge < mesh->n_edges;
       edge = mesh->edges[edge].left)
    {
      guint32 right = vt_mesh_end (mesh, edge), left = mesh->edges[edge].apex_vertex;
      double past_right = vt_side (source, mesh->points[right], mesh->points[limit]);
      double past_left = vt_side (source, mesh->points[left], mesh->points[limit]);

      if (cone == 0 && past_right > 0 && past_left <= 0)
        {
          add_first_beam (expansion, mesh, vt_edge_next (edge), right,
                          past_left < 0 ? limit : left);
          return;
        }
      if (!in_view && past_right >= 0 && past_left < 0)
        {
          in_view = TRUE;
          right = past_right > 0 ? limit : right;
        }
      if (in_view)
        add_first_beam (expansion, mesh, vt_edge_next (edge), right, left);
    }

  /* The corner is a needle, so sharp that the limit is already behind its wall. */
  if (!in_view)
    vt_expansion_begin_at_spot (expansion, mesh, &(VtMeshSpot){ source, VT_NONE, corner });
}

void
vt_expansion_finish (VtExpansion *expansion, const VtMesh *mesh)
{
  for (guint i = 0; i < expansion->n_beams; i++)
    if (G_LIKELY (expansion->beams[i].edge < mesh->n_edges))
      vt_expansion_advance (expansion, mesh, expansion->beams[i], mesh->n_edges);
}
