/* Boards as other people write them. In the texts, a slash is a line end. */

#include "qf-error.h"
#include "qf-test-input.h"
#include "qf-write.h"

static QfReadResult *
read_as (const char *text, const char *symbols, gboolean may_guess, GError **error)
{
  char *lines = g_strdelimit (g_strdup (text), "/", '\n');
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (lines, strlen (lines), g_free);
  QfNotation notation = { 0 };

  if (symbols != NULL)
    g_assert_true (qf_notation_parse (symbols, &notation, NULL));
  notation.may_guess = may_guess;
  return qf_read_stream_as (stream, &notation, NULL, error);
}

static char *
spell (const QfReadResult *reading)
{
  QfSize size = qf_grid_get_size (reading->cells);
  GString *text = g_string_new (NULL);

  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    g_string_append_printf (text, "%s%c", cell.column == 0 && cell.row > 0 ? "/" : "",
                            qf_rules_is_hole (&reading->rules, cell)
                                ? '-'
                                : '0' + qf_grid_get_value (reading->cells, cell));
  return g_string_free (text, FALSE);
}

static void
assert_reads (const char *text, const char *symbols, const char *cells)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = read_as (text, symbols, FALSE, &error);
  g_autofree char *spelled = NULL;

  g_assert_no_error (error);
  spelled = spell (reading);
  g_assert_cmpstr (spelled, ==, cells);
}

