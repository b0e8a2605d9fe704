#include "qf-export-layout.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "qf-answer-group.h"
#include "qf-export-choices.h"
#include "qf-palette.h"
#include "qf-puzzle.h"
#include "qf-verdict.h"

#define PADDING 28
#define SPACING 18
#define MIN_TEXT_WIDTH 440
#define SWATCH_SIZE 22

/* On a slide the diagrams have a fixed box, so that they do not move from page to page. */
#define SLIDE_WIDTH 928
#define SLIDE_HEIGHT 522
#define SLIDE_DIAGRAMS_TOP 120
#define SLIDE_DIAGRAMS_HEIGHT 332
#define SLIDE_ASIDE_WIDTH 230

#define GRID_SIZE 512
#define MAX_CELL_SIZE 56

/* The sizes for the All Answers view. */
#define GROUP_GRID_SIZE 256
#define MIN_GROUP_WIDTH 180
#define MIN_GROUP_COLUMNS 3
#define RIGHT_INK 0x1b7a4b
#define WRONG_INK 0xc01c28

struct _QfExportLayout
{
  const QfExport *export;
  const QfDiagram *diagrams[2]; /* the second may be NULL */
  QfRect area;                  /* the cells that are shown */
  QfViewport viewport;
  int diagrams_width;
  double zoom; /* the zoom of the diagrams */
  PangoContext *context;
  PangoFontDescription *font;
  int width, height;
};

/* The drawing position, which moves down the page. If there is no cairo context, the page is only
 * measured. */
typedef struct
{
  const QfExportLayout *sheet;
  cairo_t *cr;
  QfTheme theme;
  int y;
} Pen;

static void
choose_diagrams (QfExportLayout *self)
{
  const QfScene *scene = self->export->scene;
  const QfDiagram *const diagrams[QF_N_VIEWS][2] = {
    [QF_VIEW_SIDE_BY_SIDE] = { scene->source, scene->overlay },
    [QF_VIEW_OVERLAY] = { scene->overlay },
    [QF_VIEW_ALL] = { scene->source },
    [QF_VIEW_SWIPE] = { qf_scene_get_baseline (scene), scene->result },
    [QF_VIEW_IDEAL] = { scene->ideal },
    [QF_VIEW_RESULT] = { scene->result },
  };

  self->diagrams[0] = diagrams[self->export->view][0];
  self->diagrams[1] = diagrams[self->export->view][1];
}

/* Up to 2,048 cells per side, each cell covers a whole number of pixels. On larger grids, each
 * pixel covers a whole number of cells. */
static void
choose_viewport (QfExportLayout *self)
{
  QfViewport *viewport = &self->viewport;
  QfSize grid = qf_grid_get_size (self->diagrams[0]->cells);
  QfRect area = qf_rect_clip (self->export->area, grid);
  int grid_size = self->export->view == QF_VIEW_ALL ? GROUP_GRID_SIZE : GRID_SIZE;
  QfBox margins;
  int side;

  if (qf_rect_is_empty (area))
    area = (QfRect){ 0, 0, grid.rows, grid.columns };
  self->area = area;
  side = MAX (area.rows, area.columns);

  viewport->grid = grid;
  viewport->scale = side > 2 * GRID_SIZE && self->export->view != QF_VIEW_ALL ? 4 : 2;
  if (side <= grid_size)
    viewport->cell_size = fmin (round ((double) grid_size / side), MAX_CELL_SIZE);
  else
    viewport->cell_size = exp2 (-ceil (log2 ((double) side / grid_size)));

  margins = qf_viewport_get_margins (viewport);
  viewport->x = margins.left - area.column * viewport->cell_size;
  viewport->y = margins.top - area.row * viewport->cell_size;
  viewport->width = (int) ceil (margins.left + area.columns * viewport->cell_size);
  viewport->height = (int) ceil (margins.top + area.rows * viewport->cell_size);
  /* If the area is only part of the grid, a margin would show cells outside it. */
  if (area.column + area.columns == grid.columns)
    viewport->width += (int) margins.right;
  if (area.row + area.rows == grid.rows)
    viewport->height += (int) margins.bottom;
}

