#include "qf-scan-editor.h"

#include <glib/gi18n-lib.h>

#include "qf-holes.h"
#include "qf-signals.h"

#define PLACEHOLDER_SIDE 5
#define MIN_SIDE 4
/* How far a game's colour may differ from one screenshot to the next. */
#define SAME_COLOUR 28

struct _QfScanEditor
{
  GObject parent_instance;

  QfScreenshot *screenshot;
  QfProblem *last; /* the open problem, or NULL if it is not a board */
  guint board;     /* the index of the board that is shown, in the screenshot's scans */
  QfScan scan;
  gboolean placed, slanted, keeps_rules;
  int n_states; /* 0 until the user sets it */
  int goal;

  /* The order of the colours and the goal that were last chosen. They are reused while the scan has
   * the same colours. */
  QfStates known;
  int known_goal;
};

static guint board_changed_signal;

G_DEFINE_FINAL_TYPE (QfScanEditor, qf_scan_editor, G_TYPE_OBJECT)

static void
emit_changed (QfScanEditor *self)
{
  g_signal_emit (self, board_changed_signal, 0);
}

static int
find_nearest (const QfStates *states, QfScanColor tone, float *distance)
{
  int nearest = 0;

  *distance = G_MAXFLOAT;
  for (int state = 0; state < states->count; state++)
    if (qf_scan_color_distance (tone, qf_scan_color_from_rgb (states->colours[state])) < *distance)
      {
        *distance = qf_scan_color_distance (tone, qf_scan_color_from_rgb (states->colours[state]));
        nearest = state;
      }
  return nearest;
}

/* Renumbers @scan to the known states, if all of its colours are among them. */
static gboolean
recognise (QfScanEditor *self, QfScan *scan)
{
  int n_seen = scan->doubts & QF_DOUBT_ALIKE ? 1 : scan->states.count;
  int numbers[QF_MAX_STATES] = { 0 };
  guint taken = 0;

  if (!self->known.coloured || (self->n_states > 0 && self->n_states != self->known.count))
    return FALSE;

  for (int state = 0; state < n_seen; state++)
    {
      float distance;

      numbers[state] = find_nearest (
          &self->known, qf_scan_color_from_rgb (scan->states.colours[state]), &distance);
      if (distance > SAME_COLOUR || (taken >> numbers[state] & 1))
        return FALSE;
      taken |= 1U << numbers[state];
    }
  qf_scan_renumber (scan, numbers, self->known);
  return TRUE;
}

/* The goal is usually "off", which is the tile colour closest to the page's background. */
static int
guess_goal (QfScanEditor *self)
{
  const QfRaster *raster = self->screenshot->raster;
  QfLattice lattice = qf_lattice_scale (&self->scan.lattice, 1.0 / raster->shrink);
  float distance;
  QfScanColor page;

  return qf_holes_find_page (raster, &lattice, &page)
             ? find_nearest (&self->scan.states, page, &distance)
             : 0;
}

static void
take_scan (QfScanEditor *self, const QfScan *scan)
{
  self->scan = *scan;
  if (recognise (self, &self->scan) || self->known_goal == QF_SCAN_EDITOR_GOAL_SAME)
    self->goal = self->known_goal;
  else
    self->goal = guess_goal (self);

  if (self->goal == QF_SCAN_EDITOR_GOAL_DRAWN && !qf_scan_editor_can_keep_drawn_goal (self))
    self->goal = guess_goal (self);
  emit_changed (self);
}

static void
read_lattice (QfScanEditor *self, QfLattice lattice)
{
  g_autoptr (QfScan) scan = qf_scan_read (self->screenshot->raster, &lattice, self->n_states);

  take_scan (self, scan);
}

static void
show_board (QfScanEditor *self, guint board)
{
  const QfScan *scan = self->screenshot->scans->pdata[board];

  self->board = board;
  self->placed = TRUE;
  self->slanted = !qf_lattice_is_upright (&scan->lattice);
  self->n_states = 0;
  take_scan (self, scan);
}

