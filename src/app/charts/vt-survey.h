/* The matches on screen played again on many seeds, for what their bots do as a rule. */
#pragma once

#include "app/model/vt-finder.h"
#include "app/model/vt-playback.h"
#include "charts/vt-pooled-states-chart.h"

/* From 1 to this. */
#define VT_SURVEY_SEEDS 50

/* Immutable once it is played, and shared by threads. */
typedef struct _VtSurvey VtSurvey;

/* Plays on a worker. With several panes it keeps only the bots of @team in each. */
void vt_survey_play (gpointer object,
                     VtPlayback *playback,
                     VtTeam team,
                     GCancellable *cancellable,
                     GAsyncReadyCallback played);
VtSurvey *vt_survey_play_finish (GAsyncResult *result, GError **error);

VtSurvey *vt_survey_ref (VtSurvey *survey);
void vt_survey_unref (VtSurvey *survey);

/* Which matches it holds, in words. */
const char *vt_survey_get_coverage (const VtSurvey *survey);
VtChart *vt_survey_make_chart (const VtSurvey *survey, VtPooledForm form);

/* Its matches, for Find. They have no plan if the panes differ in their settings. */
const VtMatchSet *vt_survey_get_matches (const VtSurvey *survey);
