/* The tables that every report has, around those of its kind. */
#include "report/vt-report.h"

#include <glib/gi18n.h>

static void
add_highlights (const VtResults *results, GPtrArray *tables)
{
  VtReportTable *table = vt_report_table_new (tables, "highlights", _("Worth watching"));

  table->note = g_strdup (_("Add “--record match.replay” to a command, and open that file."));
  vt_report_table_add_column (table, 'l', _("Match"));
  vt_report_table_add_column (table, 'l', _("Command"));
  for (guint i = 0; i < results->n_highlights; i++)
    {
      vt_report_table_add (table, results->highlights[i].title);
      vt_report_table_take (table,
                            vt_plan_describe_command (results->plan, &results->highlights[i].row));
    }
}

/* Variants would only repeat what their file does. */
static void
add_flapping (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table = NULL;

  for (guint i = 0; i < results->flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (results->flaps, VtFlap, i);
      VtRow row = vt_plan_get_row (plan, flap->match);

      if (vt_plan_is_variant (plan, flap->player))
        continue;
      if (table == NULL)
        {
          table = vt_report_table_new (tables, "flapping", _("Bots that flap between two rules"));
          table->note = g_strdup (vt_flap_get_cure ());
          vt_report_table_add_column (table, 'l', _("Rules"));
          vt_report_table_add_column (table, 'l', _("Lines"));
          vt_report_table_add_column (table, 'r', _("Swaps a match"));
          vt_report_table_add_column (table, 'l', _("Longest bout"));
          vt_report_table_add_column (table, 'l', _("Match"));
        }
      vt_report_table_add (table, plan->players[flap->player].label);
      vt_report_table_take (table, flap->lines[0] == 0
                            ? g_strdup_printf (_("%u, no rule"), flap->lines[1])
                            : g_strdup_printf ("%u, %u", flap->lines[0], flap->lines[1]));
      vt_report_table_take (
          table,
          g_strdup_printf ("%.1f", (double) flap->swaps / results->profiles[flap->player].matches));
      vt_report_table_take (table,
                            g_strdup_printf (_("%s:%u from tick %u"), vt_team_name (flap->team),
                                                flap->number, flap->first_tick));
      vt_report_table_take (table, plan->branch != NULL ? g_strdup ("–")
                                                        : vt_plan_describe_command (plan, &row));
    }
}

static void
add_input (VtReportTable *table, const char *kind, const char *name, const char *checksum)
{
  vt_report_table_add (table, kind);
  vt_report_table_add (table, name);
  vt_report_table_add (table, checksum);
}

static void
add_inputs (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table = vt_report_table_new (tables, "inputs", _("To reproduce this"));

  table->note = vt_plan_describe_conditions (plan);
  vt_report_table_add_column (table, 'l', _("Input"));
  vt_report_table_add_column (table, 'l', _("File"));
  vt_report_table_add_column (table, 'l', _("Checksum"));
  for (guint i = 0; i < plan->n_maps; i++)
    add_input (table, _("Map"), plan->maps[i].name, plan->maps[i].checksum);
  for (guint i = 0; i < plan->n_players; i++)
    if (!vt_plan_is_variant (plan, i))
      {
        const VtPlayer *player = &plan->players[i];
        g_autofree char *name = g_strconcat (player->name, " ", player->params, NULL);

        add_input (table,
                   i < plan->n_candidates ? _("Rules")
                                          : _("Opponent"), g_strchomp (name), player->checksum);
      }
}

GPtrArray *
vt_report_list_tables (const VtResults *results)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_report_table_free);

  if (results->rounds > 0)
    results->plan->kind->add_tables (results, tables);
  add_flapping (results, tables);
  if (results->n_highlights > 0 && results->plan->branch == NULL)
    add_highlights (results, tables);
  add_inputs (results, tables);
  return tables;
}
