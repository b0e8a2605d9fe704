#include "mock-shot.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "mock-clutter.h"
#include "qf-read.h"

#define MIN_PITCH 12

typedef struct
{
  Pen pen;
  const MockBoard *board;
  Box picture, place; /* of the board */
} Stage;

static void
begin (Stage *self, double width, double height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  self->pen.cr = cairo_create (surface);
  self->picture = (Box){ 0, 0, (int) width, (int) height };
  cairo_surface_destroy (surface);
}

/* Sets the board's size, so that its longer side is about @side. */
static void
size_board (Stage *self, double side)
{
  const MockBoard *board = self->board;
  double height = side / MAX (board->size.rows, board->size.columns * board->aspect);

  height = MAX (height, MIN_PITCH / MIN (board->aspect, 1));
  if (chance (self->pen, 0.6))
    height = floor (height);
  self->place =
      (Box){ 0, 0, height * board->aspect * board->size.columns, height * board->size.rows };
}

/* The page of a game: a heading, the board, perhaps in a frame, and buttons. */
static void
draw_game (Stage *self, double margin)
{
  Pen pen = self->pen;
  Box place = self->place;
  Colour page = self->board->page;
  double line = MIN (margin / 2.5, 22);

  if (margin >= 24)
    {
      draw_text (pen, (Box){ place.x, place.y - 2 * line, place.width, line }, line,
                 get_ink (page));
      mock_clutter_draw_buttons (
          pen, (Box){ place.x, place.y + place.height + line / 2, place.width, 1.9 * line }, page);
    }
  if (margin >= 12 && chance (pen, 0.3))
    outline_box (pen, inset (place, -4), 0, 2, mix (page, get_ink (page), 0.5));

  if (self->board->style == N_STYLES)
    mock_clutter_draw (pen, place, page);
  else
    mock_board_draw (self->board, pen, place);
}

static void
stage_cropped (Stage *self)
{
  int margin = chance (self->pen, 0.4) ? 0 : pick_int (self->pen, 1, 20);

  size_board (self, pick (self->pen, 60, 600));
  self->place.x = self->place.y = margin;
  begin (self, self->place.width + 2 * margin, self->place.height + 2 * margin);
  fill_box (self->pen, self->picture, 0, self->board->page);
  draw_game (self, margin);
}

static void
stage_window (Stage *self)
{
  int margin = pick_int (self->pen, 6, 90);
  int aside = chance (self->pen, 0.4) ? pick_int (self->pen, 120, 320) : 0;

  size_board (self, pick (self->pen, 140, 520));
  self->place.x = margin + 1;
  self->place.y = margin + 31;
  begin (self, self->place.width + 2 * margin + aside + 2, self->place.height + 2 * margin + 32);
  mock_clutter_draw_window (self->pen,
                            (Box){ 1, 31, self->picture.width - 2, self->picture.height - 32 },
                            self->board->page);
  mock_clutter_draw (
      self->pen, (Box){ self->place.width + 2 * margin + 10, 41, aside - 20, self->place.height },
      self->board->page);
  draw_game (self, margin);
}

static void
stage_phone (Stage *self)
{
  int width = pick_int (self->pen, 360, 720);
  Box screen;

  size_board (self, pick (self->pen, 0.65, 0.9) * width);
  width = MAX (width, self->place.width + 50);
  begin (self, width, 2.1 * width);
  screen = inset (self->picture, chance (self->pen, 0.5) ? 0 : 16);
  fill_box (self->pen, self->picture, 0, grey (1));
  fill_box (self->pen, self->picture, 50, grey (0.05));
  fill_box (self->pen, screen, 2 * screen.x, self->board->page);
  draw_text (self->pen, (Box){ 40, 26, width - 80, 12 }, 11, get_ink (self->board->page));

  self->place.x = round ((width - self->place.width) / 2);
  self->place.y = round (0.3 * width);
  draw_game (self, 60);
  if (chance (self->pen, 0.6))
    mock_clutter_draw (self->pen, (Box){ 24, 1.5 * width, width - 48, 0.52 * width },
                       self->board->page);
}

