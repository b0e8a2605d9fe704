formats_sources += files(
  'qf-board.c',
  'qf-digits.c',
  'qf-game-id.c',
  'qf-notation.c',
  'qf-read-answer.c',
  'qf-second-look.c',
  'qf-text-header.c',
  'qf-text-record.c',
  'qf-text-token.c',
  'qf-text.c',
  'qf-validate.c',
  'qf-wire-text.c',
)
