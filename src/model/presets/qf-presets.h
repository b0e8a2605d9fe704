#pragma once

#include "qf-puzzle.h"

/* A kind of blank grid in the New dialog. Each is made from two numbers, which are not always its
 * size. */
typedef struct
{
  const char *id;
  const QfPuzzle *puzzle;

  /* These strings are untranslated. The titles of the two numbers have mnemonics. Both titles are
   * NULL if the numbers are rows and columns, and only the first is NULL if there is just one
   * number. */
  const char *title;
  const char *summary;
  const char *first_title, *second_title;

  QfSize numbers; /* the default */
  int states;     /* the default, or 0 if the puzzle has no choice of states */
  int max_number; /* the maximum when there are two states */
  QfProblem *(*make) (const QfPuzzle *puzzle, QfSize numbers, int states);

  /* The sample that the dialog shows as its picture. */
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

/* The default choice for @preset. */
QfPresetChoice qf_preset_choice_start (const QfPreset *preset);
QfProblem *qf_preset_choice_make (const QfPresetChoice *self);

/* Returns the last stored choice. Its preset is NULL if no choice was stored. */
QfPresetChoice qf_preset_choice_recall (GSettings *settings);
void qf_preset_choice_remember (const QfPresetChoice *self, GSettings *settings);