static void
write_paragraph (Pen *pen, const char *text, const QfTextStyle *style)
{
  g_autoptr (PangoLayout) layout =
      qf_export_text_new (pen->sheet->context, text, style, pen->sheet->width - 2 * PADDING);

  if (text != NULL && *text != '\0')
    pen->y += qf_export_text_show (pen->cr, layout, style, PADDING, pen->y) + 4;
}

static int
write_title (const Pen *pen, const QfDiagram *diagram, int x, int width, PangoAlignment alignment)
{
  QfTextStyle style = qf_title_style;
  g_autoptr (PangoLayout) layout = NULL;

  /* The diagrams' zoom also scales this text, so divide the font size by the zoom. */
  style.size = (int) lround (style.size / pen->sheet->zoom);
  layout = qf_export_text_new (pen->sheet->context, diagram->title, &style, width);
  pango_layout_set_alignment (layout, alignment);
  return qf_export_text_show (pen->cr, layout, &style, x, pen->y);
}

/* Paints the part of @diagram between @from and @to, which are in its own area. */
static void
paint_diagram (const Pen *pen, const QfDiagram *diagram, int x, double from, double to)
{
  const QfViewport *viewport = &pen->sheet->viewport;
  g_autoptr (QfPainter) painter = qf_painter_new ();

  if (pen->cr == NULL)
    return;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, pen->y);
  cairo_rectangle (pen->cr, from, 0, to - from, viewport->height);
  cairo_clip (pen->cr);
  qf_painter_paint (painter, pen->cr, diagram, viewport, &pen->theme);
  cairo_restore (pen->cr);
}

static void
paint_columns (Pen *pen)
{
  const QfExportLayout *sheet = pen->sheet;
  int n_diagrams = sheet->diagrams[1] != NULL ? 2 : 1;
  int pitch = (sheet->diagrams_width + SPACING) / n_diagrams;
  int indent = (int) qf_viewport_get_margins (&sheet->viewport).left;
  int title_height = 0;

  for (int i = 0; i < n_diagrams; i++)
    {
      int height = write_title (pen, sheet->diagrams[i], i * pitch + indent,
                                pitch - SPACING - indent, PANGO_ALIGN_LEFT);

      title_height = MAX (title_height, height);
    }
  pen->y += title_height;

  for (int i = 0; i < n_diagrams; i++)
    paint_diagram (pen, sheet->diagrams[i], i * pitch, 0, sheet->viewport.width);
  pen->y += sheet->viewport.height;
}

/* Returns a number of columns that is close to the number of rows. */
static int
count_group_columns (const QfScene *scene)
{
  int n_groups = (int) scene->groups->len;

  return MAX ((int) ceil (sqrt (n_groups)), MIN (n_groups, MIN_GROUP_COLUMNS));
}

static int
write_summary (const Pen *pen, const QfAnswerGroup *group, int x, int width)
{
  QfTextStyle style = qf_label_style;
  g_autoptr (PangoLayout) layout =
      qf_export_text_new (pen->sheet->context, group->summary, &style, width);

  if (group->verdict != NULL && group->verdict->kind != QF_VERDICT_UNPROVEN)
    style.color = group->verdict->kind == QF_VERDICT_RIGHT ? RIGHT_INK : WRONG_INK;
  return qf_export_text_show (pen->cr, layout, &style, x, pen->y);
}

