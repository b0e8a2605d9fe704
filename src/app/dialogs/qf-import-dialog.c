#include "qf-import-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "qf-crop-view.h"
#include "qf-figure.h"
#include "qf-importer.h"
#include "qf-layout.h"
#include "qf-signals.h"
#include "qf-size-rows.h"
#include "qf-widgets.h"

/* On a smaller grid, dithering is noise rather than shading. */
#define MIN_DITHERED_SIDE 64

struct _QfImportDialog
{
  QfDialog parent_instance;

  AdwWindowTitle *title;
  GtkWidget *import_button;
  GtkProgressBar *progress;
  QfCropView *crop_view;
  GtkBox *figures;
  QfFigure *preview;
  QfFigure *painting;
  GtkLabel *headline;
  GtkLabel *note;
  AdwPreferencesGroup *grid_group;
  AdwComboRow *puzzle_row;
  QfSizeRows *size_rows;
  AdwComboRow *fit_row;
  GtkWidget *photo_group;
  GtkSwitch *dither;
  GtkSwitch *enhance;
  GtkAdjustment *brightness;
  GtkWidget *best_button;
  GtkSwitch *invert;

  QfImporter *importer; /* NULL until the controls are filled in, and after disposal */
  gboolean filling;     /* TRUE while code sets the controls, so that no import starts */
  gboolean accepted;    /* Import was pressed; waiting for the latest options' result */
};

static guint chosen_signal;
static guint declined_signal;

G_DEFINE_FINAL_TYPE (QfImportDialog, qf_import_dialog, QF_TYPE_DIALOG)

static gboolean
has_photo (QfImportDialog *self)
{
  return qf_importer_get_reading (self->importer)->photo != NULL;
}

/* Returns the QfFitMode of the selected row. Once the size is given, padding and cropping are the
 * same. */
static QfFitMode
get_fit (QfImportDialog *self)
{
  static const QfFitMode for_photo[] = { QF_FIT_CROP, QF_FIT_PAD, QF_FIT_SCALE };
  static const QfFitMode for_grid[] = { QF_FIT_PAD, QF_FIT_SCALE };

  return (has_photo (self) ? for_photo : for_grid)[adw_combo_row_get_selected (self->fit_row)];
}

static void
fill_fits (QfImportDialog *self)
{
  const char *for_photo[] = { _ ("Crop"), _ ("Add Margins"), _ ("Stretch"), NULL };
  const char *for_grid[] = { _ ("Pad or Crop"), _ ("Scale"), NULL };
  g_autoptr (GtkStringList) list = gtk_string_list_new (has_photo (self) ? for_photo : for_grid);

  adw_combo_row_set_model (self->fit_row, G_LIST_MODEL (list));
}

static gboolean
needs_fit (QfImportDialog *self, QfSize size)
{
  QfSize source = qf_importer_get_source_size (self->importer);

  if (has_photo (self))
    return (gint64) source.rows * size.columns != (gint64) source.columns * size.rows;
  return !qf_size_equal (source, size);
}

static QfImportOptions
get_options (QfImportDialog *self)
{
  return (QfImportOptions){
    .size = qf_size_rows_get_size (self->size_rows),
    .fit = get_fit (self),
    .threshold =
        (QF_THRESHOLD_STEPS - gtk_adjustment_get_value (self->brightness)) / QF_THRESHOLD_STEPS,
    .dither = gtk_switch_get_active (self->dither),
    .invert = gtk_switch_get_active (self->invert),
    .enhance = gtk_switch_get_active (self->enhance),
    .crop = qf_crop_view_get_crop (self->crop_view),
  };
}

static void
choices_changed_cb (QfImportDialog *self)
{
  QfImportOptions options;
  QfSize size;

  if (self->importer == NULL || self->filling)
    return;

  size = qf_size_rows_get_size (self->size_rows);
  gtk_widget_set_sensitive (GTK_WIDGET (self->fit_row), needs_fit (self, size));
  qf_crop_view_set_shape (self->crop_view, get_fit (self) == QF_FIT_CROP
                                               ? size
                                               : qf_importer_get_source_size (self->importer));
  options = get_options (self);
  qf_importer_start (self->importer, qf_puzzle_row_get_puzzle (self->puzzle_row), &options);
}

static void
find_best_cb (QfImportDialog *self)
{
  QfImportOptions options = get_options (self);

  qf_importer_find_threshold (self->importer, qf_puzzle_row_get_puzzle (self->puzzle_row),
                              &options);
}

