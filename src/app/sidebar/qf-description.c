#include "qf-description.h"

#include <glib/gi18n.h>

#include "qf-widgets.h"

struct _QfDescription
{
  QfSection parent_instance;

  GtkLabel *sentence;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (QfDescription, qf_description, QF_TYPE_SECTION)

static gboolean
shows_proven_best (const QfDisplayState *shown)
{
  const QfComparison *comparison = qf_display_state_get_comparison (shown);

  return comparison != NULL && comparison->verdict == NULL && shown->scene->step == QF_STEP_NONE &&
         !shown->scene->has_reference && comparison->solution->status == QF_STATUS_OPTIMAL;
}

static void
qf_description_update (QfSection *section, const QfDisplayState *shown)
{
  QfDescription *self = QF_DESCRIPTION (section);
  const QfScene *scene = qf_display_state_get_scene (shown);
  const char *sentence = scene != NULL ? scene->sentence : NULL;

  if (scene == NULL && shown->solver.state == QF_SOLVER_STOPPED)
    sentence = _ ("This grid has no answer yet.");
  qf_label_set_optional_text (self->sentence, sentence);
  qf_label_set_optional_text (self->caption, scene != NULL ? scene->caption : NULL);
  qf_widget_set_css_class (GTK_WIDGET (self), "stale", shown->scene_status == QF_SCENE_STALE);
  qf_widget_set_css_class (GTK_WIDGET (self->sentence), "success", shows_proven_best (shown));
}

static void
qf_description_class_init (QfDescriptionClass *klass)
{
  QF_SECTION_CLASS (klass)->update = qf_description_update;
}

static GtkLabel *
add_paragraph (GtkWidget *box)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  return label;
}

static void
qf_description_init (QfDescription *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->sentence = add_paragraph (box);
  self->caption = add_paragraph (box);
  adw_bin_set_child (ADW_BIN (self), box);
}
