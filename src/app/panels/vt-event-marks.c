#include "app/panels/vt-event-marks.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/panels/vt-event-symbol.h"
#include "app/widgets/vt-theme.h"

#define VT_TYPE_EVENT_MARKS (vt_event_marks_get_type ())
G_DECLARE_FINAL_TYPE (VtEventMarks, vt_event_marks, VT, EVENT_MARKS, GtkDrawingArea)

/* In pixels. */
#define ROW_HEIGHT 16
#define BAND_HEIGHT 6
#define REACH 7
#define LEAST_PITCH 14 /* for each symbol, on average */

#define MAX_TOOLTIP_EVENTS 6

struct _VtEventMarks
{
  GtkDrawingArea parent_instance;

  VtPlayback *playback;
  GtkRange *scale;
  GArray *events[VT_MAX_PANES]; /* those that are marked */
};

G_DEFINE_FINAL_TYPE (VtEventMarks, vt_event_marks, GTK_TYPE_DRAWING_AREA)

static double
get_x (VtEventMarks *self, guint tick)
{
  guint last = vt_playback_get_last_tick (self->playback);
  GdkRectangle trough;

  gtk_range_get_range_rect (self->scale, &trough);
  return trough.x + trough.width * (double) tick / MAX (last, 1);
}

static void
draw_carrying (VtEventMarks *self, cairo_t *cr, guint pane, VtTheme theme)
{
  const VtRecording *recording = vt_playback_get_recording (self->playback, pane);
  const VtEvent *pick_up = NULL;

  for (guint i = 0; i < self->events[pane]->len; i++)
    {
      const VtEvent *event = &g_array_index (self->events[pane], VtEvent, i);

      if (event->kind == VT_EVENT_KILL || event->kind == VT_EVENT_FIND)
        continue;
      if (pick_up != NULL)
        {
          VtTeam team = vt_recording_get_pose (recording, pick_up->bot, 0).team;
          double x = get_x (self, pick_up->tick);

          vt_colour_set_source (cr, vt_colour_fade (vt_palette_team (team, theme), 0.3));
          cairo_rectangle (cr, x, (pane + 0.5) * ROW_HEIGHT - BAND_HEIGHT / 2.0,
                           get_x (self, event->tick) - x, BAND_HEIGHT);
          cairo_fill (cr);
        }
      pick_up = event->kind == VT_EVENT_PICK_UP ? event : NULL;
    }
}

/* A death in a crowd: red ones above the middle, and blue ones below. */
static void
draw_stroke (cairo_t *cr, double x, guint pane, VtTeam team, VtTheme theme)
{
  vt_colour_set_source (cr, vt_colour_fade (vt_palette_team (team, theme), 0.7));
  cairo_rectangle (cr, round (x), (pane + 0.5 * team) * ROW_HEIGHT + 0.5, 1, ROW_HEIGHT / 2.0 - 1);
  cairo_fill (cr);
}

/* Where symbols would cover each other, deaths become strokes, and of the flag's story only the
 * bands, captures and the end are left. */
static void
draw_symbols (VtEventMarks *self, cairo_t *cr, guint pane, VtTheme theme)
{
  const VtRecording *recording = vt_playback_get_recording (self->playback, pane);
  guint count = self->events[pane]->len;
  gboolean crowded =
      count * LEAST_PITCH > (guint) gtk_widget_get_allocated_width (GTK_WIDGET (self));

  for (guint i = 0; i < count; i++)
    {
      const VtEvent *event = &g_array_index (self->events[pane], VtEvent, i);
      double x = get_x (self, event->tick);

      if (crowded && event->kind == VT_EVENT_KILL)
        draw_stroke (cr, x, pane, vt_recording_get_pose (recording, event->other, 0).team, theme);
      if (crowded && event->kind != VT_EVENT_END && event->kind != VT_EVENT_CAPTURE)
        continue;

      /* These come with a death, whose cross they would cover. */
      if (event->kind == VT_EVENT_DROP || event->kind == VT_EVENT_END)
        x += REACH;
      cairo_save (cr);
      cairo_translate (cr, x, pane * ROW_HEIGHT);
      vt_event_symbol_paint (cr, vt_event_symbol_of (recording, event), 0, ROW_HEIGHT, theme);
      cairo_restore (cr);
    }
}

static void
draw_pane_name (VtEventMarks *self, cairo_t *cr, guint pane, VtTheme theme)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autofree char *markup = g_strdup_printf ("<small><b>%s</b></small>", vt_word_pane (pane));

  pango_layout_set_markup (layout, markup, -1);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_MUTED, theme));
  cairo_move_to (cr, 0, pane * ROW_HEIGHT);
  pango_cairo_show_layout (cr, layout);
}

