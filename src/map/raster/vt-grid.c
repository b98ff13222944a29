#include "map/raster/vt-grid.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "map/raster/vt-cells.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

/* Metres. Obstacles thinner than this, on average, leave no room for hills. */
#define THIN_WALL 1.5

typedef struct
{
  const char *name;
  char *rest; /* NULL after the last line */
  guint line;
  guint columns, rows;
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
read_cells (Reader *reader, guint8 *passable, GError **error)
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
        *passable++ = strchr (".GSgs", *line) != NULL;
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

gboolean
vt_grid_read (VtMap *map, GBytes *file, GError **error)
{
  g_autofree char *text = vt_map_read_text (file, map->name, error);
  g_autofree guint8 *passable = NULL;
  Reader reader = { .name = map->name, .rest = text };

  if (text == NULL || !read_header (&reader, error))
    return FALSE;
  passable = g_new0 (guint8, reader.columns * reader.rows);
  if (!read_cells (&reader, passable, error)
      || !vt_cells_lay_floor (map, passable, reader.columns, reader.rows, 1, error))
    return FALSE;
  map->look->upright = has_thin_walls (map, passable, reader.columns, reader.rows);
  return TRUE;
}
