/* A death, what a bot knows, and how it judged a place, in the user's language. */
#pragma once

#include "replay/vt-death.h"
#include "replay/vt-knowledge.h"

/* Sentences, a topic to a line. */
char *vt_story_of_death (const VtDeath *death);
char *vt_story_of_knowledge (const VtKnowledge *knowledge);

/* "dug in · unnoticed"; empty if there is nothing to say. */
char *vt_story_of_condition (const VtAwareness *awareness);

/* "Blue 2 · 1.5 s ago", or the name alone while it is noticed. */
char *vt_story_of_contact (const VtKnowledge *knowledge, const VtContact *contact);

/* "212 spots: 140 fail “in_sight(spot, flag)”, 72 pass. It takes …" */
char *vt_story_of_survey (const VtPlaceSurvey *survey);

/* "prefer least light(spot), 1 to 0.2": from the worst to the best; NULL if none has a score. */
char *vt_story_of_scores (const VtPlaceSurvey *survey);

/* Why one candidate passes or fails, with its values. */
char *vt_story_of_candidate (const VtKnowledge *knowledge,
                             const VtPlaceSurvey *survey,
                             const VtPlaceCandidate *candidate);
