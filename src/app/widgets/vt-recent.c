#include "app/widgets/vt-recent.h"

#include "app/model/vt-preferences.h"
#include "app/model/vt-scratch.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-menus.h"
#include "base/vt-file.h"

#define PREFERENCE "recent-files"
#define MAX_KEPT 30
#define MAX_LISTED 8

void
vt_recent_add (GSettings *preferences, GFile *file)
{
  g_auto (GStrv) before = g_settings_get_strv (preferences, PREFERENCE);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_KEPT + 1] = { uri };
  guint count = 1;

  if (!g_file_is_native (file) || vt_scratch_holds (file) || g_strcmp0 (before[0], uri) == 0)
    return;
  for (guint i = 0; before[i] != NULL && count < MAX_KEPT; i++)
    if (!g_str_equal (before[i], uri))
      uris[count++] = before[i];
  g_settings_set_strv (preferences, PREFERENCE, uris);
}

static void
fill (GMenu *menu)
{
  GSettings *preferences = g_object_get_data (G_OBJECT (menu), "vt-preferences");
  VtFileKinds kinds = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (menu), "vt-kinds"));
  const char *input = g_object_get_data (G_OBJECT (menu), "vt-input");
  g_auto (GStrv) uris = g_settings_get_strv (preferences, PREFERENCE);

  g_menu_remove_all (menu);
  for (guint i = 0, listed = 0; uris[i] != NULL && listed < MAX_LISTED; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *name = vt_file_describe (file);

      if ((vt_file_kind_of (uris[i]) & kinds) == 0)
        continue;
      listed++;
      if (input != NULL)
        vt_menu_append (menu, name, "app.choose", g_variant_new ("(ss)", input, uris[i]));
      else
        vt_menu_append (menu, name, "app.open-file", g_variant_new_string (uris[i]));
    }
}

void
vt_recent_bind_menu (GMenu *menu, VtFileKinds kinds, const char *input)
{
  GSettings *preferences = vt_preferences_new ("window");

  g_object_set_data_full (G_OBJECT (menu), "vt-preferences", preferences, g_object_unref);
  g_object_set_data (G_OBJECT (menu), "vt-kinds", GUINT_TO_POINTER (kinds));
  g_object_set_data (G_OBJECT (menu), "vt-input", (gpointer) input);
  VT_FOLLOW (menu, preferences, "changed::" PREFERENCE, fill);
  fill (menu);
}
