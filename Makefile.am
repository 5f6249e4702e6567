AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir)/tests -I. \
    $(NCURSES_CFLAGS) $(TERMKEY_CFLAGS) $(UCHARDET_CFLAGS) $(JANSSON_CFLAGS) $(ARCHIVE_CFLAGS) \
    $(ZLIB_CFLAGS) $(CURL_CFLAGS) $(TESTING_CFLAGS)
# Fused multiply-add is off so that a seed gives the same game on every processor. The playouts
# join conditions with & and | on purpose, to avoid branches.
AM_CFLAGS = -std=c11 -fno-math-errno -ffp-contract=off $(WERROR) -Wall -Wextra -Wpedantic -Wshadow \
    -Wconversion -Wno-sign-conversion -Wstrict-prototypes -Wmissing-prototypes -Wvla \
    -Wno-bitwise-instead-of-logical -Wno-enum-float-conversion

# One library a layer, from the top down. Each uses only those after it.
noinst_LIBRARIES = libcli.a libterm.a libui.a libplain.a libgtp.a libsession.a libonline.a libtable.a \
    libteach.a libdiagram.a liblibrary.a libstorage.a libplay.a libengine.a librecord.a librules.a libbase.a
GAME_LIBS = $(noinst_LIBRARIES) $(NCURSES_LIBS) $(TERMKEY_LIBS)

$(libcli_a_OBJECTS) $(libplain_a_OBJECTS) $(libgtp_a_OBJECTS) $(libsession_a_OBJECTS) \
    $(libonline_a_OBJECTS) $(libtable_a_OBJECTS) $(libteach_a_OBJECTS) $(libdiagram_a_OBJECTS) \
    $(libstorage_a_OBJECTS) $(libplay_a_OBJECTS) $(libui_a_OBJECTS): CFLAGS += $(COLD_CFLAGS)

# These have the version in them, which comes from the command line.
$(tengen_OBJECTS) $(libcli_a_OBJECTS) $(libgtp_a_OBJECTS) $(libonline_a_OBJECTS) \
    $(libengine_a_OBJECTS) $(librecord_a_OBJECTS): $(top_srcdir)/configure.ac

bin_PROGRAMS = tengen
tengen_SOURCES = src/main.c
tengen_LDADD = $(GAME_LIBS)
tengen_DEPENDENCIES = $(noinst_LIBRARIES)

libcli_a_SOURCES = \
    src/cli/bench.c src/cli/commands.h src/cli/complain.c src/cli/complete.c src/cli/diagram.c \
    src/cli/engine.c src/cli/engine.h src/cli/find.c src/cli/guest.c src/cli/identity.c \
    src/cli/identity.h src/cli/online.c src/cli/option_table.c src/cli/option_table.h \
    src/cli/options.c src/cli/options.h src/cli/output.c src/cli/output.h src/cli/play.c \
    src/cli/print.c src/cli/progress.c src/cli/rank.c src/cli/review.c src/cli/solve.c \
    src/cli/visit.c src/cli/visit.h
libterm_a_SOURCES = \
    src/term/keyboard.c src/term/keyboard.h src/term/loop.c src/term/loop.h src/term/pacer.c \
    src/term/pacer.h src/term/picture/artist.c src/term/picture/artist.h src/term/picture/image.c \
    src/term/picture/image.h src/term/picture/kitty.c src/term/picture/kitty.h \
    src/term/picture/lettering.c src/term/picture/lettering.h src/term/picture/mosaic.c \
    src/term/picture/mosaic.h src/term/picture/sixel.c src/term/picture/sixel.h src/term/probe.c \
    src/term/probe.h src/term/signals.c src/term/signals.h src/term/splitter.c src/term/splitter.h \
    src/term/terminal.c src/term/terminal.h
