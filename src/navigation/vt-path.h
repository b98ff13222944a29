/* A line of straight legs, in a buffer that grows as needed and is meant to be used again. */
#pragma once

#include "base/vt-point.h"

/* All zeros is an empty path. */
typedef struct
{
  VtPoint *points; /* the start, each corner, and the goal */
  guint n_points;
  guint capacity;
} VtPath;

/* Makes room for @count points in all. */
void vt_path_reserve (VtPath *path, guint count);

static inline void
vt_path_append (VtPath *path, VtPoint point)
{
  if (G_UNLIKELY (path->n_points == path->capacity))
    vt_path_reserve (path, path->n_points + 1);
  path->points[path->n_points++] = point;
}

void vt_path_assign (VtPath *path, const VtPath *source);
double vt_path_length (const VtPath *path);

/* Frees the buffer and leaves an empty path. */
void vt_path_clear (VtPath *path);

/* The point @distance along a @path that is not empty, or its end. */
VtPoint vt_path_point_at (const VtPath *path, double distance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtPath, vt_path_clear)
