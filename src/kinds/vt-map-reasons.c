/* Why one side is ahead on a map. A reason is a measured difference in its favour: in its ways to
 * the flag's sites, which is exact, or in play, where the interval must exclude even. */
#include "kinds/vt-kind-parts.h"
#include "report/vt-json.h"
#include "space/vt-exposure.h"

/* The least differences between the teams' ways that count: in seconds, in light from 0 to 1, in
 * metres to the shade, and as a ratio of the ground from which they are seen. */
#define LEAST_SECONDS 0.25
#define LEAST_LIGHT 0.05
#define LEAST_SHADE_GAP 0.5
#define LEAST_OPENNESS_RATIO 1.1

/* Of the shortest way from a base to a site. Light is the mean under both suns. */
typedef struct
{
  double seconds, light, shade_gap, openness;
} Way;

typedef struct
{
  const char *name; /* in JSON */
  char *text;
} Reason;

static const struct
{
  const char *name, *label;
  VtUnit unit;
} edges[VT_N_EDGES] = {
  [VT_EDGE_FIND] = { "first_find", N_ ("Red finds the flag first"), VT_UNIT_SCORE },
  [VT_EDGE_PICK_UP] = { "first_pick_up", N_ ("Red takes the flag first"), VT_UNIT_SCORE },
  [VT_EDGE_FIRST_KILL] = { "first_kill", N_ ("Red makes the first kill"), VT_UNIT_SCORE },
  [VT_EDGE_KILLS] = { "kills", N_ ("Red’s share of kills"), VT_UNIT_SCORE },
  [VT_EDGE_CONTACT] = { "first_contact", N_ ("First contact is nearer red’s base by"),
                        VT_UNIT_SECONDS },
  [VT_EDGE_SHELTER] = { "shelter", N_ ("Red’s shelter under fire, less blue’s"),
                        VT_UNIT_DIFFERENCE },
  [VT_EDGE_SHADE] = { "shade", N_ ("Red’s shade under fire, less blue’s"), VT_UNIT_DIFFERENCE },
};

static Way
measure_way (const VtMapSurvey *survey, VtTeam team, VtPoint site)
{
  const VtSpace *space = survey->space;
  const VtShadows *shadows = vt_space_get_shadows (space);
  g_auto (VtPath) path = { 0 };

  vt_space_find_route (space, vt_space_get_marker (space, (VtMarker) team), site, VT_ROUTE_SHORTEST,
                       &path);
  return (Way){ vt_path_length (&path) / survey->speed, vt_exposure_measure_light (shadows, &path),
                vt_exposure_measure_shade_gap (shadows, &path),
                vt_exposure_measure_openness (shadows->sight, vt_space_get_sight_range (space),
                                              &path) };
}

static Way
measure_mean_way (const VtMapSurvey *survey, VtTeam team)
{
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (survey->space, &n_sites);
  Way mean = { 0 };

  for (guint site = 0; site < n_sites; site++)
    {
      Way way = measure_way (survey, team, sites[site]);

      mean.seconds += way.seconds / n_sites;
      mean.light += way.light / n_sites;
      mean.shade_gap += way.shade_gap / n_sites;
      mean.openness += way.openness / n_sites;
    }
  return mean;
}

static void
clear_reason (gpointer reason)
{
  g_free (((Reason *) reason)->text);
}

static void
add_reason (GArray *reasons, const char *name, char *text)
{
  g_array_append_vals (reasons, &(Reason){ name, text }, 1);
}

static gboolean
favours (VtEstimate estimate, double even, VtTeam team)
{
  return vt_verdict_of (estimate, even) == (team == VT_TEAM_RED ? VT_VERDICT_A : VT_VERDICT_B);
}

