#include "study/vt-match-cache.h"

#include "config.h"
#include "study/vt-stored-counts.h"
#include "study/vt-stored-inputs.h"

#define KIND "matches"

/* Bytes: of one file's matches, packed, which is some 4,000 of them; and of all in a study. */
#define MAX_SERIES_SIZE (12 << 20)
#define MAX_TOTAL_SIZE (24 << 20)

#define N_CANDIDATES 2

/* One candidate's matches, in the order in which they are played, each a packed observation. */
typedef struct
{
  char *key;
  GVariant *known; /* an aay, as it was read; may be NULL */
  guint n_known;
  GPtrArray *fresh; /* the GVariant of each of those that follow */
  gsize size;
} Series;

struct _VtMatchCache
{
  VtStudy *study;
  VtPlan *plan;
  Series series[N_CANDIDATES];
  int hits; /* atomic */
};

/* The checksum leaves out where the rules stand, by which their ticks are counted. */
static void
describe_rules (GString *text, const VtRules *rules)
{
  guint count;
  const VtRule *list = vt_rules_get_rules (rules, &count);

  g_string_append_printf (text, "\n%s", vt_rules_get_checksum (rules));
  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, " %u", list[i].line);
}

/* A hash of all that the candidate's matches, and their order, depend on. */
static char *
make_key (const VtPlan *plan, guint candidate)
{
  g_autofree char *settings = vt_settings_to_string (&plan->settings, TRUE);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s %u %" G_GUINT64_FORMAT " %s", VT_VERSION, plan->engine_version,
                   plan->seed, settings);
  for (guint map = 0; map < plan->n_maps; map++)
    {
      VtBounds bounds = vt_space_get_map (plan->maps[map].space)->bounds;

      /* The bounds place the cells of the heatmap. */
      g_string_append_printf (text, "\n%s %a %a %a %a",
                              vt_space_get_checksum (plan->maps[map].space), bounds.min.x,
                              bounds.min.y, bounds.max.x, bounds.max.y);
    }
  for (guint player = 0; player < plan->n_players; player++)
    if (player == candidate || player >= N_CANDIDATES)
      describe_rules (text, plan->players[player].rules);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, text->len);
}

/* In a plan, the candidates take turns to play both sides. */
static Series *
locate (VtMatchCache *cache, const VtRow *row, guint64 *index)
{
  *index =
      vt_plan_get_number (cache->plan, row) / (N_CANDIDATES * VT_N_TEAMS) * VT_N_TEAMS + row->side;
  return &cache->series[row->players[row->side]];
}

static gboolean
has (const VtRow *row, gpointer cache)
{
  guint64 index;
  const Series *series = locate (cache, row, &index);

  return index < series->n_known;
}

static gboolean
recall (const VtRow *row, const VtHeatmap *grid, VtObservation *observation, gpointer data)
{
  VtMatchCache *cache = data;
  guint64 index;
  const Series *series = locate (cache, row, &index);
  g_autoptr (GVariant) packed = NULL;
  VtObservation read = { 0 };
  VtUnpacker from;

  if (index >= series->n_known)
    return FALSE;
  packed = g_variant_get_child_value (series->known, index);
  from = vt_unpacker (g_variant_get_data (packed), g_variant_get_size (packed));
  vt_unpack_observation (&from, grid, &read);
  if (from.failed || !vt_unpacker_is_done (&from))
    {
      vt_observation_clear (&read);
      return FALSE;
    }
  *observation = read;
  g_atomic_int_inc (&cache->hits);
  return TRUE;
}

static void
remember (const VtRow *row, const VtObservation *observation, gpointer cache)
{
  guint64 index;
  Series *series = locate (cache, row, &index);
  g_autoptr (GByteArray) packed = NULL;

  if (index != series->n_known + series->fresh->len || series->size > MAX_SERIES_SIZE)
    return;
  packed = g_byte_array_new ();
  vt_pack_observation (packed, observation);
  series->size += packed->len;
  g_ptr_array_add (series->fresh, g_variant_ref_sink (g_variant_new_fixed_array (
                                      G_VARIANT_TYPE_BYTE, packed->data, packed->len, 1)));
}

VtMatchCache *
vt_match_cache_new (VtStudy *study, VtPlan *plan, VtBatch *batch)
{
  VtMatchCache *cache;

  if (!vt_plan_is_duel (plan) || !vt_plan_has_baseline (plan) || plan->kind->branches)
    return NULL;
  cache = g_new0 (VtMatchCache, 1);
  cache->study = vt_study_ref (study);
  cache->plan = vt_plan_ref (plan);
  for (guint i = 0; i < N_CANDIDATES; i++)
    {
      Series *series = &cache->series[i];
      g_autoptr (VtEntry) entry = NULL;

      series->key = make_key (plan, i);
      series->fresh = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
      entry = vt_entries_find (study, KIND, series->key, NULL);
      if (entry != NULL
          && g_variant_lookup (entry->contents, "observations", "@aay", &series->known))
        {
          series->n_known = g_variant_n_children (series->known);
          series->size = g_variant_get_size (series->known);
        }
    }
  vt_batch_set_memory (batch, &(VtBatchMemory){ has, recall, remember, cache });
  return cache;
}

void
vt_match_cache_free (VtMatchCache *cache)
{
  for (Series *series = cache->series; series < cache->series + N_CANDIDATES; series++)
    {
      g_free (series->key);
      g_clear_pointer (&series->known, g_variant_unref);
      g_ptr_array_unref (series->fresh);
    }
  vt_plan_unref (cache->plan);
  vt_study_unref (cache->study);
  g_free (cache);
}

guint
vt_match_cache_count_hits (VtMatchCache *cache)
{
  return g_atomic_int_get (&cache->hits);
}

static void
save_series (VtStudy *study, const Series *series)
{
  g_autoptr (VtEntry) entry = vt_entry_new (KIND, series->key);
  GVariantBuilder all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aay"));
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  for (guint i = 0; i < series->n_known; i++)
    {
      g_autoptr (GVariant) packed = g_variant_get_child_value (series->known, i);

      g_variant_builder_add_value (&all, packed);
    }
  for (guint i = 0; i < series->fresh->len; i++)
    g_variant_builder_add_value (&all, series->fresh->pdata[i]);
  g_variant_dict_insert_value (&contents, "observations", g_variant_builder_end (&all));
  vt_entry_set_contents (entry, &contents);
  vt_entries_write (study, entry, NULL);
}

void
vt_match_cache_save (VtMatchCache *cache)
{
  /* The edited file's go last, and so stay longest. */
  for (guint i = N_CANDIDATES; i-- > 0;)
    if (cache->series[i].fresh->len > 0)
      save_series (cache->study, &cache->series[i]);
  vt_entries_trim (cache->study, KIND, MAX_TOTAL_SIZE, NULL);
}

gboolean
vt_match_cache_purge (VtStudy *study, GError **error)
{
  return vt_entries_trim (study, KIND, 0, error);
}
