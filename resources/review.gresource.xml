<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file>css/review.css</file>
    <file preprocess="xml-stripblanks">qf-answer-list.ui</file>
    <file preprocess="xml-stripblanks">qf-answer-row.ui</file>
    <file preprocess="xml-stripblanks">qf-game-panel.ui</file>
    <file preprocess="xml-stripblanks">qf-legend.ui</file>
    <file preprocess="xml-stripblanks">qf-option-table.ui</file>
    <file preprocess="xml-stripblanks">qf-sidebar.ui</file>
    <file preprocess="xml-stripblanks">qf-steps.ui</file>
    <file preprocess="xml-stripblanks">qf-summary.ui</file>
  </gresource>
</gresources>
