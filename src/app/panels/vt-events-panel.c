#include "app/panels/vt-events-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/panels/vt-columns.h"
#include "app/panels/vt-event-symbol.h"
#include "charts/vt-icons.h"
#include "replay/vt-why.h"

#define VT_TYPE_EVENTS_PANEL (vt_events_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtEventsPanel, vt_events_panel, VT, EVENTS_PANEL, GtkBox)

/* Rows are added in chunks, on a timer: a playing window may never be idle. */
#define CHUNK 500
#define CHUNK_INTERVAL 25 /* milliseconds */

#define BIT(kind) (1U << VT_EVENT_##kind)

#define FLAG_BITS (BIT (FIND) | BIT (PICK_UP) | BIT (DROP) | BIT (CAPTURE) | BIT (END))

/* A change of rule is listed as an event of this kind, which no match has. */
#define VT_EVENT_CHANGE VT_N_EVENT_KINDS

/* For each entry of the template's first menu. */
static const guint kind_filters[] = {
  BIT (KILL) | FLAG_BITS,
  BIT (KILL),
  FLAG_BITS,
  BIT (HIT) | BIT (KILL) | BIT (RESPAWN) | FLAG_BITS,
  BIT (CHANGE) | BIT (KILL) | BIT (RESPAWN) | FLAG_BITS,
};

/* The entries of its second. */
enum
{
  WHO_ALL,
  WHO_RED,
  WHO_BLUE,
  WHO_SELECTED,
};

enum
{
  COLUMN_TIME,
  COLUMN_SYMBOL,
  COLUMN_TEXT,
  COLUMN_PAST,
  COLUMN_TIP, /* the template's tooltip-column, which is markup */
  N_COLUMNS,
};

typedef struct
{
  VtEvent event;
  guint pane;
} Row;

struct _VtEventsPanel
{
  GtkBox parent_instance;

  GtkComboBox *kind_combo, *who_combo;
  GtkTreeView *list;

  VtPlayback *playback;
  VtSelection *selection;
  GtkListStore *store;
  GArray *rows;
  guint n_past; /* the rows that the playhead has passed */
  guint list_timeout;
  gboolean stale;
  gboolean choosing;
};

G_DEFINE_FINAL_TYPE (VtEventsPanel, vt_events_panel, GTK_TYPE_BOX)

static gboolean
is_wanted (VtEventsPanel *self, const VtRecording *recording, const VtEvent *event)
{
  int who = gtk_combo_box_get_active (self->who_combo);

  if ((kind_filters[gtk_combo_box_get_active (self->kind_combo)] & (1U << event->kind)) == 0)
    return FALSE;
  if (who == WHO_ALL || event->bot == VT_NO_BOT)
    return TRUE;
  if (who == WHO_SELECTED)
    return vt_selection_contains (self->selection, event->bot)
           || vt_selection_contains (self->selection, event->other);
  return (vt_recording_get_pose (recording, event->bot, 0).team == VT_TEAM_RED) == (who == WHO_RED);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (int) ((const Row *) a)->event.tick - (int) ((const Row *) b)->event.tick;
}

static void
collect_changes (VtEventsPanel *self, guint pane)
{
  VtRecording *recording = vt_playback_get_recording (self->playback, pane);

  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    {
      Row row = { { 0, VT_EVENT_CHANGE, (int) bot, VT_NO_BOT }, pane };

      if (!is_wanted (self, recording, &row.event))
        continue;

      g_autoptr (GArray) spells = vt_recording_list_spells (recording, bot, G_MAXUINT);
      for (guint i = 0; i < spells->len; i++)
        {
          row.event.tick = g_array_index (spells, VtSpell, i).first_tick;
          g_array_append_val (self->rows, row);
        }
    }
}

static void
collect_rows (VtEventsPanel *self)
{
  g_array_set_size (self->rows, 0);
  for (guint pane = 0; pane < vt_playback_count_panes (self->playback); pane++)
    {
      VtRecording *recording = vt_playback_get_recording (self->playback, pane);
      g_autoptr (GArray) events = vt_recording_list_events (recording, 0, G_MAXUINT);

      collect_changes (self, pane);
      for (guint i = 0; i < events->len; i++)
        {
          Row row = { g_array_index (events, VtEvent, i), pane };

          if (is_wanted (self, recording, &row.event))
            g_array_append_val (self->rows, row);
        }
    }
  g_array_sort (self->rows, compare_rows);
}

