#include "qf-test-texts.h"

#include <glib/gi18n-lib.h>

#include "qf-excerpt.h"
#include "qf-job.h"
#include "qf-widgets.h"
#include "qf-write.h"

/* These limits fit any contest input. A text view becomes slow with much more text. */
#define MAX_LINES 2000
#define MAX_COLUMNS 1000

typedef enum
{
  INPUT,
  OUTPUT,
  RIGHT_OUTPUT,
  ERRORS,
  N_PAGES
} Page;

struct _QfTestTexts
{
  AdwBin parent_instance;

  GtkWidget *back_button;
  GtkWidget *tabs;
  GtkLabel *blame_label;
  GtkTextView *view;
  GtkWidget *cut_label;

  GtkToggleButton *buttons[N_PAGES];
  QfAttempt *attempt;
  QfAttempt *errors; /* the attempt whose errors are shown */
  QfBuild *refusal;
  QfJob *jobs;
};

G_DEFINE_FINAL_TYPE (QfTestTexts, qf_test_texts, ADW_TYPE_BIN)

/* The text of a page is made on a worker thread, since formatting a large grid is slow. */
typedef struct
{
  Page page;
  QfAttempt *attempt;
  QfBuild *refusal;
  char *text;
} TextRequest;

static GBytes *
dup_bytes (const TextRequest *job)
{
  const QfAttempt *attempt = job->attempt;

  if (job->refusal != NULL)
    return job->refusal->log != NULL
               ? g_bytes_ref (job->refusal->log)
               : g_bytes_new (job->refusal->failure, strlen (job->refusal->failure));
  if (attempt == NULL)
    return g_bytes_new (NULL, 0);
  if (job->page == INPUT)
    return qf_problem_to_bytes (attempt->problem);
  if (job->page == RIGHT_OUTPUT)
    return qf_attempt_dup_right_output (attempt);
  return g_bytes_ref (job->page == OUTPUT ? attempt->run->output : attempt->run->errors);
}

static gpointer
make_text (gpointer data, QfControl *control, GError **error)
{
  TextRequest *job = data;
  g_autoptr (GBytes) bytes = dup_bytes (job);

  /* A run's errors are already limited in size, and their end matters most, so keep all lines. */
  job->text = qf_excerpt (bytes, job->page == ERRORS ? G_MAXINT : MAX_LINES, MAX_COLUMNS);
  return data;
}

static void
text_made (gpointer user_data, gpointer data, const GError *error)
{
  const TextRequest *job = data;
  QfTestTexts *self = user_data;
  gboolean is_prose = job->refusal != NULL && job->refusal->log == NULL;
  gboolean is_empty = job->attempt != NULL && *job->text == '\0';
  gboolean is_cut = job->page != ERRORS && strstr (job->text, "…") != NULL;
  g_autofree char *note = g_strdup_printf (_ ("Only the first %d lines of %d characters are shown"),
                                           MAX_LINES, MAX_COLUMNS);

  gtk_text_view_set_wrap_mode (self->view, is_prose ? GTK_WRAP_WORD_CHAR : GTK_WRAP_NONE);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), job->text, -1);
  qf_label_set_optional_text (GTK_LABEL (self->cut_label), is_empty ? _ ("(nothing)")
                                                           : is_cut ? note
                                                                    : NULL);
  gtk_widget_set_valign (self->cut_label, is_empty ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
}

static void
free_job (gpointer data)
{
  g_autofree TextRequest *job = data;

  g_clear_pointer (&job->attempt, qf_attempt_unref);
  g_clear_pointer (&job->refusal, qf_build_unref);
  g_free (job->text);
}

static Page
get_page (QfTestTexts *self)
{
  Page page = INPUT;

  while (page < ERRORS && !gtk_toggle_button_get_active (self->buttons[page]))
    page++;
  return page;
}

static void
show_page (QfTestTexts *self)
{
  const QfAttempt *attempt = get_page (self) == ERRORS ? self->errors : self->attempt;
  TextRequest job = { get_page (self), attempt != NULL ? qf_attempt_ref (attempt) : NULL,
                      self->refusal != NULL ? qf_build_ref (self->refusal) : NULL };

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_button_get_label (GTK_BUTTON (self->buttons[job.page])), -1);
  qf_job_submit (self->jobs, g_memdup2 (&job, sizeof job), NULL);
}

