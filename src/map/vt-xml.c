#include "map/vt-xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "base/vt-text.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

/* Bytes within which the root element is looked for. */
#define MAX_PROLOGUE 65536

gboolean
vt_xml_starts_with (GBytes *file, const char *root)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);
  g_autofree char *start = g_strndup (size > 0 ? data : "", MIN (size, MAX_PROLOGUE));
  const char *tag = strchr (start, '<');

  while (tag != NULL && (tag[1] == '?' || tag[1] == '!'))
    {
      const char *end = g_str_has_prefix (tag, "<!--") ? strstr (tag, "-->") : tag + 1;

      tag = end != NULL ? strchr (end, '<') : NULL;
    }
  return tag != NULL && g_str_has_prefix (tag + 1, root)
         && !g_ascii_isalnum (tag[1 + strlen (root)]);
}

/* Later errors only follow from the first. Without memory, libxml2 cuts the text short. */
static void
keep_first_error (void *context, xmlError *cause)
{
  VtXml *xml = ((xmlParserCtxt *) context)->_private;
  g_autofree char *message = NULL;

  if (xml->error != NULL || cause->message == NULL
      || (cause->level != XML_ERR_FATAL && cause->code != XML_ERR_NO_MEMORY))
    return;
  message = g_strdelimit (g_strchomp (g_utf8_make_valid (cause->message, -1)), "\n", ' ');
  vt_error_at (&xml->error, VT_ERROR_INVALID, xml->name, MAX (cause->line, 0), MAX (cause->int2, 0),
               _("The file’s XML cannot be read: %s"), message);
}

static void
refuse_entity (void *context,
               const xmlChar *name,
               int type,
               const xmlChar *id,
               const xmlChar *uri,
               xmlChar *content)
{
  xmlParserCtxt *parser = context;
  VtXml *xml = parser->_private;

  if (xml->error == NULL)
    vt_error_at (&xml->error, VT_ERROR_INVALID, xml->name, parser->input->line, 0,
                 _("A map may not declare XML entities"));
  xmlStopParser (parser);
}

static void
parse (VtXml *xml, GBytes *text)
{
  gsize size, tags = 0;
  const char *data = g_bytes_get_data (text, &size);
  g_autoptr (xmlParserCtxt) parser = NULL;

  for (gsize i = 0; i < size; i++)
    tags += data[i] == '<';
  if (tags > VT_MAP_MAX_TAGS)
    {
      vt_xml_fail (xml, NULL, VT_ERROR_LIMIT,
                   _("The file is past the limit of %d XML tags"), VT_MAP_MAX_TAGS);
      return;
    }

  xmlInitParser ();
  parser = xmlNewParserCtxt ();
  parser->_private = xml;
  parser->sax->entityDecl = refuse_entity;
  parser->sax->internalSubset = NULL;
  parser->sax->attributeDecl = NULL;
  parser->sax->elementDecl = NULL;
  parser->sax->notationDecl = NULL;
  parser->sax->unparsedEntityDecl = NULL;
  parser->sax->externalSubset = NULL;
  /* The thread's handler, not the parser's, since the character decoders use only that. */
  xmlSetStructuredErrorFunc (parser, (xmlStructuredErrorFunc) keep_first_error);
  xml->tree = xmlCtxtReadMemory (parser, data, size, NULL, NULL,
                                 XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOBLANKS);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xml->root = xmlDocGetRootElement (xml->tree);
  if (xml->root == NULL)
    vt_xml_fail (xml, NULL, VT_ERROR_INVALID, _("The file is empty"));
}

VtXml *
vt_xml_parse (GBytes *file, const char *name, GError **error)
{
  g_autoptr (VtXml) xml = g_new0 (VtXml, 1);
  g_autoptr (GBytes) text = vt_map_unzip (file, name, error);

  if (text == NULL)
    return NULL;
  xml->name = g_strdup (name);
  parse (xml, text);
  return vt_xml_check (xml, error) ? g_steal_pointer (&xml) : NULL;
}

VtXml *
vt_xml_new (const char *name, const char *root)
{
  VtXml *xml = g_new0 (VtXml, 1);

  xmlInitParser ();
  xml->name = g_strdup (name);
  xml->tree = xmlNewDoc (BAD_CAST "1.0");
  xml->root = xmlNewDocNode (xml->tree, NULL, BAD_CAST root, NULL);
  xmlDocSetRootElement (xml->tree, xml->root);
  return xml;
}

void
vt_xml_free (VtXml *xml)
{
  xmlFreeDoc (xml->tree);
  g_clear_error (&xml->error);
  g_free (xml->name);
  g_free (xml);
}

gboolean
vt_xml_is (const xmlNode *node, const char *name)
{
  const char *colon;

  if (node == NULL || node->type != XML_ELEMENT_NODE)
    return FALSE;
  colon = strchr ((const char *) node->name, ':'); /* stays if the prefix was never declared */
  return g_str_equal (colon != NULL ? colon + 1 : (const char *) node->name, name);
}

guint
vt_xml_line (const xmlNode *node)
{
  long line = xmlGetLineNo (node);

  return MAX (line, 0);
}

xmlNode *
vt_xml_child (xmlNode *parent, const char *name)
{
  VT_XML_FOREACH (child, parent)
    if (vt_xml_is (child, name))
      return child;
  return NULL;
}

const char *
vt_xml_get (const xmlNode *node, const char *name)
{
  const xmlAttr *found = xmlHasProp (node, BAD_CAST name);

  if (found == NULL || found->children == NULL || found->children->content == NULL)
    return "";
  return (const char *) found->children->content;
}

double
vt_xml_number (VtXml *xml, const xmlNode *node, const char *name, double fallback)
{
  const char *text = vt_xml_get (node, name);
  g_autoptr (GError) cause = NULL;
  double number;

  if (*text == '\0')
    return fallback;
  if (vt_number_parse (text, &number, &cause))
    return number;
  vt_xml_fail (xml, node, VT_ERROR_INVALID, "%s", cause->message);
  return fallback;
}

void
vt_xml_set (xmlNode *node, const char *name, const char *value)
{
  xmlSetProp (node, BAD_CAST name, BAD_CAST value);
}

xmlNode *
vt_xml_add (xmlNode *parent, const char *name, const char *text)
{
  return xmlNewTextChild (parent, NULL, BAD_CAST name, BAD_CAST text);
}

gboolean
vt_xml_fail (VtXml *xml, const xmlNode *node, VtError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  if (xml->error != NULL)
    return FALSE;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return vt_error_at (&xml->error, code, xml->name, vt_xml_line (node), 0, "%s", message);
}

gboolean
vt_xml_check (VtXml *xml, GError **error)
{
  if (xml->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&xml->error));
  return FALSE;
}
