#include "app/panels/vt-team-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/panels/vt-columns.h"
#include "app/widgets/vt-theme.h"
#include "base/vt-file.h"
#include "charts/vt-icons.h"
#include "charts/vt-labels.h"

#define VT_TYPE_TEAM_LIST (vt_team_list_get_type ())
G_DECLARE_FINAL_TYPE (VtTeamList, vt_team_list, VT, TEAM_LIST, GtkBox)

/* In place of a state. */
#define DEAD VT_N_STATES

/* A longer list scrolls, and takes what room there is. */
#define MOST_FITTED_ROWS 6

enum
{
  COLUMN_NAME,
  COLUMN_STATE,
  COLUMN_STATE_TEXT,
  COLUMN_HAS_FLAG,
  COLUMN_HEALTH,
  COLUMN_HEALTH_TEXT,
  COLUMN_DEATHS_TEXT,
  COLUMN_ALIVE,
  N_COLUMNS,
};

/* A bot's deaths up to the playhead. */
typedef struct
{
  guint count, last_tick;
} Deaths;

struct _VtTeamList
{
  GtkBox parent_instance;

  GtkLabel *name_label, *score_label, *alive_label;
  GtkScrolledWindow *scroller;
  GtkMenuButton *overlays_button;
  GtkTreeView *list;

  VtPlayback *playback;
  VtSelection *selection;
  VtDisplay *display;
  VtTeam team;
  GtkListStore *store;
  GtkCheckMenuItem *overlay_items[VT_N_BOT_OVERLAYS];
  guint first_bot, n_bots;
  GArray *deaths; /* the VtEvent in which one of these bots is killed */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (VtTeamList, vt_team_list, GTK_TYPE_BOX)

static VtRecording *
get_recording (VtTeamList *self)
{
  return vt_playback_get_recording (self->playback, vt_selection_get_pane (self->selection));
}

static void
paint_state (cairo_t *cr, int state, double width, double height, VtTheme theme)
{
  if (state == DEAD)
    vt_icon_draw_symbol (cr, VT_SYMBOL_DEATH, vt_palette_ink (VT_INK_MUTED, theme), (VtColour){ 0 },
                         width / 2, height / 2, 9);
  else
    vt_icon_draw_state (cr, state, theme, width / 2, height / 2, 16);
}

static void
paint_flag (cairo_t *cr, int has_flag, double width, double height, VtTheme theme)
{
  if (has_flag)
    vt_icon_draw_symbol (cr, VT_SYMBOL_FLAG, vt_palette_ink (VT_INK_FLAG, theme),
                         vt_palette_ink (VT_INK_PAPER, theme), width / 2, height / 2, 14);
}

static void
paint_health (cairo_t *cr, int health, double width, double height, VtTheme theme)
{
  double y = floor (height / 2) - 3;

  vt_colour_set_source (cr, vt_palette_ink (health > 0 ? VT_INK_BAD : VT_INK_GRID, theme));
  cairo_rectangle (cr, 0, y + 2, width, 2);
  cairo_fill (cr);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_GOOD, theme));
  cairo_rectangle (cr, 0, y, ceil (width * health / VT_FULL_HEALTH), 6);
  cairo_fill (cr);
}

/* "×2", or nothing where bots die only once. */
static char *
word_deaths (Deaths deaths, double respawn_time)
{
  return deaths.count > 0 && respawn_time > 0 ? g_strdup_printf ("×%u", deaths.count)
                                              : g_strdup ("");
}

/* For one of the dead that will be back, the time until then. */
static char *
word_health (VtPose pose, Deaths deaths, double respawn_time, guint tick)
{
  double wait = respawn_time - vt_seconds (tick - deaths.last_tick);

  if (pose.health > 0 || respawn_time == 0)
    return g_strdup_printf ("%d", pose.health);
  return g_strdup_printf (_("%.0f s"), fmax (ceil (wait - 1e-9), 1));
}

