/* The rule files and maps that have been opened: a GListStore of VtRuleDocument and VtOpenMap,
 * which only grows. A document that is no longer shown keeps its versions and its unsaved edits.
 * The store owns all that these functions return. */
#pragma once

#include "app/model/vt-open-map.h"
#include "app/model/vt-rule-document.h"

/* Takes @document, which may be NULL, and returns it. */
gpointer vt_documents_add (GListStore *documents, gpointer document);
/* NULL past the last. */
gpointer vt_documents_get (GListStore *documents, guint index);

/* The document of @file, which is opened if need be. A map's @file may be NULL, for a new one. */
VtRuleDocument *vt_documents_open_rules (GListStore *documents, GFile *file, GError **error);
VtOpenMap *vt_documents_open_map (GListStore *documents, GFile *file);
/* A copy of @rules that has no file. */
VtRuleDocument *vt_documents_open_copy (GListStore *documents, VtRules *rules);

/* The first document with unsaved edits, or NULL. */
gpointer vt_documents_find_dirty (GListStore *documents);
