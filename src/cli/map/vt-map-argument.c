#include "cli/map/vt-map-argument.h"

#include "base/vt-file.h"
#include "cli/vt-output-guard.h"
#include "cli/vt-output.h"

VtMap *
vt_map_argument_load (VtCall *call,
                      const GOptionEntry *entries,
                      VtSettings *settings,
                      GError **error)
{
  g_auto (VtPlayOptions) options = { 0 };
  g_autoptr (GFile) file = NULL;
  g_autoptr (VtMap) map = NULL;

  vt_play_options_add_settings (&options, call);
  if (!vt_call_parse (call, entries, error) || !vt_play_options_finish (&options, NULL, error))
    return NULL;
  file = vt_file_find (call->arguments[0], VT_BUILTIN_MAP, error);
  map = file != NULL ? vt_map_load (file, options.settings.scale, NULL, error) : NULL;
  if (map == NULL || !vt_call_protect_map (call, map, error))
    return NULL;
  vt_print_warnings ((const char *const *) map->warnings);
  if (settings != NULL)
    *settings = options.settings;
  return g_steal_pointer (&map);
}
