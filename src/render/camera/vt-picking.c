#include "render/camera/vt-picking.h"

#include <glib/gi18n.h>

#include "render/overlays/vt-badges.h"
#include "render/overlays/vt-place-overlay.h"

#define BOT_SLACK 12 /* units by which the pointer may miss */
#define MARKER_SLACK 22

VtPoint
vt_render_frame_to_share (const VtRenderFrame *frame, VtPoint place)
{
  VtPoint size = vt_render_frame_get_size (frame);

  return vt_point (place.x / size.x, place.y / size.y);
}

static gboolean
locate_actor (const VtRenderFrame *frame, guint actor, VtPoint *place)
{
  return vt_render_frame_locate (frame, vt_actor_get_point (&frame->scene->actors[actor], 0.7),
                                 place, NULL);
}

/* Of the actors from @first up to @end, the one that is hit, or else the nearest within @slack. */
static int
pick_actor (const VtRenderFrame *frame, VtPoint place, int first, int end, double slack)
{
  graphene_ray_t ray = vt_camera_get_ray (&frame->camera, vt_render_frame_to_share (frame, place));
  int picked = vt_scene_pick (frame->scene, &ray);

  if (picked >= first && picked < end)
    return picked;

  picked = -1;
  for (int actor = first; actor < end; actor++)
    {
      VtPoint middle;

      if (locate_actor (frame, actor, &middle) && vt_point_distance (middle, place) < slack)
        {
          slack = vt_point_distance (middle, place);
          picked = actor;
        }
    }
  return picked;
}

int
vt_pick_bot (const VtRenderFrame *frame, VtPoint place)
{
  g_autoptr (GArray) badges = vt_badges_lay_out (frame);
  int actor;

  for (guint i = badges->len; i-- > 0;)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);
      VtPoint number = vt_point (badge->centre.x, badge->centre.y - badge->numbered * VT_BADGE_TAB);

      if (vt_point_distance (place, vt_point_on_segment (place, number, badge->centre))
          < badge->size / 2)
        return badge->bot;
    }

  actor = pick_actor (frame, place, VT_FIRST_BOT_ACTOR, VT_FIRST_BOT_ACTOR + frame->scene->n_bots,
                      BOT_SLACK);
  return actor >= 0 ? actor - VT_FIRST_BOT_ACTOR : VT_NO_BOT;
}

int
vt_pick_marker (const VtRenderFrame *frame, VtPoint place)
{
  return pick_actor (frame, place, 0, VT_N_MARKERS, MARKER_SLACK);
}

GArray *
vt_pick_bots_within (const VtRenderFrame *frame, VtBounds box)
{
  GArray *bots = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint bot = 0; bot < frame->scene->n_bots; bot++)
    {
      VtPoint place;

      if (frame->scene->poses[bot].health > 0
          && locate_actor (frame, VT_FIRST_BOT_ACTOR + bot, &place) && place.x >= box.min.x
          && place.x <= box.max.x && place.y >= box.min.y && place.y <= box.max.y)
        g_array_append_val (bots, bot);
    }
  return bots;
}

char *
vt_pick_describe (const VtRenderFrame *frame, VtPoint place)
{
  const VtSpace *space = frame->scene->setup->space;
  int bot = vt_pick_bot (frame, place);
  const VtSkeletonNode *node;
  graphene_point3d_t hit;
  VtPoint point;
  char *verdict;

  if (bot != VT_NO_BOT && frame->scene->poses[bot].health == 0)
    {
      const VtEvent *death = &frame->scene->lives[bot].death;
      const VtPose *pose = &frame->scene->poses[bot];

      return g_strdup_printf (pose->team == VT_TEAM_RED
                              ? _("Red %u · killed by Blue %u from %.1f m at tick %u")
                              : _("Blue %u · killed by Red %u from %.1f m at tick %u"),
                                   pose->number, frame->scene->poses[death->bot].number,
                                   vt_point_distance (death->position, death->other_position),
                                   death->tick);
    }
  if (bot != VT_NO_BOT)
    {
      const VtPose *pose = &frame->scene->poses[bot];

      return g_strdup_printf (pose->team == VT_TEAM_RED
                              ? _("Red %u · %s · health %d · rule line %u")
                              : _("Blue %u · %s · health %d · rule line %u"), pose->number,
                                   vt_state_name (pose->state), pose->health, pose->rule_line);
    }

  if (!vt_scene_find_ground (frame->scene, &frame->camera, vt_render_frame_to_share (frame, place),
                             &hit))
    return NULL;
  point = vt_world_to_map (hit);
  verdict = vt_place_overlay_describe (frame, point);
  if (verdict != NULL)
    return verdict;
  node = vt_skeleton_node_at (vt_space_get_skeleton (space), point);
  if (node == NULL)
    return NULL;

  /* Translators: leave width, curvature, connectivity and openness, which are words of rule files.
   */
  return g_strdup_printf (
      _("x %.1f y %.1f · width %.1f m · curvature %.2f /m · connectivity %u · openness %.0f m²"),
         point.x, point.y, node->width, node->curvature, node->connectivity,
         vt_space_openness_at (space, point));
}
