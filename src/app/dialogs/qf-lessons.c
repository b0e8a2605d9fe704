#include "qf-lessons.h"

#include <glib/gi18n.h>
#include <string.h>

#define BOAT "00010000/00011000/00011100/00011110/00010000/11111111/01111110/00111100"
#define CENTRED_BLOCK "0000/0110/0110/0000"
#define CORNER_BLOCK "1100/1100/0000/0000"
#define BLACK_SQUARE "1111/1111/1111/1111"
#define CORNERS "1001/0110/0110/1001"
#define THREE_FLIPS "01000/11100/01001/10011/11001"
#define STUCK "10001/00000/00100/00000/00100"

#define OVERLAY .view = QF_VIEW_OVERLAY
#define RESULT .view = QF_VIEW_RESULT
#define STEP(n) .stepping = TRUE, .step = (n)

static const QfLesson slikar_lessons[] = {
  { N_ ("A Painter With One Rule"),
    N_ ("The painter cuts a square into four quadrants. One becomes all white and another all "
        "black. The other two are cut and painted in the same way, and so on down to single "
        "pixels, which may be either colour."),
    { { BOAT, N_ ("First cut"), RESULT, STEP (1) },
      { BOAT, N_ ("Second cuts"), RESULT, STEP (2) },
      { BOAT, N_ ("Third cuts"), RESULT, STEP (3) } } },
  { N_ ("As Close as the Rule Allows"),
    N_ ("Few pictures can be painted that way. You draw the ideal, a square whose side is a power "
        "of two, and Quadflip finds a painting that differs from it in the fewest pixels."),
    { { BOAT, N_ ("The ideal") },
      { BOAT, N_ ("The closest painting"), RESULT },
      { BOAT, NULL, OVERLAY } } },
  { N_ ("Design a Picture That Can Be Painted"),
    N_ ("Every painting is about half black, so solid shapes match better than thin lines. It also "
        "matters where a shape lies, and Find Best Position moves it to the best place. Use "
        "Painting as Picture lets you continue from a picture that can be painted exactly."),
    { { CENTRED_BLOCK, N_ ("In the middle"), OVERLAY },
      { CORNER_BLOCK, N_ ("In its best position"), OVERLAY } } },
  { N_ ("Many Answers Are Right"),
    N_ ("Different paintings can come equally close, as the first two here do to an all-black "
        "ideal. Add your program’s output as an answer, and Quadflip judges it by the rule, even "
        "if it looks nothing like Quadflip’s own answer."),
    { { BLACK_SQUARE, NULL, OVERLAY, "0011/0011/0111/1101" },
      { BLACK_SQUARE, NULL, OVERLAY, "1110/1111/0011/0001" },
      { BLACK_SQUARE, NULL, OVERLAY, "0011/0011/0101/0101" } } },
  { NULL },
};

static const QfMarkNote slikar_marks[] = {
  { QF_MARK_SHOULD_BE_BLACK, N_ ("Should be black"), N_ ("Painted white, but black in the ideal") },
  { QF_MARK_SHOULD_BE_WHITE, N_ ("Should be white"), N_ ("Painted black, but white in the ideal") },
  { QF_MARK_UNPAINTED, N_ ("Not painted yet"), N_ ("A later step will paint it") },
  { QF_MARK_FAULT, N_ ("Reason for the verdict"),
    N_ ("Where an answer breaks the rule, or could have come closer") },
  { 0 },
};

static const QfLesson fliptile_lessons[] = {
  { N_ ("One Flip Turns Five Tiles"),
    N_ ("Tiles are black on one side and white on the other. Flipping a tile also turns the tiles "
        "that share an edge with it. The task is to make the whole board white in the fewest "
        "flips, and their order makes no difference."),
    { { THREE_FLIPS, N_ ("Three flips to make"), OVERLAY, STEP (0) },
      { THREE_FLIPS, N_ ("After the first"), OVERLAY, STEP (1) },
      { THREE_FLIPS, N_ ("After the second"), OVERLAY, STEP (2) },
      { THREE_FLIPS, N_ ("Solved"), OVERLAY, STEP (3) } } },
  { N_ ("When Answers Tie"),
    N_ ("Write an answer row by row, with 1 for a flip and 0 for none. Of the shortest answers, "
        "the right one is the one that sorts first: where two first differ, the one with the 0 "
        "wins."),
    { { CORNERS, N_ ("0000 1001… wins"), OVERLAY },
      { CORNERS, N_ ("0110 0000… loses"), OVERLAY, STEP (0), .answer = "0110/0000/0000/0110" },
      { CORNERS, N_ ("The tile that decides"), OVERLAY, "0110/0000/0000/0110" } } },
  { N_ ("Some Boards Are Impossible"),
    N_ ("Any tile whose change would make the board solvable then gets a star, and “Why?” marks a "
        "pattern that proves the board impossible. Any flip turns an even number of the marked "
        "tiles, so if an odd number of them are black, at least one always will be. The answer to "
        "such a board is the word IMPOSSIBLE."),
    { { STUCK, N_ ("An impossible board") },
      { STUCK, N_ ("The proof: 3 of the 12 marked tiles are black"), OVERLAY } } },
  { N_ ("The Puzzle in Your Game"),
    N_ ("Paste a screenshot of your game, or click the tiles until the board matches it. Games "
        "often have other rules. Under Rules you can choose the goal, the states of a tile, what a "
        "flip turns and whether the edges wrap around. You can also cut out missing tiles, and "
        "mark what each lever changes."),
    { { "00000/0---0/0---0/0---0/00000", N_ ("A ring to make black"), OVERLAY,
        .rules.goal = QF_GOAL_BLACK },
      { "01010/10001/00100/10001/01010", N_ ("A knight’s reach"), OVERLAY,
        .rules.reach = QF_REACH_KNIGHT },
      { "11001/10000/00000/00000/10000", N_ ("Edges that wrap"), OVERLAY, .rules.wrap = TRUE } } },
  { NULL },
};