static void
add_site_reasons (GArray *reasons, const VtMapSurvey *survey, VtTeam team)
{
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (survey->space, &n_sites);

  for (guint site = 0; site < n_sites; site++)
    {
      VtEstimate red = vt_map_survey_estimate_site (survey, site);
      double score = 100 * (team == VT_TEAM_RED ? red.value : 1 - red.value);
      double lead = measure_way (survey, vt_team_other (team), sites[site]).seconds
                    - measure_way (survey, team, sites[site]).seconds;

      if (n_sites == 1 && lead >= LEAST_SECONDS)
        add_reason (reasons, "time",
                    g_strdup_printf (_("It reaches the flag %.1f s sooner."), lead));
      else if (n_sites > 1 && favours (red, 0.5, team) && lead >= LEAST_SECONDS)
        add_reason (reasons, "time",
                    g_strdup_printf (_("It reaches site %u sooner by %.1f s, and scores %.0f%% "
                                       "when the flag begins there."),
                                        site + 1, lead, score));
      else if (n_sites > 1 && favours (red, 0.5, team))
        add_reason (reasons, "site",
                    g_strdup_printf (_("It scores %.0f%% when the flag begins at site %u, without "
                                       "being nearer to it."),
                                        score, site + 1));
    }
}

static void
add_way_reasons (GArray *reasons, const VtMapSurvey *survey, VtTeam team)
{
  Way own = measure_mean_way (survey, team),
      other = measure_mean_way (survey, vt_team_other (team));

  if (other.shade_gap - own.shade_gap >= LEAST_SHADE_GAP)
    add_reason (reasons, "shade_gap",
                g_strdup_printf (_("As it comes up to the flag, it has shade nearer at hand: "
                                   "%.1f m away, against %.1f m."),
                                    own.shade_gap, other.shade_gap));
  if (other.light - own.light >= LEAST_LIGHT)
    add_reason (reasons, "light",
                g_strdup_printf (_("Its way to the flag is darker: %.0f%% of full light, against "
                                   "%.0f%%."),
                                    100 * own.light, 100 * other.light));
  if (other.openness > LEAST_OPENNESS_RATIO * own.openness)
    add_reason (reasons, "openness",
                g_strdup_printf (_("Its way to the flag is better hidden: seen from %.0f m² of "
                                   "ground, against %.0f m²."),
                                    own.openness, other.openness));
}

/* @value is the favoured team's. */
static char *
describe_edge (VtEdge edge, double value)
{
  switch (edge)
    {
    case VT_EDGE_FIND:
      return g_strdup_printf (_("It finds the flag first %.0f%% of the time."), 100 * value);
    case VT_EDGE_PICK_UP:
      return g_strdup_printf (_("It takes the flag first %.0f%% of the time."), 100 * value);
    case VT_EDGE_FIRST_KILL:
      return g_strdup_printf (_("It makes the first kill %.0f%% of the time."), 100 * value);
    case VT_EDGE_KILLS:
      return g_strdup_printf (_("It makes %.0f%% of the kills."), 100 * value);
    case VT_EDGE_CONTACT:
      return g_strdup_printf (_("First contact falls %.1f s nearer its base, so its fallen bots "
                                "are back sooner."),
                                 value);
    case VT_EDGE_SHELTER:
      return g_strdup_printf (_("Its bots have %.1f points more shelter under fire."),
                                 100 * value);
    default:
      return g_strdup_printf (_("Its bots have %.1f points more shade under fire."), 100 * value);
    }
}

