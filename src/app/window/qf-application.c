#include "qf-application.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "qf-dialog.h"
#include "qf-popovers.h"
#include "qf-recovery-offer.h"
#include "qf-window.h"

struct _QfApplication
{
  AdwApplication parent_instance;
};

/* Accelerators run before any widget sees the key. So keys without modifiers and the clipboard
 * shortcuts are bindings of the workspace instead, where they do not interfere with text
 * entries. */
static const struct
{
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.open-folder", { "<Control><Alt>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.close", { "<Control>w" } },
  { "win.show-sidebar", { "F9" } },
  { "win.fullscreen", { "F11" } },
  { "win.go-back", { "<Alt>Left" } },
  { "win.show-guide", { "F1" } },
  { "edit.undo", { "<Control>z" } },
  { "edit.redo", { "<Control><Shift>z", "<Control>y" } },
  { "edit.invert", { "<Control>i" } },
  { "edit.resize", { "<Control>r" } },
  { "edit.play", { "<Control>p" } },
  { "view.mode::side-by-side", { "<Alt>1" } },
  { "view.mode::overlay", { "<Alt>2" } },
  { "view.mode::swipe", { "<Alt>3" } },
  { "view.mode::ideal", { "<Alt>4" } },
  { "view.mode::result", { "<Alt>5" } },
  { "view.mode::all", { "<Alt>6" } },
  /* On many keyboard layouts “+” needs Shift, so “=” zooms in as well. */
  { "view.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "view.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "view.zoom-fit", { "<Control>0", "<Control>KP_0" } },
  { "view.go-to-cell", { "<Control>l" } },
  { "view.next-mismatch", { "<Control>g" } },
  { "view.previous-mismatch", { "<Control><Shift>g" } },
  { "answer.copy", { "<Control><Shift>c" } },
  { "answer.open", { "<Control><Shift>o" } },
  { "answer.paste", { "<Control><Shift>v" } },
  { "answer.stop", { "<Control>period" } },
  { "answer.hint", { "<Control>h" } },
  { "export.save", { "<Control>e" } },
  { "program.next-test", { "<Control>Page_Down" } },
  { "program.previous-test", { "<Control>Page_Up" } },
  { "program.test", { "<Control>t" } },
  { "program.run-again", { "F5" } },
};

G_DEFINE_FINAL_TYPE (QfApplication, qf_application, ADW_TYPE_APPLICATION)

static QfWindow *
present_new_window (gpointer application, const QfPuzzle *puzzle)
{
  QfWindow *window = qf_window_new (application, puzzle);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
new_window_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_new_window (self, NULL);
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  static const char *const sources[] = {
    "SLIKAR: Croatian Open Competition in Informatics (COCI)",
    "Fliptile: USA Computing Olympiad (USACO)",
    NULL,
  };
  static const char *const libraries[] = { "GTK", "libadwaita", "cairo", "M4RI", "Minizip", NULL };
  AdwAboutWindow *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", gtk_application_get_active_window (self),
      "destroy-with-parent", TRUE, "application-name", _ ("Quadflip"), "application-icon",
      QF_APP_ID, "version", QF_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "developer-name",
      _ ("Quadtree paintings and Lights Out, solved exactly"), "comments",
      _ ("Draw a black-and-white picture, and see its closest quadtree painting (the contest "
         "problem SLIKAR). Enter a Lights Out board, and get the fewest flips (the contest problem "
         "Fliptile). Compare any answer with the best one, or find the input that a program gets "
         "wrong."),
      "translator-credits", _ ("translator-credits"), NULL);

  adw_about_window_add_credit_section (about, _ ("The Puzzles Come From"), (const char **) sources);
  adw_about_window_add_credit_section (about, _ ("Built With"), (const char **) libraries);
  qf_fit_to_parent (GTK_WINDOW (about));
  gtk_window_present (GTK_WINDOW (about));
}

/* Each window asks about its own unsaved changes. The application exits when the last window
 * closes. */
static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
qf_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "new-window", new_window_action },
    { "about", about_action },
    { "quit", quit_action },
  };

  G_APPLICATION_CLASS (qf_application_parent_class)->startup (application);

  qf_keep_clicks_after_popovers ();
  gtk_window_set_default_icon_name (QF_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
print_unknown_puzzle (const char *id)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; qf_puzzles[i] != NULL; i++)
    g_string_append_printf (known, i == 0 ? "%s" : ", %s", qf_puzzles[i]->id);
  g_printerr (_ ("There is no puzzle “%s”. The puzzles are: %s\n"), id, known->str);
}

/* Returns whether an argument names a file descriptor of this process, such as /dev/fd/63 from a
 * shell's “<(…)”. In another process, that path would name a different file. */