libui_a_SOURCES = \
    src/ui/app.c src/ui/app.h src/ui/screens/course_list.c src/ui/screens/engine_question.c \
    src/ui/screens/explorer_panel.c src/ui/screens/explorer_panel.h src/ui/screens/game.c \
    src/ui/screens/help.c src/ui/screens/home.c src/ui/screens/new_game.c \
    src/ui/screens/rank_choice.c src/ui/screens/rating.c src/ui/screens/record_list.c \
    src/ui/screens/screen.c src/ui/screens/screen.h src/ui/screens/settings.c \
    src/ui/screens/showpiece.c src/ui/screens/showpiece.h src/ui/screens/stock.c \
    src/ui/screens/study.c src/ui/screens/study_panel.c src/ui/screens/study_panel.h \
    src/ui/screens/table_list.c src/ui/screens/task.c src/ui/screens/topics.c \
    src/ui/screens/topics.h src/ui/widgets/candidate.c src/ui/widgets/candidate.h \
    src/ui/widgets/canvas.c src/ui/widgets/canvas.h src/ui/widgets/event.h src/ui/widgets/footer.c \
    src/ui/widgets/footer.h src/ui/widgets/furniture.c src/ui/widgets/furniture.h \
    src/ui/widgets/goban.c src/ui/widgets/goban.h src/ui/widgets/goban_large.c \
    src/ui/widgets/goban_picture.c src/ui/widgets/goban_small.c src/ui/widgets/graph.c \
    src/ui/widgets/graph.h src/ui/widgets/keys.c src/ui/widgets/keys.h src/ui/widgets/layout.c \
    src/ui/widgets/layout.h src/ui/widgets/list.c src/ui/widgets/list.h src/ui/widgets/moment.c \
    src/ui/widgets/moment.h src/ui/widgets/panel.c src/ui/widgets/panel.h src/ui/widgets/prompt.c \
    src/ui/widgets/prompt.h src/ui/widgets/spot.h src/ui/widgets/theme.c src/ui/widgets/theme.h \
    src/ui/widgets/tile.h src/ui/widgets/tree.c src/ui/widgets/tree.h
libgtp_a_SOURCES = \
    src/gtp/analysis_commands.c src/gtp/board_commands.c src/gtp/clock.c src/gtp/clock.h \
    src/gtp/engine_commands.c src/gtp/gtp.c src/gtp/gtp.h src/gtp/network_commands.c \
    src/gtp/rules_commands.c src/gtp/server.c src/gtp/server.h src/gtp/time_commands.c
libplain_a_SOURCES = \
    src/plain/commands.c src/plain/commands.h src/plain/plain.c src/plain/plain.h
libsession_a_SOURCES = \
    src/session/choices.c src/session/choices.h src/session/commands.c src/session/common/action.c \
    src/session/common/action.h src/session/common/actions.def src/session/common/activity.c \
    src/session/common/activity.h src/session/common/describe.c src/session/common/describe.h \
    src/session/common/face.c src/session/common/face.h src/session/common/libraries.c \
    src/session/common/libraries.h src/session/common/messages.c src/session/common/messages.h \
    src/session/common/profile.c src/session/common/profile.h src/session/common/profile_options.h \
    src/session/common/rating_words.c src/session/common/rating_words.h \
    src/session/common/reviews.c src/session/common/reviews.h src/session/common/shown_line.c \
    src/session/common/shown_line.h src/session/common/terms.c src/session/common/terms.h \
    src/session/common/view.c src/session/common/view.h src/session/descriptions.c \
    src/session/descriptions.h src/session/files.c src/session/files.h src/session/game/counting.c \
    src/session/game/counting.h src/session/game/debriefing.c src/session/game/debriefing.h \
    src/session/game/game.c src/session/game/game.h src/session/game/game_status.h \
    src/session/game/game_view.h src/session/game/game_words.c src/session/game/game_words.h \
    src/session/game/local_game.c src/session/game/local_game.h src/session/game/pages.c \
    src/session/game/saved_games.c src/session/game/saved_games.h src/session/game/server_game.c \
    src/session/game/server_game.h src/session/game/server_news.c src/session/game/server_news.h \
    src/session/game/server_words.c src/session/game/server_words.h \
    src/session/game/table_game.c src/session/game/table_game.h src/session/game/table_list.c \
    src/session/game/table_list.h src/session/game/table_words.c src/session/game/table_words.h \
    src/session/game/viewing.c src/session/game/viewing.h src/session/games.c src/session/games.h \
    src/session/learn/course_list.c src/session/learn/course_list.h src/session/learn/drilling.c \
    src/session/learn/drilling.h src/session/learn/home.c src/session/learn/home.h \
    src/session/learn/home_view.h src/session/learn/lesson.c src/session/learn/lesson.h \
    src/session/learn/lesson_state.h src/session/learn/lesson_view.c \
    src/session/learn/lesson_view.h src/session/learn/path.c src/session/learn/path.h \
    src/session/learn/problem_set.c src/session/learn/problem_set.h \
    src/session/learn/problem_state.h src/session/learn/problem_view.c \
    src/session/learn/problem_view.h src/session/learn/problems.c src/session/learn/problems.h \
    src/session/learn/progress.c src/session/learn/progress.h src/session/lists/hit_list.c \
    src/session/lists/hit_list.h src/session/lists/record_list.c src/session/lists/record_list.h \
    src/session/navigation.c src/session/navigation.h src/session/online/challenges.c \
    src/session/online/challenges.h src/session/online/server_lobby.c \
    src/session/online/server_lobby.h src/session/opening.c src/session/opening.h \
    src/session/paste.c src/session/paste.h src/session/preferences.c src/session/preferences.h \
    src/session/session.h src/session/state.c src/session/state.h src/session/study/area.c \
    src/session/study/area.h src/session/study/browsing.c src/session/study/browsing.h \
    src/session/study/editing.c src/session/study/editing.h src/session/study/explorer.c \
    src/session/study/explorer.h src/session/study/explorer_view.c \
    src/session/study/explorer_view.h src/session/study/guessing.c src/session/study/guessing.h \
    src/session/study/jobs.c src/session/study/jobs.h src/session/study/live.c \
    src/session/study/live.h src/session/study/node_notes.c src/session/study/node_notes.h \
    src/session/study/reviewing.c src/session/study/reviewing.h src/session/study/saving.c \
    src/session/study/saving.h src/session/study/sharing.c src/session/study/sharing.h \
    src/session/study/source.c src/session/study/source.h src/session/study/state.h \
    src/session/study/study.c src/session/study/study.h src/session/study/study_view.h \
    src/session/study/together.c src/session/study/together.h src/session/study/turning.c \
    src/session/study/turning.h src/session/study/viewing.c src/session/study/viewing.h \
    src/session/study/what_if.c src/session/study/what_if.h src/session/study/words.c \
    src/session/study/words.h src/session/views.c src/session/work.c