static void
show_placeholder (QfScanEditor *self)
{
  const QfRaster *raster = self->screenshot->raster;
  double side = 0.6 * MIN (raster->width, raster->height);
  QfLattice lattice =
      qf_lattice_upright ((QfSize){ PLACEHOLDER_SIDE, PLACEHOLDER_SIDE },
                          (QfPoint){ (raster->width - side) / 2, (raster->height - side) / 2 },
                          (QfPoint){ side / PLACEHOLDER_SIDE, side / PLACEHOLDER_SIDE });

  read_lattice (self, qf_lattice_scale (&lattice, raster->shrink));
}

/* Whether @scan shows the pattern of @board in any colours. The marks of an answer may add
 * colours. */
static gboolean
shows_pattern (const QfScan *scan, const QfProblem *board)
{
  guint meanings[QF_MAX_STATES] = { 0 }, all = 0;

  if (!qf_size_equal (scan->lattice.size, board->size))
    return FALSE;

  for (int row = 0; row < board->size.rows; row++)
    for (int column = 0; column < board->size.columns; column++)
      if (scan->cells[row][column] != QF_SCAN_HOLE)
        meanings[scan->cells[row][column]] |=
            1U << qf_grid_get_value (board->cells, (QfCell){ row, column });

  for (int state = 0; state < QF_MAX_STATES; state++)
    {
      if (__builtin_popcount (meanings[state]) > 1)
        return FALSE;
      all |= meanings[state];
    }
  return __builtin_popcount (all) > 1;
}

/* A picture of the whole screen may also show the previous board, in Quadflip's own window. Among
 * the other boards, one with the same colours is most likely the next level. */
static guint
choose_board (QfScanEditor *self)
{
  int other = -1;

  for (guint i = 0; self->last != NULL && i < self->screenshot->scans->len; i++)
    {
      QfScan scan = *(const QfScan *) self->screenshot->scans->pdata[i];

      if (scan.doubts & QF_DOUBT_BOARD || shows_pattern (&scan, self->last))
        continue;
      if (recognise (self, &scan))
        return i;
      if (other < 0)
        other = (int) i;
    }
  return MAX (other, 0);
}

static void
qf_scan_editor_finalize (GObject *object)
{
  QfScanEditor *self = QF_SCAN_EDITOR (object);

  qf_screenshot_unref (self->screenshot);
  g_clear_pointer (&self->last, qf_problem_unref);
  G_OBJECT_CLASS (qf_scan_editor_parent_class)->finalize (object);
}

static void
qf_scan_editor_class_init (QfScanEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_scan_editor_finalize;
  board_changed_signal = qf_signal_new_plain ("board-changed", QF_TYPE_SCAN_EDITOR);
}

static void
qf_scan_editor_init (QfScanEditor *self)
{
  self->keeps_rules = TRUE;
}

QfScanEditor *
qf_scan_editor_new (QfScreenshot *screenshot, const QfProblem *last)
{
  QfScanEditor *self = g_object_new (QF_TYPE_SCAN_EDITOR, NULL);

  self->screenshot = qf_screenshot_ref (screenshot);
  if (qf_problem_takes_rules (last))
    {
      const int goals[] = {
        [QF_GOAL_WHITE] = 0,
        [QF_GOAL_BLACK] = last->states.count - 1,
        [QF_GOAL_DRAWN] = QF_SCAN_EDITOR_GOAL_DRAWN,
        [QF_GOAL_SAME] = QF_SCAN_EDITOR_GOAL_SAME,
      };

      self->last = qf_problem_ref (last);
      self->known = last->states;
      self->known_goal = goals[last->rules.goal];
    }

  if (screenshot->scans->len > 0)
    show_board (self, choose_board (self));
  else
    show_placeholder (self);
  return self;
}

const QfScreenshot *
qf_scan_editor_get_screenshot (QfScanEditor *self)
{
  return self->screenshot;
}

