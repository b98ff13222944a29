/* What the tests of the map layer share. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "map/vt-map.h"

#define VALUE(name, type, value)                                                                   \
  "<dia:attribute name='" name "'><dia:" type " val='" value "'/></dia:attribute>"
#define OBJECT(type, body) "<dia:object type='" type "' version='0' id='O'>" body "</dia:object>\n"
#define ELEMENT(type, corner, width, height, more)                                                 \
  OBJECT (type, VALUE ("elem_corner", "point", corner) VALUE ("elem_width", "real", width)         \
                    VALUE ("elem_height", "real", height) more)
#define BOX(corner, width, height) ELEMENT ("Standard - Box", corner, width, height, "")
#define TEXT(place, text)                                                                          \
  OBJECT ("Standard - Text",                                                                       \
          VALUE ("obj_pos", "point", place) "<dia:attribute name='text'><dia:composite>"           \
                                            "<dia:attribute name='string'><dia:string>#" text      \
                                            "#</dia:string>"                                       \
                                            "</dia:attribute></dia:composite></dia:attribute>")
#define LAYER(name, body) "<dia:layer name='" name "' visible='true'>\n" body "</dia:layer>"
#define DIAGRAM(layers)                                                                            \
  "<dia:diagram xmlns:dia='http://www.lysator.liu.se/~alla/dia/'>" layers "</dia:diagram>"
#define DRAWING(body) DIAGRAM (LAYER ("Map", body))

/* 40 by 20 metres, with one obstacle towards the top left. */
#define YARD                                                                                       \
  DRAWING (BOX ("0,0", "40", "20") BOX ("4,2", "10", "8") TEXT ("20,10", "flag")                   \
               TEXT ("3,15", "Well"))

/* Adds a test that runs in an empty folder. */
void test_add (const char *path, GTestFunc test);

void test_write (const char *name, const char *text);

/* Black, but for a box of the colour @rgba. */
void test_write_picture (const char *name, int width, int height, VtBounds box, guint32 rgba);

/* Each must succeed. */
VtMap *test_load (const char *name);
VtMap *test_load_text (const char *name, const char *text);

/* Loading @name must fail with a message that matches the glob @pattern. */
void test_refuse (const char *name, const char *pattern);

/* Its one warning must match the glob @pattern; for NULL, it must have none. */
void test_assert_warning (const VtMap *map, const char *pattern);

/* Has Dia read @name and save it again, without a complaint. FALSE if Dia is not installed. */
gboolean test_resave_in_dia (const char *name, const char *saved);

char *test_read (const char *name);

void test_assert_point (VtPoint point, double x, double y);

/* @map, stored and read back; this also checks that its regions are valid. */
VtMap *test_store (const VtMap *map);

void test_add_cells (void);
void test_add_commands (void);
void test_add_dia (void);
void test_add_document (void);
void test_add_floor_plans (void);
void test_add_key_file (void);
void test_add_maze (void);
void test_add_stored (void);
void test_add_terrain (void);
void test_add_tiled (void);