libonline_a_SOURCES = \
    src/online/account.c src/online/account.h src/online/channel.c src/online/channel.h \
    src/online/client.c src/online/client.h src/online/connection.c src/online/connection.h \
    src/online/download.c src/online/download.h src/online/entries.c src/online/entries.h \
    src/online/fields.c src/online/fields.h src/online/game_data.c src/online/game_data.h \
    src/online/game_link.c src/online/game_link.h src/online/matchmaking.c \
    src/online/matchmaking.h src/online/own_games.c src/online/own_games.h \
    src/online/remote_game.c src/online/remote_game.h src/online/server_terms.c \
    src/online/server_terms.h src/online/transport/http.h src/online/transport/server.h \
    src/online/transport/transfer.h src/online/transport/websocket.h
if HAVE_ONLINE
libonline_a_SOURCES += \
    src/online/transport/http.c src/online/transport/server.c src/online/transport/transfer.c \
    src/online/transport/websocket.c
else
libonline_a_SOURCES += src/online/transport/absent.c
endif
libtable_a_SOURCES = \
    src/table/club.c src/table/club.h src/table/folder.c src/table/folder.h src/table/gallery.c \
    src/table/gallery.h src/table/listing.c src/table/listing.h src/table/lobby.c \
    src/table/lobby.h src/table/log.c src/table/log.h src/table/referee.c src/table/referee.h \
    src/table/room.c src/table/room.h src/table/room_files.c src/table/room_files.h \
    src/table/room_log.c src/table/room_log.h src/table/shared_board.c src/table/shared_board.h \
    src/table/snapshot.c src/table/snapshot.h src/table/table.c src/table/table.h \
    src/table/ticket.c src/table/ticket.h src/table/visitor.c src/table/visitor.h
