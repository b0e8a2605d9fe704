#pragma once

#include "qf-geometry.h"

/* What a picture's file says of itself before its pixels. gdk-pixbuf cannot be asked: since it
 * hands the work to glycin, it tells the size and then decodes the picture whatever the reply. */
typedef struct
{
  const char *type; /* gdk-pixbuf's name for the format; NULL if it is none of those known here */
  QfSize size;      /* zeros if the bytes end before they tell it */
  gboolean ended;   /* of a PNG or JPEG: its end mark was reached */
  gboolean is_bilevel; /* an upright, opaque PNG with one bit for each black or white pixel */
  struct
  {
    gsize offset, length;
    int orientation; /* as EXIF numbers them, or 0 */
  } exif;            /* of a PNG: its eXIf chunk */
} QfPictureHeader;

/* @bytes are a file, or any start of one. */
QfPictureHeader qf_picture_header_parse (const guchar *bytes, gsize length);
