#include "qf-guide.h"

#include <glib/gi18n.h>

#include "qf-figure.h"
#include "qf-job.h"
#include "qf-lessons.h"

#define PAGE_WIDTH 640
#define PICTURE_SIZE 128
#define SWATCH_SIZE 30

struct _QfGuide
{
  QfDialog parent_instance;

  GtkStack *chapters;
};

G_DEFINE_FINAL_TYPE (QfGuide, qf_guide, QF_TYPE_DIALOG)

typedef struct
{
  const QfPuzzle *puzzle;
  const QfLesson *lesson;
} PictureRequest;

static gpointer
make_pictures (gpointer input, QfControl *control, GError **error)
{
  const PictureRequest *request = input;
  g_autoptr (GPtrArray) diagrams =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qf_diagram_unref);

  for (const QfLessonPicture *picture = request->lesson->pictures; picture->cells != NULL;
       picture++)
    {
      QfDiagram *diagram =
          qf_lesson_picture_make_diagram (picture, request->puzzle, control, error);

      if (diagram == NULL)
        return NULL;
      g_ptr_array_add (diagrams, diagram);
    }
  return g_steal_pointer (&diagrams);
}

static GtkWidget *
make_text (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
make_captioned (const QfDiagram *diagram)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *caption = make_text (diagram->title, "caption");

  g_object_set (caption, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (box),
                  qf_figure_new (diagram, PICTURE_SIZE / qf_grid_get_size (diagram->cells).rows));
  gtk_box_append (GTK_BOX (box), caption);
  return box;
}

static void
show_pictures (gpointer card, gpointer result, const GError *error)
{
  g_autoptr (GPtrArray) diagrams = result;

  for (guint i = 0; diagrams != NULL && i < diagrams->len; i++)
    {
      gtk_flow_box_append (card, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                               make_captioned (diagrams->pdata[i]), NULL));
      gtk_flow_box_set_max_children_per_line (card, i + 1);
    }
}

static GtkWidget *
make_section (const char *title)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  gtk_box_append (GTK_BOX (section), make_text (title, "title-3"));
  return section;
}

static GtkWidget *
make_lesson (const QfPuzzle *puzzle, const QfLesson *lesson)
{
  static const QfJobFuncs job = { make_pictures, show_pictures, g_free,
                                  (GDestroyNotify) g_ptr_array_unref };
  GtkWidget *section = make_section (_ (lesson->title));
  GtkWidget *card = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "row-spacing", 12,
                                  "selection-mode", GTK_SELECTION_NONE, "can-focus", FALSE, NULL);
  PictureRequest request = { puzzle, lesson };

  gtk_widget_add_css_class (card, "pictures");
  gtk_box_append (GTK_BOX (section), make_text (_ (lesson->text), "body"));
  gtk_box_append (GTK_BOX (section), card);
  qf_job_start (&job, g_memdup2 (&request, sizeof request), NULL, card);
  return section;
}

static GtkWidget *
make_marks (const QfGuideChapter *chapter)
{
  GtkWidget *section = make_section (_ ("What the Marks Mean"));
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What the Marks Mean"), -1);
  for (const QfMarkNote *note = chapter->marks; note->name != NULL; note++)
    {
      GtkWidget *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (note->name),
                        "subtitle", _ (note->meaning), "focusable", FALSE, NULL);

      adw_action_row_add_prefix (
          ADW_ACTION_ROW (row),
          qf_figure_new_for_mark (note->mark, chapter->puzzle->cell_style, SWATCH_SIZE));
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  gtk_box_append (GTK_BOX (section), list);
  return section;
}

static GtkWidget *
make_page (const QfGuideChapter *chapter)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 30);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH,
                                   "tightening-threshold", PAGE_WIDTH, "child", column, NULL);
  GtkWidget *page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "child", clamp, NULL);

  gtk_widget_add_css_class (column, "chapter");
  for (const QfLesson *lesson = chapter->lessons; lesson->title != NULL; lesson++)
    gtk_box_append (GTK_BOX (column), make_lesson (chapter->puzzle, lesson));
  gtk_box_append (GTK_BOX (column), make_marks (chapter));

  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (chapter->puzzle->title), -1);
  return page;
}

static void
qf_guide_class_init (QfGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-guide.ui");
  gtk_widget_class_bind_template_child (widget_class, QfGuide, chapters);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
qf_guide_init (QfGuide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const QfGuideChapter *chapter = qf_chapters; chapter->puzzle != NULL; chapter++)
    gtk_stack_add_titled (self->chapters, make_page (chapter), chapter->puzzle->id,
                          _ (chapter->puzzle->title));
}

QfGuide *
qf_guide_new (GtkWindow *parent, const QfPuzzle *puzzle)
{
  QfGuide *self = g_object_new (QF_TYPE_GUIDE, "transient-for", parent, NULL);

  gtk_stack_set_visible_child_name (self->chapters, puzzle->id);
  /* Focus the page, so that Page Down and the arrow keys scroll it immediately. */
  gtk_window_set_focus (GTK_WINDOW (self), gtk_stack_get_visible_child (self->chapters));
  return self;
}
