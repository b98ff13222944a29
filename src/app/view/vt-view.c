#include "app/view/vt-view-private.h"

#include <glib/gi18n.h>
#include <malloc.h>

#include "base/vt-task.h"

#define NOTICE_MILLISECONDS 2500

/* How long a map must go unedited before its draft is replaced. */
#define DRAFT_MILLISECONDS 1000

G_DEFINE_FINAL_TYPE (VtView, vt_view, GTK_TYPE_OVERLAY)

GtkWidget *
vt_view_new (void)
{
  return g_object_new (VT_TYPE_VIEW, NULL);
}

static VtSpace *
get_space (const VtRecording *recording)
{
  return vt_recording_get_setup (recording)->space;
}

/* A linked view that shows a scene, or NULL. */
static VtView *
find_partner (VtView *self)
{
  for (VtView *other = self->linked; other != self; other = other->linked)
    if (other->scene != NULL)
      return other;
  return NULL;
}

/* What a worker is to make ready. */
typedef struct
{
  VtSpace *space;
  guint sun;
  gboolean as_draft;
  VtScenery *scenery; /* NULL unless only its lighting is missing */
} Order;

static void
order_free (gpointer data)
{
  Order *order = data;

  vt_space_unref (order->space);
  g_clear_pointer (&order->scenery, vt_scenery_unref);
  g_free (order);
}

static guint
get_sun (const VtRecording *recording)
{
  return vt_setup_get_sun (vt_recording_get_setup (recording));
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  GError *error = NULL;
  VtScenery *scenery = g_steal_pointer (&order->scenery);

  if (scenery == NULL)
    scenery = order->as_draft ? vt_scenery_new_draft (order->space, cancellable, &error)
                              : vt_scenery_new (order->space, 0, cancellable, &error);
  if (scenery == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  vt_scenery_get_lighting (scenery, order->sun);

  /* Baking leaves megabytes of holes in this thread's heap. */
  malloc_trim (0);
  g_task_return_pointer (task, scenery, (GDestroyNotify) vt_scenery_unref);
}

/* Fills in the space and the sun of @order. Returns what cancels it. */
static GCancellable *
start_preparing (VtView *self, Order order, GAsyncReadyCallback on_done)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (self, cancellable, on_done, NULL);

  order.space = vt_space_ref (get_space (self->recording));
  order.sun = get_sun (self->recording);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), order_free);
  vt_task_run_in_thread (task, prepare_in_thread);
  return cancellable;
}

/* The ground is the same, so the camera and any drag go on undisturbed. */
static void
on_refined (GObject *source, GAsyncResult *result, gpointer data)
{
  VtView *self = VT_VIEW (source);
  g_autoptr (VtScenery) scenery = g_task_propagate_pointer (G_TASK (result), NULL);

  if (scenery == NULL)
    return;
  vt_scene_free (self->scene);
  self->scene = vt_scene_new (scenery, self->recording);
  vt_scene_set_tick (self->scene, self->tick);
  vt_view_invalidate (self);
}

static void
refine (gpointer view)
{
  VtView *self = view;

  self->refine_source = 0;
  self->refining = start_preparing (self, (Order){ 0 }, on_refined);
}

static void
stop_refining (VtView *self)
{
  g_clear_handle_id (&self->refine_source, g_source_remove);
  g_cancellable_cancel (self->refining);
  g_clear_object (&self->refining);
}

/* The camera stays if the map covers the same ground as before, as after an edit. */
static void
show_scenery (VtView *self, VtScenery *scenery)
{
  const VtBounds *bounds = &scenery->map->bounds;
  g_autoptr (VtScene) old = self->scene;
  gboolean same_ground = old != NULL && vt_point_equal (old->scenery->map->bounds.min, bounds->min)
                         && vt_point_equal (old->scenery->map->bounds.max, bounds->max);

  self->scene = vt_scene_new (scenery, self->recording);
  self->drag = VT_DRAG_NONE;
  vt_scene_set_tick (self->scene, self->tick);
  if (self->rig.mode == VT_CAMERA_RIG_FOLLOW
          ? self->rig.followed >= self->scene->n_bots
          : old != NULL && self->rig.mode != VT_CAMERA_RIG_FREE && old->scenery != scenery)
    vt_camera_rig_stop (&self->rig, self->scene);

  if (old == NULL && find_partner (self) != NULL)
    vt_camera_rig_take (&self->rig, &find_partner (self)->rig);
  else if (!same_ground)
    {
      vt_camera_rig_survey (&self->rig, self->scene, 0, VT_HOME_PITCH);
      vt_camera_rig_arrive (&self->rig, self->scene);
    }
  vt_view_fit_camera (self, vt_view_get_frame (self).camera.aspect);
  if (self->awaited_bot != VT_NO_BOT)
    vt_view_follow (self, self->awaited_bot);
  vt_view_update_camera (self);
  vt_view_invalidate (self);
  if (scenery->is_draft)
    self->refine_source = g_timeout_add_once (DRAFT_MILLISECONDS, refine, self);
}

