#include "map/raster/vt-grid.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-geos.h"
#include "base/vt-text.h"
#include "map/raster/vt-cells.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

/* Metres. Obstacles thinner than this, on average, leave no room for hills. */
#define THIN_WALL 1.5

/* In cells: a stretch of outline is a façade if it keeps this near to a line of this length. */
#define FACADE_SLACK 1.0
#define FACADE_LENGTH 8

/* The share of its outlines that are façades, above which a grid with no trees is a city. It is
 * 0.5 for Berlin, and 0.3 for caves. */
#define CITY_SHARE 0.42

typedef struct
{
  const char *name;
  char *rest; /* NULL after the last line */
  guint line;
  guint columns, rows;
  gboolean has_trees;
} Reader;

/* The next line without the space at its end, or NULL. */
static char *
next_line (Reader *reader)
{
  char *line = reader->rest;

  if (line == NULL)
    return NULL;
  reader->line++;
  reader->rest = strchr (line, '\n');
  if (reader->rest != NULL)
    *reader->rest++ = '\0';
  return g_strchomp (line);
}

/* What follows @word at the start of @line, or NULL. */
static const char *
after_word (const char *line, const char *word)
{
  return g_ascii_strncasecmp (line, word, strlen (word)) == 0 ? line + strlen (word) : NULL;
}

static gboolean
read_side (Reader *reader, const char *text, guint *side, GError **error)
{
  double value;

  if (!vt_number_parse (text, &value, NULL) || value < 1 || value != floor (value))
    return vt_error_at (error, VT_ERROR_INVALID, reader->name, reader->line, 0,
                        _("A grid’s height and width must be whole numbers above 0"));
  if (value > VT_MAP_MAX_CELLS)
    return vt_error_at (error, VT_ERROR_LIMIT, reader->name, reader->line, 0,
                        _("The grid is past the limit of %d cells a side"), VT_MAP_MAX_CELLS);
  *side = value;
  return TRUE;
}

static gboolean
read_header (Reader *reader, GError **error)
{
  char *line;

  while ((line = next_line (reader)) != NULL)
    {
      const char *height = after_word (g_strchug (line), "height");
      const char *width = after_word (line, "width");

      if (g_ascii_strcasecmp (line, "map") == 0 && reader->columns > 0 && reader->rows > 0)
        return TRUE;
      if (height != NULL && !read_side (reader, height, &reader->rows, error))
        return FALSE;
      if (width != NULL && !read_side (reader, width, &reader->columns, error))
        return FALSE;
      if (height == NULL && width == NULL && *line != '\0' && after_word (line, "type") == NULL)
        break;
    }
  return vt_error_at (
      error, VT_ERROR_INVALID, reader->name, reader->line, 0,
      _("A grid must start with the lines “type octile”, “height N”, “width N” and “map”"));
}

static gboolean
read_cells (Reader *reader, guint8 *passable, guint8 *open, GError **error)
{
  const char *line;
  guint row = 0;

  while ((line = next_line (reader)) != NULL)
    {
      if (*line == '\0')
        continue;
      if (row == reader->rows)
        return vt_error_at (error, VT_ERROR_INVALID, reader->name, reader->line, 0,
                            _("The grid has more rows than its height, which is %u"),
                               reader->rows);
      if (g_utf8_strlen (line, -1) != reader->columns)
        return vt_error_at (error, VT_ERROR_INVALID, reader->name, reader->line, 0,
                            _("This row’s length is %ld, but the grid’s width is %u"),
                               g_utf8_strlen (line, -1), reader->columns);
      for (; *line != '\0'; line = g_utf8_next_char (line))
        {
          *passable++ = strchr (".GSgs", *line) != NULL;
          *open++ = strchr (".GSWgsw", *line) != NULL;
          reader->has_trees |= g_ascii_toupper (*line) == 'T';
        }
      row++;
    }
  if (row < reader->rows)
    return vt_error_at (error, VT_ERROR_INVALID, reader->name, reader->line, 0,
                        _("The grid ends after row %u, but its height is %u"), row, reader->rows);
  return TRUE;
}

static gboolean
has_thin_walls (const VtMap *map, const guint8 *passable, guint columns, guint rows)
{
  guint faces = 0;

  for (guint y = 1; y < rows; y++)
    for (guint cell = y * columns + 1; cell < (y + 1) * columns; cell++)
      faces +=
          (passable[cell] != passable[cell - 1]) + (passable[cell] != passable[cell - columns]);
  return 2 * map->obstacle_area < THIN_WALL * faces * map->scale;
}

/* Douglas and Peucker's simplification takes the steps out of slanting lines. */
static gboolean
has_facades (const VtMap *map)
{
  g_autoptr (GEOSGeometry) floor = vt_geos_from_region (map->walkable);
  g_autoptr (GEOSGeometry) outlines = GEOSBoundary_r (vt_geos (), floor);
  g_autoptr (GEOSGeometry) lines =
      outlines != NULL ? GEOSSimplify_r (vt_geos (), outlines, FACADE_SLACK * map->scale) : NULL;
  double all = 0, facades = 0;

  for (int i = 0; lines != NULL && i < GEOSGetNumGeometries_r (vt_geos (), lines); i++)
    {
      g_autoptr (GArray) points = vt_geos_list_points (GEOSGetGeometryN_r (vt_geos (), lines, i));

      for (guint j = 1; j < points->len; j++)
        {
          VtPoint a = g_array_index (points, VtPoint, j - 1),
                  b = g_array_index (points, VtPoint, j);
          VtPoint middle = vt_point_lerp (a, b, 0.5), end = map->bounds.max;
          double length = vt_point_distance (a, b);

          if (middle.x == 0 || middle.y == 0 || middle.x == end.x || middle.y == end.y)
            continue;
          all += length;
          facades += length >= FACADE_LENGTH * map->scale ? length : 0;
        }
    }
  return facades > CITY_SHARE * all;
}

gboolean
vt_grid_read (VtMap *map, GBytes *file, GError **error)
{
  g_autofree char *text = vt_map_read_text (file, map->name, error);
  g_autofree guint8 *passable = NULL, *open = NULL;
  Reader reader = { .name = map->name, .rest = text };
  guint count;

  if (text == NULL || !read_header (&reader, error))
    return FALSE;
  count = reader.columns * reader.rows;
  passable = g_new0 (guint8, count);
  open = g_new0 (guint8, count);
  if (!read_cells (&reader, passable, open, error))
    return FALSE;

  /* Water stops bots, but not sight. */
  if (memcmp (open, passable, count) != 0)
    {
      if (!vt_cells_lay_floor (map, open, reader.columns, reader.rows, 1, error))
        return FALSE;
      map->see_through = g_steal_pointer (&map->walkable);
    }
  if (!vt_cells_lay_floor (map, passable, reader.columns, reader.rows, 1, error))
    return FALSE;
  map->look->upright = map->see_through == NULL
                       && (has_thin_walls (map, passable, reader.columns, reader.rows)
                           || (!reader.has_trees && has_facades (map)));
  return TRUE;
}
