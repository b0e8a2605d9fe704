<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file>css/rules.css</file>
    <file preprocess="xml-stripblanks">qf-guide.ui</file>
    <file preprocess="xml-stripblanks">qf-rules-panel.ui</file>
  </gresource>
</gresources>
