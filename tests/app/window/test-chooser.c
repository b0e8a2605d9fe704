/* Save As through the real file chooser. */

#include "window-support.h"

static GtkFileChooser *
find_chooser (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (GTK_IS_FILE_CHOOSER (link->data) && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

static gboolean
names_a_file (GtkFileChooser *chooser)
{
  g_autoptr (GFile) file = chooser != NULL ? gtk_file_chooser_get_file (chooser) : NULL;

  return file != NULL;
}

/* Types “b.in” in GTK's own chooser, and picks the last type in its list, which is PBM. */
static void
save_as_other_type (Fixture *fixture)
{
  g_autoptr (GListModel) types = NULL;
  g_autoptr (GtkFileFilter) pbm = NULL;
  GtkFileChooser *chooser;

  activate (fixture, "win.save-as");
  qf_test_wait_until (names_a_file (find_chooser ()));
  chooser = find_chooser ();
  types = gtk_file_chooser_get_filters (chooser);
  pbm = g_list_model_get_item (types, g_list_model_get_n_items (types) - 1);
  gtk_file_chooser_set_filter (chooser, pbm);
  gtk_file_chooser_set_current_name (chooser, "b.in");
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
}

static void
test_chosen_type_asks (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) existing = qf_test_file ("b.pbm", "precious");

  g_object_unref (open_new_file (fixture, "a.in", "2\n00\n00\n"));
  edit_cells (fixture, "10/01");
  save_as_other_type (fixture);
  answer ("Replace “b.pbm”?", "Cancel");
  qf_test_wait_until (!qf_saver_is_busy (qf_window_get_saver (fixture->window)));
  qf_test_assert_file (existing, "precious");

  save_as_other_type (fixture);
  answer ("Replace “b.pbm”?", "Replace");
  qf_test_wait_until (!qf_document_is_modified (get_document (fixture)));
  qf_test_assert_file (existing, "P4\n2 2\n\x80\x40");
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/chooser/chosen-type-asks", test_chosen_type_asks);
  return g_test_run ();
}
