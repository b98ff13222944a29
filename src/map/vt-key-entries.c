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

/* The bytes of the value at the start of @text, with its quotes but not the comment after it. */
static gsize
measure_value (const char *text)
{
  const char *end = *text == '"' ? strchr (text + 1, '"') : NULL;

  if (end != NULL)
    return end + 1 - text;
  for (end = text; *end != '\0'; end++)
    if (end > text && g_ascii_isspace (end[-1]) && (*end == '#' || *end == ';'))
      break;
  while (end > text && g_ascii_isspace (end[-1]))
    end--;
  return end - text;
}

static VtKeyEntry *
new_entry (const char *group, const char *key, const char *text, guint line)
{
  gsize length = measure_value (text);
  gboolean is_quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
  VtKeyEntry entry = { g_strdup (group),
                       g_strdup (key),
                       vt_name_fold (group),
                       vt_name_fold (key),
                       is_quoted ? g_strndup (text + 1, length - 2) : g_strndup (text, length),
                       line };

  return g_memdup2 (&entry, sizeof entry);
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
  g_ptr_array_add (keys->entries, new_entry (*group, names[0], value, line));
  return TRUE;
}

static gboolean
read_text (VtKeyFile *keys, const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *group = NULL;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      char *line = g_strstrip (lines[i]);

      if (strchr ("#;", *line) == NULL && !read_line (keys, line, i + 1, &group, error))
        return FALSE;
    }
  return TRUE;
}

static void
free_line (gpointer line)
{
  g_string_free (line, TRUE);
}

static void
keep_lines (VtKeyFile *keys, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize start = 0, end = 1; end <= size; end++)
    if (end == size || data[end - 1] == '\n' || (data[end - 1] == '\r' && data[end] != '\n'))
      {
        g_ptr_array_add (keys->lines, g_string_new_len (data + start, end - start));
        start = end;
      }
}

VtKeyFile *
vt_key_file_new (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (VtKeyFile) keys = g_new (VtKeyFile, 1);
  g_autofree char *text = NULL;

  *keys = (VtKeyFile){ g_object_ref (file), vt_file_describe (file),
                       g_ptr_array_new_with_free_func (free_line),
                       g_ptr_array_new_with_free_func (free_entry) };
  if (contents != NULL)
    {
      text = vt_map_read_text (contents, keys->name, error);
      if (text == NULL || !read_text (keys, text, error))
        return NULL;
      keep_lines (keys, contents);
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
  g_ptr_array_unref (keys->lines);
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

static void
shift_entries (VtKeyFile *keys, guint after, int change)
{
  for (guint i = 0; i < keys->entries->len; i++)
    {
      VtKeyEntry *entry = keys->entries->pdata[i];

      if (entry->line > after)
        entry->line += change;
    }
}

/* With the line ending that the file has. Returns its number. */
static guint
insert_line (VtKeyFile *keys, guint after, const char *text)
{
  const GString *first = keys->lines->len > 0 ? keys->lines->pdata[0] : NULL;
  const char *ending = first != NULL && strchr (first->str, '\r') != NULL ? "\r\n" : "\n";
  GString *before = after > 0 ? keys->lines->pdata[after - 1] : NULL;

  if (before != NULL && strpbrk (before->str, "\r\n") == NULL)
    g_string_append (before, ending);
  g_ptr_array_insert (keys->lines, after, g_string_append (g_string_new (text), ending));
  shift_entries (keys, after, 1);
  return after + 1;
}

/* The line of the last entry of @group, or else of its heading, which is added if need be. */
static guint
find_end_of_group (VtKeyFile *keys, const char *group)
{
  g_autofree char *folded = vt_name_fold (group);
  g_autofree char *heading = g_strdup_printf ("[%s]", folded);
  guint last = 0;

  for (guint i = 0; i < keys->lines->len; i++)
    {
      const GString *line = keys->lines->pdata[i];
      g_autofree char *text =
          vt_name_fold (line->str + vt_byte_order_mark_length (line->str, line->len));

      if (g_str_equal (text, heading))
        last = i + 1;
    }
  for (guint i = 0; i < keys->entries->len; i++)
    {
      const VtKeyEntry *entry = keys->entries->pdata[i];

      if (g_str_equal (entry->folded_group, folded))
        last = MAX (last, entry->line);
    }
  if (last == 0 && keys->lines->len > 0)
    insert_line (keys, keys->lines->len, "");
  return last > 0 ? last : insert_line (keys, keys->lines->len, heading);
}

static void
replace_value (GString *line, const char *text)
{
  const char *start = strchr (line->str, '=') + 1;

  start += strspn (start, " \t");
  gssize at = start - line->str;
  g_string_erase (line, at, measure_value (start));
  g_string_insert (line, at, text);
}

void
vt_key_file_set (VtKeyFile *keys, const char *group, const char *key, const char *value)
{
  VtKeyEntry *entry = (VtKeyEntry *) vt_key_file_find (keys, group, key);
  g_autofree char *text = NULL;

  if (entry != NULL ? g_strcmp0 (entry->value, value) == 0 : value == NULL)
    return;
  keys->is_changed = TRUE;
  if (value == NULL)
    {
      g_ptr_array_remove_index (keys->lines, entry->line - 1);
      shift_entries (keys, entry->line, -1);
      g_ptr_array_remove (keys->entries, entry);
      return;
    }

  text = g_strdup_printf (strpbrk (value, "#;") != NULL ? "\"%s\"" : "%s", value);
  if (entry != NULL)
    {
      replace_value (keys->lines->pdata[entry->line - 1], text);
      g_free (entry->value);
      entry->value = g_strdup (value);
    }
  else
    {
      g_autofree char *whole = g_strdup_printf ("%s = %s", key, text);
      guint line = insert_line (keys, find_end_of_group (keys, group), whole);

      g_ptr_array_add (keys->entries, new_entry (group, key, text, line));
    }
}

void
vt_key_file_set_point (VtKeyFile *keys, const char *group, const char *key, const VtPoint *point)
{
  const VtKeyEntry *entry = vt_key_file_find (keys, group, key);
  g_autofree char *value = NULL;
  VtPoint old;

  if (point != NULL)
    {
      VtPoint place = { round (point->x * 1e6) / 1e6, round (point->y * 1e6) / 1e6 };

      if (entry != NULL && vt_map_parse_point (entry->value, &old, NULL)
          && vt_point_equal (old, place))
        return;
      value =
          g_strconcat (vt_number_text (place.x).text, ", ", vt_number_text (place.y).text, NULL);
    }
  vt_key_file_set (keys, group, key, value);
}

gboolean
vt_key_file_save (VtKeyFile *keys, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (VtKeyFile) readable = NULL;

  if (!keys->is_changed)
    return TRUE;
  for (guint i = 0; i < keys->lines->len; i++)
    g_string_append (text, ((GString *) keys->lines->pdata[i])->str);
  /* A name with a bracket or a line break in it would leave a file that no map opens with. */
  contents = g_bytes_new (text->str, text->len);
  readable = vt_key_file_new (keys->file, contents, error);
  return readable != NULL && vt_file_write (keys->file, text->str, text->len, error);
}

gboolean
vt_key_file_blame (const VtKeyFile *keys, const VtKeyEntry *entry, GError **error)
{
  g_prefix_error (error, "%s:%u: ", keys->name, entry->line);
  return FALSE;
}