static void
progress_cb (QfImportDialog *self, QfJob *job)
{
  QfControl *control = qf_job_get_control (job);
  double fraction = control != NULL ? qf_control_get_progress (control, NULL) : -1;

  gtk_widget_set_visible (GTK_WIDGET (self->progress), control != NULL);
  if (fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
}

static gboolean
is_busy (QfImportDialog *self)
{
  return qf_job_is_busy (qf_importer_get_job (self->importer));
}

static gboolean
is_painted (const QfPuzzle *puzzle)
{
  return puzzle->text.answer_has_cost;
}

static char *
format_size (QfSize size)
{
  /* Translators: the size of a grid, rows by columns. */
  return g_strdup_printf (_ ("%d × %d"), size.rows, size.columns);
}

static void
puzzle_changed_cb (QfImportDialog *self)
{
  const QfPuzzle *puzzle;
  QfSize size;

  if (self->importer == NULL)
    return;

  puzzle = qf_puzzle_row_get_puzzle (self->puzzle_row);
  size = qf_importer_suggest_size (self->importer, puzzle);

  self->filling = TRUE;
  qf_size_rows_offer (self->size_rows, puzzle, puzzle->max_side, size);
  gtk_switch_set_active (self->dither, MAX (size.rows, size.columns) >= MIN_DITHERED_SIDE);
  self->filling = FALSE;

  gtk_widget_set_visible (self->best_button, is_painted (puzzle));
  choices_changed_cb (self);
}

static void
finish_if_ready (QfImportDialog *self)
{
  const QfImportResult *result = qf_importer_get_result (self->importer);

  if (!self->accepted || is_busy (self))
    return;

  self->accepted = FALSE;
  if (result->problem != NULL)
    {
      /* A handler may close the parent, which also destroys this dialog. */
      g_object_ref (self);
      g_signal_emit (self, chosen_signal, 0, result->problem);
      gtk_window_destroy (GTK_WINDOW (self));
      g_object_unref (self);
    }
}

static void
import_cb (QfImportDialog *self)
{
  self->accepted = TRUE;
  finish_if_ready (self);
}

static void
decline_cb (QfImportDialog *self)
{
  g_signal_emit (self, declined_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Returns a warning if the puzzle does not allow the grid's size, or if the chosen fit crops it. */
static char *
describe (QfImportDialog *self, const QfProblem *problem)
{
  QfSize source = qf_importer_get_source_size (self->importer);
  g_autoptr (GError) error = NULL;

  if (has_photo (self))
    return NULL;
  if (get_fit (self) != QF_FIT_SCALE &&
      (problem->size.rows < source.rows || problem->size.columns < source.columns))
    return g_strdup (_ ("What lies past the bottom or right edge is cut off"));
  return problem->puzzle->check_size (source, &error) ? NULL : g_strdup (error->message);
}

static void
show_cells (QfFigure *figure, const QfProblem *problem, const QfGrid *cells)
{
  g_autoptr (QfDiagram) diagram = cells != NULL ? qf_diagram_new (problem, cells, NULL) : NULL;

  qf_figure_set_diagram (figure, diagram);
  gtk_widget_set_visible (GTK_WIDGET (figure), diagram != NULL);
}

static char *
describe_solution (const QfPuzzle *puzzle, const QfSolution *solution)
{
  g_autofree char *headline = puzzle->headline (solution);

  if (is_painted (puzzle))
    /* Translators: %s is such as “35 pixels differ”. */
    return g_strdup_printf (_ ("Picture and closest painting: %s"), headline);
  if (solution->status == QF_STATUS_UNPROVEN)
    /* Translators: %s is such as “40 flips”. */
    return g_strdup_printf (_ ("%s, not proven fewest"), headline);
  return g_steal_pointer (&headline);
}

static void
importer_changed_cb (QfImportDialog *self)
{
  const QfImportResult *result = qf_importer_get_result (self->importer);
  const QfProblem *problem = result->problem;
  g_autofree char *note =
      problem != NULL ? describe (self, problem) : g_strdup (result->error->message);
  g_autofree char *headline =
      problem != NULL ? describe_solution (problem->puzzle, result->solution) : NULL;

  show_cells (self->preview, problem, problem != NULL ? problem->cells : NULL);
  show_cells (self->painting, problem,
              problem != NULL && is_painted (problem->puzzle) ? result->solution->cells : NULL);
  gtk_label_set_text (self->headline, headline != NULL ? headline : "");
  qf_label_set_optional_text (self->note, note);
  gtk_widget_set_sensitive (self->import_button, problem != NULL);
  if (!is_busy (self))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
      self->filling = TRUE;
      gtk_adjustment_set_value (self->brightness,
                                round ((1 - result->threshold) * QF_THRESHOLD_STEPS));
      self->filling = FALSE;
    }
  finish_if_ready (self);
}

static void
qf_import_dialog_dispose (GObject *object)
{
  QfImportDialog *self = QF_IMPORT_DIALOG (object);

  g_clear_object (&self->importer);
  G_OBJECT_CLASS (qf_import_dialog_parent_class)->dispose (object);
}

static void
qf_import_dialog_class_init (QfImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_import_dialog_dispose;
  chosen_signal = g_signal_new ("chosen", QF_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, QF_TYPE_PROBLEM);
  declined_signal = qf_signal_new_plain ("declined", QF_TYPE_IMPORT_DIALOG);

  g_type_ensure (QF_TYPE_CROP_VIEW);
  g_type_ensure (QF_TYPE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, note);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, grid_group);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, puzzle_row);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, fit_row);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, photo_group);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, dither);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, enhance);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, brightness);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, best_button);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, crop_view);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, headline);
  gtk_widget_class_bind_template_child (widget_class, QfImportDialog, invert);
  gtk_widget_class_bind_template_callback (widget_class, choices_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, decline_cb);
  gtk_widget_class_bind_template_callback (widget_class, find_best_cb);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
  gtk_widget_class_bind_template_callback (widget_class, puzzle_changed_cb);
}

