#include "app/model/vt-drafts.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "app/model/vt-signal.h"

/* As GVariant text. Rule files: name, URI or "", the text that the edits began from, and the text
 * now. Maps: URI or "", and the edits. */
#define MAP_FORMAT "(s" VT_MAP_DRAFT_TYPE ")"
#define FORMAT "(a(ssss)a" MAP_FORMAT ")"

struct _VtDrafts
{
  GObject parent_instance;

  GListStore *documents;
  char *folder, *path, *lock_path;
  int lock;
  char *written; /* NULL while there is no file */
};

G_DEFINE_FINAL_TYPE (VtDrafts, vt_drafts, G_TYPE_OBJECT)

static void
add_rules (GVariantBuilder *list, VtRuleDocument *document)
{
  GFile *file = vt_rule_document_get_origin (document);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");
  g_autofree char *text = vt_rule_document_dup_text (document);

  g_variant_builder_add (list, "(ssss)", vt_rule_document_get_name (document), uri,
                         vt_rule_document_get_stored_text (document), text);
}

static void
add_map (GVariantBuilder *list, VtOpenMap *map)
{
  GFile *file = vt_open_map_get_file (map);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");

  g_variant_builder_add (list, "(s@" VT_MAP_DRAFT_TYPE ")", uri, vt_open_map_to_draft (map));
}

static char *
print_drafts (GListStore *documents)
{
  GVariantBuilder rules, maps;
  g_autoptr (GVariant) drafts = NULL;
  gpointer document;

  g_variant_builder_init (&rules, G_VARIANT_TYPE ("a(ssss)"));
  g_variant_builder_init (&maps, G_VARIANT_TYPE ("a" MAP_FORMAT));
  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_RULE_DOCUMENT (document) && vt_rule_document_is_dirty (document))
      add_rules (&rules, document);
    else if (VT_IS_OPEN_MAP (document) && vt_open_map_is_dirty (document))
      add_map (&maps, document);
  drafts = g_variant_ref_sink (g_variant_new (FORMAT, &rules, &maps));
  return g_variant_print (drafts, FALSE);
}

