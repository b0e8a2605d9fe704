#pragma once

#include <glib-object.h>

/* Registers a signal with no arguments and no result. */
static inline guint
qf_signal_new_plain (const char *name, GType type)
{
  return g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* Calls method (self, …) on each @signal of @source, for as long as both objects live. */
#define qf_follow(self, source, signal, method)                                                    \
  g_signal_connect_object ((source), (signal), G_CALLBACK (method), (self), G_CONNECT_SWAPPED)
