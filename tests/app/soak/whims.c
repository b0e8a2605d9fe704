#include "whims.h"

#include "controls.h"
#include "qf-window.h"
#include "steps.h"

#define pick(array) ((array)[roll (G_N_ELEMENTS (array))])
#define add_step(steps, ...) g_ptr_array_add (steps, g_strdup_printf (__VA_ARGS__))

/* A drag on the window's very edge would resize it. */
#define EDGE 12
/* A board of this side has too many answers to search, so the next steps land during a job. */
#define ENDLESS_SIDE 159

static const char *const texts[] = {
  "2\\n10\\n01\\n", "1 2\\n1 1\\n",   "101\\n010\\n",   "3\\n111\\n000\\n101\\n",
  "0 1\\n",         "IMPOSSIBLE\\n",  "0\\n10\\n01\\n", "2 2\\n1 -\\n0 1\\n",
  "<b>&\\n",        "P1 2 2 1 0 0 1", "1 2\\n1 0\\n",   "",
};
static const char *const names[] = { "grid.in", "<my_answer>&.out", "work.quadflip", "grid.png" };

static gboolean pointer_is_in_use;

static int
roll (gsize n)
{
  return g_test_rand_int_range (0, (int) n);
}

static void
activate_an_action (GPtrArray *steps, GtkWindow *window)
{
  g_autoptr (GPtrArray) actions = list_actions (window);
  const char *action = actions->pdata[roll (actions->len)];

  /* Its target names a folder that a replay does not have. */
  if (!g_str_has_prefix (action, "win.open-recent"))
    add_step (steps, "action %s", action);
}

static void
use_a_control (GPtrArray *steps, GtkWindow *window)
{
  g_autoptr (GPtrArray) controls = list_controls (window);
  g_autofree char *name = controls->len > 0 ? name_control (controls, roll (controls->len)) : NULL;

  if (name != NULL)
    add_step (steps, "use %d %s", roll (100), name);
}

static void
append_move (GString *script, const graphene_rect_t *area)
{
  g_string_append_printf (script, " mousemove %d %d",
                          (int) (area->origin.x + area->size.width * g_test_rand_double ()),
                          (int) (area->origin.y + area->size.height * g_test_rand_double ()));
}

static void
append_gesture (GString *script, const graphene_rect_t *area)
{
  static const int buttons[] = { 1, 1, 1, 2, 3 };
  static const char *const others[] = {
    "click 1",
    "click 4",
    "keydown ctrl click 4 keyup ctrl",
    "keydown ctrl click 5 keyup ctrl",
    "keydown shift click 1 keyup shift",
    "key Right Down space",
    "key shift+Left shift+Up Return",
    "key 1 0 2",
    "key Escape",
    "key Delete",
    /* A button that stays down lets the next steps land in the middle of a stroke. */
    "mousedown 1",
  };
  int button = pick (buttons);

  append_move (script, area);
  if (g_test_rand_bit ())
    {
      g_string_append_printf (script, " %s", pick (others));
      return;
    }

  g_string_append_printf (script, " mousedown %d", button);
  append_move (script, area);
  append_move (script, area);
  g_string_append_printf (script, " mouseup %d", button);
}

static void
use_the_pointer (GPtrArray *steps, GtkWindow *window)
{
  g_autoptr (GPtrArray) targets = list_pointer_targets (window);
  g_autoptr (GString) script = g_string_new ("mouseup 1");
  graphene_rect_t area, inside = { { 0, 0 },
                                   { gtk_widget_get_width (GTK_WIDGET (window)),
                                     gtk_widget_get_height (GTK_WIDGET (window)) } };

  /* With no window manager, every window is at the screen's origin. */
  graphene_rect_inset (&inside, EDGE, EDGE);
  if (targets->len == 0 ||
      !gtk_widget_compute_bounds (targets->pdata[roll (targets->len)], GTK_WIDGET (window),
                                  &area) ||
      !graphene_rect_intersection (&area, &inside, &area))
    return;

  append_gesture (script, &area);
  add_step (steps, "input %s", script->str);
  pointer_is_in_use = TRUE;
}