/* The descriptor that holds the lock, or -1 if another does. */
static int
take_lock (const char *path)
{
  int lock = g_open (path, O_CREAT | O_RDWR | O_CLOEXEC, 0600);

  if (lock < 0 || flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;
  g_close (lock, NULL);
  return -1;
}

gboolean
vt_drafts_write (VtDrafts *self)
{
  g_autofree char *text = NULL;

  if (vt_documents_find_dirty (self->documents) == NULL)
    {
      if (self->written != NULL)
        g_unlink (self->path);
      g_clear_pointer (&self->written, g_free);
      return TRUE;
    }
  text = print_drafts (self->documents);
  if (g_strcmp0 (text, self->written) == 0)
    return TRUE;
  if (self->lock < 0 && g_mkdir_with_parents (self->folder, 0700) == 0)
    self->lock = take_lock (self->lock_path);
  if (!g_file_set_contents_full (self->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL))
    return FALSE;
  g_free (self->written);
  self->written = g_steal_pointer (&text);
  return TRUE;
}

/* Text whose file has gone, or has unsaved text already, comes back in a tab of its own. */
static void
recover_rules (VtDrafts *self,
               const char *name,
               const char *uri,
               const char *stored,
               const char *text)
{
  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  VtRuleDocument *document =
      file != NULL ? vt_documents_open_rules (self->documents, file, NULL) : NULL;

  if (document == NULL || vt_rule_document_is_dirty (document))
    document = vt_documents_add (self->documents, vt_rule_document_new_untitled (name, text));
  else
    vt_rule_document_recover (document, stored, text);
  g_object_set (document, "open", TRUE, NULL);
}

static void
add_name (GString *names, const char *name)
{
  if (!g_str_has_suffix (names->str, name))
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
}

/* The edits of a map whose file has gone, or has edits already, come back in a new one. */
static void
recover_map (VtDrafts *self, const char *uri, GVariant *edits, GString *names)
{
  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  VtOpenMap *map = file != NULL ? vt_documents_open_map (self->documents, file) : NULL;

  if (map == NULL || vt_open_map_is_dirty (map) || !vt_open_map_recover (map, edits))
    {
      g_autoptr (GFile) fresh = vt_map_start_file (NULL);

      if (fresh == NULL)
        return;
      map = vt_documents_open_map (self->documents, fresh);
      vt_open_map_recover (map, edits);
    }
  add_name (names, vt_open_map_get_name (map));
}

/* FALSE if the file is not understood, and so is to be left alone. */
static gboolean
recover_file (VtDrafts *self, const char *path, GString *names)
{
  g_autofree char *contents = NULL;
  g_autoptr (GVariant) drafts = NULL;
  g_autoptr (GVariantIter) rules = NULL;
  g_autoptr (GVariantIter) maps = NULL;
  const char *name, *uri, *stored, *text;
  GVariant *edits;

  if (g_file_get_contents (path, &contents, NULL, NULL))
    drafts = g_variant_parse (G_VARIANT_TYPE (FORMAT), contents, NULL, NULL, NULL);
  if (drafts == NULL)
    return FALSE;
  g_variant_get (drafts, FORMAT, &rules, &maps);
  while (g_variant_iter_next (rules, "(&s&s&s&s)", &name, &uri, &stored, &text))
    {
      recover_rules (self, name, uri, stored, text);
      add_name (names, name);
    }
  while (g_variant_iter_loop (maps, "(&s@" VT_MAP_DRAFT_TYPE ")", &uri, &edits))
    recover_map (self, uri, edits, names);
  return TRUE;
}

char *
vt_drafts_recover (VtDrafts *self)
{
  g_autoptr (GDir) listing = g_dir_open (self->folder, 0, NULL);
  GString *names = g_string_new (NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);
      int lock = g_str_has_suffix (name, ".drafts") ? take_lock (lock_path) : -1;

      if (lock < 0)
        continue;
      if (recover_file (self, path, names) && vt_drafts_write (self))
        g_unlink (path);
      g_unlink (lock_path);
      g_close (lock, NULL);
    }
  return g_string_free (names, names->len == 0);
}

static void
on_edited (VtDrafts *self)
{
  vt_drafts_write (self);
}

static void
follow_documents (VtDrafts *self, guint first)
{
  gpointer document;

  for (guint i = first; (document = vt_documents_get (self->documents, i)) != NULL; i++)
    VT_FOLLOW (self, document,
               VT_IS_OPEN_MAP (document) ? "notify::document" : "notify::diagnostics", on_edited);
}

static void
vt_drafts_finalize (GObject *object)
{
  VtDrafts *self = VT_DRAFTS (object);

  vt_drafts_write (self);
  if (self->lock >= 0)
    {
      g_unlink (self->lock_path);
      g_close (self->lock, NULL);
    }
  g_object_unref (self->documents);
  g_free (self->folder);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self->written);
  G_OBJECT_CLASS (vt_drafts_parent_class)->finalize (object);
}

static void
vt_drafts_class_init (VtDraftsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_drafts_finalize;
}

static void
vt_drafts_init (VtDrafts *self)
{
  g_autofree char *id = g_uuid_string_random ();

  self->folder = g_build_filename (g_get_user_state_dir (), "vantage", NULL);
  self->path = g_strconcat (self->folder, G_DIR_SEPARATOR_S, id, ".drafts", NULL);
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock = -1;
}

VtDrafts *
vt_drafts_new (GListStore *documents)
{
  VtDrafts *self = g_object_new (VT_TYPE_DRAFTS, NULL);

  self->documents = g_object_ref (documents);
  VT_FOLLOW (self, documents, "items-changed", follow_documents);
  follow_documents (self, 0);
  return self;
}
