#include "render/overlays/vt-place-overlay.h"

#include <glib/gi18n.h>

#include "charts/vt-story.h"
#include "render/overlays/vt-symbols.h"

/* Metres; candidates are about two apart. */
#define DISC_RADIUS 0.55
#define CROSS_REACH 0.36
#define POINTER_REACH 1.3

/* Units. */
#define MARGIN 8
#define ROW 17
#define PICTURE 28
#define PADDING 6

#define MOST_PARTS 6    /* in the legend */
#define LONGEST_PART 36 /* characters */

static const VtColour white = { 1, 1, 1, 1 }, grey = { 0.72, 0.74, 0.78, 1 };

typedef struct
{
  VtSprite picture, words;
} Row;

static const VtPlaceSurvey *
get_survey (const VtRenderFrame *frame)
{
  return vt_render_frame_get (frame, VT_DRAW_CANDIDATES) && frame->knowledge != NULL
                 && frame->scene->poses[frame->knowledge->bot].health > 0
             ? vt_knowledge_get_survey (frame->knowledge, frame->place)
             : NULL;
}

/* None of them is on the ramp of scores. */
static VtColour
get_part_colour (guint part)
{
  static const VtColour colours[MOST_PARTS] = {
    { 1, 0.33, 0.27, 1 }, { 1, 1, 1, 1 },      { 1, 0.45, 0.9, 1 },
    { 1, 0.68, 0.2, 1 },  { 0.55, 0.8, 1, 1 }, { 0.62, 0.45, 0.3, 1 },
  };

  return colours[MIN (part, MOST_PARTS - 1)];
}

static void
add_cross (VtStrokes *strokes, VtPoint centre, VtColour colour)
{
  for (int side = -1; side <= 1; side += 2)
    {
      vt_strokes_add_ground_point (
          strokes, vt_point_advance (centre, vt_point (1, side), -CROSS_REACH), colour);
      vt_strokes_add_ground_point (
          strokes, vt_point_advance (centre, vt_point (1, side), CROSS_REACH), colour);
      vt_strokes_end_line (strokes, &(VtPen){ 1.5, VT_NO_RIM });
    }
}

/* Size says the same as colour. */
static double
get_disc_share (double rating)
{
  return 0.5 + 0.5 * rating;
}

static void
add_disc (VtStrokes *strokes, VtPoint centre, double rating)
{
  vt_strokes_add_disc (strokes, centre, DISC_RADIUS * get_disc_share (rating),
                       vt_palette_ramp (VT_RAMP_MEASURE, rating));
}

void
vt_place_overlay_add (VtStrokes *strokes, const VtRenderFrame *frame)
{
  const VtPlaceSurvey *survey = get_survey (frame);

  for (guint i = 0; survey != NULL && i < survey->candidates->len; i++)
    {
      const VtPlaceCandidate *candidate = &g_array_index (survey->candidates, VtPlaceCandidate, i);

      if (candidate->rejection >= 0)
        add_cross (strokes, candidate->position, get_part_colour (candidate->rejection));
      else if (candidate->is_taken)
        vt_strokes_add_ring (strokes, candidate->position, 0.8 * DISC_RADIUS, grey,
                             &(VtPen){ 1.4, VT_DARK_RIM });
      else
        add_disc (strokes, candidate->position, vt_place_survey_rate (survey, candidate->score));
    }
  if (survey != NULL && survey->chosen != NULL)
    vt_strokes_add_ring (strokes, survey->chosen->position,
                         MAX (1.8 * DISC_RADIUS, 8 * vt_render_frame_get_unit (frame)), white,
                         &(VtPen){ 2.6, { 0, 0, 0, 0.9 } });
}

static void
paint_scores (cairo_t *cr, VtPoint size, gconstpointer data)
{
  for (int i = 0; i < 3; i++)
    {
      vt_colour_set_source (cr, vt_palette_ramp (VT_RAMP_MEASURE, i / 2.0));
      cairo_arc (cr, (i + 0.5) * size.x / 3, size.y / 2,
                 (size.y / 2 - 0.5) * get_disc_share (i / 2.0), 0, 2 * G_PI);
      cairo_fill_preserve (cr);
      vt_colour_set_source (cr, grey);
      cairo_set_line_width (cr, 0.6);
      cairo_stroke (cr);
    }
}

/* Takes @text. */
static void
add_row (GArray *rows, VtSprites *sprites, VtSprite picture, char *text)
{
  Row row = { picture,
              vt_sprites_letter (sprites, text, &(VtLettering){ 11, rows->len == 0, white }) };

  g_array_append_val (rows, row);
  g_free (text);
}

