#pragma once

#include "qf-contents.h"
#include "qf-origin.h"

/* An open document: its contents, their undo history and their file. It decides whether there are
 * unsaved changes.
 *
 * Properties, all read-only: "contents", "origin" and "modified". Whether undo or redo is possible
 * changes only together with the contents. */
#define QF_TYPE_DOCUMENT (qf_document_get_type ())
G_DECLARE_FINAL_TYPE (QfDocument, qf_document, QF, DOCUMENT, GObject)

/* Creates an unmodified document without a file. If @name is NULL, it is untitled. */
QfDocument *qf_document_new (const QfProblem *problem, const char *name);
/* Creates an untitled blank document of the puzzle's default size. */
QfDocument *qf_document_new_blank (const QfPuzzle *puzzle);
/* Creates an unmodified document for contents that were read from @origin. */
QfDocument *qf_document_new_saved (const QfContents *contents, const QfOrigin *origin);
/* Creates a modified document, for contents that cannot be read again from @origin. */
QfDocument *qf_document_new_unsaved (const QfContents *contents, const QfOrigin *origin);

/* Returns the current contents, including any uncommitted draft. */
const QfContents *qf_document_get_contents (QfDocument *self);
const QfProblem *qf_document_get_problem (QfDocument *self);

/* Each of these functions makes one undo step, unless nothing changes. The puzzle, size and rules
 * may change too. */
void qf_document_edit (QfDocument *self, const QfProblem *problem);
/* Adds answers and shows the last one. Fails, and adds none, if the total would exceed
 * QF_MAX_ANSWERS. */
gboolean qf_document_add_answers (QfDocument *self, QfAnswerSource *const *answers, guint n_answers,
                                  GError **error);
/* Like qf_document_add_answers(), but for one pasted @text, which gets a unique name. */
gboolean qf_document_add_pasted_answer (QfDocument *self, GBytes *text, GError **error);
/* Ignores a blank @name. */
void qf_document_rename_answer (QfDocument *self, guint id, const char *name);
void qf_document_remove_answer (QfDocument *self, guint id);

/* A draft is an uncommitted edit, such as a stroke in progress; each draft replaces the previous
 * one. Committing makes it an undo step, and discarding drops it. Any other edit commits the draft
 * first. */
void qf_document_draft (QfDocument *self, const QfProblem *problem);
void qf_document_draft_answer (QfDocument *self, const QfAnswerSource *answer);
void qf_document_commit (QfDocument *self);
void qf_document_discard (QfDocument *self);

/* The functions below add no undo step. */
void qf_document_choose (QfDocument *self, QfViewOptions view_options);
/* Selects the answer to show. The step is reset, and the reference answer stays. */
void qf_document_show_answer (QfDocument *self, guint id);
void qf_document_compare_with (QfDocument *self, guint reference);
void qf_document_show_step (QfDocument *self, int step);
/* Makes the steps show the method, starting from these moves in the first row. */
void qf_document_show_method (QfDocument *self, const QfGrid *first_row);
/* Keeps the best answer of a long search. If the user @asked_for the search, a .quadflip document
 * counts as modified until that answer is saved. */
void qf_document_keep_best (QfDocument *self, const QfGrid *cells, gboolean asked_for);
/* Starts watching the file of an answer that was read from a document. */
void qf_document_follow_answer (QfDocument *self, guint id);
/* Replaces the text of an answer whose file has changed on disk. */
void qf_document_update_text (QfDocument *self, guint id, GBytes *text);
/* Shows a program's @output in place of its previous output. The output is removed when the problem
 * changes. */
void qf_document_show_output (QfDocument *self, const QfAnswerSource *output);
void qf_document_hide_output (QfDocument *self);
/* Sets the program to test, or removes it if NULL. */
void qf_document_set_program (QfDocument *self, const QfProgramSetup *program);

/* A test's grid is shown without the controls for editing, until it is edited or saved. */
void qf_document_mark_as_test (QfDocument *self);
gboolean qf_document_is_test (QfDocument *self);

gboolean qf_document_can_undo (QfDocument *self);
gboolean qf_document_can_redo (QfDocument *self);
void qf_document_undo (QfDocument *self);
void qf_document_redo (QfDocument *self);
/* The number of edits that are not undone, including those that the history has dropped. */
guint qf_document_get_depth (QfDocument *self);

const QfOrigin *qf_document_get_origin (QfDocument *self);
/* TRUE if there are unsaved changes. Undoing back to the saved state makes it FALSE again. */
gboolean qf_document_is_modified (QfDocument *self);
/* Lists the unsaved answers that saving in @format would omit. */
GPtrArray *qf_document_list_left_out (QfDocument *self, QfFormat format);
/* Records that @contents were written to @origin. The document may have changed since. */
void qf_document_mark_saved (QfDocument *self, const QfContents *contents, const QfOrigin *origin);
/* Applies the contents of a new version of the document's file, as one undo step. For a plain grid
 * file, only the problem is replaced, and the answers are kept. */
void qf_document_reload (QfDocument *self, const QfContents *contents, const QfOrigin *origin);
