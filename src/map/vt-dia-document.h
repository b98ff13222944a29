/* The XML of a Dia file, and the values in it. Elements are matched by their local names.
 *
 * The first malformed value is kept as the document's error, and reading goes on with a default,
 * so that a reader checks once for each object. */
#pragma once

#include <libxml/tree.h>

#include "map/vt-drawing.h"

typedef struct
{
  const char *name; /* borrowed */
  xmlDoc *xml;
  xmlNode *diagram;
  GError *error;
} VtDiaDocument;

/* @file may be gzipped. No entity is expanded, and nothing else is read. */
VtDiaDocument *vt_dia_document_new (GBytes *file, const char *name, GError **error);
void vt_dia_document_free (VtDiaDocument *document);

gboolean vt_dia_is (const xmlNode *node, const char *name);
guint vt_dia_line (const xmlNode *node);

/* The XML attribute @name of @node, or "". */
const char *vt_dia_property (const xmlNode *node, const char *name);

/* The first value element of the Dia attribute @name of @owner. NULL if there is none, or if
 * @owner is NULL. */
xmlNode *vt_dia_find (xmlNode *owner, const char *name);

/* The XML attribute @property of @value. Each gives @fallback, or the origin, if there is none. */
double vt_dia_number (VtDiaDocument *document,
                      const xmlNode *value,
                      const char *property,
                      double fallback);
VtPoint vt_dia_point (VtDiaDocument *document, const xmlNode *value, const char *property);

/* A string value, without its two '#'. Never NULL. */
char *vt_dia_string (const xmlNode *value);

/* Draws the outlines of @object, if it is a closed shape. FALSE if its type is no shape at all. */
gboolean vt_dia_draw_shape (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtDiaDocument, vt_dia_document_free)
