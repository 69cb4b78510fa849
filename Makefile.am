AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DLOCALE_FOLDER='"$(localedir)"'
AM_CFLAGS = $(BASE_CFLAGS) $(WARNINGS) $(OPTIMISE) -MMD -MP
# Optimising is most of the wait for a first build, so it is spent where the program spends its time.
OPTIMISE = -O0
src/gfx/%.o src/term/%.o src/ui/timeline/%.o src/export/%.o src/watch/%.o: OPTIMISE = -Og
src/modes/kliza/draw/%.o src/modes/tetromino/draw/%.o: OPTIMISE = -Og
src/base/%.o src/kliza/%.o src/tetromino/%.o src/text/%.o: OPTIMISE = -O1
src/kliza/solve/%.o src/tetromino/answer/%.o src/text/scanner.o: OPTIMISE = -O2
ARFLAGS = cr
AR_FLAGS = cr

bin_PROGRAMS = tilescope
noinst_LIBRARIES = libtilescope.a
tilescope_LDADD = libtilescope.a $(CURSES_LIBS)

EXTRA_DIST = LICENSE README.md run .ci/common.sh
CLEANFILES = program-is-built

include src/sources.am
include data/files.am
include tests/tests.am

# The compiler lists each object's headers beside it.
header_lists = $(wildcard *.d src/*.d src/*/*.d src/*/*/*.d src/*/*/*/*.d tests/*.d tests/*/*.d)
-include $(header_lists)
CLEANFILES += $(header_lists)

man6_MANS = docs/tilescope.6
dist_doc_DATA = README.md docs/architecture.md docs/formats.md docs/performance.md docs/playing.md \
  docs/quick-start.ko.md docs/scripting.md docs/teaching.md docs/watching.md docs/your-program.md
EXTRA_DIST += $(man6_MANS) docs/record.py docs/demo.gif docs/sweep.png docs/rings.png docs/watch.png

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_bashcompletion_DATA = data/completions/tilescope
dist_zshcompletion_DATA = data/completions/_tilescope
dist_fishcompletion_DATA = data/completions/tilescope.fish

EXTRA_DIST += data/po/glossary.txt data/po/ko.po data/po/update.py
if HAVE_MSGFMT
# The program looks for translations in share/ beside itself, so they work in the build tree too.
koreandir = $(localedir)/ko/LC_MESSAGES
korean_DATA = share/locale/ko/LC_MESSAGES/tilescope.mo
share/locale/ko/LC_MESSAGES/tilescope.mo: data/po/ko.po
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(MSGFMT) --check -o $@ $(srcdir)/data/po/ko.po
endif

# The program as one web page. Nothing else needs Emscripten.
EXTRA_DIST += src/web data/web
web: embedded_files.c share/locale/ko/LC_MESSAGES/tilescope.mo
	@command -v emcc >/dev/null || { echo 'The page needs Emscripten. Run: sudo apt-get install' \
	  'emscripten, or: conda install -c conda-forge emscripten' >&2; exit 1; }
	@$(MAKE) --no-print-directory -f $(srcdir)/src/web/web.mk srcdir=$(srcdir) VERSION=$(VERSION) \
	  catalogue=share/locale/ko/LC_MESSAGES/tilescope.mo warnings='$(BASE_CFLAGS) $(WARNINGS)'
.PHONY: web

clean-local:
	rm -rf share web tilescope.html

# Unlike `all`, this is a file, so ./run can ask make whether there is anything to do.
program-is-built: Makefile embedded_files.c $(korean_DATA) tilescope$(EXEEXT)
	$(AM_V_at)touch $@

# After ./configure --disable-judge: the program runs, and offers no judge; and the interactive
# program links whole with no terminal, command line, export or child process, as in a browser.
interactive_objects = $$(printf '%s\n' $(libtilescope_a_OBJECTS) | grep -Ev '^src/(cli|export|process)/')
CLEANFILES += interactive-links interactive-links.c
check-without-judge: program-is-built
	echo 'int main(void) { return 0; }' > interactive-links.c
	$(CCLD) $(AM_CFLAGS) $(CFLAGS) $(LDFLAGS) -o interactive-links interactive-links.c \
	  $(interactive_objects) $(LIBS)
	./tilescope solve kliza 413/725/X86
	! LC_ALL=C ./tilescope --help | grep -E '^  (judge|--sandbox) '
	! grep -q 'Judge my program' tilescope$(EXEEXT)
.PHONY: check-without-judge
