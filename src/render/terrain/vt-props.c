#include "render/terrain/vt-props.h"

#include "base/vt-random.h"
#include "map/vt-look.h"
#include "render/geometry/vt-camera.h"
#include "render/terrain/vt-noise.h"
#include "render/terrain/vt-walls.h"

#define TILES 12        /* along each side, for culling */
#define TREE_SITES 4000 /* at most; about one in eight gets a tree */
#define TREE_SPACING 1.9
#define POST_SPACING 2.0

static void
add_tree (GArray *mesh, graphene_point3d_t root, float size, VtRandom *random)
{
  static const guint32 greens[][2] = {
    { 0x27452f00, 0x47734200 },
    { 0x2b4a2c00, 0x587f4000 },
    { 0x24413200, 0x3f6b4800 },
  };
  const guint32 *green = greens[vt_random_below (random, G_N_ELEMENTS (greens))];
  const VtSolidRing lower[] = { { 0.85f * size, 0, green[0] }, { 0, 1.8f * size, green[1] } };
  const VtSolidRing upper[] = { { 0.62f * size, 0.95f * size, green[0] },
                                { 0, 2.5f * size, green[1] } };
  float turn = vt_random_range (random, 0, G_PI);

  vt_solid_add_turned (mesh, root, lower, 2, 5, turn);
  vt_solid_add_turned (mesh, root, upper, 2, 5, turn + 0.6f);
}

/* Whether a tree of @size at @point is on gentle ground, and hides nothing that matters. */
static gboolean
has_room (const VtMap *map, const VtTerrain *terrain, VtPoint point, double size)
{
  VtPoint cell = vt_point_scale (vt_point_sub (point, terrain->origin), 1 / terrain->spacing);
  VtGridSpot spot = vt_grid_locate (terrain->columns, terrain->rows, cell.x, cell.y);
  double margin = VT_OUTER_WALL + size;
  double height = vt_terrain_height_at (terrain, point);

  if (terrain->wall_height > 0)
    return point.x < map->bounds.min.x - margin || point.x > map->bounds.max.x + margin
           || point.y < map->bounds.min.y - margin || point.y > map->bounds.max.y + margin;

  for (guint i = 0; i < 4; i++)
    {
      VtPoint around =
          vt_point_advance (point, vt_point (i & 1 ? 1 : -1, i & 2 ? 1 : -1), size / 2);

      if (fabs (vt_terrain_height_at (terrain, around) - height) > 0.45 * size)
        return FALSE;
    }
  return height > terrain->water_height + 0.5
         && VT_GRID_SAMPLE (terrain->wall_depths, , spot) > 2.2 * size
         && (map->look->buildings == NULL || !vt_region_contains (map->look->buildings, point));
}

static void
add_trees (GArray *mesh,
           const VtMap *map,
           const VtTerrain *terrain,
           const VtHeightfield *heightfield)
{
  g_autofree VtNoise *woods = vt_noise_new (8, 0.4f);
  VtPoint extent = vt_bounds_size (heightfield->bounds);
  double spacing = MAX (TREE_SPACING, sqrt (extent.x * extent.y / TREE_SITES));
  VtRandom random = vt_random_new (0, 0);

  for (guint row = 1; row + 2 < extent.y / spacing; row++)
    for (guint column = 1; column + 2 < extent.x / spacing; column++)
      {
        double x = column + vt_random_unit (&random), y = row + vt_random_unit (&random);
        double size =
            MIN (sqrt (spacing / TREE_SPACING), 2.2) * vt_random_range (&random, 0.7, 1.2);
        VtPoint point = vt_point_advance (heightfield->bounds.min, vt_point (x, y), spacing);
        float haze = vt_heightfield_haze_at (heightfield, point);

        if (vt_noise_at (woods, 2 * x, 2 * y)
                > vt_random_range (&random, -0.2, 0.5) + 1.5 * haze * haze
            && haze < 0.8 && has_room (map, terrain, point, size))
          add_tree (mesh, vt_world_point (point, vt_heightfield_height_at (heightfield, point)),
                    size, &random);
      }
}

/* A timber from @from to @to, which are at its middle. */
static void
add_timber (GArray *mesh, graphene_point3d_t from, graphene_point3d_t to, float width, float height)
{
  VtPoint along = vt_point_unit (vt_point_sub (vt_world_to_map (to), vt_world_to_map (from)));
  VtPoint across = vt_point_perpendicular (along);
  graphene_point3d_t corners[8];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      graphene_point3d_t end = i & 1 ? to : from;

      corners[i] = vt_world_point (
          vt_point_advance (vt_world_to_map (end), across, i & 4 ? width / 2 : -width / 2),
          end.y + (i & 2 ? height / 2 : -height / 2));
    }
  vt_solid_add_hexahedron (mesh, corners, 0x7a593800);
}

