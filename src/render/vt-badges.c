#include "render/vt-badges.h"

#include "charts/vt-icons.h"
#include "render/vt-signs.h"

#define FEW_BADGES 32 /* these are large, numbered, and kept apart */
#define MANY_BADGES 240
#define LARGE 27 /* units across */
#define MEDIUM 18
#define SMALL 13
#define TAB 15 /* the width of the number's tab */
#define AIM_TAB 26
#define GAP 4 /* above the head */
#define HEALTH_STEPS 20

typedef struct
{
  VtTeam team;
  VtState state;
  int health; /* in steps */
  gboolean selected;
} Look;

gboolean
vt_render_frame_locate (const VtRenderFrame *frame,
                        graphene_point3d_t point,
                        VtPoint *place,
                        double *depth)
{
  VtPoint size = vt_render_frame_get_size (frame), share;
  double distance = vt_camera_project (&frame->camera, point, &share);

  if (distance < 0.5 || fabs (share.x - 0.5) > 0.55 || fabs (share.y - 0.5) > 0.6)
    return FALSE;
  if (vt_render_frame_is_close (frame))
    {
      graphene_ray_t ray = vt_camera_get_ray (&frame->camera, share);

      if (isfinite (vt_scene_cast (frame->scene, &ray, distance)))
        return FALSE;
    }
  *place = vt_point (share.x * size.x, share.y * size.y);
  if (depth != NULL)
    *depth = distance;
  return TRUE;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const VtBadge *first = a, *second = b;

  return (first->depth < second->depth) - (first->depth > second->depth);
}

/* Lifts @badge until it leaves @place free. */
static void
keep_off (VtBadge *badge, VtPoint place)
{
  double aside = (badge->centre.x - TAB / 2.0 - place.x) / (LARGE + TAB / 2.0);
  double room = (LARGE / 2.0 + GAP + 3) * sqrt (MAX (0, 1 - aside * aside));

  if (fabs (badge->centre.y - place.y) < room)
    badge->centre.y = place.y - room;
}

/* Pushes overlapping badges apart, and never down. */
static void
push_apart (VtBadge *badges, guint count)
{
  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < i; j++)
      {
        VtPoint apart = vt_point_sub (badges[i].centre, badges[j].centre);
        const VtBadge *left = apart.x < 0 ? &badges[i] : &badges[j];
        double width = LARGE + TAB + 3 + (left->aim_bot != VT_NO_BOT ? AIM_TAB : 0);
        VtPoint share = vt_point (apart.x / width + 1e-3, apart.y / (LARGE + 3));
        double overlap = 1 - vt_point_length (share);
        VtPoint push = vt_point_scale (vt_point_unit (share), overlap * LARGE / 2);

        if (overlap <= 0)
          continue;
        badges[i].centre = vt_point_add (badges[i].centre, vt_point (push.x, MIN (0, 2 * push.y)));
        badges[j].centre = vt_point_sub (badges[j].centre, vt_point (push.x, MAX (0, 2 * push.y)));
      }
}

/* So that badges hide neither each other, nor a bot, nor the flag. */
static void
spread (const VtRenderFrame *frame, VtBadge *badges, guint count)
{
  const VtActor *flag = &frame->scene->actors[VT_MARKER_FLAG];
  VtPoint cloth = { -LARGE, -LARGE };

  vt_render_frame_locate (frame, vt_actor_get_point (flag, 2.8), &cloth, NULL);
  cloth.x += LARGE / 3.0;
  for (guint round = 0; round < 12; round++)
    {
      for (guint i = 0; i < count; i++)
        {
          keep_off (&badges[i], cloth);
          for (guint j = 0; j < count; j++)
            keep_off (&badges[i], badges[j].head);
        }
      push_apart (badges, count);
    }
}

/* In a crowd, a badge that would touch another is left out. */
static void
thin_out (GArray *badges)
{
  VtBadge *all = (VtBadge *) (gpointer) badges->data;
  guint n_kept = 0;

  for (guint i = 0; i < badges->len; i++)
    {
      gboolean clear = TRUE;

      for (guint j = 0; j < n_kept && clear && !all[i].numbered; j++)
        clear = vt_point_distance_squared (all[i].centre, all[j].centre)
                > 1.2 * all[i].size * all[i].size;
      if (clear)
        all[n_kept++] = all[i];
    }
  g_array_set_size (badges, n_kept);
}

