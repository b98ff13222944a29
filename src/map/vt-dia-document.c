#include "map/vt-dia-document.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

/* Later errors only follow from the first. */
static void
keep_first_error (void *context, xmlError *cause)
{
  VtDiaDocument *document = ((xmlParserCtxt *) context)->_private;
  g_autofree char *message = NULL;

  if (document->error != NULL || cause->level != XML_ERR_FATAL || cause->message == NULL)
    return;
  if (cause->code == XML_ERR_DOCUMENT_EMPTY) /* it does not even start as XML */
    {
      vt_error_at (&document->error, VT_ERROR_INVALID, document->name, 1, 1,
                   _("This is not a Dia drawing, a Moving AI grid, or a PNG or JPEG picture"));
      return;
    }
  message = g_strdelimit (g_strchomp (g_utf8_make_valid (cause->message, -1)), "\n", ' ');
  vt_error_at (&document->error, VT_ERROR_INVALID, document->name, MAX (cause->line, 0),
               MAX (cause->int2, 0), _("This is not a readable Dia drawing: %s"), message);
}

static void
refuse_declarations (void *context, const xmlChar *name, const xmlChar *id, const xmlChar *uri)
{
  xmlParserCtxt *parser = context;
  VtDiaDocument *document = parser->_private;

  if (document->error == NULL)
    vt_error_at (&document->error, VT_ERROR_INVALID, document->name, parser->input->line, 0,
                 _("This is not a Dia drawing: Dia never writes a DOCTYPE"));
  xmlStopParser (parser);
}

static void
parse (VtDiaDocument *document, GBytes *text)
{
  gsize size, tags = 0;
  const char *data = g_bytes_get_data (text, &size);
  g_autoptr (xmlParserCtxt) parser = NULL;

  for (gsize i = 0; i < size; i++)
    tags += data[i] == '<';
  if (tags > VT_MAP_MAX_TAGS)
    {
      vt_error_at (&document->error, VT_ERROR_LIMIT, document->name, 0, 0,
                   _("The drawing is past the limit of %d XML tags"), VT_MAP_MAX_TAGS);
      return;
    }

  xmlInitParser ();
  parser = xmlNewParserCtxt ();
  parser->_private = document;
  parser->sax->internalSubset = refuse_declarations;
  /* The thread's handler, not the parser's, since the character decoders use only that. */
  xmlSetStructuredErrorFunc (parser, (xmlStructuredErrorFunc) keep_first_error);
  document->xml = xmlCtxtReadMemory (parser, data, size, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOBLANKS);
  xmlSetStructuredErrorFunc (NULL, NULL);
  document->diagram = xmlDocGetRootElement (document->xml);
  if (document->error == NULL && !vt_dia_is (document->diagram, "diagram"))
    vt_error_at (&document->error, VT_ERROR_INVALID, document->name, 0, 0,
                 _("This is not a Dia drawing, a Moving AI grid, or a PNG or JPEG picture"));
}

VtDiaDocument *
vt_dia_document_new (GBytes *file, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);
  g_autoptr (VtDiaDocument) document = g_new0 (VtDiaDocument, 1);
  g_autoptr (GBytes) text = size >= 2 && memcmp (data, "\x1f\x8b", 2) == 0
                                ? vt_bytes_inflate (file, VT_MAP_MAX_BYTES, name, error)
                                : g_bytes_ref (file);

  if (text == NULL)
    return NULL;
  document->name = name;
  parse (document, text);
  if (document->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&document->error));
      return NULL;
    }
  return g_steal_pointer (&document);
}

void
vt_dia_document_free (VtDiaDocument *document)
{
  xmlFreeDoc (document->xml);
  g_clear_error (&document->error);
  g_free (document);
}

gboolean
vt_dia_is (const xmlNode *node, const char *name)
{
  const char *colon;

  if (node == NULL || node->type != XML_ELEMENT_NODE)
    return FALSE;
  colon = strchr ((const char *) node->name, ':'); /* stays if the prefix was never declared */
  return g_str_equal (colon != NULL ? colon + 1 : (const char *) node->name, name);
}

guint
vt_dia_line (const xmlNode *node)
{
  long line = xmlGetLineNo (node);

  return MAX (line, 0);
}

const char *
vt_dia_property (const xmlNode *node, const char *name)
{
  const xmlAttr *found = xmlHasProp (node, (const xmlChar *) name);

  if (found == NULL || found->children == NULL || found->children->content == NULL)
    return "";
  return (const char *) found->children->content;
}

xmlNode *
vt_dia_find (xmlNode *owner, const char *name)
{
  for (xmlNode *child = xmlFirstElementChild (owner); child; child = xmlNextElementSibling (child))
    if (vt_dia_is (child, "attribute") && g_str_equal (vt_dia_property (child, "name"), name))
      return xmlFirstElementChild (child);
  return NULL;
}

static double
parse_number (VtDiaDocument *document, const xmlNode *node, const char *text)
{
  g_autoptr (GError) cause = NULL;
  double number;

  if (vt_number_parse (text, &number, &cause))
    return number;
  if (document->error == NULL)
    vt_error_at (&document->error, VT_ERROR_INVALID, document->name, vt_dia_line (node), 0, "%s",
                 cause->message);
  return 0;
}

double
vt_dia_number (VtDiaDocument *document, const xmlNode *value, const char *property, double fallback)
{
  const char *text = vt_dia_property (value, property);

  return *text != '\0' ? parse_number (document, value, text) : fallback;
}

VtPoint
vt_dia_point (VtDiaDocument *document, const xmlNode *value, const char *property)
{
  g_autoptr (GError) cause = NULL;
  VtPoint point = { 0 };

  if (value != NULL && document->error == NULL
      && !vt_map_parse_point (vt_dia_property (value, property), &point, &cause))
    vt_error_at (&document->error, VT_ERROR_INVALID, document->name, vt_dia_line (value), 0, "%s",
                 cause->message);
  return point;
}

char *
vt_dia_string (const xmlNode *value)
{
  xmlChar *content = xmlNodeGetContent (value);
  char *text = g_strstrip (g_strdup (content != NULL ? (const char *) content : ""));
  gsize length = strlen (text);

  xmlFree (content);
  if (length == 0)
    {
      g_free (text);
      return g_strdup (vt_dia_property (value, "val"));
    }
  if (length >= 2 && text[0] == '#' && text[length - 1] == '#')
    {
      memmove (text, text + 1, length - 2);
      text[length - 2] = '\0';
    }
  return text;
}