const QfScan *
qf_scan_editor_get_scan (QfScanEditor *self)
{
  return &self->scan;
}

gboolean
qf_scan_editor_is_placed (QfScanEditor *self)
{
  return self->placed;
}

char *
qf_scan_editor_describe (QfScanEditor *self)
{
  int n_doubtful = qf_scan_count_doubtful (&self->scan);

  if (!self->placed)
    return g_strdup (_ ("No board was found. Drag a box around it, and set its rows and columns."));
  if (self->scan.doubts != 0)
    return g_strdup (qf_scan_describe_doubt (&self->scan));
  if (n_doubtful > 0)
    return g_strdup_printf (ngettext ("Check the tile with a “?”, and click it if it is wrong",
                                      "Check the %d tiles with a “?”, and click any that is wrong",
                                      n_doubtful),
                            n_doubtful);
  if (self->scan.states.count > 2 && self->known.count != self->scan.states.count)
    return g_strdup (_ ("A picture cannot show in which order a flip goes through the colours; "
                        "check that"));
  return g_strdup (_ ("Each dot shows how its tile was read; click a tile to change it"));
}

void
qf_scan_editor_show_next_board (QfScanEditor *self)
{
  if (self->screenshot->scans->len > 0)
    show_board (self, (self->board + 1) % self->screenshot->scans->len);
}

void
qf_scan_editor_set_size (QfScanEditor *self, QfSize size)
{
  if (qf_size_equal (size, self->scan.lattice.size))
    return;

  self->placed = TRUE;
  read_lattice (self, qf_lattice_divide (&self->scan.lattice, size));
}

void
qf_scan_editor_set_n_states (QfScanEditor *self, int n_states)
{
  if (n_states == self->scan.states.count)
    return;

  self->n_states = n_states;
  read_lattice (self, self->scan.lattice);
}

static void
set_corners (QfScanEditor *self, QfPoint *corners)
{
  const QfRaster *raster = self->screenshot->raster;
  QfLattice lattice;

  for (int i = 0; i < 4; i++)
    corners[i] = (QfPoint){ CLAMP (corners[i].x, 0, raster->width * raster->shrink),
                            CLAMP (corners[i].y, 0, raster->height * raster->shrink) };
  for (int i = 0; i < 4; i++)
    if (qf_point_distance (corners[i], corners[(i + 1) % 4]) < MIN_SIDE)
      return;
  if (!qf_lattice_from_corners (self->scan.lattice.size, corners, &lattice))
    return;

  self->placed = TRUE;
  read_lattice (self, lattice);
}

void
qf_scan_editor_set_box (QfScanEditor *self, QfPoint from, QfPoint to)
{
  double left = MIN (from.x, to.x), right = MAX (from.x, to.x);
  double top = MIN (from.y, to.y), bottom = MAX (from.y, to.y);

  set_corners (self,
               (QfPoint[]){ { left, top }, { right, top }, { right, bottom }, { left, bottom } });
}

void
qf_scan_editor_move_corner (QfScanEditor *self, int corner, QfPoint place)
{
  QfPoint corners[4];

  qf_lattice_get_corners (&self->scan.lattice, corners);
  corners[corner] = place;
  if (!self->slanted)
    {
      corners[corner ^ 1].y = place.y;
      corners[3 - corner].x = place.x;
    }
  set_corners (self, corners);
}

void
qf_scan_editor_set_slanted (QfScanEditor *self, gboolean slanted)
{
  QfPoint c[4];

  if (slanted == self->slanted)
    return;

  self->slanted = slanted;
  qf_lattice_get_corners (&self->scan.lattice, c);
  if (!qf_lattice_is_upright (&self->scan.lattice))
    qf_scan_editor_set_box (self, (QfPoint){ (c[0].x + c[3].x) / 2, (c[0].y + c[1].y) / 2 },
                            (QfPoint){ (c[1].x + c[2].x) / 2, (c[2].y + c[3].y) / 2 });
}

