/* The tools against a model that keeps a byte for each cell. */

#include <math.h>

#include "qf-editor.h"
#include "qf-test-controller.h"

/* Wider than a word, so that every edit can cross one's edge. */
#define ROWS 33
#define COLUMNS 70
#define N_ROUNDS 60

#define FOR_EACH_CELL(c)                                                                           \
  for (QfCell c = { 0, 0 }; (c).row < ROWS;                                                        \
       (c).column = ((c).column + 1) % COLUMNS, (c).row += (c).column == 0)

typedef struct
{
  guint8 at[ROWS][COLUMNS];
} Model;

typedef struct
{
  QfDocument *document;
  QfEditor *editor;
  Model model;
} Fixture;

static const QfSize size = { ROWS, COLUMNS };

static void
open_problem (Fixture *f, QfProblem *problem)
{
  g_set_object (&f->document,
                qf_test_controller_open (qf_editor_get_controller (f->editor), problem));
  qf_problem_unref (problem);
}

static void
open_grid (Fixture *f, const QfPuzzle *puzzle, QfGrid *cells)
{
  open_problem (f, qf_problem_new (puzzle, cells, NULL, NULL));
  qf_grid_unref (cells);
}

static const QfProblem *
get_problem (Fixture *f)
{
  return qf_document_get_problem (f->document);
}

static void
start_afresh (Fixture *f)
{
  open_grid (f, &qf_fliptile, qf_test_random_grid (size, 0.4));
  FOR_EACH_CELL (c)
  f->model.at[c.row][c.column] = qf_grid_get (get_problem (f)->cells, c);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "0");
  g_autoptr (QfController) controller = NULL;

  f->document = qf_document_new (problem, NULL);
  controller = qf_controller_new (f->document);
  f->editor = qf_editor_new (controller);
  start_afresh (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->editor);
  g_object_unref (f->document);
}

static void
assert_model (Fixture *f, const Model *model)
{
  FOR_EACH_CELL (c)
  g_assert_cmpint (qf_grid_get (get_problem (f)->cells, c), ==, model->at[c.row][c.column]);
}

static QfCell
random_cell (int overshoot)
{
  return (QfCell){ g_test_rand_int_range (-overshoot, ROWS + overshoot),
                   g_test_rand_int_range (-overshoot, COLUMNS + overshoot) };
}

static void
model_set (Model *model, int row, int column, gboolean on)
{
  if (qf_size_contains (size, (QfCell){ row, column }))
    model->at[row][column] = on;
}

static void
model_line (Model *model, QfCell from, QfCell to, QfBrush brush)
{
  int steps = MAX (MAX (ABS (to.row - from.row), ABS (to.column - from.column)), 1);

  for (int i = 0; i <= steps; i++)
    {
      int row = from.row + (int) floor ((to.row - from.row) * i / (double) steps + 0.5);
      int column = from.column + (int) floor ((to.column - from.column) * i / (double) steps + 0.5);

      for (int down = -(brush.size - 1) / 2; down <= brush.size / 2; down++)
        for (int across = -(brush.size - 1) / 2; across <= brush.size / 2; across++)
          model_set (model, row + down, column + across, brush.value);
    }
}

static void
model_frame (Model *model, QfCell from, QfCell to, QfBrush brush)
{
  QfRect outer = qf_rect_spanning (from, to);
  QfRect inner = { outer.row + brush.size, outer.column + brush.size, outer.rows - 2 * brush.size,
                   outer.columns - 2 * brush.size };

  FOR_EACH_CELL (c)
  if (qf_rect_contains (outer, c) && !qf_rect_contains (inner, c))
    model->at[c.row][c.column] = brush.value;
}

static void
model_flood (Model *model, int row, int column, gboolean on)
{
  if (!qf_size_contains (size, (QfCell){ row, column }) || model->at[row][column] == on)
    return;

  model->at[row][column] = on;
  model_flood (model, row - 1, column, on);
  model_flood (model, row + 1, column, on);
  model_flood (model, row, column - 1, on);
  model_flood (model, row, column + 1, on);
}

