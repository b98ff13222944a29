/* Each thread's working memory, so that a query allocates nothing once the buffers have grown. */
#pragma once

#include "navigation/vt-expansion.h"
#include "navigation/vt-heap.h"
#include "navigation/vt-path.h"

/* A straight line from a point to a corner that it grazes. */
typedef struct
{
  double length;
  double least; /* for a search to fill in: no whole way by this tangent is shorter */
  guint32 cone; /* twice the corner, plus the number of its cone that the point is in */
} VtTangent;

typedef struct
{
  VtTangent *items;
  guint count, capacity;
} VtTangents;

/* What a search knows of a corner. Stale unless it bears the search's stamp. */
typedef struct
{
  double distance; /* from the start */
  double estimate; /* at most what is left to go */
  double last_leg; /* to the goal, if the corner is in sight of it */
  guint32 parent;
  guint32 stamp;
} VtVisit;

/* A question that was put to the navigation with this serial number, and the answer. */
typedef struct
{
  VtPoint from, to;
  double length;
  guint serial; /* 0 while unused */
} VtPathMemo;

typedef struct
{
  VtExpansion expansion;
  VtTangents starts, ends;
  VtHeap heap;
  VtVisit *visits;
  guint n_visits;
  guint32 stamp;
  double *hub_distances;
  guint n_hubs;
  VtPath path;
  VtPathMemo *memos;
} VtWorkspace;

VtWorkspace *vt_workspace_get (void);

/* Makes all visits stale, with room for @n_corners. */
void vt_workspace_begin_search (VtWorkspace *workspace, guint n_corners);

/* At least @n_hubs infinities, which the caller must leave so. */
double *vt_workspace_get_hub_distances (VtWorkspace *workspace, guint n_hubs);

/* The one place where the memo for these points can be. It may hold another. */
VtPathMemo *vt_workspace_find_memo (VtWorkspace *workspace, VtPoint from, VtPoint to);