static void
test_read (void)
{
  static const char *const cases[][3] = {
    { "XOX/OOO/XOX", "XO", "010/111/010" },
    { "-#-/###/-#-", "-#", "010/111/010" },
    { "-#-/###/-#-", NULL, "-1-/111/-1-" },
    { "My board:/2 3/b, w, -/w, w, b", "wb", "10-/001" },
    { "2 2 XO OX", "OX", "10/01" },
    { "⬛\ufe0f⬜\ufe0f/⬜⬜", "⬜\ufe0f⬛", "10/00" },
    { "[['R', 'G'], ['B', 'R']]", "RGB", "01/20" },
    { "1 2 3/3 2 1", "123", "012/210" },
    { "0 2 1 1", "012", "0211" },
    { "1 2 0 1", "012", "1201" },
    { "1 1 0", "012", "110" },
    { "1 2 0 1", "0123", "1201" },
    { "1 1 0", "01", "110" },
    { "1 4/1 2 0 1", "012", "1201" },
    { "2 2/0 1/- 2", "012", "01/-2" },
    { "2 2/01/12", "012", "01/12" },
    { "2 2/0 1 1 2", "012", "01/12" },
    { "2 2/0 1/1 2/2 0", "012", "22/01/12/20" },
    { "1 1/2", "012", "2" },
    { "121/012", "012", "121/012" },
    { "mat = [[1,0],[0,1]]", NULL, "10/01" },
    { "array([[1, 0],/       [0, 1]])", NULL, "10/01" },
    { "array([[1, 0],/       [0, 1]], dtype=uint8)", NULL, "10/01" },
    { "array([[1, 0],/       [0, 1]],/      dtype=uint8)", NULL, "10/01" },
    { "np.array([0, 2, 1], dtype=np.int16)", "012", "021" },
    { "array([['X', 'O'], ['O', 'O']], dtype='<U1')", "OX", "10/00" },
    { "Input: mat = [[0,0],[0,1]]/Output: 3", NULL, "00/01" },
    { "int a[2][2] = {{1,0},{0,1}};", NULL, "10/01" },
    { "np.array([0, 2, 1])", "012", "021" },
    { "3x2:d3a6665cb,c4", NULL, "110/001" },
    { "/ 3x2:d3a666/5cb,c4/", NULL, "110/001" },
    { "|X|O|/|-|-|/|O|O|", "OX", "10/00" },
    { "|-|-|/|-|#|", "-#", "00/01" },
    { "3x3:easy/110/001", NULL, "110/001" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_refused (void)
{
  static const char *const cases[][3] = {
    { "XOX/OOO/XOX", NULL, "in “O” and “X”" },
    { "RGB/GGB", NULL, "in 3 symbols" },
    { "0 2 1 1", NULL, "“2” is not a cell" },
    { "1 2/0 7", NULL, "Line 2, column 3: “7” is not a cell" },
    { "1 O 1/0 1 0", NULL, "“O” is not a cell" },
    { "1/1 1 0 0/1 0 0 0/0 0 0 0", NULL, "first line looks like a count of boards" },
    { "1/2 3/101/010", NULL, "first line looks like a count of boards" },
    { "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection/GAME    :4:Flip/", NULL,
      "saved game of Flip" },
    { "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection/GAME    :3:Net/", NULL,
      "but not of Flip" },
    { "0 3 1", "012", "“3” is not a cell; the states are “012”" },
    { "4 1 0 1 2 0", "012", "“4” is not a cell" },
    { "XOX/OQO", "XO", "“Q” is not a cell" },
    { "XO/10", "XO", "“1” is not a cell" },
    { "33 1/0", "012", "at most 32 × 32" },
    { "000000000000000000000000000000002", "012", "at most 32 × 32" },
    { "5x5c#123", NULL, "Game → Specific" },
    { "3x2:d3a6665c,c4", NULL, "needs 9 hexadecimal digits" },
    { "3x2:d3a6665cb,c", NULL, "ends with 2 hexadecimal digits" },
    { "3x2:d3a6665cb,c4f", NULL, "ends with 2 hexadecimal digits" },
    { "3x3:1/101/01", NULL, "row 2 has 2 cells" },
    { "0x2:0,0", NULL, "at least one row" },
    { "99999999999x2:0,0", NULL, "at most 64 × 64" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_as (cases[i][0], cases[i][1], FALSE, &error));
      qf_assert_contains (error->message, cases[i][2]);
    }
}

static void
test_several_boards (void)
{
  static const char *const cases[][2] = {
    { "2/1 0 1/0 1 0/1 1 1/0 0 1" },
    { "2//10/01//101/010/111" },
    { "2/2/qq/qp/3/pqp/qqq/pqp", "pq" },
    { "2/2/qq/qp/3/pqp/qqq/pqp" },
    { "2 3/1 0 1/0 1 0/1 2/1 1/0 0" },
    { "3 2/#.#/.#./2 3/##/../#." },
    { "2/Case 1/10/01/Case 2/11/00" },
    { "first/OO#/O##/###/second/#O#/OOO/#O#/end", "#O" },
    { "first/OO#/O##/###/second/#O#/OOO/#O#/end" },
    { "one/101/010/two/111/000" },
    { "101/010/111//000/010/000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int may_guess = 0; may_guess < 2; may_guess++)
      {
        g_autoptr (GError) error = NULL;

        g_assert_null (read_as (cases[i][0], cases[i][1], may_guess, &error));
        qf_assert_contains (error->message, "several boards");
      }
  assert_reads ("1/1/1/1/0", NULL, "1/1/1/1/0");
  assert_reads ("1 2/0 1/1 2/1 1", "012", "12/01/12/11");
  assert_reads ("10//01//11//00", NULL, "10/01/11/00");
  assert_reads ("6 1/1/0/1//0/0/1", NULL, "1/0/1/0/0/1");
}

static void
test_many_boards (void)
{
  static const char *const cases[][2] = {
    { "5000/", "101/010/" }, { "", "2 2/10/01/" }, { "", "name/#O/OO/" }, { "", "10/01/11//" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i][0]);
      g_autoptr (GError) error = NULL;

      for (int board = 0; board < 5000; board++)
        g_string_append (text, cases[i][1]);
      g_assert_null (read_as (text->str, NULL, FALSE, &error));
      qf_assert_contains (error->message, "several boards");
    }
}

static void
test_square_board (void)
{
  static const struct
  {
    const char *text, *symbols;
    const QfPuzzle *puzzle;
    gboolean may_be_board;
  } cases[] = {
    { "2/10/01", NULL, &qf_slikar, FALSE },      { "2 10 01", NULL, &qf_slikar, FALSE },
    { "1/0", NULL, &qf_slikar, FALSE },          { "2/10/01", "012", &qf_slikar, FALSE },
    { "2/1 0/0 1", NULL, &qf_slikar, TRUE },     { "2 1 0 0 1", NULL, &qf_slikar, TRUE },
    { "2/#./.#", NULL, &qf_slikar, TRUE },       { "2/pq/qp", "pq", &qf_slikar, TRUE },
    { "3/101/010/111", NULL, &qf_slikar, TRUE }, { "2/1 -/0 1", NULL, &qf_fliptile, FALSE },
    { "2/ab/ca", "abc", &qf_fliptile, FALSE },   { "2 2/1 0/0 1", NULL, &qf_fliptile, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QfReadResult) reading = read_as (cases[i].text, cases[i].symbols, FALSE, NULL);

      g_assert_true (reading->puzzle == cases[i].puzzle);
      g_assert_cmpint (reading->may_be_board, ==, cases[i].may_be_board);
    }
}

static void
test_states_in_markup (void)
{
  static const char *const texts[] = { "|0|2|1|/|---|---|---|/|1|0|0|",
                                       "\\begin{matrix}0&2&1\\\\1&0&0\\end{matrix}" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_as (texts[i], NULL, FALSE, &error));
      g_assert_error (error, QF_NOTATION_ERROR, QF_NOTATION_ERROR_STATES);
      assert_reads (texts[i], "012", "021/100");
    }
}

/* No board in two symbols is misread without a word, whatever its cells. */
static void
check_pair (const char *pair, int bits, const char *separator)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) guessed = NULL;
  g_autofree char *symbols = NULL;
  g_autofree char *spelled = NULL;

  for (int i = 0; i < 9; i++)
    {
      gboolean ends_row = i % 3 == 2 && i < 8;

      g_string_append_printf (text, "%c%s", pair[bits >> i & 1], ends_row ? "/" : separator);
      g_string_append_printf (cells, "%d%s", bits >> i & 1, ends_row ? "/" : "");
    }
  assert_reads (text->str, pair, cells->str);

  g_assert_null (read_as (text->str, NULL, FALSE, &error));
  g_assert_error (error, QF_NOTATION_ERROR, QF_NOTATION_ERROR_SYMBOLS);
  g_assert_true (qf_notation_error_get_notation (error)->symbols[0] == (gunichar) pair[0]);

  guessed = read_as (text->str, NULL, TRUE, NULL);
  symbols = qf_notation_to_string (&guessed->guessed);
  spelled = spell (guessed);
  g_assert_cmpstr (symbols, ==, pair);
  g_assert_cmpstr (spelled, ==, cells->str);
}

static void
test_pairs (void)
{
  static const char *const pairs[] = { "OX", "wb", "-+", ".*", "-x", "O#", ".$", ".&" };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (int bits = 1; bits < 511; bits++)
      check_pair (pairs[i], bits, bits % 2 == 0 ? "" : " ");
}

static void
test_dashes (void)
{
  g_autoptr (QfReadResult) as_holes = read_as ("-#-/###", NULL, FALSE, NULL);
  g_autoptr (QfReadResult) guessed = read_as ("-#-/###", NULL, TRUE, NULL);
  g_autoptr (QfReadResult) mixed = read_as ("-#./###", NULL, TRUE, NULL);

  g_assert_true (as_holes->beside_dashes == '#');
  g_assert_true (guessed->guessed.symbols[0] == '-');
  g_assert_null (guessed->rules.holes);
  g_assert_cmpint (mixed->guessed.n_states, ==, 0);
}

static void
test_game_id (void)
{
  g_autoptr (QfReadResult) plus = read_as ("3x2:d3a6665cb,c4", NULL, FALSE, NULL);
  g_autoptr (QfReadResult) wired =
      qf_test_read_text ("https://example.org/js/flip.html#2x1:b,4\n", NULL);
  g_autoptr (QfProblem) problem = qf_read_result_to_problem (wired, NULL, NULL);
  g_autoptr (GBytes) written = qf_problem_to_bytes (problem);
  g_autofree char *text = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));

  g_assert_true (plus->puzzle == &qf_fliptile && qf_rules_is_plain (&plus->rules));
  qf_assert_contains (text, "tile-row 0 1\n\nwire 1,1 1,1\n");
}

