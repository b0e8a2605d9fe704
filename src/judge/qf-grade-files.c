#include "qf-grade-files.h"

#include "qf-bundle.h"
#include "qf-folder.h"
#include "qf-report.h"

#define CSV_HEADER "program,verdict,passed,total,seconds,megabytes,first_failure,reason\n"

/* A leading apostrophe keeps a spreadsheet from running the text as a formula. Spreadsheets in some
 * locales split fields at semicolons. */
static char *
make_field (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *field = g_string_new (valid);

  if (strspn (valid, "=+-@\t\r") > 0)
    g_string_prepend_c (field, '\'');
  if (strpbrk (valid, ",;\"\t\r\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  return g_string_free (field, FALSE);
}

static void
append_row (GString *table, const QfGrade *grade, const char *path)
{
  const QfTestCase *failed =
      grade->first_failure >= 0 ? grade->tests->pdata[grade->first_failure] : NULL;
  g_autofree char *name = qf_path_to_text (path);
  g_autofree char *program = make_field (name);
  g_autofree char *test = make_field (failed != NULL ? failed->name : "");
  g_autofree char *reason = make_field (grade->reason);
  char seconds[G_ASCII_DTOSTR_BUF_SIZE], megabytes[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (seconds, sizeof seconds, "%.3f", grade->score.most.seconds);
  g_ascii_formatd (megabytes, sizeof megabytes, "%.1f", grade->score.most.megabytes);
  g_string_append_printf (table, "%s,%s,%u,%u,%s,%s,%s,%s\n", program, grade->code,
                          grade->score.n_passed, grade->tests->len, seconds, megabytes, test,
                          reason);
}

char *
qf_grades_to_csv (QfGrade **grades, guint n_grades, gsize prefix_length, gboolean for_file)
{
  GString *table = g_string_new (CSV_HEADER);

  for (guint i = 0; i < n_grades; i++)
    if (g_atomic_pointer_get (&grades[i]) != NULL)
      append_row (table, grades[i], grades[i]->path + prefix_length);
  if (for_file && !g_str_is_ascii (table->str))
    g_string_prepend (table, "\uFEFF");
  return g_string_free (table, FALSE);
}

/* The grades whose reports are written, keyed by absolute path. */
typedef struct
{
  GHashTable *grades;
  gsize prefix_length; /* the length of the folder prefix that all paths share */
} Feedback;

static gsize
measure_common_folder (GHashTable *grades)
{
  g_autoptr (GList) paths = g_hash_table_get_keys (grades);
  const char *first = paths != NULL ? paths->data : "";
  gsize length = strlen (first);

  for (const GList *path = paths; path != NULL; path = path->next)
    while (length > 0 && (first[length - 1] != '/' || strncmp (first, path->data, length) != 0))
      length--;
  return length;
}

static gboolean
add_reports (QfBundleWriter *writer, gconstpointer data, GError **error)
{
  const Feedback *feedback = data;
  GHashTableIter iter;
  gpointer path, grade;

  g_hash_table_iter_init (&iter, feedback->grades);
  while (g_hash_table_iter_next (&iter, &path, &grade))
    {
      g_autofree char *name = g_strconcat ((char *) path + feedback->prefix_length, ".txt", NULL);

      if (!qf_bundle_take_text (writer, name, qf_report_grade (grade), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
qf_grades_save_feedback (QfGrade **grades, guint n_grades, const char *folder, QfControl *control,
                         GError **error)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Feedback feedback = { by_path };

  g_return_val_if_fail (folder != NULL, FALSE);

  for (guint i = 0; i < n_grades; i++)
    if (g_atomic_pointer_get (&grades[i]) != NULL)
      g_hash_table_insert (by_path, g_canonicalize_filename (grades[i]->path, NULL), grades[i]);
  feedback.prefix_length = measure_common_folder (by_path);
  return qf_bundle_save_folder (&(QfBundle){ add_reports, &feedback }, folder, control, error);
}
