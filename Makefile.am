AM_CPPFLAGS = -include config.h -I$(srcdir)/src \
  -DDATA_FOLDER='"$(datadir)"' -DLOCALE_FOLDER='"$(localedir)"'
AM_CFLAGS = $(BASE_CFLAGS)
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

# The program looks for its data in share/ beside itself, so it works from the build tree too.
all-local: share/linked
share/linked:
	$(AM_V_GEN)$(MKDIR_P) share && rm -f share/tilescope && \
	case '$(srcdir)' in /*) up= ;; *) up=../ ;; esac && \
	$(LN_S) "$${up}$(srcdir)/data" share/tilescope && touch $@

clean-local:
	rm -rf share

# Unlike `all`, this is a file, so ./run can ask make whether there is anything to do.
program-is-built: tilescope$(EXEEXT) share/linked $(TRANSLATIONS)
	$(AM_V_at)touch $@