libteach_a_SOURCES = \
    src/teach/coach.c src/teach/coach.h src/teach/course/course.c src/teach/course/course.h \
    src/teach/course/course_builtin.c src/teach/course/curriculum.c src/teach/course/curriculum.h \
    src/teach/course/exercise.c src/teach/course/exercise.h src/teach/course/exercise_words.c \
    src/teach/course/exercise_words.h src/teach/course/first_capture.c \
    src/teach/course/first_capture.h src/teach/course/goal.c src/teach/course/goal.h \
    src/teach/course/own_puzzles.c src/teach/course/own_puzzles.h src/teach/course/sparring.c \
    src/teach/course/sparring.h src/teach/drill.c src/teach/drill.h src/teach/hints.c \
    src/teach/hints.h src/teach/joseki_drill.c src/teach/joseki_drill.h src/teach/local_fight.c \
    src/teach/local_fight.h src/teach/problem.c src/teach/problem.h src/teach/problem_judge.c \
    src/teach/problem_judge.h src/teach/proof.c src/teach/proof.h src/teach/reasons/area_claim.c \
    src/teach/reasons/case.c src/teach/reasons/case.h src/teach/reasons/diagnosis.c \
    src/teach/reasons/diagnosis.h src/teach/reasons/evidence.c src/teach/reasons/evidence.h \
    src/teach/reasons/explainer.c src/teach/reasons/explainer.h src/teach/reasons/fault.c \
    src/teach/reasons/group.c src/teach/reasons/group.h src/teach/reasons/marks.c \
    src/teach/reasons/marks.h src/teach/reasons/move_loss.c src/teach/reasons/move_loss.h \
    src/teach/reasons/reason.c src/teach/reasons/reason.h src/teach/reasons/shape.c \
    src/teach/reasons/stones_claim.c src/teach/reasons/tactic.c src/teach/reasons/tactic.h \
    src/teach/reasons/trial.c src/teach/reasons/trial.h src/teach/review/annotate.c \
    src/teach/review/annotate.h src/teach/review/debrief.c src/teach/review/debrief.h \
    src/teach/review/episode.c src/teach/review/episode.h src/teach/review/explanation_json.c \
    src/teach/review/explanation_json.h src/teach/review/findings.c src/teach/review/findings.h \
    src/teach/review/practice.c src/teach/review/practice.h src/teach/review/remedy.c \
    src/teach/review/remedy.h src/teach/review/review.c src/teach/review/review.h \
    src/teach/review/schedule.c src/teach/review/schedule.h src/teach/review/shelf.c \
    src/teach/review/shelf.h src/teach/review/state.h src/teach/review/stored.c \
    src/teach/review/stored.h src/teach/review/summary.c src/teach/review/summary.h \
    src/teach/review/trend_words.c src/teach/review/trend_words.h src/teach/review/trends.c \
    src/teach/review/trends.h src/teach/review/words.c src/teach/review/words.h src/teach/tips.c \
    src/teach/tips.h src/teach/tsumego.c src/teach/tsumego.h
libplay_a_SOURCES = \
    src/play/analyst.c src/play/analyst.h src/play/computer.c src/play/computer.h \
    src/play/estimate.c src/play/estimate.h src/play/gtp_client.c src/play/gtp_client.h \
    src/play/gtp_link.c src/play/gtp_link.h src/play/gtp_script.c src/play/gtp_script.h \
    src/play/lead_curve.c src/play/lead_curve.h src/play/match.c src/play/match.h \
    src/play/match_runner.c src/play/match_runner.h src/play/nickname.c src/play/nickname.h \
    src/play/odds.c src/play/odds.h src/play/quota.c src/play/quota.h src/play/report.c \
    src/play/report.h src/play/setup.c src/play/setup.h src/play/time_budget.c \
    src/play/time_budget.h src/play/timing.c src/play/timing.h