/* Writes @text in place of a diagram, truncated to the diagram's height. */
static void
write_error (const Pen *pen, const char *text, int x, int width)
{
  g_autoptr (PangoLayout) layout =
      qf_export_text_new (pen->sheet->context, text, &qf_sentence_style, width);

  pango_layout_set_height (layout, (pen->sheet->viewport.height - SPACING) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  qf_export_text_show (pen->cr, layout, &qf_sentence_style, x, pen->y + SPACING);
}

static void
paint_groups (Pen *pen)
{
  const QfExportLayout *sheet = pen->sheet;
  GPtrArray *groups = sheet->export->scene->groups;
  int n_columns = count_group_columns (sheet->export->scene);
  int pitch = (sheet->diagrams_width + SPACING) / n_columns;
  int indent = (int) qf_viewport_get_margins (&sheet->viewport).left;
  int text_width = pitch - SPACING - indent;

  for (int first = 0; first < (int) groups->len; first += n_columns)
    {
      const QfAnswerGroup **row = (const QfAnswerGroup **) groups->pdata + first;
      int n = MIN (n_columns, (int) groups->len - first);
      int title_height = 0, summary_height = 0;

      for (int i = 0; i < n; i++)
        {
          int height =
              write_title (pen, row[i]->diagram, i * pitch + indent, text_width, PANGO_ALIGN_LEFT);

          title_height = MAX (title_height, height);
        }
      pen->y += title_height;
      for (int i = 0; i < n; i++)
        if (row[i]->error != NULL)
          write_error (pen, row[i]->error, i * pitch + indent, text_width);
        else
          paint_diagram (pen, row[i]->diagram, i * pitch, 0, sheet->viewport.width);
      pen->y += sheet->viewport.height;
      for (int i = 0; i < n; i++)
        {
          int height = write_summary (pen, row[i], i * pitch + indent, text_width);

          summary_height = MAX (summary_height, height);
        }
      pen->y += summary_height + SPACING;
    }
}

static void
paint_swipe (Pen *pen)
{
  const QfExportLayout *sheet = pen->sheet;
  const QfViewport *viewport = &sheet->viewport;
  QfBox margins = qf_viewport_get_margins (viewport);
  QfBox cells = qf_viewport_get_box (viewport, qf_viewport_get_visible (viewport));
  int left = (int) margins.left;
  int span = (int) fmin (cells.right, viewport->width) - left;
  int half = MAX (span, MIN_TEXT_WIDTH / 2) / 2;
  double line = left + round (span * CLAMP (sheet->export->swipe, 0, 1));
  int first = write_title (pen, sheet->diagrams[0], left, half, PANGO_ALIGN_LEFT);
  int second = write_title (pen, sheet->diagrams[1], left + half, half, PANGO_ALIGN_RIGHT);

  pen->y += MAX (first, second);
  paint_diagram (pen, sheet->diagrams[0], 0, 0, line);
  paint_diagram (pen, sheet->diagrams[1], 0, line, viewport->width);
  if (pen->cr != NULL)
    {
      cairo_rectangle (pen->cr, line - 1, pen->y + margins.top, 2,
                       fmin (cells.bottom, viewport->height) - margins.top);
      qf_set_color (pen->cr, QF_COLOR_BLUE, 1);
      cairo_fill (pen->cr);
    }
  pen->y += viewport->height;
}

/* Slides that explain choices have an explanation column beside the diagrams. The column is
 * reserved on every slide, so that the diagrams do not move. */
static int
get_aside_width (const QfExport *export)
{
  return export->slides && !export->bare && export->scene->problem->puzzle->explain_step != NULL
             ? SPACING + SLIDE_ASIDE_WIDTH
             : 0;
}

/* Returns the x coordinate where the diagrams begin. On a slide they are centred. */
static int
get_diagrams_left (const QfExportLayout *self)
{
  return (int) lround (
      (self->width - get_aside_width (self->export) - self->zoom * self->diagrams_width) / 2);
}

/* Returns the x coordinate where the cells begin. The legend is aligned with it. */
static int
get_left (const QfExportLayout *self)
{
  return get_diagrams_left (self) +
         (int) (self->zoom * qf_viewport_get_margins (&self->viewport).left);
}

static void
paint_diagrams (Pen *pen)
{
  const QfExportLayout *sheet = pen->sheet;
  Pen zoomed = *pen;

  zoomed.y = 0;
  if (pen->cr != NULL)
    {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, get_diagrams_left (sheet), pen->y);
      cairo_scale (pen->cr, sheet->zoom, sheet->zoom);
    }
  if (sheet->export->view == QF_VIEW_SWIPE)
    paint_swipe (&zoomed);
  else if (sheet->export->view == QF_VIEW_ALL)
    paint_groups (&zoomed);
  else
    paint_columns (&zoomed);
  if (pen->cr != NULL)
    cairo_restore (pen->cr);
  pen->y += (int) ceil (zoomed.y * sheet->zoom);
}

