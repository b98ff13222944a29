/* The navigation grid: the ground that bots can stand on, as a graph of tiles. Distances spread
 * over it by Lazy Theta*, and neighbourhoods by flood fill. */
#pragma once

#include "navigation/vt-navigation.h"
#include "navigation/vt-sight.h"
#include "space/vt-shadows.h"
#include "space/vt-skeleton.h"
#include "space/vt-tiles.h"

typedef struct
{
  const VtNavigation *navigation;
  const VtSight *sight;
  const VtSkeleton *skeleton;
  double radius; /* of a bot */
  double sight_range;
  int arena;
  VtSymmetry symmetry;    /* all zeros until the markers are known */
  double symmetric_share; /* of the walls */
  VtShadows shadows;

  VtMedialAxis *axis; /* of the navigation's area */
  VtTiles *tiles;
  VtAdjacency links;
  guint8 *in_arena; /* for each tile */
  int *openness;    /* for each tile, the bits of a float; 0 until somebody asks */
} VtNavGrid;

/* The way from a tile to the nearest of some sources. */
typedef struct
{
  VtPoint corner; /* the first on the way, or the source */
  double rest;    /* metres from there; infinite where no source can be reached */
  guint source;
} VtWay;

/* Gathers the tiles around a point, again and again. */
typedef struct
{
  const VtNavGrid *grid;
  guint *tiles;
  guint count;
  guint *visits;
  guint visit;
} VtFloodFill;

/* Lays the tiles of a @grid whose navigation and arena are set. */
gboolean vt_nav_grid_lay (VtNavGrid *grid, GCancellable *cancellable, GError **error);
void vt_nav_grid_clear (VtNavGrid *grid);

/* Lays the tiles anew if they do not have the symmetry of @grid. */
void vt_nav_grid_align (VtNavGrid *grid);

/* The slow half of vt_nav_grid_tile_at(). */
guint vt_nav_grid_find_nearest_tile (const VtNavGrid *grid, VtPoint point);

/* The tile of a point that should be in the arena, or of the nearest point that is. */
static inline guint
vt_nav_grid_tile_at (const VtNavGrid *grid, VtPoint point)
{
  int tile = vt_tiles_find_near (grid->tiles, point);

  return G_LIKELY (tile >= 0) ? (guint) tile : vt_nav_grid_find_nearest_tile (grid, point);
}

/* Square metres visible from @tile. */
double vt_nav_grid_openness (const VtNavGrid *grid, guint tile);

/* A way for each tile; but one that is well beyond so many metres of @reach has none. */
VtWay *
vt_nav_grid_flood (const VtNavGrid *grid, const VtPoint *sources, guint n_sources, double reach);

VtFloodFill vt_flood_fill_new (const VtNavGrid *grid);
void vt_flood_fill_clear (VtFloodFill *fill);

/* Gathers the tiles that can be walked to from @centre without going further than @radius. */
void vt_flood_fill_gather (VtFloodFill *fill, VtPoint centre, double radius);

/* Whether enough of the map is symmetric for tiles and places to follow suit. */
static inline gboolean
vt_nav_grid_is_symmetric (const VtNavGrid *grid)
{
  return grid->symmetric_share > 0.5;
}

static inline VtPoint
vt_nav_grid_position (const VtNavGrid *grid, guint tile)
{
  return grid->tiles->tiles[tile].position;
}

/* Metres to the source from @point, which is in the tile of @way. */
static inline double
vt_way_length (const VtWay *way, VtPoint point)
{
  return vt_point_distance (point, way->corner) + way->rest;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtFloodFill, vt_flood_fill_clear)