void
withdraw_pointer (GPtrArray *steps)
{
  /* The server stops the pointer at the far corner of the screen. */
  add_step (steps, "input mouseup 1 mousemove 9999 9999");
  add_step (steps, "wait 20");
  pointer_is_in_use = FALSE;
}

static void
copy_some_text (GPtrArray *steps, GtkWindow *window)
{
  add_step (steps, "copy %s", pick (texts));
}

static void
prepare_the_chooser (GPtrArray *steps, GtkWindow *window)
{
  const char *const answers[] = { "", "*", "*", pick (names), pick (names) };

  add_step (steps, "choose %s", pick (answers));
}

static void
change_a_file (GPtrArray *steps, GtkWindow *window)
{
  if (roll (4) == 0)
    add_step (steps, "photo grid.png");
  else
    add_step (steps, "file %s %s", names[roll (2)], pick (texts));
}

static void
open_a_file (GPtrArray *steps, GtkWindow *window)
{
  add_step (steps, "open %s", pick (names));
}

static void
open_a_board (GPtrArray *steps, GtkWindow *window)
{
  static const int sides[] = { 1, 5, 21, 64, ENDLESS_SIDE, ENDLESS_SIDE };
  int side = pick (sides);
  g_autoptr (GString) tiles = g_string_new (NULL);

  /* A board that is all black always has an answer. */
  for (int i = 1; i <= side * side; i++)
    g_string_append (tiles, i % side == 0 ? "1\\n" : "1 ");
  add_step (steps, "file board.in %d %d\\n%s", side, side, tiles->str);
  add_step (steps, "open board.in");
  add_step (steps, "wait %d", roll (200));
}

static void
resize (GPtrArray *steps, GtkWindow *window)
{
  static const char *const sizes[] = { "360 400", "360 700", "683 768", "1024 600" };

  add_step (steps, "size %s", pick (sizes));
}

static void
leave (GPtrArray *steps, GtkWindow *window)
{
  add_step (steps, roll (3) == 0 ? "destroy" : "close");
}

static const struct
{
  void (*choose) (GPtrArray *steps, GtkWindow *window);
  int percent;
} habits[] = {
  { activate_an_action, 38 },
  { use_a_control, 28 },
  { use_the_pointer, 16 },
  { copy_some_text, 3 },
  { prepare_the_chooser, 3 },
  { change_a_file, 3 },
  { open_a_file, 2 },
  { open_a_board, 3 },
  { resize, 2 },
  { leave, 2 },
};

static void
follow_a_habit (GPtrArray *steps, GtkWindow *window)
{
  int left = roll (100), i = 0;

  while ((left -= habits[i].percent) >= 0)
    i++;
  habits[i].choose (steps, window);
}

void
choose_steps (GPtrArray *steps)
{
  static const int pauses[] = { 0, 0, 1, 1, 1, 3, 3, 20 };
  GtkWindow *top = get_top_window ();

  if (top == NULL)
    add_step (steps, "window %d", g_test_rand_bit ());
  else if (QF_IS_WINDOW (top))
    follow_a_habit (steps, top);
  /* GTK leaks a dialog that is closed under a held button, whatever is in it. libadwaita 1.2 leaks
   * the running animation of an entry row that is closed under the pointer. */
  else if (pointer_is_in_use)
    withdraw_pointer (steps);
  /* The pages of About are libadwaita's, and 1.2 leaks a picture of each that it slides away. */
  else if (ADW_IS_ABOUT_WINDOW (top) || roll (8) == 0)
    add_step (steps, "close");
  else
    use_a_control (steps, top);

  add_step (steps, "wait %d", roll (100) == 0 ? 400 : pick (pauses));
}
