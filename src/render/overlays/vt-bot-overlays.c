#include "render/overlays/vt-bot-overlays.h"

#include "base/vt-angle.h"

#define TRAIL_BUDGET 36000 /* ticks of trail, shared by the bots that show one */
#define LEAST_TRAIL 40     /* ticks */
#define FEW_BOTS 16        /* beyond which lines are thinner, and plans are cut short */
#define CROWD_PLAN 1500    /* metres of plan, shared likewise */
#define SHOT_TICKS 4.0
#define CHEST 1.05 /* up the model */

static const VtColour white = { 1, 1, 1, 1 };

static VtColour
team_colour (const VtPose *pose)
{
  return vt_palette_team (pose->team, VT_THEME_DARK);
}

/* What overlays have in common for one bot. */
typedef struct
{
  VtStrokes *strokes;
  VtTrails *trails;
  const VtRenderFrame *frame;
  const VtScene *scene;
  guint bot;
  const VtPose *pose;
  VtPoint foot;    /* where it is drawn */
  guint crowd;     /* the bots that share the overlay's budget; 1 for a selected one */
  double strength; /* less than 1 when others are selected, or over a heatmap */
} Overlay;

static double
get_width (const Overlay *overlay, double width)
{
  return overlay->crowd > FEW_BOTS ? 0.6 * width : width;
}

/* Of the bot's present life: in the colours of the states, edged in the team's, and fainter with
 * age. */
static void
add_trail (const Overlay *overlay)
{
  const VtScene *scene = overlay->scene;
  guint last = (guint) scene->tick, birth = vt_scene_find_birth (scene, overlay->bot), count;
  guint span =
      MAX (LEAST_TRAIL, TRAIL_BUDGET / overlay->crowd / (overlay->crowd > FEW_BOTS ? 4 : 1));
  const VtTrailPoint *points = vt_trails_get (overlay->trails, scene->recording, overlay->bot,
                                              last - MIN (last - birth, span), last, &count);
  VtPen pen = { get_width (overlay, 2.8),
                vt_colour_mix (vt_palette_team (overlay->pose->team, VT_THEME_LIGHT), VT_DARK_RIM,
                               0.4) };
  double oldest = overlay->crowd > FEW_BOTS ? 0 : 0.65, fade_ticks = MIN (span, 600);
  double strength = overlay->strength * (overlay->pose->health > 0 ? 1 : 0.8);
  VtPoint from = points[0].position;
  VtColour colour = { 0 };

  for (guint i = 1; i <= count; i++)
    {
      VtTrailPoint to =
          i < count ? points[i] : (VtTrailPoint){ overlay->foot, last, overlay->pose->state };
      VtColour state = vt_palette_state (to.state, VT_THEME_DARK);
      double age = MIN (1, (last - to.tick) / fade_ticks);

      if (vt_point_distance_squared (from, to.position) < 0.01)
        continue;
      if (state.red != colour.red || state.green != colour.green || state.blue != colour.blue)
        {
          double from_age = MIN (1, (last - points[i - 1].tick) / fade_ticks);

          vt_strokes_end_line (overlay->strokes, &pen);
          vt_strokes_add_ground_point (
              overlay->strokes, from,
              vt_colour_fade (state, strength * (1 - (1 - oldest) * from_age)));
        }
      colour = vt_colour_fade (state, strength * (1 - (1 - oldest) * age));
      vt_strokes_add_ground_point (overlay->strokes, to.position, colour);
      from = to.position;
    }
  vt_strokes_end_line (overlay->strokes, &pen);
}

static void
add_plan (const Overlay *overlay)
{
  VtColour colour = vt_colour_fade (team_colour (overlay->pose), overlay->strength);
  VtPen pen = { get_width (overlay, 3), { 1, 1, 1, 0.85 }, 14, get_width (overlay, 13) };
  double left = overlay->crowd > FEW_BOTS ? (double) CROWD_PLAN / overlay->crowd : INFINITY;
  g_auto (VtPath) path = { 0 };

  vt_recording_get_path (overlay->scene->recording, overlay->bot, (guint) overlay->scene->tick,
                         &path);
  if (vt_path_length (&path) < 1.5 * vt_scene_get_figure (overlay->scene, overlay->bot)->scale)
    return;

  path.points[0] = overlay->foot;
  vt_strokes_add_ground_point (overlay->strokes, path.points[0], colour);
  for (guint i = 1; i < path.n_points && left > 0; i++)
    {
      double length = vt_point_distance (path.points[i - 1], path.points[i]);

      if (length > 0)
        vt_strokes_add_ground_point (
            overlay->strokes,
            vt_point_lerp (path.points[i - 1], path.points[i], MIN (1, left / length)), colour);
      left -= length;
    }
  vt_strokes_end_line (overlay->strokes, &pen);
}

