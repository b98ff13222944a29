#include "map/vt-key-entries.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"
#include "map/vt-map-text.h"

#define MAX_WARNINGS 20

static gboolean
get_number (VtKeyFile *keys,
            const char *group,
            const char *key,
            double low,
            double high,
            double *value,
            GError **error)
{
  const VtKeyEntry *entry = vt_key_file_find (keys, group, key);

  if (entry == NULL)
    return TRUE;
  if (!vt_number_parse (entry->value, value, error))
    return vt_key_file_blame (keys, entry, error);
  if (*value < low || *value > high)
    return vt_error_at (error, VT_ERROR_INVALID, keys->name, entry->line, 0,
                        _("“%s” must be from %s to %s"), key, vt_number_text (low).text,
                           vt_number_text (high).text);
  return TRUE;
}

/* @words is pairs of a word for FALSE and one for TRUE; messages show the first pair. */
static gboolean
get_choice (VtKeyFile *keys,
            const char *key,
            const char *const *words,
            gboolean *value,
            GError **error)
{
  const VtKeyEntry *entry = vt_key_file_find (keys, "terrain", key);

  if (entry == NULL)
    return TRUE;
  for (guint i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (entry->value, words[i]) == 0)
      {
        *value = i % 2;
        return TRUE;
      }
  return vt_error_at (error, VT_ERROR_INVALID, keys->name, entry->line, 0,
                      _("“%s” must be “%s” or “%s”"), key, words[0], words[1]);
}