libengine_a_SOURCES = \
    src/engine/analysis.c src/engine/analysis.h src/engine/dead_stones.c src/engine/dead_stones.h \
    src/engine/final_status.c src/engine/final_status.h src/engine/imitation.c \
    src/engine/imitation.h src/engine/katago/blocks.c src/engine/katago/blocks.h \
    src/engine/katago/builder.c src/engine/katago/builder.h src/engine/katago/cache.c \
    src/engine/katago/cache.h src/engine/katago/features.c src/engine/katago/features.h \
    src/engine/katago/forward.c src/engine/katago/forward.h src/engine/katago/katago.c \
    src/engine/katago/katago.h src/engine/katago/kernels/attention.h \
    src/engine/katago/kernels/avx2.c src/engine/katago/kernels/avx2.h \
    src/engine/katago/kernels/avx512.c src/engine/katago/kernels/avx512.h \
    src/engine/katago/kernels/avx512_vnni.c src/engine/katago/kernels/avx_vnni.c \
    src/engine/katago/kernels/neon.c src/engine/katago/kernels/operations.h \
    src/engine/katago/kernels/portable.c src/engine/katago/kernels/product.h \
    src/engine/katago/kernels/rows.h src/engine/katago/kernels/tensor_kernel.c \
    src/engine/katago/kernels/tensor_kernel.h src/engine/katago/kernels/toom_cook.h \
    src/engine/katago/kernels/vectors.h src/engine/katago/kernels/winograd.h \
    src/engine/katago/model_file.c src/engine/katago/model_file.h src/engine/katago/parts.c \
    src/engine/katago/parts.h src/engine/katago/plan.h src/engine/katago/prediction.c \
    src/engine/katago/prediction.h src/engine/katago/stream.c src/engine/katago/stream.h \
    src/engine/level.c src/engine/level.h src/engine/mcts/mcts.c src/engine/mcts/mcts.h \
    src/engine/mcts/nodes.c src/engine/mcts/nodes.h src/engine/mcts/playout.c \
    src/engine/mcts/playout.h src/engine/mcts/playout_ownership.c \
    src/engine/mcts/playout_ownership.h src/engine/mcts/playout_policy.c \
    src/engine/mcts/playout_policy.h src/engine/mcts_player.c src/engine/mcts_player.h \
    src/engine/models.c src/engine/models.h src/engine/move_filter.c src/engine/move_filter.h \
    src/engine/net/evaluation.c src/engine/net/evaluation.h src/engine/net/human.c \
    src/engine/net/human.h src/engine/net/human_builtin.c src/engine/net/kernels/avx2.c \
    src/engine/net/kernels/avx2.h src/engine/net/kernels/avx2_patches.c \
    src/engine/net/kernels/avx512.c src/engine/net/kernels/dot.h src/engine/net/kernels/kernel.c \
    src/engine/net/kernels/kernel.h src/engine/net/kernels/neon.c src/engine/net/kernels/pool.h \
    src/engine/net/kernels/portable.c src/engine/net/kernels/tile.h src/engine/net/network.c \
    src/engine/net/network.h src/engine/net/network_builtin.c src/engine/net/planes.c \
    src/engine/net/planes.h src/engine/open_ground.c src/engine/open_ground.h \
    src/engine/patterns/facts.c src/engine/patterns/features.h src/engine/patterns/pattern_keys.c \
    src/engine/patterns/prior.c src/engine/patterns/prior.h src/engine/patterns/weights.c \
    src/engine/patterns/weights.h src/engine/player.h src/engine/prospects.c \
    src/engine/prospects.h src/engine/puct/global.c src/engine/puct/global.h \
    src/engine/puct/graph.c src/engine/puct/graph.h src/engine/puct/local.c \
    src/engine/puct/local.h src/engine/puct/puct.c src/engine/puct/puct.h src/engine/puct_player.c \
    src/engine/puct_player.h src/engine/rank_estimate.c src/engine/rank_estimate.h \
    src/engine/search/candidate.h src/engine/search/evaluator.c src/engine/search/evaluator.h \
    src/engine/search/input.c src/engine/search/input.h src/engine/search/ownership.c \
    src/engine/search/ownership.h src/engine/search/position.c src/engine/search/position.h \
    src/engine/search/tuning.h src/engine/tactics/eyes.c src/engine/tactics/eyes.h \
    src/engine/tactics/framing.c src/engine/tactics/framing.h src/engine/tactics/ladder.c \
    src/engine/tactics/ladder.h src/engine/tactics/mirror.c src/engine/tactics/mirror.h \
    src/engine/tactics/solver.c src/engine/tactics/solver.h src/engine/tactics/solver_line.c \
    src/engine/tactics/solver_line.h src/engine/tactics/solver_reply.c \
    src/engine/tactics/solver_reply.h src/engine/tactics/tactics.c src/engine/tactics/tactics.h \
    src/engine/turn.c src/engine/turn.h src/engine/x86/avx2.h src/engine/x86/avx512.h
librecord_a_SOURCES = \
    src/record/collection.c src/record/collection.h src/record/editor.c src/record/editor.h \
    src/record/file_names.c src/record/file_names.h src/record/foreign.c src/record/foreign.h \
    src/record/game_info.c src/record/game_info.h src/record/gib.c src/record/ngf.c \
    src/record/notes.c src/record/notes.h src/record/reader.c src/record/reader.h \
    src/record/record.c src/record/record.h src/record/record_write.c src/record/recorded_lead.c \
    src/record/recorded_lead.h src/record/scan.c src/record/scan.h src/record/sgf.h \
    src/record/sgf_read.c src/record/sgf_write.c src/record/terms.c src/record/terms.h \
    src/record/transform.c src/record/transform.h src/record/ugf.c src/record/walk.c \
    src/record/walk.h
librules_a_SOURCES = \
    src/rules/alive.c src/rules/alive.h src/rules/board.c src/rules/board.h src/rules/diagram.c \
    src/rules/diagram.h src/rules/false_eyes.c src/rules/false_eyes.h \
    src/rules/game.c src/rules/game.h src/rules/history.c src/rules/history.h \
    src/rules/navigator.c src/rules/navigator.h src/rules/point.c src/rules/point.h \
    src/rules/rank.c src/rules/rank.h src/rules/region.c src/rules/region.h src/rules/ruleset.c \
    src/rules/ruleset.h src/rules/score.c src/rules/score.h src/rules/seki.c src/rules/seki.h \
    src/rules/symmetry.h src/rules/tree.c src/rules/tree.h src/rules/window.c src/rules/window.h