static void
toggled_cb (QfTestTexts *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button) && self->jobs != NULL)
    show_page (self);
}

static void
show_diagnostic (QfTestTexts *self, const QfDiagnostic *diagnostic)
{
  g_autofree char *text =
      diagnostic != NULL && diagnostic->code != NULL
          /* Translators: the number of a line of a program, and what it says. */
          ? g_strdup_printf (_ ("Line %d: %s"), diagnostic->line, diagnostic->code)
          : NULL;

  qf_label_set_optional_text (self->blame_label, text);
}

static void
qf_test_texts_dispose (GObject *object)
{
  QfTestTexts *self = QF_TEST_TEXTS (object);

  g_clear_object (&self->jobs);
  g_clear_pointer (&self->attempt, qf_attempt_unref);
  g_clear_pointer (&self->errors, qf_attempt_unref);
  g_clear_pointer (&self->refusal, qf_build_unref);

  G_OBJECT_CLASS (qf_test_texts_parent_class)->dispose (object);
}

static void
qf_test_texts_class_init (QfTestTextsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_test_texts_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-test-texts.ui");
  gtk_widget_class_bind_template_child (widget_class, QfTestTexts, back_button);
  gtk_widget_class_bind_template_child (widget_class, QfTestTexts, tabs);
  gtk_widget_class_bind_template_child (widget_class, QfTestTexts, blame_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestTexts, view);
  gtk_widget_class_bind_template_child (widget_class, QfTestTexts, cut_label);
}

static void
qf_test_texts_init (QfTestTexts *self)
{
  static const QfJobFuncs funcs = { make_text, text_made, free_job };
  GtkWidget *button;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->jobs = qf_job_new_latest_only (&funcs, self);

  button = gtk_widget_get_first_child (self->tabs);
  for (Page page = 0; page < N_PAGES; page++, button = gtk_widget_get_next_sibling (button))
    {
      self->buttons[page] = GTK_TOGGLE_BUTTON (button);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
    }
}

/* Keeps the page that the user chose, unless another page explains a crash or a wrong format. */
static Page
choose_page (QfTestTexts *self)
{
  if (self->refusal != NULL)
    return ERRORS;
  if (self->attempt == NULL)
    return get_page (self);
  if (self->errors->verdict == NULL)
    return g_bytes_get_size (self->errors->run->errors) > 0 ? ERRORS : OUTPUT;
  if (self->attempt->verdict->kind == QF_VERDICT_MALFORMED ||
      (get_page (self) == ERRORS && g_bytes_get_size (self->errors->run->errors) == 0))
    return OUTPUT;
  return get_page (self);
}

void
qf_test_texts_show (QfTestTexts *self, const QfAttempt *attempt, const QfAttempt *sanitized,
                    const QfBuild *refusal)
{
  const QfAttempt *errors = sanitized != NULL ? sanitized : attempt;

  if (refusal != NULL)
    attempt = errors = NULL;
  if (attempt == self->attempt && errors == self->errors && refusal == self->refusal)
    return;

  g_clear_pointer (&self->attempt, qf_attempt_unref);
  g_clear_pointer (&self->errors, qf_attempt_unref);
  g_clear_pointer (&self->refusal, qf_build_unref);
  self->attempt = attempt != NULL ? qf_attempt_ref (attempt) : NULL;
  self->errors = errors != NULL ? qf_attempt_ref (errors) : NULL;
  self->refusal = refusal != NULL ? qf_build_ref (refusal) : NULL;

  for (Page page = 0; page < ERRORS; page++)
    gtk_widget_set_sensitive (GTK_WIDGET (self->buttons[page]), refusal == NULL);
  show_diagnostic (self, refusal != NULL  ? &refusal->diagnostic
                         : errors != NULL ? &errors->diagnostic
                                          : NULL);
  gtk_toggle_button_set_active (self->buttons[choose_page (self)], TRUE);
  show_page (self);
}

void
qf_test_texts_set_alone (QfTestTexts *self, gboolean alone)
{
  gtk_widget_set_visible (self->back_button, alone);
}
