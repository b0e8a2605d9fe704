#include "qf-reach-pad.h"

#include <glib/gi18n.h>

#include "qf-reach.h"
#include "qf-transform.h"

#define RADIUS 3
#define SIDE (2 * RADIUS + 1)

struct _QfReachPad
{
  GtkGrid parent_instance;

  QfGrid *pattern; /* centred on the flipped tile, and at least as large as the pad */
};

static guint drawn_signal;

G_DEFINE_FINAL_TYPE (QfReachPad, qf_reach_pad, GTK_TYPE_GRID)

static QfGrid *
recentre (const QfGrid *pattern, int row_radius, int column_radius)
{
  QfSize size = qf_grid_get_size (pattern);

  return qf_grid_extract (pattern,
                          (QfRect){ size.rows / 2 - row_radius, size.columns / 2 - column_radius,
                                    2 * row_radius + 1, 2 * column_radius + 1 });
}

/* Returns the smallest equivalent pattern that has at least @radius cells from its centre to each
 * edge. */
static QfGrid *
trim (const QfGrid *pattern, int radius)
{
  QfSize size = qf_grid_get_size (pattern);
  int row_radius = radius;
  int column_radius = radius;

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (pattern, &cell);)
    {
      row_radius = MAX (row_radius, ABS (cell.row - size.rows / 2));
      column_radius = MAX (column_radius, ABS (cell.column - size.columns / 2));
    }
  return recentre (pattern, row_radius, column_radius);
}

static QfGrid *
pattern_of_name (QfReach reach)
{
  return qf_reach_of_cell (&(QfRules){ .reach = reach }, (QfSize){ SIDE, SIDE },
                           (QfCell){ RADIUS, RADIUS });
}

/* Returns the named reach that has this pattern, if there is one. Whole rows and columns never
 * match, because they extend past any pattern. */
static QfReach
recognise (const QfGrid *pattern)
{
  for (QfReach reach = QF_REACH_PLUS; reach < QF_REACH_NONE; reach++)
    {
      g_autoptr (QfGrid) named = pattern_of_name (reach);

      if (reach != QF_REACH_LINES && qf_grid_equal (named, pattern))
        return reach;
    }
  return QF_REACH_DRAWN;
}

static QfCell
locate (QfReachPad *self, GtkWidget *button)
{
  QfSize size = qf_grid_get_size (self->pattern);
  int row, column;

  gtk_grid_query_child (GTK_GRID (self), button, &column, &row, NULL, NULL);
  return (QfCell){ size.rows / 2 + row - RADIUS, size.columns / 2 + column - RADIUS };
}

static void
toggled_cb (QfReachPad *self, GtkToggleButton *button)
{
  QfCell cell = locate (self, GTK_WIDGET (button));
  g_autoptr (QfGrid) changed = NULL;
  g_autoptr (QfGrid) drawn = NULL;
  QfRules rules = { 0 };

  if (qf_grid_get (self->pattern, cell) == gtk_toggle_button_get_active (button))
    return;

  changed = qf_grid_copy (self->pattern);
  qf_grid_toggle (changed, cell);
  drawn = trim (changed, 0);
  rules.reach = recognise (changed);
  rules.drawn_reach = drawn;
  g_signal_emit (self, drawn_signal, 0, &rules);
}

static gboolean
qf_reach_pad_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (qf_reach_pad_parent_class)->focus (widget, direction);

  return gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (gtk_grid_get_child_at (GTK_GRID (widget), RADIUS, RADIUS));
}

static void
qf_reach_pad_finalize (GObject *object)
{
  qf_grid_unref (QF_REACH_PAD (object)->pattern);

  G_OBJECT_CLASS (qf_reach_pad_parent_class)->finalize (object);
}

static void
qf_reach_pad_class_init (QfReachPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_reach_pad_finalize;
  widget_class->focus = qf_reach_pad_focus;
  gtk_widget_class_set_css_name (widget_class, "reachpad");

  drawn_signal = g_signal_new ("drawn", QF_TYPE_REACH_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
add_button (QfReachPad *self, int row, int column)
{
  GtkWidget *button = gtk_toggle_button_new ();
  gboolean centre = row == RADIUS && column == RADIUS;
  g_autofree char *name = centre ? g_strdup (_ ("The flipped tile"))
                                 : g_strdup_printf (_ ("Row %d, column %d"), row + 1, column + 1);

  if (centre)
    gtk_widget_add_css_class (button, "centre");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
  gtk_grid_attach (GTK_GRID (self), button, column, row, 1, 1);
}

static void
qf_reach_pad_init (QfReachPad *self)
{
  self->pattern = qf_grid_new ((QfSize){ SIDE, SIDE });
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      add_button (self, row, column);
}

void
qf_reach_pad_show (QfReachPad *self, const QfRules *rules)
{
  qf_grid_unref (self->pattern);
  self->pattern = rules->reach == QF_REACH_DRAWN ? trim (rules->drawn_reach, RADIUS)
                                                 : pattern_of_name (rules->reach);

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  qf_grid_get (self->pattern, locate (self, button)));
}

gboolean
qf_reach_pad_is_cropped (QfReachPad *self)
{
  return !qf_size_equal (qf_grid_get_size (self->pattern), (QfSize){ SIDE, SIDE });
}
