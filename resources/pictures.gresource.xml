<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file preprocess="xml-stripblanks">qf-examples-menu.ui</file>
    <file preprocess="xml-stripblanks">qf-import-dialog.ui</file>
    <file>examples/all-black.in</file>
    <file>examples/cat.in</file>
    <file>examples/fliptile-sample.in</file>
    <file>examples/heart.in</file>
    <file>examples/impossible.in</file>
    <file>examples/knight.board</file>
    <file>examples/paintable.in</file>
    <file>examples/planet.in</file>
    <file>examples/ring.board</file>
    <file>examples/sailboat.in</file>
    <file>examples/slikar-sample-1.in</file>
    <file>examples/slikar-sample-2.in</file>
    <file>examples/slikar-sample-3.in</file>
    <file>examples/smile.board</file>
    <file>examples/torus.board</file>
  </gresource>
  <gresource prefix="/io/github/quadflip/Quadflip/icons/scalable/apps">
    <file alias="io.github.quadflip.Quadflip.svg">icons/hicolor/scalable/apps/io.github.quadflip.Quadflip.svg</file>
    <file alias="io.github.quadflip.Quadflip-symbolic.svg">icons/hicolor/symbolic/apps/io.github.quadflip.Quadflip-symbolic.svg</file>
  </gresource>
</gresources>
