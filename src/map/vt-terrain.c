#include "map/vt-terrain.h"

#include "base/vt-geos.h"
#include "map/vt-deep-levels.h"
#include "map/vt-depths.h"
#include "map/vt-landscape.h"
#include "map/vt-look.h"

/* The cells of a side come in whole chunks. */
#define CHUNK 32

/* Metres between samples, as far as the most samples along a side allow. */
#define USUAL_SPACING 0.36
#define MAX_USUAL_RESOLUTION 1025

/* Metres that a bot's centre usually keeps from a wall. */
#define CLEARANCE 0.35

/* Metres around a point over which the bulk of a hill is judged. */
#define BULK_REACH 1.6

/* Metres over which a shore is rounded, so that the cells of a grid map do not show in it. */
#define SHORE_REACH 0.7

/* Metres from the shore to the middle of a river that has room for its banks. */
#define RIVER_ROOM 2.5

/* Metres of level ground around a map of walls. */
#define APRON 5

static void
lay_grid (VtTerrain *terrain, VtBounds bounds, guint resolution)
{
  VtPoint size = vt_bounds_size (bounds);
  double longer = MAX (size.x, size.y), rim = MAX (16, longer / 16);
  guint cells;

  if (resolution == 0)
    resolution = MIN ((longer + 2 * rim) / USUAL_SPACING, MAX_USUAL_RESOLUTION);
  cells = CHUNK * MAX ((resolution + CHUNK / 2) / CHUNK, 1);
  terrain->spacing = (longer + 2 * rim) / cells;
  terrain->columns = 1 + CHUNK * ceil (cells * ((size.x + 2 * rim) / (longer + 2 * rim)) / CHUNK);
  terrain->rows = 1 + CHUNK * ceil (cells * ((size.y + 2 * rim) / (longer + 2 * rim)) / CHUNK);
  terrain->origin =
      vt_point_advance (vt_bounds_centre (bounds),
                        vt_point (terrain->columns - 1, terrain->rows - 1), -terrain->spacing / 2);
}

static VtPoint
locate_sample (const VtTerrain *terrain, guint index)
{
  guint column = index % terrain->columns, row = index / terrain->columns;

  return vt_point_advance (terrain->origin, vt_point (column, row), terrain->spacing);
}

/* Between the values of a grid at @at, which is in samples and is held within the grid. */
static double
interpolate (const float *values, guint columns, guint rows, VtPoint at)
{
  double x = at.x > 0 ? MIN (at.x, columns - 1) : 0, y = at.y > 0 ? MIN (at.y, rows - 1) : 0;
  guint left = x, right = MIN (left + 1, columns - 1), top = y;
  const float *above = &values[top * columns], *below = &values[MIN (top + 1, rows - 1) * columns];
  double upper = above[left] + (above[right] - above[left]) * (x - left);
  double lower = below[left] + (below[right] - below[left]) * (x - left);

  return upper + (lower - upper) * (y - top);
}

/* Blurs @count values, @stride apart, forwards and then backwards. */
static void
blur_line (float *values, guint count, guint stride, float share)
{
  for (guint i = 1; i < count; i++)
    values[i * stride] += share * (values[(i - 1) * stride] - values[i * stride]);
  for (guint i = count - 1; i > 0; i--)
    values[(i - 1) * stride] += share * (values[i * stride] - values[(i - 1) * stride]);
}

static void
blur (const VtTerrain *terrain, float *values, double reach)
{
  float share = reach / (reach + 1.4 * terrain->spacing);

  for (guint y = 0; y < terrain->rows; y++)
    blur_line (&values[y * terrain->columns], terrain->columns, 1, share);
  for (guint x = 0; x < terrain->columns; x++)
    blur_line (&values[x], terrain->rows, terrain->columns, share);
}

/* The mean depth around each sample, which lacks the creases of the depth itself. */
static float *
measure_bulks (const VtTerrain *terrain, const float *depths)
{
  float *bulks = g_new (float, terrain->columns * terrain->rows);

  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    bulks[i] = MAX (depths[i], 0);
  blur (terrain, bulks, BULK_REACH);
  return bulks;
}

