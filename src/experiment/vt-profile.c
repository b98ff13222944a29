#include "experiment/vt-profile.h"

#include <glib/gi18n.h>

double
vt_width_band_start (guint band)
{
  static const double starts[VT_N_WIDTH_BANDS + 1] = { 0, 3, 6, 12, INFINITY };

  return starts[band];
}

char *
vt_width_band_describe (guint band)
{
  double start = vt_width_band_start (band), end = vt_width_band_start (band + 1);

  if (band == 0)
    return g_strdup_printf (_("under %g m"), end);
  if (isinf (end))
    return g_strdup_printf (_("%g m and wider"), start);
  return g_strdup_printf (_("%g to %g m"), start, end);
}

VtHeatmap *
vt_profile_sum_heatmaps (const VtProfile *profile, guint map)
{
  VtHeatmap *sum = NULL;

  for (VtTeam side = 0; map < profile->n_maps && side < VT_N_TEAMS; side++)
    {
      const VtHeatmap *heatmap = profile->heatmaps[map][side];

      if (heatmap != NULL && sum != NULL)
        vt_heatmap_add_heatmap (sum, heatmap);
      else if (heatmap != NULL)
        sum = vt_heatmap_copy (heatmap);
    }
  return sum;
}

void
vt_profile_reserve_line (VtProfile *profile, guint line)
{
  if (line < profile->n_lines)
    return;
  profile->line_ticks = g_renew (guint64, profile->line_ticks, line + 1);
  while (profile->n_lines <= line)
    profile->line_ticks[profile->n_lines++] = 0;
}

VtProfileSecond *
vt_profile_reserve_second (VtProfile *profile, guint second)
{
  if (second >= profile->n_seconds)
    profile->seconds = g_renew (VtProfileSecond, profile->seconds, second + 1);
  while (profile->n_seconds <= second)
    profile->seconds[profile->n_seconds++] = (VtProfileSecond){ 0 };
  return &profile->seconds[second];
}

guint64
vt_profile_get_line_ticks (const VtProfile *profile, guint line)
{
  return line < profile->n_lines ? profile->line_ticks[line] : 0;
}

static void
add_counts (guint64 *sums, const guint64 *counts, guint length)
{
  for (guint i = 0; i < length; i++)
    sums[i] += counts[i];
}

void
vt_profile_add (VtProfile *profile, const VtProfile *other)
{
  profile->matches += other->matches;
  profile->bot_ticks += other->bot_ticks;
  add_counts (profile->state_ticks, other->state_ticks, VT_N_STATES);
  add_counts (profile->kills_by_state, other->kills_by_state, VT_N_STATES);
  add_counts (profile->deaths_by_state, other->deaths_by_state, VT_N_STATES);
  add_counts (profile->kills_by_width, other->kills_by_width, VT_N_WIDTH_BANDS);
  add_counts (profile->deaths_by_width, other->deaths_by_width, VT_N_WIDTH_BANDS);
  if (other->n_lines > 0)
    vt_profile_reserve_line (profile, other->n_lines - 1);
  add_counts (profile->line_ticks, other->line_ticks, other->n_lines);
  for (guint second = other->n_seconds; second-- > 0;)
    {
      VtProfileSecond *sum = vt_profile_reserve_second (profile, second);

      sum->matches += other->seconds[second].matches;
      sum->team_ticks += other->seconds[second].team_ticks;
      add_counts (sum->state_ticks, other->seconds[second].state_ticks, VT_N_STATES);
    }
}

VtProfile
vt_profile_copy (const VtProfile *profile)
{
  VtProfile copy = { .n_maps = profile->n_maps };

  vt_profile_add (&copy, profile);
  copy.heatmaps = g_malloc0_n (copy.n_maps, sizeof *copy.heatmaps);
  for (guint map = 0; map < copy.n_maps; map++)
    for (VtTeam side = 0; side < VT_N_TEAMS; side++)
      if (profile->heatmaps[map][side] != NULL)
        copy.heatmaps[map][side] = vt_heatmap_copy (profile->heatmaps[map][side]);
  return copy;
}

void
vt_profile_clear (VtProfile *profile)
{
  for (guint map = 0; map < profile->n_maps; map++)
    for (VtTeam side = 0; side < VT_N_TEAMS; side++)
      g_clear_pointer (&profile->heatmaps[map][side], vt_heatmap_unref);
  g_free (profile->heatmaps);
  g_free (profile->line_ticks);
  g_free (profile->seconds);
  *profile = (VtProfile){ 0 };
}
