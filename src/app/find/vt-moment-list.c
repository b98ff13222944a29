#include "app/find/vt-moment-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/widgets/vt-table.h"
#include "charts/vt-labels.h"

typedef enum
{
  COLUMN_PANE,
  COLUMN_SEED,
  COLUMN_BOT,
  COLUMN_TIME,
  COLUMN_LENGTH,
  COLUMN_FILE,
  COLUMN_MAP,
  N_COLUMNS,
} Column;

struct _VtMomentList
{
  GtkScrolledWindow parent_instance;

  VtWorkbench *workbench;
  VtTable *table;
  VtFind *find;
  VtMatchSet set; /* without a plan for the panes */
};

G_DEFINE_FINAL_TYPE (VtMomentList, vt_moment_list, GTK_TYPE_SCROLLED_WINDOW)

static VtRow
get_row (VtMomentList *self, VtMoment moment)
{
  return self->set.plan != NULL ? g_array_index (self->set.rows, VtRow, moment.match)
                                : (VtRow){ 0 };
}

static guint64
get_key (gpointer list, guint item, guint column)
{
  VtMoment moment = vt_find_get_moment (VT_MOMENT_LIST (list)->find, item);
  VtRow row = get_row (list, moment);
  const guint64 keys[] = {
    [COLUMN_PANE] = moment.match,
    [COLUMN_SEED] = row.seed,
    [COLUMN_BOT] = (guint64) moment.team << 32 | moment.number,
    [COLUMN_TIME] = moment.tick,
    [COLUMN_LENGTH] = moment.ticks,
    [COLUMN_FILE] = row.players[moment.team],
    [COLUMN_MAP] = row.map,
  };

  return keys[column];
}

static char *
get_text (gpointer list, guint item, guint column)
{
  const VtPlan *plan = VT_MOMENT_LIST (list)->set.plan;
  guint64 key = get_key (list, item, column);

  switch (column)
    {
    case COLUMN_PANE:
      return g_strdup (plan == NULL ? vt_word_pane (key) : "");
    case COLUMN_SEED:
      return g_strdup_printf ("%" G_GUINT64_FORMAT, key);
    case COLUMN_BOT:
      return vt_label_bot (key >> 32, (guint32) key);
    case COLUMN_TIME:
      return vt_word_time (key);
    case COLUMN_LENGTH:
      return g_strdup_printf (_("%.2f s"), vt_seconds (key));
    case COLUMN_FILE:
      return g_strdup (plan != NULL ? plan->players[key].label : "");
    default:
      return g_strdup (plan != NULL ? plan->maps[key].label : "");
    }
}

static void
open_moment (VtMomentList *self, guint item)
{
  VtMoment moment = vt_find_get_moment (self->find, item);
  VtPlayback *playback = vt_workbench_get_playback (self->workbench);
  const VtSettings *settings =
      self->set.plan != NULL
          ? &self->set.plan->settings
          : &vt_recording_get_setup (vt_playback_get_recording (playback, moment.match))->settings;
  int bot = (int) (moment.team * (guint) settings->bots + moment.number - 1);
  VtRow row = get_row (self, moment);

  vt_workbench_show_view (self->workbench);
  if (self->set.plan == NULL)
    {
      vt_playback_pause_at (playback, moment.tick);
      vt_selection_set_bot (vt_workbench_get_selection (self->workbench), moment.match, bot);
    }
  else if (!vt_finder_open (vt_workbench_get_finder (self->workbench), &self->set, &row, bot,
                            moment.tick))
    vt_workbench_notice (self->workbench, _("The match that this what-if went on from is gone"));
}

static void
vt_moment_list_finalize (GObject *object)
{
  g_clear_pointer (&VT_MOMENT_LIST (object)->find, vt_find_unref);
  vt_match_set_clear (&VT_MOMENT_LIST (object)->set);
  G_OBJECT_CLASS (vt_moment_list_parent_class)->finalize (object);
}

static void
vt_moment_list_class_init (VtMomentListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_moment_list_finalize;
}

static void
vt_moment_list_init (VtMomentList *self)
{
}

void
vt_moment_list_attach (VtMomentList *self, VtWorkbench *workbench)
{
  static const VtTableSource source = { get_key, get_text };
  const char *titles[N_COLUMNS] = {
    _("View"), _("Seed"), _("Bot"), _("From"), C_ ("duration", "For"), _("File"), _("Map") };

  self->workbench = workbench;
  self->table =
      g_object_new (VT_TYPE_TABLE, "visible", TRUE, "activate-on-single-click", TRUE, NULL);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->table)), _("Moments"));
  vt_table_set_source (self->table, &source, self);
  for (Column column = 0; column < N_COLUMNS; column++)
    vt_table_add_column (self->table, titles[column], column == COLUMN_SEED);
  VT_FOLLOW (self, self->table, "item-activated", open_moment);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->table));
  vt_moment_list_show (self, NULL, NULL);
}

void
vt_moment_list_show (VtMomentList *self, VtFind *find, const VtMatchSet *set)
{
  vt_table_reset (self->table, 0);
  g_clear_pointer (&self->find, vt_find_unref);
  vt_match_set_clear (&self->set);
  if (find != NULL)
    self->find = vt_find_ref (find);
  if (set != NULL)
    self->set = vt_match_set_copy (set);
  gtk_tree_view_set_headers_visible (GTK_TREE_VIEW (self->table), find != NULL);
  vt_table_show_column (self->table, COLUMN_PANE,
                        set == NULL && find != NULL && vt_find_get_progress (find).total > 1);
  vt_table_show_column (self->table, COLUMN_SEED, set != NULL);
  vt_table_show_column (self->table, COLUMN_FILE, set != NULL);
  vt_table_show_column (self->table, COLUMN_MAP, set != NULL && set->plan->n_maps > 1);
}

void
vt_moment_list_update (VtMomentList *self)
{
  vt_table_grow (self->table, vt_find_get_progress (self->find).moments);
}
