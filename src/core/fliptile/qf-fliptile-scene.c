/* Builds Fliptile's scenes. The overlay shows one of four things: a step, two answers compared, the
 * proof that there is no answer, or one answer's flips. */

#include <glib/gi18n.h>

#include "qf-fliptile.h"
#include "qf-reach.h"

typedef struct
{
  const QfAnswer *answer;
  const char *name;
} NamedAnswer;

static NamedAnswer
name_answer (const QfAnswer *answer, const char *name)
{
  return (NamedAnswer){ answer, name != NULL ? name : _ ("Quadflip’s answer") };
}

/* Adds a layer of marks, unless it is empty, so that the legend lists only marks that are shown. */
static void
mark (QfDiagram *diagram, QfMark kind, const QfGrid *cells, const char *label)
{
  if (!qf_grid_is_blank (cells))
    qf_diagram_add_layer (diagram, kind, cells, label);
}

static void
mark_combined (QfDiagram *diagram, QfMark kind, const QfGrid *a, QfGridOp op, const QfGrid *b,
               const char *label)
{
  g_autoptr (QfGrid) cells = qf_grid_combine (a, op, b);

  mark (diagram, kind, cells, label);
}

static void
mark_cell (QfDiagram *diagram, QfMark kind, QfCell cell, const char *label)
{
  g_autoptr (QfGrid) cells = qf_grid_new (qf_grid_get_size (diagram->cells));

  qf_grid_set (cells, cell, TRUE);
  mark (diagram, kind, cells, label);
}

void
qf_fliptile_mark_wrong (QfDiagram *diagram, const QfGrid *wrong)
{
  if (!qf_states_are_black_and_white (&diagram->states))
    {
      mark (diagram, QF_MARK_FAULT, wrong, _ ("Differs from the goal"));
      return;
    }
  mark_combined (diagram, QF_MARK_SHOULD_BE_BLACK, wrong, QF_GRID_AND_NOT, diagram->cells,
                 _ ("Should be black"));
  mark_combined (diagram, QF_MARK_SHOULD_BE_WHITE, wrong, QF_GRID_AND, diagram->cells,
                 _ ("Should be white"));
}

static void
mark_wrong_tiles (QfScene *scene, const QfGrid *board)
{
  g_autoptr (QfGrid) wrong = qf_fliptile_find_wrong (scene->problem, board);

  qf_fliptile_mark_wrong (scene->overlay, wrong);
  if (!qf_grid_is_blank (wrong))
    scene->stops = g_steal_pointer (&wrong);
}

static gboolean
solves (const QfProblem *problem, const QfGrid *flips)
{
  g_autoptr (QfGrid) board = qf_fliptile_play (problem, flips);

  return qf_fliptile_is_solved (problem, board);
}

static QfDiagram *
diagram_of_flips (const QfProblem *problem, const QfGrid *board, const QfGrid *flips,
                  const char *title)
{
  QfDiagram *diagram = qf_diagram_new (problem, board, title);

  mark (diagram, QF_MARK_FLIP, flips, _ ("Flips"));
  return diagram;
}

/* A valid answer is drawn over the starting board, and a wrong answer over the board that results
 * from its flips. */
static void
show_flips (QfScene *scene, NamedAnswer shown)
{
  const QfProblem *problem = scene->problem;
  const QfGrid *flips = shown.answer->cells;
  g_autoptr (QfGrid) board = NULL;
  g_autofree char *title = NULL;

  if (solves (problem, flips))
    {
      scene->overlay = diagram_of_flips (problem, problem->cells, flips, shown.name);
      return;
    }

  board = qf_fliptile_play (problem, flips);
  /* Translators: %s is the name of an answer, such as a file's name. */
  title = g_strdup_printf (_ ("%s, after its flips"), shown.name);
  scene->overlay = qf_diagram_new (problem, board, title);
  mark_wrong_tiles (scene, board);
  mark (scene->overlay, QF_MARK_FLIP, flips, _ ("Flips"));
}

