#pragma once

#include "qf-test-files.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-window.h"

/* Tests of a real window in a real application, with a home folder of their own. */

typedef struct
{
  QfWindow *window; /* NULL once it has been finalized */
  QfSession *session;
} Fixture;

void window_tests_init (int *argc, char ***argv);
/* The window starts on an example. Afterwards every window is destroyed, and nothing of ours may be
 * left. */
void window_tests_add (const char *path, void (*test) (Fixture *fixture, gconstpointer data));
void window_tests_add_data (const char *path, gconstpointer data,
                            void (*test) (Fixture *fixture, gconstpointer data));

/* The one in front, also once the window has gone. */
QfDocument *get_document (Fixture *fixture);
/* Waits until the window is working on the file. */
GFile *open_new_file (Fixture *fixture, const char *name, const char *contents);
void edit_cells (Fixture *fixture, const char *rows);
void activate (Fixture *fixture, const char *action);

/* Waits for a window that says @text, such as a dialog with that heading. */
#define wait_for_text(text) wait_for_text_at (text, __FILE__, __LINE__, G_STRFUNC)
GtkWidget *wait_for_text_at (const char *text, const char *file, int line, const char *function);
/* Waits for a dialog with @heading, clicks its @button, and lets the response be delivered. */
#define answer(heading, button) click_and_deliver (wait_for_text (heading), button)
void click_and_deliver (GtkWidget *dialog, const char *button);

#define assert_cells(fixture, rows)                                                                \
  qf_assert_grid (qf_document_get_problem (get_document (fixture))->cells, rows)
