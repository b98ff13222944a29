#include "experiment/vt-query.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"

VtQuery *
vt_query_copy (const VtQuery *query)
{
  VtQuery *copy = g_memdup2 (query, sizeof *query);

  copy->condition = g_strdup (query->condition);
  if (query->rules != NULL)
    vt_rules_ref (query->rules);
  if (query->space != NULL)
    vt_space_ref (query->space);
  return copy;
}

void
vt_query_free (VtQuery *query)
{
  g_free (query->condition);
  g_clear_pointer (&query->rules, vt_rules_unref);
  g_clear_pointer (&query->space, vt_space_unref);
  g_free (query);
}

gboolean
vt_query_has_condition (const VtQuery *query)
{
  return query->condition != NULL && query->condition[strspn (query->condition, " \t")] != '\0';
}

static char *
describe_lines (const VtQuery *query)
{
  if (query->n_lines == 1)
    return query->lines[0] == 0 ? g_strdup (_("under no rule"))
                                : g_strdup_printf (_("under line %u"), query->lines[0]);
  if (query->lines[0] == 0)
    return g_strdup_printf (_("flapping between line %u and no rule"), query->lines[1]);
  return g_strdup_printf (_("flapping between lines %u and %u"), query->lines[0], query->lines[1]);
}

char *
vt_query_describe_filter (const VtQuery *query)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  VtPoint centre = vt_point_lerp (query->area.min, query->area.max, 0.5);

  if (query->rules != NULL)
    g_ptr_array_add (parts, vt_rule_source_dup_label (vt_rules_get_source (query->rules)));
  if (query->teams == 1u << VT_TEAM_RED || query->teams == 1u << VT_TEAM_BLUE)
    g_ptr_array_add (parts, g_strdup (query->teams == 1u << VT_TEAM_RED ? _("playing red")
                                                                        : _("playing blue")));
  if (query->number > 0)
    g_ptr_array_add (parts, g_strdup_printf (_("bot %u"), query->number));
  if (query->n_lines > 0)
    g_ptr_array_add (parts, describe_lines (query));
  for (VtState state = 0; state < VT_N_STATES; state++)
    if (query->states & 1u << state)
      g_ptr_array_add (parts, g_strdup (vt_state_name (state)));
  if (query->deeds & VT_DEED_DEATH)
    g_ptr_array_add (parts, g_strdup (_("deaths")));
  if (query->deeds & VT_DEED_KILL)
    g_ptr_array_add (parts, g_strdup (_("kills")));
  if (vt_query_has_area (query))
    g_ptr_array_add (parts, g_strdup_printf (_("around x %.0f m, y %.0f m"), centre.x, centre.y));
  if (query->space != NULL)
    g_ptr_array_add (parts, vt_file_stem (vt_space_get_map (query->space)->name));
  if (query->view > 0)
    g_ptr_array_add (parts, g_strdup_printf (_("view %c"), 'A' + query->view - 1));
  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : NULL;
}
