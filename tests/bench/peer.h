/* A thin C face on Recast, Detour and DetourCrowd, the peers of the benchmark. */
#pragma once

#ifdef __cplusplus
extern "C"
{
#endif

  typedef struct Peer Peer;

  typedef struct
  {
    float x, y;
  } PeerPoint;

  /* Ground to build a mesh on, with no further erosion. */
  typedef struct
  {
    const unsigned char *walkable; /* by rows */
    int columns, rows;
    PeerPoint origin;
    float cell_size;
    float simplification; /* how far outlines may stray, in cells */
    int monotone;         /* regions by sweeping, not by watershed */
  } PeerGround;

  /* NULL if Recast cannot build it. */
  Peer *peer_new (const PeerGround *ground);
  void peer_free (Peer *peer);

  /* findNearestPoly for both ends, findPath and findStraightPath. Negative if there is no path. */
  double peer_find_path (Peer *peer, PeerPoint from, PeerPoint to);

  /* A crowd with separation and obstacle avoidance, whose agents are numbered as they are added. */
  void peer_begin_crowd (Peer *peer, int count, float radius, float speed);
  void peer_add_agent (Peer *peer, PeerPoint position);
  void peer_send_agent (Peer *peer, int agent, PeerPoint goal);
  PeerPoint peer_get_agent (Peer *peer, int agent);
  void peer_step_crowd (Peer *peer, float seconds);

#ifdef __cplusplus
}
#endif
