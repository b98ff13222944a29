/* What moves the camera. Its motion depends on real time alone, never on the frame rate or on the
 * speed of the match, and it keeps the eye above the terrain and out of walls. */
#pragma once

#include "render/camera/vt-tour.h"
#include "render/vt-scene.h"

/* Degrees. */
#define VT_HOME_PITCH 60

typedef enum
{
  VT_PILOT_FREE,
  VT_PILOT_FOLLOW,
  VT_PILOT_ACTION, /* see vt_director_aim() */
  VT_PILOT_WALK,
  VT_PILOT_TOUR,
} VtPilotMode;

typedef enum
{
  VT_CONTROL_RIGHT,
  VT_CONTROL_FORWARD,
  VT_CONTROL_UP, /* zooms out, but in a walk */
  VT_CONTROL_TURN,
  VT_CONTROL_TILT,
  VT_N_CONTROLS,
} VtControl;

/* Start with all zeros and a survey. Only the controls are for writing. */
typedef struct
{
  VtCamera camera;
  VtCamera goal; /* what the camera glides to */
  VtPilotMode mode;
  gboolean at_home; /* it shows the whole map, and goes on doing so when the picture is resized */

  int controls[VT_N_CONTROLS]; /* -1, 0 or 1, for as long as a key is held */
  double pan_time;             /* seconds that it has panned without a break */

  guint followed;
  VtTour *tour;
  double tour_time;
} VtPilot;

void vt_pilot_clear (VtPilot *pilot);

/* Moves on by @seconds. Returns whether it would move further, if the scene stood still. */
gboolean vt_pilot_advance (VtPilot *pilot, const VtScene *scene, double seconds);

/* Ends any glide at once. */
void vt_pilot_arrive (VtPilot *pilot, const VtScene *scene);

void vt_pilot_set_aspect (VtPilot *pilot, const VtScene *scene, double aspect);

/* Takes on the camera of @other at once, as a linked view does. */
void vt_pilot_take (VtPilot *pilot, const VtPilot *other);

/* Each of these starts a glide; the first, to a view of the whole map. */
void vt_pilot_survey (VtPilot *pilot, const VtScene *scene, double yaw, double pitch);
void vt_pilot_go_to (VtPilot *pilot, const VtScene *scene, VtPoint point);
void vt_pilot_look_at (VtPilot *pilot, const VtScene *scene, graphene_point3d_t point);

/* What the picture's @place shows stays there. A @factor below 1 comes closer. */
void vt_pilot_zoom (VtPilot *pilot, const VtScene *scene, VtPoint place, double factor);

/* These two act at once. The first brings @point of the world to @place in the picture; the second
 * orbits the focus by so many degrees, or in a walk looks around. */
void vt_pilot_drag (VtPilot *pilot, const VtScene *scene, graphene_point3d_t point, VtPoint place);
void vt_pilot_turn (VtPilot *pilot, const VtScene *scene, double yaw, double pitch);

void vt_pilot_follow (VtPilot *pilot, const VtScene *scene, guint bot);
void vt_pilot_watch_action (VtPilot *pilot, const VtScene *scene);
void vt_pilot_walk (VtPilot *pilot, const VtScene *scene);
void vt_pilot_tour (VtPilot *pilot, const VtScene *scene);

/* Back to the free camera. */
void vt_pilot_stop (VtPilot *pilot, const VtScene *scene);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtPilot, vt_pilot_clear)