/* Returns the flips after the first @count in reading order. @last is set to the last skipped
 * flip. */
static QfGrid *
skip_flips (const QfGrid *flips, int count, QfCell *last)
{
  QfGrid *rest = qf_grid_copy (flips);

  *last = (QfCell){ 0, -1 };
  while (count > 0 && qf_grid_find_next (flips, last))
    count -= qf_grid_get_value (flips, *last);

  qf_grid_fill (rest, (QfRect){ 0, 0, last->row, qf_grid_get_size (flips).columns }, FALSE);
  qf_grid_fill (rest, (QfRect){ last->row, 0, 1, last->column + 1 }, FALSE);
  if (count < 0)
    qf_grid_set_value (rest, *last, -count);
  return rest;
}

static void
show_step (QfScene *scene, NamedAnswer shown, int step)
{
  const QfProblem *problem = scene->problem;
  QfCell last;
  g_autoptr (QfGrid) rest = skip_flips (shown.answer->cells, step, &last);
  g_autoptr (QfGrid) made = qf_tiles_add (shown.answer->cells, rest, -1, problem->states.count);
  g_autoptr (QfGrid) board = qf_fliptile_play (problem, made);

  scene->overlay = qf_diagram_new (problem, board, shown.name);
  if (step == scene->n_steps)
    mark_wrong_tiles (scene, board);

  if (step > 0)
    {
      g_autoptr (QfGrid) turned = qf_reach_of_cell (&problem->rules, problem->size, last);

      mark (scene->overlay, QF_MARK_REACH, turned,
            problem->states.count > 2 ? _ ("Changed state") : _ ("Changed colour"));
      mark_cell (scene->overlay, QF_MARK_HINT, last, _ ("Just flipped"));
      scene->caption =
          g_strdup_printf (_ ("The board after flip %'d of %'d, at row %d, column %d."), step,
                           scene->n_steps, last.row + 1, last.column + 1);
    }
  else
    scene->caption = g_strdup (_ ("The board before the first flip."));
  mark (scene->overlay, QF_MARK_FLIP, rest, _ ("Remaining flips"));

  if (scene->result != NULL)
    {
      qf_diagram_unref (scene->result);
      scene->result = qf_diagram_new (problem, board, _ ("After the flips so far"));
    }
}

static char *
name_extra_flips (const QfProblem *problem, const char *name)
{
  if (problem->states.count > 2)
    /* Translators: cells that one of two answers flips more; %s is the name of that answer. */
    return g_strdup_printf (_ ("More often in %s"), name);
  /* Translators: flips that one of two answers makes; %s is the name of that answer. */
  return g_strdup_printf (_ ("Only in %s"), name);
}

static void
mark_difference (QfScene *scene, NamedAnswer shown, const QfGrid *other, const char *other_name)
{
  const QfGrid *flips = shown.answer->cells;
  /* Translators: each %s is the name of an answer, such as a file's name. */
  g_autofree char *title = g_strdup_printf (_ ("%s against %s"), shown.name, other_name);
  g_autofree char *here = name_extra_flips (scene->problem, shown.name);
  g_autofree char *there = name_extra_flips (scene->problem, other_name);
  g_autoptr (QfGrid) different = qf_tiles_compare (flips, other);
  g_autoptr (QfGrid) more_here = qf_tiles_find_higher (flips, other);
  g_autoptr (QfGrid) more_there = qf_tiles_find_higher (other, flips);

  scene->overlay = qf_diagram_new (scene->problem, scene->problem->cells, title);
  mark_combined (scene->overlay, QF_MARK_FLIP, flips, QF_GRID_AND_NOT, different,
                 _ ("Flipped by both"));
  mark (scene->overlay, QF_MARK_FLIP_ONLY_HERE, more_here, here);
  mark (scene->overlay, QF_MARK_FLIP_ONLY_THERE, more_there, there);
  if (!qf_grid_is_blank (different))
    scene->stops = g_steal_pointer (&different);
}

