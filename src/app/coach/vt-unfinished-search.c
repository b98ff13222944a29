#include "app/coach/vt-unfinished-search.h"

#include <glib/gi18n.h>

#include "app/coach/vt-search-list.h"
#include "config.h"
#include "study/vt-stored-inputs.h"

/* The seed, the budget, all_maps, all_opponents, and the words. */
#define ORDER_FORMAT "(ttbb&s)"

VtEntry *
vt_unfinished_search_add (VtOpenStudy *study,
                          const char *key,
                          const char *title,
                          const char *detail,
                          const VtSearchOrder *order)
{
  VtEntry *entry = vt_entry_new (VT_SEARCH_ENTRY_KIND, key);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&contents, "order", ORDER_FORMAT, order->setup.seed, order->budget,
                         order->all_maps, order->all_opponents,
                         order->words != NULL ? order->words : "");
  g_variant_dict_insert (&contents, "for-blue", "b", order->team == VT_TEAM_BLUE);
  g_variant_dict_insert_value (&contents, "rules",
                               vt_stored_rules_pack (order->setup.rules[order->team]));
  g_variant_dict_insert_value (&contents, "setup", vt_stored_setup_pack (entry, &order->setup));
  vt_entry_set_contents (entry, &contents);
  vt_entry_set_heading (entry, title, NULL, detail);
  vt_entries_offer_space (vt_open_study_get_study (study), order->setup.space);
  vt_open_study_add (study, entry);
  return entry;
}

gboolean
vt_unfinished_search_read (VtStudy *study, const VtEntry *entry, VtSearchOrder *order)
{
  gboolean for_blue = FALSE;

  g_variant_lookup (entry->contents, "for-blue", "b", &for_blue);
  *order = (VtSearchOrder){ .team = for_blue ? VT_TEAM_BLUE : VT_TEAM_RED,
                            .study = study,
                            .entry = (VtEntry *) entry };
  return g_variant_lookup (entry->contents, "order", ORDER_FORMAT, &order->setup.seed,
                           &order->budget, &order->all_maps, &order->all_opponents, &order->words)
         && order->setup.seed <= VT_MAX_SEED && order->budget > 0
         && order->budget <= VT_SEARCH_MAX_BUDGET;
}

GFile *
vt_unfinished_search_get_checkpoint (const VtEntry *entry)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "vantage", "searches", NULL);
  g_autofree char *contents = g_variant_print (entry->contents, FALSE);
  g_autofree char *text =
      g_strdup_printf ("%s %d %s %s", VT_VERSION, VT_ENGINE_VERSION, entry->key, contents);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  g_mkdir_with_parents (folder, 0700);
  return g_file_new_build_filename (folder, name, NULL);
}

char *
vt_unfinished_search_describe (const VtEntry *entry, const GError *error)
{
  g_autoptr (GFile) checkpoint = vt_unfinished_search_get_checkpoint (entry);
  g_autofree char *cause =
      error != NULL ? g_strdup_printf (_("An error ended it: %s"), error->message)
                    : g_strdup (_("It was cut short."));

  return g_strjoin ("\n", entry->title, cause,
                    g_file_query_exists (checkpoint, NULL)
                    ? _("It can go on from its last round.")
                    : _("No round of it is kept here, so it would start again."), NULL);
}

VtEntry *
vt_unfinished_search_find_results (VtStudy *study, const VtEntry *entry)
{
  g_autoptr (VtEntry) stored = vt_entries_find (study, VT_SEARCH_ENTRY_KIND, entry->key, NULL);
  VtSearchOrder order;

  return stored != NULL && !vt_unfinished_search_read (study, stored, &order)
             ? g_steal_pointer (&stored)
             : NULL;
}

gboolean
vt_unfinished_search_end (VtOpenStudy *study, const VtEntry *entry, const GError *error)
{
  g_autoptr (GFile) checkpoint = vt_unfinished_search_get_checkpoint (entry);
  gboolean can_resume = error != NULL && g_file_query_exists (checkpoint, NULL);

  if (error == NULL)
    g_file_delete (checkpoint, NULL, NULL);
  else if (!can_resume)
    vt_search_entry_delete (study, entry, NULL);
  return can_resume;
}

gboolean
vt_search_entry_delete (VtOpenStudy *study, const VtEntry *entry, GError **error)
{
  g_autoptr (GFile) checkpoint = vt_unfinished_search_get_checkpoint (entry);
  VtStudy *stored = vt_open_study_get_study (study);
  VtSearchOrder order;
  g_autoptr (VtEntry) results = vt_unfinished_search_read (stored, entry, &order)
                                    ? vt_unfinished_search_find_results (stored, entry)
                                    : NULL;

  /* Another window may have finished it since, and its results have the same key. */
  if (results == NULL && !vt_open_study_delete (study, entry, error))
    return FALSE;
  g_file_delete (checkpoint, NULL, NULL);
  return TRUE;
}
