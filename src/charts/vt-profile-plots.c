#include "charts/vt-profile-plots.h"

#include <glib/gi18n.h>

#include "base/vt-text.h"
#include "charts/vt-labels.h"
#include "charts/vt-plot.h"

static const char *
label_of (const VtResults *results, guint player)
{
  return results->plan->players[player].label;
}

static const char *
key_of (guint player)
{
  return player == 0 ? "a" : "b";
}

static VtInk
ink_of (guint player)
{
  return player == 0 ? VT_INK_A : VT_INK_B;
}

static VtPlot *
new_pair_plot (const VtResults *results, const char *name, const char *title, const char *axis_name)
{
  VtPlot *plot = vt_plot_new (VT_PLOT_BARS, name, title, VT_NOTATION_SHARE, axis_name);

  for (guint player = 0; player < 2; player++)
    vt_plot_add_series (plot, key_of (player), label_of (results, player), ink_of (player));
  vt_plot_add_legend (plot);
  return plot;
}

VtChart *
vt_profile_plot_states (const VtResults *results)
{
  const VtProfile *profiles = results->profiles;
  VtPlot *plot;

  if (profiles[0].bot_ticks == 0 || profiles[1].bot_ticks == 0)
    return NULL;

  plot = new_pair_plot (results, "states", _("Time in each state"), _("Share of time alive"));
  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      if (profiles[0].state_ticks[state] + profiles[1].state_ticks[state] == 0)
        continue;
      vt_plot_add_row (plot, vt_state_name (state), vt_state_name (state))->state = state;
      for (guint player = 0; player < 2; player++)
        {
          vt_plot_set_value (plot, player,
                             (double) profiles[player].state_ticks[state]
                                 / profiles[player].bot_ticks);
          vt_plot_link (
              plot, player,
              &(VtQuery){ .rules = results->plan->players[player].rules, .states = 1u << state });
        }
    }
  return &plot->chart;
}

static double
count_matches (VtRecord record)
{
  return record.wins + record.losses + record.draws;
}

/* Adds a row with A's and B's share. */
static void
add_wins (VtPlot *plot, const char *key, const char *label, const double shares[2])
{
  vt_plot_add_row (plot, key, label);
  for (guint player = 0; player < 2; player++)
    vt_plot_set_value (plot, player, shares[player]);
}

VtChart *
vt_profile_plot_wins (const VtResults *results)
{
  /* When the two play each other only A has a standing, and B's wins are its losses. */
  gboolean mutual = !vt_plan_has_baseline (results->plan);
  const VtStanding *a = &results->overall.standings[0], *b = mutual ? a : a + 1;
  double matches = count_matches (a->record);
  VtPlot *plot;

  if (matches == 0)
    return NULL;

  plot = new_pair_plot (results, "outcomes", _("How matches ended"), _("Share of its matches"));
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    {
      static const char *const labels[VT_N_REASONS] = {
        [VT_REASON_CAPTURE] = N_ ("won by capture"),
        [VT_REASON_ELIMINATION] = N_ ("won by elimination"),
        [VT_REASON_TIMEOUT] = N_ ("won at the time limit"),
      };
      const VtSettings *settings = &results->plan->settings;
      guint64 wins = mutual ? a->by_reason[reason].losses : b->by_reason[reason].wins;

      if ((reason == VT_REASON_ELIMINATION && settings->respawn_time > 0)
          || (reason == VT_REASON_TIMEOUT && settings->captures == 1))
        continue;
      add_wins (plot, vt_reason_name (reason),
                _(labels[reason]),
                   (double[]){ a->by_reason[reason].wins / matches, wins / matches });
    }
  add_wins (plot, "draw",
            _("drawn"), (double[]){ a->record.draws / matches, b->record.draws / matches });
  if (!mutual)
    add_wins (plot, "loss",
              _("lost"), (double[]){ a->record.losses / matches, b->record.losses / matches });

  for (VtTeam team = 0; team < VT_N_TEAMS && results->plan->branch == NULL; team++)
    {
      guint64 wins = mutual ? a->by_side[vt_team_other (team)].losses : b->by_side[team].wins;

      add_wins (plot, vt_team_name (team),
                team == VT_TEAM_RED
                ? _("won, when red")
                : _("won, when blue"),
                     (double[]){ 2 * a->by_side[team].wins / matches, 2 * wins / matches });
    }
  return &plot->chart;
}

