#include "app/model/vt-open-study.h"

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "base/vt-task.h"

#define RETRY_SECONDS 3

/* Of the entries whose title is the key of what a panel shows. */
#define SHOWN_KIND "window"

/* Either an entry or a version. */
typedef struct
{
  VtEntry *entry;
  VtRules *rules;
  guint number; /* that the version has, or is expected to get */
  gboolean is_work;
} Write;

struct _VtOpenStudy
{
  GObject parent_instance;

  VtStudy *study;
  char *error;
  guint retry_timeout;

  GMutex lock;  /* over what follows; held while it is written, which keeps the order */
  GArray *held; /* of Write, the oldest first */
  guint last_number;
};

static guint entries_changed_signal, versions_changed_signal;

G_DEFINE_FINAL_TYPE (VtOpenStudy, vt_open_study, G_TYPE_OBJECT)

static void
clear_write (gpointer data)
{
  Write *write = data;

  g_clear_pointer (&write->entry, vt_entry_unref);
  g_clear_pointer (&write->rules, vt_rules_unref);
}

static Write *
get_held (VtOpenStudy *self, guint index)
{
  return &g_array_index (self->held, Write, index);
}

static gboolean
carry_out (VtStudy *study, Write *write, GError **error)
{
  guint number;

  if (write->entry != NULL)
    return vt_entries_write (study, write->entry, error);
  number = vt_history_add (study, write->rules, error);
  if (number > 0)
    write->number = number;
  return number > 0;
}

/* Stops at the first failure. FALSE if finished work is left. */
static gboolean
write_held (VtOpenStudy *self, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GError) failure = NULL;

  while (self->held->len > 0 && carry_out (self->study, get_held (self, 0), &failure))
    {
      if (get_held (self, 0)->rules != NULL)
        self->last_number = get_held (self, 0)->number;
      g_array_remove_index (self->held, 0);
    }
  for (guint i = 0; i < self->held->len; i++)
    if (get_held (self, i)->is_work)
      {
        g_propagate_error (error, g_steal_pointer (&failure));
        return FALSE;
      }
  return TRUE;
}

static void
on_retry_due (gpointer data)
{
  VtOpenStudy *self = data;

  self->retry_timeout = 0;
  if (vt_open_study_flush (self))
    g_signal_emit (self, versions_changed_signal, 0);
}

gboolean
vt_open_study_flush (VtOpenStudy *self)
{
  g_autoptr (GError) error = NULL;
  gboolean done = write_held (self, &error);

  if (!done && self->retry_timeout == 0)
    self->retry_timeout = g_timeout_add_once (RETRY_SECONDS * 1000, on_retry_due, self);
  vt_set_text (self, "error", &self->error, done ? NULL : error->message);
  return done;
}

/* Call it with the lock held. */
static void
drop_held (VtOpenStudy *self, const VtEntry *like)
{
  for (guint i = self->held->len; i-- > 0;)
    {
      const VtEntry *held = get_held (self, i)->entry;

      if (held != NULL && g_str_equal (held->kind, like->kind)
          && g_str_equal (held->key, like->key))
        g_array_remove_index (self->held, i);
    }
}

static void
hold (VtOpenStudy *self, Write write)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (write.entry != NULL)
    drop_held (self, write.entry);
  g_array_append_val (self->held, write);
}

void
vt_open_study_add (VtOpenStudy *self, VtEntry *entry)
{
  hold (self, (Write){ .entry = vt_entry_ref (entry), .is_work = TRUE });
  vt_open_study_flush (self);
  g_signal_emit (self, entries_changed_signal, 0, entry->kind);
}

gboolean
vt_open_study_delete (VtOpenStudy *self, const VtEntry *entry, GError **error)
{
  gboolean done;

  g_mutex_lock (&self->lock);
  drop_held (self, entry);
  done = vt_entries_delete (self->study, entry->kind, entry->key, error);
  g_mutex_unlock (&self->lock);
  g_signal_emit (self, entries_changed_signal, 0, entry->kind);
  return done;
}

static void
write_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, write_held (self, NULL));
}

void
vt_open_study_add_later (VtOpenStudy *self, VtEntry *entry)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

  hold (self, (Write){ .entry = vt_entry_ref (entry) });
  vt_task_run_in_thread (task, write_in_thread);
}

void
vt_open_study_set_shown (VtOpenStudy *self, const char *panel, const char *key)
{
  g_autoptr (VtEntry) entry = vt_entry_new (SHOWN_KIND, panel);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  vt_entry_set_heading (entry, key, NULL, NULL);
  vt_entry_set_contents (entry, &contents);
  vt_open_study_add_later (self, entry);
}

