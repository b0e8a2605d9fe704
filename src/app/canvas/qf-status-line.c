#include "qf-status-line.h"

#include <glib/gi18n.h>

#include "qf-describe.h"
#include "qf-signals.h"
#include "qf-widgets.h"

/* Grids with sides up to this length fit any window, so they get no zoom buttons. */
#define MAX_SIDE_WITHOUT_ZOOM 16

struct _QfStatusLine
{
  AdwBin parent_instance;

  GtkLabel *message;
  GtkLabel *headline;
  GtkWidget *zoom_buttons;
  GtkLabel *size;
  GtkMenuButton *go_button;
  GtkSpinButton *row;
  GtkSpinButton *column;

  QfViewModel *view_model;
};

static guint went_signal;

G_DEFINE_FINAL_TYPE (QfStatusLine, qf_status_line, ADW_TYPE_BIN)

static char *
make_size (QfEditor *editor)
{
  QfRect selection = qf_editor_get_selection (editor);
  QfSize size = qf_editor_get_problem (editor)->size;

  if (!qf_rect_is_empty (selection))
    return g_strdup_printf (_ ("%d × %d selected"), selection.rows, selection.columns);
  return g_strdup_printf (_ ("%d × %d"), size.rows, size.columns);
}

/* Describes the cell under the pointer or the cursor. Includes the mismatch number if Next Mismatch
 * moved there. */
static char *
describe_spot (QfStatusLine *self)
{
  const QfVisitedMismatch *visit =
      &qf_controller_get_display_state (qf_view_model_get_controller (self->view_model))->visit;
  const QfCell *cell = qf_cursor_get_active_cell (qf_view_model_get_cursor (self->view_model));
  g_autofree char *spot = qf_describe_active_cell (self->view_model);

  if (cell == NULL || visit->number == 0 || !qf_cell_equal (*cell, visit->cell))
    return g_steal_pointer (&spot);
  /* Translators: the number of a mismatch, how many there are, and a description of its cell. */
  return g_strdup_printf (_ ("%'lld of %'lld · %s"), (long long) visit->number,
                          (long long) visit->total, spot);
}

static void
refresh_headline (QfStatusLine *self)
{
  const QfDisplayState *shown =
      qf_controller_get_display_state (qf_view_model_get_controller (self->view_model));
  const QfScene *scene = qf_display_state_get_scene (shown);

  gtk_label_set_label (self->headline, scene != NULL ? scene->headline : "");
  qf_widget_set_css_class (GTK_WIDGET (self->headline), "stale",
                           shown->scene_status != QF_SCENE_CURRENT);
}

static void
refresh (QfStatusLine *self)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  g_autofree char *spot = describe_spot (self);
  g_autofree char *size = make_size (editor);

  if (qf_editor_is_busy (editor))
    gtk_label_set_label (self->message, _ ("Changing the grid…"));
  else
    gtk_label_set_label (self->message, spot != NULL ? spot : qf_describe_use (self->view_model));
  gtk_label_set_label (self->size, size);

  qf_widget_set_css_class (GTK_WIDGET (self->message), "dim-label", spot == NULL);
  refresh_headline (self);
}

static void
camera_moved_cb (QfStatusLine *self, QfCamera *camera)
{
  QfSize size = qf_camera_get_viewport (camera)->grid;

  gtk_widget_set_visible (self->zoom_buttons,
                          MAX (size.rows, size.columns) > MAX_SIDE_WITHOUT_ZOOM ||
                              !qf_camera_is_fitted (camera));
}

static void
popover_shown_cb (QfStatusLine *self)
{
  QfSize size = qf_view_model_get_viewport (self->view_model)->grid;
  QfCell cell = qf_cursor_get_cell (qf_view_model_get_cursor (self->view_model));

  gtk_spin_button_set_range (self->row, 1, size.rows);
  gtk_spin_button_set_range (self->column, 1, size.columns);
  gtk_spin_button_set_value (self->row, cell.row + 1);
  gtk_spin_button_set_value (self->column, cell.column + 1);
  gtk_widget_grab_focus (GTK_WIDGET (self->row));
  gtk_editable_select_region (GTK_EDITABLE (self->row), 0, -1);
}

static int
read_index (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin) - 1;
}

static void
go_cb (QfStatusLine *self)
{
  QfRect rect = { read_index (self->row), read_index (self->column), 1, 1 };

  gtk_menu_button_popdown (self->go_button);
  qf_view_model_reveal (self->view_model, &rect);
  g_signal_emit (self, went_signal, 0);
}

static void
qf_status_line_finalize (GObject *object)
{
  g_clear_object (&QF_STATUS_LINE (object)->view_model);

  G_OBJECT_CLASS (qf_status_line_parent_class)->finalize (object);
}

static void
qf_status_line_class_init (QfStatusLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_status_line_finalize;

  went_signal = qf_signal_new_plain ("went", QF_TYPE_STATUS_LINE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, message);
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, headline);
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, size);
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, go_button);
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, row);
  gtk_widget_class_bind_template_child (widget_class, QfStatusLine, column);
  gtk_widget_class_bind_template_callback (widget_class, popover_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
qf_status_line_init (QfStatusLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* In GTK 4.8, a GtkSpinButton does not propagate the Enter key. */
  qf_follow (self, gtk_editable_get_delegate (GTK_EDITABLE (self->row)), "activate", go_cb);
  qf_follow (self, gtk_editable_get_delegate (GTK_EDITABLE (self->column)), "activate", go_cb);
}

void
qf_status_line_set_view_model (QfStatusLine *self, QfViewModel *view_model)
{
  self->view_model = g_object_ref (view_model);
  qf_follow (self, view_model, "panes-changed", refresh);
  qf_follow (self, qf_view_model_get_cursor (view_model), "moved", refresh);
  qf_follow (self, qf_view_model_get_editor (view_model), "notify", refresh);
  qf_follow (self, qf_view_model_get_camera (view_model), "moved", camera_moved_cb);
  refresh (self);
  camera_moved_cb (self, qf_view_model_get_camera (view_model));
}

void
qf_status_line_show_headline (QfStatusLine *self, gboolean show)
{
  gtk_widget_set_visible (GTK_WIDGET (self->headline), show);
}

void
qf_status_line_ask_for_cell (QfStatusLine *self)
{
  gtk_menu_button_popup (self->go_button);
}
