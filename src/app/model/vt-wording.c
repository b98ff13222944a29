#include "app/model/vt-wording.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "charts/vt-labels.h"

char *
vt_word_time (guint tick)
{
  return g_strdup_printf ("%u:%05.2f", tick / (60 * VT_TICKS_PER_SECOND),
                          (double) (tick % (60 * VT_TICKS_PER_SECOND)) / VT_TICKS_PER_SECOND);
}

const char *
vt_word_pane (guint pane)
{
  static const char *const names[] = { "A", "B", "C", "D" };

  return names[pane];
}

char *
vt_word_bot (const VtRecording *recording, guint bot)
{
  VtPose pose = vt_recording_get_pose (recording, bot, 0);

  return vt_label_bot (pose.team, pose.number);
}

char *
vt_word_event (const VtRecording *recording, const VtEvent *event)
{
  g_autofree char *bot = event->bot != VT_NO_BOT ? vt_word_bot (recording, event->bot) : NULL;
  g_autofree char *other = event->other != VT_NO_BOT ? vt_word_bot (recording, event->other) : NULL;
  const VtOutcome *outcome = vt_recording_get_outcome (recording);

  switch (event->kind)
    {
    case VT_EVENT_MISS:
      return g_strdup_printf (_("%s misses %s"), bot, other);
    case VT_EVENT_HIT:
      return g_strdup_printf (_("%s hits %s"), bot, other);
    case VT_EVENT_KILL:
      return g_strdup_printf (_("%s kills %s"), bot, other);
    case VT_EVENT_PICK_UP:
      return g_strdup_printf (_("%s takes the flag"), bot);
    case VT_EVENT_DROP:
      return g_strdup_printf (_("%s drops the flag"), bot);
    case VT_EVENT_CAPTURE:
      return g_strdup_printf (_("%s captures the flag"), bot);
    case VT_EVENT_RESPAWN:
      return g_strdup_printf (_("%s is back"), bot);
    case VT_EVENT_FIND:
      return g_strdup_printf (_("%s finds the flag"), bot);
    default:
      return outcome != NULL ? vt_label_outcome (recording) : g_strdup ("");
    }
}

char *
vt_word_match (const VtRecording *recording)
{
  g_autofree char *red = vt_label_team_version (recording, VT_TEAM_RED);
  g_autofree char *blue = vt_label_team_version (recording, VT_TEAM_BLUE);

  /* Translators: the rule files of the red and the blue team. */
  return g_strdup_printf (_("%s vs %s"), red, blue);
}

char *
vt_word_date (gint64 time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (time);

  if (then == NULL)
    return g_strdup ("");
  if (g_date_time_get_year (then) != g_date_time_get_year (now))
    return g_date_time_format (then, "%x");
  if (g_date_time_get_day_of_year (then) == g_date_time_get_day_of_year (now))
    return g_date_time_format (then, "%R");
  /* Translators: the day, month and time, as for g_date_time_format(). xgettext:no-c-format */
  return g_date_time_format (then, _("%-e %b %R"));
}