/* What the gesture from @start shows once it has gone on from @last to @cell. */
static void
model_drag (Fixture *f, Model *shown, QfCell start, QfCell last, QfCell cell, QfBrush brush)
{
  QfTool tool = qf_editor_get_tool (f->editor);

  if (tool != QF_TOOL_PENCIL)
    *shown = f->model;

  if (tool == QF_TOOL_FILL)
    model_flood (shown, cell.row, cell.column, brush.value);
  else if (tool == QF_TOOL_RECTANGLE)
    model_frame (shown, start, cell, brush);
  else
    model_line (shown, tool == QF_TOOL_PENCIL ? last : start, cell, brush);
}

static void
test_tool (Fixture *f, gconstpointer data)
{
  QfTool tool = GPOINTER_TO_INT (data);
  gboolean is_shape = tool == QF_TOOL_LINE || tool == QF_TOOL_RECTANGLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      QfCell start = random_cell (0);
      QfCell last = start;
      gboolean erase = round % 4 == 0;
      QfBrush brush = { FALSE, g_test_rand_int_range (1, 6) };
      Model shown;

      start_afresh (f);
      qf_editor_set_tool (f->editor, tool);
      shown = f->model;
      brush.value = !erase && (is_shape || !shown.at[start.row][start.column]);
      qf_editor_set_brush (f->editor, (QfBrush){ 1, brush.size });
      qf_editor_press (f->editor, start, erase ? QF_PRESS_ERASE : QF_PRESS_DRAW);
      model_drag (f, &shown, start, start, start, brush);
      assert_model (f, &shown);

      for (int i = 0; i < 4; i++)
        {
          QfCell cell = random_cell (5);

          qf_editor_drag (f->editor, cell);
          model_drag (f, &shown, start, last, cell, brush);
          assert_model (f, &shown);
          last = cell;
        }

      qf_editor_release (f->editor);
      assert_model (f, &shown);
      qf_document_undo (f->document);
      assert_model (f, &f->model);
    }
}

static void
drag (Fixture *f, QfCell from, QfCell to)
{
  qf_editor_press (f->editor, from, QF_PRESS_DRAW);
  qf_editor_drag (f->editor, to);
  qf_editor_release (f->editor);
}

static void
perform (Fixture *f, QfOperationKind kind)
{
  qf_editor_perform (f->editor, (QfOperation){ kind, .seed = g_test_rand_int () });
}

static void
test_join_and_cancel (Fixture *f, gconstpointer data)
{
  open_problem (f, qf_test_problem (&qf_fliptile, "0001/0000"));
  drag (f, (QfCell){ 0, 0 }, (QfCell){ 0, 0 });
  qf_editor_press (f->editor, (QfCell){ 0, 3 }, QF_PRESS_STRAIGHT);
  qf_editor_release (f->editor);
  qf_assert_grid (get_problem (f)->cells, "1111/0000");

  qf_editor_press (f->editor, (QfCell){ 1, 0 }, QF_PRESS_DRAW);
  qf_editor_cancel (f->editor);
  qf_assert_grid (get_problem (f)->cells, "1111/0000");
  g_assert_cmpuint (qf_document_get_depth (f->document), ==, 2);
}

