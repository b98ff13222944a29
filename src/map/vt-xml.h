/* The XML of a map file, and the numbers in it. Elements are matched by their local names.
 *
 * The first malformed value is kept as the document's error, and reading goes on with a default,
 * so that a reader checks once for each object. */
#pragma once

#include <libxml/tree.h>

#include "base/vt-error.h"

typedef struct
{
  char *name; /* for messages */
  xmlDoc *tree;
  xmlNode *root;
  GError *error;
} VtXml;

/* A loop over the child elements of @parent, which may be NULL. */
#define VT_XML_FOREACH(node, parent)                                                               \
  for (xmlNode * (node) = xmlFirstElementChild (parent); (node) != NULL;                           \
       (node) = xmlNextElementSibling (node))

/* Whether @file starts as XML whose root element is called @root. */
gboolean vt_xml_starts_with (GBytes *file, const char *root);

/* @file may be gzipped. No entity is expanded, and nothing else is read. */
VtXml *vt_xml_parse (GBytes *file, const char *name, GError **error);

/* With only an element called @root. */
VtXml *vt_xml_new (const char *name, const char *root);
void vt_xml_free (VtXml *xml);

gboolean vt_xml_is (const xmlNode *node, const char *name);
guint vt_xml_line (const xmlNode *node);

/* The first element in @parent that is called @name, or NULL. */
xmlNode *vt_xml_child (xmlNode *parent, const char *name);

/* The attribute @name of @node, which may be NULL; or else "" or @fallback. */
const char *vt_xml_get (const xmlNode *node, const char *name);
double vt_xml_number (VtXml *xml, const xmlNode *node, const char *name, double fallback);

void vt_xml_set (xmlNode *node, const char *name, const char *value);

/* A new last child of @parent, in its namespace. @text may be NULL. */
xmlNode *vt_xml_add (xmlNode *parent, const char *name, const char *text);

/* Keeps an error at @node, unless there is one already, and returns FALSE. */
gboolean vt_xml_fail (VtXml *xml, const xmlNode *node, VtError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Hands over the kept error, and returns whether there was none. */
gboolean vt_xml_check (VtXml *xml, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtXml, vt_xml_free)
