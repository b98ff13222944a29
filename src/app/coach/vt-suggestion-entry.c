#include "app/coach/vt-suggestion-entry.h"

#include "app/coach/vt-search-list.h"
#include "study/vt-stored-gain.h"

VtFinding *
vt_finding_new (VtGain *gain, const char *effect)
{
  VtFinding finding = { vt_gain_ref (gain), g_strdup (effect) };

  return g_memdup2 (&finding, sizeof finding);
}

void
vt_finding_free (gpointer data)
{
  VtFinding *finding = data;

  vt_gain_unref (finding->gain);
  g_free (finding->effect);
  g_free (finding);
}

VtEntry *
vt_suggestion_entry_new (const char *key,
                         const VtRules *rules,
                         const GPtrArray *findings,
                         gboolean is_tuning)
{
  VtEntry *entry = vt_entry_new (VT_SEARCH_ENTRY_KIND, key);
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(vms)"));
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const VtFinding *finding = findings->pdata[i];

      g_variant_builder_add (&list, "(vms)", vt_stored_gain_pack (entry, finding->gain),
                             finding->effect);
    }
  g_variant_dict_insert_value (&contents, "suggestions", g_variant_builder_end (&list));
  g_variant_dict_insert_value (&contents, "rules", vt_stored_rules_pack (rules));
  g_variant_dict_insert (&contents, "tuning", "b", is_tuning);
  vt_entry_set_contents (entry, &contents);
  return entry;
}

VtRules *
vt_suggestion_entry_read (VtStudy *study,
                          const VtEntry *entry,
                          GPtrArray *findings,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (GVariant) rules = g_variant_lookup_value (entry->contents, "rules", NULL);
  g_autoptr (GVariantIter) list = NULL;
  const char *effect;
  GVariant *stored;

  g_variant_lookup (entry->contents, "suggestions", "a(vms)", &list);
  while (list != NULL && g_variant_iter_next (list, "(vm&s)", &stored, &effect))
    {
      g_autoptr (VtGain) gain = vt_stored_gain_unpack (study, stored, cancellable, error);

      g_variant_unref (stored);
      if (gain == NULL)
        return NULL;
      g_ptr_array_add (findings, vt_finding_new (gain, effect));
    }
  return vt_stored_rules_unpack (study, rules, error);
}

/* Only a tuning is ever kept unfinished, and that entry does not say so. */
gboolean
vt_suggestion_entry_is_tuning (const VtEntry *entry)
{
  gboolean is_tuning = TRUE;

  g_variant_lookup (entry->contents, "tuning", "b", &is_tuning);
  return is_tuning;
}
