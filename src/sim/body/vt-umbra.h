/* The ground that one wall hides from an eye, for culling whole groups that stand there. It errs
 * only by leaving out what is within a hair of its edges. */
#pragma once

#include "base/vt-point.h"

/* Square metres; far more than rounding can make of a cross product on any map. */
#define VT_UMBRA_DOUBT 1e-4

/* Three half-planes, relative to the eye: beyond the wall, and between the rays past its ends. */
typedef struct
{
  VtPoint normals[3];
  double depth; /* of the first; the other two pass through the eye */
} VtUmbra;

static inline VtUmbra
vt_umbra_new (VtPoint eye, const VtPoint wall[2])
{
  VtPoint one = vt_point_sub (wall[0], eye), other = vt_point_sub (wall[1], eye);
  double turn = vt_point_cross (one, other);
  VtPoint first = turn > 0 ? one : other, last = turn > 0 ? other : one;

  return (VtUmbra){ { vt_point_perpendicular (vt_point_sub (first, last)),
                      vt_point_perpendicular (first),
                      vt_point_scale (vt_point_perpendicular (last), -1) },
                    fabs (turn) > VT_UMBRA_DOUBT ? fabs (turn) : INFINITY };
}

/* The least that @normal gives with any point of the box. */
static inline double
vt_umbra_project (VtPoint normal, VtPoint centre, VtPoint half_size)
{
  return vt_point_dot (normal, centre)
         - (fabs (normal.x) * half_size.x + fabs (normal.y) * half_size.y);
}

/* Whether it holds a box, whose @centre is relative to the eye. */
static inline gboolean
vt_umbra_holds_box (const VtUmbra *umbra, VtPoint centre, VtPoint half_size)
{
  double beyond = vt_umbra_project (umbra->normals[0], centre, half_size) - umbra->depth;
  double left = vt_umbra_project (umbra->normals[1], centre, half_size);
  double right = vt_umbra_project (umbra->normals[2], centre, half_size);

  return MIN (beyond, MIN (left, right)) > VT_UMBRA_DOUBT;
}

static inline gboolean
vt_umbra_holds (const VtUmbra *umbra, VtPoint offset)
{
  double beyond = vt_point_dot (umbra->normals[0], offset) - umbra->depth;
  double left = vt_point_dot (umbra->normals[1], offset);
  double right = vt_point_dot (umbra->normals[2], offset);

  return MIN (beyond, MIN (left, right)) > VT_UMBRA_DOUBT;
}
