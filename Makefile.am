AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir)/tests -I. \
    $(NCURSES_CFLAGS) $(TERMKEY_CFLAGS) $(TESTING_CFLAGS)
# Fused multiply-add is off so that a seed gives the same game on every processor. The playouts
# join conditions with & and | on purpose, to avoid branches.
AM_CFLAGS = -std=c11 -fno-math-errno -ffp-contract=off $(WERROR) -Wall -Wextra -Wpedantic -Wshadow \
    -Wconversion -Wno-sign-conversion -Wstrict-prototypes -Wmissing-prototypes -Wvla \
    -Wno-bitwise-instead-of-logical

# One library a layer, from the top down. Each uses only those after it.
noinst_LIBRARIES = libcli.a libterm.a libui.a libplain.a libgtp.a libtable.a libteach.a \
    libplay.a libengine.a librecord.a librules.a libkernel.a libbase.a
GAME_LIBS = $(noinst_LIBRARIES) $(NCURSES_LIBS) $(TERMKEY_LIBS)

bin_PROGRAMS = tengen
tengen_SOURCES = src/main.c
tengen_LDADD = $(GAME_LIBS)
tengen_DEPENDENCIES = $(noinst_LIBRARIES)

libcli_a_SOURCES = \
    src/cli/bench.c src/cli/commands.h src/cli/complain.c src/cli/guest.c src/cli/identity.c \
    src/cli/identity.h src/cli/options.c src/cli/options.h src/cli/play.c src/cli/print.c \
    src/cli/review.c
libterm_a_SOURCES = \
    src/term/keyboard.c src/term/keyboard.h src/term/loop.c src/term/loop.h src/term/pacer.c \
    src/term/pacer.h src/term/signals.c src/term/signals.h src/term/splitter.c src/term/splitter.h \
    src/term/terminal.c src/term/terminal.h
libui_a_SOURCES = \
    src/ui/action.c src/ui/action.h src/ui/app.c src/ui/app.h src/ui/canvas.c src/ui/canvas.h \
    src/ui/event.h src/ui/footer.c src/ui/game.c src/ui/game_help.c src/ui/game_panel.c \
    src/ui/games.c src/ui/goban.c src/ui/goban.h src/ui/goban_large.c src/ui/goban_small.c \
    src/ui/graph.c src/ui/graph.h src/ui/help.c src/ui/layout.c src/ui/layout.h src/ui/lessons.c \
    src/ui/menu.c src/ui/panel.c src/ui/panel.h src/ui/prompt.c src/ui/review.c src/ui/screen.h \
    src/ui/spot.h src/ui/table.c src/ui/table_panel.c src/ui/tables.c src/ui/task.c \
    src/ui/topics.c src/ui/topics.h src/ui/viewer.c src/ui/viewer_panel.c
libgtp_a_SOURCES = \
    src/gtp/board_commands.c src/gtp/engine_commands.c src/gtp/gtp.c src/gtp/gtp.h \
    src/gtp/session.h
libplain_a_SOURCES = \
    src/plain/commands.c src/plain/describe.c src/plain/describe.h src/plain/own_game.c \
    src/plain/plain.c src/plain/plain.h src/plain/table_game.c src/plain/talk.h
libtable_a_SOURCES = \
    src/table/hall.c src/table/hall.h src/table/lobby.c src/table/lobby.h src/table/log.c \
    src/table/log.h src/table/referee.c src/table/referee.h src/table/sight.c src/table/sight.h \
    src/table/table.c src/table/table.h src/table/ticket.c src/table/ticket.h
libteach_a_SOURCES = \
    src/teach/annotate.c src/teach/appraisal.c src/teach/appraisal.h src/teach/charge.c \
    src/teach/charge.h src/teach/course.c src/teach/course.h src/teach/course_builtin.c \
    src/teach/duel.c src/teach/duel.h src/teach/exercise.c src/teach/exercise.h \
    src/teach/first_capture.c src/teach/first_capture.h src/teach/guide.c src/teach/guide.h \
    src/teach/helper.c src/teach/helper.h src/teach/progress.c src/teach/progress.h \
    src/teach/reason.c src/teach/reason.h src/teach/review.c src/teach/review.h src/teach/tutor.c \
    src/teach/tutor.h
libplay_a_SOURCES = \
    src/play/computer.c src/play/computer.h src/play/driver.c src/play/driver.h \
    src/play/estimate.c src/play/estimate.h src/play/ledger.c src/play/ledger.h src/play/library.c \
    src/play/library.h src/play/match.c src/play/match.h src/play/quota.c src/play/quota.h \
    src/play/remote.c src/play/remote.h src/play/results.c src/play/results.h src/play/saved.c \
    src/play/saved.h src/play/settings.c src/play/settings.h src/play/setup.c src/play/setup.h \
    src/play/timekeeper.c src/play/timekeeper.h src/play/timing.c src/play/timing.h \
    src/play/words.c src/play/words.h
