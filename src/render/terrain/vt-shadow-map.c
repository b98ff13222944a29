#include "render/terrain/vt-shadow-map.h"

#include "render/geometry/vt-camera.h"
#include "render/terrain/vt-bilinear.h"
#include "render/terrain/vt-ground-scan.h"

#define MAX_TEXELS 1.4e6
#define DRAFT_COARSENESS 2.45
#define FINEST_TEXEL 0.06  /* metres */
#define SURROUND_REACH 1.1 /* metres */

/* Metres. */
#define WALL_FOOT 0.06   /* nearer a wall than this, the terrain's depths cannot tell in from out */
#define LEAST_SHADE 1.2f /* how far up a bot in full shade is drawn dark, at least */

static void
add_ground (const VtShadowMap *shadow_map, VtGroundScan *scan, float *heights)
{
  for (guint y = 0; y < shadow_map->rows; y++)
    {
      const VtGroundSample *ground = vt_ground_scan_row (scan, y);

      for (guint x = 0; x < shadow_map->columns; x++)
        *heights++ = ground[x].height;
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
sweep (const VtShadowMap *shadow_map, VtPoint to_sun, float *heights)
{
  int columns = shadow_map->columns, rows = shadow_map->rows;
  int dx = to_sun.x > 0 ? 1 : -1, dy = to_sun.y > 0 ? 1 : -1;
  double major = MAX (fabs (to_sun.x), fabs (to_sun.y));
  int straight = fabs (to_sun.x) == major ? dx : dy * columns, diagonal = dx + dy * columns;
  float share = MIN (fabs (to_sun.x), fabs (to_sun.y)) / major;
  float drop = shadow_map->texel * VT_SHADOW_RISE / major;

  for (int y = dy > 0 ? rows - 2 : 1; y >= 0 && y < rows; y -= dy)
    for (int x = dx > 0 ? columns - 2 : 1; x >= 0 && x < columns; x -= dx)
      {
        float *height = &heights[y * columns + x];
        float shadow = vt_mix (height[straight], height[diagonal], share) - drop;

        *height = MAX (*height, shadow);
      }
}

static void
light_ground (VtShadowMap *shadow_map,
              const VtSpace *space,
              guint sun,
              const VtHeightfield *heightfield,
              VtGroundScan *scan,
              const float *heights)
{
  /* Further than this from any wall there is no need to ask. */
  float reach = vt_space_get_shadows (space)->length + heightfield->spacing;
  float lowest = shadow_map->lowest, scale = G_MAXUINT16 / (shadow_map->highest - lowest);
  guint16 *levels = shadow_map->heights;
  guint8 *lights = shadow_map->lights;

  for (guint y = 0; y < shadow_map->rows; y++)
    {
      const VtGroundSample *ground = vt_ground_scan_row (scan, y);

      for (guint x = 0, columns = shadow_map->columns; x < columns; x++, ground++)
        {
          float height = *heights++, light = 1;

          if (-ground->depth <= WALL_FOOT)
            light -= vt_ease (0.02f, 0.3f, height - ground->height);
          else
            {
              if (-ground->depth <= reach)
                light = vt_space_light_at (space, sun,
                                           vt_point_add (heightfield->bounds.min,
                                                         vt_shadow_map_locate (shadow_map, x, y)));
              height = light == 1 ? ground->height
                                  : MAX (height, ground->height + LEAST_SHADE * (1 - light));
            }
          *lights++ = lrintf (255 * light);
          *levels++ = CLAMP ((height - lowest) * scale + 0.5f, 0, G_MAXUINT16);
        }
    }
}

/* The heights of shadows have about the range of the @tops. */
static void
find_range (VtShadowMap *shadow_map, const float *tops)
{
  float lowest = INFINITY, highest = -INFINITY;

  for (guint i = 0; i < shadow_map->columns * shadow_map->rows; i++)
    {
      lowest = MIN (lowest, tops[i]);
      highest = MAX (highest, tops[i]);
    }
  shadow_map->lowest = lowest;
  shadow_map->highest = highest + LEAST_SHADE;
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
vt_shadow_map_new (const VtSpace *space,
                   guint sun,
                   const VtTerrain *terrain,
                   const VtHeightfield *heightfield,
                   const VtProps *props,
                   gboolean draft)
{
  VtShadowMap *shadow_map = g_new (VtShadowMap, 1);
  VtPoint extent = vt_bounds_size (heightfield->bounds);
  double texel =
      MAX (MIN (FINEST_TEXEL, heightfield->spacing), sqrt (extent.x * extent.y / MAX_TEXELS))
      * (draft ? DRAFT_COARSENESS : 1);
  guint count;
  VtPoint to_sun = vt_space_get_shadows (space)->suns[sun];
  graphene_point3d_t ray = vt_world_point (to_sun, VT_SHADOW_RISE);
  g_autoptr (VtGroundScan) scan = NULL;
  g_autofree float *heights = NULL;
  float *tops;

  shadow_map->texel = texel;
  shadow_map->columns = MAX (2, round (extent.x / texel));
  shadow_map->rows = MAX (2, round (extent.y / texel));
  shadow_map->step = vt_point (extent.x / shadow_map->columns, extent.y / shadow_map->rows);
  graphene_point3d_normalize (&ray, &shadow_map->sun);
  count = shadow_map->columns * shadow_map->rows;
  scan = vt_ground_scan_new (terrain, heightfield, shadow_map->columns, shadow_map->rows);
  tops = g_new (float, count);
  add_ground (shadow_map, scan, tops);
  add_props (shadow_map, heightfield->bounds, props->mesh, tops);
  find_range (shadow_map, tops);

  heights = g_memdup2 (tops, count * sizeof (float));
  sweep (shadow_map, to_sun, heights);
  shadow_map->heights = g_new (guint16, count);
  shadow_map->lights = g_new (guint8, count);
  light_ground (shadow_map, space, sun, heightfield, scan, heights);

  blur (tops, shadow_map->columns, shadow_map->rows, exp (-texel / SURROUND_REACH));
  shadow_map->surround = tops;
  return shadow_map;
}

void
vt_shadow_map_trim (VtShadowMap *shadow_map)
{
  g_clear_pointer (&shadow_map->lights, g_free);
  g_clear_pointer (&shadow_map->surround, g_free);
}

void
vt_shadow_map_free (VtShadowMap *shadow_map)
{
  vt_shadow_map_trim (shadow_map);
  g_free (shadow_map->heights);
  g_free (shadow_map);
}