static void
set_past (VtEventsPanel *self, guint row, gboolean past)
{
  GtkTreeIter iter;

  gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (self->store), &iter, NULL, (int) row);
  gtk_list_store_set (self->store, &iter, COLUMN_PAST, past, -1);
}

static gboolean
is_past (VtEventsPanel *self, guint row)
{
  return g_array_index (self->rows, Row, row).event.tick <= vt_playback_get_tick (self->playback);
}

/* What is still to come is dimmed, and the list keeps the latest event in sight. */
static void
follow_playhead (VtEventsPanel *self)
{
  guint listed = gtk_tree_model_iter_n_children (GTK_TREE_MODEL (self->store), NULL);
  guint before = self->n_past;

  if (self->stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  while (self->n_past < listed && is_past (self, self->n_past))
    set_past (self, self->n_past++, TRUE);
  while (self->n_past > 0 && !is_past (self, self->n_past - 1))
    set_past (self, --self->n_past, FALSE);
  if (self->n_past != before && !self->choosing)
    {
      g_autoptr (GtkTreePath) path =
          gtk_tree_path_new_from_indices ((int) MAX (self->n_past, 1) - 1, -1);
      gtk_tree_view_scroll_to_cell (self->list, path, NULL, FALSE, 0, 0);
    }
}

/* A change of rule shows its state's icon, as a number below zero. */
static void
paint_symbol (cairo_t *cr, int symbol, double width, double height, VtTheme theme)
{
  if (symbol < 0)
    vt_icon_draw_state (cr, -symbol - 1, theme, width / 2, height / 2, 14);
  else
    vt_event_symbol_paint (cr, symbol, width, height, theme);
}

static char *
describe_event (const VtRecording *recording, const VtEvent *event, int *symbol)
{
  if (event->kind != VT_EVENT_CHANGE)
    {
      *symbol = vt_event_symbol_of (recording, event);
      return vt_word_event (recording, event);
    }

  VtPose pose = vt_recording_get_pose (recording, event->bot, event->tick);
  g_autofree char *bot = vt_word_bot (recording, event->bot);
  g_autofree char *rule = vt_why_quote_rule (recording, pose.team, event->tick, pose.rule_line);

  *symbol = -1 - (int) pose.state;
  return pose.rule_line == 0 ? g_strdup_printf (_("%s: no rule"), bot)
                             : g_strdup_printf (_("%s: line %u, %s"), bot, pose.rule_line, rule);
}

static void
list_row (VtEventsPanel *self, const Row *row)
{
  gboolean two_panes = vt_playback_count_panes (self->playback) > 1;
  VtRecording *recording = vt_playback_get_recording (self->playback, row->pane);
  g_autofree char *time = vt_word_time (row->event.tick);
  int symbol;
  g_autofree char *words = describe_event (recording, &row->event, &symbol);
  g_autofree char *text =
      two_panes ? g_strdup_printf ("%s: %s", vt_word_pane (row->pane), words) : NULL;
  g_autofree char *tip = g_markup_escape_text (words, -1);

  gtk_list_store_insert_with_values (self->store, NULL, -1, COLUMN_TIME, time, COLUMN_SYMBOL,
                                     symbol, COLUMN_TEXT, two_panes ? text : words, COLUMN_TIP, tip,
                                     -1);
}

static gboolean
list_more (gpointer data)
{
  VtEventsPanel *self = data;
  guint listed = gtk_tree_model_iter_n_children (GTK_TREE_MODEL (self->store), NULL);

  for (guint i = 0; i < CHUNK && listed < self->rows->len; i++)
    list_row (self, &g_array_index (self->rows, Row, listed++));
  follow_playhead (self);
  if (listed == self->rows->len)
    self->list_timeout = 0;
  return self->list_timeout != 0;
}

static void
refill (VtEventsPanel *self)
{
  g_autofree char *last = vt_word_time (vt_playback_get_last_tick (self->playback));

  g_clear_handle_id (&self->list_timeout, g_source_remove);
  self->stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->stale)
    return;

  collect_rows (self);
  gtk_tree_view_set_model (self->list, NULL);
  gtk_list_store_clear (self->store);
  gtk_tree_view_set_model (self->list, GTK_TREE_MODEL (self->store));
  vt_text_column_fit (self->list, COLUMN_TIME, g_strcanon (last, ":.,", '0'));
  self->n_past = 0;
  self->list_timeout = g_timeout_add (CHUNK_INTERVAL, list_more, self);
}