/* Returns a text that says which of two answers is better and why, and marks the cell that decides
 * a tie. */
static char *
rank_answers (QfScene *scene, NamedAnswer a, NamedAnswer b)
{
  gboolean a_solves = solves (scene->problem, a.answer->cells);
  gboolean b_solves = solves (scene->problem, b.answer->cells);
  long long a_flips = qf_fliptile_count_flips (a.answer);
  long long b_flips = qf_fliptile_count_flips (b.answer);
  QfCell cell;
  gboolean differ = qf_fliptile_find_tie_break (a.answer->cells, b.answer->cells, &cell);

  if (!differ && a_flips == b_flips)
    return g_strdup (_ ("The two answers flip the same tiles."));
  if (!a_solves && !b_solves)
    return g_strdup (_ ("Neither answer solves the board."));
  if (a_solves != b_solves)
    return g_strdup_printf (_ ("Only “%s” solves the board."), a_solves ? a.name : b.name);
  if (a_flips != b_flips)
    return g_strdup_printf (
        _ ("Both solve the board, and “%s” wins with fewer flips: %'lld against %'lld."),
        a_flips < b_flips ? a.name : b.name, MIN (a_flips, b_flips), MAX (a_flips, b_flips));

  mark_cell (scene->overlay, QF_MARK_FAULT, cell, _ ("Decides the tie"));
  if (qf_grid_get (a.answer->cells, cell) && qf_grid_get (b.answer->cells, cell))
    return g_strdup_printf (
        _ ("Both solve the board in as many flips, so the one that sorts first wins. Read row by "
           "row, they first differ at row %d, column %d, where “%s” has fewer flips and wins."),
        cell.row + 1, cell.column + 1,
        qf_grid_get_value (a.answer->cells, cell) > qf_grid_get_value (b.answer->cells, cell)
            ? b.name
            : a.name);
  return g_strdup_printf (
      _ ("Both solve the board in as many flips, so the one that sorts first wins. Read row by "
         "row, they first differ at row %d, column %d, where “%s” has 0 (no flip) and wins."),
      cell.row + 1, cell.column + 1, qf_grid_get (a.answer->cells, cell) ? b.name : a.name);
}

static void
show_two_answers (QfScene *scene, NamedAnswer shown, NamedAnswer reference)
{
  const QfProblem *problem = scene->problem;

  mark_difference (scene, shown, reference.answer->cells, reference.name);
  scene->caption = rank_answers (scene, shown, reference);

  qf_diagram_unref (scene->source);
  qf_diagram_unref (scene->result);
  scene->source =
      diagram_of_flips (problem, problem->cells, reference.answer->cells, reference.name);
  scene->has_reference = TRUE;
  scene->result = diagram_of_flips (problem, problem->cells, shown.answer->cells, shown.name);
}

/* Shows one answer, with the marks that explain its verdict. */
static void
show_verdict (QfScene *scene, NamedAnswer shown, const QfComparison *comparison)
{
  const QfVerdict *verdict = comparison->verdict;
  QfVerdictKind kind = verdict != NULL ? verdict->kind : QF_VERDICT_RIGHT;

  if (kind == QF_VERDICT_NOT_BEST && shown.answer->repeated != NULL)
    {
      show_flips (scene, shown);
      mark (scene->overlay, QF_MARK_FAULT, verdict->cells,
            scene->problem->states.count > 2 ? _ ("Flipped a full cycle")
                                             : _ ("Flipped more than once"));
    }
  else if (kind == QF_VERDICT_NOT_BEST || kind == QF_VERDICT_NOT_FIRST)
    mark_difference (scene, shown, comparison->solution->cells, _ ("Quadflip’s answer"));
  else
    show_flips (scene, shown);

  if (kind == QF_VERDICT_NOT_FIRST)
    mark (scene->overlay, QF_MARK_FAULT, verdict->cells, _ ("Decides the tie"));
  if (kind == QF_VERDICT_MALFORMED && verdict->cells != NULL)
    mark (scene->overlay, QF_MARK_FAULT, verdict->cells, _ ("Flipped holes"));

  if (verdict != NULL && verdict->cells != NULL)
    {
      qf_grid_unref (scene->stops);
      scene->stops = qf_grid_ref (verdict->cells);
    }
}

