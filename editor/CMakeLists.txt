add_library(chainfall_editor STATIC
    actions/board_actions.cpp
    actions/clipboard.cpp
    actions/edit_actions.cpp
    actions/file_actions.cpp
    actions/help_actions.cpp
    actions/language_actions.cpp
    actions/level_actions.cpp
    actions/make_action.cpp
    actions/pack_actions.cpp
    actions/tool_actions.cpp
    application.cpp
    board/board_canvas.cpp
    board/board_focus.cpp
    board/board_page.cpp
    board/cell_view.cpp
    board/palette_bar.cpp
    board/reveal_strip.cpp
    board/solver_marks.cpp
    board/strokes.cpp
    board/timeline.cpp
    board/timeline_bar.cpp
    dialogs/file_dialogs.cpp
    dialogs/generate_dialog.cpp
    dialogs/install_dialog.cpp
    dialogs/manual.cpp
    dialogs/mend_dialog.cpp
    dialogs/messages.cpp
    dialogs/recovery_dialog.cpp
    dialogs/share_dialog.cpp
    dialogs/swap_colors_dialog.cpp
    dialogs/translate_dialog.cpp
    dialogs/unique_dialog.cpp
    document/document.cpp
    document/level_mime.cpp
    document/list_change.cpp
    document/list_edits.cpp
    document/templates.cpp
    document/workbench.cpp
    editor_window.cpp
    edits/attack_edits.cpp
    edits/board_edits.cpp
    edits/board_facts.cpp
    edits/painting.cpp
    edits/pieces.cpp
    files/exporter.cpp
    files/pack_file.cpp
    files/preferences.cpp
    overview/comparison.cpp
    overview/difficulty_curve.cpp
    overview/level_table.cpp
    overview/overview.cpp
    panels/bot_box.cpp
    panels/bot_plot.cpp
    panels/docks.cpp
    panels/form.cpp
    panels/icons.cpp
    panels/lens_box.cpp
    panels/level_bindings.cpp
    panels/level_delegate.cpp
    panels/level_form.cpp
    panels/level_form_keys.cpp
    panels/level_list.cpp
    panels/level_model.cpp
    panels/level_view.cpp
    panels/notice_bar.cpp
    panels/pack_form.cpp
    panels/problem_list.cpp
    panels/solution_list.cpp
    panels/solver_panel.cpp
    panels/status_line.cpp
    panels/tool_help.cpp
    playtest/test_view.cpp
    proof/card.cpp
    proof/listing.cpp
    proof/pack_review.cpp
    proof/problems.cpp
    proof/proof.cpp
    proof/prover.cpp
    proof/tone.cpp
    proof/verdict_text.cpp
    speech/commentary.cpp
    storage/backup.cpp
    storage/disk_watch.cpp
    storage/file_names.cpp
    storage/installation.cpp
    storage/pack_store.cpp
    storage/recovery.cpp
    suggestions/gallery.cpp
    suggestions/suggestion_panel.cpp
    suggestions/variant_card.cpp)

chainfall_use_view(chainfall_editor)
target_include_directories(chainfall_editor PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_editor PUBLIC chainfall_cards chainfall_formats chainfall_solver chainfall_store chainfall_view)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/icons/*.svg)
qt_add_resources(chainfall_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/editor*.png ${PROJECT_SOURCE_DIR}/docs/images/pack-*.png)
qt_add_resources(chainfall_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(chainfall-editor WIN32 main.cpp)
target_link_libraries(chainfall-editor PRIVATE chainfall_editor)
