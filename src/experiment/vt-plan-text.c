/* A plan in words: labels, provenance, command lines, and how two plans differ. */
#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "experiment/vt-plan.h"

#define SHOWN_CHECKSUM_DIGITS 8

/* The stem of each name, or the whole name where another has the same stem. */
static GStrv
shorten_names (const char *const *names, guint count)
{
  g_auto (GStrv) stems = g_new0 (char *, count + 1);
  GStrv labels = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    stems[i] = vt_file_stem (names[i]);
  for (guint i = 0; i < count; i++)
    {
      gboolean clash = FALSE;

      for (guint j = 0; j < count; j++)
        clash |= g_str_equal (stems[i], stems[j]) && !g_str_equal (names[i], names[j]);
      labels[i] = g_strdelimit (g_strdup (clash ? names[i] : stems[i]), "\t\r\n", ' ');
    }
  return labels;
}

/* The label of the player's source, with @file in place of the stem of its name. */
static char *
label_source (const VtPlayer *player, const char *file)
{
  if (player->rules == NULL)
    return g_strdup (file);

  g_autofree char *stem = vt_file_stem (player->name);
  g_autofree char *own = vt_rule_source_dup_label (vt_rules_get_source (player->rules));
  GString *label = g_string_new (own);

  g_string_replace (label, stem, file, 1);
  return g_string_free (label, FALSE);
}

static char *
label_player (const VtPlan *plan, guint index, const char *file)
{
  const VtPlayer *player = &plan->players[index];

  if (plan->kind->varies_param && index < plan->n_candidates)
    return g_strdup_printf ("%s=%s", plan->vary, vt_number_text (plan->values[index]).text);
  if (player->removed_line > 0)
    return g_strdup_printf (_("without line %u"), player->removed_line);
  if (*player->params != '\0')
    return g_strdup_printf ("%s (%s)", file, player->params);
  return g_strdup (file);
}

/* @labels[@index], with a mark if another label is the same. The first @lettered get A or B. */
static char *
make_unique (const char *const *labels, guint index, guint lettered)
{
  for (guint i = 0; labels[i] != NULL; i++)
    if (i != index && g_str_equal (labels[i], labels[index]))
      return index < lettered ? g_strdup_printf ("%s (%c)", labels[index], 'A' + index)
                              : g_strdup_printf ("%s (%u)", labels[index], index + 1);
  return g_strdup (labels[index]);
}

static void
label_players (VtPlan *plan)
{
  g_autofree const char **names = g_new (const char *, plan->n_players);
  g_auto (GStrv) labels = g_new0 (char *, plan->n_players + 1);
  g_auto (GStrv) files = NULL;

  for (guint i = 0; i < plan->n_players; i++)
    names[i] = plan->players[i].name;
  files = shorten_names (names, plan->n_players);
  for (guint i = 0; i < plan->n_players; i++)
    {
      g_autofree char *source = label_source (&plan->players[i], files[i]);

      labels[i] = label_player (plan, i, source);
    }
  for (guint i = 0; i < plan->n_players; i++)
    {
      g_free (plan->players[i].label);
      plan->players[i].label =
          make_unique ((const char *const *) labels, i, vt_plan_is_duel (plan) ? 2 : 0);
    }
}

void
vt_plan_choose_labels (VtPlan *plan)
{
  g_autofree const char **names = g_new (const char *, plan->n_maps);
  g_auto (GStrv) labels = NULL;

  for (guint i = 0; i < plan->n_maps; i++)
    names[i] = plan->maps[i].name;
  labels = shorten_names (names, plan->n_maps);
  for (guint i = 0; i < plan->n_maps; i++)
    plan->maps[i].label = make_unique ((const char *const *) labels, i, 0);
  label_players (plan);
}

char *
vt_plan_quote_word (const char *word)
{
  gsize plain = strspn (word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./=:,");

  return plain > 0 && word[plain] == '\0' ? g_strdup (word) : g_shell_quote (word);
}

static void
add_option (GString *command, const char *option, const char *prefix, const char *value)
{
  g_autofree char *word = g_strconcat (prefix, value, NULL);
  g_autofree char *quoted = vt_plan_quote_word (word);

  g_string_append_printf (command, " %s %s", option, quoted);
}

static void
add_assignments (GString *command, const char *option, const char *prefix, const char *assignments)
{
  g_auto (GStrv) each = g_strsplit (assignments, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    add_option (command, option, prefix, each[i]);
}

char *
vt_plan_describe_command (const VtPlan *plan, const VtRow *row)
{
  GString *command = g_string_new ("vantage-cli run");
  g_autofree char *settings = vt_settings_to_string (&plan->settings, FALSE);

  add_option (command, "--map", "", plan->maps[row->map].name);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      const VtPlayer *player = &plan->players[row->players[team]];
      gboolean red = team == VT_TEAM_RED;

      add_option (command, red ? "--red" : "--blue", "", player->name);
      add_assignments (command, "--param", red ? "red." : "blue.", player->params);
      if (player->removed_line > 0)
        g_string_append_printf (command, " --without %s:%u", vt_team_name (team),
                                player->removed_line);
    }
  add_assignments (command, "--set", "", settings);
  g_string_append_printf (command, " --seed %" G_GUINT64_FORMAT, row->seed);
  return g_string_free (command, FALSE);
}

char *
vt_plan_describe_conditions (const VtPlan *plan)
{
  g_autofree char *settings = vt_settings_to_string (&plan->settings, FALSE);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   _("Seeds %s to %s · %s · engine %u"), vt_number_fixed (plan->seed, 0).text,
                      vt_number_fixed (plan->seed + plan->pairs - 1, 0).text,
                      *settings != '\0' ? settings : _("default settings"), plan->engine_version);
  if (plan->until_decided)
    g_string_append (text, _(" · until decided"));
  if (plan->n_shards > 1)
    g_string_append_printf (text, _(" · shard %u of %u"), plan->shard, plan->n_shards);
  if (plan->branch != NULL)
    g_string_append_printf (text,
                            _(" · from tick %u of seed %s"), vt_match_get_tick (plan->branch),
                               vt_number_fixed (vt_match_get_setup (plan->branch)->seed, 0).text);
  return g_string_free (text, FALSE);
}

