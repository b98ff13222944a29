#include "sim/vt-setup.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "sim/vt-words.h"

VtSetup
vt_setup_copy (const VtSetup *setup)
{
  if (setup->space != NULL)
    vt_space_ref (setup->space);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (setup->rules[team] != NULL)
      vt_rules_ref (setup->rules[team]);
  return *setup;
}

void
vt_setup_clear (VtSetup *setup)
{
  g_clear_pointer (&setup->space, vt_space_unref);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    g_clear_pointer (&setup->rules[team], vt_rules_unref);
}

guint64
vt_setup_get_luck (const VtSetup *setup)
{
  guint64 luck = vt_hash_mix (0, setup->seed);

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtPoint base = vt_space_get_marker (setup->space, (VtMarker) team);

      luck = vt_hash_mix (luck, (guint64) (gint64) floor (base.x + 0.5));
      luck = vt_hash_mix (luck, (guint64) (gint64) floor (base.y + 0.5));
    }
  return luck;
}

guint
vt_setup_get_sun (const VtSetup *setup)
{
  return vt_setup_get_luck (setup) % VT_N_SUNS;
}

VtSpace *
vt_setup_load_space (const char *map,
                     const VtSettings *settings,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GFile) file = vt_file_find (map, VT_BUILTIN_MAP, error);
  if (file == NULL)
    return NULL;

  g_autoptr (VtMap) loaded = vt_map_load (file, settings->scale, cancellable, error);
  if (loaded == NULL)
    return NULL;
  return vt_space_new (loaded, settings->radius, settings->sight_range, cancellable, error);
}

VtRules *
vt_setup_load_rules (const char *rules, GError **error)
{
  g_autoptr (GFile) file = vt_file_find (rules, VT_BUILTIN_RULES, error);

  return file != NULL ? vt_rules_load (file, vt_game_vocabulary (), error) : NULL;
}

static gboolean
map_lacks (const VtSpace *space, const VtTarget *target)
{
  VtPoint position;
  guint count = 1;

  if (target->word == NULL)
    return !vt_space_find_label (space, target->label, &position);

  /* Fleeing to cover works on any map. */
  if (target->word->is_kind_of_place && target->word->detail != VT_PLACE_COVER)
    vt_space_get_places (space, (VtPlaceKind) target->word->detail, &count);
  return count == 0;
}

/* The label of @map that @target is most likely a slip for, as the map writes it, or NULL. */
static const char *
suggest_label (const VtMap *map, const VtTarget *target)
{
  g_auto (GStrv) folded = g_new0 (char *, map->n_labels + 1);

  for (guint i = 0; i < map->n_labels; i++)
    folded[i] = vt_name_fold (map->labels[i].name);

  const char *meant = vt_name_suggest (target->label, (const char *const *) folded);
  for (guint i = 0; i < map->n_labels; i++)
    if (folded[i] == meant)
      return map->labels[i].name;
  return NULL;
}

static void
describe_missing_label (VtDiagnostic *warning, const VtMap *map, const VtTarget *target)
{
  const char *meant = suggest_label (map, target);
  g_autofree char *message =
      g_strdup_printf (_("the map %s has no label “%s”, so a rule that needs it never fires"),
                          map->name, target->written);

  if (meant == NULL)
    {
      warning->message = g_steal_pointer (&message);
      return;
    }
  warning->message = g_strdup_printf (_("%s; did you mean “%s”?"), message, meant);
  warning->replacement = g_strdup_printf ("\"%s\"", meant);
}

GPtrArray *
vt_setup_diagnose_places (const VtSpace *space, const VtRules *rules)
{
  GPtrArray *diagnostics = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_diagnostic_free);

  for (guint i = 0; i < vt_rules_count_targets (rules); i++)
    {
      const VtTarget *target = vt_rules_get_target (rules, i);
      VtDiagnostic warning = { .line = target->line,
                               .column = target->column,
                               .width = target->width };

      if (!map_lacks (space, target))
        continue;
      if (target->word == NULL)
        describe_missing_label (&warning, vt_space_get_map (space), target);
      else
        warning.message =
            g_strdup_printf (_("the map %s has no %s, so a rule that needs it never fires"),
                                vt_space_get_map (space)->name, target->word->name);
      g_ptr_array_add (diagnostics, g_memdup2 (&warning, sizeof warning));
    }
  return diagnostics;
}

GStrv
vt_setup_check_places (const VtSpace *space, const VtRules *rules)
{
  g_autoptr (GPtrArray) diagnostics = vt_setup_diagnose_places (space, rules);
  GStrv warnings = g_new0 (char *, diagnostics->len + 1);

  for (guint i = 0; i < diagnostics->len; i++)
    warnings[i] = vt_diagnostic_format (diagnostics->pdata[i], vt_rules_get_name (rules), NULL);
  return warnings;
}
