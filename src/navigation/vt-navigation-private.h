/* What the navigation and its fields share. */
#pragma once

#include "navigation/vt-fences.h"
#include "navigation/vt-hub-labels.h"
#include "navigation/vt-landmarks.h"
#include "navigation/vt-navigation.h"
#include "navigation/vt-tangents.h"
#include "navigation/vt-trace.h"

struct _VtNavigation
{
  guint serial; /* changes with its answers, and tells them from any other's */
  VtRegion *area;
  VtMesh *mesh;
  VtFences fences;
  VtGraph *graph;
  VtVisibilityIndex *cones; /* NULL on a large map */
  VtHubLabels *hub_labels;  /* NULL on a very large map, which has landmarks */
  VtLandmarks *landmarks;
};

/* Starts @path, which may be NULL, at @from. */
static inline void
vt_path_begin (VtPath *path, VtPoint from)
{
  if (path != NULL)
    {
      path->n_points = 0;
      vt_path_append (path, from);
    }
}

/* Ends @path, which may be NULL, at @to, or empties it if @length is infinite. Returns @length. */
static inline double
vt_path_end (VtPath *path, VtPoint to, double length)
{
  if (path != NULL && length < INFINITY)
    vt_path_append (path, to);
  else if (path != NULL)
    path->n_points = 0;
  return length;
}