char *
vt_plan_describe (const VtPlan *plan)
{
  g_autofree char *conditions = vt_plan_describe_conditions (plan);
  GString *text = g_string_new (conditions);

  for (const VtPlanMap *map = plan->maps; map < plan->maps + plan->n_maps; map++)
    g_string_append_printf (text, " · %s %.*s", map->label, SHOWN_CHECKSUM_DIGITS, map->checksum);
  for (guint i = 0; i < plan->n_players; i++)
    if (!vt_plan_is_variant (plan, i))
      {
        const VtPlayer *player = &plan->players[i];
        g_autofree char *stem = vt_file_stem (player->name);

        if (plan->kind->varies_param && i == plan->baseline)
          g_string_append_printf (text, " · %s (%s)", stem, player->params);
        else
          g_string_append_printf (text, " · %s", player->label);
        g_string_append_printf (text, " %.*s", SHOWN_CHECKSUM_DIGITS, player->checksum);
      }
  return g_string_free (text, FALSE);
}

static char *
describe_input_difference (const VtPlan *plan, const VtPlan *other)
{
  for (guint i = 0; i < plan->n_maps; i++)
    {
      const VtPlanMap *a = &plan->maps[i], *b = &other->maps[i];

      if (a->checksum && b->checksum && !g_str_equal (a->checksum, b->checksum))
        return g_strdup_printf (
            _("the map is %s with checksum %s, not %s with checksum %s. If it is the same map, then its "
"drawing, key file or pictures differ, or the machines have different versions of "
"Vantage or of the GEOS library, which prepares maps"),
               a->name, a->checksum, b->name, b->checksum);
    }
  for (guint i = 0; i < plan->n_players; i++)
    {
      const VtPlayer *a = &plan->players[i], *b = &other->players[i];

      if (a->checksum == NULL || b->checksum == NULL)
        continue;
      if (!g_str_equal (a->params, b->params))
        return g_strdup_printf (_("the parameters of %s are “%s”, not “%s”"), a->name, a->params,
                                   b->params);
      if (!g_str_equal (a->checksum, b->checksum))
        return g_strdup_printf (_("the rules are %s with checksum %s, not %s with checksum %s"),
                                   a->name, a->checksum, b->name, b->checksum);
      if (a->removed_line != b->removed_line)
        return g_strdup_printf (_("the rule taken out of %s is at line %u, not %u"), a->name,
                                   a->removed_line, b->removed_line);
    }
  return NULL;
}

char *
vt_plan_describe_difference (const VtPlan *plan, const VtPlan *other)
{
  g_autofree char *settings = vt_settings_to_string (&plan->settings, FALSE);
  g_autofree char *other_settings = vt_settings_to_string (&other->settings, FALSE);

  if (plan->kind != other->kind)
    return g_strdup_printf (_("the experiment is “%s”, not “%s”"), plan->kind->name,
                               other->kind->name);
  if (plan->engine_version != other->engine_version)
    return g_strdup_printf (_("the engine version is %u, not %u"), plan->engine_version,
                               other->engine_version);
  if (plan->ticks_per_second != other->ticks_per_second)
    return g_strdup_printf (_("the tick rate is %u, not %u"), plan->ticks_per_second,
                               other->ticks_per_second);
  if (plan->seed != other->seed)
    return g_strdup_printf (_("the first seed is %s, not %s"),
                               vt_number_fixed (plan->seed, 0).text,
                               vt_number_fixed (other->seed, 0).text);
  if (plan->pairs != other->pairs)
    return g_strdup_printf (_("the number of pairs is %u, not %u"), (guint) plan->pairs,
                               (guint) other->pairs);
  if (!g_str_equal (settings, other_settings))
    return g_strdup_printf (_("the changed settings are “%s”, not “%s”"), settings,
                               other_settings);
  if (plan->until_decided != other->until_decided)
    return g_strdup (_("only one of the two stops when decided"));
  if (plan->n_maps != other->n_maps)
    return g_strdup_printf (_("the number of maps is %u, not %u"), plan->n_maps, other->n_maps);
  if (plan->n_players != other->n_players || plan->n_candidates != other->n_candidates
      || plan->baseline != other->baseline || g_strcmp0 (plan->vary, other->vary) != 0)
    return g_strdup (_("other rule files or values take part"));
  return describe_input_difference (plan, other);
}