char *
vt_open_study_dup_shown (VtOpenStudy *self, const char *panel)
{
  g_autoptr (VtEntry) entry = vt_entries_find (self->study, SHOWN_KIND, panel, NULL);

  return entry != NULL && *entry->title != '\0' ? g_strdup (entry->title) : NULL;
}

/* The number of the version that is held last, and could not be written. */
static guint
expect_number (VtOpenStudy *self, const VtRules *rules)
{
  const char *file = vt_rule_source_get_identity (vt_rules_get_source (rules));
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GArray) stored = vt_history_list (self->study, file, NULL);
  guint number = stored != NULL ? stored->len : 0;
  const char *checksum = number > 0 ? g_array_index (stored, VtVersion, number - 1).checksum : "";

  for (guint i = 0; i < self->held->len; i++)
    {
      const VtRules *held = get_held (self, i)->rules;

      if (held == NULL
          || !vt_rule_source_is_same_file (vt_rules_get_source (held), vt_rules_get_source (rules)))
        continue;
      number += !g_str_equal (checksum, vt_rules_get_checksum (held));
      checksum = vt_rules_get_checksum (held);
    }
  return number;
}

guint
vt_open_study_add_version (VtOpenStudy *self, VtRules *rules)
{
  guint number;

  if (vt_rule_source_get_origin (vt_rules_get_source (rules)) != VT_RULE_ORIGIN_FILE)
    return 0;
  hold (self, (Write){ .rules = vt_rules_ref (rules), .is_work = TRUE });
  number = vt_open_study_flush (self) ? self->last_number : expect_number (self, rules);
  g_signal_emit (self, versions_changed_signal, 0);
  return number;
}

gboolean
vt_open_study_set_note (VtOpenStudy *self,
                        const char *file,
                        guint number,
                        const char *note,
                        GError **error)
{
  gboolean done = vt_history_set_note (self->study, file, number, note, error);

  g_signal_emit (self, versions_changed_signal, 0);
  return done;
}

gboolean
vt_open_study_set_baseline (VtOpenStudy *self, const char *file, guint number, GError **error)
{
  gboolean done = vt_history_set_baseline (self->study, file, number, error);

  g_signal_emit (self, versions_changed_signal, 0);
  return done;
}

VtRules *
vt_open_study_read_baseline (VtOpenStudy *self, const VtRules *rules)
{
  const char *file = vt_rule_source_get_identity (vt_rules_get_source (rules));
  guint number = vt_history_get_baseline (self->study, file);
  g_autoptr (VtRules) baseline =
      number > 0 ? vt_history_read (self->study, file, number, NULL) : NULL;

  return baseline != NULL
                 && !g_str_equal (vt_rules_get_checksum (baseline), vt_rules_get_checksum (rules))
             ? g_steal_pointer (&baseline)
             : NULL;
}

VtStudy *
vt_open_study_copy (VtOpenStudy *self, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (VtStudy) copy = vt_study_copy (self->study, error);

  for (guint i = 0; copy != NULL && i < self->held->len; i++)
    if (!carry_out (copy, get_held (self, i), error))
      return NULL;
  return g_steal_pointer (&copy);
}

static void
vt_open_study_finalize (GObject *object)
{
  VtOpenStudy *self = VT_OPEN_STUDY (object);

  g_clear_handle_id (&self->retry_timeout, g_source_remove);
  g_array_unref (self->held);
  g_mutex_clear (&self->lock);
  vt_study_unref (self->study);
  g_free (self->error);
  G_OBJECT_CLASS (vt_open_study_parent_class)->finalize (object);
}

static void
vt_open_study_class_init (VtOpenStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_open_study_finalize;
  VT_PROPERTY (klass, VtOpenStudy, error, G_TYPE_STRING);
  entries_changed_signal = VT_SIGNAL_NEW (klass, "entries-changed", 1, G_TYPE_STRING);
  versions_changed_signal = VT_SIGNAL_NEW (klass, "versions-changed", 0);
}

static void
vt_open_study_init (VtOpenStudy *self)
{
  g_mutex_init (&self->lock);
  self->study = vt_study_new ();
  self->held = g_array_new (FALSE, FALSE, sizeof (Write));
  g_array_set_clear_func (self->held, clear_write);
}

VtOpenStudy *
vt_open_study_new (void)
{
  return g_object_new (VT_TYPE_OPEN_STUDY, NULL);
}

void
vt_open_study_set_study (VtOpenStudy *self, VtStudy *study)
{
  vt_study_unref (self->study);
  self->study = vt_study_ref (study);
}

VtStudy *
vt_open_study_get_study (VtOpenStudy *self)
{
  return self->study;
}