static QfFigure *
add_figure (QfImportDialog *self)
{
  GtkWidget *figure = qf_figure_new_thumbnail (0);

  g_object_set (figure, "halign", GTK_ALIGN_FILL, "valign", GTK_ALIGN_FILL, NULL);
  gtk_box_append (self->figures, figure);
  return QF_FIGURE (figure);
}

static void
qf_import_dialog_init (QfImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->preview = add_figure (self);
  self->painting = add_figure (self);
  self->size_rows = qf_size_rows_new (self->grid_group);
  qf_follow (self, self->size_rows, "size-chosen", choices_changed_cb);
  adw_preferences_group_add (self->grid_group, GTK_WIDGET (self->fit_row));
}

static void
show_source (QfImportDialog *self, const char *name)
{
  const QfReadResult *reading = qf_importer_get_reading (self->importer);
  g_autofree char *valid_name = g_utf8_make_valid (name, -1);
  g_autofree char *size = format_size (qf_importer_get_source_size (self->importer));
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", valid_name, size);

  /* A photo's size is given as width × height, unlike a grid's, which is rows × columns. */
  adw_window_title_set_subtitle (self->title, reading->photo != NULL ? valid_name : subtitle);
  gtk_widget_set_visible (self->photo_group, reading->photo != NULL);
  if (reading->photo != NULL)
    qf_crop_view_set_photo (self->crop_view, reading->photo);
  /* A board with holes or a drawn goal cannot change its puzzle or its size. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->grid_group), qf_rules_is_plain (&reading->rules));
}

QfImportDialog *
qf_import_dialog_new (GtkWindow *parent, const char *name, QfReadResult *reading,
                      const QfPuzzle *puzzle)
{
  QfImportDialog *self = g_object_new (QF_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);

  qf_puzzle_row_fill (self->puzzle_row, reading->puzzle != NULL ? reading->puzzle : puzzle);

  self->importer = qf_importer_new (reading);
  qf_follow (self, self->importer, "imported", importer_changed_cb);
  qf_follow (self, qf_importer_get_job (self->importer), "progress", progress_cb);
  self->filling = TRUE;
  fill_fits (self);
  show_source (self, name);
  puzzle_changed_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->import_button);
  return self;
}

QfImportDialog *
qf_import_dialog_new_for_switch (GtkWindow *parent, const QfGrid *cells, const QfPuzzle *puzzle)
{
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *title = g_strdup_printf (_ ("Switch to %s"), puzzle->name);
  QfReadResult *reading = g_new (QfReadResult, 1);
  QfImportDialog *self;

  *reading = (QfReadResult){ .puzzle = puzzle, .has_header = TRUE, .cells = qf_grid_ref (cells) };
  self = qf_import_dialog_new (parent, _ ("This grid"), reading, puzzle);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_button_set_label (GTK_BUTTON (self->import_button), _ ("_Switch"));
  gtk_widget_hide (GTK_WIDGET (self->puzzle_row));
  return self;
}
