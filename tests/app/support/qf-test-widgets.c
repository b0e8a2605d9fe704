#include "qf-test-widgets.h"

#include "qf-test.h"

typedef gboolean (*MatchFunc) (GtkWidget *widget, gconstpointer wanted);

static GtkWidget *
find (GtkWidget *widget, MatchFunc matches, gconstpointer wanted)
{
  if (matches (widget, wanted))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = gtk_widget_get_visible (child) ? find (child, matches, wanted) : NULL;

      if (found != NULL)
        return found;
    }
  return NULL;
}

static gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0 ||
         (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text));
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

GtkWidget *
qf_test_find_text (gpointer root, const char *text)
{
  return find (root, has_text, text);
}

gpointer
qf_test_find_type (gpointer root, GType type)
{
  return find (root, has_type, &type);
}

void
qf_test_click (gpointer root, const char *text)
{
  GtkWidget *widget = qf_test_find_text (root, text);

  if (widget == NULL)
    g_error ("Nothing says “%s”", text);

  widget = gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);
  g_assert_true (gtk_widget_is_sensitive (widget));
  g_signal_emit_by_name (widget, "clicked");
}

static void
set_flag_cb (GObject *source, GAsyncResult *result, gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
qf_test_drive (const char *commands)
{
  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  /* With this flag GLib need not fork, which is slow under the sanitizers. */
  g_autoptr (GSubprocess) xdotool =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  gboolean done = FALSE;

  g_assert_no_error (error);
  g_subprocess_wait_async (xdotool, NULL, set_flag_cb, &done);
  qf_test_wait_until (done);
  g_assert_true (g_subprocess_get_successful (xdotool));
}
