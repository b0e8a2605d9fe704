#include <signal.h>
#include <sys/prctl.h>

#include "a11y-tree.h"
#include "qf-test-files.h"
#include "qf-test.h"

/* Meets the real program as a screen reader does: over AT-SPI, and by the keyboard. */

typedef struct
{
  const char *path;
  const char *example; /* or NULL for a photo */
  const char *keys;
  const char *landmark; /* the name of something that the keys bring up */
} Stop;

static const Stop tour[] = {
  { "/accessibility/slikar", "sailboat.in", "Right", "Next Mismatch" },
  { "/accessibility/fliptile", "fliptile-sample.in", "Right", "4 flips" },
  { "/accessibility/goal", "smile.txt", "Right", "Goal" },
  { "/accessibility/swipe", "sailboat.in", "alt+3", "Next Mismatch" },
  { "/accessibility/play", "fliptile-sample.in", "ctrl+p", "Restart" },
  { "/accessibility/new", "sailboat.in", "ctrl+n", "New Grid" },
  { "/accessibility/resize", "sailboat.in", "ctrl+r", "Resize" },
  { "/accessibility/go-to-cell", "sailboat.in", "ctrl+l", "Row" },
  { "/accessibility/test", "sailboat.in", "ctrl+t", "Test a Program" },
  { "/accessibility/guide", "sailboat.in", "F1", "A Painter With One Rule" },
  { "/accessibility/answers", "sailboat.in", "ctrl+c ctrl+shift+v", "Remove Answer" },
  { "/accessibility/rules", "ring.txt", "alt+u", "The flipped tile" },
  { "/accessibility/import", NULL, "Tab", "Dithering" },
  { "/accessibility/menu", "sailboat.in", "F10", "About Quadflip" },
  { "/accessibility/shortcuts", "sailboat.in", "ctrl+question", "Close window" },
};

static void
run_xdotool (const char *verb, const char *arguments)
{
  g_autofree char *command = g_strjoin (" ", "xdotool", verb, arguments, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static gboolean
says (GArray *nodes, const char *text)
{
  for (guint i = 0; i < nodes->len; i++)
    if (g_str_has_prefix (g_array_index (nodes, A11yNode, i).name, text) ||
        g_str_has_prefix (g_array_index (nodes, A11yNode, i).description, text))
      return TRUE;
  return FALSE;
}

static gboolean
program_says (GSubprocess *process, const char *text)
{
  g_autoptr (GArray) nodes = a11y_read_tree (process);

  return says (nodes, text);
}

/* The tree, once a name or a description in it starts with @text. */
static GArray *
press (GSubprocess *process, const char *keys, const char *text)
{
  run_xdotool ("key", keys);
  qf_test_sleep_until (program_says (process, text));
  return a11y_read_tree (process);
}

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static GFile *
find_input (const char *example)
{
  if (example == NULL)
    return qf_test_photo ("grey.png");
  return g_file_new_build_filename (g_test_get_dir (G_TEST_DIST), "..", "data", "examples", example,
                                    NULL);
}

static GSubprocess *
start (const char *example)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GFile) input = find_input (example);
  g_autofree char *search = g_strconcat ("search --sync --onlyvisible --name ",
                                         example != NULL ? example : "Import", NULL);
  GSubprocess *process;

  g_subprocess_launcher_unsetenv (launcher, "GTK_A11Y");
  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  process = g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("QF_TEST_PROGRAM"),
                                         g_file_peek_path (input), NULL);
  g_assert_nonnull (process);

  run_xdotool (search, "windowfocus --sync");
  return process;
}

static void
finish (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  /* A warning would have ended it by another signal. */
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);
  qf_test_empty_home ();
}

/* Old GTK names a widget after its class when nobody has named it. An item of a list is read out
 * by what is in it. */
static gboolean
is_named (const A11yNode *node)
{
  guint n_speakers = 1 + (g_str_equal (node->role, "list item") ? node->n_descendants : 0);

  for (guint i = 0; i < n_speakers; i++)
    if (!g_regex_match_simple ("^((Gtk|Adw|Qf)[A-Z]\\w*)?$", node[i].name, 0, 0))
      return TRUE;
  return FALSE;
}

/* GTK lets the focus rest on what scrolls, which is a frame around controls and not one itself. */
static gboolean
is_control (const A11yNode *node)
{
  static const char *const frames[] = { "generic", "group", "list", "scroll pane", NULL };

  return node->focusable && !g_strv_contains (frames, node->role);
}

static void
test_controls_have_names (gconstpointer data)
{
  const Stop *stop = data;
  g_autoptr (GSubprocess) process = start (stop->example);
  g_autoptr (GArray) nodes = NULL;
  const char *last_name = "";
  int n_controls = 0;

  nodes = press (process, stop->keys, stop->landmark);
  for (guint i = 0; i < nodes->len; i++)
    {
      const A11yNode *node = &g_array_index (nodes, A11yNode, i);

      n_controls += is_control (node);
      if (is_named (node))
        last_name = node->name;
      else if (is_control (node))
        {
          g_printerr ("A %s (%s) after “%s” has no name\n", node->role, node->name, last_name);
          g_test_fail ();
        }
    }

  g_assert_cmpint (n_controls, >, 10);
  finish (process);
}

static void
test_canvas_describes_its_cursor (void)
{
  g_autoptr (GSubprocess) process = start ("fliptile-sample.in");
  g_autoptr (GArray) nodes = NULL;
  const char *description = NULL;

  nodes = press (process, "Up Up Up Up Left Left Left Left Down space", "Row 2, column 1: black");
  for (guint i = 0; i < nodes->len; i++)
    if (g_array_index (nodes, A11yNode, i).focusable &&
        g_str_equal (g_array_index (nodes, A11yNode, i).name, "Board"))
      description = g_array_index (nodes, A11yNode, i).description;

  g_assert_nonnull (description);
  g_assert_true (g_str_has_prefix (description, "Row 2, column 1: black"));
  finish (process);
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tour); i++)
    g_test_add_data_func (tour[i].path, &tour[i], test_controls_have_names);
  g_test_add_func ("/accessibility/cursor", test_canvas_describes_its_cursor);

  return g_test_run ();
}