gboolean
vt_key_file_get_reading (VtKeyFile *keys,
                         double *scale,
                         double *threshold,
                         gboolean *invert,
                         GError **error)
{
  static const char *const truth[] = { "false", "true", "no", "yes", "off", "on", "0", "1", NULL };
  double version = VT_KEY_FILE_VERSION;

  if (!get_number (keys, "map", "version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > VT_KEY_FILE_VERSION)
    return vt_error_at (error, VT_ERROR_VERSION, keys->name, 0, 0,
                        _("The key file is of version %s, but this program reads up to %d"),
                           vt_number_text (version).text, VT_KEY_FILE_VERSION);
  return get_number (keys, "map", "scale", VT_MAP_MIN_SCALE, VT_MAP_MAX_SCALE, scale, error)
         && get_number (keys, "terrain", "threshold", 1, 256, threshold, error)
         && get_choice (keys, "invert", truth, invert, error);
}

static VtPicture *
load_picture (VtKeyFile *keys,
              VtMap *map,
              const char *path,
              GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (keys->file);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GBytes) contents = vt_file_read (file, VT_MAP_MAX_BYTES, cancellable, error);

  vt_map_add_file (map, file);
  return contents != NULL ? vt_picture_new (contents, path, error) : NULL;
}

static gboolean
apply_look (VtKeyFile *keys, VtMap *map, GCancellable *cancellable, GError **error)
{
  static const char *const styles[] = { "hills", "walls", NULL };
  VtLook *look = map->look;
  double seed = look->seed;

  for (guint i = 0; i < VT_N_LOOK_PICTURES; i++)
    {
      const VtKeyEntry *entry = vt_key_file_find (keys, "terrain", vt_look_picture_name (i));

      if (entry == NULL || *entry->value == '\0')
        continue;
      g_clear_pointer (&look->pictures[i], vt_picture_free);
      look->pictures[i] = load_picture (keys, map, entry->value, cancellable, error);
      if (look->pictures[i] == NULL)
        return vt_key_file_blame (keys, entry, error);
    }

  if (!get_choice (keys, "style", styles, &look->upright, error)
      || !get_number (keys, "terrain", "height", 0, VT_MAP_MAX_HEIGHT, &look->height, error)
      || !get_number (keys, "terrain", "wall_height", 0.1, VT_MAP_MAX_HEIGHT, &look->wall_height,
                      error)
      || !get_number (keys, "terrain", "seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  look->seed = seed;
  return TRUE;
}

/* Removes the drawing's labels that the key file gives anew. */
static void
drop_overridden_labels (VtKeyFile *keys, VtMap *map)
{
  guint kept = 0;

  for (guint i = 0; i < map->n_labels; i++)
    if (vt_key_file_find (keys, "labels", map->labels[i].name) != NULL
        || (vt_flag_site_number (map->labels[i].name) > 0
            && vt_key_file_find (keys, "markers", map->labels[i].name) != NULL))
      g_free (map->labels[i].name);
    else
      map->labels[kept++] = map->labels[i];
  map->n_labels = kept;
}

static gboolean
apply_place (VtKeyFile *keys, const VtKeyEntry *entry, VtMap *map, GError **error)
{
  VtMarker marker = vt_marker_find (entry->key);
  VtPoint position;

  if (!vt_map_parse_point (entry->value, &position, error))
    return vt_key_file_blame (keys, entry, error);
  position = vt_point_scale (position, map->scale);
  if (!vt_map_allows_point (position))
    return vt_error_at (error, VT_ERROR_LIMIT, keys->name, entry->line, 0,
                        _("A place is past the limit of %d m from the origin"),
                           VT_MAP_MAX_COORDINATE);
  if (marker == VT_N_MARKERS)
    return vt_map_add_label (map, entry->key, position, error);
  map->marked[marker] = TRUE;
  map->markers[marker] = position;
  return TRUE;
}

/* A warning if @entry means nothing where it stands, or else NULL. */
static char *
check_key (VtKeyFile *keys, const VtKeyEntry *entry)
{
  static const struct
  {
    const char *name;
    const char *keys[11];
  } groups[] = {
    { "map", { "version", "scale" } },
    { "markers", { "red base", "blue base", "flag" } },
    { "terrain",
      { "style", "seed", "height", "wall_height", "invert", "threshold", "heightmap", "lookup",
        "detail", "decal" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    for (const char *const *key = groups[i].keys; *key != NULL; key++)
      {
        g_autofree char *folded = vt_name_fold (*key);

        if (!g_str_equal (folded, entry->folded_key))
          continue;
        if (g_str_equal (groups[i].name, entry->folded_group))
          return NULL;
        return vt_message_at (keys->name, entry->line, 0,
                              _("“%s” is ignored; it belongs in [%s]"), entry->key,
                                 groups[i].name);
      }

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      const char *suggestion = vt_name_suggest (entry->key, groups[i].keys);

      if (suggestion != NULL)
        return vt_message_at (keys->name, entry->line, 0,
                              _("“%s” is ignored; did you mean “%s”?"), entry->key, suggestion);
    }
  return vt_message_at (keys->name, entry->line, 0,
                        _("“%s” is ignored; [%s] has no such key"), entry->key, entry->group);
}

gboolean
vt_key_file_apply (VtKeyFile *keys, VtMap *map, GCancellable *cancellable, GError **error)
{
  drop_overridden_labels (keys, map);
  for (guint i = 0; i < keys->entries->len; i++)
    {
      const VtKeyEntry *entry = keys->entries->pdata[i];
      gboolean is_label =
          g_str_equal (entry->folded_group, "labels")
          || (g_str_equal (entry->folded_group, "markers") && vt_flag_site_number (entry->key) > 0);
      g_autofree char *warning = is_label ? NULL : check_key (keys, entry);

      if (warning != NULL)
        {
          if (g_strv_length (map->warnings) < MAX_WARNINGS)
            vt_map_add_warning (map, g_steal_pointer (&warning));
        }
      else if ((is_label || g_str_equal (entry->folded_group, "markers"))
               && !apply_place (keys, entry, map, error))
        return FALSE;
    }
  return apply_look (keys, map, cancellable, error);
}

gboolean
vt_key_file_save_markers (GFile *map_file, const VtMap *map, GError **error)
{
  g_autoptr (GFile) file = vt_key_file_locate (map_file);
  g_autoptr (VtKeyFile) keys = vt_key_file_load (file, NULL, error);
  g_autofree char *text = NULL;

  if (keys == NULL)
    return FALSE;
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      VtPoint place = vt_map_to_file_units (map, map->markers[marker]);
      g_autofree char *value =
          g_strconcat (vt_number_text (place.x).text, ", ", vt_number_text (place.y).text, NULL);

      vt_key_file_set (keys, "markers", vt_marker_name (marker), value);
    }
  text = g_key_file_to_data (keys->contents, NULL, NULL);
  return vt_file_write (file, text, strlen (text), error);
}
