#include "map/tiled/vt-tiled-tree.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/vt-text.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-text.h"

/* Each group is an object in an array, and a few more levels lie within the last. */
#define MAX_DEPTH (2 * VT_MAP_MAX_NESTING + 10)

/* Far more than any object of Tiled's has; setting attributes takes the square of their number. */
#define MAX_MEMBERS 200

static void convert_object (JsonObject *object, xmlNode *element);

gboolean
vt_tiled_is_json (GBytes *file)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);
  gsize at = vt_byte_order_mark_length (data, size);

  while (at < size && g_ascii_isspace (data[at]))
    at++;
  return at < size && data[at] == '{';
}

/* As XML would have it; "" for what is no plain value. */
static void
append_value (GString *text, JsonNode *node)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  if (type == G_TYPE_STRING)
    g_string_append (text, json_node_get_string (node));
  else if (type == G_TYPE_DOUBLE)
    g_string_append (text, vt_number_text (json_node_get_double (node)).text);
  else if (type == G_TYPE_INT64 || type == G_TYPE_BOOLEAN)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, json_node_get_int (node));
}

/* Numbers with commas between them, or points with spaces. */
static char *
join_values (JsonNode *node)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  GString *text = g_string_new (NULL);

  append_value (text, node);
  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      JsonNode *member = json_array_get_element (array, i);
      JsonObject *point = JSON_NODE_HOLDS_OBJECT (member) ? json_node_get_object (member) : NULL;

      if (i > 0)
        g_string_append_c (text, point != NULL ? ' ' : ',');
      append_value (text, point != NULL ? json_object_get_member (point, "x") : member);
      if (point != NULL)
        append_value (g_string_append_c (text, ','), json_object_get_member (point, "y"));
    }
  return g_string_free (text, FALSE);
}

static const char *
name_element (JsonObject *object, const char *member)
{
  static const char *const names[][2] = {
    { "tilelayer", "layer" }, { "objectgroup", "objectgroup" },
    { "group", "group" },     { "tilesets", "tileset" },
    { "tileset", "tileset" }, { "tiles", "tile" },
    { "objects", "object" },  { "object", "object" },
    { "chunks", "chunk" },    { "tileoffset", "tileoffset" },
    { "text", "text" },
  };
  g_autoptr (GString) type = g_string_new (NULL);

  append_value (type, json_object_get_member (object, "type"));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (names[i][0], g_str_equal (member, "layers") ? type->str : member))
      return names[i][1];
  return NULL;
}

/* A layer holds its tiles, or its chunks, in an element "data". */
static xmlNode *
get_data (JsonObject *layer, xmlNode *element)
{
  xmlNode *data = vt_xml_child (element, "data");
  g_autoptr (GString) text = g_string_new (NULL);

  if (data != NULL)
    return data;
  data = vt_xml_add (element, "data", NULL);
  append_value (text, json_object_get_member (layer, "encoding"));
  vt_xml_set (data, "encoding", text->len > 0 ? text->str : "csv");
  append_value (g_string_truncate (text, 0), json_object_get_member (layer, "compression"));
  vt_xml_set (data, "compression", text->str);
  return data;
}

static void
add_child (JsonNode *node, const char *member, xmlNode *parent)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  const char *name = object != NULL ? name_element (object, member) : NULL;

  if (name != NULL)
    convert_object (object, vt_xml_add (parent, name, NULL));
}

static void
convert_member (JsonObject *object, const char *name, JsonNode *node, gpointer element)
{
  static const char *const forms[] = { "ellipse", "point", "capsule", NULL };
  gboolean is_line = g_str_equal (name, "polygon") || g_str_equal (name, "polyline");
  gboolean is_data = g_str_equal (name, "data");
  g_autofree char *text =
      is_line || is_data || JSON_NODE_HOLDS_VALUE (node) ? join_values (node) : NULL;

  if (is_line)
    vt_xml_set (vt_xml_add (element, name, NULL), "points", text);
  else if (is_data)
    xmlNodeAddContent (vt_xml_is (element, "chunk") ? element : get_data (object, element),
                       BAD_CAST text);
  else if (g_strv_contains (forms, name))
    {
      if (g_strcmp0 (text, "1") == 0)
        vt_xml_add (element, name, NULL);
    }
  else if (text != NULL)
    vt_xml_set (element, name, text);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);
      xmlNode *parent = g_str_equal (name, "chunks") ? get_data (object, element) : element;

      for (guint i = 0; i < json_array_get_length (array); i++)
        add_child (json_array_get_element (array, i), name, parent);
    }
  else
    add_child (node, name, element);
}

static void
convert_object (JsonObject *object, xmlNode *element)
{
  if (json_object_get_size (object) <= MAX_MEMBERS)
    json_object_foreach_member (object, convert_member, element);
}

/* JSON-GLib has no limits of its own. */
static gboolean
check_size (const char *text, const char *name, GError **error)
{
  guint values = 0;
  int depth = 0;

  for (gboolean in_string = FALSE; *text != '\0'; text++)
    {
      if (in_string && *text == '\\' && text[1] != '\0')
        text++;
      else if (*text == '"')
        in_string = !in_string;
      else if (!in_string)
        {
          depth += (*text == '[' || *text == '{') - (depth > 0 && (*text == ']' || *text == '}'));
          values += *text == ',';
        }
      if (depth > MAX_DEPTH)
        return vt_error_at (error, VT_ERROR_LIMIT, name, 0, 0,
                            _("Groups are nested past the limit of %d deep"), VT_MAP_MAX_NESTING);
      if (values > VT_MAP_MAX_TAGS)
        return vt_error_at (error, VT_ERROR_LIMIT, name, 0, 0,
                            _("The file is past the limit of %d JSON values; in Tiled, set the "
                              "map’s tile layer format to Base64"),
                               VT_MAP_MAX_TAGS);
    }
  return TRUE;
}

static VtXml *
parse_json (GBytes *file, const char *name, GError **error)
{
  g_autofree char *text = vt_map_read_text (file, name, error);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  JsonObject *root;
  VtXml *xml;

  if (text == NULL || !check_size (text, name, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, -1, &cause))
    {
      g_autoptr (GString) message = g_string_new (cause->message);

      g_string_replace (message, "<data>:", "", 1);
      vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                   _("The file’s JSON cannot be read: %s"), message->str);
      return NULL;
    }
  root = json_node_get_object (json_parser_get_root (parser));
  xml = vt_xml_new (name, json_object_has_member (root, "layers")      ? "map"
                          : json_object_has_member (root, "object")    ? "template"
                          : json_object_has_member (root, "tilewidth") ? "tileset"
                                                                       : "other");
  convert_object (root, xml->root);
  return xml;
}

VtXml *
vt_tiled_parse (GBytes *file, const char *name, GError **error)
{
  return vt_tiled_is_json (file) ? parse_json (file, name, error)
                                 : vt_xml_parse (file, name, error);
}
