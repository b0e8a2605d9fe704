#pragma once

#include "qf-canvas.h"
#include "qf-controller.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-workspace.h"

/* A real workspace in a window. Input goes in at the canvas's own event controllers. */
typedef struct
{
  QfDocument *document;
  QfController *controller;
  GtkWidget *window;
  GtkWidget *workspace;
  QfCanvas *canvas;
  QfViewModel *view_model;
} Desk;

/* Each test starts on a blank 4 × 4 picture. */
void desk_add_test (const char *path, void (*test) (Desk *, gconstpointer));

/* Also waits for the answer. */
void desk_open (Desk *self, const QfPuzzle *puzzle, const char *rows);
void desk_open_grid (Desk *self, const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules);
/* Waits for the answer, and for a frame to be painted. */
void desk_settle (Desk *self);

const QfProblem *desk_get_problem (Desk *self);
gboolean desk_says (Desk *self, const char *text);
/* Activates an action such as "edit.tool::line". */
void desk_do (Desk *self, const char *detailed_action);

void desk_press (Desk *self, guint keyval, GdkModifierType modifiers);
void desk_release (Desk *self, guint keyval);
void desk_point (Desk *self, QfCell cell);
