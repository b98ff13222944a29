#include "map/raster/vt-picture-map.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "map/raster/vt-building.h"
#include "map/raster/vt-cells.h"
#include "map/vt-look.h"
#include "map/vt-map-private.h"

#define DEFAULT_THRESHOLD 128

/* A heightmap's height from black to white, as a share of its longer side. */
#define RELIEF 0.05

/* The darkness of paper is below the first, and that of ink from the second on. A drawing is mostly
 * paper, with little that is neither. */
#define PAPER 64
#define INK 128
#define MIN_PAPER_SHARE 0.55
#define MAX_GREY_SHARE 0.1

/* Lines are on average no thicker than these pixels, or this share of the longer side. */
#define LINE_PIXELS 4
#define LINE_SHARE 0.025

/* A robot's occupancy grid is black, white, and this dark where nothing is known. */
#define UNKNOWN (255 - 205)

/* Metres: a bot's width by default. */
#define BOT_WIDTH 0.8

typedef struct
{
  VtMap *map;
  const VtPicture *picture;
  guint count;
  guint8 *darkness; /* of each pixel; 0 if it is transparent */
  guint tones[256]; /* how many pixels have each darkness */
} Reader;

static guint
count_tones (const Reader *reader, guint from, guint to)
{
  guint count = 0;

  for (guint tone = from; tone < to; tone++)
    count += reader->tones[tone];
  return count;
}

static gboolean
is_occupancy_grid (const Reader *reader)
{
  return reader->tones[UNKNOWN] > 0 && reader->tones[255] > 0
         && count_tones (reader, 0, 2) + reader->tones[UNKNOWN] + reader->tones[255]
                == reader->count;
}

static gboolean
is_ink_on_paper (const Reader *reader)
{
  return count_tones (reader, 0, PAPER) >= MIN_PAPER_SHARE * reader->count
         && count_tones (reader, PAPER, INK) <= MAX_GREY_SHARE * reader->count
         && count_tones (reader, INK, 256) > 0;
}

/* Pixels: twice the area of the ink over its perimeter. */
static double
measure_thickness (const Reader *reader)
{
  guint columns = reader->picture->width, sides = 1;

  for (guint i = 0; i < reader->count; i++)
    {
      gboolean is_ink = reader->darkness[i] >= INK;

      sides += i % columns > 0 && is_ink != (reader->darkness[i - 1] >= INK);
      sides += i >= columns && is_ink != (reader->darkness[i - columns] >= INK);
    }
  return 2.0 * count_tones (reader, INK, 256) / sides;
}

/* Whether the ink is in separate blots, of which none has three quarters of it. */
static gboolean
is_scattered (const Reader *reader)
{
  g_autofree guint8 *ink = g_new (guint8, reader->count);
  guint total = count_tones (reader, INK, 256);

  for (guint i = 0; i < reader->count; i++)
    ink[i] = reader->darkness[i] >= INK;
  for (guint i = 0; i < reader->count; i++)
    if (ink[i]
        && 4 * vt_cells_fill (ink, reader->picture->width, reader->picture->height, i, 0)
               > 3 * total)
      return FALSE;
  return TRUE;
}

/* The markers on pixels whose @values are at least @least, less those on others. */
static int
poll_markers (const Reader *reader, const guint8 *values, guint8 least)
{
  const VtPicture *picture = reader->picture;
  int votes = 0;

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      VtPoint at =
          vt_point_scale (reader->map->markers[marker], picture->density / reader->map->scale);

      if (reader->map->marked[marker] && at.x >= 0 && at.x < picture->width && at.y >= 0
          && at.y < picture->height)
        votes += values[(guint) at.y * picture->width + (guint) at.x] >= least ? 1 : -1;
    }
  return votes;
}

static gboolean
has_dark_walls (const Reader *reader, gboolean has_keys)
{
  const VtPicture *picture = reader->picture;
  g_autofree guint8 *levels = vt_picture_to_levels (picture, FALSE);
  int on_ink = poll_markers (reader, reader->darkness, INK);
  gboolean has_light = FALSE;
  double thickness;

  if (!is_ink_on_paper (reader))
    return FALSE;
  for (guint i = 0; i < reader->count; i++)
    has_light |= levels[i] >= DEFAULT_THRESHOLD;
  if (!has_light) /* the paper is transparent */
    return !has_keys || picture->density > 1;
  if (on_ink != 0)
    return on_ink < 0;

  thickness = measure_thickness (reader);
  if (thickness
          > MAX (LINE_PIXELS * picture->density, LINE_SHARE * MAX (picture->width, picture->height))
      && !is_scattered (reader))
    return FALSE;
  if (!has_keys || !vt_picture_is_png_or_jpeg (picture->file)
      || thickness * reader->map->scale < BOT_WIDTH)
    return TRUE;
  vt_map_add_warning (reader->map,
                      vt_message_at (reader->map->name, 0, 0,
                                     _("Bots walk on the dark parts, since the key file does not "
                                       "say otherwise; if those are walls, set “invert = true” "
                                       "under [terrain]")));
  return FALSE;
}

