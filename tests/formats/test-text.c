#include "qf-error.h"
#include "qf-test-input.h"

#define SAMPLE "0001/0001/0011/1110"

typedef struct
{
  const char *name;
  const char *text;
  const QfPuzzle *header; /* NULL for a grid without one */
  const char *cells;      /* a dash is a hole */
  gboolean lossy;
} Form;

static const Form forms[] = {
  { "slikar", "4\n0001\n0001\n0011\n1110\n", &qf_slikar, SAMPLE },
  { "fliptile", "2 3\n1 0 1\n0 1 0\n", &qf_fliptile, "101/010" },
  { "side-of-no-puzzle", "3\n101\n010\n111\n", &qf_slikar, "101/010/111" },

  { "line-ends/cr-lf", "2\r\n10\r\n01\r\n", &qf_slikar, "10/01" },
  { "line-ends/cr", "2\r10\r01\r", &qf_slikar, "10/01" },
  { "line-ends/doubled", "2\r\r\n10\r\r\n01\r\r\n", &qf_slikar, "10/01" },
  { "line-ends/none-at-the-end", "2\n10\n01", &qf_slikar, "10/01" },
  { "byte-order-mark", "\ufeff2\n10\n01\n", &qf_slikar, "10/01" },

  { "blanks/lines", "\n\n2\n\n10\n \n01\n\n\n", &qf_slikar, "10/01" },
  { "blanks/indentation", "  2\n\t\t10\n    01\n", &qf_slikar, "10/01" },
  { "blanks/trailing", "2 2 \n1 0 \t\t\n0 1  \n", &qf_fliptile, "10/01" },
  { "blanks/aligned", "2   2\n 1   0\n 0   1\n", &qf_fliptile, "10/01" },
  { "blanks/no-break", "2\u00a02\n\u00a01\u00a00\n0\u202f1\u3000\n", &qf_fliptile, "10/01" },

  { "parting/fliptile-run-together", "2 3\n101\n010\n", &qf_fliptile, "101/010" },
  { "parting/slikar-spaced", "2\n1 0\n0 1\n", &qf_slikar, "10/01" },
  { "parting/tabs", "2\t5\n1\t0\t1\t1\t0\n0\t1\t0\t0\t1\n", &qf_fliptile, "10110/01001" },
  { "parting/commas", "2,3,\n1,0,1\n0,1,0\n", &qf_fliptile, "101/010" },
  { "parting/semicolons", "2;;\n1;0\n0;1\n;;\n", &qf_slikar, "10/01" },
  { "parting/commas-and-blanks", "1, 0 ,1,\t1,0,1\n", NULL, "101101" },

  { "one-line/slikar", "4 0001 0001 0011 1110", &qf_slikar, SAMPLE },
  { "one-line/slikar-spaced", "2 1 0 0 1", &qf_slikar, "10/01" },
  { "one-line/first-row-like-a-number", "2 10 01", &qf_slikar, "10/01" },
  { "one-line/fliptile", "2 3 1 0 1 0 1 0", &qf_fliptile, "101/010" },
  { "one-line/fliptile-run-together", "2 3 101 010", &qf_fliptile, "101/010" },
  { "one-line/one-column", "2 1 0 1", &qf_fliptile, "0/1" },
  { "one-line/ten-columns", "1 10 1 0 0 0 0 0 0 0 1 1", &qf_fliptile, "1000000011" },
  { "one-line/after-the-header", "4\n0001 0001 0011 1110\n", &qf_slikar, SAMPLE },
  { "one-line/holes", "2 2 1 - - 0", &qf_fliptile, "1-/-0" },

  { "titles/above", "Sample Input 1\n2\n10\n01\n", &qf_slikar, "10/01", TRUE },
  { "titles/below", "2\n10\n01\nSample Output\n", &qf_slikar, "10/01", TRUE },
  { "titles/chinese", "输入 #1\n2\n10\n01\n", &qf_slikar, "10/01", TRUE },
  { "titles/numbered", "1. Sample (easy)\n2\n10\n01\n", &qf_slikar, "10/01", TRUE },
  { "titles/like-pbm", "P1985 Fliptile\n1 2\n1 1\n", &qf_fliptile, "11", TRUE },
  { "titles/like-pbm-spaced", "P1 Fliptile\n1 2\n1 1\n", &qf_fliptile, "11", TRUE },
  { "titles/comment", "# mine\n1 0\n0 1\n// end\n", NULL, "10/01", TRUE },
  { "titles/fence", "```text\n0001\n0001\n0011\n1110\n```\n", NULL, SAMPLE, TRUE },
  { "titles/no-header", "Sample Input\n10\n01\n", NULL, "10/01", TRUE },
  { "titles/assignment", "grid = [\n  [1, 0],\n  [0, 1],\n]\n", NULL, "10/01", TRUE },

  { "no-header/commas", "1,0,1\n0,1,0\n", NULL, "101/010" },
  { "no-header/run-together", "10\n01\n", NULL, "10/01" },
  { "no-header/like-a-header", "1 1\n0 1\n", NULL, "11/01" },
  { "no-header/one-run", "100000", NULL, "100000" },
  { "no-header/single-cells", "1 0 1 1", NULL, "1011" },
  { "no-header/one-cell", "1", NULL, "1" },
  { "no-header/one-column", "1\n0\n1\n", NULL, "1/0/1" },
  { "no-header/leading-zero", "01\n1,0\n", NULL, "01/10" },

  { "header-wins/one-pixel", "1\n0\n", &qf_slikar, "0" },
  { "header-wins/one-mark", "1\n#\n", &qf_slikar, "1" },
  { "header-wins/one-tile", "1 1\n1\n", &qf_fliptile, "1" },
  { "header-wins/one-pixel-in-line", "1 0", &qf_slikar, "0" },
  { "header-wins/one-tile-in-line", "1 1 0", &qf_fliptile, "0" },
  { "header-wins/ten-columns", "1 10\n1000000011\n", &qf_fliptile, "1000000011" },

  { "brackets/list", "[[1, 0], [0, 1]]", NULL, "10/01" },
  { "brackets/after-a-header", "2 2 [[1,0],[0,1]]", &qf_fliptile, "10/01" },
  { "brackets/one-column", "[[1], [0]]", NULL, "1/0" },
  { "brackets/braces", "{{1,0},\n {0,1}};", NULL, "10/01" },
  { "brackets/folded", "[\n [\n\t\t1,\n\t\t0\n ],\n [\n  0,\n  1\n ]\n]\n", NULL, "10/01" },
  { "brackets/semicolon-ends-line", "[1 0;\n 0 1]", NULL, "10/01" },
  { "quotes/cells", "\"1\";\"0\";\n\"0\";\"1\";\n", NULL, "10/01" },
  { "quotes/rows", "['101',\n '010']\n", NULL, "101/010" },

  { "table/pipes", "1 | 1 | 0 |\n1 | 0 | 0 |\n", NULL, "110/100" },
  { "table/borders", "|110|\n|100|\n", NULL, "110/100" },
  { "table/short-ruler", "|1|0|\n|-|-|\n|0|1|\n", NULL, "10/01", TRUE },
  { "table/heading", "| a | b |\n|:-:|---:|\n| 1 | 0 |\n| 0 | 1 |\n", NULL, "10/01", TRUE },
  { "table/empty-heading", "|  |  |\n| - | - |\n| 0 | 1 |\n", NULL, "01", TRUE },
  { "table/boxes", "+---+---+\n| 1 | 0 |\n+---+---+\n| 0 | 1 |\n+---+---+", NULL, "10/01", TRUE },
  { "table/holes", "3 2\n|1|-|\n|-|-|\n|-|-|\n|0|1|\n", &qf_fliptile, "1-/--/01", TRUE },
  { "latex/matrix", "\\begin{pmatrix}\n1 & 1 & 0 \\\\\n1 & 0 & 0\n\\end{pmatrix}\n", NULL,
    "110/100" },
  { "latex/one-line", "$$A = \\begin{bmatrix}1&0\\\\0&1\\end{bmatrix}.$$", NULL, "10/01", TRUE },
  { "latex/array",
    "\\[\\left(\\begin{array}{c|c}\n1 & 0 \\\\[2pt] \\hline\n0 & 1 \\\\\n\\end{array}\\right)\\]",
    NULL, "10/01" },
  { "latex/rows-only", "1 & 0 \\\\ 0 & 1", NULL, "10/01" },

  { "marks/run-together", "#.\n.#\n", NULL, "10/01" },
  { "marks/header", "1 2\n# .\n", &qf_fliptile, "10" },
  { "decimals/short", "1.0 0.0\n0. 1.\n", NULL, "10/01" },
  { "decimals/exponent", "1E+00;0e0\n0.00E+00;1e-0\n", NULL, "10/01" },
  { "decimals/numpy", "1.000e+00,0.000e+00\n0.000e+00,1.000e+00\n", NULL, "10/01" },

  { "holes/header", "3 3\n- - -\n1 - 0\n0 1 1\n", &qf_fliptile, "---/1-0/011" },
  { "holes/no-header", "111\n1-1\n111\n", NULL, "111/1-1/111" },
};

