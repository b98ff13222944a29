/* What one bot knew in one tick of a recording, and how it judged the candidates of each place that
 * its rules define. Immutable, and shared by threads. */
#pragma once

#include "replay/vt-recording.h"
#include "sim/vt-insight.h"

typedef struct
{
  const VtPlace *place;
  GStrv parts;                    /* of its "where" */
  char *preference;               /* "prefer" and all after it, as written; NULL if there is none */
  GArray *candidates;             /* of VtPlaceCandidate */
  guint *rejected;                /* by each part */
  guint taken, passed;            /* of those that no part rejects: by a team-mate, and the rest */
  double worst, best;             /* of their finite scores; NaN if there is none */
  const VtPlaceCandidate *chosen; /* or NULL */
} VtPlaceSurvey;

typedef struct
{
  VtRecording *recording;
  guint bot, tick;
  VtAwareness awareness;
  GArray *contacts; /* of VtContact */
  gboolean has_shot;
  VtShot shot; /* see vt_match_foresee_shot() */

  VtPlaceSurvey *surveys;
  guint n_surveys;
  guint in_question; /* the survey that bears most on the bot's decision */
  VtMatch *before;   /* the match a tick earlier */
} VtKnowledge;

/* It plays the match on from a checkpoint, so a window should call it on a worker. NULL if
 * cancelled, if the bot did not decide in @tick, or if this engine cannot play the match again. */
VtKnowledge *
vt_knowledge_new (VtRecording *recording, guint bot, guint tick, GCancellable *cancellable);
void vt_knowledge_free (VtKnowledge *knowledge);

/* That of the place called @name, in any case; or, if there is none, the one in question. @name may
 * be NULL. NULL if the rules define no place. */
const VtPlaceSurvey *vt_knowledge_get_survey (const VtKnowledge *knowledge, const char *name);

/* Where @score lies from the worst, 0, to the best, 1. */
double vt_place_survey_rate (const VtPlaceSurvey *survey, double score);

/* @score as the rule file sees it: the value after "prefer", or else metres by path. */
double vt_place_survey_get_value (const VtPlaceSurvey *survey, double score);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtKnowledge, vt_knowledge_free)
