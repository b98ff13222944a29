#include "sim/vt-setup.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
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

GStrv
vt_setup_check_places (const VtSpace *space, const VtRules *rules)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();

  for (guint i = 0; i < vt_rules_count_targets (rules); i++)
    {
      const VtTarget *target = vt_rules_get_target (rules, i);

      if (!map_lacks (space, target))
        continue;

      g_autofree char *warning =
          vt_message_at (vt_rules_get_name (rules), target->line, target->column,
                         _("warning: the map %s has no %s, so a rule that needs it never fires"),
                            vt_space_get_map (space)->name,
                            target->word != NULL ? target->word->name : target->text);
      g_strv_builder_add (warnings, warning);
    }
  return g_strv_builder_end (warnings);
}
