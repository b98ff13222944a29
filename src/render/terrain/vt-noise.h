/* A square of fractal value noise that repeats without a seam: the grain of the ground, and where
 * trees grow. */
#pragma once

#include "render/terrain/vt-bilinear.h"

#define VT_NOISE_SIZE 256

/* About -1 to 1. The last row and column repeat the first. */
typedef struct
{
  float samples[(VT_NOISE_SIZE + 1) * (VT_NOISE_SIZE + 1)];
} VtNoise;

/* Its largest features are @wavelength samples across, a power of two, and each finer octave is
 * @roughness times as strong. Free it with g_free(). */
VtNoise *vt_noise_new (guint wavelength, float roughness);

/* @x and @y count samples, and are not negative. */
static inline float
vt_noise_at (const VtNoise *noise, float x, float y)
{
  guint column = (int) x, row = (int) y;
  guint index = row % VT_NOISE_SIZE * (VT_NOISE_SIZE + 1) + column % VT_NOISE_SIZE;
  VtGridSpot spot = { index, index + VT_NOISE_SIZE + 1, x - (int) x, y - (int) y };

  return VT_GRID_SAMPLE (noise->samples, , spot);
}
