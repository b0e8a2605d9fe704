#pragma once

#include <adwaita.h>

#include "qf-puzzle.h"

/* The rows of a dialog that ask for a size: a list of sides for a puzzle whose grids are square,
 * and else rows and columns.
 *
 * Signal "size-chosen": the person has chosen another size. */
#define QF_TYPE_SIZE_ROWS (qf_size_rows_get_type ())
G_DECLARE_FINAL_TYPE (QfSizeRows, qf_size_rows, QF, SIZE_ROWS, GObject)

/* Adds the rows to the end of @group, which owns the result. */
QfSizeRows *qf_size_rows_new (AdwPreferencesGroup *group);

/* Offers the sizes of @puzzle up to @max_side, starting at @size, which is one of them. */
void qf_size_rows_offer (QfSizeRows *self, const QfPuzzle *puzzle, int max_side, QfSize size);
/* Until the next offer, asks for two other numbers, by titles with mnemonics. Without @first, it
 * asks only for the second. */
void qf_size_rows_rename (QfSizeRows *self, const char *first, const char *second);
/* A number that is still being typed counts. */
QfSize qf_size_rows_get_size (QfSizeRows *self);

/* Adds a row that asks for any other number. */
GtkSpinButton *qf_add_spin_row (AdwPreferencesGroup *group, const char *title, int least, int most);