static Box
pick_place (Stage *self, double width, double height, double margin)
{
  double x = pick (self->pen, margin, MAX (self->picture.width - width - margin, margin));
  double y =
      pick (self->pen, margin + 31, MAX (self->picture.height - height - margin, margin + 31));

  return (Box){ round (x), round (y), width, height };
}

static void
stage_desktop (Stage *self, int width, int height)
{
  int margin = pick_int (self->pen, 8, 60);

  begin (self, width, height);
  mock_clutter_draw_wallpaper (self->pen, self->picture);
  for (int i = pick_int (self->pen, 2, 4); i > 0; i--)
    {
      double window_width = round (pick (self->pen, 0.2, 0.5) * width);
      Box window = pick_place (self, window_width, round (pick (self->pen, 0.3, 0.6) * height), 0);
      Colour page = grey (chance (self->pen, 0.5) ? 0.97 : 0.14);

      mock_clutter_draw_window (self->pen, window, page);
      mock_clutter_draw (self->pen, inset (window, 10), page);
    }

  size_board (self, pick (self->pen, 0.1, 0.55) * height);
  self->place = pick_place (self, self->place.width, self->place.height, margin);
  mock_clutter_draw_window (self->pen, inset (self->place, -margin), self->board->page);
  draw_game (self, margin);
}

static GdkPixbuf *
to_pixbuf (cairo_surface_t *surface)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  const guint32 *from = (const guint32 *) cairo_image_surface_get_data (surface);
  guchar *rgb = g_malloc ((gsize) 3 * width * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, (gsize) 3 * width * height);

  for (int i = 0; i < width * height; i++)
    for (int j = 0; j < 3; j++)
      rgb[3 * i + j] = from[i] >> (16 - 8 * j);
  return gdk_pixbuf_new_from_bytes (bytes, GDK_COLORSPACE_RGB, FALSE, 8, width, height, 3 * width);
}

/* As a camera would see @flat. Moves @corners along. */
static GdkPixbuf *
photograph (Pen pen, GdkPixbuf *flat, QfPoint *corners)
{
  int width = gdk_pixbuf_get_width (flat), height = gdk_pixbuf_get_height (flat);
  int side = 1.3 * MAX (width, height);
  GdkPixbuf *photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, side, side);
  const guchar *from = gdk_pixbuf_read_pixels (flat);
  double shade = pick (pen, 0, 0.25);
  QfPoint frame[4];
  QfLattice view;

  for (int i = 0; i < 4; i++)
    {
      frame[i].x = side / 2.0 + ((i == 1 || i == 2 ? 0.5 : -0.5) + pick (pen, -0.12, 0.12)) * width;
      frame[i].y = side / 2.0 + ((i >= 2 ? 0.5 : -0.5) + pick (pen, -0.12, 0.12)) * height;
    }
  g_assert_true (qf_lattice_from_corners ((QfSize){ 1, 1 }, frame, &view));
  for (int i = 0; i < 4; i++)
    corners[i] = qf_lattice_locate (&view, corners[i].x / width, corners[i].y / height);

  for (int y = 0; y < side; y++)
    {
      guchar *to = gdk_pixbuf_get_pixels (photo) + y * gdk_pixbuf_get_rowstride (photo);

      for (int x = 0; x < side; x++)
        {
          QfPoint p = qf_lattice_find (&view, (QfPoint){ x + 0.5, y + 0.5 });
          gboolean within = p.x >= 0 && p.x < 1 && p.y >= 0 && p.y < 1;
          int index = within ? (int) (p.y * height) * width + (int) (p.x * width) : 0;
          double grain = pick (pen, 0, 12);

          for (int i = 0; i < 3; i++)
            *to++ = (within ? from[3 * index + i] : 60) * (0.95 - shade * x / side) + grain;
        }
    }
  return photo;
}

