#include "map/vt-map-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "map/document/vt-map-document.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

VtMap *
vt_map_new (const char *name, VtRegion *walkable)
{
  VtMap *map = g_atomic_rc_box_new0 (VtMap);

  map->name = g_strdup (name);
  map->scale = 1;
  map->walkable = walkable;
  map->look = vt_look_new ();
  map->warnings = g_new0 (char *, 1);
  map->files = g_new0 (char *, 1);
  if (walkable != NULL && walkable->n_points > 0)
    {
      VtPoint size;

      map->bounds = vt_region_bounds (walkable);
      size = vt_bounds_size (map->bounds);
      map->obstacle_area = MAX (0, size.x * size.y - vt_region_area (walkable));
    }
  return map;
}

VtPoint
vt_map_snap (const VtMap *map, VtPoint point)
{
  point = vt_point_scale (point, map->scale * VT_MAP_STEPS);
  return vt_point (round (point.x) / VT_MAP_STEPS, round (point.y) / VT_MAP_STEPS);
}

VtPoint
vt_map_to_file_units (const VtMap *map, VtPoint point)
{
  return vt_point (round (1000 * point.x / map->scale) / 1000,
                   round (1000 * point.y / map->scale) / 1000);
}

static VtMap *
share_map (VtMap *map)
{
  VtMap *copy = g_atomic_rc_box_dup (sizeof (VtMap), map);

  copy->original = vt_map_ref (map->original != NULL ? map->original : map);
  copy->labels = g_new (VtLabel, map->n_labels + 1); /* with room for one more */
  for (guint i = 0; i < map->n_labels; i++)
    copy->labels[i] = (VtLabel){ g_strdup (map->labels[i].name), map->labels[i].position };
  return copy;
}

static VtPoint
round_as_saved (const VtMap *map, VtPoint point)
{
  return vt_point_scale (vt_map_to_file_units (map, point), map->scale);
}

VtMap *
vt_map_move_markers (VtMap *map, const VtPoint markers[VT_N_MARKERS])
{
  VtMap *moved = share_map (map);

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      moved->marked[marker] = TRUE;
      moved->markers[marker] = round_as_saved (map, markers[marker]);
    }
  return moved;
}

VtMap *
vt_map_move_place (VtMap *map, const char *name, VtPoint position)
{
  VtMap *moved = share_map (map);
  VtMarker marker = vt_marker_find (name);
  g_autofree char *folded = vt_name_fold (name);

  position = round_as_saved (map, position);
  if (marker != VT_N_MARKERS)
    {
      moved->marked[marker] = TRUE;
      moved->markers[marker] = position;
      return moved;
    }
  for (guint i = 0; i < moved->n_labels; i++)
    {
      g_autofree char *candidate = vt_name_fold (moved->labels[i].name);

      if (g_str_equal (candidate, folded))
        {
          moved->labels[i].position = position;
          return moved;
        }
    }
  moved->labels[moved->n_labels++] = (VtLabel){ g_strdup (name), position };
  return moved;
}

guint
vt_flag_site_number (const char *name)
{
  g_autofree char *folded = vt_name_fold (name);
  guint64 number = 0;

  if (g_str_has_prefix (folded, "flag"))
    g_ascii_string_to_unsigned (folded + strlen ("flag"), 10, 1, G_MAXINT, &number, NULL);
  return number;
}

guint
vt_map_get_flag_sites (const VtMap *map, VtLabel sites[VT_MAX_FLAG_SITES])
{
  g_autofree guint *numbers = g_new (guint, map->n_labels);
  guint count = 0;

  if (map->marked[VT_MARKER_FLAG])
    sites[count++] =
        (VtLabel){ (char *) vt_marker_name (VT_MARKER_FLAG), map->markers[VT_MARKER_FLAG] };
  for (guint i = 0; i < map->n_labels; i++)
    numbers[i] = vt_flag_site_number (map->labels[i].name);

  for (guint last = 0; count < VT_MAX_FLAG_SITES;)
    {
      int next = -1;

      for (guint i = 0; i < map->n_labels; i++)
        if (numbers[i] > last && (next < 0 || numbers[i] < numbers[next]))
          next = i;
      if (next < 0)
        break;
      sites[count++] = map->labels[next];
      last = numbers[next];
    }
  return count;
}