GArray *
vt_badges_lay_out (const VtRenderFrame *frame)
{
  const VtScene *scene = frame->scene;
  GArray *badges = g_array_new (FALSE, FALSE, sizeof (VtBadge));

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtActor *actor = &scene->actors[VT_FIRST_BOT_ACTOR + bot];
      VtBadge badge = { bot };

      if (scene->poses[bot].health == 0 || !vt_render_frame_shows (frame, VT_DRAW_BADGES, bot)
          || !vt_render_frame_locate (frame, vt_actor_get_point (actor, VT_MODEL_HEIGHT),
                                      &badge.head, &badge.depth))
        continue;

      /* From above, the body reaches further up the picture than the head does. */
      if (!vt_render_frame_is_close (frame))
        badge.head.y -= 0.6 * actor->scale * pow (frame->camera.pitch / 90, 2)
                        / vt_render_frame_get_unit (frame);
      g_array_append_val (badges, badge);
    }

  for (guint i = 0; i < badges->len; i++)
    {
      VtBadge *badge = &g_array_index (badges, VtBadge, i);

      badge->numbered =
          badges->len <= FEW_BADGES || scene->poses[badge->bot].has_flag
          || (frame->n_selected <= FEW_BADGES && vt_render_frame_has_selected (frame, badge->bot));
      badge->aim_bot = badge->numbered && vt_render_frame_shows (frame, VT_DRAW_TARGETS, badge->bot)
                           ? scene->poses[badge->bot].aim_bot
                           : VT_NO_BOT;
      badge->size = badge->numbered ? LARGE : badges->len <= MANY_BADGES ? MEDIUM : SMALL;
      badge->centre = vt_point (badge->head.x, badge->head.y - badge->size / 2 - GAP);
      if (badge->numbered && badges->len > FEW_BADGES)
        badge->depth = 0;
    }
  if (badges->len <= FEW_BADGES)
    spread (frame, (VtBadge *) (gpointer) badges->data, badges->len);
  else
    thin_out (badges);
  g_array_sort (badges, compare_depths);
  return badges;
}

/* Health that is lost is a thinner line too, for those who cannot tell red from green. */
static void
paint_badge (cairo_t *cr, VtPoint size, gconstpointer data)
{
  const Look *look = data;
  double middle = size.x / 2, ring = 0.115 * size.x;
  gboolean is_small = size.y > size.x;
  double radius = middle - ring / 2 - (is_small ? 0.12 : 0.05) * size.x;
  VtColour edge = is_small ? vt_palette_team (look->team, VT_THEME_DARK) : VT_PLATE;
  double turn = -G_PI_2 + 2 * G_PI * look->health / HEALTH_STEPS;

  /* A small badge has no number, so its edge and its pointer are in the team's colour. */
  if (is_small)
    {
      cairo_move_to (cr, 0.1 * size.x, 0.75 * size.x);
      cairo_line_to (cr, middle, size.y);
      cairo_line_to (cr, 0.9 * size.x, 0.75 * size.x);
      vt_colour_set_source (cr, edge);
      cairo_fill (cr);
    }

  cairo_arc (cr, middle, middle, middle, 0, 2 * G_PI);
  vt_colour_set_source (cr,
                        look->selected ? vt_palette_ink (VT_INK_SELECTION, VT_THEME_DARK) : edge);
  cairo_fill (cr);
  cairo_arc (cr, middle, middle, radius + ring / 2, 0, 2 * G_PI);
  vt_colour_set_source (cr, VT_PLATE);
  cairo_fill (cr);

  cairo_arc (cr, middle, middle, radius, turn, 3 * G_PI_2);
  cairo_set_line_width (cr, 0.55 * ring);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_BAD, VT_THEME_DARK));
  cairo_stroke (cr);
  cairo_arc (cr, middle, middle, radius, -G_PI_2, turn);
  cairo_set_line_width (cr, ring);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_GOOD, VT_THEME_DARK));
  cairo_stroke (cr);

  vt_icon_draw_state (cr, look->state, VT_THEME_DARK, middle, middle, 2 * radius - 1.6 * ring);
}

