/* Takes the place of the desktop's file chooser, by the linker's --wrap. GTK's own would lead out
 * of the test's folders, and does not survive being closed as fast as the monkey does it. */

#include "qf-file-chooser.h"
#include "qf-test-files.h"

__typeof__ (qf_choose_file_to_open) choose_to_open __asm__("__wrap_qf_choose_file_to_open");
__typeof__ (qf_choose_file_to_save) choose_to_save __asm__("__wrap_qf_choose_file_to_save");

void
choose_to_save (GtkWidget *widget, const char *title, const char *suggested_name,
                GtkFileFilter *filter, QfFileChosenFunc chosen)
{
  g_autoptr (GFile) file = qf_test_file (suggested_name, NULL);

  g_clear_object (&filter);
  if (g_test_rand_bit ())
    chosen (widget, file);
}

void
choose_to_open (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                QfFileChosenFunc chosen)
{
  choose_to_save (widget, title, "grid.in", filter, chosen);
}
