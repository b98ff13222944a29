#include "study/vt-stored-counts.h"

#define MAX_LINES (VT_MAX_RULES_SIZE + 1)
#define MAX_SECONDS (24 * 3600)

static guint64
unpack_count (VtUnpacker *from)
{
  return vt_unpack_unsigned (from, VT_MAX_PACKED);
}

void
vt_pack_outcome (GByteArray *to, const VtOutcome *outcome)
{
  vt_pack_unsigned (to, outcome->winner);
  vt_pack_unsigned (to, outcome->reason);
  vt_pack_unsigned (to, outcome->ticks);
  vt_pack_unsigned (to, outcome->bot_ticks);
}

VtOutcome
vt_unpack_outcome (VtUnpacker *from)
{
  VtOutcome outcome = { 0 };

  outcome.winner = vt_unpack_unsigned (from, VT_WINNER_DRAW);
  outcome.reason = vt_unpack_unsigned (from, VT_N_REASONS - 1);
  outcome.ticks = vt_unpack_unsigned (from, G_MAXINT);
  outcome.bot_ticks = unpack_count (from);
  return outcome;
}

static void
pack_list (GByteArray *to, const guint64 *counts, guint length)
{
  vt_pack_unsigned (to, length);
  for (guint i = 0; i < length; i++)
    vt_pack_unsigned (to, counts[i]);
}

static void
unpack_list (VtUnpacker *from, guint64 *counts, guint room)
{
  for (guint i = 0, length = vt_unpack_unsigned (from, room); i < length; i++)
    counts[i] = unpack_count (from);
}

static void
pack_profile (GByteArray *to, const VtProfile *profile)
{
  vt_pack_unsigned (to, profile->matches);
  vt_pack_unsigned (to, profile->bot_ticks);
  pack_list (to, profile->state_ticks, VT_N_STATES);
  pack_list (to, profile->kills_by_state, VT_N_STATES);
  pack_list (to, profile->deaths_by_state, VT_N_STATES);
  pack_list (to, profile->kills_by_width, VT_N_WIDTH_BANDS);
  pack_list (to, profile->deaths_by_width, VT_N_WIDTH_BANDS);
  pack_list (to, profile->line_ticks, profile->n_lines);
  vt_pack_unsigned (to, profile->n_seconds);
  for (guint i = 0; i < profile->n_seconds; i++)
    {
      vt_pack_unsigned (to, profile->seconds[i].matches);
      vt_pack_unsigned (to, profile->seconds[i].team_ticks);
      pack_list (to, profile->seconds[i].state_ticks, VT_N_STATES);
    }
}

static void
unpack_profile (VtUnpacker *from, VtProfile *profile)
{
  guint n_lines, n_seconds;

  profile->matches = unpack_count (from);
  profile->bot_ticks = unpack_count (from);
  unpack_list (from, profile->state_ticks, VT_N_STATES);
  unpack_list (from, profile->kills_by_state, VT_N_STATES);
  unpack_list (from, profile->deaths_by_state, VT_N_STATES);
  unpack_list (from, profile->kills_by_width, VT_N_WIDTH_BANDS);
  unpack_list (from, profile->deaths_by_width, VT_N_WIDTH_BANDS);
  n_lines = vt_unpack_unsigned (from, MIN (MAX_LINES, from->end - from->at));
  if (n_lines > 0)
    vt_profile_reserve_line (profile, n_lines - 1);
  for (guint line = 0; line < n_lines; line++)
    profile->line_ticks[line] = unpack_count (from);
  n_seconds = vt_unpack_unsigned (from, MIN (MAX_SECONDS, from->end - from->at));
  if (n_seconds > 0)
    vt_profile_reserve_second (profile, n_seconds - 1);
  for (guint i = 0; i < n_seconds; i++)
    {
      profile->seconds[i].matches = unpack_count (from);
      profile->seconds[i].team_ticks = unpack_count (from);
      unpack_list (from, profile->seconds[i].state_ticks, VT_N_STATES);
    }
}

static void
pack_flaps (GByteArray *to, const GArray *flaps)
{
  vt_pack_unsigned (to, flaps->len);
  for (guint i = 0; i < flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (flaps, VtFlap, i);
      const guint64 fields[] = { flap->player,     flap->lines[0],  flap->lines[1],
                                 flap->swaps,      flap->team,      flap->number,
                                 flap->first_tick, flap->last_tick, flap->bout_swaps,
                                 flap->match };

      for (guint k = 0; k < G_N_ELEMENTS (fields); k++)
        vt_pack_unsigned (to, fields[k]);
    }
}

