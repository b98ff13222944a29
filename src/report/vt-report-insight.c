#include "report/vt-report-insight.h"

#include "report/vt-json.h"

static void
set_bot (JsonObject *object, const VtPose *pose, VtPoint position)
{
  json_object_set_string_member (object, "team", vt_team_name (pose->team));
  vt_json_set_count (object, "number", pose->number);
  vt_json_set_number (object, "x", position.x);
  vt_json_set_number (object, "y", position.y);
}

static void
set_awareness (JsonObject *object, const VtAwareness *awareness)
{
  json_object_set_boolean_member (object, "dug_in", awareness->is_dug_in);
  json_object_set_boolean_member (object, "startled", awareness->is_startled);
  json_object_set_boolean_member (object, "under_fire", awareness->is_under_fire);
  json_object_set_boolean_member (object, "blocked", awareness->is_blocked);
  vt_json_set_number (object, "light", awareness->light);
  if (awareness->noticed_since >= 0)
    vt_json_set_count (object, "noticed_since", awareness->noticed_since);
  else
    json_object_set_null_member (object, "noticed_since");
}

static void
add_party (JsonObject *parent, const char *key, const VtPose *pose, const VtAwareness *awareness)
{
  JsonObject *object = vt_json_add_object (parent, key);

  set_bot (object, pose, pose->position);
  json_object_set_string_member (object, "state", vt_state_name (pose->state));
  vt_json_set_count (object, "rule_line", pose->rule_line);
  if (awareness != NULL)
    set_awareness (object, awareness);
}

void
vt_report_set_death (JsonObject *parent, const VtDeath *death)
{
  if (death == NULL)
    {
      json_object_set_null_member (parent, "death");
      return;
    }

  JsonObject *object = vt_json_add_object (parent, "death");
  vt_json_set_count (object, "tick", death->kill.tick);
  add_party (object, "killer", &death->killer, death->has_particulars ? &death->killer_knew : NULL);
  add_party (object, "victim", &death->victim, death->has_particulars ? &death->victim_knew : NULL);
  vt_json_set_number (object, "distance",
                      vt_point_distance (death->kill.position, death->kill.other_position));
  if (death->has_particulars)
    {
      vt_json_set_number (object, "shelter", death->shot.shelter);
      vt_json_set_number (object, "chance", death->shot.chance);
      vt_json_set_count (object, "damage", death->shot.damage);
      json_object_set_boolean_member (object, "flanking", death->shot.is_flanking);
    }
  vt_json_set_count (object, "first_shot_tick", death->first_shot_tick);
  vt_json_set_count (object, "hits_taken", death->hits_taken);
  vt_json_set_count (object, "attackers", death->attackers);
  vt_json_set_count (object, "shots_fired", death->shots_fired);
  vt_json_set_count (object, "hits_given", death->hits_given);

  JsonArray *spells = vt_json_add_array (object, "rules");
  for (guint i = 0; i < death->spells->len; i++)
    {
      const VtSpell *spell = &g_array_index (death->spells, VtSpell, i);
      JsonObject *entry = vt_json_append_object (spells);

      vt_json_set_count (entry, "tick", spell->first_tick);
      vt_json_set_count (entry, "rule_line", spell->rule_line);
      json_object_set_string_member (entry, "state", vt_state_name (spell->state));
    }
}

static void
add_survey (JsonArray *places, const VtPlaceSurvey *survey)
{
  JsonObject *object = vt_json_append_object (places);

  json_object_set_string_member (object, "name", survey->place->name);
  vt_json_set_count (object, "candidates", survey->candidates->len);
  vt_json_set_count (object, "taken", survey->taken);
  vt_json_set_count (object, "passed", survey->passed);
  vt_json_set_number (object, "x", survey->chosen != NULL ? survey->chosen->position.x : NAN);
  vt_json_set_number (object, "y", survey->chosen != NULL ? survey->chosen->position.y : NAN);

  JsonArray *parts = vt_json_add_array (object, "where");
  for (guint i = 0; survey->parts[i] != NULL; i++)
    {
      JsonObject *entry = vt_json_append_object (parts);

      json_object_set_string_member (entry, "part", survey->parts[i]);
      vt_json_set_count (entry, "rejected", survey->rejected[i]);
    }
}

static void
set_aim (JsonObject *parent, const VtKnowledge *knowledge)
{
  const VtShot *shot = &knowledge->shot;

  if (!knowledge->has_shot)
    {
      json_object_set_null_member (parent, "aim");
      return;
    }

  JsonObject *object = vt_json_add_object (parent, "aim");
  VtPose enemy = vt_recording_get_pose (knowledge->recording, shot->target, knowledge->tick);
  set_bot (object, &enemy, enemy.position);
  vt_json_set_number (object, "distance", shot->distance);
  vt_json_set_number (object, "shelter", shot->shelter);
  vt_json_set_number (object, "light", shot->light);
  vt_json_set_number (object, "chance", shot->chance);
  json_object_set_boolean_member (object, "flanking", shot->is_flanking);
}

void
vt_report_set_knowledge (JsonObject *parent, const VtKnowledge *knowledge)
{
  if (knowledge == NULL)
    {
      json_object_set_null_member (parent, "knowledge");
      return;
    }

  JsonObject *object = vt_json_add_object (parent, "knowledge");
  set_awareness (object, &knowledge->awareness);
  set_aim (object, knowledge);

  JsonArray *enemies = vt_json_add_array (object, "enemies");
  for (guint i = 0; i < knowledge->contacts->len; i++)
    {
      const VtContact *contact = &g_array_index (knowledge->contacts, VtContact, i);
      VtPose pose = vt_recording_get_pose (knowledge->recording, contact->bot, 0);
      JsonObject *entry = vt_json_append_object (enemies);

      set_bot (entry, &pose, contact->position);
      vt_json_set_count (entry, "health", contact->health);
      vt_json_set_count (entry, "noticed_tick", contact->noticed_tick);
    }

  JsonArray *places = vt_json_add_array (object, "places");
  for (guint i = 0; i < knowledge->n_surveys; i++)
    add_survey (places, &knowledge->surveys[i]);
}
