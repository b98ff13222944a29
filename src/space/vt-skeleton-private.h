/* The inside of a skeleton, for the files that build it and read places off it. */
#pragma once

#include "space/vt-skeleton.h"
#include "space/vt-tiles.h"

/* A node as one of a branch's. */
typedef struct
{
  guint node;
  double distance; /* metres from the branch's start */
  double turn;     /* degrees that the branch turns by around here; 0 in a junction */
  double girth;    /* metres around the smaller of the obstacles on its two sides */
} VtStation;

/* From one fork or end to the next, both included; or once around a loop without forks. */
typedef struct
{
  VtStation *stations;
  guint count;
} VtBranch;

struct _VtSkeleton
{
  VtSkeletonNode *nodes;
  guint n_nodes;
  VtSkeletonLink *links;
  guint n_links;
  guint n_components;
  VtAdjacency neighbours;

  VtBranch *branches;
  guint n_branches;
  GArray *junctions; /* VtCircle */

  VtMedialAxis *axis;
  VtTiles *tiles;
  guint *tile_nodes;
};

/* Makes nodes, links and branches from the pruned axis. Returns each triangle's nearest node. */
guint *vt_skeleton_lay_branches (VtSkeleton *skeleton);

/* Finds the junctions, and each node's connectivity and curvature. */
void vt_skeleton_measure (VtSkeleton *skeleton);

static inline guint
vt_skeleton_degree (const VtSkeleton *skeleton, guint node)
{
  return skeleton->neighbours.starts[node + 1] - skeleton->neighbours.starts[node];
}

static inline VtSkeletonNode *
vt_branch_node (const VtSkeleton *skeleton, const VtBranch *branch, guint station)
{
  return &skeleton->nodes[branch->stations[station].node];
}

static inline double
vt_branch_length (const VtBranch *branch)
{
  return branch->stations[branch->count - 1].distance;
}

/* Whether @branch is a loop without forks, which has no real ends. */
static inline gboolean
vt_branch_is_ring (const VtSkeleton *skeleton, const VtBranch *branch)
{
  return vt_skeleton_degree (skeleton, branch->stations[0].node) == 2
         && branch->stations[0].node == branch->stations[branch->count - 1].node;
}
