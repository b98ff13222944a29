#include "render/overlays/vt-trails.h"

#define STRIDE 2       /* ticks between looks */
#define BLOCK_TICKS 64 /* a trail has a corner at each multiple, so that it can start there */
#define DEVIATION 0.12 /* metres that a trail may stray from the track */

typedef struct
{
  GArray *points;             /* VtTrailPoint */
  guint first_tick, end_tick; /* what they cover: whole blocks */
} Trail;

struct _VtTrails
{
  VtRecording *recording;
  GArray *trails; /* Trail, by bot */
  GArray *answer; /* VtTrailPoint */
};

static void
clear_trail (gpointer data)
{
  g_clear_pointer (&((Trail *) data)->points, g_array_unref);
}

VtTrails *
vt_trails_new (void)
{
  VtTrails *trails = g_new0 (VtTrails, 1);

  trails->trails = g_array_new (FALSE, TRUE, sizeof (Trail));
  g_array_set_clear_func (trails->trails, clear_trail);
  trails->answer = g_array_new (FALSE, FALSE, sizeof (VtTrailPoint));
  return trails;
}

void
vt_trails_free (VtTrails *trails)
{
  g_clear_pointer (&trails->recording, vt_recording_unref);
  g_array_unref (trails->trails);
  g_array_unref (trails->answer);
  g_free (trails);
}

static gboolean
is_straight (const VtTrailPoint *first, const VtTrailPoint *last)
{
  for (const VtTrailPoint *point = first + 1; point < last; point++)
    if (point->state != last->state
        || vt_point_distance_squared (
               point->position,
               vt_point_on_segment (point->position, first->position, last->position))
               > DEVIATION * DEVIATION)
      return FALSE;
  return TRUE;
}

/* Appends the corners after @first_tick up to @last_tick, at most a block later. */
static void
trace (const VtRecording *recording, guint bot, guint first_tick, guint last_tick, GArray *points)
{
  VtTrailPoint track[BLOCK_TICKS / STRIDE + 1];
  guint count = 0, corner = 0;

  for (guint tick = first_tick; tick <= last_tick; tick += STRIDE)
    {
      VtPose pose = vt_recording_get_pose (recording, bot, tick);

      track[count++] = (VtTrailPoint){ pose.position, tick, pose.state };
    }
  for (guint i = 1; i < count; i++)
    if (i + 1 == count || !is_straight (&track[corner], &track[i + 1]))
      {
        corner = i;
        g_array_append_val (points, track[i]);
      }
}

static Trail *
get_trail (VtTrails *trails, VtRecording *recording, guint bot)
{
  Trail *trail;

  if (trails->recording != recording)
    {
      g_clear_pointer (&trails->recording, vt_recording_unref);
      trails->recording = vt_recording_ref (recording);
      g_array_set_size (trails->trails, 0);
      g_array_set_size (trails->trails, vt_recording_count_bots (recording));
    }
  trail = &g_array_index (trails->trails, Trail, bot);
  if (trail->points == NULL)
    trail->points = g_array_new (FALSE, FALSE, sizeof (VtTrailPoint));
  return trail;
}

const VtTrailPoint *
vt_trails_get (VtTrails *trails,
               VtRecording *recording,
               guint bot,
               guint first_tick,
               guint last_tick,
               guint *count)
{
  Trail *trail = get_trail (trails, recording, bot);
  guint start = first_tick - first_tick % BLOCK_TICKS, end = last_tick - last_tick % BLOCK_TICKS;
  VtPose pose = vt_recording_get_pose (recording, bot, first_tick);
  VtTrailPoint first = { pose.position, first_tick, pose.state };

  if (start < trail->first_tick || start > trail->end_tick)
    {
      g_array_set_size (trail->points, 0);
      trail->first_tick = trail->end_tick = start;
    }
  for (; trail->end_tick < end; trail->end_tick += BLOCK_TICKS)
    trace (recording, bot, trail->end_tick, trail->end_tick + BLOCK_TICKS, trail->points);

  g_array_set_size (trails->answer, 0);
  g_array_append_val (trails->answer, first);
  for (guint i = 0; i < trail->points->len; i++)
    {
      const VtTrailPoint *point = &g_array_index (trail->points, VtTrailPoint, i);

      if (point->tick > first_tick && point->tick <= end)
        g_array_append_val (trails->answer, *point);
    }
  trace (recording, bot, MAX (end, first_tick), last_tick, trails->answer);

  *count = trails->answer->len;
  return (const VtTrailPoint *) (gconstpointer) trails->answer->data;
}
