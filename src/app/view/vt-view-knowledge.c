/* Keeping up with what the selected bot knows, one question at a time. */

#include "app/view/vt-view-private.h"

#include "base/vt-task.h"

/* An answer from further off than this would mislead. */
#define MOST_LAG_TICKS VT_TICKS_PER_SECOND

typedef struct
{
  VtRecording *recording;
  guint bot, tick;
} Question;

static void
question_free (gpointer question)
{
  vt_recording_unref (((Question *) question)->recording);
  g_free (question);
}

static void
answer_in_thread (GTask *task, gpointer view, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;

  g_task_return_pointer (
      task, vt_knowledge_new (question->recording, question->bot, question->tick, NULL), NULL);
}

static void
on_answered (GObject *view, GAsyncResult *result, gpointer data)
{
  VtView *self = VT_VIEW (view);

  g_clear_pointer (&self->knowledge, vt_knowledge_free);
  self->knowledge = g_task_propagate_pointer (G_TASK (result), NULL);
  self->asking = FALSE;
  if (self->area != NULL)
    vt_view_invalidate (self);
}

static void
ask (VtView *self, Question question)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_answered, NULL);

  self->asking = TRUE;
  self->asked_of = vt_recording_ref (question.recording);
  self->asked_bot = question.bot;
  self->asked_tick = question.tick;
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  vt_task_run_in_thread (task, answer_in_thread);
}

const VtKnowledge *
vt_view_get_knowledge (VtView *self)
{
  const VtKnowledge *known = self->knowledge;
  const int *shown = self->options.values;
  Question question = { self->scene->recording, .tick = (guint) self->scene->tick };

  if (self->selection->len == 0 || !(shown[VT_DRAW_KNOWLEDGE] || shown[VT_DRAW_CANDIDATES]))
    return NULL;
  question.bot = g_array_index (self->selection, guint, 0);
  if (question.bot >= self->scene->n_bots)
    return NULL;
  if (!self->asking
      && (question.recording != self->asked_of || question.bot != self->asked_bot
          || question.tick != self->asked_tick))
    ask (self, question);
  return known != NULL && known->recording == question.recording && known->bot == question.bot
                 && ABS ((int) known->tick - (int) question.tick) <= MOST_LAG_TICKS
             ? known
             : NULL;
}
