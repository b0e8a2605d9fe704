#include "qf-widgets.h"

GtkWindow *
qf_widget_get_window (GtkWidget *widget)
{
  GtkRoot *root = widget != NULL ? gtk_widget_get_root (widget) : NULL;

  return GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
}

gboolean
qf_widget_is_under_dialog (GtkWidget *widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data) &&
        gtk_window_get_transient_for (link->data) == qf_widget_get_window (widget))
      return TRUE;
  return FALSE;
}

void
qf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean wanted)
{
  if (wanted == gtk_widget_has_css_class (widget, name))
    return;

  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
qf_widget_copy_text (GtkWidget *widget, GBytes *text)
{
  GdkContentProvider *types[] = {
    gdk_content_provider_new_for_bytes (QF_TEXT_TYPE, text),
    gdk_content_provider_new_for_bytes ("text/plain", text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (types, G_N_ELEMENTS (types));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

QfTheme
qf_theme_for_widget (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (QfTheme){
    adw_style_manager_get_dark (style),
    adw_style_manager_get_high_contrast (style),
    pango_context_get_font_description (gtk_widget_get_pango_context (widget)),
  };
}

char *
qf_make_menu_label (const char *name, glong max_length)
{
  GString *label = g_string_new (name);
  glong length = g_utf8_strlen (name, -1);

  /* A menu is as wide as its longest item, so cut the middle out of a long name. */
  if (length > max_length)
    {
      g_string_truncate (label, g_utf8_offset_to_pointer (name, max_length / 2) - name);
      g_string_append (label, "…");
      g_string_append (label, g_utf8_offset_to_pointer (name, length - (max_length - 1) / 2));
    }
  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
qf_label_set_optional_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
qf_puzzle_row_fill (AdwComboRow *row, const QfPuzzle *selected)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint position = 0;

  for (guint i = 0; qf_puzzles[i] != NULL; i++)
    {
      gtk_string_list_take (names, qf_puzzle_dup_full_name (qf_puzzles[i]));
      if (qf_puzzles[i] == selected)
        position = i;
    }
  /* Show the name as the subtitle. Beside the title, it would be truncated at 20 characters. */
  adw_combo_row_set_use_subtitle (row, TRUE);
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, position);
}

const QfPuzzle *
qf_puzzle_row_get_puzzle (AdwComboRow *row)
{
  return qf_puzzles[adw_combo_row_get_selected (row)];
}