static gboolean
vt_event_marks_draw (GtkWidget *widget, cairo_t *cr)
{
  VtEventMarks *self = VT_EVENT_MARKS (widget);
  VtTheme theme = vt_widget_get_theme (widget);
  guint n_panes = vt_playback_count_panes (self->playback);
  guint count;
  const VtParting *partings = vt_playback_list_partings (self->playback, &count);

  for (guint i = 0; i < count; i++)
    {
      double x = round (get_x (self, partings[i].tick)), top = partings[i].pane * ROW_HEIGHT;

      vt_colour_set_source (cr, vt_palette_ink (VT_INK_TEXT, theme));
      cairo_rectangle (cr, x - 1, top, 2, (partings[i].other_pane + 1) * ROW_HEIGHT - top);
      cairo_move_to (cr, x - 5, top);
      cairo_line_to (cr, x + 5, top);
      cairo_line_to (cr, x, top + 7);
      cairo_fill (cr);
    }
  for (guint pane = 0; pane < n_panes; pane++)
    {
      if (n_panes > 1)
        draw_pane_name (self, cr, pane, theme);
      draw_carrying (self, cr, pane, theme);
      draw_symbols (self, cr, pane, theme);
    }
  return GDK_EVENT_PROPAGATE;
}

/* The tick of the mark nearest the pointer, or 0 if none is within reach. Appends a line to @words,
 * which may be NULL, for each mark that is. */
static guint
find_marks (VtEventMarks *self, double x, double y, GString *words)
{
  guint pane = (guint) CLAMP (y / ROW_HEIGHT, 0, VT_MAX_PANES - 1);
  const VtRecording *recording = vt_playback_get_recording (self->playback, pane);
  guint nearest = 0, listed = 0, count;
  const VtParting *partings = vt_playback_list_partings (self->playback, &count);

  for (guint i = 0; i < count; i++)
    if (fabs (get_x (self, partings[i].tick) - x) <= REACH)
      {
        nearest = partings[i].tick;
        if (words == NULL)
          continue;
        g_string_append_printf (words, _("%s and %s first differ here"),
                                          vt_word_pane (partings[i].pane),
                                          vt_word_pane (partings[i].other_pane));
        g_string_append_c (words, '\n');
      }
  for (guint i = 0; recording != NULL && i < self->events[pane]->len; i++)
    {
      const VtEvent *event = &g_array_index (self->events[pane], VtEvent, i);
      double distance = fabs (get_x (self, event->tick) - x);

      if (distance > REACH)
        continue;
      if (nearest == 0 || distance < fabs (get_x (self, nearest) - x))
        nearest = event->tick;
      if (words != NULL && listed++ < MAX_TOOLTIP_EVENTS)
        {
          g_autofree char *time = vt_word_time (event->tick);
          g_autofree char *text = vt_word_event (recording, event);

          g_string_append_printf (words, "%s  %s\n", time, text);
        }
    }
  return nearest;
}

static gboolean
vt_event_marks_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tip)
{
  g_autoptr (GString) words = g_string_new (NULL);

  if (find_marks (VT_EVENT_MARKS (widget), x, y, words) == 0)
    return FALSE;
  gtk_tooltip_set_text (tip, g_strchomp (words->str));
  return TRUE;
}

static gboolean
vt_event_marks_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  VtEventMarks *self = VT_EVENT_MARKS (widget);
  guint tick = find_marks (self, event->x, event->y, NULL);

  if (tick > 0)
    vt_playback_pause_at (self->playback, tick);
  return tick > 0;
}

static void
refill (VtEventMarks *self)
{
  guint n_panes = vt_playback_count_panes (self->playback);

  for (guint pane = 0; pane < n_panes; pane++)
    {
      g_autoptr (GArray) events =
          vt_recording_list_events (vt_playback_get_recording (self->playback, pane), 0, G_MAXUINT);

      g_array_set_size (self->events[pane], 0);
      for (guint i = 0; i < events->len; i++)
        if (vt_event_is_marked (g_array_index (events, VtEvent, i).kind))
          g_array_append_val (self->events[pane], g_array_index (events, VtEvent, i));
    }
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, (int) n_panes * ROW_HEIGHT);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
vt_event_marks_finalize (GObject *object)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    g_array_unref (VT_EVENT_MARKS (object)->events[pane]);
  G_OBJECT_CLASS (vt_event_marks_parent_class)->finalize (object);
}

static void
vt_event_marks_class_init (VtEventMarksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_event_marks_finalize;
  widget_class->draw = vt_event_marks_draw;
  widget_class->query_tooltip = vt_event_marks_query_tooltip;
  widget_class->button_press_event = vt_event_marks_button_press_event;
}

static void
vt_event_marks_init (VtEventMarks *self)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    self->events[pane] = g_array_new (FALSE, FALSE, sizeof (VtEvent));
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _("Event Marks"));
}

GtkWidget *
vt_event_marks_new (VtPlayback *playback, GtkRange *scale)
{
  VtEventMarks *self =
      g_object_new (VT_TYPE_EVENT_MARKS, "visible", TRUE, "has-tooltip", TRUE, "events",
                    GDK_BUTTON_PRESS_MASK, "height-request", ROW_HEIGHT, NULL);

  self->playback = playback;
  self->scale = scale;
  VT_FOLLOW (self, playback, "notify::recordings", refill);
  VT_FOLLOW (self, playback, "notify::last-tick", refill);
  return GTK_WIDGET (self);
}