/* As a forum or a chat would pass it on. */
static GBytes *
publish (Pen pen, GdkPixbuf *pixbuf, double scale, gboolean as_jpeg)
{
  g_autoptr (GdkPixbuf) scaled =
      scale == 1
          ? g_object_ref (pixbuf)
          : gdk_pixbuf_scale_simple (pixbuf, scale * gdk_pixbuf_get_width (pixbuf),
                                     scale * gdk_pixbuf_get_height (pixbuf), GDK_INTERP_BILINEAR);
  g_autofree char *quality = g_strdup_printf ("%d", pick_int (pen, 45, 90));
  char *bytes = NULL;
  gsize length = 0;

  g_assert_true (gdk_pixbuf_save_to_buffer (scaled, &bytes, &length, as_jpeg ? "jpeg" : "png", NULL,
                                            as_jpeg ? "quality" : "compression",
                                            as_jpeg ? quality : "1", NULL));
  return g_bytes_new_take (bytes, length);
}

static void
set_stage (Stage *stage, Setting setting)
{
  if (setting == SETTING_CROPPED)
    stage_cropped (stage);
  else if (setting == SETTING_PHONE)
    stage_phone (stage);
  else if (setting == SETTING_4K)
    stage_desktop (stage, 3840, 2160);
  else if (setting != SETTING_DESKTOP)
    stage_window (stage);
  else if (chance (stage->pen, 0.7))
    stage_desktop (stage, 1366, 768);
  else
    stage_desktop (stage, 1920, 1080);
}

/* A person marks the tiles' own edge, without the half gap, and misses it by a little. */
static void
mark_corners (MockShot *self, const Stage *stage)
{
  double pitch = MIN (stage->place.height / self->board.size.rows,
                      stage->place.width / self->board.size.columns);
  Box box = inset (stage->place, self->board.gap * pitch / 2);
  double edges[] = { box.x, box.y, box.x + box.width, box.y + box.height };

  for (int i = 0; i < 4; i++)
    edges[i] += pick (stage->pen, -0.08, 0.08) * pitch;
  for (int i = 0; i < 4; i++)
    self->corners[i] = (QfPoint){ edges[i == 1 || i == 2 ? 2 : 0], edges[i >= 2 ? 3 : 1] };
}

MockShot *
mock_shot_new (Style style, Setting setting, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (100 * seed + style);
  MockShot *self = g_new0 (MockShot, 1);
  Stage stage = { { NULL, rand }, &self->board };
  g_autoptr (GdkPixbuf) flat = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  double scale = 1;

  if (setting == SETTING_ANY)
    setting = pick_int (stage.pen, SETTING_CROPPED, SETTING_DESKTOP);
  self->board = mock_board_invent (stage.pen, style);
  set_stage (&stage, setting);
  mark_corners (self, &stage);
  flat = to_pixbuf (cairo_get_target (stage.pen.cr));
  cairo_destroy (stage.pen.cr);

  pixbuf =
      setting == SETTING_PHOTO ? photograph (stage.pen, flat, self->corners) : g_object_ref (flat);
  if (setting != SETTING_4K && chance (stage.pen, 0.3))
    scale = pick (stage.pen, MAX (0.5, 10 * self->board.size.rows / stage.place.height), 1.25);
  for (int i = 0; i < 4; i++)
    self->corners[i] = (QfPoint){ scale * self->corners[i].x, scale * self->corners[i].y };
  self->file =
      publish (stage.pen, pixbuf, scale, setting == SETTING_PHOTO || chance (stage.pen, 0.35));
  return self;
}

void
mock_shot_free (MockShot *self)
{
  g_bytes_unref (self->file);
  g_free (self);
}

QfPhoto *
mock_shot_decode (const MockShot *self)
{
  g_autoptr (QfReadResult) reading = qf_read_bytes (self->file, NULL, NULL);

  return qf_scan_dup_photo (reading, NULL);
}
