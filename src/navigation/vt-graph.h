/* The reduced visibility graph: the corners of a mesh, joined wherever a clear line grazes two of
 * them. Every shortest path runs along these links from its first corner to its last. */
#pragma once

#include "navigation/vt-path.h"
#include "navigation/vt-symmetry.h"
#include "navigation/vt-workspace.h"

/* Bounds on the memory and the time that a map may take. */
#define VT_MAX_LINKS 12000000
#define VT_MAX_BEAMS 300000000

/* A cone is known by twice its corner plus its own number. */
typedef struct
{
  double length;
  guint32 onward; /* the cone by which a taut path leaves the far corner */
} VtLink;

typedef struct
{
  const VtMesh *mesh;
  guint32 *first_links; /* of each cone, and one more */
  VtLink *links;
  gsize n_beams; /* that it took to find them */
  VtSymmetry symmetry;
  double max_bias; /* the most metres that breaking ties adds to a line; 0 if none are broken */
} VtGraph;

/* A shortest-path tree, by Dijkstra's algorithm, from some corners to all the others. */
typedef struct
{
  double *distances; /* INFINITY where there is no way */
  guint32 *parents;  /* VT_NONE at the first corner of a way */
} VtTree;

/* Whether, to judge by a sample, linking a large @mesh takes more than @n_beams. */
gboolean vt_graph_would_exceed (const VtMesh *mesh, gsize n_beams);

/* The graph must not outlive @mesh. */
VtGraph *vt_graph_new (const VtMesh *mesh, GCancellable *cancellable, GError **error);
void vt_graph_free (VtGraph *graph);

/* The same links, each as long as it is in @graph the other way. */
VtGraph *vt_graph_new_reversed (const VtGraph *graph);

/* Lengthens each link by its bias, once. Searches must then all run from the goal, and pass the
 * @tangents from the @goal through vt_graph_bias_tangents(). */
void vt_graph_break_ties (VtGraph *graph, const VtSymmetry *symmetry);
void vt_graph_bias_tangents (const VtGraph *graph, VtPoint goal, VtTangents *tangents);

/* The length of a line, with its bias. */
double vt_graph_measure_line (const VtGraph *graph, VtPoint from, VtPoint to);

/* Grows a tree from @count @roots. If @order is not NULL, it gets the corners reached, nearest
 * first, as guint32. */
VtTree *vt_tree_new (const VtGraph *graph, const VtTangent *roots, guint count, GArray *order);
void vt_tree_free (VtTree *tree);

/* Appends @corner, and those on the way from it to its root. */
void vt_tree_climb (const VtTree *tree, const VtMesh *mesh, guint32 corner, VtPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtGraph, vt_graph_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTree, vt_tree_free)
