#pragma once

#include "mock-board.h"

/* A made-up screenshot, and the truth about it. A seed always gives the same one. */
typedef struct
{
  GBytes *file; /* a PNG or a JPEG */
  MockBoard board;
  QfPoint corners[4]; /* of the board, as roughly as a person would give them */
} MockShot;

typedef enum
{
  SETTING_ANY, /* one of the next four */
  SETTING_CROPPED,
  SETTING_WINDOW,
  SETTING_PHONE,
  SETTING_DESKTOP,
  SETTING_4K,
  SETTING_PHOTO, /* of a screen, aslant and unevenly lit */
} Setting;

/* With N_STYLES, there is clutter in the place of the board. */
MockShot *mock_shot_new (Style style, Setting setting, guint32 seed);
void mock_shot_free (MockShot *self);

QfPhoto *mock_shot_decode (const MockShot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MockShot, mock_shot_free)
