#include "app/model/vt-versions.h"

gboolean
vt_versions_play_alike (const VtRules *a, const VtRules *b)
{
  return a != NULL && b != NULL
         && g_str_equal (vt_rules_get_checksum (a), vt_rules_get_checksum (b));
}

static VtRules *
with_number (const VtRules *rules, guint number)
{
  g_autoptr (VtRuleSource) source =
      vt_rule_source_with_version (vt_rules_get_source (rules), number);

  return vt_rules_with_source (rules, source);
}

/* Makes sure that @versions end with the one before @number, and that it shows its own. */
static void
add_predecessor (GPtrArray *versions, const VtRuleSource *source, guint number, VtStudy *study)
{
  g_autoptr (VtRules) last =
      versions->len > 0 ? g_ptr_array_steal_index (versions, versions->len - 1) : NULL;

  if (last == NULL)
    last = vt_history_read (study, vt_rule_source_get_identity (source), number - 1, NULL);
  if (last == NULL)
    return;
  if (vt_rule_source_is_same_file (vt_rules_get_source (last), source)
      && vt_rule_source_get_version (vt_rules_get_source (last)) == 0)
    g_ptr_array_add (versions, with_number (last, 1));
  else
    g_ptr_array_add (versions, g_steal_pointer (&last));
}

gboolean
vt_versions_add (GPtrArray *versions, VtRules *rules, VtOpenStudy *study)
{
  guint number = study != NULL ? vt_open_study_add_version (study, rules) : 0;
  gboolean is_new =
      versions->len == 0 || !vt_versions_play_alike (versions->pdata[versions->len - 1], rules);

  if (!is_new)
    g_ptr_array_remove_index (versions, versions->len - 1);
  if (number > 1)
    add_predecessor (versions, vt_rules_get_source (rules), number,
                     vt_open_study_get_study (study));
  g_ptr_array_add (versions, number > 1 ? with_number (rules, number) : vt_rules_ref (rules));
  return is_new;
}
