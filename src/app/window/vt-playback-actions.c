#include "app/window/vt-playback-actions.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/panels/vt-event-symbol.h"

static void
restart (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  vt_playback_seek (vt_workbench_get_playback (workbench), 0);
}

static void
go_to_end (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  VtPlayback *playback = vt_workbench_get_playback (workbench);

  vt_playback_pause_at (playback, vt_playback_get_last_tick (playback));
}

static void
step (GSimpleAction *action, GVariant *ticks, gpointer workbench)
{
  VtPlayback *playback = vt_workbench_get_playback (workbench);

  vt_playback_pause_at (playback,
                        (double) vt_playback_get_tick (playback) + g_variant_get_int32 (ticks));
}

static void
seek (GSimpleAction *action, GVariant *tick, gpointer workbench)
{
  vt_playback_pause_at (vt_workbench_get_playback (workbench), g_variant_get_int32 (tick));
}

static void
next_event (GSimpleAction *action, GVariant *target, gpointer workbench)
{
  VtPlayback *playback = vt_workbench_get_playback (workbench);
  int direction = g_variant_get_int32 (target) > 0 ? 1 : -1;
  int now = (int) vt_playback_get_tick (playback);
  int nearest = direction > 0 ? (int) vt_playback_get_last_tick (playback) : 0;

  for (guint pane = 0; pane < vt_playback_count_panes (playback); pane++)
    {
      g_autoptr (GArray) events =
          vt_recording_list_events (vt_playback_get_recording (playback, pane), 0, G_MAXUINT);

      for (guint i = 0; i < events->len; i++)
        {
          const VtEvent *event = &g_array_index (events, VtEvent, i);
          int tick = (int) event->tick;

          if (vt_event_is_marked (event->kind) && (tick - now) * direction > 0
              && (nearest - tick) * direction > 0)
            nearest = tick;
        }
    }
  vt_playback_pause_at (playback, nearest);
}

static void
change_speed (GSimpleAction *action, GVariant *steps, gpointer workbench)
{
  VtPlayback *playback = vt_workbench_get_playback (workbench);
  guint count;
  const double *speeds = vt_playback_list_speeds (&count);
  gint64 index = 0;

  while (speeds[index] < vt_playback_get_speed (playback))
    index++;
  index += g_variant_get_int32 (steps);
  vt_playback_set_speed (playback, speeds[CLAMP (index, 0, count - 1)]);
}

/* To the first, or from one of them to the next. */
static void
go_to_divergence (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  VtPlayback *playback = vt_workbench_get_playback (workbench);
  guint count;
  const VtParting *partings = vt_playback_list_partings (playback, &count), *next = partings;

  if (count == 0)
    return;
  for (guint i = 0; i + 1 < count; i++)
    if (partings[i].tick == vt_playback_get_tick (playback))
      next = &partings[i + 1];
  vt_playback_pause_at (playback, next->tick);
  vt_selection_set_bot (vt_workbench_get_selection (workbench), next->other_pane, (int) next->bot);
  vt_display_follow (vt_workbench_get_display (workbench), next->other_pane, (int) next->bot);
  vt_workbench_notice (workbench, _("%s and %s first differ here"), vt_word_pane (next->pane),
                                     vt_word_pane (next->other_pane));
}

static void
enable_divergence (GSimpleAction *action, GParamSpec *spec, VtPlayback *playback)
{
  guint count;

  g_simple_action_set_enabled (action, vt_playback_list_partings (playback, &count) != NULL);
}

void
vt_playback_actions_add (VtWorkbench *workbench)
{
  static const GActionEntry entries[] = {
    { "restart", restart },
    { "go-to-end", go_to_end },
    { "step", step, "i" },
    { "seek", seek, "i" },
    { "next-event", next_event, "i" },
    { "change-speed", change_speed, "i" },
    { "go-to-divergence", go_to_divergence },
  };
  GActionMap *actions = vt_workbench_get_actions (workbench);
  VtPlayback *playback = vt_workbench_get_playback (workbench);
  g_autoptr (GPropertyAction) play = g_property_action_new ("play", playback, "playing");
  GAction *divergence;

  g_action_map_add_action (actions, G_ACTION (play));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), workbench);

  divergence = g_action_map_lookup_action (actions, "go-to-divergence");
  enable_divergence (G_SIMPLE_ACTION (divergence), NULL, playback);
  VT_FOLLOW (divergence, playback, "notify::last-tick", enable_divergence);
}
