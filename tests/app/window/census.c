#include "census.h"

#include <gdk/gdk.h>

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

static void (*constructed) (GObject *object);
static GHashTable *living;

static void
forget (gpointer object)
{
  g_hash_table_remove (living, object);
}

/* Every class inherits this, or chains up to it. Ours are only used by the main thread. */
static void
count_constructed (GObject *object)
{
  constructed (object);
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (object), "Qf") && !G_IS_APPLICATION (object))
    {
      g_hash_table_add (living, object);
      g_object_set_data_full (object, "census", object, forget);
    }
}

void
census_begin (void)
{
  GObjectClass *base = g_type_class_ref (G_TYPE_OBJECT);

  living = g_hash_table_new (NULL, NULL);
  constructed = base->constructed;
  base->constructed = count_constructed;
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
