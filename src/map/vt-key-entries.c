#include "map/vt-key-entries.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

static void
free_entry (gpointer data)
{
  VtKeyEntry *entry = data;

  g_free (entry->group);
  g_free (entry->key);
  g_free (entry->folded_group);
  g_free (entry->folded_key);
  g_free (entry->value);
  g_free (entry);
}

static char *
clean_value (char *value)
{
  char *end = *value == '"' ? strchr (value + 1, '"') : NULL;

  if (end != NULL)
    return g_strndup (value + 1, end - value - 1);
  for (end = value; *end != '\0'; end++)
    if (end > value && g_ascii_isspace (end[-1]) && (*end == '#' || *end == ';'))
      break;
  return g_strchomp (g_strndup (value, end - value));
}

/* GKeyFile knows no line numbers, so it is given one line at a time, under the current @group. */
static gboolean
read_line (VtKeyFile *keys, const char *text, guint line, char **group, GError **error)
{
  g_autoptr (GKeyFile) single = g_key_file_new ();
  g_autofree char *source =
      *group == NULL || *text == '[' ? g_strdup (text) : g_strdup_printf ("[%s]\n%s", *group, text);
  g_autofree char *value = NULL;
  g_auto (GStrv) names = NULL;
  VtKeyEntry *entry;

  if (strlen (text) > VT_KEY_FILE_MAX_LINE)
    return vt_error_at (error, VT_ERROR_LIMIT, keys->name, line, 0,
                        _("The line is past the limit of %d bytes"), VT_KEY_FILE_MAX_LINE);
  if (!g_key_file_load_from_data (single, source, -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return vt_error_at (error, VT_ERROR_INVALID, keys->name, line, 0,
                        *group == NULL
                        ? _("A key file must start with a group, such as [map]")
                        : _("Expected “key = value”, a [group], or a comment after #"));
  g_free (*group);
  *group = g_key_file_get_start_group (single);
  names = g_key_file_get_keys (single, *group, NULL, NULL);
  if (names[0] == NULL)
    return TRUE;

  if (keys->entries->len == VT_MAP_MAX_LABELS)
    return vt_error_at (error, VT_ERROR_LIMIT, keys->name, line, 0,
                        _("The key file is past the limit of %d keys"), VT_MAP_MAX_LABELS);
  if (vt_key_file_find (keys, *group, names[0]) != NULL)
    return vt_error_at (error, VT_ERROR_INVALID, keys->name, line, 0,
                        _("“%s” is given twice"), names[0]);
  value = g_key_file_get_value (single, *group, names[0], NULL);
  entry = g_new (VtKeyEntry, 1);
  *entry = (VtKeyEntry){ g_strdup (*group),       g_strdup (names[0]), vt_name_fold (*group),
                         vt_name_fold (names[0]), clean_value (value), line };
  g_ptr_array_add (keys->entries, entry);
  return TRUE;
}

static gboolean
read_text (VtKeyFile *keys, const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *group = NULL;
  g_autofree char *tidy = NULL;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      char *line = g_strstrip (lines[i]);

      if (*line == ';')
        *line = '#';
      if (*line != '\0' && *line != '#' && !read_line (keys, line, i + 1, &group, error))
        return FALSE;
    }
  tidy = g_strjoinv ("\n", lines);
  return g_key_file_load_from_data (keys->contents, tidy, -1,
                                    G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error);
}

VtKeyFile *
vt_key_file_new (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (VtKeyFile) keys = g_new (VtKeyFile, 1);
  g_autofree char *text = NULL;

  *keys = (VtKeyFile){ g_object_ref (file), vt_file_describe (file), g_key_file_new (),
                       g_ptr_array_new_with_free_func (free_entry) };
  if (contents != NULL)
    {
      text = vt_map_read_text (contents, keys->name, error);
      if (text == NULL || !read_text (keys, text, error))
        return NULL;
    }
  return g_steal_pointer (&keys);
}

VtKeyFile *
vt_key_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (g_file_query_exists (file, cancellable))
    {
      contents = vt_file_read (file, VT_KEY_FILE_MAX_BYTES, cancellable, error);
      if (contents == NULL)
        return NULL;
    }
  return vt_key_file_new (file, contents, error);
}

void
vt_key_file_free (VtKeyFile *keys)
{
  g_object_unref (keys->file);
  g_free (keys->name);
  g_key_file_unref (keys->contents);
  g_ptr_array_unref (keys->entries);
  g_free (keys);
}

GFile *
vt_key_file_locate (GFile *map_file)
{
  g_autofree char *uri = g_file_get_uri (map_file);
  const char *dot = strrchr (uri, '.');
  int length = dot != NULL && strchr (dot, '/') == NULL ? dot - uri : (int) strlen (uri);
  g_autofree char *usual_uri = g_strdup_printf ("%.*s.ini", length, uri);
  g_autofree char *capital_uri = g_strdup_printf ("%.*s.INI", length, uri);
  g_autoptr (GFile) usual = g_file_new_for_uri (usual_uri);
  g_autoptr (GFile) capital = g_file_new_for_uri (capital_uri);

  if (!g_file_query_exists (usual, NULL) && g_file_query_exists (capital, NULL))
    return g_steal_pointer (&capital);
  return g_steal_pointer (&usual);
}

const VtKeyEntry *
vt_key_file_find (const VtKeyFile *keys, const char *group, const char *key)
{
  g_autofree char *folded_group = vt_name_fold (group);
  g_autofree char *folded_key = vt_name_fold (key);

  for (guint i = 0; i < keys->entries->len; i++)
    {
      const VtKeyEntry *entry = keys->entries->pdata[i];

      if (g_str_equal (entry->folded_key, folded_key)
          && g_str_equal (entry->folded_group, folded_group))
        return entry;
    }
  return NULL;
}

void
vt_key_file_set (VtKeyFile *keys, const char *group, const char *key, const char *value)
{
  const VtKeyEntry *entry = vt_key_file_find (keys, group, key);

  g_key_file_set_value (keys->contents, entry ? entry->group : group, entry ? entry->key : key,
                        value);
}

gboolean
vt_key_file_blame (const VtKeyFile *keys, const VtKeyEntry *entry, GError **error)
{
  g_prefix_error (error, "%s:%u: ", keys->name, entry->line);
  return FALSE;
}
