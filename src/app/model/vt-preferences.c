#include "app/model/vt-preferences.h"

#include "config.h"

/* The compiled schemas lie at a fixed place from the program: one in the build folder, another
 * when installed. So the program runs under any prefix, with nothing to register. */
static GSettingsSchemaSource *
open_schemas (void)
{
  static const char *const places[] = { "../../resources/schemas", "../share/vantage/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], NULL);
      GSettingsSchemaSource *source =
          g_settings_schema_source_new_from_directory (path, NULL, TRUE, NULL);

      if (source != NULL)
        return source;
    }
  return g_settings_schema_source_ref (g_settings_schema_source_get_default ());
}

GSettings *
vt_preferences_new (const char *name)
{
  g_autoptr (GSettingsSchemaSource) source = open_schemas ();
  g_autofree char *id = g_strconcat (VT_APP_ID ".", name, NULL);
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, id, TRUE);

  if (schema == NULL)
    g_error ("The settings schema %s is not installed", id);
  return g_settings_new_full (schema, NULL, NULL);
}

void
vt_preferences_reset (void)
{
  g_autoptr (GSettingsSchemaSource) source = open_schemas ();
  g_auto (GStrv) ids = NULL;

  g_settings_schema_source_list_schemas (source, TRUE, &ids, NULL);
  for (guint i = 0; ids[i] != NULL; i++)
    if (g_str_has_prefix (ids[i], VT_APP_ID "."))
      {
        g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, ids[i], TRUE);
        g_autoptr (GSettings) settings = g_settings_new_full (schema, NULL, NULL);
        g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

        for (guint k = 0; keys[k] != NULL; k++)
          g_settings_reset (settings, keys[k]);
      }
}