/* Of Reason; empty unless a side is clearly ahead on @map, which was played just now. */
static GArray *
list_reasons (const VtResults *results, guint map)
{
  const VtMapSurvey *survey = results->surveys[map];
  VtEstimate red_score = results->by_map[map].red_score;
  VtTeam team = red_score.value > 0.5 ? VT_TEAM_RED : VT_TEAM_BLUE;
  GArray *reasons = g_array_new (FALSE, FALSE, sizeof (Reason));

  g_array_set_clear_func (reasons, clear_reason);
  if (!favours (red_score, 0.5, team))
    return reasons;
  add_site_reasons (reasons, survey, team);
  add_way_reasons (reasons, survey, team);
  for (VtEdge edge = 0; edge < VT_N_EDGES; edge++)
    {
      VtEstimate red = vt_map_survey_estimate_edge (survey, edge);
      double even = vt_edge_get_even (edge);

      if (favours (red, even, team)
          && (edge != VT_EDGE_CONTACT
              || (results->plan->settings.respawn_time > 0 && fabs (red.value) >= LEAST_SECONDS)))
        add_reason (reasons, edges[edge].name,
                    describe_edge (edge, even + fabs (red.value - even)));
    }
  return reasons;
}

static gboolean
is_surveyed (const VtResults *results, guint map)
{
  return results->surveys[map] != NULL && results->surveys[map]->matches > 0;
}

GPtrArray *
vt_map_reasons_list (const VtResults *results, guint map)
{
  g_autoptr (GArray) reasons = list_reasons (results, map);
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);

  if (reasons->len == 0)
    g_ptr_array_add (sentences, g_strdup (_("Nothing that was measured says why.")));
  for (guint i = 0; i < reasons->len; i++)
    g_ptr_array_add (sentences, g_strdup (g_array_index (reasons, Reason, i).text));
  return sentences;
}

char *
vt_map_reasons_caution (const VtResults *results)
{
  if (results->plan->n_players != 2)
    return NULL;
  return vt_report_describe_mismatch (vt_results_label (results, results->best),
                                      results->overall.standings[results->best].score);
}

void
vt_map_reasons_describe (const VtResults *results, GString *text)
{
  const VtPlan *plan = results->plan;

  for (guint map = 0; map < plan->n_maps; map++)
    {
      VtVerdict verdict = vt_verdict_of (results->by_map[map].red_score, 0.5);

      if (verdict == VT_VERDICT_UNDECIDED || !is_surveyed (results, map))
        continue;

      g_autoptr (GPtrArray) reasons = vt_map_reasons_list (results, map);
      if (plan->n_maps > 1)
        {
          g_string_append_c (text, ' ');
          g_string_append_printf (text, verdict == VT_VERDICT_A
                                  ? _("On %s, red is ahead.")
                                  : _("On %s, blue is ahead."), plan->maps[map].label);
        }
      for (guint i = 0; i < reasons->len; i++)
        g_string_append_printf (text, " %s", (const char *) reasons->pdata[i]);
    }
}

static void
add_estimate (VtReportTable *table, VtEstimate estimate, VtUnit unit)
{
  vt_report_table_take (table, vt_report_format_value (estimate.value, unit));
  vt_report_table_take (table, vt_report_format_interval (estimate, unit));
}

static void
add_sites_table (const VtMapSurvey *survey, const char *label, GPtrArray *tables)
{
  VtReportTable *table = vt_report_table_new (tables, "sites", _("The flag’s sites on %s"), label);
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (survey->space, &n_sites);

  table->note = g_strdup (_("Of red’s and then blue’s shortest way from its base. Red’s score is "
                            "in the matches whose flag began there."));
  vt_report_table_add_column (table, 'l', _("Site"));
  vt_report_table_add_column (table, 'r', _("Time (s)"));
  vt_report_table_add_column (table, 'r', _("Light (%)"));
  vt_report_table_add_column (table, 'r', _("To shade (m)"));
  vt_report_table_add_column (table, 'r', _("Openness (m²)"));
  vt_report_table_add_column (table, 'r', _("Red’s score"));
  vt_report_table_add_column (table, 'r', _("95% interval"));
  for (guint site = 0; site < n_sites; site++)
    {
      Way red = measure_way (survey, VT_TEAM_RED, sites[site]);
      Way blue = measure_way (survey, VT_TEAM_BLUE, sites[site]);

      vt_report_table_take (
          table, g_strdup_printf ("%u (%.0f, %.0f)", site + 1, sites[site].x, sites[site].y));
      vt_report_table_take (table, g_strdup_printf ("%.1f : %.1f", red.seconds, blue.seconds));
      vt_report_table_take (table,
                            g_strdup_printf ("%.0f : %.0f", 100 * red.light, 100 * blue.light));
      vt_report_table_take (table, g_strdup_printf ("%.1f : %.1f", red.shade_gap, blue.shade_gap));
      vt_report_table_take (table, g_strdup_printf ("%.0f : %.0f", red.openness, blue.openness));
      add_estimate (table, vt_map_survey_estimate_site (survey, site), VT_UNIT_SCORE);
    }
}

