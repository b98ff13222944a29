#include "render/terrain/vt-noise.h"

#include <math.h>

#include "base/vt-random.h"

static void
add_octave (VtNoise *noise, guint wavelength, float strength)
{
  guint cells = VT_NOISE_SIZE / wavelength, side = cells + 1;
  g_autofree float *knots = g_new (float, side *side);

  for (guint i = 0; i < side * side; i++)
    {
      guint64 hash = vt_hash_mix (vt_hash_mix (wavelength, i % side % cells), i / side % cells);

      knots[i] = strength * (2 * vt_hash_to_unit (hash) - 1);
    }

  for (guint y = 0; y <= VT_NOISE_SIZE; y++)
    for (guint x = 0; x <= VT_NOISE_SIZE; x++)
      {
        VtGridSpot spot =
            vt_grid_locate (side, side, (float) x / wavelength, (float) y / wavelength);

        spot.right = vt_ease (0, 1, spot.right);
        spot.down = vt_ease (0, 1, spot.down);
        noise->samples[y * (VT_NOISE_SIZE + 1) + x] += VT_GRID_SAMPLE (knots, , spot);
      }
}

VtNoise *
vt_noise_new (guint wavelength, float roughness)
{
  VtNoise *noise = g_new0 (VtNoise, 1);
  float strength = sqrtf (1 - roughness * roughness);

  for (; wavelength > 0; wavelength /= 2)
    {
      add_octave (noise, wavelength, strength);
      strength *= roughness;
    }
  return noise;
}