VtMap *
vt_map_ref (VtMap *map)
{
  return g_atomic_rc_box_acquire (map);
}

static void
clear_map (gpointer data)
{
  VtMap *map = data;

  for (guint i = 0; i < map->n_labels; i++)
    g_free (map->labels[i].name);
  g_free (map->labels);
  if (map->original != NULL)
    {
      vt_map_unref (map->original);
      return;
    }
  g_free (map->name);
  g_clear_pointer (&map->walkable, vt_region_free);
  g_clear_pointer (&map->see_through, vt_region_free);
  vt_look_free (map->look);
  vt_import_clear (&map->import);
  g_clear_pointer (&map->document, vt_map_document_free);
  g_strfreev (map->warnings);
  g_strfreev (map->files);
}

void
vt_map_unref (VtMap *map)
{
  g_atomic_rc_box_release_full (map, clear_map);
}

const char *
vt_marker_name (VtMarker marker)
{
  static const char *const names[] = { "red base", "blue base", "flag" };

  return names[marker];
}

VtMarker
vt_marker_find (const char *name)
{
  g_autofree char *folded = vt_name_fold (name);

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      g_autofree char *candidate = vt_name_fold (vt_marker_name (marker));

      if (g_str_equal (folded, candidate))
        return marker;
    }
  return VT_N_MARKERS;
}

gboolean
vt_map_allows_point (VtPoint point)
{
  return fabs (point.x) <= VT_MAP_MAX_COORDINATE && fabs (point.y) <= VT_MAP_MAX_COORDINATE;
}

gboolean
vt_map_set_bounds (VtMap *map, VtBounds bounds, GError **error)
{
  VtPoint size = vt_bounds_size (bounds);

  if (MAX (size.x, size.y) > VT_MAP_MAX_SIDE)
    return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                        _("The map is past the limit of %d m a side; give it a smaller scale"),
                           VT_MAP_MAX_SIDE);
  if (!(size.x >= VT_MAP_MIN_SIDE && size.y >= VT_MAP_MIN_SIDE))
    return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0,
                        _("The map has no area: it is less than a millimetre across"));
  map->bounds = bounds;
  return TRUE;
}

gboolean
vt_map_add_label (VtMap *map, const char *name, VtPoint position, GError **error)
{
  if (map->n_labels == VT_MAP_MAX_LABELS)
    return vt_error_at (error, VT_ERROR_LIMIT, map->name, 0, 0,
                        _("The map is past the limit of %d labels"), VT_MAP_MAX_LABELS);
  map->labels = g_renew (VtLabel, map->labels, map->n_labels + 1);
  map->labels[map->n_labels++] = (VtLabel){ g_strdup (name), position };
  return TRUE;
}

static void
append (GStrv *list, char *text)
{
  guint count = g_strv_length (*list);

  *list = g_renew (char *, *list, count + 2);
  (*list)[count] = text;
  (*list)[count + 1] = NULL;
}

void
vt_map_add_warning (VtMap *map, char *warning)
{
  append (&map->warnings, warning);
}

void
vt_map_add_file (VtMap *map, GFile *file)
{
  if (g_file_peek_path (file) != NULL)
    append (&map->files, g_file_get_path (file));
}

gboolean
vt_map_refuse_vertices (const char *name, GError **error)
{
  return vt_error_at (error, VT_ERROR_LIMIT, name, 0, 0,
                      _("The map’s outlines are past the limit of %d vertices"),
                         VT_MAP_MAX_VERTICES);
}

gboolean
vt_map_refuse_shapes (const char *name, GError **error)
{
  return vt_error_at (error, VT_ERROR_LIMIT, name, 0, 0,
                      _("The drawing is past the limit of %d shapes"), VT_MAP_MAX_SHAPES);
}

gboolean
vt_map_refuse_format (const char *name, GError **error)
{
  return vt_error_at (
      error, VT_ERROR_INVALID, name, 0, 0,
      _("This is not a Dia drawing, a Tiled map, a Moving AI grid, or a picture in "
                        "PNG, JPEG, PGM, BMP, TIFF or SVG"));
}
