#include "sim/vt-settings.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

#define FIELD(name) #name, offsetof(VtSettings, name)

/* clang-format off */
static const VtSetting settings_table[] = {
  { FIELD (bots), 4, 1, 500, TRUE, N_("Bots"), NULL,
    N_("Bots in each team") },
  { FIELD (time_limit), 300, 0.05, 3600, FALSE, N_("Time limit"), N_("s"),
    N_("After this long the team with more captures wins, or it is a draw") },
  { FIELD (captures), 1, 1, 100, TRUE, N_("Captures"), NULL,
    N_("Captures that win; after each, the flag begins again at a site") },
  { FIELD (respawn_time), 18, 0, 3600, FALSE, N_("Respawn time"), N_("s"),
    N_("Time until a dead bot is back at its base; with 0 the dead stay dead") },
  { FIELD (hidden_flag), 1, 0, 1, TRUE, N_("Hidden flag"), NULL,
    N_("1 if teams must find out which site holds the flag, else 0") },
  { FIELD (radius), 0.4, 0.01, 10, FALSE, N_("Radius"), N_("m"),
    N_("Half a bot’s width") },
  { FIELD (speed), 4, 0.01, 100, FALSE, N_("Speed"), N_("m/s"),
    N_("Running speed; only a bot that flees is faster") },
  { FIELD (sneak_speed), 3, 0.01, 100, FALSE, N_("Sneaking speed"), N_("m/s"),
    N_("Speed of a bot that sneaks") },
  { FIELD (carrier_speed), 2.3, 0.01, 100, FALSE, N_("Carrier’s speed"), N_("m/s"),
    N_("Top speed of the bot that has the flag") },
  { FIELD (turn_rate), 360, 1, 3600, FALSE, N_("Turn rate"), N_("°/s"),
    N_("How fast a bot turns to look") },
  { FIELD (field_of_view), 140, 1, 360, FALSE, N_("Field of view"), N_("°"),
    N_("The angle that a bot sees") },
  { FIELD (sight_range), 30, 0, 1000, FALSE, N_("Sight range"), N_("m"),
    N_("How far off an enemy that runs in the sun is noticed") },
  { FIELD (hearing_range), 13, 0, 1000, FALSE, N_("Hearing range"), N_("m"),
    N_("How far footsteps carry, through walls too; shots carry twice as far") },
  { FIELD (weapon_range), 30, 0, 1000, FALSE, N_("Weapon range"), N_("m"),
    N_("The longest shot") },
  { FIELD (damage), 25, 0, 100, TRUE, N_("Damage"), NULL,
    N_("Health that a hit from the front takes, out of 100; any other takes double") },
  { FIELD (reload_time), 0.5, 0.05, 60, FALSE, N_("Reload time"), N_("s"),
    N_("Time between shots") },
  { FIELD (accuracy), 1, 0, 1, FALSE, N_("Accuracy"), NULL,
    N_("A camper’s chance to hit a standing enemy at point-blank range") },
  { FIELD (memory_time), 4, 0, 3600, FALSE, N_("Memory"), N_("s"),
    N_("How long a team remembers where an enemy was") },
  { FIELD (near_range), 10, 0, 1000, FALSE, N_("Near range"), N_("m"),
    N_("How close a team-mate must be to count in allies_near") },
  { FIELD (scale), 0, 0, 1000, FALSE, N_("Map scale"), NULL,
    N_("Metres to a centimetre, cell or pixel of the map; 0 keeps the map’s own") },
};
/* clang-format on */

const VtSetting *
vt_settings_list (guint *count)
{
  *count = G_N_ELEMENTS (settings_table);
  return settings_table;
}

VtSettings
vt_settings_default (void)
{
  VtSettings settings;

  for (guint i = 0; i < G_N_ELEMENTS (settings_table); i++)
    G_STRUCT_MEMBER (double, &settings, settings_table[i].offset) = settings_table[i].initial;
  return settings;
}

VtSettings
vt_settings_of_engine_1 (void)
{
  return (VtSettings){
    .bots = 4,
    .time_limit = 180,
    .captures = 1,
    .respawn_time = 0,
    .hidden_flag = 0,
    .radius = 0.4,
    .speed = 4,
    .sneak_speed = 2.8,
    .carrier_speed = 3.2,
    .turn_rate = 360,
    .field_of_view = 140,
    .sight_range = 30,
    .hearing_range = 12,
    .weapon_range = 20,
    .damage = 12,
    .reload_time = 0.6,
    .accuracy = 0.9,
    .memory_time = 4,
    .near_range = 10,
  };
}

double
vt_settings_get (const VtSettings *settings, const VtSetting *setting)
{
  return G_STRUCT_MEMBER (const double, settings, setting->offset);
}

static const VtSetting *
find_setting (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (settings_table) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (settings_table); i++)
    {
      names[i] = settings_table[i].name;
      if (g_ascii_strcasecmp (names[i], name) == 0)
        return &settings_table[i];
    }

  const char *suggestion = vt_name_suggest (name, names);
  g_autofree char *list = g_strjoinv (", ", (char **) names);
  if (suggestion != NULL)
    g_set_error (error, VT_ERROR, VT_ERROR_INVALID,
                 _("“%s” is not a setting; did you mean “%s”?"), name, suggestion);
  else
    g_set_error (error, VT_ERROR, VT_ERROR_INVALID,
                 _("“%s” is not a setting; the settings are: %s"), name, list);
  return NULL;
}

gboolean
vt_settings_set (VtSettings *settings, const char *name, double value, GError **error)
{
  const VtSetting *setting = find_setting (name, error);

  if (setting == NULL)
    return FALSE;
  if (!(value >= setting->low && value <= setting->high))
    return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                        _("%s is limited to the range from %s to %s, so it cannot be %s"),
                           setting->name, vt_number_text (setting->low).text,
                           vt_number_text (setting->high).text, vt_number_text (value).text);
  if (setting->whole && value != floor (value))
    return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                        _("%s must be a whole number, so it cannot be %s"), setting->name,
                           vt_number_text (value).text);

  G_STRUCT_MEMBER (double, settings, setting->offset) = value;
  return TRUE;
}

gboolean
vt_settings_assign (VtSettings *settings, const char *assignments, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (assignments, -1);
  g_autoptr (GRegex) pattern = g_regex_new ("([^\\s=]+)\\s*=\\s*(\\S+)|\\S+", 0, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;

  for (g_regex_match (pattern, valid, 0, &found); g_match_info_matches (found);
       g_match_info_next (found, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (found);
      double value;

      if (parts[1] == NULL)
        return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                            _("“%s” is not of the form NAME=VALUE"), parts[0]);
      if (!vt_number_parse (parts[2], &value, error))
        {
          g_prefix_error (error, "%s: ", parts[1]);
          return FALSE;
        }
      if (!vt_settings_set (settings, parts[1], value, error))
        return FALSE;
    }
  return TRUE;
}

char *
vt_settings_to_string (const VtSettings *settings, gboolean all)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (settings_table); i++)
    {
      const VtSetting *setting = &settings_table[i];
      double value = vt_settings_get (settings, setting);

      if (all || value != setting->initial)
        g_string_append_printf (text, "%s%s=%s", text->len > 0 ? " " : "", setting->name,
                                vt_number_text (value).text);
    }
  return g_string_free (text, FALSE);
}