/* A row that has not changed is not drawn again. */
static void
update_row (VtTeamList *self, GtkTreeIter *iter, VtPose pose, Deaths deaths, guint tick)
{
  double respawn_time = vt_recording_get_setup (get_recording (self))->settings.respawn_time;
  int state = pose.health > 0 ? (int) pose.state : DEAD;
  int old_state, old_has_flag;
  g_autofree char *health = word_health (pose, deaths, respawn_time, tick);
  g_autofree char *died = word_deaths (deaths, respawn_time);
  g_autofree char *old_health = NULL;
  g_autofree char *old_died = NULL;

  gtk_tree_model_get (GTK_TREE_MODEL (self->store), iter, COLUMN_STATE, &old_state, COLUMN_HAS_FLAG,
                      &old_has_flag, COLUMN_HEALTH_TEXT, &old_health, COLUMN_DEATHS_TEXT, &old_died,
                      -1);
  if (state == old_state && pose.has_flag == old_has_flag && g_strcmp0 (health, old_health) == 0
      && g_strcmp0 (died, old_died) == 0)
    return;
  gtk_list_store_set (self->store, iter, COLUMN_STATE, state, COLUMN_STATE_TEXT,
                      state != DEAD ? vt_state_name (pose.state)
                                    : respawn_time > 0
                          ? _("back in")
                          : _("dead"), COLUMN_HAS_FLAG, pose.has_flag, COLUMN_HEALTH, pose.health,
                               COLUMN_HEALTH_TEXT, health, COLUMN_DEATHS_TEXT, died, COLUMN_ALIVE,
                               state != DEAD, -1);
}

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
update_standing (VtTeamList *self, guint alive, guint deaths, guint tick)
{
  const VtSettings *settings = &vt_recording_get_setup (get_recording (self))->settings;
  VtFlag flag = vt_recording_get_flag (get_recording (self), tick);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *score =
      g_strdup_printf (_("%u of %.0f captures"), flag.captures[self->team], settings->captures);

  g_string_printf (text, _("%u/%u alive"), alive, self->n_bots);
  if (settings->respawn_time > 0)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%u death", "%u deaths", deaths), deaths);
    }
  if (flag.is_hidden[self->team])
    g_string_append_printf (text, " · %s", _("seeks the flag"));
  else if (flag.carrier != VT_NO_BOT && flag.carrier / self->n_bots == self->team)
    g_string_append_printf (text, " · %s", _("has the flag"));
  set_text (self->alive_label, text->str);
  set_text (self->score_label, settings->captures > 1 ? score : "");
}

static void
on_ticked (VtTeamList *self)
{
  GtkTreeModel *model = GTK_TREE_MODEL (self->store);
  g_autofree Deaths *deaths = g_new0 (Deaths, self->n_bots);
  guint tick, row = 0, alive = 0, n_deaths = 0;
  GtkTreeIter iter;

  if (self->n_bots == 0)
    return;
  tick = MIN (vt_playback_get_tick (self->playback),
              vt_recording_get_last_tick (get_recording (self)));
  for (; n_deaths < self->deaths->len; n_deaths++)
    {
      const VtEvent *event = &g_array_index (self->deaths, VtEvent, n_deaths);
      Deaths *own = &deaths[event->other - self->first_bot];

      if (event->tick > tick)
        break;
      *own = (Deaths){ own->count + 1, event->tick };
    }
  for (gboolean more = gtk_tree_model_get_iter_first (model, &iter); more;
       more = gtk_tree_model_iter_next (model, &iter), row++)
    {
      VtPose pose = vt_recording_get_pose (get_recording (self), self->first_bot + row, tick);

      update_row (self, &iter, pose, deaths[row], tick);
      alive += pose.health > 0;
    }
  update_standing (self, alive, n_deaths, tick);
}

static void
list_deaths (VtTeamList *self)
{
  g_autoptr (GArray) events = NULL;

  g_array_set_size (self->deaths, 0);
  if (self->n_bots == 0)
    return;
  events = vt_recording_list_events (get_recording (self), 0, G_MAXUINT);
  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL && event->other / self->n_bots == self->team)
        g_array_append_val (self->deaths, *event);
    }
}

static void
update_name (VtTeamList *self)
{
  VtColour colour = vt_palette_team (self->team, vt_widget_get_theme (GTK_WIDGET (self)));
  g_autofree char *stem = NULL;
  g_autofree char *markup = NULL;

  if (get_recording (self) == NULL)
    return;
  stem = vt_label_team_version (get_recording (self), self->team);
  markup = g_markup_printf_escaped ("<span color='#%02x%02x%02x'>■</span> <b>%s</b>",
                                    (guint) (colour.red * 255), (guint) (colour.green * 255),
                                    (guint) (colour.blue * 255), stem);
  if (!g_str_equal (markup, gtk_label_get_label (self->name_label)))
    gtk_label_set_markup (self->name_label, markup);
}

