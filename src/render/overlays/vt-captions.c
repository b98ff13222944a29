#include "render/overlays/vt-captions.h"

#include <glib/gi18n.h>
#include <sys/resource.h>

#include "charts/vt-labels.h"
#include "render/overlays/vt-place-overlay.h"
#include "render/overlays/vt-signs.h"

#define MARGIN 8

static const VtColour white = { 1, 1, 1, 1 };

/* Adds @text, unless it is NULL, at *@y and @share of the way across, and moves that below it. */
static void
add_caption (VtSprites *sprites,
             const VtRenderFrame *frame,
             const char *text,
             const VtLettering *lettering,
             double share,
             double *y)
{
  double x = MARGIN + share * (vt_render_frame_get_size (frame).x - 2 * MARGIN);
  VtSprite sprite;

  if (text == NULL)
    return;
  sprite = vt_sprites_letter (sprites, text, lettering);
  vt_sprites_add (sprites, sprite, vt_point (x, *y), vt_point (share, 0));
  *y += sprite.size.y + 2;
}

/* The title, the score if it takes several captures, and who has yet to find the flag. */
static void
add_standing (VtSprites *sprites, const VtRenderFrame *frame, double *y)
{
  const VtFlag *flag = &frame->scene->flag;
  gboolean red = flag->is_hidden[VT_TEAM_RED], blue = flag->is_hidden[VT_TEAM_BLUE];
  guint needed = frame->scene->setup->settings.captures;
  g_autofree char *heading = NULL;

  if (needed == 1)
    heading = g_strdup (frame->title);
  else if (frame->title != NULL)
    heading = g_strdup_printf ("%s · %u:%u", frame->title, flag->captures[VT_TEAM_RED],
                               flag->captures[VT_TEAM_BLUE]);
  else
    heading = g_strdup_printf (_("Red %u : %u Blue, first to %u"), flag->captures[VT_TEAM_RED],
                                  flag->captures[VT_TEAM_BLUE], needed);
  add_caption (sprites, frame, heading, &(VtLettering){ 12, TRUE, white, VT_PLATE }, 0, y);
  if (red || blue)
    add_caption (sprites, frame,
                 red && blue ? _("Neither team has found the flag")
                             : red
                 ? _("Only Blue has found the flag")
                 : _("Only Red has found the flag"), &(VtLettering){ 11, FALSE, white, VT_PLATE },
                      0, y);
}

static void
add_outcome (VtSprites *sprites, const VtRenderFrame *frame, double *y)
{
  const VtOutcome *outcome = vt_recording_get_outcome (frame->scene->recording);
  VtLettering lettering = { 15, TRUE, white, VT_PLATE };
  g_autofree char *text = NULL;

  if (outcome == NULL || frame->scene->tick < outcome->ticks)
    return;
  if (outcome->winner != VT_WINNER_DRAW)
    lettering.ground = vt_palette_team ((VtTeam) outcome->winner, VT_THEME_LIGHT);
  text = vt_label_outcome (frame->scene->recording);
  add_caption (sprites, frame, text, &lettering, 0.5, y);
}

/* Returns where it ends. */
static double
add_statistics (VtSprites *sprites,
                const VtRenderFrame *frame,
                const VtDrawCounts *counts,
                double y)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  graphene_point3d_t eye = vt_camera_get_eye (&frame->camera);
  struct rusage usage = { 0 };

  getrusage (RUSAGE_SELF, &usage);
  if (frame->rate > 0)
    g_ptr_array_add (lines, g_strdup_printf (_("Frames a second: %.0f"), frame->rate));
  g_ptr_array_add (lines, g_strdup_printf (_("Camera: x %.1f m, y %.1f m, height %.1f m"), eye.x,
                                              eye.z, eye.y));
  g_ptr_array_add (lines, g_strdup_printf (_("Objects: %u drawn, %u culled"), counts->objects,
                                              counts->culled_objects));
  g_ptr_array_add (lines, g_strdup_printf (_("Triangles: %u drawn, %u culled"), counts->triangles,
                                              counts->culled_triangles));
  g_ptr_array_add (lines,
                   g_strdup_printf (_("Resolution: %.0f %%, terrain error: %.1f pixels"),
                                       100 * frame->fidelity.resolution, frame->fidelity.error));
  g_ptr_array_add (lines, g_strdup_printf (_("Peak memory: %ld MB"), usage.ru_maxrss / 1024));

  for (guint i = 0; i < lines->len; i++)
    add_caption (sprites, frame, lines->pdata[i], &(VtLettering){ 11, FALSE, white, VT_PLATE }, 1,
                 &y);
  return y;
}

static void
add_band (VtSprites *sprites, VtBounds band)
{
  const VtPoint corners[] = {
    band.min, { band.max.x, band.min.y }, band.max, { band.min.x, band.max.y }
  };
  double middle = vt_bounds_centre (band).y;

  vt_sprites_add_line (sprites, vt_point (band.min.x, middle), vt_point (band.max.x, middle),
                       vt_bounds_size (band).y, vt_colour_fade (white, 0.14));
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    vt_sprites_add_line (sprites, corners[i], corners[(i + 1) % 4], 1.5, white);
}

void
vt_captions_add (VtSprites *sprites,
                 const VtRenderFrame *frame,
                 const VtDrawCounts *counts,
                 double bottom)
{
  VtLettering plain = { 12, FALSE, white, VT_PLATE };
  VtPoint size = vt_render_frame_get_size (frame);
  double y = MARGIN;

  if (!vt_point_equal (frame->band.min, frame->band.max))
    add_band (sprites, frame->band);

  add_standing (sprites, frame, &y);
  add_outcome (sprites, frame, &y);
  vt_place_overlay_add_legend (sprites, frame,
                               vt_render_frame_get (frame, VT_DRAW_STATISTICS)
                                   ? add_statistics (sprites, frame, counts, y)
                                   : y);
  add_caption (sprites, frame, frame->notice, &plain, 0.5, &y);

  if (frame->readout != NULL)
    vt_sprites_add (sprites, vt_sprites_letter (sprites, frame->readout, &plain),
                    vt_point (MARGIN, size.y - MAX (bottom + 3, MARGIN)), vt_point (0, 1));
}
