#include "qf-guide.h"
#include "qf-lessons.h"
#include "qf-test-widgets.h"
#include "qf-test.h"

static const QfLesson *
find_lesson (const char *title, const QfPuzzle **puzzle)
{
  for (const QfGuideChapter *chapter = qf_chapters; chapter->puzzle != NULL; chapter++)
    for (const QfLesson *lesson = chapter->lessons; lesson->title != NULL; lesson++)
      if (g_str_equal (lesson->title, title))
        {
          *puzzle = chapter->puzzle;
          return lesson;
        }
  g_error ("No lesson is called “%s”", title);
}

static QfDiagram *
develop (const char *title, int index)
{
  const QfPuzzle *puzzle;
  const QfLesson *lesson = find_lesson (title, &puzzle);

  return qf_lesson_picture_make_diagram (&lesson->pictures[index], puzzle, NULL, NULL);
}

static void
test_pictures_bear_out_the_text (void)
{
  static const struct
  {
    const char *lesson;
    int picture;
    QfMark mark;
    int count;
  } claims[] = {
    { "A Painter With One Rule", 0, QF_MARK_UNPAINTED, 32 },
    { "One Flip Turns Five Tiles", 0, QF_MARK_FLIP, 3 },
    { "One Flip Turns Five Tiles", 1, QF_MARK_REACH, 5 },
    { "When Answers Tie", 2, QF_MARK_FAULT, 1 },
    { "Some Boards Are Impossible", 1, QF_MARK_PROOF, 12 },
    { "The Puzzle in Your Game", 0, QF_MARK_FLIP, 16 },
    { "The Puzzle in Your Game", 1, QF_MARK_FLIP, 1 },
    { "The Puzzle in Your Game", 2, QF_MARK_FLIP, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      g_autoptr (QfDiagram) diagram = develop (claims[i].lesson, claims[i].picture);
      gint64 count = 0;

      for (guint j = 0; j < diagram->layers->len; j++)
        if (g_array_index (diagram->layers, QfMarkLayer, j).mark == claims[i].mark)
          count = g_array_index (diagram->layers, QfMarkLayer, j).count;
      g_assert_cmpint (count, ==, claims[i].count);
    }
}

static void
test_each_puzzle_has_its_page (void)
{
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      QfGuide *guide = qf_guide_new (NULL, qf_puzzles[i]);
      GtkWidget *page = gtk_stack_get_visible_child (qf_test_find_type (guide, GTK_TYPE_STACK));

      g_assert_true (qf_chapters[i].puzzle == qf_puzzles[i]);
      gtk_window_present (GTK_WINDOW (guide));
      for (const QfLesson *lesson = qf_chapters[i].lessons; lesson->title != NULL; lesson++)
        {
          g_autoptr (QfDiagram) first = develop (lesson->title, 0);

          g_assert_nonnull (qf_test_find_text (page, lesson->title));
          qf_test_wait_until (qf_test_find_text (page, first->title) != NULL);
        }
      gtk_window_destroy (GTK_WINDOW (guide));
    }
}

static void
test_close_before_the_pictures (void)
{
  gpointer guide = qf_guide_new (NULL, &qf_fliptile);

  g_object_add_weak_pointer (guide, &guide);
  gtk_window_destroy (guide);
  g_assert_null (guide);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  /* First, so that its jobs end while the others run the main loop. */
  g_test_add_func ("/guide/close-before-the-pictures", test_close_before_the_pictures);
  g_test_add_func ("/guide/pictures-bear-out-the-text", test_pictures_bear_out_the_text);
  g_test_add_func ("/guide/each-puzzle-has-its-page", test_each_puzzle_has_its_page);
  return g_test_run ();
}
