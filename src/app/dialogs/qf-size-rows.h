#pragma once

#include <adwaita.h>

#include "qf-puzzle.h"

/* The rows of a dialog that ask for a size: a list of sides if the puzzle's grids are square, or
 * else rows and columns.
 *
 * Signal "size-chosen": the user changed the size. */
#define QF_TYPE_SIZE_ROWS (qf_size_rows_get_type ())
G_DECLARE_FINAL_TYPE (QfSizeRows, qf_size_rows, QF, SIZE_ROWS, GObject)

/* Adds the rows to the end of @group, which owns the returned object. */
QfSizeRows *qf_size_rows_new (AdwPreferencesGroup *group);

/* Offers the sizes of @puzzle up to @max_side. @size is selected, and must be one of them. */
void qf_size_rows_offer (QfSizeRows *self, const QfPuzzle *puzzle, int max_side, QfSize size);
/* Gives the two numbers other titles, with mnemonics, until the next qf_size_rows_offer(). A NULL
 * @first hides the first row. */
void qf_size_rows_rename (QfSizeRows *self, const char *first, const char *second);
/* Returns the size, including a number that is still being typed. */
QfSize qf_size_rows_get_size (QfSizeRows *self);

/* Adds a row with a spin button, for a number other than the size. */
GtkSpinButton *qf_add_spin_row (AdwPreferencesGroup *group, const char *title, int least, int most);
