#include "qf-saver.h"

#include <glib/gi18n-lib.h>

#include "qf-feedback.h"
#include "qf-file-chooser.h"
#include "qf-job.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-write.h"

/* What is waiting for the work to be saved or given up. */
typedef struct
{
  QfProceedFunc proceed;
  gpointer data;
  GDestroyNotify destroy;
} Sequel;

typedef struct
{
  QfProblem *problem;
  QfSource *target;
  QfControl *control;
} Save;

struct _QfSaver
{
  GObject parent_instance;

  GtkWidget *window;
  QfWork *work;
  GSettings *settings;
  Save *running; /* the job's */
  Sequel sequel;
  gboolean asking;
  QfSource *offered; /* what Replace would write */
};

G_DEFINE_FINAL_TYPE (QfSaver, qf_saver, G_TYPE_OBJECT)

static void settle_loss (QfSaver *self);
static void start_save (QfSaver *self, const QfSource *target);

static void
end_sequel (QfSaver *self, gboolean proceed)
{
  Sequel sequel = self->sequel;

  self->sequel = (Sequel){ NULL };
  if (proceed && sequel.proceed != NULL)
    sequel.proceed (sequel.data);
  if (sequel.destroy != NULL)
    sequel.destroy (sequel.data);
}

static void
ask (QfSaver *self, const char *heading, const char *body, const QfResponse *responses,
     GCallback respond)
{
  self->asking = TRUE;
  qf_follow (self, qf_ask (self->window, heading, body, responses), "response", respond);
}

static void
save_free (gpointer data)
{
  g_autofree Save *save = data;

  qf_problem_unref (save->problem);
  qf_source_unref (save->target);
  qf_control_unref (save->control);
}

static gpointer
run_save (gpointer data, QfControl *control, GError **error)
{
  Save *save = data;

  return qf_source_write (save->target, save->problem, control, error);
}

static void
set_running (QfSaver *self, Save *save)
{
  static const char *const names[] = { "save", "save-as" };

  self->running = save;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), names[i])),
        save == NULL);
}

static void
chosen_cb (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    qf_saver_save_as (data, file);
}

static void
choose_file (QfSaver *self)
{
  const QfSource *source = qf_work_get_source (self->work);
  g_autofree char *name = qf_source_dup_text_name (source);

  if (source->file != NULL)
    qf_choose_files_beside (source->file);
  qf_choose_file_async (
      self->window,
      &(QfFileRequest){ _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE,
                        .name = source->file != NULL && !source->lossy ? source->name : name },
      chosen_cb, self);
}

static void
replace_response_cb (QfSaver *self, const char *response)
{
  g_autoptr (QfSource) target = g_steal_pointer (&self->offered);

  self->asking = FALSE;
  if (g_str_equal (response, "replace"))
    start_save (self, target);
  else if (g_str_equal (response, "save-as"))
    choose_file (self);
  else
    end_sequel (self, FALSE);
}

/* Takes @target. */
static void
ask_to_replace (QfSaver *self, QfSource *target, const char *reason)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), target->name);

  self->offered = target;
  ask (self, heading, reason, responses, G_CALLBACK (replace_response_cb));
}

static void
report_failure (QfSaver *self, const QfSource *target, const GError *error)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), target->name);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      QfSource *unstamped = qf_source_new (target->name, target->file);

      unstamped->format = target->format;
      ask_to_replace (
          self, unstamped,
          _ ("Another program has changed this file. Replacing it will lose those changes."));
      return;
    }

  end_sequel (self, FALSE);
  qf_show_error (self->window, heading, error);
}

static void
save_done (gpointer owner, gpointer result, const GError *error)
{
  QfSaver *self = owner;
  Save *save = self->running;
  g_autoptr (QfSource) written = result;

  qf_end_activity (self->window, save->control);
  set_running (self, NULL);
  if (written == NULL)
    {
      report_failure (self, save->target, error);
      return;
    }

  qf_work_mark_saved (self->work, save->problem, written);
  qf_recent_add (self->settings, written->file);
  if (self->sequel.proceed != NULL)
    settle_loss (self);
}

