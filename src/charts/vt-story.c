#include "charts/vt-story.h"

#include <glib/gi18n.h>

#include "charts/vt-labels.h"

#define MOST_SPELLS 4
#define MOST_CONTACTS 8

/* Adds a sentence to the last line of @story. */
G_GNUC_PRINTF (2, 3)
static void
say (GString *story, const char *format, ...)
{
  va_list arguments;

  if (story->len > 0 && story->str[story->len - 1] != '\n')
    g_string_append_c (story, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (story, format, arguments);
  va_end (arguments);
}

static void
end_topic (GString *story)
{
  if (story->len > 0 && story->str[story->len - 1] != '\n')
    g_string_append_c (story, '\n');
}

static char *
finish (GString *story)
{
  return g_strchomp (g_string_free (story, FALSE));
}

static void
tell_shot (GString *story, const VtDeath *death, const char *killer)
{
  const VtEvent *kill = &death->kill;

  say (story, _("%s killed it at %.2f s, from %.1f m away at x %.0f, y %.0f, while in %s."),
                 killer, vt_seconds (kill->tick),
                 vt_point_distance (kill->position, kill->other_position), kill->position.x,
                 kill->position.y, vt_state_name (death->killer.state));
  if (!death->has_particulars)
    return;
  if (death->killer_knew.is_dug_in)
    say (story, _("%s was dug in."), killer);
  end_topic (story);
  say (story, death->shot.is_flanking
       ? _("The shot came from the side or behind, did %d damage and had a chance of %.0f%%.")
       : _("The shot came from the front, did %d damage and had a chance of %.0f%%."),
            death->shot.damage, 100 * death->shot.chance);
  if (death->shot.shelter > 0)
    say (story, _("Shelter hid %.0f%% of the victim."), 100 * death->shot.shelter);
  else
    say (story, _("The victim had no shelter."));
  say (story, _("Its light was %.2g, and the killer’s %.2g."), death->victim_knew.light,
                 death->killer_knew.light);
}

static void
tell_noticing (GString *story, const VtDeath *death, const char *killer)
{
  int victim_since = death->victim_knew.noticed_since,
      killer_since = death->killer_knew.noticed_since;
  const char *own = vt_label_team (death->victim.team), *enemy = vt_label_team (death->killer.team);

  if (killer_since < 0)
    say (story, _("%s had not noticed %s at all."), own, killer);
  else if (killer_since == victim_since)
    say (story, _("The two were noticed in the same tick, %.2f s before the end."),
                   vt_seconds ((int) death->kill.tick - killer_since));
  else if (victim_since >= 0 && victim_since < killer_since)
    say (story, _("%s noticed the victim first, %.2f s before %s noticed %s."), enemy,
                   vt_seconds (killer_since - victim_since), own, killer);
  else if (victim_since >= 0)
    say (story, _("%s noticed %s first, %.2f s before %s noticed the victim."), own, killer,
                   vt_seconds (victim_since - killer_since), enemy);
  if (death->victim_knew.is_startled)
    say (story, _("The victim was startled, and could not fire."));
  if (death->victim_knew.is_blocked)
    say (story, _("A team-mate was in its line of fire."));
  if (death->victim_knew.is_dug_in)
    say (story, _("It was dug in."));
}

static void
tell_fight (GString *story, const VtDeath *death)
{
  g_autofree char *hits =
      g_strdup_printf (ngettext ("%u hit", "%u hits", death->hits_taken), death->hits_taken);

  /* Translators: the first is "3 hits". */
  say (story,
       ngettext ("It took %s from %u enemy in %.2f s.", "It took %s from %u enemies in %.2f s.",
                 death->attackers),
       hits, death->attackers, vt_seconds (death->kill.tick - death->first_shot_tick));
  if (death->shots_fired == 0)
    say (story, _("It fired no shot."));
  else
    say (story,
         ngettext ("It hit with %u of %u shot.", "It hit with %u of %u shots.", death->shots_fired),
         death->hits_given, death->shots_fired);
}

static void
tell_rules (GString *story, const GArray *spells)
{
  g_autoptr (GString) list = g_string_new (spells->len > MOST_SPELLS ? "… → " : "");

  for (guint i = spells->len - MIN (spells->len, MOST_SPELLS); i < spells->len; i++)
    {
      const VtSpell *spell = &g_array_index (spells, VtSpell, i);
      double seconds = vt_seconds (spell->last_tick + 1 - spell->first_tick);

      if (spell->rule_line > 0)
        g_string_append_printf (list, _("%s by line %u for %.2f s"), vt_state_name (spell->state),
                                         spell->rule_line, seconds);
      else
        g_string_append_printf (list, _("no rule for %.2f s"), seconds);
      if (i + 1 < spells->len)
        g_string_append (list, " → ");
    }
  say (story, _("Its last rules: %s."), list->str);
}

char *
vt_story_of_death (const VtDeath *death)
{
  g_autofree char *killer = vt_label_bot (death->killer.team, death->killer.number);
  GString *story = g_string_new (NULL);

  tell_shot (story, death, killer);
  end_topic (story);
  if (death->has_particulars)
    tell_noticing (story, death, killer);
  end_topic (story);
  tell_fight (story, death);
  end_topic (story);
  tell_rules (story, death->spells);
  return finish (story);
}

char *
vt_story_of_condition (const VtAwareness *awareness)
{
  const char *words[6], **next = words;

  if (awareness->is_dug_in)
    *next++ = _("dug in");
  if (awareness->is_startled)
    *next++ = _("startled");
  if (awareness->is_under_fire)
    *next++ = _("under fire");
  if (awareness->is_blocked)
    *next++ = _("team-mate in the way");
  if (awareness->noticed_since < 0)
    *next++ = _("unnoticed");
  *next = NULL;
  return g_strjoinv (" · ", (char **) words);
}

char *
vt_story_of_contact (const VtKnowledge *knowledge, const VtContact *contact)
{
  VtPose pose = vt_recording_get_pose (knowledge->recording, contact->bot, 0);
  g_autofree char *name = vt_label_bot (pose.team, pose.number);

  if (contact->noticed_tick >= knowledge->tick)
    return g_steal_pointer (&name);
  return g_strdup_printf (_("%s · %.1f s ago"), name,
                             vt_seconds (knowledge->tick - contact->noticed_tick));
}

static void
tell_aim (GString *story, const VtKnowledge *knowledge)
{
  const VtShot *shot = &knowledge->shot;
  VtPose enemy = vt_recording_get_pose (knowledge->recording, shot->target, 0);
  g_autofree char *name = vt_label_bot (enemy.team, enemy.number);

  say (story, shot->is_flanking
       ? _("It aims at %s from the side or behind, with a %.0f%% chance of a hit.")
       : _("It aims at %s from the front, with a %.0f%% chance of a hit."), name,
            100 * shot->chance);
  say (story, _("That bot is %.1f m away, with shelter %.2g and light %.2g."), shot->distance,
                 shot->shelter, shot->light);
  end_topic (story);
}

char *
vt_story_of_knowledge (const VtKnowledge *knowledge)
{
  const VtAwareness *awareness = &knowledge->awareness;
  VtPose pose = vt_recording_get_pose (knowledge->recording, knowledge->bot, knowledge->tick);
  g_autofree char *condition = vt_story_of_condition (awareness);
  GString *story = g_string_new (NULL);
  guint count = knowledge->contacts->len, empty = __builtin_popcountll (awareness->empty_sites);

  if (*condition != '\0')
    say (story, _("Condition: %s."), condition);
  if (awareness->noticed_since >= 0)
    say (story, _("The enemy has known of it for %.1f s."),
                   vt_seconds ((int) knowledge->tick - awareness->noticed_since));
  end_topic (story);
  if (knowledge->has_shot)
    tell_aim (story, knowledge);
  if (vt_recording_get_flag (knowledge->recording, knowledge->tick).is_hidden[pose.team])
    {
      say (story, _("It looks for the flag at x %.0f, y %.0f."), awareness->flag.x,
                     awareness->flag.y);
      if (empty > 0)
        say (story, ngettext ("%u site was empty.", "%u sites were empty.", empty), empty);
    }
  end_topic (story);
  if (count == 0)
    say (story, _("Its team knows of no enemy."));
  for (guint i = 0; i < MIN (count, MOST_CONTACTS); i++)
    {
      const VtContact *contact = &g_array_index (knowledge->contacts, VtContact, i);
      g_autofree char *name = vt_story_of_contact (knowledge, contact);

      say (story, _("%s: %.0f m away, with health %d."), name,
                     vt_point_distance (pose.position, contact->position), contact->health);
      end_topic (story);
    }
  if (count > MOST_CONTACTS)
    say (story, ngettext ("And %u more.", "And %u more.", count - MOST_CONTACTS),
         count - MOST_CONTACTS);
  return finish (story);
}

static char *
describe_score (const VtPlaceSurvey *survey, double score)
{
  double value = vt_place_survey_get_value (survey, score);

  return survey->place->prefer != NULL
             ? vt_value_describe (VT_VALUE_NUMBER, value, vt_game_vocabulary ())
             : g_strdup_printf (_("%.1f m"), value);
}

char *
vt_story_of_scores (const VtPlaceSurvey *survey)
{
  g_autofree char *worst = describe_score (survey, survey->worst),
                  *best = describe_score (survey, survey->best);

  if (isnan (survey->best))
    return NULL;
  /* Translators: the first is "prefer least light(spot)", and then come the worst and the best. */
  return g_strdup_printf (_("%s, %s to %s"), survey->preference != NULL
                                                  ? survey->preference
                                                  : _("by path"), worst, best);
}

char *
vt_story_of_survey (const VtPlaceSurvey *survey)
{
  GString *story = g_string_new (NULL);
  guint count = survey->candidates->len;

  if (count == 0)
    {
      say (story, _("No candidates: there is no %s just now, or no room to stand near it."),
                     survey->place->centre->text);
      return finish (story);
    }
  say (story, ngettext ("%u candidate.", "%u candidates.", count), count);
  for (guint i = 0; survey->parts[i] != NULL; i++)
    if (survey->rejected[i] > 0)
      say (story, _("“%s” rejects %u."), survey->parts[i], survey->rejected[i]);
  if (survey->taken > 0)
    say (story, _("Team-mates have %u."), survey->taken);
  say (story, ngettext ("%u is left.", "%u are left.", survey->passed), survey->passed);
  if (survey->chosen != NULL)
    say (story, _("It takes x %.0f, y %.0f."), survey->chosen->position.x,
                   survey->chosen->position.y);
  if (survey->chosen != NULL
      && (survey->chosen->rejection >= 0
          || (survey->place->prefer != NULL && survey->chosen->score < survey->best)))
    say (story, _("That is its earlier choice, which it keeps for now."));
  return finish (story);
}

char *
vt_story_of_candidate (const VtKnowledge *knowledge,
                       const VtPlaceSurvey *survey,
                       const VtPlaceCandidate *candidate)
{
  g_autoptr (VtExplanation) explanation = vt_match_explain_candidate_next (
      knowledge->before, knowledge->bot, survey->place, candidate->position);
  GString *text = g_string_new (survey->place->name);
  g_autofree char *score = describe_score (survey, candidate->score);

  g_string_append (text, ": ");
  if (explanation->refusals->len > 0)
    {
      g_autofree char *refusal = vt_refusal_describe (
          &g_array_index (explanation->refusals, VtRefusal, 0), vt_game_vocabulary ());

      return g_string_free (g_string_append (text, refusal), FALSE);
    }
  g_string_append_printf (text, candidate->is_chosen ? _("chosen, at %s")
                                                     : candidate->is_taken
                          ? _("a team-mate’s, at %s")
                          : _("passes, at %s"), score);
  for (guint i = 0; i < explanation->readings->len; i++)
    {
      const VtReading *reading = &g_array_index (explanation->readings, VtReading, i);
      g_autofree char *value =
          vt_value_describe (reading->type, reading->value, vt_game_vocabulary ());

      g_string_append_printf (text, " · %s = %s", reading->name, value);
    }
  return g_string_free (text, FALSE);
}
