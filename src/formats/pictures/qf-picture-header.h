#pragma once

#include "qf-geometry.h"

/* The facts in a picture file's header, known before any pixel is decoded. They are parsed here
 * because gdk-pixbuf, when built on glycin, cannot report a size without decoding the picture. */
typedef struct
{
  const char *type;    /* gdk-pixbuf's name for the format, or NULL if it is not recognised */
  QfSize size;         /* zeros if the size is not within the bytes given */
  gboolean ended;      /* for PNG and JPEG: the end marker was found */
  gboolean is_bilevel; /* an upright, opaque PNG with one bit for each black or white pixel */
  struct
  {
    gsize offset, length;
    int orientation; /* the EXIF orientation from 1 to 8, or 0 */
  } exif;            /* for PNG: the position of the eXIf chunk */
} QfPictureHeader;

/* @bytes are a whole file, or only its start. */
QfPictureHeader qf_picture_header_parse (const guchar *bytes, gsize length);
