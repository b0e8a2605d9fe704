#pragma once

#include <adwaita.h>

#include "qf-grade.h"

/* A program's results as a bar for each test: low for a pass and tall for a failure. */
#define QF_TYPE_GRADE_STRIP (qf_grade_strip_get_type ())
G_DECLARE_FINAL_TYPE (QfGradeStrip, qf_grade_strip, QF, GRADE_STRIP, GtkWidget)

GtkWidget *qf_grade_strip_new (void);
/* @grade may be NULL. */
void qf_grade_strip_set_grade (QfGradeStrip *self, const QfGrade *grade);
/* Returns the index of the test that was just clicked, or -1, and resets it. */
int qf_grade_strip_take_click (QfGradeStrip *self);
