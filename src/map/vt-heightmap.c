#include "map/vt-heightmap.h"

#include "map/vt-depths.h"
#include "map/vt-look.h"

GdkPixbuf *
vt_heightmap_draw (const VtMap *map, guint size, double *height)
{
  g_autoptr (VtTerrain) terrain = vt_terrain_new (map, MAX (size, 256) * 5 / 4);
  VtPoint extent = vt_bounds_size (map->bounds);
  guint columns = MAX (1, round (size * extent.x / MAX (extent.x, extent.y)));
  guint rows = MAX (1, round (size * extent.y / MAX (extent.x, extent.y)));
  g_autofree float *heights = g_new (float, columns *rows);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, columns, rows);
  g_autofree float *built =
      map->look->buildings != NULL ? vt_depths_measure (terrain, map->look->buildings) : NULL;
  float lowest = INFINITY, highest = -INFINITY;

  for (guint i = 0; i < terrain->columns * terrain->rows; i++)
    if (built != NULL ? built[i] < 0 : terrain->wall_depths[i] > 0)
      terrain->heights[i] += built != NULL ? map->look->wall_height : terrain->wall_height;
  for (guint y = 0; y < rows; y++)
    for (guint x = 0; x < columns; x++)
      {
        VtPoint offset = vt_point ((x + 0.5) / columns * extent.x, (y + 0.5) / rows * extent.y);
        float here = vt_terrain_height_at (terrain, vt_point_add (map->bounds.min, offset));

        heights[y * columns + x] = here;
        lowest = MIN (lowest, here);
        highest = MAX (highest, here);
      }

  /* In whole decimetres, since the user copies it into the key file. */
  *height = MAX (1, ceil (10.0 * (highest - lowest))) / 10;
  for (guint y = 0; y < rows; y++)
    {
      guint8 *row = gdk_pixbuf_get_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);

      for (guint x = 0; x < columns; x++)
        memset (&row[3 * x], (int) round (255 * (heights[y * columns + x] - lowest) / *height), 3);
    }
  return picture;
}
