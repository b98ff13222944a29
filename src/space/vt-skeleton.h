/* The skeleton of a walkable area: its pruned medial axis, as a graph that carries the spatial
 * measures. Immutable once built, and shared by threads. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"

typedef struct _VtSkeleton VtSkeleton;

typedef struct
{
  VtPoint position;
  double width;     /* metres */
  double curvature; /* 1/m */
  guint connectivity;
} VtSkeletonNode;

typedef struct
{
  guint a, b; /* nodes, joined by a short straight line */
} VtSkeletonLink;

VtSkeleton *vt_skeleton_new (const VtRegion *walkable, GCancellable *cancellable, GError **error);
void vt_skeleton_free (VtSkeleton *skeleton);

const VtSkeletonNode *vt_skeleton_get_nodes (const VtSkeleton *skeleton, guint *count);
const VtSkeletonLink *vt_skeleton_get_links (const VtSkeleton *skeleton, guint *count);
guint vt_skeleton_count_components (const VtSkeleton *skeleton);
guint vt_skeleton_count_loops (const VtSkeleton *skeleton);

/* The node of the passage that @point lies in, in near-constant time; NULL inside an obstacle. */
const VtSkeletonNode *vt_skeleton_node_at (const VtSkeleton *skeleton, VtPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSkeleton, vt_skeleton_free)
