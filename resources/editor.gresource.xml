<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file>css/editor.css</file>
    <file>icons/scalable/actions/qf-brush-size-symbolic.svg</file>
    <file>icons/scalable/actions/qf-go-to-cell-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-fill-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-hole-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-line-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-pencil-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-select-symbolic.svg</file>
    <file preprocess="xml-stripblanks">qf-resize-dialog.ui</file>
    <file preprocess="xml-stripblanks">qf-stage.ui</file>
    <file preprocess="xml-stripblanks">qf-status-line.ui</file>
    <file preprocess="xml-stripblanks">qf-toolbar.ui</file>
    <file preprocess="xml-stripblanks">qf-view-switcher.ui</file>
    <file preprocess="xml-stripblanks">qf-workspace.ui</file>
  </gresource>
</gresources>
