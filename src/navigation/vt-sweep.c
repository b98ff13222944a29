#include "navigation/vt-sweep.h"

void
vt_sweep_clear (VtSweep *sweep)
{
  g_free (sweep->beams);
  g_free (sweep->seen);
  *sweep = (VtSweep){ 0 };
}

void
vt_sweep_grow (VtSweep *sweep)
{
  sweep->capacity = MAX (2 * sweep->capacity, 1024);
  sweep->beams = g_renew (VtBeam, sweep->beams, sweep->capacity);
  sweep->seen = g_renew (guint32, sweep->seen, sweep->capacity);
}

static void
begin (VtSweep *sweep, VtPoint source)
{
  sweep->source = source;
  sweep->n_beams = sweep->n_first = sweep->n_seen = 0;
}

/* A beam out over @edge, which faces the source, from inside the edge's own triangle. */
static void
add_first_beam (VtSweep *sweep, const VtMesh *mesh, guint32 edge, guint32 right, guint32 left)
{
  if (MAX (sweep->n_beams, sweep->n_seen) + 2 > sweep->capacity)
    vt_sweep_grow (sweep);

  sweep->beams[sweep->n_beams++] = (VtBeam){ mesh->edges[edge].twin, right, left };
  sweep->n_first++;
  if (right < mesh->n_vertices && (sweep->n_seen == 0 || sweep->seen[sweep->n_seen - 1] != right))
    sweep->seen[sweep->n_seen++] = right;
  if (left < mesh->n_vertices && (sweep->n_seen == 0 || sweep->seen[0] != left))
    sweep->seen[sweep->n_seen++] = left;
}

static void
light_edge (VtSweep *sweep, const VtMesh *mesh, guint32 edge)
{
  add_first_beam (sweep, mesh, edge, vt_mesh_origin (mesh, edge), vt_mesh_end (mesh, edge));
}

void
vt_sweep_begin_at_spot (VtSweep *sweep, const VtMesh *mesh, const VtMeshSpot *spot)
{
  begin (sweep, spot->point);
  if (spot->vertex != VT_NONE)
    {
      for (guint32 edge = mesh->vertices[spot->vertex].wall; edge < mesh->n_edges;
           edge = mesh->edges[edge].left)
        light_edge (sweep, mesh, vt_edge_next (edge));
      return;
    }

  for (guint32 edge = 3 * spot->triangle; edge < 3 * spot->triangle + 3; edge++)
    {
      guint32 twin = mesh->edges[edge].twin;

      if (vt_side (mesh->edges[vt_edge_next (edge)].apex, mesh->edges[vt_edge_previous (edge)].apex,
                   spot->point)
          > 0)
        light_edge (sweep, mesh, edge);
      else if (twin < mesh->n_edges)
        {
          light_edge (sweep, mesh, vt_edge_next (twin));
          light_edge (sweep, mesh, vt_edge_previous (twin));
        }
    }
}

void
vt_sweep_begin_in_cone (VtSweep *sweep, const VtMesh *mesh, guint32 corner, guint cone)
{
  guint32 limit = mesh->n_vertices + 4 + 2 * corner + cone;
  VtPoint source = mesh->points[corner];
  gboolean lit = cone == 0;

  begin (sweep, source);
  for (guint32 edge = mesh->vertices[corner].wall; edge < mesh->n_edges;
       edge = mesh->edges[edge].left)
    {
      guint32 right = vt_mesh_end (mesh, edge), left = mesh->edges[edge].apex_vertex;
      double past_right = vt_side (source, mesh->points[right], mesh->points[limit]);
      double past_left = vt_side (source, mesh->points[left], mesh->points[limit]);

      if (cone == 0 && past_right > 0 && past_left <= 0)
        {
          add_first_beam (sweep, mesh, vt_edge_next (edge), right, past_left < 0 ? limit : left);
          return;
        }
      if (!lit && past_right >= 0 && past_left < 0)
        {
          lit = TRUE;
          right = past_right > 0 ? limit : right;
        }
      if (lit)
        add_first_beam (sweep, mesh, vt_edge_next (edge), right, left);
    }

  /* The corner is a needle, so sharp that the limit is already behind its wall. */
  if (!lit)
    vt_sweep_begin_at_spot (sweep, mesh, &(VtMeshSpot){ source, VT_NONE, corner });
}

void
vt_sweep_finish (VtSweep *sweep, const VtMesh *mesh)
{
  for (guint i = 0; i < sweep->n_beams; i++)
    if (G_LIKELY (sweep->beams[i].edge < mesh->n_edges))
      vt_sweep_advance (sweep, mesh, sweep->beams[i], mesh->n_edges);
}
