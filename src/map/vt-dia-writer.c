#include "map/vt-dia-writer.h"

#include "base/vt-text.h"

static void
begin_layer (VtDiaWriter *writer, const char *layer)
{
  g_string_append_printf (writer->xml, "  <dia:layer name=\"%s\" visible=\"true\">\n", layer);
}

VtDiaWriter
vt_dia_writer_begin (const char *layer)
{
  VtDiaWriter writer = { g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<dia:diagram xmlns:dia=\"http://www.lysator.liu.se/~alla/dia/\">\n") };

  begin_layer (&writer, layer);
  return writer;
}

void
vt_dia_writer_next_layer (VtDiaWriter *writer, const char *layer)
{
  g_string_append (writer->xml, "  </dia:layer>\n");
  begin_layer (writer, layer);
}

static void
begin_object (VtDiaWriter *writer, const char *type, guint version)
{
  g_string_append_printf (writer->xml,
                          "    <dia:object type=\"Standard - %s\" version=\"%u\" id=\"O%u\">\n",
                          type, version, writer->n_objects++);
}

static void
add_value (VtDiaWriter *writer, const char *name, const char *type, const char *value)
{
  g_string_append_printf (writer->xml,
                          "      <dia:attribute name=\"%s\"><dia:%s val=\"%s\"/></dia:attribute>\n",
                          name, type, value);
}

static void
add_real (VtDiaWriter *writer, const char *name, double value)
{
  add_value (writer, name, "real", vt_number_fixed (value, 3).text);
}

static void
add_point (VtDiaWriter *writer, const char *name, VtPoint point)
{
  g_autofree char *text =
      g_strconcat (vt_number_fixed (point.x, 3).text, ",", vt_number_fixed (point.y, 3).text, NULL);

  add_value (writer, name, "point", text);
}

void
vt_dia_writer_add_box (VtDiaWriter *writer, VtBounds box, const char *colour)
{
  begin_object (writer, "Box", 0);
  add_point (writer, "elem_corner", box.min);
  add_real (writer, "elem_width", vt_bounds_size (box).x);
  add_real (writer, "elem_height", vt_bounds_size (box).y);
  add_value (writer, "border_color", "color", "#5e5c64");
  add_value (writer, "inner_color", "color", colour);
  g_string_append (writer->xml, "    </dia:object>\n");
}

void
vt_dia_writer_add_text (VtDiaWriter *writer,
                        const char *text,
                        VtPoint centre,
                        double height,
                        const char *colour)
{
  begin_object (writer, "Text", 1);
  add_point (writer, "obj_pos", centre);
  add_value (writer, "valign", "enum", "2");
  g_string_append_printf (
      writer->xml,
      "      <dia:attribute name=\"text\"><dia:composite type=\"text\">\n"
      "      <dia:attribute name=\"string\"><dia:string>#%s#</dia:string></dia:attribute>\n",
      text);
  add_real (writer, "height", height);
  add_value (writer, "color", "color", colour);
  add_value (writer, "alignment", "enum", "1");
  g_string_append (writer->xml, "      </dia:composite></dia:attribute>\n    </dia:object>\n");
}

char *
vt_dia_writer_finish (VtDiaWriter *writer)
{
  g_string_append (writer->xml, "  </dia:layer>\n</dia:diagram>\n");
  return g_string_free (g_steal_pointer (&writer->xml), FALSE);
}