static void on_prepared (GObject *source, GAsyncResult *result, gpointer data);

static void
show_when_lit (VtView *self, VtScenery *scenery)
{
  if (vt_scenery_is_lit (scenery, get_sun (self->recording)))
    show_scenery (self, scenery);
  else
    self->preparing =
        start_preparing (self, (Order){ .scenery = vt_scenery_ref (scenery) }, on_prepared);
}

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  VtView *self = VT_VIEW (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtScenery) scenery = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->preparing);
  if (scenery != NULL)
    show_when_lit (self, scenery);
  else
    g_clear_pointer (&self->scene, vt_scene_free);
  if (self->renderer != NULL)
    vt_view_show_error (self, error);
}

static VtScenery *
find_scenery (const VtView *view, const VtSpace *space)
{
  return view != NULL && view->scene != NULL && view->scene->scenery->space == space
             ? view->scene->scenery
             : NULL;
}

void
vt_view_set_recording (VtView *self, VtRecording *recording)
{
  g_autoptr (VtRecording) old = self->recording;
  VtSpace *space = recording != NULL ? get_space (recording) : NULL;
  VtScenery *scenery = find_scenery (self, space);
  gboolean is_edit =
      self->scene != NULL && space != NULL
      && g_str_equal (self->scene->scenery->map->name, vt_space_get_map (space)->name);

  self->recording = recording != NULL ? vt_recording_ref (recording) : NULL;
  if (recording == old || self->lacks_gl || (self->preparing != NULL && space == get_space (old)))
    return;

  g_cancellable_cancel (self->preparing);
  g_clear_object (&self->preparing);
  stop_refining (self);
  if (scenery == NULL)
    scenery = find_scenery (find_partner (self), space);

  if (scenery != NULL)
    show_when_lit (self, scenery);
  else if (recording != NULL)
    self->preparing = start_preparing (self, (Order){ .as_draft = is_edit }, on_prepared);
  else
    {
      g_clear_pointer (&self->scene, vt_scene_free);
      vt_camera_rig_clear (&self->rig);
      self->rig = (VtCameraRig){ 0 };
      self->drag = VT_DRAG_NONE;
      vt_view_invalidate (self);
    }
}

void
vt_view_set_tick (VtView *self, double tick)
{
  double before;

  self->tick = tick;
  if (self->scene == NULL || self->preparing != NULL)
    return;

  before = self->scene->tick;
  vt_scene_set_tick (self->scene, tick);
  if (self->scene->tick != before)
    vt_view_invalidate (self);
  if (self->rig.mode == VT_CAMERA_RIG_FOLLOW || self->rig.mode == VT_CAMERA_RIG_ACTION)
    vt_view_start_clock (self);
}

void
vt_view_set_options (VtView *self, const VtDrawOptions *options)
{
  VtDrawOption changed = 0;
  guint n_changed = 0;

  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    if (options->values[option] != self->options.values[option])
      {
        changed = option;
        n_changed++;
      }
  if (n_changed == 1 && self->has_options)
    {
      g_autofree char *notice = vt_draw_options_describe (options, changed);

      vt_view_notify (self, notice);
    }
  self->options = *options;
  self->has_options = TRUE;
  vt_view_invalidate (self);
}

static void
set_text (VtView *self, char **field, const char *text)
{
  if (g_strcmp0 (*field, text) == 0)
    return;
  g_free (*field);
  *field = g_strdup (text);
  vt_view_invalidate (self);
}

void
vt_view_set_heatmap (VtView *self, VtHeatmap *heatmap, const char *title)
{
  g_autoptr (VtHeatmap) old = self->heatmap;

  self->heatmap = heatmap != NULL ? vt_heatmap_ref (heatmap) : NULL;
  set_text (self, &self->heatmap_title, title);
  if (heatmap != old)
    vt_view_invalidate (self);
}

void
vt_view_set_field (VtView *self, VtFieldPicture *field)
{
  G_GNUC_UNUSED g_autoptr (VtFieldPicture) old = self->field;

  self->field = field != NULL ? vt_field_picture_ref (field) : NULL;
  vt_view_invalidate (self);
}

void
vt_view_set_selection (VtView *self, const guint *bots, guint count)
{
  g_array_set_size (self->selection, 0);
  g_array_append_vals (self->selection, bots, count);
  vt_view_invalidate (self);
}

void
vt_view_set_place (VtView *self, const char *name)
{
  set_text (self, &self->place, name);
}

void
vt_view_set_title (VtView *self, const char *title)
{
  set_text (self, &self->title, title);
}

static gboolean
on_notice_read (gpointer data)
{
  VtView *self = data;

  self->notice_source = 0;
  set_text (self, &self->notice, NULL);
  return G_SOURCE_REMOVE;
}

void
vt_view_notify (VtView *self, const char *text)
{
  set_text (self, &self->notice, text);
  g_clear_handle_id (&self->notice_source, g_source_remove);
  self->notice_source = g_timeout_add (NOTICE_MILLISECONDS, on_notice_read, self);
}

void
vt_view_set_markers_movable (VtView *self, gboolean movable)
{
  self->markers_movable = movable;
}

