#include "replay/vt-knowledge.h"

#include "rules/vt-token.h"

/* A name of the file's own may be "prefer" too, but not with "least" or "most" after it. */
static char *
quote_preference (const VtRules *rules, const VtPlace *place)
{
  const char *line = vt_rules_get_text (rules);

  for (guint number = 1; number < place->line; number++)
    line = vt_next_line (line);
  for (VtToken token = vt_token_first (line), next; token.kind != VT_TOKEN_END; token = next)
    {
      next = vt_token_next (&token);
      if (vt_token_is (&token, "prefer")
          && (vt_token_is (&next, "least") || vt_token_is (&next, "most")))
        return vt_statement_quote (token.start);
    }
  return NULL;
}

static VtPlaceSurvey
survey_place (const VtMatch *match, const VtRules *rules, guint bot, const VtPlace *place)
{
  VtPlaceSurvey survey = { place,
                           vt_place_list_parts (place),
                           quote_preference (rules, place),
                           vt_match_list_candidates_next (match, bot, place),
                           .worst = NAN,
                           .best = NAN };

  survey.rejected = g_new0 (guint, g_strv_length (survey.parts));
  for (guint i = 0; i < survey.candidates->len; i++)
    {
      const VtPlaceCandidate *candidate = &g_array_index (survey.candidates, VtPlaceCandidate, i);

      if (candidate->is_chosen)
        survey.chosen = candidate;
      if (candidate->rejection >= 0)
        {
          survey.rejected[candidate->rejection]++;
          continue;
        }
      *(candidate->is_taken ? &survey.taken : &survey.passed) += 1;
      if (isfinite (candidate->score))
        {
          survey.worst = fmin (survey.worst, candidate->score);
          survey.best = fmax (survey.best, candidate->score);
        }
    }
  return survey;
}

static const VtPlace *
find_place_in_target (const VtTarget *target)
{
  const VtPlace *place;

  if (target == NULL || target->place != NULL)
    return target != NULL ? target->place : NULL;
  place = find_place_in_target (target->first);
  return place != NULL ? place : find_place_in_target (target->second);
}

static const VtPlace *
find_place_in_rule (const VtRule *rule)
{
  const VtPlace *place = rule != NULL ? find_place_in_target (rule->target) : NULL;

  for (guint i = 0; place == NULL && rule != NULL && rule->waypoints[i] != NULL; i++)
    place = find_place_in_target (rule->waypoints[i]);
  return place;
}

/* That of the rule in force; or one for want of which a rule above did not fire; or the first. */
static guint
find_place_in_question (const VtMatch *match, const VtRules *rules, guint bot)
{
  g_autoptr (VtExplanation) explanation = vt_match_explain_next (match, bot);
  const VtPlace *place = find_place_in_rule (vt_rules_find_line (rules, explanation->rule_line));

  for (guint i = 0; place == NULL && i < explanation->refusals->len; i++)
    {
      const VtRefusal *refusal = &g_array_index (explanation->refusals, VtRefusal, i);

      if (refusal->lacks_target)
        place = find_place_in_rule (vt_rules_find_line (rules, refusal->line));
    }
  return place != NULL ? place->index : 0;
}

VtKnowledge *
vt_knowledge_new (VtRecording *recording, guint bot, guint tick, GCancellable *cancellable)
{
  guint last_tick = vt_recording_get_last_tick (recording);
  g_autoptr (VtMatch) before = NULL;

  tick = MIN (tick, last_tick);
  if (tick == 0 || vt_recording_get_pose (recording, bot, tick - 1).health == 0)
    return NULL;
  before = vt_recording_branch (recording, tick - 1, cancellable, NULL);
  if (before == NULL || vt_match_get_bots (before, NULL)[bot].health == 0)
    return NULL;

  VtTeam team = vt_match_get_bots (before, NULL)[bot].team;
  const VtRules *rules = vt_match_get_setup (before)->rules[team];
  g_autoptr (VtMatch) after = vt_match_copy (before);
  VtKnowledge *knowledge = g_new0 (VtKnowledge, 1);
  const VtPlace *const *places = vt_rules_get_places (rules, &knowledge->n_surveys);

  vt_match_step (after);
  knowledge->recording = vt_recording_ref (recording);
  knowledge->bot = bot;
  knowledge->tick = tick;
  knowledge->awareness = vt_match_get_awareness (after, bot);
  knowledge->contacts = vt_match_list_contacts (after, team);
  knowledge->has_shot = vt_match_foresee_shot (after, bot, &knowledge->shot);
  knowledge->surveys = g_new (VtPlaceSurvey, knowledge->n_surveys);
  for (guint i = 0; i < knowledge->n_surveys; i++)
    knowledge->surveys[i] = survey_place (before, rules, bot, places[i]);
  if (knowledge->n_surveys > 1)
    knowledge->in_question = find_place_in_question (before, rules, bot);
  knowledge->before = g_steal_pointer (&before);
  return knowledge;
}

void
vt_knowledge_free (VtKnowledge *knowledge)
{
  for (guint i = 0; i < knowledge->n_surveys; i++)
    {
      g_strfreev (knowledge->surveys[i].parts);
      g_free (knowledge->surveys[i].preference);
      g_array_unref (knowledge->surveys[i].candidates);
      g_free (knowledge->surveys[i].rejected);
    }
  g_free (knowledge->surveys);
  g_array_unref (knowledge->contacts);
  vt_match_free (knowledge->before);
  vt_recording_unref (knowledge->recording);
  g_free (knowledge);
}

const VtPlaceSurvey *
vt_knowledge_get_survey (const VtKnowledge *knowledge, const char *name)
{
  g_autofree char *folded = name != NULL ? g_utf8_casefold (name, -1) : NULL;

  for (guint i = 0; i < knowledge->n_surveys; i++)
    if (g_strcmp0 (knowledge->surveys[i].place->name, folded) == 0)
      return &knowledge->surveys[i];
  return knowledge->n_surveys > 0 ? &knowledge->surveys[knowledge->in_question] : NULL;
}

double
vt_place_survey_rate (const VtPlaceSurvey *survey, double score)
{
  if (!isfinite (score))
    return 0;
  return survey->best > survey->worst ? (score - survey->worst) / (survey->best - survey->worst)
                                      : 1;
}

double
vt_place_survey_get_value (const VtPlaceSurvey *survey, double score)
{
  if (!isfinite (score))
    return NAN;
  return survey->place->prefer != NULL && survey->place->prefers_most ? score : 0 - score;
}