/* Metres from the shore to the deepest sample around @index, or to one that has RIVER_ROOM. */
static double
measure_room (const VtTerrain *terrain, const float *depths, guint index)
{
  int reach = ceil (RIVER_ROOM / terrain->spacing);
  int columns = terrain->columns, x = index % columns, y = index / columns;
  double room = -depths[index];

  for (int row = MAX (y - reach, 0); row <= MIN (y + reach, (int) terrain->rows - 1); row++)
    for (int at = MAX (x - reach, 0); at <= MIN (x + reach, columns - 1) && room < RIVER_ROOM; at++)
      room = MAX (room, -depths[row * columns + at]);
  return room;
}

/* Rounds the shores. That alone would drain a ditch, so narrow water gets steeper banks instead. */
static float *
shape_banks (const VtTerrain *terrain, const VtRegion *water)
{
  g_autofree float *sharp = vt_depths_measure (terrain, water);
  float *depths = g_memdup2 (sharp, sizeof (float) * terrain->columns * terrain->rows);

  blur (terrain, depths, SHORE_REACH);
  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    if (sharp[i] < 0)
      {
        double room = measure_room (terrain, sharp, i);
        double narrowness = CLAMP (2 - 2 * room / RIVER_ROOM, 0, 1);

        depths[i] += narrowness * (sharp[i] * RIVER_ROOM / room - depths[i]);
      }
  return depths;
}

/* Sinks the ground in the windows. A river flows on under its bridges, so it has no bank there. */
static void
dig_rivers (VtTerrain *terrain, const VtMap *map, double margin)
{
  g_autoptr (GEOSGeometry) open = vt_geos_from_region (map->see_through);
  g_autoptr (GEOSGeometry) walkable = vt_geos_from_region (map->walkable);
  g_autoptr (GEOSGeometry) river = GEOSDifference_r (vt_geos (), open, walkable);
  g_autoptr (VtRegion) water = NULL;
  g_autofree float *depths = NULL;

  if (river != NULL && map->look->buildings != NULL)
    {
      g_autoptr (GEOSGeometry) built = vt_geos_from_region (map->look->buildings);
      g_autoptr (GEOSGeometry) windows = river;

      river = GEOSDifference_r (vt_geos (), windows, built);
    }
  if (river == NULL)
    return;
  water = vt_geos_to_region (river);
  terrain->water_height = VT_LANDSCAPE_WATER_HEIGHT;
  terrain->bridges = vt_bridges_find (water, map->walkable);
  for (guint i = 0; i < terrain->bridges->len; i++)
    {
      g_autoptr (GEOSGeometry) deck =
          vt_geos_from_region (g_array_index (terrain->bridges, VtBridge, i).deck);
      g_autoptr (GEOSGeometry) apart = river;

      river = GEOSUnion_r (vt_geos (), apart, deck);
      if (river == NULL)
        return;
    }
  vt_region_free (water);
  water = vt_geos_to_region (river);

  depths = shape_banks (terrain, water);
  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    if (terrain->wall_depths[i] > margin)
      terrain->heights[i] = vt_landscape_river (map->look->seed, locate_sample (terrain, i),
                                                -depths[i] - margin, terrain->heights[i]);
}

/* Depths within @region or the map's buildings, under which the ground is level too. */
static float *
measure_lowland (const VtTerrain *terrain, const VtRegion *region, const VtRegion *buildings)
{
  float *depths = vt_depths_measure (terrain, region);
  g_autofree float *built = buildings != NULL ? vt_depths_measure (terrain, buildings) : NULL;

  for (guint i = 0; built != NULL && i < terrain->columns * terrain->rows; i++)
    depths[i] = MIN (depths[i], built[i]);
  return depths;
}

/* Hills stand on the obstacles, and water lies in the windows. */
static void
grow_landscape (VtTerrain *terrain, const VtMap *map)
{
  const VtLook *look = map->look;
  g_autofree float *rock = measure_lowland (
      terrain, map->see_through != NULL ? map->see_through : map->walkable, look->buildings);
  g_autofree float *bulks = measure_bulks (terrain, rock);
  /* Slopes start so far in that no triangle of the mesh rises under a bot. */
  double margin = MAX (0, terrain->spacing - CLEARANCE);

  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    {
      VtPoint point = locate_sample (terrain, i);
      double hill = vt_landscape_hill (look->seed, point, rock[i] - margin, bulks[i]);

      terrain->heights[i] =
          vt_landscape_meadow (look->seed, point) + hill * look->height / VT_LANDSCAPE_HEIGHT;
    }
  if (map->see_through != NULL)
    dig_rivers (terrain, map, margin);
}

