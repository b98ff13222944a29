#include "app/coach/vt-unfinished-search.h"

#include "app/coach/vt-search-list.h"
#include "config.h"
#include "study/vt-stored-inputs.h"

/* The seed, the budget, all_maps, all_opponents, and the words. */
#define ORDER_FORMAT "(ttbb&s)"

VtEntry *
vt_unfinished_search_new (const char *kind, const char *title, const VtSearchOrder *order)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *key = g_strjoin ("-", kind, time, NULL);
  VtEntry *entry = vt_entry_new (VT_SEARCH_ENTRY_KIND, key);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&contents, "order", ORDER_FORMAT, order->setup.seed, order->budget,
                         order->all_maps, order->all_opponents, order->words);
  g_variant_dict_insert_value (&contents, "setup", vt_stored_setup_pack (entry, &order->setup));
  vt_entry_set_contents (entry, &contents);
  vt_entry_set_heading (entry, title, NULL, NULL);
  return entry;
}

gboolean
vt_unfinished_search_read (VtStudy *study, const VtEntry *entry, VtSearchOrder *order)
{
  *order = (VtSearchOrder){ .team = VT_TEAM_RED, .study = study, .entry = (VtEntry *) entry };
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
