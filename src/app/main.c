#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "qf-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (QfApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, QF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Quadflip"));

  /* Ignore the signal, so that a limit on file size makes a save fail rather than end the
   * program. */
  signal (SIGXFSZ, SIG_IGN);

  application = qf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
