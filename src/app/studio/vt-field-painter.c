#include "app/studio/vt-field-painter.h"

#include "app/model/vt-signal.h"
#include "base/vt-task.h"

#define CELLS 240 /* along the map's longer side */

struct _VtFieldPainter
{
  GObject parent_instance;

  VtInputs *inputs;
  VtDisplay *display;
  VtPlaytester *playtester;
  VtFieldKind kind;
  GCancellable *painting;
  gboolean eye_moved; /* since that began */
};

typedef struct
{
  VtFieldKind kind;
  VtFieldSource source;
  VtSpace *space;
  VtPlaytest *playtest; /* may be NULL */
} Job;

G_DEFINE_FINAL_TYPE (VtFieldPainter, vt_field_painter, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  vt_space_unref (job->space);
  g_clear_pointer (&job->playtest, vt_playtest_unref);
  g_free (job);
}

static void
paint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (VtField) field = vt_field_new (job->kind, &job->source, CELLS, cancellable);

  g_task_return_pointer (
      task, field != NULL ? vt_field_picture_new (field, vt_space_get_map (job->space)) : NULL,
      field != NULL ? (GDestroyNotify) vt_field_picture_unref : NULL);
}

static void paint (VtFieldPainter *self);

static void
on_painted (GObject *source, GAsyncResult *result, gpointer unused)
{
  VtFieldPainter *self = VT_FIELD_PAINTER (source);
  g_autoptr (VtFieldPicture) picture = g_task_propagate_pointer (G_TASK (result), NULL);

  if (picture == NULL)
    return;
  g_clear_object (&self->painting);
  vt_display_show_field (self->display, picture);
  if (self->eye_moved)
    paint (self);
}

static void
stop (VtFieldPainter *self)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
  self->eye_moved = FALSE;
}

static void
paint (VtFieldPainter *self)
{
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);
  VtPlaytest *playtest = vt_playtester_get_playtest (self->playtester);
  g_autoptr (GTask) task = NULL;
  Job *job;

  stop (self);
  if (setup == NULL || self->kind == VT_N_FIELDS
      || (vt_field_get_info (self->kind)->needs_play && playtest == NULL))
    {
      vt_display_show_field (self->display, NULL);
      return;
    }
  job = g_new (Job, 1);
  *job = (Job){ self->kind,
                { setup->space, setup->settings.speed, vt_setup_get_sun (setup),
                  vt_display_get_pointer (self->display), playtest ? playtest->results : NULL },
                vt_space_ref (setup->space),
                playtest != NULL ? vt_playtest_ref (playtest) : NULL };
  self->painting = g_cancellable_new ();
  task = g_task_new (self, self->painting, on_painted, NULL);
  g_task_set_task_data (task, job, job_free);
  vt_task_run_in_thread (task, paint_in_thread);
}

static void
on_pointer_moved (VtFieldPainter *self)
{
  if (self->kind == VT_FIELD_SIGHT && self->painting != NULL)
    self->eye_moved = TRUE;
  else if (self->kind == VT_FIELD_SIGHT)
    paint (self);
}

static void
on_playtest_changed (VtFieldPainter *self)
{
  if (self->kind != VT_N_FIELDS && vt_field_get_info (self->kind)->needs_play)
    paint (self);
}

void
vt_field_painter_set_kind (VtFieldPainter *self, VtFieldKind kind)
{
  self->kind = kind;
  paint (self);
}

static void
vt_field_painter_dispose (GObject *object)
{
  stop (VT_FIELD_PAINTER (object));
  g_clear_object (&VT_FIELD_PAINTER (object)->playtester);
  G_OBJECT_CLASS (vt_field_painter_parent_class)->dispose (object);
}

static void
vt_field_painter_class_init (VtFieldPainterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vt_field_painter_dispose;
}

static void
vt_field_painter_init (VtFieldPainter *self)
{
  self->kind = VT_N_FIELDS;
}

VtFieldPainter *
vt_field_painter_new (VtWorkbench *workbench, VtPlaytester *playtester)
{
  VtFieldPainter *self = g_object_new (VT_TYPE_FIELD_PAINTER, NULL);

  self->inputs = vt_workbench_get_inputs (workbench);
  self->display = vt_workbench_get_display (workbench);
  self->playtester = g_object_ref (playtester);
  VT_FOLLOW (self, self->inputs, "notify::setup", paint);
  VT_FOLLOW (self, self->display, "notify::pointer", on_pointer_moved);
  VT_FOLLOW (self, playtester, "notify::playtest", on_playtest_changed);
  return self;
}
