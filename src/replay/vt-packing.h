/* Numbers as few bytes, the same on every machine: LEB128, with signs zigzagged. */
#pragma once

#include "base/vt-point.h"

/* No packed whole number is larger, so that sums of a few cannot overflow. */
#define VT_MAX_PACKED (G_GINT64_CONSTANT (1) << 50)

#define VT_MILLIMETRES 1000
#define VT_CENTIMETRES 100

/* Reads bytes that may come from a stranger. After a failure, all that it reads is 0. */
typedef struct
{
  const guint8 *at, *end;
  gboolean failed;
} VtUnpacker;

void vt_pack_unsigned (GByteArray *bytes, guint64 value);
void vt_pack_signed (GByteArray *bytes, gint64 value);
void vt_pack_double (GByteArray *bytes, double value);

/* @point in whole parts of a metre, of which there are @units, less *@last, which it then sets. */
void vt_pack_point (GByteArray *bytes, VtPoint point, int units, gint64 last[2]);

static inline gint64
vt_quantize (double metres, int units)
{
  return (gint64) floor (metres * units + 0.5);
}

static inline VtPoint
vt_dequantize (gint64 x, gint64 y, int units)
{
  return vt_point ((double) x / units, (double) y / units);
}

static inline VtUnpacker
vt_unpacker (gconstpointer data, gsize size)
{
  return (VtUnpacker){ data, size > 0 ? (const guint8 *) data + size : data };
}

static inline gboolean
vt_unpacker_is_done (const VtUnpacker *unpacker)
{
  return unpacker->at == unpacker->end;
}

/* Fails the unpacker unless @holds. */
static inline gboolean
vt_unpacker_require (VtUnpacker *unpacker, gboolean holds)
{
  if (!holds)
    *unpacker = (VtUnpacker){ unpacker->end, unpacker->end, TRUE };
  return !unpacker->failed;
}

/* Fails for a value above @most. */
static inline guint64
vt_unpack_unsigned (VtUnpacker *unpacker, guint64 most)
{
  guint64 value = 0;

  for (guint shift = 0; unpacker->at < unpacker->end && shift < 63; shift += 7)
    {
      guint8 byte = *unpacker->at++;
      value |= (guint64) (byte & 0x7f) << shift;
      if (byte < 0x80)
        return vt_unpacker_require (unpacker, value <= most) ? value : 0;
    }
  vt_unpacker_require (unpacker, FALSE);
  return 0;
}

static inline gint64
vt_unpack_signed (VtUnpacker *unpacker)
{
  guint64 value = vt_unpack_unsigned (unpacker, 2 * VT_MAX_PACKED);
  return (gint64) (value >> 1) ^ -(gint64) (value & 1);
}

double vt_unpack_double (VtUnpacker *unpacker);

/* Fails for a point outside @bounds, unless that is NULL. */
VtPoint vt_unpack_point (VtUnpacker *unpacker, int units, gint64 last[2], const VtBounds *bounds);

static inline gboolean
vt_bounds_hold (const VtBounds *bounds, VtPoint point)
{
  return point.x >= bounds->min.x && point.x <= bounds->max.x && point.y >= bounds->min.y
         && point.y <= bounds->max.y;
}
