#include "rules/vt-rule-source.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"

struct _VtRuleSource
{
  char *identity;
  char *name;
  GFile *file;
  VtRuleOrigin origin;
  guint version;
  GString *text;
};

static void
clear_source (gpointer data)
{
  VtRuleSource *source = data;

  g_free (source->identity);
  g_free (source->name);
  g_clear_object (&source->file);
  g_string_free (source->text, TRUE);
}

/* A source like @model, of which it borrows nothing. */
static VtRuleSource *
new_source (VtRuleSource model, const char *text, gssize length)
{
  VtRuleSource *source = g_atomic_rc_box_dup (sizeof model, &model);

  source->identity = g_strdup (model.identity);
  source->name = g_strdup (model.name);
  source->file = model.file != NULL ? g_object_ref (model.file) : NULL;
  source->text = g_string_new_len (text, length);
  return source;
}

VtRuleSource *
vt_rule_source_new (VtRuleOrigin origin, const char *name, const char *text, gssize length)
{
  g_autofree char *identity = g_uuid_string_random ();

  g_assert (origin == VT_RULE_ORIGIN_REPLAY || origin == VT_RULE_ORIGIN_UNSAVED);
  return new_source ((VtRuleSource){ identity, (char *) name, NULL, origin }, text, length);
}

VtRuleSource *
vt_rule_source_new_for_file (GFile *file, const char *text, gssize length)
{
  g_autofree char *identity = g_file_get_uri (file);
  g_autofree char *name = vt_file_describe (file);
  VtRuleOrigin origin =
      g_file_has_uri_scheme (file, "resource") ? VT_RULE_ORIGIN_BUILTIN : VT_RULE_ORIGIN_FILE;

  return new_source ((VtRuleSource){ identity, name, file, origin }, text, length);
}

VtRuleSource *
vt_rule_source_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = vt_file_read (file, VT_MAX_RULES_SIZE, NULL, error);

  if (bytes == NULL)
    return NULL;
  return vt_rule_source_new_for_file (file, g_bytes_get_data (bytes, NULL),
                                      g_bytes_get_size (bytes));
}

VtRuleSource *
vt_rule_source_edit (const VtRuleSource *source, const char *text, gssize length)
{
  return new_source (
      (VtRuleSource){ source->identity, source->name, source->file, VT_RULE_ORIGIN_UNSAVED }, text,
      length);
}

VtRuleSource *
vt_rule_source_with_version (const VtRuleSource *source, guint version)
{
  VtRuleSource model = *source;

  model.version = version;
  return new_source (model, source->text->str, source->text->len);
}

VtRuleSource *
vt_rule_source_ref (VtRuleSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

void
vt_rule_source_unref (VtRuleSource *source)
{
  g_atomic_rc_box_release_full (source, clear_source);
}

const char *
vt_rule_source_get_identity (const VtRuleSource *source)
{
  return source->identity;
}

VtRuleOrigin
vt_rule_source_get_origin (const VtRuleSource *source)
{
  return source->origin;
}

guint
vt_rule_source_get_version (const VtRuleSource *source)
{
  return source->version;
}

GFile *
vt_rule_source_get_file (const VtRuleSource *source)
{
  return source->file;
}

const char *
vt_rule_source_get_name (const VtRuleSource *source)
{
  return source->name;
}

const char *
vt_rule_source_get_text (const VtRuleSource *source, gsize *length)
{
  if (length != NULL)
    *length = source->text->len;
  return source->text->str;
}

gboolean
vt_rule_source_is_same_file (const VtRuleSource *a, const VtRuleSource *b)
{
  return g_str_equal (a->identity, b->identity);
}

char *
vt_rule_source_dup_label (const VtRuleSource *source)
{
  g_autofree char *stem = vt_file_stem (source->name);

  if (source->version > 0)
    /* Translators: a rule file's name, and the number of its version */
    return g_strdup_printf (_("%s v%u"), stem, source->version);
  if (source->origin == VT_RULE_ORIGIN_UNSAVED)
    return g_strdup_printf (_("%s (unsaved)"), stem);
  if (source->origin == VT_RULE_ORIGIN_REPLAY)
    return g_strdup_printf (_("%s (replay)"), stem);
  return g_steal_pointer (&stem);
}
