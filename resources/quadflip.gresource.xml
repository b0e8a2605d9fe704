<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file>qf-answer-list.ui</file>
    <file>qf-answer-row.ui</file>
    <file>qf-choice-card.ui</file>
    <file>qf-choice-dialog.ui</file>
    <file>qf-design-section.ui</file>
    <file>qf-examples-menu.ui</file>
    <file>qf-export-dialog.ui</file>
    <file>qf-game-section.ui</file>
    <file>qf-guide.ui</file>
    <file>qf-header-bar.ui</file>
    <file>qf-headline.ui</file>
    <file>qf-import-dialog.ui</file>
    <file>qf-legend.ui</file>
    <file>qf-new-dialog.ui</file>
    <file>qf-choice-table.ui</file>
    <file>qf-package-dialog.ui</file>
    <file>qf-resize-dialog.ui</file>
    <file>qf-rules-page.ui</file>
    <file>qf-scan-dialog.ui</file>
    <file>qf-side-pages.ui</file>
    <file>qf-sidebar.ui</file>
    <file>qf-symbols-dialog.ui</file>
    <file>qf-canvas-area.ui</file>
    <file>qf-start-page.ui</file>
    <file>qf-start-tile.ui</file>
    <file>qf-status-line.ui</file>
    <file>qf-steps.ui</file>
    <file>qf-grade-dialog.ui</file>
    <file>qf-limits-form.ui</file>
    <file>qf-program-panel.ui</file>
    <file>qf-result-row.ui</file>
    <file>qf-test-results.ui</file>
    <file>qf-test-texts.ui</file>
    <file>qf-tool-buttons.ui</file>
    <file>qf-toolbar.ui</file>
    <file>qf-view-switcher.ui</file>
    <file>qf-window.ui</file>
    <file>qf-workspace.ui</file>
    <file alias="gtk/help-overlay.ui">qf-shortcuts.ui</file>

    <file>style.css</file>
    <file>css/editor.css</file>
    <file>css/programs.css</file>
    <file>css/rules.css</file>
    <file>css/scan.css</file>
    <file>css/sidebar.css</file>
    <file>css/start.css</file>
    <file>css/window.css</file>

    <file>icons/scalable/actions/qf-symmetry-both-symbolic.svg</file>
    <file>icons/scalable/actions/qf-symmetry-left-right-symbolic.svg</file>
    <file>icons/scalable/actions/qf-symmetry-top-bottom-symbolic.svg</file>
    <file>icons/scalable/actions/qf-views-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-ellipse-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-fill-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-filled-ellipse-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-filled-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-hole-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-line-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-pencil-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-select-symbolic.svg</file>
    <file>icons/scalable/actions/qf-tool-shapes-symbolic.svg</file>

    <file>examples/all-black.in</file>
    <file>examples/cat.in</file>
    <file>examples/fliptile-sample.in</file>
    <file>examples/heart.in</file>
    <file>examples/impossible.in</file>
    <file>examples/knight.txt</file>
    <file>examples/paintable.in</file>
    <file>examples/planet.in</file>
    <file>examples/ring.txt</file>
    <file>examples/sailboat.in</file>
    <file>examples/slikar-sample-1.in</file>
    <file>examples/slikar-sample-2.in</file>
    <file>examples/slikar-sample-3.in</file>
    <file>examples/smile.txt</file>
    <file>examples/torus.txt</file>
    <file>examples/cubes.txt</file>
    <file>examples/lamps.txt</file>
    <file>examples/levers.txt</file>
  </gresource>
  <gresource prefix="/io/github/quadflip/Quadflip/icons/scalable/apps">
    <file alias="io.github.quadflip.Quadflip.svg">icons/hicolor/scalable/apps/io.github.quadflip.Quadflip.svg</file>
    <file alias="io.github.quadflip.Quadflip-symbolic.svg">icons/hicolor/symbolic/apps/io.github.quadflip.Quadflip-symbolic.svg</file>
  </gresource>
</gresources>