static void
test_ink (Fixture *f, gconstpointer data)
{
  open_problem (f, qf_test_problem (&qf_slikar, "1100/0000/0000/0000"));
  drag (f, (QfCell){ 0, 1 }, (QfCell){ 0, 3 });
  qf_assert_grid (get_problem (f)->cells, "1111/0000/0000/0000");
  drag (f, (QfCell){ 0, 0 }, (QfCell){ 0, 0 });
  qf_assert_grid (get_problem (f)->cells, "0111/0000/0000/0000");

  qf_editor_set_brush (f->editor, (QfBrush){ 0, 1 });
  drag (f, (QfCell){ 0, 0 }, (QfCell){ 0, 1 });
  qf_assert_grid (get_problem (f)->cells, "0011/0000/0000/0000");
  qf_editor_set_tool (f->editor, QF_TOOL_FILLED_RECTANGLE);
  drag (f, (QfCell){ 2, 0 }, (QfCell){ 0, 2 });
  qf_assert_grid (get_problem (f)->cells, "0001/0000/0000/0000");

  open_problem (f, qf_test_problem (&qf_slikar, "0"));
  g_assert_cmpint (qf_editor_get_brush (f->editor).value, ==, 1);
}

static void
test_straight_drags (Fixture *f, gconstpointer data)
{
  static const struct
  {
    QfTool tool;
    QfCell end;
    const char *cells;
  } cases[] = {
    { QF_TOOL_PENCIL, { 1, 3 }, "1111/0000/0000/0001" },
    { QF_TOOL_LINE, { 3, 1 }, "1000/1000/1000/1001" },
    { QF_TOOL_LINE, { 1, 2 }, "1000/0100/0010/0001" },
    { QF_TOOL_RECTANGLE, { 1, 2 }, "1110/1010/1110/0001" },
    { QF_TOOL_FILLED_RECTANGLE, { 2, 0 }, "1110/1110/1110/0001" },
    { QF_TOOL_ELLIPSE, { 3, 1 }, "0110/1001/1001/0111" },
    { QF_TOOL_FILLED_ELLIPSE, { 0, 2 }, "0100/1110/0100/0001" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      /* The drag must not start at this earlier stroke. */
      open_problem (f, qf_test_problem (&qf_slikar, "0000/0000/0000/0000"));
      drag (f, (QfCell){ 3, 3 }, (QfCell){ 3, 3 });

      qf_editor_set_tool (f->editor, cases[i].tool);
      qf_editor_press (f->editor, (QfCell){ 0, 0 }, QF_PRESS_STRAIGHT);
      qf_editor_drag (f->editor, cases[i].end);
      qf_editor_release (f->editor);
      qf_assert_grid (get_problem (f)->cells, cases[i].cells);
    }
}

static void
test_constraint_follows_the_key (Fixture *f, gconstpointer data)
{
  open_problem (f, qf_test_problem (&qf_fliptile, "000/000/000"));
  qf_editor_set_tool (f->editor, QF_TOOL_FILLED_RECTANGLE);
  qf_editor_press (f->editor, (QfCell){ 2, 2 }, QF_PRESS_DRAW);
  qf_editor_drag (f->editor, (QfCell){ 1, 0 });
  qf_editor_constrain (f->editor, TRUE);
  qf_assert_grid (get_problem (f)->cells, "111/111/111");
  qf_editor_constrain (f->editor, FALSE);
  qf_assert_grid (get_problem (f)->cells, "000/111/111");
}

/* On a symmetric picture, every stroke leaves the picture symmetric. */
static void
test_symmetry (Fixture *f, gconstpointer data)
{
  for (QfSymmetry symmetry = QF_SYMMETRY_LEFT_RIGHT; symmetry <= QF_SYMMETRY_BOTH; symmetry++)
    {
      open_grid (f, &qf_fliptile, qf_grid_new (size));
      for (int round = 0; round < N_ROUNDS; round++)
        {
          g_autoptr (QfGrid) across = NULL;
          g_autoptr (QfGrid) down = NULL;

          qf_editor_set_brush (f->editor, (QfBrush){ 1, g_test_rand_int_range (1, 5), symmetry });
          qf_editor_set_tool (f->editor, round % (QF_TOOL_FILL + 1));
          drag (f, random_cell (0), random_cell (3));
          across = qf_grid_turn (get_problem (f)->cells, QF_TURN_MIRROR_LEFT_RIGHT);
          down = qf_grid_turn (get_problem (f)->cells, QF_TURN_MIRROR_TOP_BOTTOM);
          g_assert_true (round > 0 || !qf_grid_is_blank (across));
          g_assert_true (!(symmetry & QF_SYMMETRY_LEFT_RIGHT) ||
                         qf_grid_equal (across, get_problem (f)->cells));
          g_assert_true (!(symmetry & QF_SYMMETRY_TOP_BOTTOM) ||
                         qf_grid_equal (down, get_problem (f)->cells));
        }
    }
}

static void
test_cells_on_the_way (Fixture *f, gconstpointer data)
{
  static const char *const drawn[] = { [QF_TOOL_PENCIL] = "111/000", [QF_TOOL_LINE] = "100/000" };

  for (QfTool tool = QF_TOOL_PENCIL; tool <= QF_TOOL_LINE; tool++)
    {
      open_problem (f, qf_test_problem (&qf_fliptile, "000/000"));
      qf_editor_set_tool (f->editor, tool);
      qf_editor_press (f->editor, (QfCell){ 0, 0 }, QF_PRESS_DRAW);
      qf_editor_pass (f->editor, (QfCell){ 0, 2 });
      qf_editor_drag (f->editor, (QfCell){ 0, 0 });
      qf_assert_grid (get_problem (f)->cells, drawn[tool]);
    }
}

static void
test_undo_ends_a_stroke (Fixture *f, gconstpointer data)
{
  qf_editor_press (f->editor, (QfCell){ 0, 0 }, QF_PRESS_DRAW);
  qf_document_undo (f->document);
  qf_editor_drag (f->editor, (QfCell){ 9, 9 });
  qf_editor_release (f->editor);
  assert_model (f, &f->model);
}

static void
drag_on_cb (QfEditor *editor)
{
  qf_editor_drag (editor, (QfCell){ 9, 9 });
}

/* A new size moves the view, and so the pointer, as soon as the controller has heard of it. */
static void
test_new_grid_ends_a_move (Fixture *f, gconstpointer data)
{
  g_autoptr (QfProblem) other = qf_test_problem (&qf_fliptile, "101");

  qf_editor_select (f->editor, (QfRect){ 0, 0, 2, 2 });
  qf_editor_set_tool (f->editor, QF_TOOL_SELECT);
  qf_editor_press (f->editor, (QfCell){ 0, 0 }, QF_PRESS_DRAW);
  qf_editor_drag (f->editor, (QfCell){ 5, 5 });
  g_signal_connect_object (qf_editor_get_controller (f->editor), "notify::display-state",
                           G_CALLBACK (drag_on_cb), f->editor, G_CONNECT_SWAPPED);
  qf_document_edit (f->document, other);
  qf_assert_grid (get_problem (f)->cells, "101");
  g_assert_false (qf_editor_is_pressed (f->editor));
}

/* However often it is moved, and over whichever edge, only its first place is left white. */
static void
test_move_selection (Fixture *f, gconstpointer data)
{
  for (int round = 0; round < N_ROUNDS; round++)
    {
      QfCell start = random_cell (0);
      QfCell end = random_cell (5);
      QfRect rect = qf_rect_clip (qf_rect_spanning (start, end), size);
      QfCell grip = start;
      Model backdrop;

      start_afresh (f);
      qf_editor_set_tool (f->editor, QF_TOOL_SELECT);
      drag (f, start, end);
      backdrop = f->model;
      FOR_EACH_CELL (c)
      backdrop.at[c.row][c.column] &= !qf_rect_contains (rect, c);

      for (int i = 0; i < 3; i++)
        {
          QfCell to = random_cell (0);
          Model moved = backdrop;

          drag (f, grip, to);
          grip = to;
          FOR_EACH_CELL (c)
          if (qf_rect_contains (rect, c))
            model_set (&moved, c.row + to.row - start.row, c.column + to.column - start.column,
                       f->model.at[c.row][c.column]);
          assert_model (f, &moved);
        }

      perform (f, QF_OPERATION_DELETE);
      assert_model (f, &backdrop);
    }
}

static void
test_paste_floats (Fixture *f, gconstpointer data)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("01");

  open_problem (f, qf_test_problem (&qf_fliptile, "110/110"));
  qf_editor_paste (f->editor, cells, (QfCell){ 0, 2 });
  qf_assert_grid (get_problem (f)->cells, "101/110");
  drag (f, (QfCell){ 0, 1 }, (QfCell){ 1, 0 });
  qf_assert_grid (get_problem (f)->cells, "110/010");

  qf_editor_press (f->editor, (QfCell){ 1, 0 }, QF_PRESS_DRAW);
  qf_editor_drag (f->editor, (QfCell){ 0, 0 });
  qf_editor_cancel (f->editor);
  qf_assert_grid (get_problem (f)->cells, "110/010");
  perform (f, QF_OPERATION_DELETE);
  qf_assert_grid (get_problem (f)->cells, "110/110");
}

