#include "replay/vt-packing.h"

#include <string.h>

void
vt_pack_unsigned (GByteArray *bytes, guint64 value)
{
  guint8 buffer[10];
  guint length = 0;

  for (; value >= 0x80; value >>= 7)
    buffer[length++] = (guint8) value | 0x80;
  buffer[length++] = (guint8) value;
  g_byte_array_append (bytes, buffer, length);
}

void
vt_pack_signed (GByteArray *bytes, gint64 value)
{
  vt_pack_unsigned (bytes, value < 0 ? ~((guint64) value << 1) : (guint64) value << 1);
}

void
vt_pack_double (GByteArray *bytes, double value)
{
  guint64 bits;

  memcpy (&bits, &value, sizeof bits);
  bits = GUINT64_TO_LE (bits);
  g_byte_array_append (bytes, (const guint8 *) &bits, sizeof bits);
}

double
vt_unpack_double (VtUnpacker *unpacker)
{
  guint64 bits;
  double value;

  if (!vt_unpacker_require (unpacker, unpacker->end - unpacker->at >= (gssize) sizeof bits))
    return 0;
  memcpy (&bits, unpacker->at, sizeof bits);
  unpacker->at += sizeof bits;
  bits = GUINT64_FROM_LE (bits);
  memcpy (&value, &bits, sizeof value);
  return value;
}

void
vt_pack_point (GByteArray *bytes, VtPoint point, int units, gint64 last[2])
{
  const gint64 whole[2] = { vt_quantize (point.x, units), vt_quantize (point.y, units) };

  for (int i = 0; i < 2; i++)
    {
      vt_pack_signed (bytes, whole[i] - last[i]);
      last[i] = whole[i];
    }
}

VtPoint
vt_unpack_point (VtUnpacker *unpacker, int units, gint64 last[2], const VtBounds *bounds)
{
  for (int i = 0; i < 2; i++)
    last[i] += vt_unpack_signed (unpacker);

  VtPoint point = vt_dequantize (last[0], last[1], units);
  vt_unpacker_require (unpacker, bounds == NULL || vt_bounds_hold (bounds, point));
  return point;
}