static void
test_title_like_game_id (void)
{
  static const char *const titles[] = {
    "3x3:1",     "3x3:abc",          "5x5#1 puzzle",
    "16x16:1,2", "3x2:d3a6665cb,c4", "http://a/flip.html#3x3%231",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    for (int n_rows = 3; n_rows <= 3000; n_rows *= 10)
      {
        g_autoptr (GString) text = g_string_new (titles[i]);
        g_autoptr (QfReadResult) reading = NULL;

        for (int row = 0; row < n_rows; row++)
          g_string_append (text, "\n1,0,1,0,1");
        reading = qf_test_read_text (text->str, NULL);
        g_assert_nonnull (reading);
        g_assert_cmpint (qf_grid_count (reading->cells), ==, 3L * n_rows);
      }
}

/* Each of 20 × 20 cells turns the same tiles. */
static void
test_long_game_id (void)
{
  for (int folded = 0; folded < 2; folded++)
    {
      g_autoptr (GString) text = g_string_new ("20x20:");
      g_autofree char *cells = g_strnfill (100, '4');
      g_autoptr (QfReadResult) reading = NULL;

      for (int cell = 0; cell < 400; cell++)
        g_string_append_printf (text, "%s%s", cells, folded ? "\n" : "");
      g_string_append_printf (text, ",%s", cells);
      reading = qf_test_read_text (text->str, NULL);
      g_assert_nonnull (reading);
      g_assert_cmpint (qf_grid_count (reading->cells), ==, 100);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/notation/read", test_read);
  g_test_add_func ("/notation/refused", test_refused);
  g_test_add_func ("/notation/several-boards", test_several_boards);
  g_test_add_func ("/notation/many-boards", test_many_boards);
  g_test_add_func ("/notation/square-board", test_square_board);
  g_test_add_func ("/notation/states-in-markup", test_states_in_markup);
  g_test_add_func ("/notation/pairs", test_pairs);
  g_test_add_func ("/notation/dashes", test_dashes);
  g_test_add_func ("/notation/game-id", test_game_id);
  g_test_add_func ("/notation/title-like-game-id", test_title_like_game_id);
  g_test_add_func ("/notation/long-game-id", test_long_game_id);
  return g_test_run ();
}
