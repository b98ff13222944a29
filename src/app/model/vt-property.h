/* GObject properties that are plain fields of their object, with no accessor to write. */
#pragma once

#include <glib-object.h>

/* Makes @field of @Type a property of the same name, with dashes for underscores. @gtype is a
 * boolean, int, uint, double, string, pointer, boxed or object type. The class's own code sets the
 * field, and then calls vt_notify(). */
#define VT_PROPERTY(klass, Type, field, gtype)                                                     \
  vt_property_install (G_OBJECT_CLASS (klass), #field, gtype, G_STRUCT_OFFSET (Type, field),       \
                       G_PARAM_READABLE)
/* Likewise for a struct or an array. The value is a pointer to it. */
#define VT_STRUCT_PROPERTY(klass, Type, field)                                                     \
  vt_property_install (G_OBJECT_CLASS (klass), #field, G_TYPE_POINTER,                             \
                       G_STRUCT_OFFSET (Type, field), G_PARAM_READABLE | VT_PARAM_ADDRESS)
#define VT_PARAM_ADDRESS (1 << G_PARAM_USER_SHIFT)
/* Likewise for a boolean that anyone may set. */
#define VT_SWITCH_PROPERTY(klass, Type, field)                                                     \
  vt_property_install (G_OBJECT_CLASS (klass), #field, G_TYPE_BOOLEAN,                             \
                       G_STRUCT_OFFSET (Type, field), G_PARAM_READWRITE)

/* The property's id is its @offset. */
void vt_property_install (GObjectClass *klass,
                          const char *field,
                          GType type,
                          guint offset,
                          GParamFlags flags);

static inline void
vt_notify (gpointer object, const char *property)
{
  g_object_notify (object, property);
}

/* Each sets the @field behind @property, and notifies if that changes it. */
void vt_set_flag (gpointer object, const char *property, gboolean *field, gboolean value);
void vt_set_text (gpointer object, const char *property, char **field, const char *value);
