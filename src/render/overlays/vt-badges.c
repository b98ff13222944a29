#include "render/overlays/vt-badges.h"

#include "render/overlays/vt-symbols.h"

#define POINTER 5 /* units that a small badge's point reaches below it */
#define HEALTH_STEPS 20

typedef struct
{
  VtTeam team;
  VtState state;
  int health; /* in steps */
  gboolean selected;
} Look;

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

/* The bot's own number on its team's colour, and that of the one it aims at on a dark ground. */
static void
add_numbers (VtSprites *sprites, const VtScene *scene, const VtBadge *badge)
{
  const VtColour white = { 1, 1, 1, 1 };
  const VtPose *pose = &scene->poses[badge->bot];
  VtPoint place = vt_point (badge->centre.x, badge->centre.y - badge->size / 2 + 3);
  VtSprite own, aim = { 0 };
  char text[16];

  g_snprintf (text, sizeof text, "%u", pose->number);
  own = vt_sprites_letter (sprites, text,
                           &(VtLettering){ 11, TRUE, white,
                                           vt_palette_team (pose->team, VT_THEME_LIGHT),
                                           .tight = TRUE });
  if (badge->aim_bot != VT_NO_BOT)
    {
      const VtPose *target = &scene->poses[badge->aim_bot];
      VtColour colour = vt_colour_mix (vt_palette_team (target->team, VT_THEME_DARK), white, 0.45);

      g_snprintf (text, sizeof text, "→%u", target->number);
      aim = vt_sprites_letter (sprites, text,
                               &(VtLettering){ 11, TRUE, colour, VT_PLATE, .tight = TRUE });
    }

  place.x += (own.size.x - aim.size.x) / 2;
  vt_sprites_add (sprites, aim, vt_point (place.x - 2, place.y), vt_point (0, 1));
  vt_sprites_add (sprites, own, place, vt_point (1, 1));
}

static void
add_badge (VtSprites *sprites, const VtRenderFrame *frame, const VtBadge *badge)
{
  const VtPose *pose = &frame->scene->poses[badge->bot];
  Look look = { pose->team, pose->state,
                (pose->health * HEALTH_STEPS + VT_FULL_HEALTH - 1) / VT_FULL_HEALTH,
                vt_render_frame_has_selected (frame, badge->bot) };
  VtPoint size = vt_point (badge->size, badge->size + (badge->numbered ? 0 : POINTER));
  char key[48];

  g_snprintf (key, sizeof key, "badge %d %d %d %d %d", (int) size.x, look.team, look.state,
              look.health, look.selected);
  vt_sprites_add (sprites, vt_sprites_paint (sprites, key, size, paint_badge, &look), badge->centre,
                  vt_point (0.5, size.x / 2 / size.y));
  if (badge->numbered)
    add_numbers (sprites, frame->scene, badge);
  if (pose->has_flag)
    vt_sprites_add (
        sprites,
        vt_symbol_sprite (sprites, VT_SYMBOL_FLAG, vt_palette_ink (VT_INK_FLAG, VT_THEME_DARK), 22),
        vt_point (badge->centre.x - 6, badge->centre.y - badge->size / 2 - 8), vt_point (0, 1));
}

void
vt_badges_add (VtSprites *sprites, const VtRenderFrame *frame, const GArray *badges)
{
  for (guint i = 0; i < badges->len; i++)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);
      VtColour team = vt_palette_team (frame->scene->poses[badge->bot].team, VT_THEME_DARK);

      if (badge->numbered)
        vt_sprites_add_line (sprites, badge->centre.y > badge->foot.y ? badge->foot : badge->head,
                             badge->centre, 1,
                             vt_colour_mix (team, (VtColour){ 1, 1, 1, 0.6 }, 0.6));
    }
  for (guint i = 0; i < badges->len; i++)
    add_badge (sprites, frame, &g_array_index (badges, VtBadge, i));
}