static void
test_operations (Fixture *f, gconstpointer data)
{
  static const struct
  {
    QfOperation operation;
    QfRect selection;
    const char *cells;
  } cases[] = {
    { { QF_OPERATION_INVERT }, { 0 }, "001/110" },
    { { QF_OPERATION_INVERT }, { 0, 1, 1, 2 }, "101/001" },
    { { QF_OPERATION_CLEAR }, { 0, 1, 1, 2 }, "000/000" },
    { { QF_OPERATION_DELETE }, { 0, 1, 2, 2 }, "100/000" },
    { { QF_OPERATION_DELETE }, { 0 }, "110/001" },
    { { QF_OPERATION_TURN, QF_TURN_CLOCKWISE }, { 0 }, "01/01/10" },
    { { QF_OPERATION_TURN, QF_TURN_CLOCKWISE }, { 0, 0, 1, 2 }, "100/101" },
    { { QF_OPERATION_TURN, QF_TURN_MIRROR_LEFT_RIGHT }, { 0, 0, 1, 3 }, "011/001" },
    { { QF_OPERATION_RESIZE, .size = { 3, 2 } }, { 0 }, "11/00/00" },
    { { QF_OPERATION_RESIZE, .size = { 2, 6 }, .fit = QF_FIT_SCALE }, { 0 }, "111100/000011" },
    { { QF_OPERATION_RESIZE, .size = { 9999, 1 } }, { 0 }, "110/001" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      open_problem (f, qf_test_problem (&qf_fliptile, "110/001"));
      qf_editor_select (f->editor, cases[i].selection);
      qf_editor_perform (f->editor, cases[i].operation);
      qf_assert_grid (get_problem (f)->cells, cases[i].cells);
    }
}

/* Only one 4 × 4 board in sixteen can be solved. */
static void
test_scramble_is_solvable (Fixture *f, gconstpointer data)
{
  gint64 flips = 0;

  open_grid (f, &qf_fliptile, qf_grid_new ((QfSize){ 4, 4 }));
  for (int i = 0; i < 20; i++)
    {
      g_autoptr (QfSolution) solution = NULL;

      perform (f, QF_OPERATION_SCRAMBLE);
      solution = qf_fliptile.solve (get_problem (f), NULL, NULL);
      g_assert_cmpint (solution->status, !=, QF_STATUS_IMPOSSIBLE);
      flips += solution->cost;
    }
  g_assert_cmpint (flips, >, 0);
}

static void
test_large_grids_use_a_worker (Fixture *f, gconstpointer data)
{
  open_grid (f, &qf_slikar, qf_grid_new ((QfSize){ 2048, 2048 }));
  qf_editor_set_tool (f->editor, QF_TOOL_FILL);
  drag (f, (QfCell){ 5, 5 }, (QfCell){ 6, 6 });
  g_assert_true (qf_editor_is_busy (f->editor));
  g_assert_true (qf_grid_is_blank (get_problem (f)->cells));
  qf_test_wait_until (!qf_editor_is_busy (f->editor));
  g_assert_cmpint (qf_grid_count (get_problem (f)->cells), ==, 2048 * 2048);

  /* An undo drops the job, whose result would be of a grid that has gone. */
  qf_editor_perform (f->editor, (QfOperation){ QF_OPERATION_RESIZE, .size = { 4, 4 } });
  qf_document_undo (f->document);
  g_assert_false (qf_editor_is_busy (f->editor));
  perform (f, QF_OPERATION_INVERT);
  qf_test_wait_until (!qf_editor_is_busy (f->editor));
  g_assert_cmpint (qf_grid_count (get_problem (f)->cells), ==, 2048 * 2048);

  /* The editor then goes in the middle of one. */
  perform (f, QF_OPERATION_RANDOM_FILL);
}

static void
wait_for_editor (Fixture *f)
{
  qf_test_wait_until (!qf_editor_is_busy (f->editor));
}

static void
note_report_cb (GString *reports, const char *report)
{
  g_string_assign (reports, report);
}

static void
test_solver_operations (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const QfPuzzle *puzzle;
    QfOperationKind kind;
    QfRect selection;
    const char *before, *after, *report;
  } cases[] = {
    { &qf_slikar,
      QF_OPERATION_BEST_POSITION,
      { 0 },
      "0000/0110/0110/0000",
      "1100/1100/0000/0000",
      "Moved 1 up and 1 left*" },
    { &qf_slikar, QF_OPERATION_BEST_POSITION, { 0 }, "10/01", "10/01", "*cannot move*" },
    { &qf_slikar, QF_OPERATION_BEST_POSITION, { 0 }, "10/00", "10/00", "*already*" },
    { &qf_slikar,
      QF_OPERATION_USE_PAINTING,
      { 0 },
      "0001/0001/0011/1110",
      "0001/0001/0011/1111",
      "" },
    { &qf_slikar,
      QF_OPERATION_USE_PAINTING,
      { 2, 0, 2, 2 },
      "1100/1100/0000/0000",
      "1100/1100/1000/0000",
      "" },
    { &qf_fliptile, QF_OPERATION_MAKE_SOLVABLE, { 0 }, "10", "00", "Changed 1 tile*" },
  };
  g_autoptr (GString) report = g_string_new (NULL);

  g_signal_connect_swapped (f->editor, "report", G_CALLBACK (note_report_cb), report);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_string_truncate (report, 0);
      open_problem (f, qf_test_problem (cases[i].puzzle, cases[i].before));
      qf_editor_select (f->editor, cases[i].selection);
      perform (f, cases[i].kind);
      wait_for_editor (f);
      qf_assert_grid (get_problem (f)->cells, cases[i].after);
      g_assert_true (g_pattern_match_simple (cases[i].report, report->str));
      qf_editor_undo (f->editor);
      qf_assert_grid (get_problem (f)->cells, cases[i].before);
    }
  g_signal_handlers_disconnect_by_data (f->editor, report);
}