static void
start_save (QfSaver *self, const QfSource *target)
{
  static const QfJobClass save_class = { run_save, save_done, save_free,
                                         (GDestroyNotify) qf_source_unref };
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”"), target->name);
  Save *save = g_new (Save, 1);

  save->problem = qf_problem_ref (qf_work_get_problem (self->work));
  save->target = qf_source_ref (target);
  save->control = qf_begin_activity (self->window, text);
  set_running (self, save);
  qf_job_start (&save_class, save, save->control, self);
}

static void
save_in_place (QfSaver *self)
{
  const QfSource *source = qf_work_get_source (self->work);

  if (source->file == NULL || source->format == QF_FORMAT_OTHER_PICTURE)
    choose_file (self);
  else if (source->lossy)
    ask_to_replace (self, qf_source_ref (source),
                    _ ("Saving writes the grid alone, in its standard form. Any title, comments or "
                       "layout in the file will be lost."));
  else
    start_save (self, source);
}

static gboolean
is_engaged (QfSaver *self)
{
  return self->running != NULL || self->asking;
}

static void
save_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (is_engaged (data))
    return;

  /* A chooser that was cancelled leaves its sequel behind. */
  end_sequel (data, FALSE);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"))
    choose_file (data);
  else
    save_in_place (data);
}

static void
loss_response_cb (QfSaver *self, const char *response)
{
  g_autoptr (QfSaver) held = g_object_ref (self); /* The sequel may close the window. */

  held->asking = FALSE;
  if (g_str_equal (response, "save"))
    save_in_place (held);
  else
    end_sequel (held, g_str_equal (response, "discard"));
}

static void
settle_loss (QfSaver *self)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = NULL;

  if (!qf_work_is_modified (self->work))
    {
      end_sequel (self, TRUE);
      return;
    }

  body = g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                          qf_work_get_source (self->work)->name);
  ask (self, _ ("Save Changes?"), body, responses, G_CALLBACK (loss_response_cb));
}

static void
qf_saver_finalize (GObject *object)
{
  QfSaver *self = QF_SAVER (object);

  end_sequel (self, FALSE);
  g_clear_pointer (&self->offered, qf_source_unref);
  g_object_unref (self->work);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qf_saver_parent_class)->finalize (object);
}

static void
qf_saver_class_init (QfSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_saver_finalize;
}

static void
qf_saver_init (QfSaver *self)
{
  self->settings = qf_settings_new ();
}

QfSaver *
qf_saver_new (GtkApplicationWindow *window, QfWork *work)
{
  static const GActionEntry entries[] = { { "save", save_action }, { "save-as", save_action } };
  QfSaver *self = g_object_new (QF_TYPE_SAVER, NULL);

  self->window = GTK_WIDGET (window);
  self->work = g_object_ref (work);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

void
qf_saver_save_as (QfSaver *self, GFile *file)
{
  g_autoptr (QfSource) target = qf_source_new (NULL, file);
  g_autoptr (GError) error = NULL;

  if (is_engaged (self))
    return;

  if (!qf_format_for_name (target->name, &target->format, &error))
    {
      /* A name such as cat.jpg promises a picture that cannot be written. */
      if (qf_source_names_a_picture (target))
        {
          report_failure (self, target, error);
          return;
        }
      target->format = QF_FORMAT_TEXT;
    }
  start_save (self, target);
}

void
qf_saver_confirm_loss (QfSaver *self, QfProceedFunc proceed, gpointer data, GDestroyNotify destroy)
{
  end_sequel (self, FALSE);
  self->sequel = (Sequel){ proceed, data, destroy };
  if (!is_engaged (self))
    settle_loss (self);
}