static gboolean
names_own_descriptor (GVariantDict *options)
{
  g_autofree const char **arguments = NULL;

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments);
  for (int i = 0; arguments != NULL && arguments[i] != NULL; i++)
    if (g_regex_match_simple ("^/(dev/stdin|dev/fd/|proc/self/)", arguments[i], G_REGEX_RAW, 0))
      return TRUE;
  return FALSE;
}

static int
qf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *id;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("quadflip %s\n", QF_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "puzzle", "&s", &id) && qf_puzzle_find (id) == NULL)
    {
      print_unknown_puzzle (id);
      return EXIT_FAILURE;
    }
  if (!gtk_init_check ())
    {
      g_printerr (_ ("There is no display to open a window on. To solve a grid without one, run: "
                     "quadflip-cli solve FILE\n"));
      return EXIT_FAILURE;
    }

  if (!g_variant_dict_contains (options, "standalone") && !names_own_descriptor (options))
    g_application_set_flags (application, G_APPLICATION_HANDLES_COMMAND_LINE);
  return -1;
}

/* The user cannot be asked, so unsaved work is written to recovery copies. The application runs
 * until they are written, unless the same signal arrives again. */
static gboolean
interrupted_cb (gpointer self)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (self)) != NULL)
    {
      if (QF_IS_WINDOW (windows->data))
        qf_session_interrupt (qf_window_get_session (windows->data));
      gtk_window_destroy (windows->data);
    }
  return G_SOURCE_REMOVE;
}

static void
keep_work_on_signals (GApplication *application)
{
  static const int numbers[] = { SIGHUP, SIGINT, SIGTERM };
  struct sigaction action;

  /* A signal that nohup or the shell set to be ignored stays ignored. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      g_unix_signal_add (numbers[i], interrupted_cb, application);
}

static QfOpenRequest *
make_request (GApplicationCommandLine *command_line, const char *const *arguments)
{
  QfOpenRequest *request = qf_open_request_new (QF_SOURCE_FILES);

  for (; *arguments != NULL; arguments++)
    if (!g_str_equal (*arguments, "-"))
      g_ptr_array_add (request->files,
                       g_application_command_line_create_file_for_arg (command_line, *arguments));
    else if (request->stream_name == NULL)
      {
        request->stream = g_application_command_line_get_stdin (command_line);
        request->stream_name = g_strdup (_ ("Standard Input"));
      }

  /* The calling process exits when its command line object is freed, and its shell then reads the
   * terminal again. So keep the object alive until the input has been read. */
  if (request->stream != NULL)
    g_object_set_data_full (G_OBJECT (request->stream), "command-line", g_object_ref (command_line),
                            g_object_unref);
  if (request->stream == NULL && request->files->len == 0)
    g_clear_pointer (&request, qf_open_request_free);
  return request;
}

static int
qf_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  gboolean is_first = !g_application_command_line_get_is_remote (command_line);
  g_autofree const char **arguments = NULL;
  QfOpenRequest *request = NULL;
  const char *id = "";
  QfWindow *window;

  g_variant_dict_lookup (options, "puzzle", "&s", &id);
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    request = make_request (command_line, arguments);

  window = qf_window_new (GTK_APPLICATION (application), qf_puzzle_find (id));
  qf_session_set_working_directory (qf_window_get_session (window),
                                    g_application_command_line_get_cwd (command_line));
  /* In the other cases the opener shows the window, unless another window has the file open. */
  if (is_first || request == NULL)
    gtk_window_present (GTK_WINDOW (window));
  if (request != NULL)
    qf_opener_open (qf_window_get_opener (window), request);

  if (is_first)
    {
      keep_work_on_signals (application);
      qf_offer_recovery (window);
    }
  return EXIT_SUCCESS;
}

static void
qf_application_class_init (QfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = qf_application_startup;
  application_class->handle_local_options = qf_application_handle_local_options;
  application_class->command_line = qf_application_command_line;
}

static void
qf_application_init (QfApplication *self)
{
  static const GOptionEntry entries[] = {
    { "puzzle", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("The puzzle of a grid with no header, or of a blank one"), "slikar|fliptile" },
    { "standalone", 0, 0, G_OPTION_ARG_NONE, NULL,
      N_ ("Start a separate process, with this shell’s environment"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), entries);
  g_application_set_option_context_summary (
      G_APPLICATION (self),
      _ ("Find the closest quadtree painting (SLIKAR), or solve "
         "Lights Out (Fliptile).\nThe files open together in one window: an input with its "
         "outputs, several inputs, or a folder.\n“-” is standard input."));
}

QfApplication *
qf_application_new (void)
{
#ifdef M_ARENA_MAX
  /* Grids are allocated on one thread and freed on another. With a malloc arena for each thread,
   * the largest picture leaves hundreds of megabytes free in arenas that the next job does not
   * use. */
  mallopt (M_ARENA_MAX, 1);
#endif

  return g_object_new (QF_TYPE_APPLICATION, "application-id", QF_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