static QfDiagram *
diagram_unless_blank (const QfProblem *problem, const QfGrid *cells, const char *title)
{
  return qf_grid_is_blank (cells) ? NULL : qf_diagram_new (problem, cells, title);
}

/* The diagram for a missing answer. A board without marks would look like an answer that flips
 * nothing. */
static QfDiagram *
diagram_of_no_answer (const QfProblem *problem, const char *title)
{
  QfDiagram *diagram = qf_diagram_new (problem, problem->cells, title);
  g_autoptr (QfGrid) all = qf_grid_new (problem->size);
  g_autoptr (QfGrid) tiles = NULL;

  qf_grid_fill (all, (QfRect){ 0, 0, problem->size.rows, problem->size.columns }, TRUE);
  tiles = problem->holes != NULL ? qf_grid_combine (all, QF_GRID_AND_NOT, problem->holes)
                                 : qf_grid_ref (all);
  qf_diagram_add_layer (diagram, QF_MARK_UNPAINTED, tiles, NULL);
  return diagram;
}

/* Creates a scene with everything but its overlay. @flips may be NULL. */
static QfScene *
start_scene (const QfProblem *problem, const QfSolution *solution, const QfGrid *flips)
{
  QfScene *scene = qf_scene_new (problem);
  g_autoptr (QfGrid) goal = problem->puzzle->dup_goal (problem, solution);

  scene->source = qf_diagram_new (problem, problem->cells, qf_problem_get_title (problem));
  scene->ideal = diagram_unless_blank (problem, goal, _ ("Goal"));
  if (flips != NULL)
    {
      g_autoptr (QfGrid) board = qf_fliptile_play (problem, flips);

      scene->result = diagram_unless_blank (problem, board, _ ("After the flips"));
      scene->n_steps = (int) qf_grid_sum (flips);
    }
  return scene;
}

QfScene *
qf_fliptile_annotate (const QfComparison *comparison, QfControl *control, GError **error)
{
  const QfProblem *problem = comparison->problem;
  const QfSolution *solution = comparison->solution;
  const QfAnswer *answer = comparison->answer;
  NamedAnswer shown = name_answer (answer, comparison->answer_name);
  gboolean has_flips = answer->kind == QF_ANSWER_CELLS &&
                       qf_size_equal (qf_grid_get_size (answer->cells), problem->size);
  gboolean malformed =
      comparison->verdict != NULL && comparison->verdict->kind == QF_VERDICT_MALFORMED;
  g_autoptr (QfScene) scene = start_scene (problem, solution, has_flips ? answer->cells : NULL);

  if (!has_flips && answer->kind != QF_ANSWER_IMPOSSIBLE)
    scene->overlay = diagram_of_no_answer (problem, shown.name);
  else if (scene->n_steps > 0 && comparison->step != QF_STEP_NONE)
    show_step (scene, shown, CLAMP (comparison->step, 0, scene->n_steps));
  else if (has_flips && comparison->reference != NULL)
    show_two_answers (scene, shown,
                      name_answer (comparison->reference, comparison->reference_name));
  else if (solution->status == QF_STATUS_IMPOSSIBLE && !malformed)
    return qf_fliptile_show_impossible (scene, comparison, control, error)
               ? g_steal_pointer (&scene)
               : NULL;
  else if (has_flips)
    show_verdict (scene, shown, comparison);
  else
    {
      scene->overlay = diagram_of_flips (problem, problem->cells, solution->cells,
                                         _ ("It can be solved like this"));
      scene->stops = solution->cost > 0 ? qf_grid_ref (solution->cells) : NULL;
    }
  return g_steal_pointer (&scene);
}
