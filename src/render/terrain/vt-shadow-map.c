#include "render/terrain/vt-shadow-map.h"

#include "render/terrain/vt-bilinear.h"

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
add_ground (const VtShadowMap *shadow_map, const VtHeightfield *heightfield, float *heights)
{
  float across = (heightfield->columns - 1.0f) / shadow_map->columns;
  float down = (heightfield->rows - 1.0f) / shadow_map->rows;

  for (guint y = 0; y < shadow_map->rows; y++)
    for (guint x = 0; x < shadow_map->columns; x++)
      {
        VtGridSpot spot = vt_grid_locate (heightfield->columns, heightfield->rows,
                                          (x + 0.5f) * across, (y + 0.5f) * down);

        *heights++ = VT_GRID_SAMPLE (heightfield->vertices, .position.y, spot);
      }
}

/* Raises @heights to a triangle whose x and z count texels. */
static void
add_triangle (const VtShadowMap *shadow_map, const graphene_point3d_t corners[3], float *heights)
{
  int top = MAX (0, ceilf (MIN (corners[0].z, MIN (corners[1].z, corners[2].z))));
  int bottom = floorf (MAX (corners[0].z, MAX (corners[1].z, corners[2].z)));

  for (int y = top; y <= MIN (bottom, (int) shadow_map->rows - 1); y++)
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

      for (int x = MAX (0, ceilf (left.x)); x <= MIN (right.x, shadow_map->columns - 1); x++)
        {
          float *height = &heights[y * shadow_map->columns + x];

          *height = fmaxf (*height, vt_mix (left.y, right.y, (x - left.x) / (right.x - left.x)));
        }
    }
}

static void
add_props (const VtShadowMap *shadow_map, VtBounds bounds, const GArray *mesh, float *heights)
{
  VtPoint extent = vt_bounds_size (bounds);

  for (guint i = 0; i < mesh->len; i += 3)
    {
      const VtSolidVertex *vertices = &g_array_index (mesh, VtSolidVertex, i);
      graphene_point3d_t corners[3];

      for (guint j = 0; j < 3; j++)
        graphene_point3d_init (
            &corners[j],
            (vertices[j].position.x - bounds.min.x) / extent.x * shadow_map->columns - 0.5,
            vertices[j].position.y,
            (vertices[j].position.z - bounds.min.y) / extent.y * shadow_map->rows - 0.5);
      if (vertices->normal[1] > 0)
        add_triangle (shadow_map, corners, heights);
    }
}

/* Each texel takes over the shadow of its neighbours towards the sun, a step lower. Mixing two of
 * them softens a shadow with its length, as the sun's own width does. */
static void
sweep (const VtShadowMap *shadow_map, float *heights)
{
  float drop = shadow_map->texel * VT_SUN_RISE;

  for (guint y = shadow_map->rows; y-- > 0;)
    {
      float *row = heights + y * shadow_map->columns;
      const float *south = y + 1 < shadow_map->rows ? row + shadow_map->columns : row;

      for (guint x = 1; x < shadow_map->columns; x++)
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

VtShadowMap *
vt_shadow_map_new (const VtHeightfield *heightfield, const VtProps *props)
{
  VtShadowMap *shadow_map = g_new (VtShadowMap, 1);
  VtPoint extent = vt_bounds_size (heightfield->bounds);
  double texel =
      MAX (MIN (FINEST_TEXEL, heightfield->spacing), sqrt (extent.x * extent.y / MAX_TEXELS));

  shadow_map->texel = texel;
  shadow_map->columns = MAX (2, round (extent.x / texel));
  shadow_map->rows = MAX (2, round (extent.y / texel));
  shadow_map->shade = g_new (float, shadow_map->columns * shadow_map->rows);
  add_ground (shadow_map, heightfield, shadow_map->shade);
  add_props (shadow_map, heightfield->bounds, props->mesh, shadow_map->shade);

  shadow_map->surround =
      g_memdup2 (shadow_map->shade, sizeof (float) * shadow_map->columns * shadow_map->rows);
  blur (shadow_map->surround, shadow_map->columns, shadow_map->rows, exp (-texel / SURROUND_REACH));
  sweep (shadow_map, shadow_map->shade);
  return shadow_map;
}

void
vt_shadow_map_free (VtShadowMap *shadow_map)
{
  g_free (shadow_map->shade);
  g_free (shadow_map->surround);
  g_free (shadow_map);
}
