app_sources += files(
  'qf-answer-list.c',
  'qf-answer-row.c',
  'qf-answer-transfer.c',
  'qf-choice-card.c',
  'qf-description.c',
  'qf-game-section.c',
  'qf-headline.c',
  'qf-legend.c',
  'qf-choice-table.c',
  'qf-section.c',
  'qf-sidebar.c',
  'qf-steps.c',
)
