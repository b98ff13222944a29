#include "cli/vt-play-options.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "cli/vt-output.h"

void
vt_play_options_add_settings (VtPlayOptions *options, VtCall *call)
{
  const GOptionEntry entries[] = {
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->assignments,
      N_ ("Change a game setting, such as bots=8"), N_ ("NAME=VALUE") },
    G_OPTION_ENTRY_NULL,
  };

  vt_call_add_options (call, entries);
}

void
vt_play_options_add_seed (VtPlayOptions *options, VtCall *call)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options->seed_text,
      N_ ("The seed, or the first one (default 1)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  vt_call_add_options (call, entries);
}

void
vt_play_options_add (VtPlayOptions *options, VtCall *call)
{
  const GOptionEntry entries[] = {
    { "param", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->params,
      N_ ("Change a parameter of one side’s rule file"), N_ ("SIDE.NAME=VALUE") },
    G_OPTION_ENTRY_NULL,
  };

  vt_play_options_add_seed (options, call);
  vt_call_add_options (call, entries);
  vt_play_options_add_settings (options, call);
}

/* The side, the name and the value; or NULL. */
static GStrv
split_param (const char *param)
{
  GStrv parts = g_regex_split_simple ("^\\s*(\\w+)\\.([^\\s=]+)\\s*=", param, 0, 0);

  if (g_strv_length (parts) != 4)
    {
      g_strfreev (parts);
      return NULL;
    }
  g_free (parts[0]);
  return memmove (parts, parts + 1, 4 * sizeof *parts);
}

static gboolean
check_param (const char *param, const char *const *sides, GError **error)
{
  g_auto (GStrv) parts = split_param (param);

  if (parts == NULL)
    return vt_usage_error (error, _("--param takes SIDE.NAME=VALUE, not “%s”"), param);
  if (sides == NULL)
    return vt_usage_error (error, _("this command has no sides for --param to change"));

  g_autofree char *side = g_ascii_strdown (parts[0], -1);
  g_autofree char *list = g_strjoinv (", ", (char **) sides);
  return g_strv_contains (sides, side)
         || vt_usage_error (error, _("“%s” is not a side for --param; the sides are: %s"),
                                      parts[0], list);
}

gboolean
vt_play_options_finish (VtPlayOptions *options, const char *const *sides, GError **error)
{
  options->seed = 1;
  options->settings = vt_settings_default ();
  if (!vt_option_parse_whole ("--seed", options->seed_text, 0, VT_MAX_SEED, &options->seed, error))
    return FALSE;

  for (guint i = 0; options->params != NULL && options->params[i] != NULL; i++)
    if (!check_param (options->params[i], sides, error))
      return FALSE;
  for (guint i = 0; options->assignments != NULL && options->assignments[i] != NULL; i++)
    if (!vt_settings_assign (&options->settings, options->assignments[i], error))
      {
        g_prefix_error (error, "--set: ");
        return FALSE;
      }
  return TRUE;
}

VtSpace *
vt_play_options_load_space (const VtPlayOptions *options, const char *map, GError **error)
{
  VtSpace *space = vt_setup_load_space (map, &options->settings, NULL, error);

  if (space != NULL)
    vt_print_warnings (vt_space_get_warnings (space));
  return space;
}

VtRules *
vt_play_options_load_rules (const VtPlayOptions *options,
                            const char *rules,
                            const char *side,
                            GError **error)
{
  g_autoptr (VtRules) loaded = vt_setup_load_rules (rules, error);

  if (loaded == NULL)
    return NULL;
  vt_print_warnings (vt_rules_get_warnings (loaded));

  for (guint i = 0; side != NULL && options->params != NULL && options->params[i] != NULL; i++)
    {
      g_auto (GStrv) parts = split_param (options->params[i]);
      double value;

      if (g_ascii_strcasecmp (parts[0], side) != 0)
        continue;
      if (!vt_number_parse (parts[2], &value, error))
        {
          g_prefix_error (error, "--param: ");
          return NULL;
        }

      g_autoptr (VtRules) before = g_steal_pointer (&loaded);
      loaded = vt_rules_with_param (before, parts[1], value, error);
      if (loaded == NULL)
        return NULL;
    }
  return g_steal_pointer (&loaded);
}

static gboolean
names_map (const char *argument)
{
  static const char *const extensions[] = { VT_MAP_EXTENSIONS };
  g_autoptr (GFile) rules = vt_file_find (argument, VT_BUILTIN_RULES, NULL);
  g_autoptr (GFile) map = vt_file_find (argument, VT_BUILTIN_MAP, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (vt_file_has_extension (argument, extensions[i]))
      return TRUE;
  return rules == NULL && map != NULL;
}

gboolean
vt_check_rule_arguments (char **arguments, GError **error)
{
  for (guint i = 0; arguments[i] != NULL; i++)
    if (names_map (arguments[i]))
      {
        g_autofree char *name = g_filename_display_name (arguments[i]);

        return vt_usage_error (
            error, _("“%s” is a map, not a rule file; repeat --map before each map"), name);
      }
  return TRUE;
}

void
vt_print_missing_places (const GPtrArray *maps, const VtRules *rules)
{
  for (guint map = 0; map < maps->len; map++)
    {
      g_auto (GStrv) warnings = vt_setup_check_places (maps->pdata[map], rules);

      vt_print_warnings ((const char *const *) warnings);
    }
}

void
vt_play_options_clear (VtPlayOptions *options)
{
  g_clear_pointer (&options->seed_text, g_free);
  g_clear_pointer (&options->assignments, g_strfreev);
  g_clear_pointer (&options->params, g_strfreev);
}
