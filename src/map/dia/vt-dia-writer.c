#include "map/dia/vt-dia-writer.h"

#include "map/dia/vt-dia-objects.h"
#include "map/dia/vt-dia-reader.h"

#define NAMESPACE "http://www.lysator.liu.se/~alla/dia/"

/* The layer after those of the roles. */
#define PLACES VT_N_ROLES

typedef struct
{
  const VtMapDocument *document;
  VtXml *xml;
  GArray *sources;             /* VtDiaSource */
  xmlNode *layers[PLACES + 1]; /* each NULL until it is needed */
  GHashTable *ids;             /* of the file's objects */
  GHashTable *detached;        /* the ids of objects to which nothing may connect any more */
  guint next_id;
  gboolean keeps_plain_layers, keeps_outline;
} Writer;

static void
discard (xmlNode *node)
{
  xmlUnlinkNode (node);
  xmlFreeNode (node);
}

static void
collect_ids (Writer *writer, xmlNode *parent)
{
  VT_XML_FOREACH (node, parent)
    {
      if (vt_xml_is (node, "object"))
        g_hash_table_add (writer->ids, g_strdup (vt_xml_get (node, "id")));
      collect_ids (writer, node);
    }
}

static void
give_id (Writer *writer, xmlNode *object)
{
  char id[16];

  do
    g_snprintf (id, sizeof id, "O%u", writer->next_id++);
  while (g_hash_table_contains (writer->ids, id));
  vt_xml_set (object, "id", id);
}

static void
detach (Writer *writer, const xmlNode *object)
{
  g_hash_table_add (writer->detached, g_strdup (vt_xml_get (object, "id")));
}

/* The visible layer for a role or for PLACES. A new one goes below those that come after it. */
static xmlNode *
get_layer (Writer *writer, guint index)
{
  const char *name = index == PLACES ? "Places" : vt_role_layer_name (index);
  xmlNode *root = writer->xml->root, *above = NULL, *layer;

  if (writer->layers[index] != NULL)
    return writer->layers[index];
  VT_XML_FOREACH (node, root)
    if (vt_xml_is (node, "layer"))
      {
        VtRole role = vt_role_find (vt_xml_get (node, "name"));
        gboolean is_special = role < PLACES || g_str_equal (vt_xml_get (node, "name"), "Places");

        if (is_special && role == index && g_str_equal (vt_xml_get (node, "visible"), "true"))
          return writer->layers[index] = node;
        if (above == NULL && (index == VT_ROLE_OUTLINE || (is_special && role > index)))
          above = node;
        else if (!is_special && index != VT_ROLE_OUTLINE)
          above = NULL;
      }

  layer = vt_xml_add (root, "layer", NULL);
  vt_xml_set (layer, "name", name);
  vt_xml_set (layer, "visible", "true");
  if (above != NULL)
    xmlAddPrevSibling (above, layer);
  return writer->layers[index] = layer;
}

/* NULL for an item that was drawn anew. */
static const VtDiaSource *
find_source (const Writer *writer, const VtMapItem *item)
{
  return item->origin > 0 ? &g_array_index (writer->sources, VtDiaSource, item->origin - 1) : NULL;
}

static VtRole
get_layer_role (const VtDiaSource *source)
{
  return vt_role_find (vt_xml_get (source->layer, "name"));
}

/* Shapes may stay on layers of no special name if they would be read back with their roles. For the
 * outline that is sure only while no shape has changed, since one might stick out of it. */
static void
plan_layers (Writer *writer)
{
  const GPtrArray *items = writer->document->items;
  guint named = 0, plain = 0, n_outlines = 0;

  writer->keeps_outline = items->len >= writer->sources->len;
  for (guint i = 0; i < items->len; i++)
    {
      const VtMapItem *item = items->pdata[i];
      const VtDiaSource *source = find_source (writer, item);

      if (item->kind == VT_ITEM_PLACE)
        continue;
      writer->keeps_outline &= source != NULL && !item->is_edited;
      if (item->role == VT_ROLE_OUTLINE)
        n_outlines++;
      else if (source == NULL || item->role == VT_ROLE_WINDOW || get_layer_role (source) != PLACES)
        named |= 1u << item->role;
      else
        plain |= 1u << item->role;
    }
  writer->keeps_plain_layers = (plain & ~(1u << vt_dia_get_plain_role (named))) == 0;
  writer->keeps_outline &= writer->keeps_plain_layers && n_outlines == 1;
}

