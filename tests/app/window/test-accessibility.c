#include <signal.h>
#include <sys/prctl.h>

#include "a11y-tree.h"
#include "qf-test-files.h"
#include "qf-test-widgets.h"
#include "qf-test.h"

/* Meets the real program as a screen reader does: over AT-SPI, and by the keyboard. */

#define POLL_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)

/* What a window opens on, and something that it says once it is ready for keys. */
typedef struct
{
  const char *file; /* an example, a photo, or NULL for the start page */
  const char *title;
  const char *ready;
} Opening;

static const Opening nothing = { NULL, "Quadflip", "Draw a Picture" };
static const Opening picture = { "sailboat.in", "sailboat.in", "* pixels differ" };
static const Opening board = { "fliptile-sample.in", "fliptile-sample.in", "4 flips" };
static const Opening goal = { "smile.txt", "smile.txt", "* flips" };
static const Opening photo = { "grey.png", "Import", "Dithering" };

typedef struct
{
  const char *path;
  const Opening *opening;
  const char *keys;
  const char *landmark; /* the name of something that the keys bring up */
} Stop;

static const Stop tour[] = {
  { "/accessibility/start", &nothing, "Tab", "Sailboat" },
  { "/accessibility/swipe", &picture, "alt+3", "Next Mismatch" },
  { "/accessibility/goal", &goal, "Right", "Goal" },
  { "/accessibility/play", &board, "ctrl+p", "Restart" },
  { "/accessibility/new", &picture, "ctrl+n", "Create" },
  { "/accessibility/resize", &picture, "ctrl+r", "Pad or Crop" },
  { "/accessibility/go-to-cell", &picture, "ctrl+l", "Column" },
  { "/accessibility/test", &picture, "ctrl+t", "Choose a Program" },
  { "/accessibility/export", &picture, "ctrl+e", "Transparent" },
  { "/accessibility/guide", &picture, "F1", "A Painter With One Rule" },
  { "/accessibility/answers", &picture, "ctrl+c ctrl+shift+v", "Remove Answer" },
  { "/accessibility/rules", &goal, "alt+u", "Edit Wires" },
  { "/accessibility/import", &photo, "Tab", "Dithering" },
  { "/accessibility/menu", &picture, "F10", "About Quadflip" },
  { "/accessibility/shortcuts", &picture, "ctrl+question", "Close window" },
};

/* Sets @nodes to the tree, and tells whether a name or a description in it starts with @text. A
 * star there stands for anything. */
static gboolean
says (GSubprocess *process, const char *text, GArray **nodes)
{
  g_autofree char *pattern = g_strconcat (text, "*", NULL);

  g_clear_pointer (nodes, g_array_unref);
  *nodes = a11y_read_tree (process);
  for (guint i = 0; i < (*nodes)->len; i++)
    if (g_pattern_match_simple (pattern, g_array_index (*nodes, A11yNode, i).name) ||
        g_pattern_match_simple (pattern, g_array_index (*nodes, A11yNode, i).description))
      return TRUE;
  return FALSE;
}

/* Presses @keys once the program says @before, and gives the tree once it says @after. */
static GArray *
press (GSubprocess *process, const char *before, const char *keys, const char *after)
{
  g_autofree char *command = g_strconcat ("key ", keys, NULL);
  GArray *nodes = NULL;

  QF_TEST_WAIT (says (process, before, &nodes), before, g_usleep (POLL_INTERVAL));
  qf_test_drive (command);
  QF_TEST_WAIT (says (process, after, &nodes), after, g_usleep (POLL_INTERVAL));
  return nodes;
}

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static GFile *
find_input (const Opening *opening)
{
  if (opening->file == NULL)
    return NULL;
  if (opening == &photo)
    return qf_test_photo (opening->file);
  return g_file_new_build_filename (g_test_get_dir (G_TEST_DIST), "..", "data", "examples",
                                    opening->file, NULL);
}

static GSubprocess *
start (const Opening *opening)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GFile) input = find_input (opening);
  GSubprocess *process;

  g_subprocess_launcher_unsetenv (launcher, "GTK_A11Y");
  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  process =
      g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("QF_TEST_PROGRAM"), "--standalone",
                                   input != NULL ? g_file_peek_path (input) : NULL, NULL);
  g_assert_nonnull (process);

  qf_test_drive_window (opening->title, "windowfocus --sync");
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
  g_autoptr (GSubprocess) process = start (stop->opening);
  g_autoptr (GArray) nodes = NULL;
  const char *last_name = "";
  int n_controls = 0;

  nodes = press (process, stop->opening->ready, stop->keys, stop->landmark);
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
  g_autoptr (GSubprocess) process = start (&board);
  g_autoptr (GArray) nodes = NULL;
  const char *description = NULL;

  nodes = press (process, board.ready, "Up Up Up Up Left Left Left Left Down space",
                 "Row 2, column 1: black");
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
