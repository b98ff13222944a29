/* The camera rig, which eases the camera towards a goal by exponential smoothing. Its motion
 * depends on real time alone, never on the frame rate or on the speed of the match, and it keeps
 * the eye above the terrain and out of walls. */
#pragma once

#include "render/camera/vt-tour.h"
#include "render/scene/vt-scene.h"

/* Degrees. */
#define VT_HOME_PITCH 60

typedef enum
{
  VT_CAMERA_RIG_FREE,
  VT_CAMERA_RIG_FOLLOW,
  VT_CAMERA_RIG_ACTION, /* see vt_director_aim() */
  VT_CAMERA_RIG_WALK,
  VT_CAMERA_RIG_TOUR,
} VtCameraRigMode;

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
  VtCameraRigMode mode;
  gboolean at_home; /* it shows the whole map, and goes on doing so when the picture is resized */

  int controls[VT_N_CONTROLS]; /* -1, 0 or 1, for as long as a key is held */
  double pan_time;             /* seconds that it has panned without a break */

  guint followed;
  VtTour *tour;
  double tour_time;
} VtCameraRig;

void vt_camera_rig_clear (VtCameraRig *rig);

/* Moves on by @seconds. Returns whether it would move further, if the scene stood still. */
gboolean vt_camera_rig_advance (VtCameraRig *rig, const VtScene *scene, double seconds);

/* Ends any glide at once. */
void vt_camera_rig_arrive (VtCameraRig *rig, const VtScene *scene);

void vt_camera_rig_set_aspect (VtCameraRig *rig, const VtScene *scene, double aspect);

/* Takes on the camera of @other at once, as a linked view does. */
void vt_camera_rig_take (VtCameraRig *rig, const VtCameraRig *other);

/* Each of these starts a glide; the first, to a view of the whole map. */
void vt_camera_rig_survey (VtCameraRig *rig, const VtScene *scene, double yaw, double pitch);
void vt_camera_rig_go_to (VtCameraRig *rig, const VtScene *scene, VtPoint point);
void vt_camera_rig_look_at (VtCameraRig *rig, const VtScene *scene, graphene_point3d_t point);

/* What the picture's @place shows stays there. A @factor below 1 comes closer. */
void vt_camera_rig_zoom (VtCameraRig *rig, const VtScene *scene, VtPoint place, double factor);

/* These two act at once. The first brings @point of the world to @place in the picture; the second
 * orbits the focus by so many degrees, or in a walk looks around. */
void vt_camera_rig_drag (VtCameraRig *rig,
                         const VtScene *scene,
                         graphene_point3d_t point,
                         VtPoint place);
void vt_camera_rig_turn (VtCameraRig *rig, const VtScene *scene, double yaw, double pitch);

void vt_camera_rig_follow (VtCameraRig *rig, const VtScene *scene, guint bot);
void vt_camera_rig_watch_action (VtCameraRig *rig, const VtScene *scene);
void vt_camera_rig_walk (VtCameraRig *rig, const VtScene *scene);
void vt_camera_rig_tour (VtCameraRig *rig, const VtScene *scene);

/* Back to the free camera. */
void vt_camera_rig_stop (VtCameraRig *rig, const VtScene *scene);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtCameraRig, vt_camera_rig_clear)
