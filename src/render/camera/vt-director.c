#include "render/camera/vt-director.h"

/* Ticks. */
#define HINDSIGHT 20
#define FORESIGHT 40 /* what a new shot takes in */
#define NOTICE 10    /* and what must be in the present one */
#define STRIDE 10

/* Metres. */
#define MARGIN 3
#define LEAST_REACH 7 /* from the middle of a shot to its sides */

#define TOO_FAR 1.8 /* times the distance of a new shot */

typedef enum
{
  SUBJECT_FIGHT,
  SUBJECT_CARRIER,
  SUBJECT_LIVING,
  N_SUBJECTS,
} Subject;

/* Grows the bounds of each subject by where it is at @tick. */
static void
gather (const VtScene *scene, guint tick, VtBounds bounds[N_SUBJECTS])
{
  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      VtPose pose = vt_recording_get_pose (scene->recording, bot, tick);

      if (pose.health == 0)
        continue;
      vt_bounds_include (&bounds[SUBJECT_LIVING], pose.position);
      if (pose.has_flag)
        vt_bounds_include (&bounds[SUBJECT_CARRIER], pose.position);
      if (pose.aim_bot == VT_NO_BOT)
        continue;
      vt_bounds_include (&bounds[SUBJECT_FIGHT], pose.position);
      vt_bounds_include (&bounds[SUBJECT_FIGHT],
                         vt_recording_get_pose (scene->recording, pose.aim_bot, tick).position);
    }
}

static gboolean
is_empty (VtBounds bounds)
{
  return bounds.min.x > bounds.max.x;
}

static gboolean
shows (const VtCamera *camera, VtBounds bounds)
{
  for (guint i = 0; i < 4; i++)
    {
      VtPoint corner =
          vt_point (i & 1 ? bounds.max.x : bounds.min.x, i & 2 ? bounds.max.y : bounds.min.y);
      VtPoint place = { -1, -1 };

      vt_camera_project (camera, vt_world_point (corner, camera->focus_height), &place);
      if (fabs (place.x - 0.5) > 0.46 || fabs (place.y - 0.52) > 0.39)
        return FALSE;
    }
  return TRUE;
}

static VtCamera
make_shot (const VtScene *scene, const VtCamera *camera, VtBounds bounds)
{
  VtPoint centre = vt_bounds_centre (bounds), size = vt_bounds_size (bounds);
  double margin = MARGIN + 0.06 * vt_point_length (size);
  VtPoint reach = { MAX (size.x / 2 + margin, LEAST_REACH),
                    MAX (size.y / 2 + margin, LEAST_REACH) };

  /* The centre may be on a hill, but the flag's place is on the bots' level. */
  return vt_camera_frame ((VtBounds){ vt_point_sub (centre, reach), vt_point_add (centre, reach) },
                          vt_scene_on_ground (scene, scene->flag.position, 0).y, camera->yaw,
                          camera->pitch, camera->aspect);
}

void
vt_director_aim (const VtScene *scene, VtCamera *camera)
{
  VtBounds soon[N_SUBJECTS], later[N_SUBJECTS];
  guint now = (guint) scene->tick / STRIDE * STRIDE;
  Subject subject = 0;
  VtCamera shot;

  for (Subject i = 0; i < N_SUBJECTS; i++)
    soon[i] = vt_bounds_empty ();
  vt_bounds_include (&soon[SUBJECT_LIVING], scene->flag.position);
  gather (scene, (guint) scene->tick, soon);
  for (guint tick = now - MIN (now, HINDSIGHT); tick <= now + NOTICE; tick += STRIDE)
    gather (scene, tick, soon);
  memcpy (later, soon, sizeof later);
  for (guint tick = now + NOTICE + STRIDE; tick <= now + FORESIGHT; tick += STRIDE)
    gather (scene, tick, later);

  while (subject < SUBJECT_LIVING && is_empty (soon[subject]))
    subject++;

  shot = make_shot (scene, camera, later[subject]);
  if (!shows (camera, soon[subject]) || camera->distance > TOO_FAR * shot.distance)
    *camera = shot;
}
