#include "app/model/vt-property.h"

static void
get_field (GObject *object, guint offset, GValue *value, GParamSpec *spec)
{
  switch (G_TYPE_FUNDAMENTAL (spec->value_type))
    {
    case G_TYPE_BOOLEAN:
      g_value_set_boolean (value, G_STRUCT_MEMBER (gboolean, object, offset));
      break;
    case G_TYPE_INT:
      g_value_set_int (value, G_STRUCT_MEMBER (int, object, offset));
      break;
    case G_TYPE_UINT:
      g_value_set_uint (value, G_STRUCT_MEMBER (guint, object, offset));
      break;
    case G_TYPE_DOUBLE:
      g_value_set_double (value, G_STRUCT_MEMBER (double, object, offset));
      break;
    case G_TYPE_STRING:
      g_value_set_string (value, G_STRUCT_MEMBER (char *, object, offset));
      break;
    case G_TYPE_BOXED:
      g_value_set_boxed (value, G_STRUCT_MEMBER (gpointer, object, offset));
      break;
    case G_TYPE_POINTER:
      g_value_set_pointer (value, spec->flags & VT_PARAM_ADDRESS
                                      ? G_STRUCT_MEMBER_P (object, offset)
                                      : G_STRUCT_MEMBER (gpointer, object, offset));
      break;
    default:
      g_value_set_object (value, G_STRUCT_MEMBER (gpointer, object, offset));
    }
}

static void
set_switch (GObject *object, guint offset, const GValue *value, GParamSpec *spec)
{
  vt_set_flag (object, spec->name, G_STRUCT_MEMBER_P (object, offset), g_value_get_boolean (value));
}

static GParamSpec *
spec_new (const char *name, GType type, GParamFlags flags)
{
  switch (G_TYPE_FUNDAMENTAL (type))
    {
    case G_TYPE_BOOLEAN:
      return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
    case G_TYPE_INT:
      return g_param_spec_int (name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    case G_TYPE_UINT:
      return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case G_TYPE_DOUBLE:
      return g_param_spec_double (name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    case G_TYPE_STRING:
      return g_param_spec_string (name, NULL, NULL, NULL, flags);
    case G_TYPE_BOXED:
      return g_param_spec_boxed (name, NULL, NULL, type, flags);
    case G_TYPE_POINTER:
      return g_param_spec_pointer (name, NULL, NULL, flags);
    default:
      return g_param_spec_object (name, NULL, NULL, type, flags);
    }
}

void
vt_property_install (GObjectClass *klass,
                     const char *field,
                     GType type,
                     guint offset,
                     GParamFlags flags)
{
  klass->get_property = get_field;
  if (klass->set_property == NULL)
    klass->set_property = set_switch;
  g_object_class_install_property (klass, offset,
                                   spec_new (field, type, flags | G_PARAM_EXPLICIT_NOTIFY));
}

void
vt_set_flag (gpointer object, const char *property, gboolean *field, gboolean value)
{
  if (*field == value)
    return;
  *field = value;
  vt_notify (object, property);
}

void
vt_set_text (gpointer object, const char *property, char **field, const char *value)
{
  if (g_strcmp0 (*field, value) == 0)
    return;
  g_free (*field);
  *field = g_strdup (value);
  vt_notify (object, property);
}
