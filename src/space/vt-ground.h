/* The ground that bots can stand on, in tiles, with the ways to spread over it by path. */
#pragma once

#include "navigation/vt-navigation.h"
#include "navigation/vt-sight.h"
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

  VtMedial *axis; /* of the navigation's area */
  VtTiles *tiles;
  VtAdjacency links;
  guint8 *in_arena; /* for each tile */
  int *openness;    /* for each tile, the bits of a float; 0 until somebody asks */
} VtGround;

/* The way from a tile to the nearest of some sources. */
typedef struct
{
  VtPoint corner; /* the first on the way, or the source */
  float rest;     /* metres from there; infinite where no source can be reached */
  guint source;
} VtWay;

/* Gathers the tiles around a point, again and again. */
typedef struct
{
  const VtGround *ground;
  GArray *tiles; /* guint */
  guint *visits;
  guint visit;
} VtVicinity;

/* Lays the tiles of a @ground whose navigation and arena are set. */
gboolean vt_ground_lay (VtGround *ground, GCancellable *cancellable, GError **error);
void vt_ground_clear (VtGround *ground);

/* The tile of a point that should be in the arena, or of the nearest point that is. */
guint vt_ground_tile_at (const VtGround *ground, VtPoint point);

/* Square metres visible from @tile. */
double vt_ground_openness (const VtGround *ground, guint tile);

/* Roughly the metres from @point to the nearest wall. */
double vt_ground_clearance (const VtGround *ground, VtPoint point);

/* A way for each tile. */
VtWay *vt_ground_flood (const VtGround *ground, const VtPoint *sources, guint n_sources);

VtVicinity vt_vicinity_new (const VtGround *ground);
void vt_vicinity_clear (VtVicinity *vicinity);

/* Gathers the tiles that can be walked to from @centre without going further than @radius. */
void vt_vicinity_gather (VtVicinity *vicinity, VtPoint centre, double radius);

static inline VtPoint
vt_ground_position (const VtGround *ground, guint tile)
{
  return ground->tiles->tiles[tile].position;
}

/* Metres to the source from @point, which is in the tile of @way. */
static inline double
vt_way_length (const VtWay *way, VtPoint point)
{
  return vt_point_distance (point, way->corner) + way->rest;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtVicinity, vt_vicinity_clear)
