#include "census.h"

#include <gtk/gtk.h>

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

static GHashTable *living;

static void
forget (gpointer object)
{
  g_hash_table_remove (living, object);
}

/* Objects of our classes are made on the main thread only. The object data is freed on
 * finalization; a weak reference would also fire for a leaked object that was disposed. */
static void
count (GObject *object)
{
  if (living != NULL && g_str_has_prefix (G_OBJECT_TYPE_NAME (object), "Qf") &&
      !G_IS_APPLICATION (object) && g_hash_table_add (living, object))
    g_object_set_data_full (object, "census", object, forget);
}

gpointer __wrap_g_object_new (GType type, const char *first_property, ...);

/* The linker sends our own calls of g_object_new() here. */
gpointer
__wrap_g_object_new (GType type, const char *first_property, ...)
{
  GObject *object;
  va_list values;

  va_start (values, first_property);
  object = g_object_new_valist (type, first_property, values);
  va_end (values);
  count (object);
  return object;
}

/* Finds the widgets that GtkBuilder makes. */
static gboolean
realized_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  count (g_value_get_object (values));
  return TRUE;
}

void
census_begin (void)
{
  living = g_hash_table_new (NULL, NULL);
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realized_cb, NULL,
                              NULL);
}

static void
report (gpointer object, gpointer value, gpointer data)
{
  g_printerr ("Leaked a %s\n", G_OBJECT_TYPE_NAME (object));
}

void
census_assert_empty (void)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  /* What was copied last rightly outlives its window. */
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), NULL);
  while (g_hash_table_size (living) > 0 && g_get_monotonic_time () < deadline)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND);

  g_hash_table_foreach (living, report, NULL);
  g_assert_cmpuint (g_hash_table_size (living), ==, 0);
}