/* The bot's own number is on the left, and that of the one it aims at on the right. */
static void
add_number (VtSprites *sprites, const VtBadge *badge, const VtPose *pose, gboolean is_own)
{
  VtLettering lettering = {
    11, TRUE, { 1, 1, 1, 1 }, vt_palette_team (pose->team, VT_THEME_LIGHT)
  };
  char number[16];

  /* The team's colour as a ground must mean whose badge it is. */
  if (!is_own)
    lettering = (VtLettering){
      11, TRUE, vt_colour_mix (vt_palette_team (pose->team, VT_THEME_DARK), lettering.colour, 0.45),
      VT_PLATE
    };

  g_snprintf (number, sizeof number, is_own ? "%u" : "→%u", pose->number);
  vt_sprites_add (
      sprites, vt_sprites_letter (sprites, number, &lettering),
      vt_point (badge->centre.x + (is_own ? -1 : 1) * (badge->size / 2 - 5), badge->centre.y),
      vt_point (is_own, 0.5));
}

static void
add_badge (VtSprites *sprites, const VtRenderFrame *frame, const VtBadge *badge)
{
  const VtPose *pose = &frame->scene->poses[badge->bot];
  Look look = { pose->team, pose->state,
                (pose->health * HEALTH_STEPS + VT_FULL_HEALTH - 1) / VT_FULL_HEALTH,
                vt_render_frame_has_selected (frame, badge->bot) };
  VtPoint size = vt_point (badge->size, badge->size + (badge->numbered ? 0 : GAP + 1));
  char key[48];

  g_snprintf (key, sizeof key, "badge %d %d %d %d %d", (int) size.x, look.team, look.state,
              look.health, look.selected);
  if (badge->numbered)
    add_number (sprites, badge, pose, TRUE);
  if (badge->aim_bot != VT_NO_BOT)
    add_number (sprites, badge, &frame->scene->poses[badge->aim_bot], FALSE);
  vt_sprites_add (sprites, vt_sprites_paint (sprites, key, size, paint_badge, &look), badge->centre,
                  vt_point (0.5, size.x / 2 / size.y));
  if (pose->has_flag)
    vt_sprites_add (sprites,
                    vt_signs_get_symbol (sprites, VT_SYMBOL_FLAG,
                                         vt_palette_ink (VT_INK_FLAG, VT_THEME_DARK), 22),
                    vt_point (badge->centre.x - 6, badge->centre.y - badge->size / 2 + 4),
                    vt_point (0, 1));
}

static void
add_crosses (VtSprites *sprites, const VtRenderFrame *frame)
{
  const VtScene *scene = frame->scene;

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtPose *pose = &scene->poses[bot];
      VtPoint place;

      if (pose->health == 0 && vt_render_frame_shows (frame, VT_DRAW_BADGES, bot)
          && vt_render_frame_locate (frame, vt_scene_on_ground (scene, pose->position, 0.5), &place,
                                     NULL))
        vt_sprites_add (sprites,
                        vt_signs_get_symbol (sprites, VT_SYMBOL_DEATH,
                                             vt_palette_team (pose->team, VT_THEME_DARK),
                                             scene->n_bots > FEW_BADGES ? 10 : 16),
                        place, vt_point (0.5, 0.5));
    }
}

void
vt_badges_add (VtSprites *sprites, const VtRenderFrame *frame, const GArray *badges)
{

  if (!vt_render_frame_is_close (frame))
    add_crosses (sprites, frame);
  for (guint i = 0; i < badges->len; i++)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);

      if (badge->numbered)
        vt_sprites_add_line (sprites, badge->head, badge->centre, 1.2, (VtColour){ 1, 1, 1, 0.9 });
    }
  for (guint i = 0; i < badges->len; i++)
    add_badge (sprites, frame, &g_array_index (badges, VtBadge, i));
}
