#include "experiment/vt-map-survey.h"

VtMapSurvey *
vt_map_survey_new (VtSpace *space, const VtSettings *settings)
{
  VtMapSurvey *survey = g_new0 (VtMapSurvey, 1);

  survey->space = vt_space_ref (space);
  survey->speed = settings->speed;
  survey->ground = vt_ground_new (space);
  survey->contacts = vt_heatmap_new (vt_space_get_map (space)->bounds);
  return survey;
}

VtMapSurvey *
vt_map_survey_copy (const VtMapSurvey *survey)
{
  VtMapSurvey *copy = g_memdup2 (survey, sizeof *survey);

  copy->space = vt_space_ref (survey->space);
  copy->ground = vt_ground_copy (survey->ground);
  copy->contacts = vt_heatmap_copy (survey->contacts);
  return copy;
}

void
vt_map_survey_free (VtMapSurvey *survey)
{
  vt_space_unref (survey->space);
  vt_ground_free (survey->ground);
  vt_heatmap_unref (survey->contacts);
  g_free (survey);
}

/* Of the race to the first event of @kind. */
static void
add_race (VtRatioSample *sample, const VtTrail *trail, VtEventKind kind)
{
  /* Less one, so that never comes last. */
  guint red = trail->teams[VT_TEAM_RED].first_ticks[kind] - 1;
  guint blue = trail->teams[VT_TEAM_BLUE].first_ticks[kind] - 1;

  if (MIN (red, blue) < G_MAXUINT)
    vt_ratio_sample_add (sample, red == blue ? 0.5 : red < blue, 1);
}

static void
add_contact (VtMapSurvey *survey, VtPoint position)
{
  const VtSpace *space = survey->space;
  double red = vt_space_distance (space, position, vt_space_get_marker (space, VT_MARKER_RED_BASE));
  double blue =
      vt_space_distance (space, position, vt_space_get_marker (space, VT_MARKER_BLUE_BASE));

  survey->contacts->cells[VT_HEAT_DEATHS][vt_heatmap_cell_at (survey->contacts, position)]++;
  vt_ratio_sample_add (&survey->edges[VT_EDGE_CONTACT], (blue - red) / survey->speed, 1);
}

void
vt_map_survey_add (VtMapSurvey *survey, const VtTrail *trail, VtWinner winner)
{
  const VtTeamTrail *red = &trail->teams[VT_TEAM_RED], *blue = &trail->teams[VT_TEAM_BLUE];
  VtRatioSample *edges = survey->edges;

  survey->matches++;
  vt_ground_add (survey->ground, trail, survey->rounds);
  vt_ratio_sample_add (&survey->site_scores[trail->site],
                       winner == VT_WINNER_DRAW ? 0.5 : winner == VT_WINNER_RED, 1);
  add_race (&edges[VT_EDGE_FIND], trail, VT_EVENT_FIND);
  add_race (&edges[VT_EDGE_PICK_UP], trail, VT_EVENT_PICK_UP);
  add_race (&edges[VT_EDGE_FIRST_KILL], trail, VT_EVENT_KILL);
  vt_ratio_sample_add (&edges[VT_EDGE_KILLS], red->kills, red->kills + blue->kills);
  if (trail->has_contact)
    {
      add_contact (survey, trail->shooter);
      add_contact (survey, trail->target);
    }
  if (red->shots_taken > 0 && blue->shots_taken > 0)
    {
      vt_ratio_sample_add (&edges[VT_EDGE_SHELTER],
                           red->shelter / red->shots_taken - blue->shelter / blue->shots_taken, 1);
      vt_ratio_sample_add (&edges[VT_EDGE_SHADE],
                           blue->light / blue->shots_taken - red->light / red->shots_taken, 1);
    }
}

void
vt_map_survey_end_round (VtMapSurvey *survey)
{
  survey->rounds++;
  for (VtEdge edge = 0; edge < VT_N_EDGES; edge++)
    vt_ratio_sample_end_round (&survey->edges[edge]);
  for (guint site = 0; site < VT_MAX_FLAG_SITES; site++)
    vt_ratio_sample_end_round (&survey->site_scores[site]);
}

double
vt_edge_get_even (VtEdge edge)
{
  return edge <= VT_EDGE_KILLS ? 0.5 : 0;
}

VtEstimate
vt_map_survey_estimate_edge (const VtMapSurvey *survey, VtEdge edge)
{
  double even = vt_edge_get_even (edge);

  return vt_ratio_sample_estimate (&survey->edges[edge], even, even > 0 ? even : INFINITY,
                                   VT_N_EDGES);
}

VtEstimate
vt_map_survey_estimate_site (const VtMapSurvey *survey, guint site)
{
  guint n_sites;

  vt_space_get_flag_sites (survey->space, &n_sites);
  return vt_ratio_sample_estimate (&survey->site_scores[site], 0.5, 0.5, n_sites);
}
