#include "render/terrain/vt-ground-texture.h"

#include "base/vt-random.h"
#include "render/terrain/vt-ground-scan.h"
#include "render/terrain/vt-noise.h"

#define MAX_DETAIL_SIZE 1024
#define PAVING 2.0f /* metres between joints */
#define PLANK 0.55f /* likewise */

/* Stones along each side of the rock texture. */
#define ROCK_COLUMNS 9
#define ROCK_ROWS 16

/* Red, green and blue, from 0 to 255. */
typedef VtFloats Colour;

/* Colours by height from left to right, and by slope from top to bottom. */
typedef struct
{
  Colour *colours;
  guint columns, rows;
  float low, high; /* the heights at its sides */
} Lookup;

typedef struct
{
  const VtTerrain *terrain;
  const VtHeightfield *heightfield;
  const VtShadowMap *shadow_map;
  Lookup lookup;
  VtNoise *noise;
  float patch_scale; /* noise samples a metre; fewer on a large map, where it would repeat */
} Baker;

static Colour
from_hex (guint32 rgb)
{
  return (Colour){ rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff };
}

static Colour
mix (Colour from, Colour to, float share)
{
  return from + (to - from) * share;
}

/* Its third column is at the level of the walkable ground; those before it are for chasms. */
static void
fill_default_lookup (Lookup *lookup, const VtTerrain *terrain)
{
  static const guint32 colours[][7] = {
    { 0x24424e, 0x45503f, 0x66784a, 0x5b7a43, 0x62804a, 0x7d8c5c, 0xa5a690 },
    { 0x33444a, 0x4d4f42, 0x68724a, 0x587340, 0x5f7845, 0x78845a, 0x9d9d8a },
    { 0x3e4244, 0x5c564c, 0x796f5c, 0x7d7665, 0x847e6e, 0x8b8779, 0x9a978d },
    { 0x383a3e, 0x57504a, 0x746a5e, 0x857b6e, 0x8e8679, 0x958f84, 0xa09c94 },
    { 0x303236, 0x4c4642, 0x685f55, 0x786f64, 0x827a70, 0x8a847b, 0x96928b },
  };
  double level = 0, count = 1e-9, step;

  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    if (terrain->wall_depths[i] < 0)
      {
        level += terrain->heights[i];
        count++;
      }
  level /= count;
  step = MAX (2.2, (lookup->high - level) / 4);

  *lookup = (Lookup){ NULL, G_N_ELEMENTS (colours[0]), G_N_ELEMENTS (colours), level - 2 * step,
                      level + 4 * step };
  lookup->colours = g_new (Colour, lookup->columns * lookup->rows);
  for (guint i = 0; i < lookup->columns * lookup->rows; i++)
    lookup->colours[i] = from_hex (colours[i / lookup->columns][i % lookup->columns]);
}

static Lookup
make_lookup (const VtTerrain *terrain)
{
  Lookup lookup = { NULL, 256, 32, INFINITY, -INFINITY };
  g_autoptr (GdkPixbuf) picture = NULL;

  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    {
      lookup.low = MIN (lookup.low, terrain->heights[i]);
      lookup.high = MAX (lookup.high, terrain->heights[i] + 0.01f);
    }
  if (terrain->colour_lookup == NULL)
    {
      fill_default_lookup (&lookup, terrain);
      return lookup;
    }

  picture = gdk_pixbuf_scale_simple (terrain->colour_lookup, lookup.columns, lookup.rows,
                                     GDK_INTERP_BILINEAR);
  lookup.colours = g_new (Colour, lookup.columns * lookup.rows);
  for (guint i = 0; i < lookup.columns * lookup.rows; i++)
    {
      const guint8 *pixel = gdk_pixbuf_read_pixels (picture)
                            + i / lookup.columns * gdk_pixbuf_get_rowstride (picture)
                            + i % lookup.columns * gdk_pixbuf_get_n_channels (picture);

      lookup.colours[i] = (Colour){ pixel[0], pixel[1], pixel[2] };
    }
  return lookup;
}

/* @slope runs from 0, level, to 1, upright. */
static Colour
look_up (const Lookup *lookup, float height, float slope)
{
  float share = (height - lookup->low) / (lookup->high - lookup->low);
  VtGridSpot spot = vt_grid_locate (lookup->columns, lookup->rows, share * (lookup->columns - 1),
                                    slope * (lookup->rows - 1));
  const Colour *above = lookup->colours + spot.index, *below = lookup->colours + spot.below;

  return mix (mix (above[0], above[1], spot.right), mix (below[0], below[1], spot.right),
              spot.down);
}