typedef struct
{
  const char *name;
  const char *text;
  int line, column; /* 0 if the fault has no place */
  const char *cause;
} Refusal;

static const Refusal refusals[] = {
  { "empty/nothing", "", 0, 0, "empty" },
  { "empty/blanks", " \n,,,\n\n", 0, 0, "empty" },
  { "empty/title", "Sample", 1, 1, "“S” is not a cell" },
  { "empty/header", "4\n", 2, 1, "ends after 0 rows, but the header says 4" },

  { "count/short-row", "2 3\n101\n01\n", 3, 1, "row 2 has 2 cells, but the header says 3" },
  { "count/long-row", "2\n101\n01\n", 2, 1, "row 1 has 3 cells, but the header says 2" },
  { "count/few-rows", "2\n10\n", 3, 1, "ends after 1 row, but the header says 2" },
  { "count/many-rows", "2\n10\n01\n11\n", 4, 1, "goes on, but the header says 2 rows" },
  { "count/unequal", "101\n 01\n", 2, 2, "row 2 has 2 cells, but the first row has 3" },
  { "count/one-line-few", "4 0001 0001 0011", 1, 3, "12 cells, but the header says 4 × 4" },
  { "count/one-line-many", "2 2 1 0 0 1 1", 1, 5, "5 cells, but the header says 2 × 2" },
  { "count/one-line-uneven", "4 0001 0001 001 11110", 1, 13, "row 3 has 3 cells" },
  { "count/two-grids", "2\n10\n01\nOutput\n0\n10\n01\n", 5, 1, "goes on" },
  { "count/two-fences", "```\n10\n```\n```\n01\n```\n", 3, 1, "code fence" },
  { "count/doubled-line-ends", "2\r\r\n10\r\r\n0\r\r\n", 3, 1, "row 2 has 1 cell," },

  { "cell/digit", "2\n10\n02\n", 3, 2, "“2” is not a cell" },
  { "cell/letter", "2\n1O\n01\n", 2, 2, "“O” is not a cell" },
  { "cell/last-row", "2\n10\n0l\n", 3, 2, "“l” is not a cell" },
  { "cell/in-the-middle", "101\nnone\n010\n", 2, 1, "“n” is not a cell" },
  { "cell/after-wide-characters", "1\u00a00\n0\u00a0■\n", 2, 3, "“■” is not a cell" },
  { "cell/invisible", "10\n0\x01\n", 2, 2, "U+0001 is not a cell" },
  { "cell/late-in-a-row", "0 0 0 0 0 0 0 0\n1 0 1 0 1 0 7 0\n", 2, 13, "“7”" },
  { "cell/fraction", "1.0 0.5\n", 1, 5, "neither 0 nor 1" },
  { "cell/small-number", "1.0e-01 0.0e+00\n", 1, 1, "neither 0 nor 1" },
  { "cell/hole-in-slikar", "2\n1-\n01\n", 2, 1, "SLIKAR has no holes" },

  { "header/leading-zero", "02\n10\n01\n", 1, 2, "“2” is not a cell" },
  { "header/negative", "-4 4\n0 0 0 0\n", 1, 2, "“4” is not a cell" },

  { "spelling/in-a-row", "1#\n", 1, 2, "never both" },
  { "spelling/between-rows", "10\n#.\n", 2, 1, "never both" },
  { "spelling/ellipsis", "[[0 1 ... 1 0]]", 1, 7, "never both" },
  { "spelling/minus-one", "0 1\n1 -1\n", 2, 3, "each must stand alone" },

  { "separators/decimal-commas", "1,0;0,0\n0,0;1,0\n", 1, 4, "the same way" },
  { "separators/decimal-commas-spaced", "1,0 0,0\n", 1, 5, "the same way" },
  { "separators/decimal-commas-quoted", "\"1,0\",\"0,0\"\n", 1, 6, "the same way" },
  { "separators/two-tabs", "1\t\t1\n", 1, 3, "a cell is empty" },
  { "separators/two-commas", "1,0,1,1,0, ,1\n", 1, 12, "a cell is empty" },
  { "separators/leading", ",1,0\n", 1, 1, "a cell is empty" },

  { "damaged-row/first", "0 O 0 0\n0 0 0 0\n", 1, 3, "as long as a row" },
  { "damaged-row/last", "0000\n00O0\n", 2, 3, "as long as a row" },
  { "damaged-row/labels", "a,b,c\n1,0,1\n", 1, 1, "as long as a row" },
  { "damaged-row/remark", "1 0 1 is first\n0 1 0\n", 1, 7, "as long as a row" },
  { "damaged-row/spreadsheet-error", "#N/A,0,1\n0,1,0\n", 1, 2, "as long as a row" },
  { "damaged-row/words-in-a-cell", "0\t1\t0\nno data\t0\t1\n", 2, 1, "as long as a row" },

  { "no-header/rows-on-one-line", "0001 0001 0011 1110", 1, 1, "only after a header" },
  { "no-header/rows-like-a-header", "1001 0110 0110 1001", 1, 1, "only after a header" },
  { "no-header/semicolon", "[1 0; 0 1]", 1, 5, "semicolon inside brackets" },
  { "no-header/bracketed-cells", "[1] [0]\n[0] [1]\n", 1, 2, "not single cells" },
  { "no-header/ruler-above", "---\n101\n", 1, 1, "ruler" },
  { "no-header/ruler-below", "101\n- - -\n", 2, 1, "ruler" },

  { "table/empty-cell", "| 1 | | 0 |\n", 1, 7, "a cell is empty" },
  { "table/column-numbers", "| 0 | 1 |\n|---|---|\n| 1 | 1 |\n", 1, 3, "column numbers" },
  { "table/late-ruler", "|1|0|\n|0|1|\n|-|-|\n|1|1|\n", 3, 2, "ruler" },
  { "latex/dots", "\\begin{matrix}\n0 & 1 \\\\\n\\vdots & \\vdots\n\\end{matrix}", 3, 2,
    "as long as a row" },

  { "encoding/latin-1", "caf\xe9\n2\n10\n01\n", 1, 4, "UTF-8" },
  { "encoding/cut-short", "2\n10\n01\n\xe2\x80", 4, 1, "UTF-8" },
};