static void
add_parts (GArray *rows, VtSprites *sprites, const VtPlaceSurvey *survey)
{
  guint count = g_strv_length (survey->parts);

  for (guint i = 0; i < MIN (count, MOST_PARTS); i++)
    {
      gboolean is_rest = i == MOST_PARTS - 1 && count > MOST_PARTS;
      gboolean is_long = g_utf8_strlen (survey->parts[i], -1) > LONGEST_PART;
      g_autofree char *part = g_utf8_substring (survey->parts[i], 0, is_long ? LONGEST_PART : -1);
      guint rejected = survey->rejected[i];

      for (guint later = i + 1; is_rest && later < count; later++)
        rejected += survey->rejected[later];
      add_row (rows, sprites, vt_symbol_sprite (sprites, VT_SYMBOL_DEATH, get_part_colour (i), 11),
               is_rest
               ? g_strdup_printf (_("%u rejected by later parts"), rejected)
               : g_strdup_printf (_("%u rejected by %s%s"), rejected, part, is_long ? "…" : ""));
    }
}

static GArray *
list_rows (VtSprites *sprites, const VtPlaceSurvey *survey)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autofree char *scores = vt_story_of_scores (survey);

  add_row (rows, sprites, (VtSprite){ 0 }, g_strconcat ("place ", survey->place->name, NULL));
  if (survey->candidates->len == 0)
    {
      add_row (rows, sprites, (VtSprite){ 0 },
               g_strdup_printf (_("no candidates around %s"), survey->place->centre->text));
      return rows;
    }
  add_parts (rows, sprites, survey);
  if (survey->taken > 0)
    add_row (rows, sprites, vt_symbol_sprite (sprites, VT_SYMBOL_KILL, grey, 9),
             g_strdup_printf (_("%u taken by team-mates"), survey->taken));
  add_row (rows, sprites,
           vt_sprites_paint (sprites, "scores", vt_point (PICTURE - 2, 10), paint_scores, NULL),
           scores != NULL ? g_strdup_printf (_("%u left: %s"), survey->passed, scores)
                          : g_strdup_printf (_("%u left"), survey->passed));
  if (survey->chosen != NULL)
    add_row (rows, sprites, vt_symbol_sprite (sprites, VT_SYMBOL_KILL, white, 14),
             g_strdup (_("chosen")));
  return rows;
}

void
vt_place_overlay_add_legend (VtSprites *sprites, const VtRenderFrame *frame, double y)
{
  const VtPlaceSurvey *survey = get_survey (frame);

  if (survey == NULL || !vt_render_frame_get (frame, VT_DRAW_LEGEND))
    return;

  g_autoptr (GArray) rows = list_rows (sprites, survey);
  double right = vt_render_frame_get_size (frame).x - MARGIN, left = right,
         height = rows->len * ROW + PADDING;

  for (guint i = 0; i < rows->len; i++)
    left = MIN (left, right - g_array_index (rows, Row, i).words.size.x - PICTURE - 2 * PADDING);
  left = MAX (left, MARGIN);
  vt_sprites_add_line (sprites, vt_point (left, y + height / 2), vt_point (right, y + height / 2),
                       height, VT_PLATE);
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      VtPoint start = vt_point (left + PADDING, y + PADDING / 2.0 + (i + 0.5) * ROW);

      vt_sprites_add (sprites, row->picture, vt_point (start.x + PICTURE / 2.0, start.y),
                      vt_point (0.5, 0.5));
      vt_sprites_add (sprites, row->words, vt_point (start.x + (i > 0 ? PICTURE : 0), start.y),
                      vt_point (0, 0.5));
    }
}

char *
vt_place_overlay_describe (const VtRenderFrame *frame, VtPoint point)
{
  const VtPlaceSurvey *survey = get_survey (frame);
  const VtPlaceCandidate *nearest = NULL;
  double least = POINTER_REACH;

  for (guint i = 0; survey != NULL && i < survey->candidates->len; i++)
    {
      const VtPlaceCandidate *candidate = &g_array_index (survey->candidates, VtPlaceCandidate, i);

      if (vt_point_distance (candidate->position, point) < least)
        {
          least = vt_point_distance (candidate->position, point);
          nearest = candidate;
        }
    }
  return nearest != NULL ? vt_story_of_candidate (frame->knowledge, survey, nearest) : NULL;
}
