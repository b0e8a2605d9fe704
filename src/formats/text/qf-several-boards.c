#include "qf-several-boards.h"

#include <string.h>

#include "qf-guess-symbols.h"
#include "qf-markup.h"
#include "qf-text-token.h"

/* A blank line between groups with fewer rows than this may be there only for readability. */
#define MIN_ROWS_BETWEEN_BLANKS 3

/* One line that is not blank. It can be both a row and numbers, as "10" is. */
typedef struct
{
  int n_cells;    /* 0 unless the line is a row */
  int numbers[2]; /* zeros unless the line is just one or two positive numbers */
  gboolean is_title;
  gboolean after_blank;
} Line;

/* A summary of a text's blocks. A block is a group of at least two rows of equal length. */
typedef struct
{
  int count;
  int n_named; /* blocks with a title above */
  int n_tall;  /* blocks with at least MIN_ROWS_BETWEEN_BLANKS rows */
  int n_after_blank;
  int n_rows;
  int width; /* the blocks' common width, or −1 if they differ */
} Blocks;

static gboolean
is_cell (gunichar c, const QfNotation *notation)
{
  return qf_notation_find (notation, c) >= 0 || c == '-' ||
         (notation->n_states == 0 && c < 0x80 && strchr ("01#.", c) != NULL);
}

static void
parse_numbers (const char *text, int *numbers)
{
  for (int i = 0; i < 2 && *text >= '1' && *text <= '9'; i++)
    {
      char *end;
      guint64 number = g_ascii_strtoull (text, &end, 10);

      numbers[i] = MIN (number, G_MAXINT);
      text = end + strspn (end, " \t,");
    }
  if (*text != '\0')
    numbers[0] = numbers[1] = 0;
}

static Line
parse_line (const char *text, const QfNotation *notation)
{
  Line line = { 0 };
  gboolean is_row = TRUE;

  parse_numbers (text, line.numbers);
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      QfCharClass class = qf_char_classify (c);

      if (is_cell (c, notation))
        line.n_cells++;
      else if (class >= QF_CHAR_LETTER && c != QF_EMOJI_SELECTOR)
        {
          is_row = FALSE;
          line.is_title |= class == QF_CHAR_LETTER;
        }
    }
  if (!is_row)
    line.n_cells = 0;
  return line;
}

/* The returned array ends with a zero-filled Line. */
static GArray *
parse_lines (const char *text, const QfNotation *notation)
{
  GArray *lines = g_array_new (TRUE, TRUE, sizeof (Line));
  g_auto (GStrv) texts = g_strsplit (text, strchr (text, '\n') != NULL ? "\n" : "\r", -1);

  for (int i = 0; texts[i] != NULL; i++)
    if (*g_strstrip (texts[i]) != '\0')
      {
        Line line = parse_line (texts[i], notation);

        line.after_blank = i > 0 && *texts[i - 1] == '\0';
        g_array_append_val (lines, line);
      }
  return lines;
}

static const Line *
skip_titles (const Line *line)
{
  while (line->is_title)
    line++;
  return line;
}

static gboolean
has_rows (const Line *lines, int n_rows, int n_cells)
{
  for (int i = 0; i < n_rows; i++)
    if (lines[i].n_cells != n_cells)
      return FALSE;
  return TRUE;
}

/* Counts the boards, starting at @line, that each begin with their size: one side length, or two in
 * either order. Sets @end to the line after the last board. */
static int
count_sized (const Line *line, const Line **end)
{
  int count = 0;

  for (; (line = skip_titles (line))->numbers[0] > 0; count++)
    {
      int first = line->numbers[0], second = line->numbers[line->numbers[1] > 0];

      if (has_rows (line + 1, first, second))
        line += 1 + first;
      else if (has_rows (line + 1, second, first))
        line += 1 + second;
      else
        break;
    }
  *end = line;
  return count;
}

/* Returns zero blocks if anything other than titles lies between the blocks. */
static Blocks
find_blocks (const Line *line, const Line *end, gboolean truncated)
{
  Blocks blocks = { 0 };

  for (const Line *first; (first = skip_titles (line)) < end;)
    {
      gboolean named = first > line;

      for (line = first + 1; line < end && line->n_cells == first->n_cells && !line->after_blank;)
        line++;
      if (first->n_cells == 0 || (line - first < 2 && !(truncated && line == end)))
        return (Blocks){ 0 };

      blocks.width = blocks.count == 0 || blocks.width == first->n_cells ? first->n_cells : -1;
      blocks.count++;
      blocks.n_named += named;
      blocks.n_tall += line - first >= MIN_ROWS_BETWEEN_BLANKS || (truncated && line == end);
      blocks.n_after_blank += first->after_blank;
      blocks.n_rows += line - first;
    }
  return blocks;
}

static gboolean
are_separate_boards (const Blocks *blocks)
{
  return blocks->count > 1 &&
         (blocks->n_named == blocks->count ||
          (blocks->n_tall == blocks->count && blocks->n_after_blank >= blocks->count - 1));
}

/* Classifies a text whose first line is the single number @count. */
static QfBoardCount
check_count (int count, const Line *rest, const Line *end, gboolean truncated)
{
  Blocks blocks = find_blocks (rest, end, truncated);
  const Line *after;
  int n_sized = count_sized (rest, &after);

  if (n_sized > 1 || (are_separate_boards (&blocks) && blocks.width != count))
    return QF_BOARDS_SEVERAL;
  if (count == 1)
    return (n_sized == 1 && after == end) || (blocks.count == 1 && blocks.width > 1)
               ? QF_BOARDS_COUNT_OF_ONE
               : QF_BOARDS_UNKNOWN;

  if (blocks.count == count || (n_sized == 1 && truncated))
    return QF_BOARDS_SEVERAL;
  if (blocks.width > 0 && (truncated ? blocks.width != count && blocks.n_rows > 2 * blocks.width
                                     : blocks.n_rows % count == 0 && blocks.n_rows > count))
    return QF_BOARDS_SEVERAL;
  return QF_BOARDS_UNKNOWN;
}

static QfBoardCount
count_boards (const char *text, gboolean truncated, const QfNotation *notation)
{
  g_autoptr (GArray) lines = parse_lines (text, notation);
  const Line *start = (const Line *) lines->data, *end = start + lines->len, *after;
  const Line *first = skip_titles (start);
  Blocks blocks = find_blocks (start, end, truncated);

  if (count_sized (first, &after) > 1 || are_separate_boards (&blocks))
    return QF_BOARDS_SEVERAL;
  if (first->numbers[0] > 0 && first->numbers[1] == 0)
    return check_count (first->numbers[0], first + 1, end, truncated);
  return QF_BOARDS_UNKNOWN;
}

QfBoardCount
qf_count_boards (const char *text, gboolean truncated, const QfNotation *notation)
{
  g_autofree char *plain = qf_markup_strip (text);
  QfBoardCount count = count_boards (plain, truncated, notation);
  QfNotation guessed;

  if (count == QF_BOARDS_UNKNOWN && notation->n_states == 0 && qf_guess_symbols (text, &guessed))
    return count_boards (plain, truncated, &guessed);
  return count;
}

gboolean
qf_has_separate_boards (const char *text, gboolean truncated, const QfNotation *notation)
{
  g_autoptr (GArray) lines = parse_lines (text, notation);
  const Line *start = (const Line *) lines->data;
  Blocks blocks = find_blocks (start, start + lines->len, truncated);

  return are_separate_boards (&blocks);
}
