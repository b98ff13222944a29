/* Points, vectors and boxes in the plane: metres, x to the right, y down. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} VtPoint;

typedef struct
{
  VtPoint min, max;
} VtBounds;

static inline VtPoint
vt_point (double x, double y)
{
  return (VtPoint){ x, y };
}

static inline VtPoint
vt_point_add (VtPoint a, VtPoint b)
{
  return vt_point (a.x + b.x, a.y + b.y);
}

static inline VtPoint
vt_point_sub (VtPoint a, VtPoint b)
{
  return vt_point (a.x - b.x, a.y - b.y);
}

static inline VtPoint
vt_point_scale (VtPoint a, double factor)
{
  return vt_point (a.x * factor, a.y * factor);
}

/* @from, moved by @amount times @direction. */
static inline VtPoint
vt_point_advance (VtPoint from, VtPoint direction, double amount)
{
  return vt_point_add (from, vt_point_scale (direction, amount));
}

static inline VtPoint
vt_point_lerp (VtPoint a, VtPoint b, double share)
{
  return vt_point_advance (a, vt_point_sub (b, a), share);
}

static inline gboolean
vt_point_equal (VtPoint a, VtPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline double
vt_point_dot (VtPoint a, VtPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
vt_point_cross (VtPoint a, VtPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* Twice the signed area of the triangle: positive when it runs clockwise on screen. */
static inline double
vt_point_orient (VtPoint a, VtPoint b, VtPoint c)
{
  return vt_point_cross (vt_point_sub (b, a), vt_point_sub (c, a));
}

static inline double
vt_point_length (VtPoint a)
{
  return sqrt (vt_point_dot (a, a));
}

static inline double
vt_point_distance_squared (VtPoint a, VtPoint b)
{
  VtPoint apart = vt_point_sub (a, b);
  return vt_point_dot (apart, apart);
}

static inline double
vt_point_distance (VtPoint a, VtPoint b)
{
  return sqrt (vt_point_distance_squared (a, b));
}

/* @a at length 1; the zero vector stays zero. */
static inline VtPoint
vt_point_unit (VtPoint a)
{
  double length = vt_point_length (a);
  return length > 0 ? vt_point_scale (a, 1 / length) : a;
}

/* @a turned a quarter, clockwise on screen. */
static inline VtPoint
vt_point_perpendicular (VtPoint a)
{
  return vt_point (-a.y, a.x);
}

/* @a turned by the angle of the unit vector @turn. */
static inline VtPoint
vt_point_rotate (VtPoint a, VtPoint turn)
{
  return vt_point (a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);
}

/* The point of the segment from @a to @b that is nearest @point. */
static inline VtPoint
vt_point_on_segment (VtPoint point, VtPoint a, VtPoint b)
{
  VtPoint along = vt_point_sub (b, a);
  double squared = vt_point_dot (along, along);
  double share = squared > 0 ? vt_point_dot (vt_point_sub (point, a), along) / squared : 0;
  return share <= 0 ? a : share >= 1 ? b : vt_point_advance (a, along, share);
}

/* A box that holds nothing, to grow with vt_bounds_include(). */
static inline VtBounds
vt_bounds_empty (void)
{
  return (VtBounds){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
}

static inline void
vt_bounds_include (VtBounds *bounds, VtPoint point)
{
  bounds->min = vt_point (MIN (bounds->min.x, point.x), MIN (bounds->min.y, point.y));
  bounds->max = vt_point (MAX (bounds->max.x, point.x), MAX (bounds->max.y, point.y));
}

/* From @point to the nearest of the box; by rounding too, no point of the box is nearer. */
static inline double
vt_bounds_distance_squared (VtBounds bounds, VtPoint point)
{
  return vt_point_distance_squared (point,
                                    vt_point (MIN (MAX (point.x, bounds.min.x), bounds.max.x),
                                              MIN (MAX (point.y, bounds.min.y), bounds.max.y)));
}

static inline gboolean
vt_bounds_overlap (VtBounds a, VtBounds b)
{
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

static inline VtPoint
vt_bounds_size (VtBounds bounds)
{
  return vt_point_sub (bounds.max, bounds.min);
}

static inline VtPoint
vt_bounds_centre (VtBounds bounds)
{
  return vt_point_lerp (bounds.min, bounds.max, 0.5);
}
