/* Shorthand for the plain signals of the window's objects. */
#pragma once

#include <glib-object.h>

/* A signal with no default handler and no result; the count and types of its arguments follow. */
#define VT_SIGNAL_NEW(klass, name, ...)                                                            \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)

/* Calls @handler with @self as its first argument, for as long as @self lives. */
#define VT_FOLLOW(self, source, signal, handler)                                                   \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)