static void
test_cancelled_operation (Fixture *f, gconstpointer data)
{
  open_problem (f, qf_test_problem (&qf_slikar, "0000/0110/0110/0000"));
  perform (f, QF_OPERATION_BEST_POSITION);
  qf_job_cancel (qf_editor_get_job (f->editor));
  wait_for_editor (f);
  qf_assert_grid (get_problem (f)->cells, "0000/0110/0110/0000");
  g_assert_false (qf_editor_can_undo (f->editor));
}

/* However many steps come before the worker has done one, none is lost and the solver sees one. */
static void
test_large_move_is_one_edit (Fixture *f, gconstpointer data)
{
  QfGrid *cells = qf_grid_new ((QfSize){ 8192, 8192 });
  const QfProblem *before;

  qf_grid_set (cells, (QfCell){ 10, 10 }, TRUE);
  open_grid (f, &qf_slikar, cells);
  qf_editor_select (f->editor, (QfRect){ 0, 0, 8192, 8192 });
  before = get_problem (f);
  for (int i = 1; i <= 90; i++)
    {
      qf_editor_nudge (f->editor, (QfCell){ 0, 1 });
      g_assert_cmpint (qf_editor_get_selection (f->editor).column, ==, i);
      if (i % 30 == 15)
        qf_editor_release (f->editor);
    }

  qf_test_wait_until (qf_grid_get (qf_editor_get_problem (f->editor)->cells, (QfCell){ 10, 100 }));
  g_assert_true (get_problem (f) == before);
  qf_editor_release (f->editor);
  g_assert_cmpuint (qf_document_get_depth (f->document), ==, 1);
  g_assert_true (qf_grid_get (get_problem (f)->cells, (QfCell){ 10, 100 }));
  g_assert_cmpint (qf_grid_count (get_problem (f)->cells), ==, 1);

  /* Undo takes back a move that the worker is still at, and nothing before it. */
  qf_editor_nudge (f->editor, (QfCell){ 1, 0 });
  qf_editor_release (f->editor);
  qf_editor_undo (f->editor);
  wait_for_editor (f);
  g_assert_cmpuint (qf_document_get_depth (f->document), ==, 1);
}

