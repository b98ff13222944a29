#include "render/terrain/vt-sunlight.h"

#include "render/terrain/vt-grid.h"

#define MAX_TEXELS 1.4e6
#define FINEST_TEXEL 0.06  /* metres */
#define SURROUND_REACH 1.1 /* metres */

graphene_point3d_t
vt_sun_direction (void)
{
  graphene_point3d_t sun = { -1, VT_SUN_RISE, VT_SUN_SOUTH };

  graphene_point3d_normalize (&sun, &sun);
  return sun;
}

static void
add_ground (const VtSunlight *sunlight, const VtRelief *relief, float *heights)
{
  float across = (relief->columns - 1.0f) / sunlight->columns;
  float down = (relief->rows - 1.0f) / sunlight->rows;

  for (guint y = 0; y < sunlight->rows; y++)
    for (guint x = 0; x < sunlight->columns; x++)
      {
        VtGridSpot spot =
            vt_grid_locate (relief->columns, relief->rows, (x + 0.5f) * across, (y + 0.5f) * down);

        *heights++ = VT_GRID_SAMPLE (relief->vertices, .position.y, spot);
      }
}

/* Raises @heights to a triangle whose x and z count texels. */
static void
add_triangle (const VtSunlight *sunlight, const graphene_point3d_t corners[3], float *heights)
{
  int top = MAX (0, ceilf (MIN (corners[0].z, MIN (corners[1].z, corners[2].z))));
  int bottom = floorf (MAX (corners[0].z, MAX (corners[1].z, corners[2].z)));

  for (int y = top; y <= MIN (bottom, (int) sunlight->rows - 1); y++)
    {
      graphene_point3d_t left = { INFINITY }, right = { -INFINITY };

      for (guint i = 0; i < 3; i++)
        {
          const graphene_point3d_t *a = &corners[i], *b = &corners[(i + 1) % 3];
          graphene_point3d_t crossing;

          if ((a->z <= y) == (b->z <= y))
            continue;
          graphene_point3d_interpolate (a, b, (y - a->z) / (b->z - a->z), &crossing);
          left = crossing.x < left.x ? crossing : left;
          right = crossing.x > right.x ? crossing : right;
        }
      if (left.x >= right.x)
        continue;

      for (int x = MAX (0, ceilf (left.x)); x <= MIN (right.x, sunlight->columns - 1); x++)
        {
          float *height = &heights[y * sunlight->columns + x];

          *height = fmaxf (*height, vt_mix (left.y, right.y, (x - left.x) / (right.x - left.x)));
        }
    }
}

static void
add_props (const VtSunlight *sunlight, VtBounds bounds, const GArray *mesh, float *heights)
{
  VtPoint extent = vt_bounds_size (bounds);

  for (guint i = 0; i < mesh->len; i += 3)
    {
      const VtSolidVertex *vertices = &g_array_index (mesh, VtSolidVertex, i);
      graphene_point3d_t corners[3];

      for (guint j = 0; j < 3; j++)
        graphene_point3d_init (
            &corners[j],
            (vertices[j].position.x - bounds.min.x) / extent.x * sunlight->columns - 0.5,
            vertices[j].position.y,
            (vertices[j].position.z - bounds.min.y) / extent.y * sunlight->rows - 0.5);
      if (vertices->normal[1] > 0)
        add_triangle (sunlight, corners, heights);
    }
}

/* Each texel takes over the shadow of its neighbours towards the sun, a step lower. Mixing two of
 * them softens a shadow with its length, as the sun's own width does. */
static void
sweep (const VtSunlight *sunlight, float *heights)
{
  float drop = sunlight->texel * VT_SUN_RISE;

  for (guint y = sunlight->rows; y-- > 0;)
    {
      float *row = heights + y * sunlight->columns;
      const float *south = y + 1 < sunlight->rows ? row + sunlight->columns : row;

      for (guint x = 1; x < sunlight->columns; x++)
        {
          float shadow = vt_mix (row[x - 1], south[x - 1], VT_SUN_SOUTH) - drop;

          row[x] = MAX (row[x], shadow);
        }
    }
}

/* An exponential blur, there and back along each axis. */
static void
blur (float *samples, guint columns, guint rows, float keep)
{
  for (float *row = samples; row < samples + columns * rows; row += columns)
    {
      for (guint x = 1; x < columns; x++)
        row[x] = vt_mix (row[x], row[x - 1], keep);
      for (guint x = columns - 1; x-- > 0;)
        row[x] = vt_mix (row[x], row[x + 1], keep);
    }
  for (guint i = columns; i < columns * rows; i++)
    samples[i] = vt_mix (samples[i], samples[i - columns], keep);
  for (guint i = columns * (rows - 1); i-- > 0;)
    samples[i] = vt_mix (samples[i], samples[i + columns], keep);
}

VtSunlight *
vt_sunlight_new (const VtRelief *relief, const VtProps *props)
{
  VtSunlight *sunlight = g_new (VtSunlight, 1);
  VtPoint extent = vt_bounds_size (relief->bounds);
  double texel = MAX (MIN (FINEST_TEXEL, relief->spacing), sqrt (extent.x * extent.y / MAX_TEXELS));

  sunlight->texel = texel;
  sunlight->columns = MAX (2, round (extent.x / texel));
  sunlight->rows = MAX (2, round (extent.y / texel));
  sunlight->shade = g_new (float, sunlight->columns * sunlight->rows);
  add_ground (sunlight, relief, sunlight->shade);
  add_props (sunlight, relief->bounds, props->mesh, sunlight->shade);

  sunlight->surround =
      g_memdup2 (sunlight->shade, sizeof (float) * sunlight->columns * sunlight->rows);
  blur (sunlight->surround, sunlight->columns, sunlight->rows, exp (-texel / SURROUND_REACH));
  sweep (sunlight, sunlight->shade);
  return sunlight;
}

void
vt_sunlight_free (VtSunlight *sunlight)
{
  g_free (sunlight->shade);
  g_free (sunlight->surround);
  g_free (sunlight);
}
