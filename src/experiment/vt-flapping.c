#include "experiment/vt-flapping.h"

#include <glib/gi18n.h>

/* A bot that keeps to a rule for longer has made up its mind. */
#define LONGEST_SPELL_TICKS (VT_TICKS_PER_SECOND / 2)

/* Fewer swaps in a row are an enemy passing in and out of sight. */
#define FEWEST_SWAPS 20

void
vt_flaps_add (GArray *flaps, const VtFlap *flap)
{
  for (guint i = 0; i < flaps->len; i++)
    {
      VtFlap *known = &g_array_index (flaps, VtFlap, i);

      if (known->player == flap->player && known->lines[0] == flap->lines[0]
          && known->lines[1] == flap->lines[1])
        {
          VtFlap sum = flap->bout_swaps > known->bout_swaps ? *flap : *known;

          sum.swaps = known->swaps + flap->swaps;
          *known = sum;
          return;
        }
    }
  g_array_append_vals (flaps, flap, 1);
}

void
vt_flap_detector_finish (VtFlapDetector *detector, GArray *flaps)
{
  if (detector->swaps >= FEWEST_SWAPS)
    vt_flaps_add (flaps, &(VtFlap){ .player = detector->team,
                                    .team = detector->team,
                                    .lines = { MIN (detector->line, detector->line_before),
                                               MAX (detector->line, detector->line_before) },
                                    .swaps = detector->swaps,
                                    .number = detector->number,
                                    .first_tick = detector->first_tick,
                                    .last_tick = detector->last_tick,
                                    .bout_swaps = detector->swaps });
  detector->swaps = 0;
}

void
vt_flap_detector_feed (VtFlapDetector *detector, guint tick, guint line, GArray *flaps)
{
  g_assert (tick >= detector->last_tick);
  if (line == detector->line)
    return;
  if (line != detector->line_before || tick - detector->last_tick > LONGEST_SPELL_TICKS)
    vt_flap_detector_finish (detector, flaps);
  if (detector->swaps++ == 0)
    detector->first_tick = tick;
  detector->last_tick = tick;
  detector->line_before = detector->line;
  detector->line = line;
}

GArray *
vt_flaps_from_recording (const VtRecording *recording)
{
  GArray *flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));

  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    {
      VtPose pose = vt_recording_get_pose (recording, bot, 0);
      VtFlapDetector detector = { pose.team, pose.number };
      g_autoptr (GArray) spells = vt_recording_list_spells (recording, bot, G_MAXUINT);

      for (guint i = 0; i < spells->len; i++)
        {
          const VtSpell *spell = &g_array_index (spells, VtSpell, i);

          vt_flap_detector_feed (&detector, spell->first_tick, spell->rule_line, flaps);
        }
      vt_flap_detector_finish (&detector, flaps);
    }
  return flaps;
}

const char *
vt_flap_get_cure (void)
{
  return _("Add “for”, as in “for 1 s”, to the upper rule, so that a bot keeps to it for a while.");
}

char *
vt_flap_describe (const VtFlap *flap)
{
  g_autofree char *lines =
      flap->lines[0] == 0 ? g_strdup_printf (_("line %u and no rule"), flap->lines[1])
                          : g_strdup_printf (_("lines %u and %u"), flap->lines[0], flap->lines[1]);

  /* Translators: the first is "lines 3 and 5", and the second a bot's team. */
  return g_strdup_printf (
      _("Bots flap between %s: %s:%u swaps %u times in %.1f s, from tick %u. %s"), lines,
         vt_team_name (flap->team), flap->number, flap->bout_swaps,
         (double) (flap->last_tick - flap->first_tick) / VT_TICKS_PER_SECOND, flap->first_tick,
         vt_flap_get_cure ());
}