static void
test_huge_scene_makes_room (Fixture *f, gconstpointer data)
{
  QfController *controller = qf_editor_get_controller (f->editor);

  open_grid (f, &qf_slikar, qf_grid_new ((QfSize){ 8192, 8192 }));
  qf_test_wait_until (qf_controller_get_display_state (controller)->scene_status ==
                      QF_SCENE_CURRENT);
  drag (f, (QfCell){ 0, 0 }, (QfCell){ 9, 9 });
  g_assert_cmpint (qf_controller_get_display_state (controller)->scene_status, ==, QF_SCENE_STALE);

  perform (f, QF_OPERATION_INVERT);
  wait_for_editor (f);
  g_assert_null (qf_controller_get_display_state (controller)->scene);
  qf_test_wait_until (qf_controller_get_display_state (controller)->scene_status ==
                      QF_SCENE_CURRENT);
}

/* The worker and the main loop make the same of the same gestures. */
static void
test_large_gestures (Fixture *f, gconstpointer data)
{
  g_autoptr (QfGrid) clip = qf_test_grid ("11");
  g_autoptr (QfGrid) corner = NULL;

  open_grid (f, &qf_slikar, qf_grid_new ((QfSize){ 2048, 2048 }));
  qf_editor_set_tool (f->editor, QF_TOOL_RECTANGLE);
  drag (f, (QfCell){ 0, 0 }, (QfCell){ 2, 2 });
  wait_for_editor (f);
  qf_editor_paste (f->editor, clip, (QfCell){ 3, 0 });
  wait_for_editor (f);
  drag (f, (QfCell){ 3, 0 }, (QfCell){ 3, 2 });

  /* A selection that is dropped meanwhile does not come back with the worker's result. */
  qf_editor_set_tool (f->editor, QF_TOOL_PENCIL);
  wait_for_editor (f);
  g_assert_true (qf_rect_is_empty (qf_editor_get_selection (f->editor)));
  corner = qf_grid_extract (get_problem (f)->cells, (QfRect){ 0, 0, 4, 4 });
  qf_assert_grid (corner, "1110/1010/1110/0011");
}