static const QfMarkNote fliptile_marks[] = {
  /* Translators: a noun: one move. */
  { QF_MARK_FLIP, N_ ("Flip"), N_ ("The answer flips this tile; if two are compared, both do") },
  { QF_MARK_FLIP_ONLY_HERE, N_ ("Only in this answer"),
    N_ ("The answer that it is compared with leaves it alone") },
  { QF_MARK_FLIP_ONLY_THERE, N_ ("Only in the other answer"), N_ ("This answer leaves it alone") },
  { QF_MARK_FAULT, N_ ("Reason for the verdict"),
    N_ ("It settles a tie, should not be flipped so often, or ends in a wrong state") },
  { QF_MARK_SHOULD_BE_WHITE, N_ ("Should be white"), N_ ("The flips leave it black") },
  { QF_MARK_SHOULD_BE_BLACK, N_ ("Should be black"),
    N_ ("The flips leave it white, but the goal is black") },
  { QF_MARK_HINT, N_ ("Hint"), N_ ("The flip to make next or, in the steps, the one just made") },
  /* Translators: a noun: the tiles that one flip turns. */
  { QF_MARK_REACH, N_ ("Reach"), N_ ("One flip turns these tiles") },
  { QF_MARK_PROOF, N_ ("Proof"), N_ ("Part of the pattern that shows a board is impossible") },
  { QF_MARK_REMEDY,
    /* Translators: a noun: a tile whose change makes a board solvable. */
    N_ ("Fix"), N_ ("Change this tile to make the board solvable") },
  { 0 },
};

const QfGuideChapter qf_chapters[] = {
  { &qf_slikar, slikar_lessons, slikar_marks },
  { &qf_fliptile, fliptile_lessons, fliptile_marks },
  { NULL },
};

static QfGrid *
find_symbol (const char *rows, char symbol)
{
  int stride = (int) strcspn (rows, "/") + 1;
  QfGrid *grid = qf_grid_new ((QfSize){ ((int) strlen (rows) + 1) / stride, stride - 1 });

  for (int i = 0; rows[i] != '\0'; i++)
    if (rows[i] == symbol)
      qf_grid_toggle (grid, (QfCell){ i / stride, i % stride });
  return grid;
}

static QfProblem *
make_problem (const QfLessonPicture *picture, const QfPuzzle *puzzle)
{
  g_autoptr (QfGrid) cells = find_symbol (picture->cells, '1');
  g_autoptr (QfGrid) holes = find_symbol (picture->cells, '-');
  QfRules rules = picture->rules;

  rules.holes = holes;
  return qf_problem_new (puzzle, cells, &rules, NULL);
}

static QfDiagram *
take_diagram (const QfLessonPicture *picture, const QfComparison *comparison, QfControl *control,
              GError **error)
{
  const QfPuzzle *puzzle = comparison->problem->puzzle;
  g_autoptr (QfScene) scene = puzzle->annotate (comparison, control, error);
  QfDiagram *diagram;

  if (scene == NULL)
    return NULL;

  if (picture->view == QF_VIEW_SIDE_BY_SIDE)
    diagram = qf_diagram_copy (scene->source);
  else
    diagram = qf_diagram_copy (picture->view == QF_VIEW_RESULT ? scene->result : scene->overlay);

  g_free (diagram->title);
  if (picture->caption != NULL)
    diagram->title = g_strdup (_ (picture->caption));
  else if (comparison->verdict != NULL)
    diagram->title = g_strdup (comparison->verdict->summary);
  else
    diagram->title = puzzle->headline (comparison->solution);
  return diagram;
}

QfDiagram *
qf_lesson_picture_make_diagram (const QfLessonPicture *self, const QfPuzzle *puzzle,
                                QfControl *control, GError **error)
{
  g_autoptr (QfProblem) problem = make_problem (self, puzzle);
  g_autoptr (QfSolution) solution = qf_solve (problem, control, error);
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfVerdict) verdict = NULL;

  if (solution == NULL)
    return NULL;

  if (self->answer != NULL)
    {
      g_autoptr (QfGrid) cells = find_symbol (self->answer, '1');

      answer = qf_answer_new_for_cells (cells);
      verdict = qf_judge (problem, solution, answer, control, error);
      if (verdict == NULL)
        return NULL;
    }
  else
    answer = qf_answer_new_for_solution (solution);

  return take_diagram (self,
                       &(QfComparison){ .problem = problem,
                                        .solution = solution,
                                        .answer = answer,
                                        .verdict = verdict,
                                        .step = self->stepping ? self->step : QF_STEP_NONE },
                       control, error);
}
