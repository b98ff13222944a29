#include "map/vt-key-file.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"
#include "map/vt-map-text.h"

#define MAX_WARNINGS 20

static const char *const truth[] = { "false", "true", "no", "yes", "off", "on", "0", "1", NULL };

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

/* @words is pairs of a word for no and one for yes; messages show the first pair. */
static gboolean
get_choice (VtKeyFile *keys,
            const char *key,
            const char *const *words,
            VtAnswer *value,
            GError **error)
{
  const VtKeyEntry *entry = vt_key_file_find (keys, "terrain", key);

  if (entry == NULL)
    return TRUE;
  for (guint i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (entry->value, words[i]) == 0)
      {
        *value = i % 2 ? VT_ANSWER_YES : VT_ANSWER_NO;
        return TRUE;
      }
  return vt_error_at (error, VT_ERROR_INVALID, keys->name, entry->line, 0,
                      _("“%s” must be “%s” or “%s”"), key, words[0], words[1]);
}

gboolean
vt_key_file_get_import (VtKeyFile *keys, VtImport *import, GError **error)
{
  const VtKeyEntry *layers = vt_key_file_find (keys, "map", "layers");
  VtImport said = { 0 };
  double version = VT_KEY_FILE_VERSION;

  if (!get_number (keys, "map", "version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > VT_KEY_FILE_VERSION)
    return vt_error_at (error, VT_ERROR_VERSION, keys->name, 0, 0,
                        _("The key file is of version %s, but this program reads up to %d"),
                           vt_number_text (version).text, VT_KEY_FILE_VERSION);
  if (!get_number (keys, "map", "scale", VT_MAP_MIN_SCALE, VT_MAP_MAX_SCALE, &said.scale, error)
      || !get_number (keys, "terrain", "threshold", 1, 256, &said.threshold, error)
      || !get_choice (keys, "invert", truth, &said.invert, error)
      || !get_choice (keys, "indoors", truth, &said.indoors, error))
    return FALSE;

  import->scale = import->scale != 0 ? import->scale : said.scale;
  import->threshold = import->threshold != 0 ? import->threshold : said.threshold;
  import->invert = import->invert != VT_ANSWER_UNSAID ? import->invert : said.invert;
  import->indoors = import->indoors != VT_ANSWER_UNSAID ? import->indoors : said.indoors;
  if (import->layers == NULL && layers != NULL)
    import->layers = g_strsplit (layers->value, ",", -1);
  return TRUE;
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

/* A picture map has no heights of its own where it is shown with walls. */
static void
apply_style (VtKeyFile *keys, VtMap *map, VtAnswer walls)
{
  const VtKeyEntry *wall_height = vt_key_file_find (keys, "terrain", "wall_height");
  VtLook *look = map->look;

  if (map->format == VT_FORMAT_PICTURE && walls == VT_ANSWER_UNSAID)
    look->upright = wall_height != NULL
                    || (look->upright && vt_key_file_find (keys, "terrain", "height") == NULL);
  if (walls != VT_ANSWER_UNSAID)
    {
      look->upright = walls == VT_ANSWER_YES;
      g_clear_pointer (&look->buildings, vt_region_free);
    }
  if (map->format == VT_FORMAT_PICTURE && look->upright)
    g_clear_pointer (&look->pictures[VT_LOOK_HEIGHTMAP], vt_picture_free);
  if (wall_height != NULL && !look->upright && look->buildings == NULL && walls == VT_ANSWER_UNSAID)
    vt_map_add_warning (map, vt_message_at (keys->name, wall_height->line, 0,
                                            _("“wall_height” is ignored, since the map is shown "
                                              "with hills; set “style = walls”")));
}

gboolean
vt_key_file_apply_look (VtKeyFile *keys, VtMap *map, GCancellable *cancellable, GError **error)
{
  static const char *const styles[] = { "hills", "walls", NULL };
  VtAnswer walls = VT_ANSWER_UNSAID, invert = VT_ANSWER_UNSAID;
  VtLook *look = map->look;
  double seed = look->seed;

  if (!get_choice (keys, "style", styles, &walls, error)
      || !get_choice (keys, "invert", truth, &invert, error))
    return FALSE;
  apply_style (keys, map, walls);
  if (map->format != VT_FORMAT_PICTURE || vt_key_file_find (keys, "terrain", "heightmap") != NULL)
    look->invert = invert == VT_ANSWER_YES;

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

  if (!get_number (keys, "terrain", "height", 0, VT_MAP_MAX_HEIGHT, &look->height, error)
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
    const char *keys[12];
  } groups[] = {
    { "map", { "version", "scale", "layers" } },
    { "markers", { "red base", "blue base", "flag" } },
    { "terrain",
      { "style", "seed", "height", "wall_height", "invert", "threshold", "indoors", "heightmap",
        "lookup", "detail", "decal" } },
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
vt_key_entry_is_place (const VtKeyEntry *entry)
{
  return g_str_equal (entry->folded_group, "labels")
         || (g_str_equal (entry->folded_group, "markers")
             && (vt_marker_find (entry->key) != VT_N_MARKERS
                 || vt_flag_site_number (entry->key) > 0));
}

gboolean
vt_key_file_apply_places (VtKeyFile *keys, VtMap *map, GError **error)
{
  drop_overridden_labels (keys, map);
  for (guint i = 0; i < keys->entries->len; i++)
    {
      const VtKeyEntry *entry = keys->entries->pdata[i];
      gboolean is_place = vt_key_entry_is_place (entry);
      g_autofree char *warning = is_place ? NULL : check_key (keys, entry);

      if (is_place && !apply_place (keys, entry, map, error))
        return FALSE;
      if (warning != NULL && g_strv_length (map->warnings) < MAX_WARNINGS)
        vt_map_add_warning (map, g_steal_pointer (&warning));
    }
  return TRUE;
}

static VtKeyFile *
load_beside (GFile *map_file, GError **error)
{
  g_autoptr (GFile) file = vt_key_file_locate (map_file);

  return vt_key_file_load (file, NULL, error);
}

static void
set_place (VtKeyFile *keys, const VtMap *map, const char *name, VtPoint position)
{
  gboolean is_marker = vt_marker_find (name) != VT_N_MARKERS || vt_flag_site_number (name) > 0;
  VtPoint place = vt_map_to_file_units (map, position);

  vt_key_file_set_point (
      keys, is_marker && !vt_key_file_find (keys, "labels", name) ? "markers" : "labels", name,
      &place);
}

/* By more than the rounding of a key file. */
static gboolean
has_moved (const VtMap *map, VtPoint from, VtPoint to)
{
  return !vt_point_equal (vt_map_to_file_units (map, from), vt_map_to_file_units (map, to));
}

gboolean
vt_key_file_save_markers (GFile *map_file, const VtMap *map, GError **error)
{
  g_autoptr (VtKeyFile) keys = load_beside (map_file, error);
  const VtMap *loaded = map->original != NULL ? map->original : map;

  if (keys == NULL)
    return FALSE;
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    if (map->marked[marker]
        && (!loaded->marked[marker]
            || has_moved (map, loaded->markers[marker], map->markers[marker])))
      set_place (keys, map, vt_marker_name (marker), map->markers[marker]);
  for (guint i = 0; i < map->n_labels; i++)
    if (i >= loaded->n_labels
        || has_moved (map, loaded->labels[i].position, map->labels[i].position))
      set_place (keys, map, map->labels[i].name, map->labels[i].position);
  /* A picture with a key file is read more warily, so what was guessed is now written down. */
  if (keys->is_changed && map->import.invert == VT_ANSWER_YES)
    {
      if (vt_key_file_find (keys, "terrain", "invert") == NULL)
        vt_key_file_set (keys, "terrain", "invert", "true");
      if (vt_key_file_find (keys, "terrain", "indoors") == NULL)
        vt_key_file_set (keys, "terrain", "indoors", truth[map->import.indoors == VT_ANSWER_YES]);
    }
  return vt_key_file_save (keys, error);
}

gboolean
vt_key_file_save_import (GFile *map_file, const VtImport *import, GError **error)
{
  g_autoptr (VtKeyFile) keys = load_beside (map_file, error);
  g_autoptr (GString) layers = g_string_new (NULL);

  if (keys == NULL)
    return FALSE;
  if (import->scale != 0)
    vt_key_file_set (keys, "map", "scale", vt_number_text (import->scale).text);
  for (guint i = 0; import->layers != NULL && import->layers[i] != NULL; i++)
    {
      g_autofree char *name =
          g_strdelimit (g_strdup (import->layers[i]), VT_LAYER_PUNCTUATION, ' ');

      g_string_append_printf (layers, "%s%s", i > 0 ? ", " : "", g_strstrip (name));
    }
  if (import->layers != NULL)
    vt_key_file_set (keys, "map", "layers", layers->str);
  if (import->threshold != 0)
    vt_key_file_set (keys, "terrain", "threshold", vt_number_text (import->threshold).text);
  if (import->invert != VT_ANSWER_UNSAID)
    vt_key_file_set (keys, "terrain", "invert", truth[import->invert == VT_ANSWER_YES]);
  if (import->indoors != VT_ANSWER_UNSAID)
    vt_key_file_set (keys, "terrain", "indoors", truth[import->indoors == VT_ANSWER_YES]);
  return vt_key_file_save (keys, error);
}

static void
set_picture (VtKeyFile *keys, const char *key, GFile *picture)
{
  g_autoptr (GFile) folder = g_file_get_parent (keys->file);
  g_autofree char *relative = g_file_get_relative_path (folder, picture);

  vt_key_file_set (keys, "terrain", key, relative ? relative : g_file_peek_path (picture));
}

static void
copy_terrain_key (VtKeyFile *keys, const VtKeyFile *source, const char *key)
{
  const VtKeyEntry *entry = vt_key_file_find (source, "terrain", key);

  if (entry != NULL)
    vt_key_file_set (keys, "terrain", key, entry->value);
}

gboolean
vt_key_file_copy_terrain (GFile *map_file, GFile *original, GError **error)
{
  g_autoptr (VtKeyFile) source = load_beside (original, error);
  g_autoptr (VtKeyFile) keys = source != NULL ? load_beside (map_file, error) : NULL;
  g_autoptr (GFile) folder = g_file_get_parent (original);

  if (keys == NULL || g_file_equal (keys->file, source->file))
    return keys != NULL;
  copy_terrain_key (keys, source, "seed");
  for (guint i = 0; i < VT_N_LOOK_PICTURES; i++)
    {
      const VtKeyEntry *entry = vt_key_file_find (source, "terrain", vt_look_picture_name (i));
      g_autoptr (GFile) picture = NULL;

      if (entry == NULL || *entry->value == '\0')
        continue;
      picture = g_file_resolve_relative_path (folder, entry->value);
      set_picture (keys, vt_look_picture_name (i), picture);
      if (i == VT_LOOK_HEIGHTMAP)
        copy_terrain_key (keys, source, "invert");
    }
  return vt_key_file_save (keys, error);
}

gboolean
vt_key_file_save_heightmap (GFile *map_file, GFile *picture, double height, GError **error)
{
  g_autoptr (VtKeyFile) keys = load_beside (map_file, error);

  if (keys == NULL)
    return FALSE;
  vt_key_file_set (keys, "terrain", "style", "hills");
  vt_key_file_set (keys, "terrain", "invert", NULL);
  set_picture (keys, "heightmap", picture);
  vt_key_file_set (keys, "terrain", "height", vt_number_text (height).text);
  return vt_key_file_save (keys, error);
}
