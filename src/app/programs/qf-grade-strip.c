#include "qf-grade-strip.h"

#define HEIGHT 12
#define PASS_HEIGHT 5

struct _QfGradeStrip
{
  GtkWidget parent_instance;

  QfGrade *grade;
  int clicked;
};

G_DEFINE_FINAL_TYPE (QfGradeStrip, qf_grade_strip, GTK_TYPE_WIDGET)

/* Returns -1 for a test that was not run. */
static int
find_test (QfGradeStrip *self, double x)
{
  int index;

  if (self->grade == NULL)
    return -1;
  index = (int) (x * self->grade->tests->len / gtk_widget_get_width (GTK_WIDGET (self)));
  return index >= 0 && index < (int) self->grade->attempts->len ? index : -1;
}

static void
pressed_cb (QfGradeStrip *self, int n_presses, double x, double y)
{
  self->clicked = find_test (self, x);
}

static gboolean
qf_grade_strip_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  QfGradeStrip *self = QF_GRADE_STRIP (widget);
  int index = find_test (self, x);
  g_autofree char *text = NULL;

  if (index < 0)
    return FALSE;
  text = g_strjoin ("\n", ((QfTestCase *) self->grade->tests->pdata[index])->name,
                    ((QfAttempt *) self->grade->attempts->pdata[index])->summary, NULL);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
qf_grade_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QfGrade *grade = QF_GRADE_STRIP (widget)->grade;
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  int width = gtk_widget_get_width (widget), n_tests = grade != NULL ? (int) grade->tests->len : 1;
  int gap = width / n_tests >= 4 ? 2 : 0;
  GdkRGBA pass, failure, not_run;

  gtk_style_context_get_color (style, &not_run);
  pass = failure = not_run;
  not_run.alpha *= 0.15F;
  gtk_style_context_lookup_color (style, "success_bg_color", &pass);
  gtk_style_context_lookup_color (style, "error_color", &failure);

  for (int i = 0; i < n_tests; i++)
    {
      const QfAttempt *attempt =
          grade != NULL && i < (int) grade->attempts->len ? grade->attempts->pdata[i] : NULL;
      gboolean failed = attempt != NULL && attempt->fault != QF_FAULT_NONE;
      int left = width * i / n_tests, right = width * (i + 1) / n_tests;
      int height = failed ? HEIGHT : PASS_HEIGHT;

      gtk_snapshot_append_color (
          snapshot,
          failed            ? &failure
          : attempt != NULL ? &pass
                            : &not_run,
          &GRAPHENE_RECT_INIT (left, HEIGHT - height, MAX (right - left - gap, failed), height));
    }
}

static void
qf_grade_strip_finalize (GObject *object)
{
  g_clear_pointer (&QF_GRADE_STRIP (object)->grade, qf_grade_unref);

  G_OBJECT_CLASS (qf_grade_strip_parent_class)->finalize (object);
}

static void
qf_grade_strip_class_init (QfGradeStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_grade_strip_finalize;
  widget_class->query_tooltip = qf_grade_strip_query_tooltip;
  widget_class->snapshot = qf_grade_strip_snapshot;

  /* Screen readers skip the strip, since its row gives the same results in words. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
qf_grade_strip_init (QfGradeStrip *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->clicked = -1;
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
qf_grade_strip_new (void)
{
  return g_object_new (QF_TYPE_GRADE_STRIP, "height-request", HEIGHT, "has-tooltip", TRUE, NULL);
}

void
qf_grade_strip_set_grade (QfGradeStrip *self, const QfGrade *grade)
{
  if (grade == self->grade)
    return;

  g_clear_pointer (&self->grade, qf_grade_unref);
  self->grade = grade != NULL ? qf_grade_ref (grade) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
qf_grade_strip_take_click (QfGradeStrip *self)
{
  int clicked = self->clicked;

  self->clicked = -1;
  return clicked;
}
