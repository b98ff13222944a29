#include "map/vt-landscape.h"

#include "base/vt-random.h"

/* Each has noise of its own. */
typedef enum
{
  FEATURE_MEADOW,
  FEATURE_CRAGS,
  FEATURE_STEEPNESS,
  FEATURE_CLIFF_HEIGHT,
  FEATURE_PEAKS,
  FEATURE_RIDGES, /* and its octaves */
} Feature;

#define RIDGE_OCTAVES 3

/* From 0 at @share 0 or less to 1 at 1 or more, level at both ends. */
static inline double
ease (double share)
{
  share = CLAMP (share, 0, 1);
  return share * share * (3 - 2 * share);
}

static inline double
mix (double a, double b, double share)
{
  return a + (b - a) * share;
}

static inline double
slope_from_corner (guint64 key, gint64 x, gint64 y, VtPoint offset)
{
  guint64 hash = (key + (guint64) x * 0x9e3779b97f4a7c15u) ^ ((guint64) y * 0xc2b2ae3d27d4eb4fu);

  hash = (hash ^ (hash >> 29)) * 0xbf58476d1ce4e5b9u;
  return (((double) (hash >> 48) - 32768) * offset.x
          + ((double) (hash >> 32 & 0xffff) - 32768) * offset.y)
         / 32768;
}

/* Gradient noise from about -1 to 1, with bumps about @size metres apart. Each feature's lattice
 * is skewed its own way, so that none lines up with another, or with the mesh. */
static inline double
noise (guint32 seed, guint feature, VtPoint point, double size)
{
  guint64 key = vt_hash_mix (seed, feature);
  VtPoint at = vt_point_rotate (point, vt_point (0.9 / size, (0.45 - 0.13 * feature) / size));
  gint64 x = (gint64) at.x - (at.x < 0), y = (gint64) at.y - (at.y < 0);
  double u = at.x - x, v = at.y - y;
  double top = mix (slope_from_corner (key, x, y, vt_point (u, v)),
                    slope_from_corner (key, x + 1, y, vt_point (u - 1, v)), ease (u));
  double bottom = mix (slope_from_corner (key, x, y + 1, vt_point (u, v - 1)),
                       slope_from_corner (key, x + 1, y + 1, vt_point (u - 1, v - 1)), ease (u));

  return 1.9 * mix (top, bottom, ease (v));
}

/* From 0 in the gullies to about 1 on the crests, which are the roughest. */
static double
ridges (guint32 seed, VtPoint point)
{
  double sum = 0, weight = 0.68, size = 31;

  for (guint octave = 0; octave < RIDGE_OCTAVES; octave++)
    {
      double value = noise (seed, FEATURE_RIDGES + octave, point, size);
      double crest = 1.15 - sqrt (value * value + 0.025);

      sum += weight * crest * crest;
      weight *= 0.16 + 0.2 * crest;
      size *= 0.44;
    }
  return sum;
}

double
vt_landscape_meadow (guint32 seed, VtPoint point)
{
  return 0.22 * noise (seed, FEATURE_MEADOW, point, 17);
}

double
vt_landscape_hill (guint32 seed, VtPoint point, double depth, double bulk)
{
  double crags, width, cliff_height, face, cliff, fullness, upland;

  if (depth <= 0)
    return 0;

  /* A cliff stands on the outline, in two ledges: sheer here, a grassy bank there. */
  crags = noise (seed, FEATURE_CRAGS, point, 2.3);
  width = mix (1.3, 3.2, ease (0.35 + noise (seed, FEATURE_STEEPNESS, point, 12)));
  width = MIN (width, 0.7 + 1.3 * bulk);
  cliff_height = 2.1 + 0.7 * noise (seed, FEATURE_CLIFF_HEIGHT, point, 8);
  face = depth * (1 + 0.5 * crags) / width;
  cliff = cliff_height * (0.62 * ease (face / 0.55) + 0.38 * ease ((face - 0.5) / 0.7));

  /* Behind it the upland rises as far as there is room. */
  fullness = bulk * bulk / (bulk * bulk + 5 * bulk + 14);
  upland = (0.3 + 0.95 * ridges (seed, point)) * (1 + 0.4 * noise (seed, FEATURE_PEAKS, point, 53));
  return cliff
         + ease (depth / 2.5) * (0.09 * crags + (VT_LANDSCAPE_HEIGHT - 2) * fullness * upland);
}

/* The bank is nearly level where it meets the water, or the grid would show in the shore line. */
double
vt_landscape_river (guint32 seed, VtPoint point, double depth, double height)
{
  if (depth <= 0)
    return height;
  depth *= 1 + 0.3 * noise (seed, FEATURE_CRAGS, point, 2.9);
  return mix (height, VT_LANDSCAPE_WATER_HEIGHT, ease (depth / 0.9))
         - 0.25 * CLAMP (depth - 0.6, 0, 6);
}
