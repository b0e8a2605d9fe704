#include "qf-source.h"

#include <glib/gi18n-lib.h>

#include "qf-save.h"

QfSource *
qf_source_new (const char *name, GFile *file)
{
  QfSource *self = g_atomic_rc_box_new0 (QfSource);
  g_autofree char *basename = name == NULL ? g_file_get_basename (file) : NULL;

  self->name = name != NULL ? g_utf8_make_valid (name, -1) : g_filename_display_name (basename);
  g_set_object (&self->file, file);
  return self;
}

QfSource *
qf_source_ref (const QfSource *self)
{
  return g_atomic_rc_box_acquire ((QfSource *) self);
}

static void
clear (gpointer data)
{
  QfSource *self = data;

  g_free (self->name);
  g_clear_object (&self->file);
  g_free (self->stamp);
}

void
qf_source_unref (QfSource *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
qf_source_dup_text_name (const QfSource *self)
{
  const char *dot = strrchr (self->name, '.');
  int length = dot != NULL && dot != self->name ? dot - self->name : (int) strlen (self->name);

  return g_strdup_printf ("%.*s.in", length, self->name);
}

gboolean
qf_source_names_a_picture (const QfSource *self)
{
  g_autofree char *type = g_content_type_guess (self->name, NULL, 0, NULL);

  return g_str_has_prefix (type, "image/");
}

/* Returns NULL for a file that is not there. The entity tag is only a time, which may be coarse, so
 * the size goes with it. */
static char *
read_stamp (GFile *file, QfControl *control)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, qf_control_get_cancellable (control), NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%s/%" G_GUINT64_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

QfReading *
qf_source_read (GFile *file, QfSource **source, QfControl *control, GError **error)
{
  /* Stamped first, so that a change during the reading counts as a change. */
  g_autofree char *stamp = read_stamp (file, control);
  QfReading *reading = qf_read_file (file, control, error);

  if (reading == NULL)
    return NULL;

  *source = qf_source_new (NULL, file);
  (*source)->format = reading->format;
  (*source)->stamp = g_steal_pointer (&stamp);
  /* A table from a spreadsheet would come back as a judge's file, which is no longer a table. */
  (*source)->lossy = reading->lossy || (reading->format == QF_FORMAT_TEXT && !reading->has_header);
  return reading;
}

QfSource *
qf_source_write (const QfSource *self, const QfProblem *problem, QfControl *control, GError **error)
{
  g_autofree char *stamp = self->stamp != NULL ? read_stamp (self->file, control) : NULL;
  QfSource *written;

  if (stamp != NULL && !g_str_equal (stamp, self->stamp))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("Another program has changed the file"));
      return NULL;
    }
  if (!qf_save_problem (self->file, problem, self->format, control, error))
    return NULL;

  written = qf_source_new (self->name, self->file);
  written->format = self->format;
  written->stamp = read_stamp (self->file, NULL);
  return written;
}