/* Where bots can walk is quiet and plainly unlike the rest: paving, or earth with dry grass. */
static Colour
colour_floor (const Baker *baker, float x, float y, float clearance, float patches)
{
  if (baker->terrain->wall_height > 0)
    {
      float across = x / PAVING, down = y / PAVING;
      float joint = MIN (0.5f - fabsf (across - (int) across - 0.5f),
                         0.5f - fabsf (down - (int) down - 0.5f));
      float slab = vt_noise_at (baker->noise, 37 * (int) across, 53 * (int) down);

      return from_hex (0x8f8874)
             * (0.93f + 0.04f * slab + 0.03f * patches
                + 0.07f * vt_ease (0, baker->shadow_map->texel, joint * PAVING));
    }
  return mix (from_hex (0x96896a), from_hex (0x7e8456),
              vt_ease (-0.5f, 0.9f, patches + 1.2f * (1 - vt_ease (0, 2.2f, clearance))));
}

/* The deck of a bridge if there is one at @point, and else @ground. */
static Colour
lay_planks (const Baker *baker, VtPoint point, Colour ground)
{
  const GArray *bridges = baker->terrain->bridges;

  for (guint i = 0; i < bridges->len; i++)
    {
      const VtBridge *bridge = &g_array_index (bridges, VtBridge, i);
      double along = vt_point_dot (point, bridge->along) / PLANK, plank = floor (along);
      float joint = PLANK * (0.5 - fabs (along - plank - 0.5));

      if (vt_region_contains (bridge->deck, point))
        return from_hex (0x94714a)
               * (0.55f + 0.2f * (float) vt_hash_to_unit (vt_hash_mix (i, (gint64) plank))
                  + 0.35f * vt_ease (0, baker->shadow_map->texel, joint));
    }
  return ground;
}

/* @bed under @depth metres of water, with a pale line at the shore. */
static Colour
flood (Colour bed, float depth, float ripples)
{
  Colour water = mix (from_hex (0x5f9aa4), from_hex (0x2f6282), vt_ease (0, 0.9f, depth));

  water = mix (from_hex (0xb5d2d0), water * (1 + 0.06f * ripples), vt_ease (0, 0.12f, depth));
  return mix (bed * (1 - 0.25f * vt_ease (-0.1f, 0, depth)), water, vt_ease (-0.03f, 0.03f, depth));
}

/* What the ground is made of, at @place metres from the heightfield's corner. */
static Colour
colour_ground (const Baker *baker, const VtGroundSample *ground, VtPoint place)
{
  const VtTerrain *terrain = baker->terrain;
  float x = place.x, y = place.y, depth = ground->depth;
  float patches =
      vt_noise_at (baker->noise, baker->patch_scale * (x + 0.3f * y), baker->patch_scale * y);
  /* On a cliff, fine grain would be drawn out into streaks. */
  float grain = vt_ease (0.5f, 0.85f, ground->up)
                * vt_noise_at (baker->noise, 7.4f * baker->patch_scale * y,
                               7.4f * baker->patch_scale * (x + 0.4f * y));
  float wild = terrain->colour_lookup == NULL ? vt_ease (-0.05f, 0.3f, depth) : 1;
  Colour colour = { 0 };

  if (wild > 0)
    colour = look_up (&baker->lookup, ground->height + 0.5f * patches,
                      sqrtf (MAX (0, 1 - ground->up)) * (1.05f + 0.2f * grain));
  if (wild < 1)
    colour = mix (colour_floor (baker, x, y, -depth, patches + 0.35f * grain), colour, wild);
  colour *= 1 + (depth > 0 ? 0.09f : 0.035f) * grain;

  if (ground->height < terrain->water_height + 0.1)
    colour = flood (colour, terrain->water_height - ground->bed, grain);
  if (terrain->bridges != NULL && depth < 0.2f && depth > -VT_WIDEST_BRIDGE / 2)
    colour = lay_planks (baker, vt_point_add (baker->heightfield->bounds.min, place), colour);
  return colour;
}

/* @colour in the light of texel @index, and in its fourth place the share that shadow takes. */
static VtFloats
light (const VtShadowMap *shadow_map, guint index, const VtGroundSample *ground, Colour colour)
{
  /* The sun is warm, and the sky is cool. */
  const Colour sun_tint = { 1.1f, 1, 0.82f }, sky_tint = { 0.92f, 1, 1.14f };
  const Colour backdrop = { 255 * VT_BACKDROP.red, 255 * VT_BACKDROP.green,
                            255 * VT_BACKDROP.blue };
  graphene_point3d_t way = shadow_map->sun;
  float facing = ground->east * way.x + ground->up * way.y + ground->south * way.z;
  float hollow = shadow_map->surround[index] - ground->height;
  float sun = 0.88f * CLAMP (facing, 0, 0.72f);
  float sky = (0.47f + 0.11f * ground->up) * (1 - CLAMP (0.27f * hollow, -0.15f, 0.45f));
  VtFloats lit = colour * (sky_tint * sky + sun_tint * sun);

  lit[3] = (float) (255 - shadow_map->lights[index]) * sun / (sky + sun);
  return mix (lit, backdrop, ground->haze);
}