/* Draws a legend entry at @x and advances @x. Entries wrap like words. */
static void
write_entry (Pen *pen, const QfDiagram *diagram, const QfMarkLayer *layer, gboolean has_count,
             int left, int *x)
{
  int right = pen->sheet->width - PADDING;
  int indent = SWATCH_SIZE + 8;
  /* Translators: an entry of a legend, such as “Should be black: 14”. */
  g_autofree char *counted =
      g_strdup_printf (_ ("%s: %'lld"), layer->label, (long long) layer->count);
  const char *text = has_count ? counted : layer->label;
  g_autoptr (PangoLayout) layout =
      qf_export_text_new (pen->sheet->context, text, &qf_label_style, right - left - indent);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  height = MAX (height, SWATCH_SIZE);
  if (*x + indent + width > right || height > SWATCH_SIZE)
    {
      *x = left;
      pen->y += 8 + height;
    }

  qf_export_text_show (pen->cr, layout, &qf_label_style, *x + indent, pen->y - height + 2);
  if (pen->cr != NULL)
    {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, *x, pen->y - height);
      qf_paint_swatch (pen->cr, layer->mark, diagram->style, SWATCH_SIZE, &pen->theme);
      cairo_restore (pen->cr);
    }
  *x = height > SWATCH_SIZE ? right : *x + indent + width + 2 * SPACING;
}

/* The legend of All Answers explains each label once, and has no counts. */
static void
write_legend (Pen *pen)
{
  const QfExportLayout *sheet = pen->sheet;
  GPtrArray *groups = sheet->export->view == QF_VIEW_ALL ? sheet->export->scene->groups : NULL;
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  int left = get_left (sheet);
  int x = sheet->width;

  for (guint group = 0; group < (groups != NULL ? groups->len : 1); group++)
    {
      const QfDiagram *diagram = groups != NULL ? ((QfAnswerGroup *) groups->pdata[group])->diagram
                                                : sheet->diagrams[sheet->diagrams[1] != NULL];
      gboolean has_counts = groups == NULL && qf_legend_count_lines (diagram) > 1;

      for (guint i = 0; i < diagram->layers->len; i++)
        {
          const QfMarkLayer *layer = &g_array_index (diagram->layers, QfMarkLayer, i);

          if (layer->label != NULL && (groups == NULL || g_hash_table_add (written, layer->label)))
            write_entry (pen, diagram, layer, has_counts, left, &x);
        }
    }
}

/* Notes that only part of the grid is shown, since the headline and the legend describe the whole
 * grid. */
static void
write_area_note (Pen *pen)
{
  QfRect area = pen->sheet->area;
  g_autofree char *note = NULL;

  if (qf_size_equal ((QfSize){ area.rows, area.columns }, pen->sheet->viewport.grid))
    return;

  note = g_strdup_printf (
      _ ("Rows %d to %d and columns %d to %d. The counts are of the whole grid."), area.row + 1,
      area.row + area.rows, area.column + 1, area.column + area.columns);
  write_paragraph (pen, note, &qf_sentence_style);
}

static void
write_wrong_choice (Pen *pen, const QfExplanation *wrong_choice)
{
  int left = get_left (pen->sheet);
  QfTextColumn column = { pen->sheet->context, pen->cr, left, pen->y + SPACING,
                          MIN (pen->sheet->width - PADDING - left, 2 * MIN_TEXT_WIDTH) };

  pen->y = qf_export_wrong_choice (column, wrong_choice, TRUE);
}

/* The column beside the diagrams of a slide. */
static QfTextColumn
get_aside (const Pen *pen)
{
  return (QfTextColumn){ pen->sheet->context, pen->cr,
                         pen->sheet->width - get_diagrams_left (pen->sheet) - SLIDE_ASIDE_WIDTH,
                         pen->y, SLIDE_ASIDE_WIDTH };
}