libengine_a_SOURCES = \
    src/engine/attention.c src/engine/attention.h src/engine/evaluation.c src/engine/evaluation.h \
    src/engine/expert.c src/engine/expert.h src/engine/eyes.c src/engine/eyes.h src/engine/facts.c \
    src/engine/features.h src/engine/graph.c src/engine/graph.h src/engine/judge.c \
    src/engine/judge.h src/engine/knowledge.c src/engine/knowledge.h src/engine/ladder.c \
    src/engine/ladder.h src/engine/level.c src/engine/level.h src/engine/network.c \
    src/engine/network.h src/engine/network_builtin.c src/engine/nodes.c src/engine/nodes.h \
    src/engine/opinion.c src/engine/opinion.h src/engine/patterns.c src/engine/planes.c \
    src/engine/planes.h src/engine/player.c src/engine/player.h src/engine/playout.c \
    src/engine/playout.h src/engine/policy.c src/engine/policy.h src/engine/position.c \
    src/engine/position.h src/engine/prior.c src/engine/prior.h src/engine/reading.c \
    src/engine/reading.h src/engine/search.c src/engine/search.h src/engine/survey.c \
    src/engine/survey.h src/engine/tactics.c src/engine/tactics.h src/engine/trial.c \
    src/engine/trial.h src/engine/tuning.h src/engine/turn.h src/engine/verdict.c \
    src/engine/verdict.h src/engine/weights.c src/engine/weights.h
librecord_a_SOURCES = \
    src/record/charset.c src/record/charset.h src/record/notes.c src/record/notes.h \
    src/record/record.c src/record/record.h src/record/scan.c src/record/scan.h src/record/sgf.h \
    src/record/sgf_read.c src/record/sgf_write.c src/record/store.c src/record/store.h \
    src/record/terms.c src/record/terms.h
librules_a_SOURCES = \
    src/rules/alive.c src/rules/alive.h src/rules/board.c src/rules/board.h src/rules/diagram.c \
    src/rules/diagram.h src/rules/game.c src/rules/game.h src/rules/point.c src/rules/point.h \
    src/rules/region.c src/rules/region.h src/rules/ruleset.c src/rules/ruleset.h \
    src/rules/score.c src/rules/score.h src/rules/seki.c src/rules/seki.h src/rules/tree.c \
    src/rules/tree.h
libkernel_a_SOURCES = \
    src/kernel/avx2.c src/kernel/avx512.c src/kernel/kernel.c src/kernel/kernel.h \
    src/kernel/neon.c src/kernel/portable.c src/kernel/tile.h
libbase_a_SOURCES = \
    src/base/clock.c src/base/clock.h src/base/error.c src/base/error.h src/base/file.c \
    src/base/file.h src/base/memory.c src/base/memory.h src/base/numbers.h src/base/parse.c \
    src/base/parse.h src/base/rng.c src/base/rng.h src/base/text.c src/base/text.h src/base/utf8.c \
    src/base/utf8.h

CLEANFILES = weights.inc network.inc lessons.inc puzzles.inc train-network.so $(EXTRA_PROGRAMS)
LIST_BYTES = $(SED) 's/[0-9][0-9]*/&,/g' >$@.new && mv $@.new $@
src/engine/weights.$(OBJEXT): weights.inc
weights.inc: src/engine/weights.bin
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/engine/weights.bin | $(LIST_BYTES)
src/engine/network_builtin.$(OBJEXT): network.inc
network.inc: src/engine/network.bin
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/engine/network.bin | $(LIST_BYTES)
src/teach/course_builtin.$(OBJEXT): lessons.inc puzzles.inc
lessons.inc: src/teach/lessons.txt
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/teach/lessons.txt | $(LIST_BYTES)
puzzles.inc: src/teach/puzzles.txt
	$(AM_V_GEN)od -An -v -tu1 $(srcdir)/src/teach/puzzles.txt | $(LIST_BYTES)

dist_man_MANS = man/tengen.6 man/tengen.conf.5 man/tengen-internals.7 man/tengen-figures.7
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/completion/tengen

installcheck-local:
	cd / && echo '(;SZ[5];B[cc])' | '$(DESTDIR)$(bindir)/tengen' score - | grep 'Black wins'

