#pragma once

#include "qf-dialog.h"
#include "qf-puzzle.h"

/* A dialog that explains the puzzles with pictures. */
#define QF_TYPE_GUIDE (qf_guide_get_type ())
G_DECLARE_FINAL_TYPE (QfGuide, qf_guide, QF, GUIDE, QfDialog)

/* Opens on the page of @puzzle. */
QfGuide *qf_guide_new (GtkWindow *parent, const QfPuzzle *puzzle);
