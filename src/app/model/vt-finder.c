#include "app/model/vt-finder.h"

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"

struct _VtFinder
{
  GObject parent_instance;

  VtInputs *inputs;
  VtPlayback *playback;
  VtSelection *selection;

  VtQuery *query;
  VtScope scope;
  VtMatchSet seeds, experiment;

  /* Where to go, once the match has loaded. */
  gboolean awaiting;
  int bot;
  guint tick;
};

G_DEFINE_FINAL_TYPE (VtFinder, vt_finder, G_TYPE_OBJECT)

VtMatchSet
vt_match_set_copy (const VtMatchSet *set)
{
  return (VtMatchSet){ set->plan != NULL ? vt_plan_ref (set->plan) : NULL,
                       set->results != NULL ? vt_results_ref (set->results) : NULL,
                       set->rows != NULL ? g_array_ref (set->rows) : NULL,
                       set->origin != NULL ? vt_recording_ref (set->origin) : NULL };
}

void
vt_match_set_clear (VtMatchSet *set)
{
  g_clear_pointer (&set->plan, vt_plan_unref);
  g_clear_pointer (&set->results, vt_results_unref);
  g_clear_pointer (&set->rows, g_array_unref);
  g_clear_pointer (&set->origin, vt_recording_unref);
}

static void
on_setup_changed (VtFinder *self)
{
  if (!self->awaiting)
    return;
  self->awaiting = FALSE;
  vt_playback_pause_at (self->playback, self->tick);
  if (self->bot != VT_NO_BOT)
    vt_selection_set_bot (self->selection, 0, self->bot);
  else if (self->tick < vt_playback_get_last_tick (self->playback)
           || vt_playback_is_growing (self->playback))
    vt_playback_set_playing (self->playback, TRUE);
}

static void
vt_finder_finalize (GObject *object)
{
  VtFinder *self = VT_FINDER (object);

  vt_query_free (self->query);
  vt_match_set_clear (&self->seeds);
  vt_match_set_clear (&self->experiment);
  G_OBJECT_CLASS (vt_finder_parent_class)->finalize (object);
}

static void
vt_finder_class_init (VtFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_finder_finalize;
  VT_PROPERTY (klass, VtFinder, query, G_TYPE_POINTER);
  VT_STRUCT_PROPERTY (klass, VtFinder, experiment);
}

static void
vt_finder_init (VtFinder *self)
{
  self->query = g_new0 (VtQuery, 1);
}

VtFinder *
vt_finder_new (VtInputs *inputs, VtPlayback *playback, VtSelection *selection)
{
  VtFinder *self = g_object_new (VT_TYPE_FINDER, NULL);

  self->inputs = inputs;
  self->playback = playback;
  self->selection = selection;
  VT_FOLLOW (self, inputs, "notify::setup", on_setup_changed);
  return self;
}

void
vt_finder_ask (VtFinder *self, const VtQuery *query, VtScope scope)
{
  G_GNUC_UNUSED g_autoptr (VtQuery) replaced = self->query;

  self->query = vt_query_copy (query);
  self->scope = scope;
  vt_notify (self, "query");
}

const VtQuery *
vt_finder_get_query (VtFinder *self, VtScope *scope)
{
  *scope = self->scope;
  return self->query;
}

const VtMatchSet *
vt_finder_get_experiment (VtFinder *self)
{
  return &self->experiment;
}

void
vt_finder_set_experiment (VtFinder *self, const VtMatchSet *set)
{
  G_GNUC_UNUSED g_auto (VtMatchSet) replaced = self->experiment;

  self->experiment = vt_match_set_copy (set);
  vt_notify (self, "experiment");
}

const VtMatchSet *
vt_finder_get_seeds (VtFinder *self)
{
  return &self->seeds;
}

void
vt_finder_set_seeds (VtFinder *self, const VtMatchSet *set)
{
  G_GNUC_UNUSED g_auto (VtMatchSet) replaced = self->seeds;

  self->seeds = vt_match_set_copy (set);
}

gboolean
vt_finder_open (VtFinder *self, const VtMatchSet *set, const VtRow *row, int bot, guint tick)
{
  const VtPlan *plan = set->plan;

  if (!plan->kind->branches)
    {
      VtSetup setup = vt_plan_get_setup (plan, row);

      vt_inputs_open_match (self->inputs, &setup, NULL, row->side);
    }
  else if (set->origin != NULL && plan->branch != NULL)
    {
      VtBranch branch = { vt_match_get_tick (plan->branch), plan->team,
                          plan->players[row->players[plan->team]].rules, row->seed };
      g_autoptr (GArray) branches =
          vt_branches_new (vt_recording_get_branches (set->origin), &branch);

      vt_inputs_open_what_if (self->inputs, vt_recording_get_setup (set->origin), branches);
    }
  else
    return FALSE;
  self->awaiting = TRUE;
  self->bot = bot;
  self->tick = tick;
  return TRUE;
}
