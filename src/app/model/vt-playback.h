/* The recordings on screen, one in each pane, and the playhead that they share.
 *
 * Properties:
 *   recordings    a pane has another recording, or there are more or fewer panes
 *   last-tick     notified too when a recording gets its outcome, or the partings are found
 *   position      the playhead, every frame while playing. For the 3D view
 *   tick          notified when what the playhead shows has changed, by any of the above, but at
 *                 most ten times a second while playing. For all other panels
 *   error         why a match could not be played to its end
 *   playing, speed
 */
#pragma once

#include "replay/vt-recording.h"

#define VT_MAX_PANES 4
#define VT_MIN_SPEED 0.1
#define VT_MAX_SPEED 32.0

#define VT_TYPE_PLAYBACK (vt_playback_get_type ())
G_DECLARE_FINAL_TYPE (VtPlayback, vt_playback, VT, PLAYBACK, GObject)

VtPlayback *vt_playback_new (void);

/* 0 until the first match has loaded. */
guint vt_playback_count_panes (VtPlayback *self);

/* NULL for an empty pane. It may still be growing. Take a reference to use it on a worker. */
VtRecording *vt_playback_get_recording (VtPlayback *self, guint pane);

/* The panes end at the first NULL. The playhead stays if @keep_playhead; else the match plays from
 * its start.
 */
void vt_playback_set_recordings (VtPlayback *self,
                                 VtRecording *const recordings[VT_MAX_PANES],
                                 gboolean keep_playhead);

/* Whether @pane is there, and on the map of the first. */
gboolean vt_playback_shares_map (VtPlayback *self, guint pane);

/* Whether a worker is still playing into a recording. */
gboolean vt_playback_is_growing (VtPlayback *self);

/* That of the longer recording, so far. */
guint vt_playback_get_last_tick (VtPlayback *self);

/* The playhead in ticks: with its fraction, and without. It may be past a pane's last tick. */
double vt_playback_get_position (VtPlayback *self);
guint vt_playback_get_tick (VtPlayback *self);
void vt_playback_seek (VtPlayback *self, double position);
void vt_playback_pause_at (VtPlayback *self, double position);

/* Playing from the end starts again. */
gboolean vt_playback_get_playing (VtPlayback *self);
void vt_playback_set_playing (VtPlayback *self, gboolean playing);

/* Match seconds to a real second. */
double vt_playback_get_speed (VtPlayback *self);
void vt_playback_set_speed (VtPlayback *self, double speed);

/* The speeds that the window offers, rising from VT_MIN_SPEED to VT_MAX_SPEED. */
const double *vt_playback_list_speeds (guint *count);

/* Moves a playing playhead on by @seconds of real time; the window calls it for each frame. */
void vt_playback_advance (VtPlayback *self, double seconds);

/* The first tick at which a bot decides differently in two panes. */
typedef struct
{
  guint tick, bot;
  guint pane, other_pane; /* the second is the later */
} VtParting;

/* Where any two panes part, by rising tick and with one for each tick. There are none until all
 * matches have been played. */
const VtParting *vt_playback_list_partings (VtPlayback *self, guint *count);