gboolean
qf_scan_editor_is_slanted (QfScanEditor *self)
{
  return self->slanted;
}

void
qf_scan_editor_correct (QfScanEditor *self, QfCell cell, int state)
{
  g_return_if_fail (qf_size_contains (self->scan.lattice.size, cell));
  g_return_if_fail (state >= QF_SCAN_HOLE && state < self->scan.states.count);

  self->scan.cells[cell.row][cell.column] = state;
  self->scan.doubtful[cell.row][cell.column] = FALSE;
  self->scan.doubts &= ~QF_DOUBT_ALIKE;
  self->placed = TRUE;
  emit_changed (self);
}

void
qf_scan_editor_move_state_back (QfScanEditor *self, int state)
{
  QfStates states = self->scan.states;
  int before = (state + states.count - 1) % states.count;
  int numbers[QF_MAX_STATES] = { 0 };

  for (int i = 0; i < states.count; i++)
    {
      numbers[i] = i == state ? before : i == before ? state : i;
      states.colours[numbers[i]] = self->scan.states.colours[i];
    }
  qf_scan_renumber (&self->scan, numbers, states);
  qf_scan_editor_set_goal (self, self->goal >= 0 ? numbers[self->goal] : self->goal);
}

void
qf_scan_editor_set_goal (QfScanEditor *self, int goal)
{
  self->known = self->scan.states;
  self->known_goal = self->goal = goal;
  emit_changed (self);
}

int
qf_scan_editor_get_goal (QfScanEditor *self)
{
  return self->goal;
}

static gboolean
has_last_shape (QfScanEditor *self)
{
  return self->last != NULL && qf_size_equal (self->last->size, self->scan.lattice.size) &&
         self->last->states.count == self->scan.states.count;
}

gboolean
qf_scan_editor_can_keep_drawn_goal (QfScanEditor *self)
{
  return has_last_shape (self) && self->last->drawn_goal != NULL;
}

/* Returns the previous board's reach, wrapping and wires. If it has wires but a different shape,
 * returns the default rules, because the reach "none" would flip nothing without the wires. */
static QfRules
get_last_moves (QfScanEditor *self)
{
  const QfRules *last = self->last != NULL ? &self->last->rules : NULL;

  if (last == NULL || (last->wires != NULL && !has_last_shape (self)))
    return (QfRules){ 0 };
  return (QfRules){ last->reach, last->drawn_reach, last->wrap, .wires = last->wires };
}

char *
qf_scan_editor_describe_last_rules (QfScanEditor *self)
{
  QfRules moves = get_last_moves (self);
  g_autoptr (QfGrid) blank = qf_grid_new (self->scan.lattice.size);
  g_autoptr (QfProblem) problem = NULL;

  if (qf_rules_is_plain (&moves))
    return NULL;

  moves.states.count = self->scan.states.count;
  problem = qf_problem_new (&qf_fliptile, blank, &moves, NULL);
  return problem != NULL ? qf_fliptile.describe_rules (problem) : NULL;
}

void
qf_scan_editor_set_keeps_rules (QfScanEditor *self, gboolean keeps_rules)
{
  self->keeps_rules = keeps_rules;
  emit_changed (self);
}

QfProblem *
qf_scan_editor_dup_problem (QfScanEditor *self, GError **error)
{
  QfRules rules = self->keeps_rules ? get_last_moves (self) : (QfRules){ 0 };
  QfScan scan = self->scan;

  if (self->goal == QF_SCAN_EDITOR_GOAL_SAME)
    rules.goal = QF_GOAL_SAME;
  else if (self->goal == QF_SCAN_EDITOR_GOAL_DRAWN)
    {
      rules.goal = QF_GOAL_DRAWN;
      rules.drawn_goal = self->last->drawn_goal;
    }
  else
    qf_scan_rotate (&scan, self->goal, FALSE);
  return qf_scan_to_problem (&scan, &rules, error);
}