/* Stretches the heightmap over the map's bounds, with the walkable ground at 0 on average. */
static void
paint_heights (VtTerrain *terrain, const VtMap *map)
{
  const VtPicture *picture = map->look->pictures[VT_LOOK_HEIGHTMAP];
  guint n_pixels = picture->width * picture->height, count = terrain->columns * terrain->rows;
  g_autofree guint8 *levels = vt_picture_to_levels (picture, map->look->invert);
  g_autofree float *greys = vt_deep_levels_read (picture);
  g_autofree float *painted = g_new (float, n_pixels);
  VtPoint size = vt_bounds_size (map->bounds);
  double ground_sum = 0;
  guint n_ground = 0;

  for (guint i = 0; i < n_pixels; i++)
    {
      float level = levels[i] / 255.0f;
      float finer = greys == NULL ? level : map->look->invert ? 1 - greys[i] : greys[i];

      /* Where they differ by more than rounding, the pixel is transparent. */
      painted[i] = (fabsf (finer - level) < 2 / 255.0f ? finer : level) * map->look->height;
    }
  for (guint i = 0; i < count; i++)
    {
      VtPoint offset = vt_point_sub (locate_sample (terrain, i), map->bounds.min);
      VtPoint pixel = vt_point (offset.x / size.x * picture->width - 0.5,
                                offset.y / size.y * picture->height - 0.5);

      terrain->heights[i] = interpolate (painted, picture->width, picture->height, pixel);
      if (terrain->wall_depths[i] < 0)
        {
          ground_sum += terrain->heights[i];
          n_ground++;
        }
    }
  for (guint i = 0; i < count && n_ground > 0; i++)
    terrain->heights[i] -= ground_sum / n_ground;
}

/* From @gap metres beyond the map's bounds, the ground gives way to hills. */
static void
raise_rim (VtTerrain *terrain, const VtMap *map, double gap)
{
  VtBounds bounds = map->bounds;

  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    {
      VtPoint point = locate_sample (terrain, i);
      VtPoint edge = vt_point (CLAMP (point.x, bounds.min.x, bounds.max.x),
                               CLAMP (point.y, bounds.min.y, bounds.max.y));
      double depth = vt_point_distance (point, edge) - gap;
      double hill = vt_landscape_hill (map->look->seed, point, depth / 2, depth / 2);

      if (depth > 0)
        terrain->heights[i] += (hill - terrain->heights[i]) * depth / (depth + 3);
    }
}

static GdkPixbuf *
share_pixels (const VtLook *look, VtLookPicture picture)
{
  return look->pictures[picture] != NULL ? g_object_ref (look->pictures[picture]->pixels) : NULL;
}

VtTerrain *
vt_terrain_new (const VtMap *map, guint resolution)
{
  const VtLook *look = map->look;
  VtTerrain *terrain = g_new0 (VtTerrain, 1);
  gboolean painted = look->pictures[VT_LOOK_HEIGHTMAP] != NULL;

  lay_grid (terrain, map->bounds, resolution);
  terrain->heights = g_new0 (float, terrain->columns * terrain->rows);
  terrain->wall_depths = vt_depths_measure (terrain, map->walkable);
  terrain->wall_height = look->upright ? look->wall_height : 0;
  terrain->water_height = -INFINITY;
  terrain->colour_lookup = share_pixels (look, VT_LOOK_LOOKUP);
  terrain->detail = share_pixels (look, VT_LOOK_DETAIL);
  terrain->decal = share_pixels (look, VT_LOOK_DECAL);

  if (painted)
    paint_heights (terrain, map);
  if (painted || look->upright)
    raise_rim (terrain, map, look->upright ? APRON : 0);
  else
    grow_landscape (terrain, map);
  return terrain;
}

void
vt_terrain_free (VtTerrain *terrain)
{
  if (terrain == NULL)
    return;
  g_free (terrain->heights);
  g_free (terrain->wall_depths);
  g_clear_pointer (&terrain->bridges, g_array_unref);
  g_clear_object (&terrain->colour_lookup);
  g_clear_object (&terrain->detail);
  g_clear_object (&terrain->decal);
  g_free (terrain);
}

double
vt_terrain_height_at (const VtTerrain *terrain, VtPoint point)
{
  return interpolate (terrain->heights, terrain->columns, terrain->rows,
                      vt_point_scale (vt_point_sub (point, terrain->origin), 1 / terrain->spacing));
}
