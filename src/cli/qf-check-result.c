#include "qf-check-result.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "qf-files.h"
#include "qf-picture.h"
#include "qf-verdict.h"

#define PICTURE_SECONDS 10

/* Other programs parse these names, so they are not translated. */
static const struct
{
  const char *prefix, *outcome;
} names[] = {
  [QF_CHECK_ACCEPTED] = { "ok", "accepted" },
  [QF_CHECK_WRONG_ANSWER] = { "wrong answer", "wrong-answer" },
  [QF_CHECK_WRONG_FORMAT] = { "wrong output format", "presentation-error" },
  [QF_CHECK_FAILED] = { "FAIL", "fail" },
};

QfCheckResult
qf_check_result_for_verdict (const QfVerdict *verdict)
{
  switch (verdict->kind)
    {
    case QF_VERDICT_RIGHT:
      return QF_CHECK_ACCEPTED;
    case QF_VERDICT_MALFORMED:
      return QF_CHECK_WRONG_FORMAT;
    case QF_VERDICT_UNPROVEN:
      return QF_CHECK_FAILED;
    default:
      return QF_CHECK_WRONG_ANSWER;
    }
}

void
qf_check_result_print (QfCheckResult result, const char *message)
{
  g_autofree char *line = qf_make_printable (message);

  fprintf (stderr, "%s %s\n", names[result].prefix, line);
}

/* U+FFFE and U+FFFF are valid UTF-8, but XML forbids them even when they are escaped. */
static char *
make_xml_text (const char *message)
{
  g_autofree char *line = qf_make_printable (message);
  GString *text = g_string_new (line);

  g_string_replace (text, "\xEF\xBF\xBE", "\uFFFD", 0);
  g_string_replace (text, "\xEF\xBF\xBF", "\uFFFD", 0);
  return g_string_free (text, FALSE);
}

gboolean
qf_check_result_write_report (QfCheckResult result, const char *message, const char *path,
                              gboolean as_xml, GError **error)
{
  g_autofree char *line = as_xml ? make_xml_text (message) : qf_make_printable (message);
  g_autofree char *report =
      as_xml ? g_markup_printf_escaped ("<?xml version=\"1.0\" encoding=\"utf-8\"?>"
                                        "<result outcome = \"%s\">%s</result>\n",
                                        names[result].outcome, line)
             : g_strconcat (line, "\n", NULL);

  return qf_write_short_text (path, report, error);
}

G_NORETURN static void
draw_in_child (const QfComparison *comparison, int fd)
{
  gboolean drawn;

  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  alarm (PICTURE_SECONDS);
  drawn = dup2 (fd, STDOUT_FILENO) >= 0 && freopen ("/dev/null", "w", stderr) != NULL &&
          qf_write_picture ("-", comparison, &(QfExport){ .format = QF_EXPORT_PNG }, NULL);
  _exit (drawn ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Pango aborts when it lacks memory or cannot start a thread, so the picture is drawn in a child
 * process. */
void
qf_check_result_try_picture (const QfComparison *comparison, const char *path)
{
  int fd = open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  int status;
  pid_t child;

  if (fd < 0)
    return;

  child = fork ();
  if (child == 0)
    draw_in_child (comparison, fd);
  close (fd);
  if (child < 0 || waitpid (child, &status, 0) < 0 || status != 0)
    unlink (path);
}
