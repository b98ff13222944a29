#include "app/model/vt-documents.h"

gpointer
vt_documents_add (GListStore *documents, gpointer document)
{
  if (document != NULL)
    {
      g_list_store_append (documents, document);
      g_object_unref (document);
    }
  return document;
}

gpointer
vt_documents_get (GListStore *documents, guint index)
{
  g_autoptr (GObject) document = g_list_model_get_item (G_LIST_MODEL (documents), index);

  return document;
}

static gboolean
are_same_file (GFile *a, GFile *b)
{
  return a != NULL && b != NULL && g_file_equal (a, b);
}

VtRuleDocument *
vt_documents_open_rules (GListStore *documents, GFile *file, GError **error)
{
  gpointer document;

  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_RULE_DOCUMENT (document)
        && are_same_file (vt_rule_document_get_origin (document), file))
      return document;
  return vt_documents_add (documents, vt_rule_document_load (file, error));
}

VtOpenMap *
vt_documents_open_map (GListStore *documents, GFile *file)
{
  gpointer document;

  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_OPEN_MAP (document) && are_same_file (vt_open_map_get_file (document), file))
      return document;
  return vt_documents_add (documents, vt_open_map_new (file));
}

VtRuleDocument *
vt_documents_open_copy (GListStore *documents, VtRules *rules)
{
  gpointer document;

  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_RULE_DOCUMENT (document) && vt_rule_document_get_origin (document) == NULL
        && vt_rule_document_get_rules (document) == rules)
      return document;
  return vt_documents_add (documents, vt_rule_document_new_copy (rules));
}

gpointer
vt_documents_find_dirty (GListStore *documents)
{
  gpointer document;
  gboolean dirty = FALSE;

  for (guint i = 0; !dirty && (document = vt_documents_get (documents, i)) != NULL; i++)
    g_object_get (document, "dirty", &dirty, NULL);
  return document;
}