static void
show_selection (VtTeamList *self)
{
  GtkTreeSelection *rows = gtk_tree_view_get_selection (self->list);
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);

  gtk_tree_selection_unselect_all (rows);
  for (guint i = 0; i < count; i++)
    if (bots[i] >= self->first_bot && bots[i] - self->first_bot < self->n_bots)
      {
        g_autoptr (GtkTreePath) path =
            gtk_tree_path_new_from_indices ((int) (bots[i] - self->first_bot), -1);

        gtk_tree_selection_select_path (rows, path);
        if (i == 0)
          gtk_tree_view_scroll_to_cell (self->list, path, NULL, FALSE, 0, 0);
      }
}

/* Both teams' lists get the same columns. */
static void
fit_columns (VtTeamList *self)
{
  guint widest = self->n_bots < 10 ? 8 : 888;
  g_autofree char *red = vt_label_bot (VT_TEAM_RED, widest);
  g_autofree char *blue = vt_label_bot (VT_TEAM_BLUE, widest);

  vt_text_column_fit (self->list, COLUMN_NAME, strlen (red) > strlen (blue) ? red : blue);
  vt_text_column_fit (self->list, COLUMN_HEALTH_TEXT, "88 s");
  vt_text_column_fit (self->list, COLUMN_DEATHS_TEXT, "×88");
  vt_text_column_fit (self->list, COLUMN_STATE_TEXT, vt_state_name (VT_STATE_EXPLORE));
  gtk_tree_view_column_set_expand (gtk_tree_view_get_column (self->list, COLUMN_STATE_TEXT), TRUE);
}

static void
refresh (VtTeamList *self)
{
  VtRecording *recording = get_recording (self);
  guint n_bots = recording != NULL ? vt_recording_count_bots (recording) / VT_N_TEAMS : 0;

  if (self->updating)
    return;
  self->updating = TRUE;
  if (n_bots != self->n_bots)
    {
      gtk_list_store_clear (self->store);
      self->n_bots = n_bots;
      self->first_bot = self->team * n_bots;
      fit_columns (self);
      gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                      n_bots > MOST_FITTED_ROWS ? GTK_POLICY_AUTOMATIC
                                                                : GTK_POLICY_NEVER);
      gtk_widget_set_vexpand (GTK_WIDGET (self->scroller), n_bots > MOST_FITTED_ROWS);
      for (guint i = 0; i < n_bots; i++)
        {
          g_autofree char *name = vt_word_bot (recording, self->first_bot + i);
          gtk_list_store_insert_with_values (self->store, NULL, -1, COLUMN_NAME, name, -1);
        }
    }
  show_selection (self);
  self->updating = FALSE;
  update_name (self);
  list_deaths (self);
  on_ticked (self);
}

static void
on_rows_selected (VtTeamList *self, GtkTreeSelection *rows)
{
  g_autoptr (GArray) bots = g_array_new (FALSE, FALSE, sizeof (guint));
  GList *paths;

  if (self->updating || gtk_widget_in_destruction (GTK_WIDGET (self->list)))
    return;
  paths = gtk_tree_selection_get_selected_rows (rows, NULL);
  for (GList *path = paths; path != NULL; path = path->next)
    {
      guint bot = self->first_bot + gtk_tree_path_get_indices (path->data)[0];
      g_array_append_val (bots, bot);
    }
  g_list_free_full (paths, (GDestroyNotify) gtk_tree_path_free);

  self->updating = TRUE;
  vt_selection_set_bots (self->selection, vt_selection_get_pane (self->selection),
                         (const guint *) bots->data, bots->len);
  self->updating = FALSE;
}

static void
on_row_activated (VtTeamList *self, GtkTreePath *path)
{
  vt_display_follow (self->display, vt_selection_get_pane (self->selection),
                     (int) self->first_bot + gtk_tree_path_get_indices (path)[0]);
}

static gboolean
shows_overlay (VtTeamList *self, VtDrawOption overlay)
{
  return vt_draw_options_shows (vt_display_get_options (self->display), overlay, self->team, 0);
}

static void
on_overlay_toggled (VtTeamList *self, GtkCheckMenuItem *item)
{
  gboolean active = gtk_check_menu_item_get_active (item);

  for (VtDrawOption overlay = 0; overlay < VT_N_BOT_OVERLAYS; overlay++)
    if (item == self->overlay_items[overlay] && active != shows_overlay (self, overlay))
      vt_display_show_overlay (self->display, overlay, self->team, 0, active);
}