static void
unpack_flaps (VtUnpacker *from, guint n_players, GArray *flaps)
{
  for (guint64 left = unpack_count (from); left > 0 && !from->failed; left--)
    {
      VtFlap flap = { 0 };

      flap.player = vt_unpack_unsigned (from, n_players - 1);
      flap.lines[0] = vt_unpack_unsigned (from, MAX_LINES);
      flap.lines[1] = vt_unpack_unsigned (from, MAX_LINES);
      flap.swaps = unpack_count (from);
      flap.team = vt_unpack_unsigned (from, VT_N_TEAMS - 1);
      flap.number = vt_unpack_unsigned (from, G_MAXINT);
      flap.first_tick = vt_unpack_unsigned (from, G_MAXINT);
      flap.last_tick = vt_unpack_unsigned (from, G_MAXINT);
      flap.bout_swaps = vt_unpack_unsigned (from, G_MAXINT);
      flap.match = unpack_count (from);
      g_array_append_val (flaps, flap);
    }
}

void
vt_pack_observation (GByteArray *to, const VtObservation *observation)
{
  const GArray *marks = observation->marks;
  guint8 *at;

  vt_pack_outcome (to, &observation->outcome);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    pack_profile (to, &observation->teams[team]);
  pack_flaps (to, observation->flaps);
  vt_pack_unsigned (to, observation->stride);

  /* There are hundreds of marks, so each is three plain bytes. */
  vt_pack_unsigned (to, marks->len);
  g_byte_array_set_size (to, to->len + 3 * marks->len);
  at = to->data + to->len - 3 * (gsize) marks->len;
  for (guint i = 0; i < marks->len; i++)
    {
      VtHeatMark mark = g_array_index (marks, VtHeatMark, i);

      *at++ = mark.cell & 0xff;
      *at++ = mark.cell >> 8;
      *at++ = mark.kind * VT_N_TEAMS + mark.team;
    }
}

void
vt_unpack_observation (VtUnpacker *from, const VtHeatmap *grid, VtObservation *observation)
{
  guint count;

  observation->flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  observation->marks = g_array_new (FALSE, FALSE, sizeof (VtHeatMark));
  observation->outcome = vt_unpack_outcome (from);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    unpack_profile (from, &observation->teams[team]);
  unpack_flaps (from, VT_N_TEAMS, observation->flaps);
  observation->stride = vt_unpack_unsigned (from, G_MAXINT);

  count = vt_unpack_unsigned (from, G_MAXINT);
  if (vt_unpacker_require (from, count <= (from->end - from->at) / 3))
    g_array_set_size (observation->marks, count);
  for (guint i = 0; i < count && !from->failed; i++)
    {
      const guint8 *at = from->at;
      VtHeatMark mark = { at[0] | at[1] << 8, at[2] / VT_N_TEAMS, at[2] % VT_N_TEAMS };

      from->at += 3;
      g_array_index (observation->marks, VtHeatMark, i) = mark;
      vt_unpacker_require (from,
                           mark.cell < grid->columns * grid->rows && mark.kind < VT_N_HEAT_KINDS);
    }
}

/* The number of cells, which is 0 for no heatmap, and then each kind's counts. */
static void
pack_heatmap (GByteArray *to, const VtHeatmap *heatmap)
{
  guint n_cells = heatmap != NULL ? heatmap->columns * heatmap->rows : 0;

  vt_pack_unsigned (to, n_cells);
  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    for (guint cell = 0; cell < n_cells; cell++)
      vt_pack_unsigned (to, (guint64) heatmap->cells[kind][cell]);
}

static VtHeatmap *
unpack_heatmap (VtUnpacker *from, const VtPlanMap *map)
{
  guint n_cells = vt_unpack_unsigned (from, G_MAXINT);
  VtHeatmap *heatmap = n_cells > 0 ? vt_heatmap_new (vt_space_get_map (map->space)->bounds) : NULL;

  if (heatmap != NULL && vt_unpacker_require (from, n_cells == heatmap->columns * heatmap->rows))
    for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
      for (guint cell = 0; cell < n_cells; cell++)
        heatmap->cells[kind][cell] = (double) unpack_count (from);
  return heatmap;
}