static void
on_grown (VtEventsPanel *self)
{
  if (!vt_playback_is_growing (self->playback))
    refill (self);
}

static void
on_selection_changed (VtEventsPanel *self)
{
  if (gtk_combo_box_get_active (self->who_combo) == WHO_SELECTED)
    refill (self);
}

static void
on_row_activated (VtEventsPanel *self, GtkTreePath *path)
{
  Row row = g_array_index (self->rows, Row, gtk_tree_path_get_indices (path)[0]);

  /* The Inspector explains a death from the victim's side. */
  if (row.event.kind == VT_EVENT_KILL)
    row.event.bot = row.event.other;

  self->choosing = TRUE;
  vt_playback_pause_at (self->playback, row.event.tick);
  if (row.event.bot != VT_NO_BOT && gtk_combo_box_get_active (self->who_combo) != WHO_SELECTED)
    vt_selection_set_bot (self->selection, row.pane, row.event.bot);
  self->choosing = FALSE;
}

static void
vt_events_panel_map (GtkWidget *widget)
{
  VtEventsPanel *self = VT_EVENTS_PANEL (widget);

  GTK_WIDGET_CLASS (vt_events_panel_parent_class)->map (widget);
  if (self->stale)
    refill (self);
  follow_playhead (self);
}

static void
vt_events_panel_destroy (GtkWidget *widget)
{
  g_clear_handle_id (&VT_EVENTS_PANEL (widget)->list_timeout, g_source_remove);
  GTK_WIDGET_CLASS (vt_events_panel_parent_class)->destroy (widget);
}

static void
vt_events_panel_finalize (GObject *object)
{
  g_object_unref (VT_EVENTS_PANEL (object)->store);
  g_array_unref (VT_EVENTS_PANEL (object)->rows);
  G_OBJECT_CLASS (vt_events_panel_parent_class)->finalize (object);
}

static void
vt_events_panel_class_init (VtEventsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_events_panel_finalize;
  widget_class->destroy = vt_events_panel_destroy;
  widget_class->map = vt_events_panel_map;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/panels/events-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtEventsPanel, kind_combo);
  gtk_widget_class_bind_template_child (widget_class, VtEventsPanel, who_combo);
  gtk_widget_class_bind_template_child (widget_class, VtEventsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
vt_events_panel_init (VtEventsPanel *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->store = gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_INT, G_TYPE_STRING,
                                    G_TYPE_BOOLEAN, G_TYPE_STRING);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_tree_view_append_column (self->list, vt_text_column_new (COLUMN_TIME, COLUMN_PAST, 0));
  gtk_tree_view_append_column (self->list, vt_picture_column_new (paint_symbol, COLUMN_SYMBOL, 16));
  gtk_tree_view_append_column (self->list, vt_text_column_new (COLUMN_TEXT, COLUMN_PAST, 0));
}

GtkWidget *
vt_events_panel_new (VtWorkbench *workbench)
{
  VtEventsPanel *self = g_object_new (VT_TYPE_EVENTS_PANEL, NULL);

  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  VT_FOLLOW (self, self->playback, "notify::recordings", refill);
  VT_FOLLOW (self, self->playback, "notify::last-tick", on_grown);
  VT_FOLLOW (self, self->playback, "notify::tick", follow_playhead);
  VT_FOLLOW (self, self->selection, "notify::bots", on_selection_changed);
  return GTK_WIDGET (self);
}