static void
add_edges_table (const VtMapSurvey *survey, const char *label, GPtrArray *tables)
{
  VtReportTable *table =
      vt_report_table_new (tables, "edges", _("How the sides fare on %s"), label);

  vt_report_table_add_column (table, 'l', _("Measure"));
  vt_report_table_add_column (table, 'r', _("Mean"));
  vt_report_table_add_column (table, 'r', _("95% interval"));
  for (VtEdge edge = 0; edge < VT_N_EDGES; edge++)
    {
      vt_report_table_add (table, _(edges[edge].label));
      add_estimate (table, vt_map_survey_estimate_edge (survey, edge), edges[edge].unit);
    }
}

void
vt_map_reasons_add_tables (const VtResults *results, GPtrArray *tables)
{
  for (guint map = 0; map < results->plan->n_maps; map++)
    if (is_surveyed (results, map))
      {
        add_sites_table (results->surveys[map], results->plan->maps[map].label, tables);
        add_edges_table (results->surveys[map], results->plan->maps[map].label, tables);
      }
}

static void
set_sites (JsonObject *object, const VtMapSurvey *survey)
{
  JsonArray *array = vt_json_add_array (object, "sites");
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (survey->space, &n_sites);

  for (guint site = 0; site < n_sites; site++)
    {
      JsonObject *element = vt_json_append_object (array);

      vt_json_set_number (element, "x", sites[site].x);
      vt_json_set_number (element, "y", sites[site].y);
      vt_json_set_estimate (element, "red_score", "", vt_map_survey_estimate_site (survey, site));
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        {
          JsonObject *side = vt_json_add_object (element, vt_team_name (team));
          Way way = measure_way (survey, team, sites[site]);

          vt_json_set_number (side, "seconds", way.seconds);
          vt_json_set_number (side, "light", way.light);
          vt_json_set_number (side, "shade_gap", way.shade_gap);
          vt_json_set_number (side, "openness", way.openness);
        }
    }
}

static void
set_survey (JsonObject *object, const VtResults *results, guint map)
{
  g_autoptr (GArray) reasons = list_reasons (results, map);
  JsonArray *why = vt_json_add_array (object, "why");
  JsonObject *measures = vt_json_add_object (object, "edges");

  for (guint i = 0; i < reasons->len; i++)
    {
      JsonObject *element = vt_json_append_object (why);

      json_object_set_string_member (element, "measure", g_array_index (reasons, Reason, i).name);
      json_object_set_string_member (element, "text", g_array_index (reasons, Reason, i).text);
    }
  for (VtEdge edge = 0; edge < VT_N_EDGES; edge++)
    vt_json_set_estimate (vt_json_add_object (measures, edges[edge].name), "mean", "",
                          vt_map_survey_estimate_edge (results->surveys[map], edge));
  set_sites (object, results->surveys[map]);
}

void
vt_map_reasons_add_json (const VtResults *results, JsonObject *object)
{
  JsonArray *maps = json_object_get_array_member (object, "maps");

  for (guint map = 0; map < results->plan->n_maps; map++)
    {
      JsonObject *element = json_array_get_object_element (maps, map);

      vt_json_set_number (element, "ground_used", results->by_map[map].ground_used);
      if (is_surveyed (results, map))
        set_survey (element, results, map);
    }
}
