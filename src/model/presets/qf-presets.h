#pragma once

#include "qf-puzzle.h"

/* The blank grids that New offers. Each is made from two numbers, which are not always its size. */
typedef struct
{
  const char *id;
  const QfPuzzle *puzzle;

  /* Untranslated. The numbers' titles have mnemonics; they are NULL for the usual rows and columns,
   * and the first alone is NULL if only the second is asked for. */
  const char *title;
  const char *summary;
  const char *first_title, *second_title;

  QfSize numbers; /* offered at first */
  int states;     /* offered at first, or 0 if the puzzle has none to choose */
  int max_number; /* with two states */
  QfProblem *(*make) (const QfPuzzle *puzzle, QfSize numbers, int states);

  /* What pictures it. */
  QfSize sample_numbers;
  const char *sample_cells;
} QfPreset;

#define QF_N_PRESETS 5
extern const QfPreset qf_presets[QF_N_PRESETS];

typedef struct
{
  const QfPreset *preset;
  QfSize numbers;
  int states;
} QfPresetChoice;

int qf_preset_get_max_number (const QfPreset *self, int states);
QfDiagram *qf_preset_dup_picture (const QfPreset *self);

/* What @preset offers at first. */
QfPresetChoice qf_preset_choice_start (const QfPreset *preset);
QfProblem *qf_preset_choice_make (const QfPresetChoice *self);

/* The last choice has no preset if there was none. */
QfPresetChoice qf_preset_choice_recall (GSettings *settings);
void qf_preset_choice_remember (const QfPresetChoice *self, GSettings *settings);