static void
write_words (Pen *pen)
{
  const QfExport *export = pen->sheet->export;

  if (export->view == QF_VIEW_ALL)
    {
      g_autofree char *headline = qf_scene_dup_groups_headline (export->scene);

      write_paragraph (pen, headline, &qf_headline_style);
    }
  else
    {
      write_paragraph (pen, export->scene->headline, &qf_headline_style);
      write_paragraph (pen, export->scene->sentence, &qf_sentence_style);
      write_paragraph (pen, export->scene->caption, &qf_sentence_style);
      write_paragraph (pen, export->scene->proof, &qf_sentence_style);
    }
  write_area_note (pen);
  pen->y += export->slides ? 4 : SPACING;
}

/* Measures or draws the whole page, and returns its height. */
static int
lay_out (const QfExportLayout *self, cairo_t *cr)
{
  const QfExport *export = self->export;
  const QfExplanation *wrong_choice =
      export->view != QF_VIEW_ALL ? qf_scene_get_wrong_choice (export->scene) : NULL;
  Pen pen = { self, cr, { .font = self->font }, PADDING - 4 };

  if (!export->bare)
    write_words (&pen);
  if (!export->bare && export->slides)
    pen.y = MAX (pen.y, SLIDE_DIAGRAMS_TOP);
  if (export->explanation != NULL)
    qf_export_choice_table (get_aside (&pen), export->explanation);
  else if (!export->bare && wrong_choice != NULL && export->slides)
    qf_export_wrong_choice (get_aside (&pen), wrong_choice, FALSE);
  paint_diagrams (&pen);
  if (!export->bare)
    write_legend (&pen);
  if (!export->bare && wrong_choice != NULL && !export->slides)
    write_wrong_choice (&pen, wrong_choice);
  return export->slides ? MAX (pen.y + 12, SLIDE_HEIGHT) : pen.y + PADDING;
}

static void
choose_width (QfExportLayout *self)
{
  const QfExport *export = self->export;
  int room = export->bare ? SLIDE_HEIGHT - 3 * PADDING : SLIDE_DIAGRAMS_HEIGHT;

  self->diagrams_width = self->viewport.width;
  if (export->view == QF_VIEW_ALL)
    self->diagrams_width = count_group_columns (export->scene) *
                               (MAX (self->viewport.width, MIN_GROUP_WIDTH) + SPACING) -
                           SPACING;
  if (export->view == QF_VIEW_SIDE_BY_SIDE)
    self->diagrams_width += SPACING + self->viewport.width;

  if (export->slides)
    {
      self->diagrams_width = MAX (self->diagrams_width, MIN_TEXT_WIDTH / 2);
      self->zoom = fmin ((double) room / self->viewport.height,
                         (double) (SLIDE_WIDTH - 2 * PADDING - get_aside_width (export)) /
                             self->diagrams_width);
      self->width = SLIDE_WIDTH;
    }
  else
    {
      self->diagrams_width = MAX (self->diagrams_width, MIN_TEXT_WIDTH / (export->bare ? 2 : 1));
      self->zoom = 1;
      self->width = self->diagrams_width + 2 * PADDING;
    }
}

QfExportLayout *
qf_export_layout_new (const QfExport *export)
{
  QfExportLayout *self = g_new0 (QfExportLayout, 1);

  self->export = export;
  self->font = pango_font_description_from_string ("Cantarell, Sans");
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_context_set_font_description (self->context, self->font);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  choose_diagrams (self);
  choose_viewport (self);
  choose_width (self);
  self->height = lay_out (self, NULL);
  return self;
}

void
qf_export_layout_free (QfExportLayout *self)
{
  pango_font_description_free (self->font);
  g_object_unref (self->context);
  g_free (self);
}

void
qf_export_layout_get_size (const QfExportLayout *self, int *width, int *height, double *scale)
{
  *width = self->width;
  *height = self->height;
  *scale = self->viewport.scale;
}

void
qf_export_layout_paint (const QfExportLayout *self, cairo_t *cr)
{
  lay_out (self, cr);
}
