/* Sixteen bytes of numbers that the processor works on at once. A comparison gives a mask: all ones
 * in each lane where it holds. */
#pragma once

#include <glib.h>

#define VT_LANES 4

/* They may lie anywhere in an array of plain numbers. */
#define VT_VECTOR __attribute__ ((vector_size (16), aligned (4), may_alias))

typedef float VtFloats VT_VECTOR;
typedef gint32 VtInts VT_VECTOR;
typedef guint32 VtWords VT_VECTOR;
typedef guint64 VtLongs VT_VECTOR;
typedef gint16 VtSignedShorts VT_VECTOR;
typedef guint16 VtShorts VT_VECTOR;

static inline VtFloats
vt_floats_choose (VtInts mask, VtFloats yes, VtFloats no)
{
  return (VtFloats) ((mask & (VtInts) yes) | (~mask & (VtInts) no));
}