EXTRA_DIST = bootstrap src/engine/weights.bin src/engine/network.bin \
    src/teach/lessons.txt src/teach/puzzles.txt tests/data \
    $(TRAIN_NETWORK) $(srcdir)/src/train/*.py $(srcdir)/tests/measure/*.py

# Built only when named: see tengen-internals(7).
EXTRA_PROGRAMS = train-patterns find-puzzles \
    tests/measure/variant tests/measure/variant-floats tests/measure/budgets tests/measure/fuzz \
    tests/measure/estimates tests/measure/remote tests/measure/slow-link
train_patterns_SOURCES = \
    src/train/corpus.c src/train/corpus.h src/train/learn.h src/train/logits.c src/train/patterns.c \
    src/train/shapes.c src/train/vocabulary.c
train_patterns_LDADD = libengine.a librecord.a librules.a libkernel.a libbase.a
train_patterns_DEPENDENCIES = $(train_patterns_LDADD)
find_puzzles_SOURCES = src/train/puzzle.c src/train/puzzle.h src/train/puzzles.c
find_puzzles_LDADD = $(noinst_LIBRARIES)
find_puzzles_DEPENDENCIES = $(noinst_LIBRARIES)
TRAIN_NETWORK = \
    src/train/bridge.c src/train/bridge.h src/train/corpus.c src/train/labeller.c \
    src/train/labeller.h src/train/walk.c src/train/walk.h src/train/winograd.c \
    src/train/winograd.h
train-network.so: $(TRAIN_NETWORK) $(libengine_a_SOURCES) $(librecord_a_SOURCES) \
    $(librules_a_SOURCES) $(libkernel_a_SOURCES) $(libbase_a_SOURCES) weights.inc network.inc
	$(AM_V_CCLD)$(COMPILE) -O3 -march=native -ffp-contract=fast -fPIC -fno-semantic-interposition \
	    -shared -o $@ $$(printf '%s\n' $^ | grep '\.c$$') $(LIBS)
tests_measure_variant_LDADD = $(noinst_LIBRARIES)
tests_measure_variant_DEPENDENCIES = $(noinst_LIBRARIES)
tests_measure_variant_floats_SOURCES = tests/measure/variant.c tests/measure/floats.c \
    src/train/winograd.c
tests_measure_variant_floats_CFLAGS = $(AM_CFLAGS) -march=native -ffp-contract=fast
tests_measure_variant_floats_LDFLAGS = -Wl,--wrap=evaluation_step
tests_measure_variant_floats_LDADD = $(noinst_LIBRARIES)
tests_measure_variant_floats_DEPENDENCIES = $(noinst_LIBRARIES)
tests_measure_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_measure_fuzz_LDADD = $(noinst_LIBRARIES)
tests_measure_fuzz_DEPENDENCIES = $(noinst_LIBRARIES)

.PHONY: measure budgets remote
measure: tengen$(EXEEXT) tests/measure/variant$(EXEEXT) tests/measure/variant-floats$(EXEEXT) \
    tests/measure/budgets$(EXEEXT) tests/measure/estimates$(EXEEXT) tests/measure/remote$(EXEEXT) \
    tests/measure/slow-link$(EXEEXT)
budgets: measure
	$(AM_TESTS_ENVIRONMENT) tests/measure/budgets
remote: measure
	$(AM_TESTS_ENVIRONMENT) SLOW_LINK='$(abs_builddir)/tests/measure/slow-link' tests/measure/remote

# Each test program is built from the one source file of its name.
LDADD = libsupport.a $(GAME_LIBS) $(TESTING_LIBS) -lutil

if HAVE_TESTING
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = \
    tests/support/home.c tests/support/home.h tests/support/naive.c tests/support/naive.h \
    tests/support/ssh.c tests/support/ssh.h tests/support/testing.c tests/support/testing.h \
    tests/support/tty.c tests/support/tty.h tests/support/whole_game.c tests/support/whole_game.h
check_PROGRAMS = \
    tests/terminal/guest tests/terminal/learning tests/terminal/link tests/terminal/plain \
    tests/terminal/playing tests/terminal/records tests/terminal/ssh tests/terminal/tables \
    tests/terminal/terminal tests/unit/course tests/unit/gtp tests/unit/input tests/unit/judge \
    tests/unit/library tests/unit/network tests/unit/player tests/unit/rules tests/unit/score \
    tests/unit/screen tests/unit/settings tests/unit/sgf tests/unit/table tests/unit/tactics \
    tests/unit/teach tests/unit/timing
check_PROGRAMS += tests/kernels/compare
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export TENGEN='$(abs_builddir)/tengen' TEST_DATA='$(abs_srcdir)/tests/data';
else
check-local:
	@echo 'The tests need cmocka and libvterm (Debian: libcmocka-dev, libvterm-dev).' >&2; exit 1
endif