libdiagram_a_SOURCES = \
    src/diagram/export.c src/diagram/export.h src/diagram/figure.c src/diagram/figure.h \
    src/diagram/page.c src/diagram/page.h src/diagram/senseis.c src/diagram/senseis.h \
    src/diagram/svg.c src/diagram/svg.h

liblibrary_a_SOURCES = \
    src/library/book.c src/library/book.h src/library/book_builtin.c src/library/departure.c \
    src/library/departure.h src/library/filter.c src/library/filter.h src/library/index.c \
    src/library/index.h src/library/joseki_names.c src/library/joseki_names.h \
    src/library/library.c src/library/library.h src/library/opening.c src/library/opening.h \
    src/library/pattern.c src/library/pattern.h src/library/search.c src/library/search.h \
    src/library/segment.c src/library/segment.h src/library/segment_writer.c \
    src/library/segment_writer.h src/library/words.c src/library/words.h

libstorage_a_SOURCES = \
    src/storage/append_file.c src/storage/append_file.h src/storage/days.c src/storage/days.h \
    src/storage/game_files.c src/storage/game_files.h src/storage/glicko.c src/storage/glicko.h \
    src/storage/progress.c src/storage/progress.h src/storage/rating.c src/storage/rating.h \
    src/storage/record_file.c src/storage/record_file.h src/storage/recovery.c \
    src/storage/recovery.h src/storage/results.c src/storage/results.h src/storage/review_files.c \
    src/storage/review_files.h src/storage/saved.c src/storage/saved.h src/storage/settings.c \
    src/storage/settings.h src/storage/storage.c src/storage/storage.h src/storage/suggestion.c \
    src/storage/suggestion.h
libbase_a_SOURCES = \
    src/base/base64.c src/base/base64.h src/base/charset.c src/base/charset.h src/base/clock.c \
    src/base/clock.h src/base/decoding.c src/base/decoding.h src/base/error.c src/base/error.h \
    src/base/file.c src/base/file.h src/base/file_write.c src/base/file_write.h src/base/folder.c \
    src/base/folder.h src/base/json.c src/base/json.h src/base/memory.c src/base/memory.h \
    src/base/numbers.h src/base/parse.c src/base/parse.h src/base/platform.c src/base/platform.h \
    src/base/rng.c src/base/rng.h src/base/signals.c src/base/signals.h src/base/stored.h \
    src/base/template.c src/base/template.h src/base/text.c src/base/text.h src/base/unpacker.c \
    src/base/unpacker.h src/base/utf8.c src/base/utf8.h src/base/wait.c src/base/wait.h

CLEANFILES = patterns.inc network.inc human.inc lessons.inc puzzles.inc book.inc train-network.so $(EXTRA_PROGRAMS)
LIST_BYTES = $(SED) 's/[0-9][0-9]*/&,/g' >$@.new && mv $@.new $@
src/engine/patterns/weights.$(OBJEXT): patterns.inc
patterns.inc: src/engine/patterns/patterns.bin
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/engine/patterns/patterns.bin | $(LIST_BYTES)
src/engine/net/network_builtin.$(OBJEXT): network.inc
network.inc: src/engine/net/network.bin
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/engine/net/network.bin | $(LIST_BYTES)
src/engine/net/human_builtin.$(OBJEXT): human.inc
human.inc: src/engine/net/human.bin
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/engine/net/human.bin | $(LIST_BYTES)
src/teach/course/course_builtin.$(OBJEXT): lessons.inc puzzles.inc
COURSES = $(srcdir)/src/teach/course/first_course.txt $(srcdir)/src/teach/course/second_course.txt
lessons.inc: $(COURSES)
	$(AM_V_GEN)od -An -v -tu1 $(COURSES) | $(LIST_BYTES)
puzzles.inc: src/teach/course/puzzles.txt
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/teach/course/puzzles.txt | $(LIST_BYTES)
src/library/book_builtin.$(OBJEXT): book.inc
book.inc: src/library/book.sgf
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/library/book.sgf | $(LIST_BYTES)

dist_man_MANS = man/tengen.6 man/tengen.conf.5 man/tengen-hosting.7 man/tengen-gtp.7 \
    man/tengen-online.7 man/tengen-formats.5 man/tengen-internals.7 man/tengen-figures.7
completiondir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
fishdir = $(datadir)/fish/vendor_completions.d
COMPLETIONS = src/cli/completion/tengen src/cli/completion/_tengen src/cli/completion/tengen.fish

