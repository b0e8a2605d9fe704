#pragma once

#include "qf-contents.h"
#include "qf-origin.h"

/* One piece of a person's work: its contents, their history and the file that they belong in. It
 * alone knows whether there is something to lose.
 *
 * Properties, all read-only: "contents", "origin" and "modified". What can be undone or redone
 * changes only together with the contents. */
#define QF_TYPE_DOCUMENT (qf_document_get_type ())
G_DECLARE_FINAL_TYPE (QfDocument, qf_document, QF, DOCUMENT, GObject)

/* It has no file and nothing to lose yet. Without a @name it is untitled. */
QfDocument *qf_document_new (const QfProblem *problem, const char *name);
/* Untitled, and of the puzzle's usual size. */
QfDocument *qf_document_new_blank (const QfPuzzle *puzzle);
/* For what was read from @origin. */
QfDocument *qf_document_new_saved (const QfContents *contents, const QfOrigin *origin);
/* For what @origin could not give again. */
QfDocument *qf_document_new_unsaved (const QfContents *contents, const QfOrigin *origin);

/* With any draft. */
const QfContents *qf_document_get_contents (QfDocument *self);
const QfProblem *qf_document_get_problem (QfDocument *self);

/* Each is one undo step, unless nothing changes. The puzzle, size and rules may change too. */
void qf_document_edit (QfDocument *self, const QfProblem *problem);
/* Shows the last of them. Fails, and adds none, past QF_MAX_ANSWERS. */
gboolean qf_document_add_answers (QfDocument *self, QfAnswerSource *const *answers, guint n_answers,
                                  GError **error);
/* The same for one pasted @text, which gets a name that no other answer has. */
gboolean qf_document_add_pasted_answer (QfDocument *self, GBytes *text, GError **error);
/* Ignores a blank @name. */
void qf_document_rename_answer (QfDocument *self, guint id, const char *name);
void qf_document_remove_answer (QfDocument *self, guint id);

/* A stroke in progress is a series of drafts, each in place of the last. Committing makes the last
 * one an undo step, and discarding goes back. Any other step commits first. */
void qf_document_draft (QfDocument *self, const QfProblem *problem);
void qf_document_draft_answer (QfDocument *self, const QfAnswerSource *answer);
void qf_document_commit (QfDocument *self);
void qf_document_discard (QfDocument *self);

/* The functions below add no undo step. */
void qf_document_choose (QfDocument *self, QfViewOptions view_options);
/* Shows that answer from its start, over the same reference. */
void qf_document_show_answer (QfDocument *self, guint id);
void qf_document_compare_with (QfDocument *self, guint reference);
void qf_document_show_step (QfDocument *self, int step);
/* Makes the steps show the method, starting from these moves in the first row. */
void qf_document_show_method (QfDocument *self, const QfGrid *first_row);
/* Keeps the best answer of a long search. If the user @asked_for the search, a .quadflip document
 * counts as modified until that answer is saved. */
void qf_document_keep_best (QfDocument *self, const QfGrid *cells, gboolean asked_for);
/* Starts following the file of an answer that was read from a document. */
void qf_document_follow_answer (QfDocument *self, guint id);
/* A followed file has been rewritten. */
void qf_document_update_text (QfDocument *self, guint id, GBytes *text);
/* Shows a program's @output, in place of the last one. It goes when the problem changes. */
void qf_document_show_output (QfDocument *self, const QfAnswerSource *output);
void qf_document_hide_output (QfDocument *self);
/* NULL is none. */
void qf_document_set_program (QfDocument *self, const QfProgramSetup *program);

/* A test's grid is shown without the controls for editing, until it is edited or saved. */
void qf_document_mark_as_test (QfDocument *self);
gboolean qf_document_is_test (QfDocument *self);

gboolean qf_document_can_undo (QfDocument *self);
gboolean qf_document_can_redo (QfDocument *self);
void qf_document_undo (QfDocument *self);
void qf_document_redo (QfDocument *self);
/* The steps that are not undone, with those that the history has dropped. */
guint qf_document_get_depth (QfDocument *self);

const QfOrigin *qf_document_get_origin (QfDocument *self);
/* TRUE if closing would lose something. Undoing back to what was saved makes it FALSE again. */
gboolean qf_document_is_modified (QfDocument *self);
/* The answers that saving in @format would leave out, and that are safe nowhere else. */
GPtrArray *qf_document_list_left_out (QfDocument *self, QfFormat format);
/* @contents, which the document may have moved on from, were written to @origin. */
void qf_document_mark_saved (QfDocument *self, const QfContents *contents, const QfOrigin *origin);
/* Takes over what was read from a new version of its file, as one undo step. Of a plain grid file,
 * only the problem is used, and the answers stay. */
void qf_document_reload (QfDocument *self, const QfContents *contents, const QfOrigin *origin);
