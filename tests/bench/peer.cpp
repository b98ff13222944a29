#include "peer.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <array>
#include <memory>
#include <vector>

namespace
{

const int MAX_PATH = 8192;
const int HEADROOM = 2;
const float REACH[3] = { 1, 4, 1 };

template <typename T> using Owned = std::unique_ptr<T, void (*) (T *)>;

std::array<float, 3>
lift (PeerPoint point)
{
  return { point.x, 1, point.y };
}

bool
build_polygons (const PeerGround *ground, bool monotone, rcPolyMesh *polygons)
{
  const float low[3] = { ground->origin.x, 0, ground->origin.y };
  const float high[3] = { low[0] + ground->columns * ground->cell_size, 8,
                          low[2] + ground->rows * ground->cell_size };
  Owned<rcHeightfield> field (rcAllocHeightfield (), rcFreeHeightField);
  Owned<rcCompactHeightfield> compact (rcAllocCompactHeightfield (), rcFreeCompactHeightfield);
  Owned<rcContourSet> contours (rcAllocContourSet (), rcFreeContourSet);
  rcContext context (false);

  rcCreateHeightfield (&context, *field, ground->columns, ground->rows, low, high,
                       ground->cell_size, 1);
  for (int i = 0; i < ground->columns * ground->rows; i++)
    if (ground->walkable[i])
      rcAddSpan (&context, *field, i % ground->columns, i / ground->columns, 0, 1, RC_WALKABLE_AREA,
                 1);

  return rcBuildCompactHeightfield (&context, HEADROOM, 1, *field, *compact)
         && (monotone ? rcBuildRegionsMonotone (&context, *compact, 0, 0, 400)
                      : rcBuildDistanceField (&context, *compact)
                            && rcBuildRegions (&context, *compact, 0, 0, 400))
         && rcBuildContours (&context, *compact, ground->simplification, 0, *contours)
         && rcBuildPolyMesh (&context, *contours, DT_VERTS_PER_POLYGON, *polygons);
}

} // namespace

struct Peer
{
  dtNavMesh mesh;
  dtNavMeshQuery query;
  dtQueryFilter filter;
  dtCrowd crowd;
  dtCrowdAgentParams agent = {};
  dtPolyRef corridor[MAX_PATH];
  float corners[3 * MAX_PATH];
};

Peer *
peer_new (const PeerGround *ground)
{
  Owned<rcPolyMesh> polygons (rcAllocPolyMesh (), rcFreePolyMesh);
  auto peer = std::make_unique<Peer> ();
  dtNavMeshCreateParams tile = {};
  unsigned char *data;
  int size;

  if (!build_polygons (ground, ground->monotone, polygons.get ()))
    return nullptr;

  std::vector<unsigned short> flags (polygons->npolys, 1);
  tile.verts = polygons->verts;
  tile.vertCount = polygons->nverts;
  tile.polys = polygons->polys;
  tile.polyAreas = polygons->areas;
  tile.polyFlags = flags.data ();
  tile.polyCount = polygons->npolys;
  tile.nvp = polygons->nvp;
  tile.walkableHeight = HEADROOM;
  tile.walkableClimb = 1;
  tile.cs = polygons->cs;
  tile.ch = polygons->ch;
  tile.buildBvTree = true;
  rcVcopy (tile.bmin, polygons->bmin);
  rcVcopy (tile.bmax, polygons->bmax);
  if (!dtCreateNavMeshData (&tile, &data, &size)
      || dtStatusFailed (peer->mesh.init (data, size, DT_TILE_FREE_DATA))
      || dtStatusFailed (peer->query.init (&peer->mesh, rcMin (2 * tile.polyCount + 64, 65535))))
    return nullptr;
  return peer.release ();
}

void
peer_free (Peer *peer)
{
  delete peer;
}

double
peer_find_path (Peer *peer, PeerPoint from, PeerPoint to)
{
  float start[3], end[3];
  dtPolyRef first = 0, last = 0;
  int n_polygons = 0, n_corners = 0;
  double length = 0;

  peer->query.findNearestPoly (lift (from).data (), REACH, &peer->filter, &first, start);
  peer->query.findNearestPoly (lift (to).data (), REACH, &peer->filter, &last, end);
  peer->query.findPath (first, last, start, end, &peer->filter, peer->corridor, &n_polygons,
                        MAX_PATH);
  if (n_polygons == 0 || peer->corridor[n_polygons - 1] != last)
    return -1;

  peer->query.findStraightPath (start, end, peer->corridor, n_polygons, peer->corners, nullptr,
                                nullptr, &n_corners, MAX_PATH);
  for (int i = 1; i < n_corners; i++)
    length += dtVdist2D (&peer->corners[3 * i - 3], &peer->corners[3 * i]);
  return length;
}

/* The ranges are those of Recast's own demonstration; the avoidance is DetourCrowd's default. */
void
peer_begin_crowd (Peer *peer, int count, float radius, float speed)
{
  peer->crowd.init (count, radius, &peer->mesh);
  peer->agent.radius = radius;
  peer->agent.height = HEADROOM;
  peer->agent.maxAcceleration = 8;
  peer->agent.maxSpeed = speed;
  peer->agent.collisionQueryRange = 12 * radius;
  peer->agent.pathOptimizationRange = 30 * radius;
  peer->agent.separationWeight = 2;
  peer->agent.updateFlags = DT_CROWD_SEPARATION | DT_CROWD_OBSTACLE_AVOIDANCE;
}

void
peer_add_agent (Peer *peer, PeerPoint position)
{
  float nearest[3];
  dtPolyRef polygon = 0;

  peer->query.findNearestPoly (lift (position).data (), REACH, &peer->filter, &polygon, nearest);
  peer->crowd.addAgent (polygon != 0 ? nearest : lift (position).data (), &peer->agent);
}

void
peer_send_agent (Peer *peer, int agent, PeerPoint goal)
{
  float nearest[3];
  dtPolyRef polygon = 0;

  peer->query.findNearestPoly (lift (goal).data (), REACH, &peer->filter, &polygon, nearest);
  peer->crowd.requestMoveTarget (agent, polygon, nearest);
}

PeerPoint
peer_get_agent (Peer *peer, int agent)
{
  const float *position = peer->crowd.getAgent (agent)->npos;

  return { position[0], position[2] };
}

void
peer_step_crowd (Peer *peer, float seconds)
{
  peer->crowd.update (seconds, nullptr);
}