/* A girder that hides where the ground drops to the water, and on it a railing. */
static void
add_bridge_side (GArray *mesh, const VtHeightfield *heightfield, VtPoint a, VtPoint b, VtPoint deck)
{
  VtPoint along = vt_point_unit (vt_point_sub (b, a)), out = vt_point_perpendicular (along);
  guint n_bays = ceil (vt_point_distance (a, b) / POST_SPACING);
  double level = vt_heightfield_height_at (heightfield, deck);

  out = vt_point_scale (out, vt_point_dot (out, vt_point_sub (a, deck)) > 0 ? 0.15 : -0.15);
  a = vt_point_add (a, out);
  b = vt_point_add (b, out);
  add_timber (mesh, vt_world_point (a, level - 0.35), vt_world_point (b, level - 0.35), 0.7, 1);
  add_timber (mesh, vt_world_point (a, level + 1), vt_world_point (b, level + 1), 0.14, 0.12);
  for (guint i = 0; i <= n_bays && n_bays > 0; i++)
    {
      VtPoint post = vt_point_lerp (a, b, (double) i / n_bays);

      add_timber (mesh, vt_world_point (vt_point_advance (post, along, -0.1), level + 0.6),
                  vt_world_point (vt_point_advance (post, along, 0.1), level + 0.6), 0.2, 1.1);
    }
}

static void
add_bridge (GArray *mesh, const VtHeightfield *heightfield, const VtBridge *bridge)
{
  VtPoint middle = vt_bounds_centre (vt_region_bounds (bridge->deck));

  for (guint side = 0; side < 2; side++)
    for (guint i = 1; i < bridge->sides[side]->len; i++)
      add_bridge_side (mesh, heightfield, g_array_index (bridge->sides[side], VtPoint, i - 1),
                       g_array_index (bridge->sides[side], VtPoint, i), middle);
}

static guint
find_tile (VtBounds bounds, graphene_point3d_t point)
{
  VtPoint extent = vt_bounds_size (bounds);
  int column = TILES * (point.x - bounds.min.x) / extent.x;
  int row = TILES * (point.z - bounds.min.y) / extent.y;

  return CLAMP (row, 0, TILES - 1) * TILES + CLAMP (column, 0, TILES - 1);
}

static void
sort_into_parts (VtProps *props, const GArray *loose, VtBounds bounds)
{
  GArray *tiles[TILES * TILES];

  for (guint tile = 0; tile < G_N_ELEMENTS (tiles); tile++)
    tiles[tile] = vt_solid_new ();
  for (guint i = 0; i < loose->len; i += 3)
    {
      const VtSolidVertex *triangle = &g_array_index (loose, VtSolidVertex, i);

      g_array_append_vals (tiles[find_tile (bounds, triangle->position)], triangle, 3);
    }

  for (guint tile = 0; tile < G_N_ELEMENTS (tiles); tile++)
    {
      guint first = props->mesh->len;
      VtSolidPart part;

      g_array_append_vals (props->mesh, tiles[tile]->data, tiles[tile]->len);
      g_array_unref (tiles[tile]);
      part = vt_solid_get_part (props->mesh, first);
      if (part.count > 0)
        g_array_append_val (props->parts, part);
    }
}

VtProps *
vt_props_new (const VtMap *map,
              const VtTerrain *terrain,
              const VtHeightfield *heightfield,
              GError **error)
{
  g_autoptr (GArray) loose = vt_solid_new ();
  g_autoptr (GArray) glass = vt_solid_new ();
  gboolean has_walls = terrain->wall_height > 0 || map->look->buildings != NULL;
  VtProps *props;

  if (has_walls && !vt_walls_build (map, heightfield, map->look->wall_height, loose, glass, error))
    return NULL;

  for (guint i = 0; terrain->bridges != NULL && i < terrain->bridges->len; i++)
    add_bridge (loose, heightfield, &g_array_index (terrain->bridges, VtBridge, i));

  /* Who has painted the ground has decided what is on it. */
  if (terrain->colour_lookup == NULL)
    add_trees (loose, map, terrain, heightfield);

  props = g_new (VtProps, 1);
  props->mesh = vt_solid_new ();
  props->parts = g_array_new (FALSE, FALSE, sizeof (VtSolidPart));
  props->has_walls = has_walls;
  props->glass = g_steal_pointer (&glass);
  sort_into_parts (props, loose, heightfield->bounds);
  return props;
}

void
vt_props_free (VtProps *props)
{
  g_array_unref (props->mesh);
  g_array_unref (props->parts);
  g_array_unref (props->glass);
  g_free (props);
}