static void
on_options_changed (VtTeamList *self)
{
  for (VtDrawOption overlay = 0; overlay < VT_N_BOT_OVERLAYS; overlay++)
    gtk_check_menu_item_set_active (self->overlay_items[overlay], shows_overlay (self, overlay));
}

static void
vt_team_list_finalize (GObject *object)
{
  g_array_unref (VT_TEAM_LIST (object)->deaths);
  G_OBJECT_CLASS (vt_team_list_parent_class)->finalize (object);
}

static void
vt_team_list_class_init (VtTeamListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_team_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/panels/team-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VtTeamList, name_label);
  gtk_widget_class_bind_template_child (widget_class, VtTeamList, alive_label);
  gtk_widget_class_bind_template_child (widget_class, VtTeamList, score_label);
  gtk_widget_class_bind_template_child (widget_class, VtTeamList, scroller);
  gtk_widget_class_bind_template_child (widget_class, VtTeamList, overlays_button);
  gtk_widget_class_bind_template_child (widget_class, VtTeamList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
vt_team_list_init (VtTeamList *self)
{
  g_autoptr (GtkListStore) store =
      gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_INT, G_TYPE_STRING, G_TYPE_INT,
                          G_TYPE_INT, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_BOOLEAN);
  GtkTreeViewColumn *columns[] = {
    vt_text_column_new (COLUMN_NAME, COLUMN_ALIVE, 0),
    vt_picture_column_new (paint_state, COLUMN_STATE, 20),
    vt_text_column_new (COLUMN_STATE_TEXT, COLUMN_ALIVE, 0),
    vt_picture_column_new (paint_flag, COLUMN_HAS_FLAG, 16),
    vt_picture_column_new (paint_health, COLUMN_HEALTH, 32),
    vt_text_column_new (COLUMN_HEALTH_TEXT, COLUMN_ALIVE, 1),
    vt_text_column_new (COLUMN_DEATHS_TEXT, COLUMN_ALIVE, 1),
  };
  GtkWidget *menu = gtk_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->deaths = g_array_new (FALSE, FALSE, sizeof (VtEvent));
  self->store = store;
  gtk_tree_view_set_model (self->list, GTK_TREE_MODEL (store));
  gtk_tree_selection_set_mode (gtk_tree_view_get_selection (self->list), GTK_SELECTION_MULTIPLE);
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    gtk_tree_view_append_column (self->list, columns[i]);

  for (VtDrawOption overlay = 0; overlay < VT_N_BOT_OVERLAYS; overlay++)
    {
      GtkWidget *item =
          gtk_check_menu_item_new_with_label (_(vt_draw_option_info (overlay)->label));

      self->overlay_items[overlay] = GTK_CHECK_MENU_ITEM (item);
      gtk_container_add (GTK_CONTAINER (menu), item);
      VT_FOLLOW (self, item, "toggled", on_overlay_toggled);
    }
  gtk_widget_show_all (menu);
  gtk_menu_button_set_popup (self->overlays_button, menu);
}

GtkWidget *
vt_team_list_new (VtWorkbench *workbench, VtTeam team)
{
  VtTeamList *self = g_object_new (VT_TYPE_TEAM_LIST, "visible", TRUE, NULL);

  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  self->display = vt_workbench_get_display (workbench);
  self->team = team;
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->list)),
                       team == VT_TEAM_RED ? _("Red Bots") : _("Blue Bots"));
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->overlays_button)),
                       team == VT_TEAM_RED ? _("Red Overlays") : _("Blue Overlays"));
  on_options_changed (self);

  VT_FOLLOW (self, self, "style-updated", update_name);
  VT_FOLLOW (self, self->list, "style-updated", fit_columns);
  VT_FOLLOW (self, gtk_tree_view_get_selection (self->list), "changed", on_rows_selected);
  VT_FOLLOW (self, self->playback, "notify::recordings", refresh);
  VT_FOLLOW (self, self->playback, "notify::last-tick", list_deaths);
  VT_FOLLOW (self, self->playback, "notify::tick", on_ticked);
  VT_FOLLOW (self, self->selection, "notify::bots", refresh);
  VT_FOLLOW (self, self->display, "notify::options", on_options_changed);
  return GTK_WIDGET (self);
}
