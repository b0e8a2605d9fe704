#include "toolkit-faults.h"

#include "qf-focus.h"
#include "qf-versions.h"

/* Each fault was seen on GTK 4.8, and applies before the given minor version. */
#define NOT_FIXED 1000

static const struct
{
  const char *start;
  guint before;
} known_messages[] = {
  /* A dialog opens while a mouse button is down. */
  { "Broken accounting of active state", NOT_FIXED },
  /* On X11, the anchor of a popover is outside every monitor. */
  { "gdk_monitor_get_geometry: assertion", 22 },
};

/* GTK keeps a hidden widget that has the focus until the next frame, and leaks it if another is
 * hidden first. */
static void
avoid_focus_leak (GtkWidget *unmapped, GtkRoot *root)
{
  if (gtk_root_get_focus (root) == unmapped)
    qf_move_focus_out (unmapped);
}

/* GTK leaks a popover that is open when its window is destroyed. */
static void
avoid_popover_leak (GtkWidget *unmapped, GtkRoot *root)
{
  if (!GTK_IS_POPOVER (unmapped) || !gtk_widget_get_visible (unmapped))
    return;

  if (!gtk_widget_get_mapped (GTK_WIDGET (root)))
    gtk_root_set_focus (root, NULL);
  gtk_widget_set_visible (unmapped, FALSE);
}

static const struct
{
  void (*avoid) (GtkWidget *unmapped, GtkRoot *root);
  guint before;
} known_leaks[] = {
  { avoid_focus_leak, NOT_FIXED },
  { avoid_popover_leak, 22 },
};

static gboolean
unmapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  for (gsize i = 0; i < G_N_ELEMENTS (known_leaks); i++)
    if (gtk_widget_get_root (widget) != NULL && qf_gtk_is_before (known_leaks[i].before))
      known_leaks[i].avoid (widget, gtk_widget_get_root (widget));
  return TRUE;
}

static gboolean
is_known (const char *message)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known_messages); i++)
    if (g_str_has_prefix (message, known_messages[i].start) &&
        qf_gtk_is_before (known_messages[i].before))
      return TRUE;
  return FALSE;
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !is_known (message);
}

static GLogFunc harness_handler;

/* The harness's handler prints “Bail out!”, which fails the run even if the message is not fatal.
 */
static void
log_unless_known (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (!is_known (message))
    harness_handler (domain, level, message, NULL);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_known (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
tolerate_toolkit_faults (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmapped_cb, NULL,
                              NULL);
  /* GTK 4.8 leaks the task of a middle click in an entry when there is nothing to paste. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-primary-paste", FALSE, NULL);
  harness_handler = g_log_set_default_handler (log_unless_known, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
}

void
tolerate_toolkit_criticals (void)
{
  g_test_log_set_fatal_handler (is_fatal, NULL);
}