# The completions take the program's installed name, which --program-suffix and its like change.
NAME_PROGRAM = name=$$(echo tengen | $(SED) '$(transform)')
NAME_COMPLETIONS = $(NAME_PROGRAM); set -- '$(DESTDIR)$(completiondir)/'"$$name" \
    '$(DESTDIR)$(zshdir)/_'"$$name" '$(DESTDIR)$(fishdir)/'"$$name.fish"
install-data-local:
	$(NAME_COMPLETIONS); for source in $(COMPLETIONS); do \
	    $(MKDIR_P) "$${1%/*}" && \
	    $(SED) -e "/^complete /s/ tengen/ $$name/" -e "/^#compdef /s/ tengen/ $$name/" \
	        "$(srcdir)/$$source" >"$$1" && chmod 644 "$$1" && shift || exit 1; \
	done
uninstall-local:
	$(NAME_COMPLETIONS); rm -f "$$@"

installcheck-local:
	$(NAME_PROGRAM); cd / && \
	echo '(;SZ[5];B[cc])' | '$(DESTDIR)$(bindir)/'"$$name$(EXEEXT)" score - | grep 'Black wins'

EXTRA_DIST = bootstrap $(COMPLETIONS) \
    src/engine/patterns/patterns.bin src/engine/net/network.bin \
    src/engine/net/human.bin $(COURSES) src/teach/course/puzzles.txt src/library/book.sgf tests/data \
    $(TRAIN_NETWORK) $(srcdir)/src/train/network/*.py $(srcdir)/tests/measure/*.py \
    $(srcdir)/tests/networks/*.py $(srcdir)/tests/online/*.py

# Built only when named: see tengen-internals(7).
EXTRA_PROGRAMS = train-patterns find-puzzles find-openings \
    tests/measure/variant tests/measure/budgets tests/measure/fuzz \
    tests/measure/estimates tests/measure/ranks tests/measure/remote tests/measure/slow-link \
    tests/measure/problems tests/measure/counts tests/measure/judging tests/measure/finding
train_patterns_SOURCES = \
    src/train/corpus.c src/train/corpus.h src/train/patterns/learn.h src/train/patterns/logits.c src/train/patterns/main.c \
    src/train/patterns/shapes.c src/train/patterns/vocabulary.c
train_patterns_LDADD = libengine.a librecord.a librules.a libbase.a
train_patterns_DEPENDENCIES = $(train_patterns_LDADD)
find_puzzles_SOURCES = \
    src/train/puzzles/collection.c src/train/puzzles/collection.h \
    src/train/puzzles/endgame.c src/train/puzzles/endgame.h \
    src/train/puzzles/grade.c src/train/puzzles/grade.h \
    src/train/puzzles/puzzle.c src/train/puzzles/puzzle.h src/train/puzzles/main.c
find_puzzles_LDADD = $(noinst_LIBRARIES)
find_puzzles_DEPENDENCIES = $(noinst_LIBRARIES)
find_openings_SOURCES = \
    src/train/corpus.c src/train/openings/main.c src/train/openings/tally.c src/train/openings/tally.h
find_openings_LDADD = $(noinst_LIBRARIES)
find_openings_DEPENDENCIES = $(noinst_LIBRARIES)
TRAIN_NETWORK = \
    src/train/network/bridge.c src/train/network/bridge.h src/train/corpus.c \
    src/train/network/sampler.c src/train/network/sampler.h src/train/network/winograd.c \
    src/train/network/lanes.h src/train/network/product.c src/train/network/product.h \
    src/train/network/scales.h src/train/network/winograd.h
TRAIN_FLAGS = -O3
train-network.so: $(TRAIN_NETWORK) $(libengine_a_SOURCES) $(librecord_a_SOURCES) \
    $(librules_a_SOURCES) $(libbase_a_SOURCES) patterns.inc network.inc human.inc
	$(AM_V_CCLD)$(COMPILE) $(TRAIN_FLAGS) -march=native -ffp-contract=fast -fPIC -fno-semantic-interposition \
	    -shared -o $@ $$(printf '%s\n' $^ | grep '\.c$$') $(LIBS)
tests_measure_variant_LDADD = $(noinst_LIBRARIES)
tests_measure_variant_DEPENDENCIES = $(noinst_LIBRARIES)
tests_unit_winograd_CFLAGS = $(AM_CFLAGS) -march=native
tests_unit_winograd_SOURCES = tests/unit/winograd.c src/train/network/product.c src/train/network/winograd.c
tests_measure_ranks_SOURCES = tests/measure/ranks.c src/train/corpus.c
tests_measure_ranks_LDADD = $(noinst_LIBRARIES)
tests_measure_ranks_DEPENDENCIES = $(noinst_LIBRARIES)
tests_measure_problems_LDADD = $(noinst_LIBRARIES)
tests_measure_problems_DEPENDENCIES = $(noinst_LIBRARIES)
tests_measure_judging_LDADD = $(noinst_LIBRARIES)
tests_measure_judging_DEPENDENCIES = $(noinst_LIBRARIES)
tests_measure_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_measure_fuzz_LDADD = $(noinst_LIBRARIES)
tests_measure_fuzz_DEPENDENCIES = $(noinst_LIBRARIES)

.PHONY: measure budgets remote
measure: tengen$(EXEEXT) tests/measure/variant$(EXEEXT) tests/measure/counts$(EXEEXT) tests/measure/judging$(EXEEXT) \
    tests/measure/budgets$(EXEEXT) tests/measure/estimates$(EXEEXT) tests/measure/remote$(EXEEXT) \
    tests/measure/ranks$(EXEEXT) tests/measure/slow-link$(EXEEXT) tests/measure/problems$(EXEEXT) \
    tests/measure/finding$(EXEEXT)
budgets: measure
	$(AM_TESTS_ENVIRONMENT) tests/measure/budgets
remote: measure
	$(AM_TESTS_ENVIRONMENT) SLOW_LINK='$(abs_builddir)/tests/measure/slow-link' tests/measure/remote

# Each test program is built from the one source file of its name.
LDADD = libsupport.a $(GAME_LIBS) $(TESTING_LIBS)

if HAVE_TESTING
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = \
    tests/support/clock.c tests/support/clock.h tests/support/home.c tests/support/home.h \
    tests/support/learner.c tests/support/learner.h tests/support/naive.c tests/support/naive.h \
    tests/support/mock.c tests/support/mock.h tests/support/packing.c tests/support/packing.h \
    tests/support/person.c tests/support/person.h tests/support/ssh.c tests/support/ssh.h \
    tests/support/testing.c tests/support/testing.h tests/support/tty.c tests/support/tty.h \
    tests/support/whole_game.c tests/support/whole_game.h
check_PROGRAMS = \
    tests/terminal/guest tests/terminal/learning tests/terminal/link tests/terminal/networks \
    tests/terminal/pictures \
    tests/terminal/plain tests/terminal/playing tests/terminal/records tests/terminal/ssh \
    tests/terminal/study tests/terminal/tables tests/terminal/terminal tests/session/analysing \
    tests/session/archives tests/session/club tests/session/contract tests/session/counting tests/session/path \
    tests/session/surprises tests/session/editing tests/session/files \
    tests/session/finding tests/session/lesson tests/session/local_game tests/session/problems \
    tests/session/rating tests/session/saving tests/session/study tests/session/table_game \
    tests/session/exploring tests/session/sharing tests/session/together tests/unit/book tests/unit/server tests/unit/transform \
    tests/session/teaching tests/unit/collections tests/unit/curriculum tests/unit/dead_stones \
    tests/unit/diagnosis tests/unit/endings tests/unit/engines tests/unit/evaluator \
    tests/unit/formats tests/unit/gtp tests/unit/katago tests/unit/katago_inputs \
    tests/unit/input tests/unit/lessons tests/unit/library tests/unit/network tests/unit/player tests/unit/puzzles \
    tests/unit/ranks tests/unit/reasons tests/unit/review tests/unit/trends tests/session/reviews \
    tests/terminal/diagram tests/terminal/find tests/terminal/reviews tests/unit/rules tests/unit/score tests/unit/screen \
    tests/unit/settings tests/unit/sgf tests/unit/signatures tests/unit/sixel tests/unit/snapshots \
    tests/unit/storage tests/unit/table tests/unit/tactics tests/unit/teach tests/unit/timing \
    tests/unit/winograd
check_PROGRAMS += tests/kernels/compare tests/kernels/tensors tests/systems/charsets
TESTS = $(check_PROGRAMS)
if HAVE_ONLINE
check_PROGRAMS += tests/terminal/online
TESTS += tests/online/fetching.py tests/online/lobby.py tests/online/playing.py
endif
AM_TESTS_ENVIRONMENT = export PYTHONDONTWRITEBYTECODE=1 TENGEN='$(abs_builddir)/tengen' TEST_DATA='$(abs_srcdir)/tests/data';
else
check-local:
	@echo 'The tests need cmocka and libvterm (Debian: libcmocka-dev, libvterm-dev).' >&2; exit 1
endif