VtChart *
vt_profile_plot_rules (const VtResults *results, guint player)
{
  const VtProfile *profile = &results->profiles[player];
  VtRules *file = results->plan->players[player].rules;
  g_autofree char *title = NULL;
  const VtRule *rules;
  guint count;
  VtPlot *plot;

  if (file == NULL || profile->bot_ticks == 0)
    return NULL;

  title = g_strdup_printf (_("Rules in force: %s"), label_of (results, player));
  plot = vt_plot_new (VT_PLOT_BARS, "rules", title, VT_NOTATION_SHARE, _("Share of time alive"));
  plot->zero = _("never fired");
  plot->reach = 1;
  vt_plot_add_series (plot, key_of (player), _("In force"), ink_of (player));
  rules = vt_rules_get_rules (file, &count);
  for (guint i = 0; i <= count; i++)
    {
      guint line = i < count ? rules[i].line : 0;
      guint64 ticks = line < profile->n_lines ? profile->line_ticks[line] : 0;
      g_autofree char *label = vt_label_rule (file, line);

      if (line == 0 && ticks == 0)
        continue;
      vt_plot_add_row (plot, vt_number_text (line).text, label)->state =
          i < count ? rules[i].state : VT_STATE_EXPLORE;
      vt_plot_set_value (plot, 0, (double) ticks / profile->bot_ticks);
      vt_plot_link (plot, 0, &(VtQuery){ .rules = file, .n_lines = 1, .lines = { line } });
    }
  return &plot->chart;
}

/* The kills and then the deaths of a match, on average, in a row by state or by width. */
static void
get_fights (const VtProfile *profile, gboolean by_state, guint row, double fights[2])
{
  double matches = MAX (profile->matches, 1);

  fights[0] = (by_state ? profile->kills_by_state : profile->kills_by_width)[row] / matches;
  fights[1] = (by_state ? profile->deaths_by_state : profile->deaths_by_width)[row] / matches;
}

static void
add_fights_row (VtPlot *plot, gboolean by_state, guint row)
{
  g_autofree char *band = by_state ? NULL : vt_width_band_describe (row);

  if (by_state)
    vt_plot_add_row (plot, vt_state_name (row), vt_state_name (row))->state = row;
  else
    vt_plot_add_row (plot, vt_number_text (vt_width_band_start (row)).text, band);
}

/* The plots of A and of B get the same rows and the same scale. */
VtChart *
vt_profile_plot_fights (const VtResults *results, guint player, gboolean by_state)
{
  g_autofree char *title =
      g_strdup_printf (by_state ? _("Fights by state: %s")
                                : _("Fights by passage width: %s"), label_of (results, player));
  VtPlot *plot = vt_plot_new (VT_PLOT_BARS, by_state ? "fights_by_state" : "fights_by_width", title,
                              VT_NOTATION_NUMBER, _("In a match, on average"));
  g_autoptr (VtChart) chart = &plot->chart;

  vt_plot_add_series (plot, player == 0 ? "a_kills" : "b_kills", _("kills"), VT_INK_GOOD);
  vt_plot_add_series (plot, player == 0 ? "a_deaths" : "b_deaths", _("deaths"), VT_INK_BAD);
  vt_chart_add_key (chart, VT_SYMBOL_SQUARE, VT_INK_GOOD, _("kills (upper bar)"));
  vt_chart_add_key (chart, VT_SYMBOL_SQUARE, VT_INK_BAD, _("deaths (lower bar)"));
  for (guint row = 0; row < (by_state ? VT_N_STATES : VT_N_WIDTH_BANDS); row++)
    {
      double own[2], other[2], most;

      get_fights (&results->profiles[player], by_state, row, own);
      get_fights (&results->profiles[1 - player], by_state, row, other);
      most = fmax (fmax (own[0], own[1]), fmax (other[0], other[1]));
      if (most == 0)
        continue;
      plot->reach = MAX (plot->reach, most);
      add_fights_row (plot, by_state, row);
      vt_plot_set_value (plot, 0, own[0]);
      vt_plot_set_value (plot, 1, own[1]);
      for (guint series = 0; series < 2 && by_state; series++)
        vt_plot_link (plot, series,
                      &(VtQuery){ .rules = results->plan->players[player].rules,
                                  .states = 1u << row,
                                  .deeds = series == 0 ? VT_DEED_KILL : VT_DEED_DEATH });
    }
  return plot->rows->len > 0 ? g_steal_pointer (&chart) : NULL;
}