static xmlNode *
choose_layer (Writer *writer, const VtMapItem *item, const VtDiaSource *source)
{
  if (item->kind == VT_ITEM_PLACE)
    return source != NULL ? source->layer : get_layer (writer, PLACES);
  if (source != NULL)
    {
      VtRole role = get_layer_role (source);

      if (item->role == role
          || (role == PLACES && item->role == VT_ROLE_OUTLINE && writer->keeps_outline)
          || (role == PLACES && writer->keeps_plain_layers
              && (item->role == VT_ROLE_WALL || item->role == VT_ROLE_HILL)))
        return source->layer;
    }
  return get_layer (writer, item->role);
}

/* Makes siblings of the objects that @object holds as children, so that it can go alone. */
static void
release_children (xmlNode *object)
{
  xmlNode *children = vt_xml_child (object, "children"), *child;

  while ((child = xmlLastElementChild (children)) != NULL)
    xmlAddNextSibling (object, child);
  discard (children);
}

static void
write_item (Writer *writer, const VtMapItem *item)
{
  const VtDiaSource *source = find_source (writer, item);
  xmlNode *layer = choose_layer (writer, item, source), *object;

  if (source == NULL)
    {
      object = vt_xml_add (layer, "object", NULL);
      vt_dia_write_geometry (object, item);
      give_id (writer, object);
      vt_dia_write_style (object, item);
      return;
    }
  if (!item->is_edited && layer == source->layer)
    return;

  object = source->object;
  release_children (object);
  if (item->id != item->origin)
    {
      object = xmlDocCopyNode (object, object->doc, TRUE);
      give_id (writer, object);
    }
  if (object->parent == NULL || layer != source->layer || source->is_transformed)
    {
      xmlUnlinkNode (object);
      xmlAddChild (layer, object);
      discard (vt_xml_child (object, "childnode"));
    }
  if (item->is_edited || source->is_transformed)
    {
      discard (vt_xml_child (object, "connections")); /* Dia would move it back */
      if (vt_dia_write_geometry (object, item))
        detach (writer, object);
    }
  if (layer != source->layer && item->role != VT_ROLE_OUTLINE)
    vt_dia_write_style (object, item);
}

/* Dia refuses connections to what is gone, and groups with no members. Returns whether @parent has
 * any members. */
static gboolean
tidy (Writer *writer, xmlNode *parent)
{
  gboolean has_members = FALSE;

  for (xmlNode *node = xmlFirstElementChild (parent), *next; node != NULL; node = next)
    {
      gboolean is_group = vt_xml_is (node, "group"), is_filled = tidy (writer, node);

      next = xmlNextElementSibling (node);
      if ((is_group && !is_filled)
          || (vt_xml_is (node, "connection")
              && g_hash_table_contains (writer->detached, vt_xml_get (node, "to")))
          || (vt_xml_is (node, "childnode")
              && g_hash_table_contains (writer->detached, vt_xml_get (node, "parent"))))
        discard (node);
      else
        has_members |= is_group || vt_xml_is (node, "object");
    }
  return has_members;
}

static VtXml *
open_drawing (const VtMapDocument *document)
{
  VtXml *xml =
      document->dia != NULL ? vt_xml_parse (document->dia, "", NULL) : vt_xml_new ("", "diagram");

  g_assert (xml != NULL); /* it was read before */
  if (document->dia == NULL)
    xmlSetNs (xml->root, xmlNewNs (xml->root, BAD_CAST NAMESPACE, BAD_CAST "dia"));
  return xml;
}

char *
vt_dia_write (const VtMapDocument *document)
{
  g_autoptr (VtXml) xml = open_drawing (document);
  g_autoptr (GArray) sources = vt_dia_list_sources (xml);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) detached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Writer writer = { document, xml, sources, .ids = ids, .detached = detached };
  xmlChar *dump;
  char *text;

  collect_ids (&writer, xml->root);
  plan_layers (&writer);
  for (guint i = 0; i < document->items->len; i++)
    write_item (&writer, document->items->pdata[i]);
  for (guint i = 0; i < sources->len; i++)
    if (vt_map_document_get (document, i + 1) == NULL)
      {
        xmlNode *object = g_array_index (sources, VtDiaSource, i).object;

        detach (&writer, object);
        release_children (object);
        discard (object);
      }
  tidy (&writer, xml->root);
  if (vt_xml_child (xml->root, "layer") == NULL)
    get_layer (&writer, PLACES);

  xmlDocDumpFormatMemoryEnc (xml->tree, &dump, &(int){ 0 }, "UTF-8", TRUE);
  text = g_strdup ((const char *) dump);
  xmlFree (dump);
  return text;
}