/* Between two rays from the bot, in steps that follow the terrain. */
static void
fill_wedge (const Overlay *overlay, VtPoint first, VtPoint second, VtColour colour)
{
  VtPoint eye = overlay->pose->position;
  double range = overlay->scene->setup->settings.sight_range;
  double length = MAX (vt_point_distance (eye, first), vt_point_distance (eye, second));
  guint n_steps = ceil ((overlay->crowd > FEW_BOTS ? 2 : 6) * length / range);

  for (guint step = 0; step < n_steps; step++)
    {
      double near = 1.0 * step / n_steps, far = (step + 1.0) / n_steps;
      graphene_point3d_t corners[4];

      for (guint i = 0; i < 4; i++)
        corners[i] = vt_scene_on_ground (
            overlay->scene, vt_point_lerp (eye, i & 1 ? second : first, i < 2 ? near : far), 0.15);
      vt_strokes_fill (overlay->strokes, corners,
                       vt_colour_fade (colour, 1 - 0.7 * near * length / range),
                       vt_colour_fade (colour, 1 - 0.7 * far * length / range));
    }
}

static void
add_vision (const Overlay *overlay)
{
  const VtSettings *settings = &overlay->scene->setup->settings;
  const VtSight *sight = vt_space_get_sight (overlay->scene->setup->space);
  guint n_wedges = ceil (settings->field_of_view / (overlay->crowd > FEW_BOTS ? 8 : 1.5));
  VtColour colour = vt_colour_fade (team_colour (overlay->pose), overlay->strength);
  VtPoint eye = overlay->pose->position, previous = eye;

  vt_strokes_add_ground_point (overlay->strokes, eye, colour);
  for (guint i = 0; i <= n_wedges; i++)
    {
      VtPoint ray = vt_point_rotate (
          overlay->pose->heading,
          vt_direction_from_degrees (settings->field_of_view * (1.0 * i / n_wedges - 0.5)));
      VtPoint end =
          vt_point_advance (eye, ray, vt_sight_cast (sight, eye, ray, settings->sight_range));

      if (i > 0)
        fill_wedge (overlay, previous, end,
                    vt_colour_fade (colour, 0.06 + 0.4 / sqrt (overlay->crowd)));
      vt_strokes_add_ground_point (overlay->strokes, end, vt_colour_fade (colour, 0.6));
      previous = end;
    }
  vt_strokes_add_ground_point (overlay->strokes, eye, colour);
  vt_strokes_end_line (overlay->strokes, &(VtPen){ 1 });
}

/* An arrow that bows to its right, so that two bots who fight each other have one each. It is
 * dashed while the attacker has no aim, and slight from afar, where it would hide the figures. */
static void
add_attack (const Overlay *overlay)
{
  const VtScene *scene = overlay->scene;
  const VtPose *pose = overlay->pose;
  int target = pose->aim_bot != VT_NO_BOT       ? pose->aim_bot
               : pose->state == VT_STATE_ATTACK ? pose->target_bot
                                                : VT_NO_BOT;
  VtPen pen = { get_width (overlay, 2.2), { 0.04, 0.05, 0.07, 0.9 }, 0, get_width (overlay, 12) };
  const guint n_steps = overlay->crowd > FEW_BOTS ? 6 : 14;
  VtColour colour = vt_colour_fade (vt_colour_mix (team_colour (pose), white, 0.55),
                                    CLAMP ((double) FEW_BOTS / overlay->crowd, 0.3, 1));
  gboolean slight = vt_render_frame_is_far (overlay->frame)
                    && !vt_render_frame_has_selected (overlay->frame, overlay->bot);
  graphene_point3d_t from, to;
  double length, gap;
  VtPoint along;

  if (target == VT_NO_BOT || scene->poses[target].team == pose->team
      || scene->poses[target].health == 0)
    return;
  if (pose->aim_bot == VT_NO_BOT)
    pen = (VtPen){ get_width (overlay, 1.6), VT_DARK_RIM, 6, get_width (overlay, 11) };
  if (slight)
    {
      pen = (VtPen){ 1.3, VT_NO_RIM, pen.dash, 7 };
      colour = vt_colour_fade (vt_colour_mix (team_colour (pose), white, 0.35), colour.alpha);
    }

  from = vt_actor_get_point (vt_scene_get_figure (scene, overlay->bot), CHEST);
  to = vt_actor_get_point (vt_scene_get_figure (scene, target), CHEST);
  along = vt_point_sub (vt_world_to_map (to), vt_world_to_map (from));
  length = vt_point_length (along);
  gap = MIN (0.2, 0.5 * vt_scene_get_figure (scene, target)->scale / (length + 1e-6));
  for (guint i = 0; i <= n_steps; i++)
    {
      double share = gap / 2 + (1 - 1.5 * gap) * i / n_steps, bow = 4 * share * (1 - share);
      VtPoint place = vt_point_advance (vt_point_advance (vt_world_to_map (from), along, share),
                                        vt_point_perpendicular (along), 0.15 * bow);

      vt_strokes_add_point (
          overlay->strokes,
          vt_world_point (place, from.y + (to.y - from.y) * share + 0.03 * bow * length), colour);
    }
  vt_strokes_end_line (overlay->strokes, &pen);
}