VtCamera
vt_view_get_camera (VtView *self)
{
  return self->rig.camera;
}

void
vt_view_link (VtView *self, VtView *other)
{
  VtView *before = self;

  for (; before->linked != self; before = before->linked)
    if (before->linked == other)
      return;
  before->linked = self->linked;
  self->linked = self;
  if (other == NULL)
    return;

  self->linked = other->linked;
  other->linked = self;
  if (self->scene != NULL && other->scene != NULL)
    vt_view_take_camera (self, other);
}

static void
survey (VtView *self, double pitch)
{
  if (self->scene == NULL)
    return;
  vt_camera_rig_survey (&self->rig, self->scene, 0, pitch);
  vt_view_update_camera (self);
}

void
vt_view_reset_camera (VtView *self)
{
  survey (self, VT_HOME_PITCH);
}

void
vt_view_look_down (VtView *self)
{
  survey (self, 90);
}

void
vt_view_go_to (VtView *self, VtPoint point)
{
  if (self->scene == NULL)
    return;
  vt_camera_rig_go_to (&self->rig, self->scene, point);
  vt_view_update_camera (self);
}

void
vt_view_follow (VtView *self, int bot)
{
  self->awaited_bot = self->scene == NULL ? bot : VT_NO_BOT;
  if (self->scene == NULL)
    return;
  if (bot != VT_NO_BOT && (guint) bot < self->scene->n_bots)
    vt_camera_rig_follow (&self->rig, self->scene, bot);
  else if (self->rig.mode == VT_CAMERA_RIG_FOLLOW)
    vt_camera_rig_stop (&self->rig, self->scene);
  vt_view_update_camera (self);
}

static void
start_mode (VtView *self, void (*start) (VtCameraRig *, const VtScene *), const char *hint)
{
  if (self->scene == NULL)
    return;
  start (&self->rig, self->scene);
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  vt_view_notify (self, hint);
  vt_view_update_camera (self);
}

void
vt_view_watch_action (VtView *self)
{
  start_mode (self, vt_camera_rig_watch_action,
              _("The camera keeps to the action. Escape ends that."));
}

void
vt_view_walk (VtView *self)
{
  start_mode (self, vt_camera_rig_walk,
              _("Walk with W, A, S and D, and drag to look around. Escape ends the walk."));
}

void
vt_view_tour (VtView *self)
{
  start_mode (self, vt_camera_rig_tour,
              _("From the red base to the blue one. Escape ends the tour."));
}

static void
give_up_without_gl (VtView *self)
{
  if (self->renderer != NULL)
    return;
  vt_view_set_recording (self, NULL);
  self->lacks_gl = TRUE;
  self->stale = FALSE;
}

static void
vt_view_destroy (GtkWidget *widget)
{
  VtView *self = VT_VIEW (widget);

  /* Signals may still reach it, which must then find nothing to draw. */
  self->area = NULL;
  vt_view_link (self, NULL);
  vt_view_set_recording (self, NULL);
  GTK_WIDGET_CLASS (vt_view_parent_class)->destroy (widget);
}

static void
vt_view_finalize (GObject *object)
{
  VtView *self = VT_VIEW (object);

  vt_view_set_recording (self, NULL);
  g_clear_handle_id (&self->notice_source, g_source_remove);
  g_clear_pointer (&self->heatmap, vt_heatmap_unref);
  g_clear_pointer (&self->field, vt_field_picture_unref);
  g_array_unref (self->selection);
  g_free (self->heatmap_title);
  g_clear_pointer (&self->knowledge, vt_knowledge_free);
  g_free (self->place);
  g_free (self->title);
  g_free (self->notice);
  g_free (self->readout);
  G_OBJECT_CLASS (vt_view_parent_class)->finalize (object);
}

static void
vt_view_class_init (VtViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = vt_view_finalize;
  GTK_WIDGET_CLASS (class)->destroy = vt_view_destroy;

  g_signal_new ("picked", VT_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_ARRAY, G_TYPE_BOOLEAN);
  g_signal_new ("camera-changed", VT_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("pointed", VT_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  g_signal_new ("marker-moved", VT_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                3, G_TYPE_UINT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
vt_view_init (VtView *self)
{
  self->options = vt_draw_options_default ();
  self->selection = g_array_new (FALSE, FALSE, sizeof (guint));
  self->announced_followed = self->awaited_bot = VT_NO_BOT;
  self->linked = self;

  self->area = g_object_new (VT_TYPE_GL_CANVAS, "visible", TRUE, "can-focus", TRUE, "expand", TRUE,
                             "width-request", 160, "height-request", 120, NULL);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->area)), _("3D view"));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->area));

  self->error_label = g_object_new (GTK_TYPE_LABEL, "no-show-all", TRUE, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, "margin", 24, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (self), GTK_WIDGET (self->error_label));

  vt_view_connect_drawing (self);
  g_signal_connect_swapped (self->area, "realize", G_CALLBACK (give_up_without_gl), self);
  vt_view_connect_input (self);
}
