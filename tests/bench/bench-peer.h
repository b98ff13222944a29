/* The peer, built on the same ground as one of our maps. */
#pragma once

#include "bench.h"
#include "peer.h"

/* On the cells whose centres are in @navigation's area. @simplification is in cells. */
Peer *bench_peer_new (const VtNavigation *navigation,
                      double cell_size,
                      double simplification,
                      gboolean monotone);

static inline PeerPoint
peer_point (VtPoint point)
{
  return (PeerPoint){ (float) point.x, (float) point.y };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Peer, peer_free)
