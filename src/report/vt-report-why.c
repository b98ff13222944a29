#include "report/vt-report-why.h"

#include <glib/gi18n.h>

#include "report/vt-report-table.h"

static void
add_fight_columns (VtReportTable *table, const char *label)
{
  g_autofree char *kills = g_strdup_printf (_("%s: kills"), label);

  vt_report_table_add_column (table, 'r', kills);
  vt_report_table_add_column (table, 'r', _("deaths"));
}

static void
add_states (const VtResults *results, GPtrArray *tables, const guint *subjects, guint count)
{
  VtReportTable *table =
      vt_report_table_new (tables, "states", _("Time, kills and deaths by state"));

  vt_report_table_add_column (table, 'l', _("State"));
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *time =
          g_strdup_printf (_("%s: time"), results->plan->players[subjects[i]].label);

      vt_report_table_add_column (table, 'r', time);
      vt_report_table_add_column (table, 'r', _("kills"));
      vt_report_table_add_column (table, 'r', _("deaths"));
    }
  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      vt_report_table_add (table, vt_state_name (state));
      for (guint i = 0; i < count; i++)
        {
          const VtProfile *profile = &results->profiles[subjects[i]];

          vt_report_table_add_share (table, profile->state_ticks[state], profile->bot_ticks);
          vt_report_table_add_count (table, profile->kills_by_state[state]);
          vt_report_table_add_count (table, profile->deaths_by_state[state]);
        }
    }
}

static void
add_widths (const VtResults *results, GPtrArray *tables, const guint *subjects, guint count)
{
  VtReportTable *table =
      vt_report_table_new (tables, "widths", _("Kills and deaths by passage width"));

  vt_report_table_add_column (table, 'l', _("Width"));
  for (guint i = 0; i < count; i++)
    add_fight_columns (table, results->plan->players[subjects[i]].label);
  for (guint band = 0; band < VT_N_WIDTH_BANDS; band++)
    {
      vt_report_table_take (table, vt_width_band_describe (band));
      for (guint i = 0; i < count; i++)
        {
          vt_report_table_add_count (table, results->profiles[subjects[i]].kills_by_width[band]);
          vt_report_table_add_count (table, results->profiles[subjects[i]].deaths_by_width[band]);
        }
    }
}

static void
add_rules (const VtResults *results, GPtrArray *tables, guint subject)
{
  const VtPlayer *player = &results->plan->players[subject];
  const VtProfile *profile = &results->profiles[subject];
  VtReportTable *table =
      vt_report_table_new (tables, "rules", _("Time in each rule of %s"), player->label);
  guint count;
  const VtRule *rules = vt_rules_get_rules (player->rules, &count);

  vt_report_table_add_column (table, 'r', _("Line"));
  vt_report_table_add_column (table, 'r', _("Time"));
  vt_report_table_add_column (table, 'l', _("Rule"));
  for (const VtRule *rule = rules; rule < rules + count; rule++)
    {
      guint64 ticks = vt_profile_get_line_ticks (profile, rule->line);

      vt_report_table_add_count (table, rule->line);
      if (ticks == 0)
        vt_report_table_add (table, _("never"));
      else
        vt_report_table_add_share (table, ticks, profile->bot_ticks);
      vt_report_table_add_rule (table, rule->text);
    }
  if (vt_profile_get_line_ticks (profile, 0) > 0)
    {
      vt_report_table_add (table, "");
      vt_report_table_add_share (table, profile->line_ticks[0], profile->bot_ticks);
      vt_report_table_add (table, _("(no rule fired, so the bot explored)"));
    }
}

/* The nearest marker or label. */
static char *
describe_place (const VtSpace *space, VtPoint point)
{
  const VtMap *map = vt_space_get_map (space);
  const char *name = NULL;
  double nearest = INFINITY;

  for (guint i = 0; i < VT_N_MARKERS + map->n_labels; i++)
    {
      const VtLabel *label = i < VT_N_MARKERS ? NULL : &map->labels[i - VT_N_MARKERS];
      double distance =
          vt_point_distance (point, label ? label->position : vt_space_get_marker (space, i));

      if (distance < nearest)
        {
          nearest = distance;
          name = label ? label->name : vt_marker_name (i);
        }
    }
  return g_strdup_printf (_("%.0f m from “%s”"), nearest, name);
}

static void
add_deadly_places (const VtResults *results, GPtrArray *tables, guint map)
{
  const VtPlanMap *played_on = &results->plan->maps[map];
  VtHotSpot spots[VT_N_DEADLY_PLACES];
  guint count = vt_results_find_deadly_places (results, map, spots);
  VtReportTable *table;

  if (count == 0)
    return;
  table =
      vt_report_table_new (tables, "deadly_places", _("Where bots die on %s"), played_on->label);
  table->note = g_strdup_printf (_("Each place is a circle of radius %.1f m."), spots[0].radius);
  vt_report_table_add_column (table, 'r', _("Deaths"));
  vt_report_table_add_column (table, 'r', "x");
  vt_report_table_add_column (table, 'r', "y");
  vt_report_table_add_column (table, 'r', _("Width"));
  vt_report_table_add_column (table, 'l', _("Place"));
  for (const VtHotSpot *spot = spots; spot < spots + count; spot++)
    {
      const VtSkeletonNode *node =
          vt_skeleton_node_at (vt_space_get_skeleton (played_on->space), spot->centre);

      vt_report_table_add_share (table, spot->share, 1);
      vt_report_table_take (table, g_strdup_printf ("%.1f", spot->centre.x));
      vt_report_table_take (table, g_strdup_printf ("%.1f", spot->centre.y));
      vt_report_table_take (table,
                            node ? g_strdup_printf (_("%.1f m"), node->width) : g_strdup ("–"));
      vt_report_table_take (table, describe_place (played_on->space, spot->centre));
    }
}

void
vt_report_add_conduct (const VtResults *results, GPtrArray *tables, gboolean rules)
{
  const VtPlan *plan = results->plan;
  guint count = vt_plan_is_duel (plan) ? 2 : 1, subjects[] = { count == 2 ? 0 : plan->baseline, 1 };

  if (results->profiles[subjects[0]].matches == 0)
    return;
  add_states (results, tables, subjects, count);
  add_widths (results, tables, subjects, count);
  for (guint i = 0; i < count && rules; i++)
    add_rules (results, tables, subjects[i]);
}

void
vt_report_add_deadly_places (const VtResults *results, GPtrArray *tables)
{
  for (guint map = 0; map < results->plan->n_maps; map++)
    if (results->heatmaps[map] != NULL)
      add_deadly_places (results, tables, map);
}