static void
test_form (gconstpointer data)
{
  const Form *form = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read_text (form->text, &error);
  g_autoptr (QfProblem) expected = qf_test_problem (&qf_fliptile, form->cells);

  g_assert_no_error (error);
  g_assert_cmpint (reading->format, ==, QF_FORMAT_TEXT);
  g_assert_cmpint (reading->has_header, ==, form->header != NULL);
  g_assert_true (reading->puzzle == (expected->rules.holes != NULL ? &qf_fliptile : form->header));
  g_assert_cmpint (reading->lossy, ==, form->lossy);
  g_assert_true (qf_grid_equal (reading->cells, expected->cells));
  g_assert_true (qf_rules_equal (&reading->rules, &expected->rules));
}

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read_text (refusal->text, &error);
  g_autofree char *place = g_strdup_printf ("Line %d, column %d: ", refusal->line, refusal->column);

  g_assert_null (reading);
  g_assert_true (g_error_matches (error, QF_ERROR, QF_ERROR_SYNTAX) ||
                 error->domain == QF_NOTATION_ERROR);
  qf_assert_contains (error->message, refusal->cause);
  if (refusal->line > 0)
    qf_assert_contains (error->message, place);
}

static void
test_wide_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      char *text = g_convert ("2\n10\n01\n", -1, encodings[i], "UTF-8", NULL, &length, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (qf_test_read (bytes, &error));
      qf_assert_contains (error->message, "UTF-8");
    }
}

static void
assert_no_problem (const char *text, const QfPuzzle *puzzle, QfError code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read_text (text, &error);

  g_assert_null (qf_read_result_to_problem (reading, puzzle, &error));
  g_assert_error (error, QF_ERROR, (int) code);
}

static void
test_to_problem (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read_text ("2\n10\n01\n", &error);
  g_autoptr (QfProblem) problem = qf_read_result_to_problem (reading, &qf_fliptile, &error);

  g_assert_true (problem->puzzle == &qf_slikar);
  assert_no_problem ("10\n01\n", NULL, QF_ERROR_USAGE);
  assert_no_problem ("101\n010\n", &qf_slikar, QF_ERROR_SIZE);
  assert_no_problem ("3\n101\n010\n111\n", NULL, QF_ERROR_SIZE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = g_strconcat ("/text/reads/", forms[i].name, NULL);

      g_test_add_data_func (path, &forms[i], test_form);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *path = g_strconcat ("/text/refuses/", refusals[i].name, NULL);

      g_test_add_data_func (path, &refusals[i], test_refusal);
    }
  g_test_add_func ("/text/refuses/encoding/wide", test_wide_encodings);
  g_test_add_func ("/text/to-problem", test_to_problem);
  return g_test_run ();
}
