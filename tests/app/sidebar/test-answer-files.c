/* Saving an answer to a file, and following the file that a document names. */

#include "qf-test-controller.h"
#include "window-support.h"

static void
test_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) saved = qf_test_file ("answer.out", NULL);

  g_object_unref (open_new_file (fixture, "a.in", "1 2\n1 1\n"));
  qf_test_controller_settle (qf_window_get_controller (fixture->window));
  activate (fixture, "answer.save");
  wait_for_text ("Answer saved");
  qf_test_assert_file (saved, "0 1\n");
}

static void
test_follow (Fixture *fixture, gconstpointer data)
{
  static const char document[] = "[Quadflip Document]\nVersion=2\nAnswers=1\nShown=1\n"
                                 "[Problem]\nPuzzle=fliptile\nText=1 2\\n1 1\\n\n"
                                 "[Answer 1]\nName=ana\nKind=file\nPath=$FOLDER/b.txt\nText=0 0\n"
                                 "[End]\nComplete=true\n";
  QfController *controller = qf_window_get_controller (fixture->window);

  g_object_unref (qf_test_file ("b.txt", "0 1\n"));
  g_object_unref (open_new_file (fixture, "a.quadflip", document));
  assert_headline (controller, "Leaves 2 tiles black");

  qf_test_click (wait_for_text ("Follow File…"), "Follow File…");
  answer ("Follow This File?", "Cancel");
  assert_headline (controller, "Leaves 2 tiles black");
  g_assert_false (qf_document_is_modified (get_document (fixture)));

  qf_test_click (fixture->window, "Follow File…");
  answer ("Follow This File?", "Follow File");
  qf_test_wait_until (qf_document_is_modified (get_document (fixture)));
  assert_headline (controller, "Right");
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/answer-files/save", test_save);
  window_tests_add ("/answer-files/follow", test_follow);
  return g_test_run ();
}
