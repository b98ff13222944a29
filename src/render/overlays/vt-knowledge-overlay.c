#include "render/overlays/vt-knowledge-overlay.h"

#include <glib/gi18n.h>

#include "charts/vt-story.h"
#include "render/overlays/vt-signs.h"

#define RING_UNITS 13 /* the least radius of a ring in the picture */
#define MOST_WORDED_CONTACTS 8

/* An enemy that was noticed so lately is where it is drawn. */
#define FRESH_TICKS 4

static const VtColour white = { 1, 1, 1, 1 };

static const VtKnowledge *
get_knowledge (const VtRenderFrame *frame)
{
  return vt_render_frame_get (frame, VT_DRAW_KNOWLEDGE) && frame->knowledge != NULL
                 && frame->scene->poses[frame->knowledge->bot].health > 0
             ? frame->knowledge
             : NULL;
}

static double
get_radius (const VtRenderFrame *frame)
{
  return MAX (2.5 * frame->scene->setup->settings.radius,
              RING_UNITS * vt_render_frame_get_unit (frame));
}

static gboolean
is_fresh (const VtKnowledge *knowledge, const VtContact *contact)
{
  return contact->noticed_tick + FRESH_TICKS > knowledge->tick;
}

static gboolean
looks_for_flag (const VtRenderFrame *frame)
{
  return frame->scene->flag.is_hidden[frame->scene->poses[frame->knowledge->bot].team];
}

static VtPoint
get_foot (const VtRenderFrame *frame, guint bot)
{
  return vt_world_to_map (vt_scene_get_figure (frame->scene, bot)->foot);
}

/* A ring of the knower's colour: around an enemy in sight, or dashed where it was last noticed,
 * with a thread to where it really is. */
static void
add_contact (VtStrokes *strokes, const VtRenderFrame *frame, const VtContact *contact)
{
  VtColour colour = vt_colour_mix (
      vt_palette_team (frame->scene->poses[frame->knowledge->bot].team, VT_THEME_DARK), white,
      0.35);
  VtPoint actual = get_foot (frame, contact->bot);

  if (is_fresh (frame->knowledge, contact))
    {
      vt_strokes_add_ring (strokes, actual, get_radius (frame), colour, &(VtPen){ 2, VT_DARK_RIM });
      return;
    }
  vt_strokes_add_ring (strokes, contact->position, get_radius (frame), colour,
                       &(VtPen){ 2.4, VT_DARK_RIM, 7 });
  if (vt_point_distance (contact->position, actual) > get_radius (frame))
    {
      vt_strokes_add_ground_point (strokes, contact->position, colour);
      vt_strokes_add_ground_point (strokes, actual, vt_colour_fade (colour, 0.5));
      vt_strokes_end_line (strokes, &(VtPen){ 1.2, VT_NO_RIM, 4 });
    }
}

void
vt_knowledge_overlay_add (VtStrokes *strokes, const VtRenderFrame *frame)
{
  const VtKnowledge *knowledge = get_knowledge (frame);

  for (guint i = 0; knowledge != NULL && i < knowledge->contacts->len; i++)
    add_contact (strokes, frame, &g_array_index (knowledge->contacts, VtContact, i));
}

/* Below the ring about @point; or further down, on a line, if that room is taken. */
static void
add_words (VtSprites *sprites,
           const VtRenderFrame *frame,
           GArray *taken,
           VtPoint point,
           const char *text)
{
  VtLettering lettering = { 10, FALSE, white, VT_PLATE, .tight = TRUE };
  VtSprite sprite;
  VtPoint place, corner;

  if (*text == '\0'
      || !vt_render_frame_locate (frame, vt_scene_on_ground (frame->scene, point, 0), &place, NULL))
    return;
  sprite = vt_sprites_letter (sprites, text, &lettering);
  place.y += RING_UNITS;
  corner = vt_signs_take_room (taken, vt_point (place.x - sprite.size.x / 2, place.y), sprite.size);
  if (corner.y > place.y)
    vt_sprites_add_line (sprites, place, vt_point (place.x, corner.y), 1,
                         vt_colour_fade (white, 0.5));
  vt_sprites_add (sprites, sprite, corner, vt_point (0, 0));
}

void
vt_knowledge_overlay_add_words (VtSprites *sprites, const VtRenderFrame *frame, GArray *taken)
{
  const VtKnowledge *knowledge = get_knowledge (frame);
  guint n_sites;

  if (knowledge == NULL)
    return;

  const VtPoint *sites = vt_space_get_flag_sites (frame->scene->setup->space, &n_sites);
  for (guint i = 0; i < n_sites && looks_for_flag (frame); i++)
    if (knowledge->awareness.empty_sites >> i & 1)
      add_words (sprites, frame, taken, sites[i], _("found empty"));
    else if (vt_point_equal (sites[i], knowledge->awareness.flag))
      add_words (sprites, frame, taken, sites[i], _("flag?"));

  for (guint i = 0; i < MIN (knowledge->contacts->len, MOST_WORDED_CONTACTS); i++)
    {
      const VtContact *contact = &g_array_index (knowledge->contacts, VtContact, i);
      g_autofree char *text = vt_story_of_contact (knowledge, contact);

      if (!is_fresh (knowledge, contact))
        add_words (sprites, frame, taken, contact->position, text);
    }

  g_autofree char *condition = vt_story_of_condition (&knowledge->awareness);
  add_words (sprites, frame, taken, get_foot (frame, knowledge->bot), condition);
}
