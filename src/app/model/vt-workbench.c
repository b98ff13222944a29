#include "app/model/vt-workbench.h"

#include "app/model/vt-signal.h"

struct _VtWorkbench
{
  GObject parent_instance;

  GtkApplication *application; /* owns the workbench */
  VtPlayback *playback;
  VtInputs *inputs;
  VtSelection *selection;
  VtDisplay *display;
  guint n_bots; /* that the selection was made among */
};

enum
{
  MESSAGE,
  NOTICE,
  SHOW_PANEL,
  SHOW_VIEW,
  SHOW_RULE_LINE,
  EDIT_FILE,
  GET_UNSAVED_TEXT,
  KEEP_OPEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VtWorkbench, vt_workbench, G_TYPE_OBJECT)

/* Keeps the selection valid in every pane. */
static void
on_recordings_changed (VtWorkbench *self)
{
  guint n_panes = vt_playback_count_panes (self->playback);
  guint n_bots = G_MAXUINT;
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);

  for (guint pane = 0; pane < n_panes; pane++)
    {
      VtRecording *recording = vt_playback_get_recording (self->playback, pane);
      n_bots = MIN (n_bots, vt_recording_count_bots (recording));
    }
  for (guint i = 0; i < count; i++)
    if (bots[i] >= n_bots)
      count = 0;

  if (count == 0 || n_bots != self->n_bots)
    vt_selection_set_bot (self->selection, 0, VT_NO_BOT);
  else if (vt_selection_get_pane (self->selection) >= n_panes)
    vt_selection_set_bots (self->selection, 0, bots, count);
  self->n_bots = n_bots;
}

/* Two replays may differ in their number of bots. */
static void
on_selection_changed (VtWorkbench *self)
{
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);
  guint pane = vt_selection_get_pane (self->selection);
  VtRecording *recording = vt_playback_get_recording (self->playback, pane);

  for (guint i = 0; recording != NULL && i < count; i++)
    if (bots[i] >= vt_recording_count_bots (recording))
      {
        vt_selection_set_bot (self->selection, pane, VT_NO_BOT);
        return;
      }
}

static void
vt_workbench_finalize (GObject *object)
{
  VtWorkbench *self = VT_WORKBENCH (object);

  /* Workers hold references to these two; disposing cancels them. */
  g_object_run_dispose (G_OBJECT (self->inputs));
  g_object_run_dispose (G_OBJECT (self->playback));
  g_object_unref (self->display);
  g_object_unref (self->selection);
  g_object_unref (self->inputs);
  g_object_unref (self->playback);
  G_OBJECT_CLASS (vt_workbench_parent_class)->finalize (object);
}

static void
vt_workbench_class_init (VtWorkbenchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_workbench_finalize;

  signals[MESSAGE] = VT_SIGNAL_NEW (klass, "message", 2, G_TYPE_UINT, G_TYPE_STRING);
  signals[NOTICE] = VT_SIGNAL_NEW (klass, "notice", 1, G_TYPE_STRING);
  signals[SHOW_PANEL] = VT_SIGNAL_NEW (klass, "show-panel", 1, G_TYPE_STRING);
  signals[SHOW_VIEW] = VT_SIGNAL_NEW (klass, "show-view", 0);
  signals[SHOW_RULE_LINE] = VT_SIGNAL_NEW (klass, "show-rule-line", 2, G_TYPE_POINTER, G_TYPE_UINT);
  signals[EDIT_FILE] = VT_SIGNAL_NEW (klass, "edit-file", 1, G_TYPE_FILE);
  signals[GET_UNSAVED_TEXT] =
      g_signal_new ("get-unsaved-text", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_STRING, 1, G_TYPE_UINT);
  signals[KEEP_OPEN] =
      g_signal_new ("keep-open", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
}

static void
vt_workbench_init (VtWorkbench *self)
{
  self->playback = vt_playback_new ();
  self->inputs = vt_inputs_new (self->playback);
  self->selection = vt_selection_new ();
  VT_FOLLOW (self, self->playback, "recordings-changed", on_recordings_changed);
  VT_FOLLOW (self, self->playback, "failed", vt_workbench_report);
  VT_FOLLOW (self, self->selection, "changed", on_selection_changed);
  self->display = vt_display_new (self->playback);
}

VtWorkbench *
vt_workbench_new (GtkApplication *application)
{
  VtWorkbench *self = g_object_new (VT_TYPE_WORKBENCH, NULL);

  self->application = application;
  return self;
}

VtInputs *
vt_workbench_get_inputs (VtWorkbench *self)
{
  return self->inputs;
}

VtPlayback *
vt_workbench_get_playback (VtWorkbench *self)
{
  return self->playback;
}

VtSelection *
vt_workbench_get_selection (VtWorkbench *self)
{
  return self->selection;
}

VtDisplay *
vt_workbench_get_display (VtWorkbench *self)
{
  return self->display;
}

GActionMap *
vt_workbench_get_actions (VtWorkbench *self)
{
  return G_ACTION_MAP (self->application);
}

GtkWindow *
vt_workbench_get_window (VtWorkbench *self)
{
  return gtk_application_get_active_window (self->application);
}

void
vt_workbench_message (VtWorkbench *self, GtkMessageType type, const char *text)
{
  g_signal_emit (self, signals[MESSAGE], 0, (guint) type, text);
}

void
vt_workbench_report (VtWorkbench *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    vt_workbench_message (self, GTK_MESSAGE_ERROR, error->message);
}

void
vt_workbench_notice (VtWorkbench *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[NOTICE], 0, text);
}

void
vt_workbench_show_panel (VtWorkbench *self, const char *id)
{
  g_signal_emit (self, signals[SHOW_PANEL], 0, id);
}

void
vt_workbench_show_view (VtWorkbench *self)
{
  g_signal_emit (self, signals[SHOW_VIEW], 0);
}

void
vt_workbench_show_rule_line (VtWorkbench *self, VtRules *rules, guint line)
{
  vt_workbench_show_panel (self, "editor");
  g_signal_emit (self, signals[SHOW_RULE_LINE], 0, rules, line);
}

void
vt_workbench_edit_file (VtWorkbench *self, GFile *file)
{
  vt_workbench_show_panel (self, "editor");
  g_signal_emit (self, signals[EDIT_FILE], 0, file);
}

char *
vt_workbench_get_unsaved_text (VtWorkbench *self, VtSlot slot)
{
  char *text = NULL;

  g_signal_emit (self, signals[GET_UNSAVED_TEXT], 0, slot, &text);
  return text;
}

gboolean
vt_workbench_may_close (VtWorkbench *self)
{
  gboolean keep_open = FALSE;

  g_signal_emit (self, signals[KEEP_OPEN], 0, &keep_open);
  return !keep_open;
}
