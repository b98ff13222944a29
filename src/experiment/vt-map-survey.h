/* What the matches on one map show of it: the ground in use, where teams first meet, and in what
 * one side does better than the other. */
#pragma once

#include "experiment/vt-ground.h"
#include "experiment/vt-heatmap.h"
#include "statistics/vt-ratio.h"

/* The ways in which a side may have the edge. More is better for red. */
typedef enum
{
  VT_EDGE_FIND,    /* red's share of the matches in which a team saw the hidden flag first */
  VT_EDGE_PICK_UP, /* likewise for taking the flag, and for the first kill */
  VT_EDGE_FIRST_KILL,
  VT_EDGE_KILLS,   /* its share of all kills */
  VT_EDGE_CONTACT, /* seconds by which the first shot is nearer its base than blue's */
  VT_EDGE_SHELTER, /* its bots' shelter when shot at, less blue's */
  VT_EDGE_SHADE,   /* likewise */
  VT_N_EDGES,
} VtEdge;

typedef struct
{
  VtSpace *space;
  double speed;
  guint64 rounds, matches;
  VtGround *ground;
  VtHeatmap *contacts; /* both bots of each match's first shot, as VT_HEAT_DEATHS */
  VtRatioSample edges[VT_N_EDGES];
  VtRatioSample site_scores[VT_MAX_FLAG_SITES]; /* red's, by where the flag began */
} VtMapSurvey;

VtMapSurvey *vt_map_survey_new (VtSpace *space, const VtSettings *settings);
VtMapSurvey *vt_map_survey_copy (const VtMapSurvey *survey);
void vt_map_survey_free (VtMapSurvey *survey);

/* The matches of a seed, and then the end of its round. */
void vt_map_survey_add (VtMapSurvey *survey, const VtTrail *trail, VtWinner winner);
void vt_map_survey_end_round (VtMapSurvey *survey);

/* The value of @edge at which neither side has it. */
double vt_edge_get_even (VtEdge edge);

/* The intervals of all edges hold together, and so do those of all sites. */
VtEstimate vt_map_survey_estimate_edge (const VtMapSurvey *survey, VtEdge edge);
VtEstimate vt_map_survey_estimate_site (const VtMapSurvey *survey, guint site);
