#include "qf-origin.h"

#include <glib/gi18n-lib.h>

#include "qf-document-file.h"
#include "qf-error.h"
#include "qf-file-names.h"
#include "qf-portable-paths.h"
#include "qf-save.h"

G_DEFINE_BOXED_TYPE (QfOrigin, qf_origin, qf_origin_ref, qf_origin_unref)

QfOrigin *
qf_origin_new (const char *name, GFile *file)
{
  QfOrigin *self = g_atomic_rc_box_new0 (QfOrigin);
  g_autofree char *basename = name == NULL ? g_file_get_basename (file) : NULL;

  self->name = name != NULL ? g_utf8_make_valid (name, -1) : g_filename_display_name (basename);
  g_set_object (&self->file, file);
  return self;
}

QfOrigin *
qf_origin_ref (const QfOrigin *self)
{
  return g_atomic_rc_box_acquire ((QfOrigin *) self);
}

static void
clear (gpointer data)
{
  QfOrigin *self = data;

  g_free (self->name);
  g_clear_object (&self->file);
  g_clear_object (&self->target);
  g_free (self->stamp);
}

void
qf_origin_unref (QfOrigin *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
qf_origin_same_file (const QfOrigin *a, const QfOrigin *b)
{
  if (a->target != NULL && b->target != NULL)
    return g_file_equal (a->target, b->target);
  return a->file != NULL && b->file != NULL && g_file_equal (a->file, b->file);
}

char *
qf_origin_dup_name_as (const QfOrigin *self, const char *suffix)
{
  const char *dot = strrchr (self->name, '.');
  int length = dot != NULL && dot != self->name ? dot - self->name : (int) strlen (self->name);

  return g_strdup_printf ("%.*s%s", length, self->name, suffix);
}

gboolean
qf_origin_names_puzzle (const QfOrigin *self)
{
  return self->file != NULL &&
         (self->format == QF_FORMAT_TEXT || self->format == QF_FORMAT_DOCUMENT);
}

gboolean
qf_origin_choose_format (QfOrigin *self, gboolean has_answers, GError **error)
{
  const char *suffix = strrchr (self->name, '.');

  if (suffix == NULL ? has_answers : g_ascii_strcasecmp (suffix, QF_DOCUMENT_SUFFIX) == 0)
    self->format = QF_FORMAT_DOCUMENT;
  else if (!qf_choose_output_format (self->name, &self->format, NULL))
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("This type of picture cannot be written. End the name in .quadflip to save "
                      "everything, in .in or .txt for text, or in .png or .pbm for a picture."));
      return FALSE;
    }
  return TRUE;
}

/* Returns NULL if the file does not exist. The entity tag is only a modification time, which may be
 * coarse, so the stamp includes the size. */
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

static GFile *
resolve_links (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;

  return path != NULL ? g_file_new_for_path (path) : NULL;
}

gboolean
qf_origin_is_up_to_date (const QfOrigin *self)
{
  g_autofree char *stamp = read_stamp (self->file, NULL);

  return stamp != NULL && g_strcmp0 (stamp, self->stamp) == 0;
}

QfReadResult *
qf_origin_read (GFile *file, QfOrigin **origin, QfControl *control, GError **error)
{
  /* The stamp is taken first, so that a change during the read is detected later. */
  g_autofree char *stamp = read_stamp (file, control);
  g_autoptr (GFileInputStream) stream =
      g_file_read (file, qf_control_get_cancellable (control), error);
  QfReadResult *reading = NULL;

  if (stream != NULL)
    reading = qf_read_stream_as (G_INPUT_STREAM (stream), &(QfNotation){ .may_guess = TRUE },
                                 control, error);
  if (reading == NULL)
    return NULL;

  if (reading->contents != NULL)
    {
      g_autoptr (QfContents) portable = reading->contents;

      reading->contents = qf_contents_with_local_paths (portable, file);
    }
  *origin = qf_origin_new (NULL, file);
  /* Saving to a pipe would appear to succeed, but would store nothing. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    {
      g_clear_object (&(*origin)->file);
      return reading;
    }

  (*origin)->target = resolve_links (file);
  (*origin)->format = reading->format;
  (*origin)->has_header = reading->format != QF_FORMAT_TEXT || reading->has_header;
  (*origin)->stamp = g_steal_pointer (&stamp);
  /* Saving would add a header to a file without one, such as a spreadsheet's export. */
  (*origin)->lossy = reading->lossy || reading->may_be_board || !(*origin)->has_header;
  return reading;
}

QfOrigin *
qf_origin_write (const QfOrigin *self, const QfContents *contents, QfControl *control,
                 GError **error)
{
  g_autofree char *stamp = self->stamp != NULL ? read_stamp (self->file, control) : NULL;
  g_autoptr (QfContents) portable = qf_contents_with_portable_paths (contents, self->file);
  QfOrigin *written;

  if (stamp != NULL && !g_str_equal (stamp, self->stamp))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("Another program has changed the file"));
      return NULL;
    }
  if (self->format == QF_FORMAT_DOCUMENT
          ? !qf_save (self->file, qf_document_file_write, portable, control, error)
          : !qf_save_problem (self->file, contents->problem, self->format, control, error))
    return NULL;

  written = qf_origin_new (self->name, self->file);
  written->target = resolve_links (self->file);
  written->format = self->format;
  written->has_header = TRUE;
  written->stamp = read_stamp (self->file, NULL);
  return written;
}