/* A streak that flies to its target; a miss goes wide, and past it. */
static void
add_shot (VtStrokes *strokes, const VtScene *scene, const VtEvent *event)
{
  double age = (scene->tick - event->tick) / SHOT_TICKS;
  VtPoint start = vt_world_to_map (vt_scene_get_figure (scene, event->bot)->foot);
  VtPoint target = vt_world_to_map (vt_scene_get_figure (scene, event->other)->foot), end = target;
  VtPoint along = vt_point_sub (target, start);
  double height = CHEST * vt_scene_get_figure (scene, event->bot)->scale;
  VtColour glow = { 1, 0.93, 0.6, 1 - age * age };

  if (event->kind == VT_EVENT_MISS)
    end = vt_point_advance (end, vt_point_perpendicular (vt_point_unit (along)),
                            (event->tick + event->bot) % 2 ? height : -height);
  vt_strokes_add_point (strokes,
                        vt_scene_on_ground (scene, vt_point_lerp (start, end, 0.85 * age), height),
                        vt_colour_fade (glow, 0.2));
  vt_strokes_add_point (
      strokes, vt_scene_on_ground (scene, vt_point_lerp (start, end, MIN (1, 0.4 + age)), height),
      glow);
  vt_strokes_end_line (strokes, &(VtPen){ 1.6, { 1, 0.6, 0.1, 0.5 } });

  if (event->kind == VT_EVENT_HIT)
    vt_strokes_add_ring (strokes, target, height * (0.7 + 0.7 * age), glow, &(VtPen){ 2 });
}

static void
add_shots (VtStrokes *strokes, const VtScene *scene)
{
  guint tick = (guint) scene->tick;
  g_autoptr (GArray) events =
      vt_recording_list_events (scene->recording, MAX (0, tick - SHOT_TICKS + 1), tick);

  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_MISS || event->kind == VT_EVENT_HIT)
        add_shot (strokes, scene, event);
    }
}

/* Calls @add for each bot that shows @option; for the fallen too, if that is their trail. */
static void
add_for_bots (VtStrokes *strokes,
              VtTrails *trails,
              const VtRenderFrame *frame,
              VtDrawOption option,
              void (*add) (const Overlay *overlay))
{
  const VtScene *scene = frame->scene;
  double strength = vt_render_frame_has_heat (frame) ? 0.3 : frame->n_selected > 0 ? 0.55 : 1;
  guint crowd = 0;

  for (guint bot = 0; bot < scene->n_bots; bot++)
    crowd += vt_render_frame_shows (frame, option, bot);

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      gboolean selected = vt_render_frame_has_selected (frame, bot);
      Overlay overlay = {
        .strokes = strokes,
        .trails = trails,
        .frame = frame,
        .scene = scene,
        .bot = bot,
        .pose = &scene->poses[bot],
        .foot = scene->poses[bot].health > 0
                    ? vt_world_to_map (vt_scene_get_figure (scene, bot)->foot)
                    : scene->poses[bot].position,
        .crowd = selected ? MIN (crowd, frame->n_selected) : crowd,
        .strength = selected ? 1 : strength,
      };

      if (vt_render_frame_shows (frame, option, bot)
          && (overlay.pose->health > 0 || option == VT_DRAW_TRAILS))
        add (&overlay);
    }
}

void
vt_bot_overlays_add_ground (VtStrokes *strokes, VtTrails *trails, const VtRenderFrame *frame)
{
  add_for_bots (strokes, trails, frame, VT_DRAW_VISION, add_vision);
  add_for_bots (strokes, trails, frame, VT_DRAW_TRAILS, add_trail);
  add_for_bots (strokes, trails, frame, VT_DRAW_PATHS, add_plan);
}

void
vt_bot_overlays_add_air (VtStrokes *strokes, const VtRenderFrame *frame)
{
  add_for_bots (strokes, NULL, frame, VT_DRAW_TARGETS, add_attack);
  add_shots (strokes, frame->scene);
}
