#include "app/model/vt-versions.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"

struct _VtEdits
{
  GHashTable *replaced; /* VtRules, by the key of those that replaced them */
};

VtEdits *
vt_edits_new (void)
{
  VtEdits *edits = g_new (VtEdits, 1);

  edits->replaced =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) vt_rules_unref);
  return edits;
}

void
vt_edits_free (VtEdits *edits)
{
  g_hash_table_unref (edits->replaced);
  g_free (edits);
}

static char *
make_key (const VtRules *rules)
{
  return g_strconcat (vt_rules_get_checksum (rules), vt_rules_get_name (rules), NULL);
}

void
vt_edits_add (VtEdits *edits, const VtRules *after, VtRules *before)
{
  g_hash_table_insert (edits->replaced, make_key (after), vt_rules_ref (before));
}

VtRules *
vt_edits_find_previous (VtEdits *edits, const VtRules *rules)
{
  g_autofree char *key = rules != NULL ? make_key (rules) : NULL;

  return key != NULL ? g_hash_table_lookup (edits->replaced, key) : NULL;
}

static gboolean
holds_rules (gpointer key, gpointer replaced, gpointer rules)
{
  return vt_versions_play_alike (replaced, rules);
}

gboolean
vt_edits_have_replaced (VtEdits *edits, const VtRules *rules)
{
  return g_hash_table_find (edits->replaced, holds_rules, (gpointer) rules) != NULL;
}

gboolean
vt_versions_play_alike (const VtRules *a, const VtRules *b)
{
  return a != NULL && b != NULL
         && g_str_equal (vt_rules_get_checksum (a), vt_rules_get_checksum (b));
}

static char *
describe_difference (const VtRules *rules, gboolean is_old)
{
  guint n_params, n_removed;
  const VtParam *params = vt_rules_get_params (rules, &n_params);
  const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);

  if (n_removed > 0)
    return g_strdup_printf (_("without line %u"), removed[0]);
  for (guint i = 0; i < n_params; i++)
    if (params[i].value != params[i].written)
      return g_strdup_printf ("%s=%g", params[i].name, params[i].value);
  return g_strdup (is_old ? C_ ("version", "old") : C_ ("version", "unsaved"));
}

VtRules *
vt_version_mark (const VtRules *rules, const VtRules *saved, gboolean is_old)
{
  g_autofree char *stem = vt_file_stem (vt_rules_get_name (saved));
  g_autofree char *difference = describe_difference (rules, is_old);
  g_autofree char *name = g_strdup_printf ("%s (%s).rules", stem, difference);

  return vt_rules_with_name (rules, name);
}