GdkPixbuf *
vt_bake_ground_texture (const VtTerrain *terrain,
                        const VtHeightfield *heightfield,
                        const VtShadowMap *shadow_map)
{
  guint columns = shadow_map->columns, rows = shadow_map->rows;
  Baker baker = {
    .terrain = terrain,
    .heightfield = heightfield,
    .shadow_map = shadow_map,
    .lookup = make_lookup (terrain),
    .noise = vt_noise_new (32, 0.6f),
    .patch_scale = MIN (2.3f, 0.27f / shadow_map->texel),
  };
  g_autoptr (VtGroundScan) scan = vt_ground_scan_new (terrain, heightfield, columns, rows);
  GdkPixbuf *texture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, columns, rows);
  guint8 *pixel = gdk_pixbuf_get_pixels (texture);

  for (guint y = 0; y < rows; y++)
    {
      const VtGroundSample *ground = vt_ground_scan_row (scan, y);

      for (guint x = 0; x < columns; x++, ground++, pixel += 4)
        {
          Colour colour = colour_ground (&baker, ground, vt_shadow_map_locate (shadow_map, x, y));
          VtFloats texel = light (shadow_map, y * columns + x, ground, colour) + 0.5f;

          pixel[0] = MIN (255, texel[0]);
          pixel[1] = MIN (255, texel[1]);
          pixel[2] = MIN (255, texel[2]);
          pixel[3] = texel[3];
        }
    }

  g_free (baker.lookup.colours);
  g_free (baker.noise);
  return texture;
}

/* Worley noise from about -1 to 1, at a place that counts stones: each stone is a facet of its own
 * tone and tilt, with cracks of the given depth between. */
static float
find_rock (float x, float y, float cracks)
{
  float nearest = INFINITY, second = INFINITY, tone = 0;

  for (int row = (int) y - 1; row <= (int) y + 1; row++)
    for (int column = (int) x - 1; column <= (int) x + 1; column++)
      {
        guint64 hash =
            vt_hash_mix ((column + ROCK_COLUMNS) % ROCK_COLUMNS + 1, (row + ROCK_ROWS) % ROCK_ROWS);
        float across = x - column - (hash & 0xff) / 255.0f;
        float up = y - row - (hash >> 8 & 0xff) / 255.0f;
        float distance = sqrtf (across * across + up * up);

        second = MIN (second, MAX (nearest, distance));
        if (distance < nearest)
          {
            nearest = distance;
            tone = (hash >> 16 & 0xff) / 400.0f - 0.25f + 0.7f * up
                   + across * ((hash >> 24 & 0xff) / 255.0f - 0.5f);
          }
      }
  return tone - cracks * (1 - vt_ease (0, 0.12f, second - nearest));
}

static GdkPixbuf *
bake_grain (void)
{
  g_autofree VtNoise *noise = vt_noise_new (16, 0.88f);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, VT_NOISE_SIZE, VT_NOISE_SIZE);
  guint8 *pixel = gdk_pixbuf_get_pixels (picture);

  for (guint y = 0; y < VT_NOISE_SIZE; y++)
    for (guint x = 0; x < VT_NOISE_SIZE; x++, pixel += 4)
      {
        float grain = vt_noise_at (noise, x, y), warp = 0.22f * vt_noise_at (noise, y, x + 99);
        float rock = find_rock (2 + warp + (float) x * ROCK_COLUMNS / VT_NOISE_SIZE,
                                1 + 0.15f * grain + (float) y * ROCK_ROWS / VT_NOISE_SIZE,
                                vt_ease (-0.08f, 0.12f, warp));

        memset (pixel, (int) (128 + 15 * grain), 3);
        pixel[3] = 128 + 26 * rock + 12 * grain;
      }
  return picture;
}

GdkPixbuf *
vt_bake_detail_texture (const VtTerrain *terrain)
{
  static GdkPixbuf *grain;
  g_autoptr (GdkPixbuf) small = NULL;
  GdkPixbuf *picture;
  guint8 *bytes;
  gsize length;

  if (terrain->detail == NULL)
    {
      if (g_once_init_enter (&grain))
        g_once_init_leave (&grain, bake_grain ());
      return g_object_ref (grain);
    }

  small = gdk_pixbuf_scale_simple (
      terrain->detail, MIN (gdk_pixbuf_get_width (terrain->detail), MAX_DETAIL_SIZE),
      MIN (gdk_pixbuf_get_height (terrain->detail), MAX_DETAIL_SIZE), GDK_INTERP_BILINEAR);
  picture = gdk_pixbuf_add_alpha (small, FALSE, 0, 0, 0);
  bytes = gdk_pixbuf_get_pixels (picture);
  length = gdk_pixbuf_get_byte_length (picture);

  /* It must add detail without changing the ground's colour, which is all that is seen from afar.
   */
  for (guint channel = 0; channel < 3; channel++)
    {
      double mean = 0;

      for (gsize i = channel; i < length; i += 4)
        mean += 4.0 * bytes[i] / length;
      for (gsize i = channel; i < length; i += 4)
        bytes[i] = CLAMP (bytes[i] - mean + 128, 0, 255);
    }
  for (gsize i = 0; i < length; i += 4)
    bytes[i + 3] = bytes[i + 1];
  return picture;
}
