#include "qf-presets.h"

#include <glib/gi18n.h>

#define KEY "last-new-grid"

static QfProblem *
make_blank (const QfPuzzle *puzzle, QfSize size, QfRules rules)
{
  g_autoptr (QfGrid) cells = qf_grid_new (size);

  return qf_problem_new (puzzle, cells, &rules, NULL);
}

static QfProblem *
make_grid (const QfPuzzle *puzzle, QfSize size, int states)
{
  return make_blank (puzzle, size, (QfRules){ .states.count = states });
}

static QfProblem *
make_ring (const QfPuzzle *puzzle, QfSize size, int states)
{
  g_autoptr (QfGrid) holes = qf_grid_new (size);

  qf_grid_fill (holes, (QfRect){ 1, 1, size.rows - 2, size.columns - 2 }, TRUE);
  return make_blank (puzzle, size, (QfRules){ .holes = holes, .states.count = states });
}

static QfProblem *
make_cubes (const QfPuzzle *puzzle, QfSize numbers, int states)
{
  return make_blank (puzzle, (QfSize){ 1, numbers.columns },
                     (QfRules){ .goal = QF_GOAL_SAME, .states.count = states });
}

/* The levers have no wires at first. */
static QfProblem *
make_levers (const QfPuzzle *puzzle, QfSize numbers, int states)
{
  int n_gates = numbers.rows;
  int n_levers = numbers.columns;
  QfSize size = { 2, MAX (n_gates, n_levers) };
  g_autoptr (QfGrid) nothing = qf_grid_new (size);
  g_autoptr (QfGrid) holes = qf_grid_invert (nothing);
  g_autoptr (QfWires) wires = qf_wires_new (size, NULL);

  qf_grid_fill (holes, (QfRect){ 0, 0, 1, n_gates }, FALSE);
  for (int lever = 0; lever < n_levers; lever++)
    qf_wires_set (wires, (QfCell){ 1, lever }, nothing);
  return make_blank (
      puzzle, size,
      (QfRules){ .reach = QF_REACH_NONE, .holes = holes, .wires = wires, .states.count = states });
}

const QfPreset qf_presets[QF_N_PRESETS] = {
  {
      .id = "painting",
      .puzzle = &qf_slikar,
      .title = N_ ("Picture"),
      .summary = N_ ("Draw a picture, and see its closest quadtree painting (SLIKAR)"),
      .numbers = { 32, 32 },
      .max_number = QF_GRID_MAX_SIDE,
      .make = make_grid,
      .sample_numbers = { 8, 8 },
      .sample_cells = "00000000011001101111111111111111011111100011110000011000",
  },
  {
      .id = "grid",
      .puzzle = &qf_fliptile,
      .title = N_ ("Lights Out"),
      .summary = N_ ("Lights Out (Fliptile): a flip turns a tile and its neighbours"),
      .numbers = { 5, 5 },
      .states = 2,
      .max_number = QF_GRID_MAX_SIDE,
      .make = make_grid,
      .sample_numbers = { 4, 4 },
      .sample_cells = "0100111001000001",
  },
  {
      .id = "ring",
      .puzzle = &qf_fliptile,
      .title = N_ ("Ring"),
      .summary = N_ ("Tiles around an empty middle, each turning the two beside it"),
      .numbers = { 3, 3 },
      .states = 2,
      .max_number = QF_RULES_MAX_SIDE,
      .make = make_ring,
      .sample_numbers = { 3, 3 },
      .sample_cells = "110100001",
  },
  {
      .id = "cubes",
      .puzzle = &qf_fliptile,
      .title = N_ ("Row of Cubes"),
      .summary = N_ ("Each turns with its neighbours, until all face the same way"),
      .second_title = N_ ("C_ubes"),
      .numbers = { 1, 4 },
      .states = 3,
      .max_number = QF_RULES_MAX_WIRED_SIDE,
      .make = make_cubes,
      .sample_numbers = { 1, 3 },
      .sample_cells = "120",
  },
  {
      .id = "levers",
      .puzzle = &qf_fliptile,
      .title = N_ ("Levers and Gates"),
      .summary = N_ ("Each lever moves gates of its own, which you mark next"),
      .first_title = N_ ("_Gates"),
      .second_title = N_ ("_Levers"),
      .numbers = { 5, 5 },
      .states = 2,
      .max_number = QF_RULES_MAX_WIRED_SIDE,
      .make = make_levers,
      .sample_numbers = { 3, 3 },
      .sample_cells = "101",
  },
};

int
qf_preset_get_max_number (const QfPreset *self, int states)
{
  return states > 2 ? QF_RULES_MAX_WIRED_SIDE : MIN (self->max_number, self->puzzle->max_side);
}

QfDiagram *
qf_preset_dup_picture (const QfPreset *self)
{
  g_autoptr (QfProblem) blank = self->make (self->puzzle, self->sample_numbers, self->states);
  g_autoptr (QfGrid) cells = qf_grid_new (blank->size);
  QfCell cell = { 0, 0 };

  for (const char *digit = self->sample_cells; *digit != '\0'; qf_cell_advance (&cell, blank->size))
    qf_grid_set_value (cells, cell, *digit++ - '0');
  return qf_diagram_new (blank, cells, NULL);
}

QfPresetChoice
qf_preset_choice_start (const QfPreset *preset)
{
  return (QfPresetChoice){ preset, preset->numbers, preset->states };
}

QfProblem *
qf_preset_choice_make (const QfPresetChoice *self)
{
  return self->preset->make (self->preset->puzzle, self->numbers, self->states);
}

/* Other programs can edit the settings, so their values are clamped. */
static QfPresetChoice
clamp_choice (QfPresetChoice choice)
{
  const QfPreset *preset = choice.preset;
  int most;

  choice.states = preset->states > 0 ? CLAMP (choice.states, 2, QF_MAX_STATES) : 0;
  most = qf_preset_get_max_number (preset, choice.states);
  choice.numbers = preset->puzzle->round_size_up (
      (QfSize){ CLAMP (choice.numbers.rows, 1, most), CLAMP (choice.numbers.columns, 1, most) });
  return choice;
}

QfPresetChoice
qf_preset_choice_recall (GSettings *settings)
{
  g_autofree char *id = NULL;
  QfPresetChoice choice = { 0 };

  g_settings_get (settings, KEY, "(siii)", &id, &choice.numbers.rows, &choice.numbers.columns,
                  &choice.states);
  for (int i = 0; i < QF_N_PRESETS; i++)
    if (g_str_equal (id, qf_presets[i].id))
      choice.preset = &qf_presets[i];
  return choice.preset != NULL ? clamp_choice (choice) : choice;
}

void
qf_preset_choice_remember (const QfPresetChoice *self, GSettings *settings)
{
  g_settings_set (settings, KEY, "(siii)", self->preset->id, self->numbers.rows,
                  self->numbers.columns, self->states);
}
