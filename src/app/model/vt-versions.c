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
  VtRuleSource *source = vt_rules_get_source (rules);
  g_autoptr (VtRuleSource) numbered =
      number > 0 ? vt_rule_source_with_version (source, number) : vt_rule_source_ref (source);

  return vt_rules_with_source (rules, numbered);
}

gboolean
vt_versions_add (GPtrArray *versions, const VtRules *rules)
{
  g_autoptr (VtRules) last =
      versions->len > 0 ? g_ptr_array_steal_index (versions, versions->len - 1) : NULL;
  gboolean is_new = !vt_versions_play_alike (last, rules);
  guint number = 0;

  if (last != NULL
      && vt_rule_source_is_same_file (vt_rules_get_source (last), vt_rules_get_source (rules)))
    {
      number = vt_rule_source_get_version (vt_rules_get_source (last));
      if (is_new)
        {
          g_ptr_array_add (versions, with_number (last, MAX (number, 1)));
          number = MAX (number, 1) + 1;
        }
    }
  else if (last != NULL && is_new)
    g_ptr_array_add (versions, vt_rules_ref (last));
  g_ptr_array_add (versions, with_number (rules, number));
  return is_new;
}
