#pragma once

#include "qf-dialog.h"
#include "qf-puzzle.h"

/* Asks what kind of problem package to write and where, and writes it. */
#define QF_TYPE_PACKAGE_DIALOG (qf_package_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfPackageDialog, qf_package_dialog, QF, PACKAGE_DIALOG, QfDialog)

/* @problem is the open grid, which is offered as one more test. */
QfPackageDialog *qf_package_dialog_new (GtkWindow *parent, const QfProblem *problem);