static void
add_unpacked_heat (VtUnpacker *from, const VtPlanMap *map, VtHeatmap *sum)
{
  g_autoptr (VtHeatmap) heatmap = unpack_heatmap (from, map);

  if (heatmap != NULL)
    vt_heatmap_add_heatmap (sum, heatmap);
}

static void
pack_ratios (GByteArray *to, const VtRatioSample *samples, guint count)
{
  vt_pack_unsigned (to, count);
  for (const VtRatioSample *sample = samples; sample < samples + count; sample++)
    {
      const double sums[] = { sample->sum, sample->count, sample->sum_squares, sample->products,
                              sample->count_squares };

      for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
        vt_pack_double (to, sums[i]);
      vt_pack_unsigned (to, sample->rounds);
    }
}

static void
unpack_ratios (VtUnpacker *from, VtRatioSample *samples, guint room)
{
  guint count = vt_unpack_unsigned (from, room);

  for (VtRatioSample *sample = samples; sample < samples + count; sample++)
    {
      double *sums[] = { &sample->sum, &sample->count, &sample->sum_squares, &sample->products,
                         &sample->count_squares };

      for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
        {
          *sums[i] = vt_unpack_double (from);
          vt_unpacker_require (from, isfinite (*sums[i]));
        }
      sample->rounds = unpack_count (from);
    }
}

static void
pack_survey (GByteArray *to, const VtMapSurvey *survey)
{
  vt_pack_unsigned (to, survey->matches);
  vt_ground_pack (to, survey->ground);
  pack_heatmap (to, survey->contacts);
  pack_ratios (to, survey->edges, VT_N_EDGES);
  pack_ratios (to, survey->site_scores, VT_MAX_FLAG_SITES);
}

static void
unpack_survey (VtUnpacker *from, const VtPlanMap *map, VtMapSurvey *survey)
{
  survey->matches = unpack_count (from);
  vt_ground_unpack (from, survey->ground);
  add_unpacked_heat (from, map, survey->contacts);
  unpack_ratios (from, survey->edges, VT_N_EDGES);
  unpack_ratios (from, survey->site_scores, VT_MAX_FLAG_SITES);
}

/* A tally keeps only the heat that is in no profile, where results have it all. */
static VtHeatmap *
subtract_profiles (const VtResults *results, guint map)
{
  VtHeatmap *rest = vt_heatmap_copy (results->heatmaps[map]);

  for (guint player = 0; player < results->plan->n_players; player++)
    {
      g_autoptr (VtHeatmap) own = vt_profile_sum_heatmaps (&results->profiles[player], map);

      for (VtHeatKind kind = 0; own != NULL && kind < VT_N_HEAT_KINDS; kind++)
        for (guint cell = 0; cell < rest->columns * rest->rows; cell++)
          rest->cells[kind][cell] -= own->cells[kind][cell];
    }
  return rest;
}

void
vt_pack_counts (GByteArray *to, const VtResults *results)
{
  const VtPlan *plan = results->plan;

  for (const VtProfile *own = results->profiles; own < results->profiles + plan->n_players; own++)
    {
      pack_profile (to, own);
      for (guint map = 0; map < own->n_maps; map++)
        for (VtTeam side = 0; side < VT_N_TEAMS; side++)
          pack_heatmap (to, own->heatmaps[map][side]);
    }
  for (guint map = 0; map < plan->n_maps; map++)
    {
      g_autoptr (VtHeatmap) rest = subtract_profiles (results, map);

      pack_heatmap (to, rest);
      if (results->surveys[map] != NULL)
        pack_survey (to, results->surveys[map]);
    }
  pack_flaps (to, results->flaps);
}

void
vt_unpack_counts (VtUnpacker *from, VtTally *tally)
{
  const VtPlan *plan = tally->plan;

  for (VtProfile *own = tally->profiles; own < tally->profiles + plan->n_players; own++)
    {
      unpack_profile (from, own);
      for (guint map = 0; map < own->n_maps; map++)
        for (VtTeam side = 0; side < VT_N_TEAMS; side++)
          own->heatmaps[map][side] = unpack_heatmap (from, &plan->maps[map]);
    }
  for (guint map = 0; map < plan->n_maps; map++)
    {
      add_unpacked_heat (from, &plan->maps[map], tally->heatmaps[map]);
      if (tally->surveys[map] != NULL)
        unpack_survey (from, &plan->maps[map], tally->surveys[map]);
    }
  unpack_flaps (from, plan->n_players, tally->flaps);
}