static void
note_name_cb (GString *names, GParamSpec *property)
{
  g_string_append_printf (names, "%s ", property->name);
}

static void
test_says_what_changed (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) names = g_string_new (NULL);

  g_signal_connect_swapped (f->editor, "notify", G_CALLBACK (note_name_cb), names);
  qf_editor_set_tool (f->editor, QF_TOOL_SELECT);
  qf_editor_set_brush (f->editor, (QfBrush){ 1, 1 });
  drag (f, (QfCell){ 0, 0 }, (QfCell){ 0, 0 });
  perform (f, QF_OPERATION_INVERT);
  g_assert_cmpstr (names->str, ==, "tool selection pressed pressed problem can-undo ");
  g_signal_handlers_disconnect_by_data (f->editor, names);
}

static void
edit_at_random (Fixture *f)
{
  int choice = g_test_rand_int_range (0, 10);
  QfOperation operation = {
    g_test_rand_int_range (0, QF_OPERATION_SCRAMBLE + 1),
    g_test_rand_int_range (0, QF_TURN_TRANSPOSE + 1),
    { g_test_rand_int_range (1, 70), g_test_rand_int_range (1, 70) },
    g_test_rand_int_range (0, QF_FIT_SCALE + 1),
    .seed = g_test_rand_int (),
  };
  g_autoptr (QfGrid) clip = qf_test_random_grid ((QfSize){ 1, 1 }, 0.5);

  if (choice < 5)
    {
      qf_editor_set_tool (f->editor, g_test_rand_int_range (0, QF_TOOL_HOLE + 1));
      drag (f, random_cell (2), random_cell (2));
    }
  else if (choice < 8)
    qf_editor_perform (f->editor, operation);
  else if (choice == 8)
    qf_editor_paste (f->editor, clip, random_cell (2));
  else
    qf_document_undo (f->document);
}