static void
report_building (const Reader *reader, const guint8 *building)
{
  VtBounds box = vt_bounds_empty ();
  guint columns = reader->picture->width;
  double density = reader->picture->density;

  for (guint y = 0; y < reader->picture->height; y++)
    for (guint x = 0; x < columns; x++)
      if (building[y * columns + x])
        vt_bounds_include (&box, vt_point (x / density, y / density));
  vt_map_add_warning (
      reader->map, vt_message_at (reader->map->name, 0, 0,
                                  _("Dark lines are walls, and the match is played in the "
                                       "building from (%.0f, %.0f) to (%.0f, %.0f); to play around "
                                       "it too, set “indoors = false” under [terrain] in a key file"),
                                     box.min.x, box.min.y, box.max.x, box.max.y));
}

/* Blocks the margin around the building, and returns whether there is one. A key file that only
 * inverts the picture keeps the doors open, and a margin that is too small to be the arena. */
static gboolean
block_margin (const Reader *reader, guint8 *passable, gboolean is_inverted_by_key)
{
  gboolean is_asked = reader->map->import.indoors == VT_ANSWER_YES;
  gboolean is_wary = is_inverted_by_key && !is_asked;
  g_autofree guint8 *building =
      vt_building_find (passable, reader->picture->width, reader->picture->height, !is_wary);
  guint n_margin = 0, n_floor = 0;

  if (building == NULL || (!is_asked && poll_markers (reader, building, 1) < 0))
    return FALSE;
  for (guint i = 0; i < reader->count; i++)
    *(building[i] ? &n_floor : &n_margin) += passable[i];
  if (n_margin == 0 || (is_wary && 2 * n_margin < n_floor))
    return FALSE;
  for (guint i = 0; i < reader->count; i++)
    passable[i] &= building[i];
  if (!is_asked)
    report_building (reader, building);
  return TRUE;
}

/* Settles the import choices, and returns the passable pixels. */
static guint8 *
choose_floor (Reader *reader, gboolean has_keys)
{
  VtMap *map = reader->map;
  VtImport *import = &map->import;
  gboolean is_inverted_by_key = import->invert == VT_ANSWER_YES;
  gboolean is_guessed =
      import->invert == VT_ANSWER_UNSAID
      && (import->threshold == 0 || !vt_picture_is_png_or_jpeg (reader->picture->file))
      && has_dark_walls (reader, has_keys);
  gboolean is_indoors = FALSE;
  guint8 *cells;

  map->look->invert = is_inverted_by_key || is_guessed;
  map->look->upright = map->look->invert && is_ink_on_paper (reader);
  if (import->threshold == 0)
    import->threshold = is_guessed && is_occupancy_grid (reader) ? UNKNOWN : DEFAULT_THRESHOLD;
  cells = vt_picture_to_levels (reader->picture, map->look->invert);
  for (guint i = 0; i < reader->count; i++)
    cells[i] = cells[i] < import->threshold;

  if (import->indoors == VT_ANSWER_YES
      || (import->indoors == VT_ANSWER_UNSAID && map->look->upright))
    is_indoors = block_margin (reader, cells, is_inverted_by_key);
  if (is_guessed && !is_indoors)
    vt_map_add_warning (map, vt_message_at (map->name, 0, 0,
                                            _("Dark lines are walls, and the match is played on "
                                              "the light ground around them")));
  import->invert = map->look->invert ? VT_ANSWER_YES : VT_ANSWER_NO;
  import->indoors = is_indoors ? VT_ANSWER_YES : VT_ANSWER_NO;
  return cells;
}

gboolean
vt_picture_map_read (VtMap *map, GBytes *file, gboolean has_keys, GError **error)
{
  VtPicture *picture = vt_picture_new (file, map->name, error);
  g_autofree guint8 *darkness = NULL;
  g_autofree guint8 *cells = NULL;
  Reader reader = { map, picture };

  if (picture == NULL)
    return FALSE;
  map->look->pictures[VT_LOOK_HEIGHTMAP] = picture;
  reader.count = picture->width * picture->height;
  reader.darkness = darkness = vt_picture_to_levels (picture, TRUE);
  for (guint i = 0; i < reader.count; i++)
    reader.tones[darkness[i]]++;
  cells = choose_floor (&reader, has_keys);
  if (!vt_cells_lay_floor (map, cells, picture->width, picture->height, picture->density, error))
    return FALSE;

  map->look->height = MAX (map->look->height, RELIEF * MAX (map->bounds.max.x, map->bounds.max.y));
  if (map->obstacle_area == 0 || map->walkable->n_rings == 0)
    vt_map_add_warning (map, vt_message_at (map->name, 0, 0,
                                            _("Every pixel is on the same side of the threshold, "
                                              "%g; set “threshold” under [terrain] in a key file"),
                                               map->import.threshold));
  return TRUE;
}
