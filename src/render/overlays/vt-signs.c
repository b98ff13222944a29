#include "render/overlays/vt-signs.h"

static const VtColour white = { 1, 1, 1, 1 };

static void
add_sign (VtSprites *sprites, const VtRenderFrame *frame, VtSprite sprite, VtPoint point)
{
  VtPoint place;

  if (vt_render_frame_locate (frame, vt_scene_on_ground (frame->scene, point, 0.1), &place, NULL))
    vt_sprites_add (sprites, sprite, place, vt_point (0.5, 0.5));
}

static const VtBounds *
find_overlap (const GArray *taken, VtBounds box)
{
  for (guint i = 0; i < taken->len; i++)
    if (vt_bounds_overlap (box, g_array_index (taken, VtBounds, i)))
      return &g_array_index (taken, VtBounds, i);
  return NULL;
}

VtPoint
vt_signs_take_room (GArray *taken, VtPoint corner, VtPoint size)
{
  VtBounds box = { corner, vt_point_add (corner, size) };

  for (const VtBounds *other; (other = find_overlap (taken, box)) != NULL;)
    {
      box.min.y = other->max.y;
      box.max.y = box.min.y + size.y;
    }
  g_array_append_val (taken, box);
  return box.min;
}

/* A label makes way for a marker at its place, for bots that pass, and for the boxes in @taken, to
 * which it adds its own. */
static void
add_label (VtSprites *sprites, const VtRenderFrame *frame, const VtLabel *label, GArray *taken)
{
  const VtScene *scene = frame->scene;
  VtSprite sprite = vt_sprites_letter (sprites, label->name,
                                       &(VtLettering){ 11, FALSE, { 0.95, 0.94, 0.88, 1 } });
  double unit = vt_render_frame_get_unit (frame);
  VtBounds box;
  VtPoint place;

  if (!vt_render_frame_locate (frame, vt_scene_on_ground (scene, label->position, 0.1), &place,
                               NULL))
    return;
  for (guint i = 0; i < VT_FIRST_BOT_ACTOR + scene->n_bots; i++)
    {
      const VtActor *actor = &scene->actors[i];
      double radius = MAX (1.4 * actor->scale / unit, 10);
      VtPoint foot;

      if (vt_point_distance (vt_world_to_map (actor->foot), label->position)
              > 2 * (sprite.size.x + radius) * unit
          || !vt_render_frame_locate (frame, actor->foot, &foot, NULL)
          || fabs (foot.x - place.x) > sprite.size.x / 2 + radius / 2
          || fabs (foot.y - place.y) > radius + 2)
        continue;
      if (i >= VT_FIRST_BOT_ACTOR)
        return;
      place.y = foot.y + radius + sprite.size.y / 2;
    }

  box = (VtBounds){ vt_point_advance (place, sprite.size, -0.5),
                    vt_point_advance (place, sprite.size, 0.5) };
  if (find_overlap (taken, box) != NULL)
    return;
  g_array_append_val (taken, box);
  vt_sprites_add (sprites, sprite, place, vt_point (0.5, 0.5));
}

void
vt_signs_add_labels (VtSprites *sprites, const VtRenderFrame *frame, GArray *taken)
{
  const VtMap *map = vt_space_get_map (frame->scene->setup->space);

  for (guint i = 0; i < map->n_labels && vt_render_frame_get (frame, VT_DRAW_LABELS); i++)
    if (!frame->options->map_first || vt_flag_site_number (map->labels[i].name) == 0)
      add_label (sprites, frame, &map->labels[i], taken);
}

void
vt_signs_add_symbols (VtSprites *sprites, const VtRenderFrame *frame, const VtHeat *heat)
{
  const VtSpace *space = frame->scene->setup->space;
  guint n_chokepoints;
  const VtPoint *chokepoints = vt_space_get_places (space, VT_PLACE_CHOKEPOINT, &n_chokepoints);

  for (guint i = 0; i < n_chokepoints && vt_render_frame_get (frame, VT_DRAW_SKELETON); i++)
    add_sign (sprites, frame, vt_symbol_sprite (sprites, VT_SYMBOL_DIAMOND, white, 12),
              chokepoints[i]);

  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    for (guint i = 0; i < heat->n_spots[kind]; i++)
      add_sign (sprites, frame,
                vt_symbol_sprite (
                    sprites, kind == VT_HEAT_DEATHS ? VT_SYMBOL_DEATH : VT_SYMBOL_KILL, white, 12),
                heat->spots[kind][i].centre);
}