static void
test_undo_gives_the_start_back (Fixture *f, gconstpointer data)
{
  g_autoptr (QfProblem) start = qf_problem_ref (get_problem (f));
  g_autoptr (QfProblem) end = NULL;
  guint depth;

  for (int i = 0; i < 1000; i++)
    edit_at_random (f);
  end = qf_problem_ref (get_problem (f));
  depth = qf_document_get_depth (f->document);
  g_assert_cmpuint (depth, >, 100);

  while (qf_document_can_undo (f->document))
    qf_document_undo (f->document);
  g_assert_true (qf_problem_equal (get_problem (f), start));
  while (depth-- > 0)
    qf_document_redo (f->document);
  g_assert_true (qf_problem_equal (get_problem (f), end));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), QfTool tool)
{
  g_test_add (path, Fixture, GINT_TO_POINTER (tool), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/editor/pencil", test_tool, QF_TOOL_PENCIL);
  add ("/editor/line", test_tool, QF_TOOL_LINE);
  add ("/editor/rectangle", test_tool, QF_TOOL_RECTANGLE);
  add ("/editor/fill", test_tool, QF_TOOL_FILL);
  add ("/editor/join-and-cancel", test_join_and_cancel, 0);
  add ("/editor/ink", test_ink, 0);
  add ("/editor/straight-drags", test_straight_drags, 0);
  add ("/editor/constraint-follows-the-key", test_constraint_follows_the_key, 0);
  add ("/editor/symmetry", test_symmetry, 0);
  add ("/editor/solver-operations", test_solver_operations, 0);
  add ("/editor/cancelled-operation", test_cancelled_operation, 0);
  add ("/editor/cells-on-the-way", test_cells_on_the_way, 0);
  add ("/editor/undo-ends-a-stroke", test_undo_ends_a_stroke, 0);
  add ("/editor/new-grid-ends-a-move", test_new_grid_ends_a_move, 0);
  add ("/editor/move-selection", test_move_selection, 0);
  add ("/editor/paste-floats", test_paste_floats, 0);
  add ("/editor/operations", test_operations, 0);
  add ("/editor/scramble-is-solvable", test_scramble_is_solvable, 0);
  add ("/editor/large-grids-use-a-worker", test_large_grids_use_a_worker, 0);
  add ("/editor/large-move-is-one-edit", test_large_move_is_one_edit, 0);
  add ("/editor/huge-scene-makes-room", test_huge_scene_makes_room, 0);
  add ("/editor/large-gestures", test_large_gestures, 0);
  add ("/editor/says-what-changed", test_says_what_changed, 0);
  add ("/editor/undo-gives-the-start-back", test_undo_gives_the_start_back, 0);

  return g_test_run ();
}
