#include "bench-peer.h"

Peer *
bench_peer_new (const VtNavigation *navigation,
                double cell_size,
                double simplification,
                gboolean monotone)
{
  VtBounds bounds = vt_region_bounds (vt_navigation_get_area (navigation));
  int columns = (int) ceil (vt_bounds_size (bounds).x / cell_size);
  int rows = (int) ceil (vt_bounds_size (bounds).y / cell_size);
  g_autofree guint8 *walkable = g_new (guint8, columns * rows);

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        VtPoint centre =
            vt_point_advance (bounds.min, vt_point (column + 0.5, row + 0.5), cell_size);

        walkable[row * columns + column] = vt_navigation_component_at (navigation, centre) >= 0;
      }
  return peer_new (&(PeerGround){ walkable, columns, rows, peer_point (bounds.min),
                                  (float) cell_size, (float) simplification, monotone });
}
