AC_PREREQ([2.69])
AC_INIT([Tilescope], [1.0.0], [], [tilescope])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
dnl Automake's own tracking of headers starts six programs for each source file; see Makefile.am.
AM_INIT_AUTOMAKE([1.14 foreign no-dependencies subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

dnl Instead of "-g -O2", Makefile.am optimises each folder by its need. CFLAGS overrides that.
: ${CFLAGS=""}
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_MKDIR_P

dnl TS_ADD_FLAG(VARIABLE, FLAGS): adds compiler flags if the compiler knows them all.
AC_DEFUN([TS_ADD_FLAG], [
  AC_MSG_CHECKING([whether $CC accepts $2])
  ts_saved_cflags=$CFLAGS
  CFLAGS="$CFLAGS -Werror $2"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
    [AC_MSG_RESULT([yes]); $1="[$]$1 $2"], [AC_MSG_RESULT([no])])
  CFLAGS=$ts_saved_cflags])

dnl TS_REQUIRE(WHAT, LIBRARY, PROGRAM): adds the library if the program does not link without it.
dnl Unlike AC_SEARCH_LIBS, it sees names that a header or the compiler chooses.
AC_DEFUN([TS_REQUIRE], [
  AC_MSG_CHECKING([for the library that has $1])
  AC_LINK_IFELSE([AC_LANG_SOURCE([[$3]])], [AC_MSG_RESULT([none required])], [
    LIBS="$2 $LIBS"
    AC_LINK_IFELSE([], [AC_MSG_RESULT([$2])],
      [AC_MSG_RESULT([no]); AC_MSG_ERROR([cannot link a program that uses $1])])])])

TS_ADD_FLAG([BASE_CFLAGS], [-std=c11 -ftree-vectorize -pthread -pipe])
ts_warnings="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wno-format-nonliteral"
ts_warnings="$ts_warnings -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla"
TS_ADD_FLAG([WARNINGS], [$ts_warnings])
dnl On 32-bit x86, gcc would remark in every file that its atomics are aligned unlike gcc 10's.
TS_ADD_FLAG([WARNINGS], [-Wno-psabi])
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([BASE_CFLAGS])
AC_SUBST([WARNINGS])

AC_ARG_ENABLE([judge],
  [AS_HELP_STRING([--disable-judge], [leave out the judge, which 'make check' needs])])
AS_IF([test "$enable_judge" != no], [AC_DEFINE([WITH_JUDGE], [1], [1 if the judge is built.])])
AM_CONDITIONAL([WITH_JUDGE], [test "$enable_judge" != no])

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are required])])
AC_SEARCH_LIBS([cos], [m])
AC_CHECK_HEADER([libintl.h], [], [AC_MSG_ERROR([gettext's libintl.h is required])])
AC_SEARCH_LIBS([ngettext], [intl], [], [AC_MSG_ERROR([gettext is required])])
TS_REQUIRE([iconv], [-liconv], [
  #include <iconv.h>
  int main(void) { return iconv_close(iconv_open("UTF-8", "UTF-16LE")); }])
TS_REQUIRE([64-bit atomics], [-latomic], [
  #include <stdint.h>
  _Atomic int64_t count;
  int main(void) { count = count + 1; return (int)++count; }])
AC_CHECK_FUNC([getopt_long], [], [AC_MSG_ERROR([getopt_long is required])])
AC_CHECK_DECL([TIOCGWINSZ], [], [AC_MSG_ERROR([TIOCGWINSZ is required])], [[#include <sys/ioctl.h>]])
AC_CHECK_FUNCS([sched_getaffinity pthread_attr_setaffinity_np])

dnl Libraries are found by their functions, since their names differ from system to system.
dnl Only the program links with curses: tests of everything below it need none.
AC_ARG_ENABLE([screen-library],
  [AS_HELP_STRING([--disable-screen-library],
    [do not require ncurses; only the unit tests can then be built])])
ts_saved_libs=$LIBS
LIBS=
AS_IF([test "$enable_screen_library" != no], [
  AC_CHECK_HEADERS([ncursesw/curses.h curses.h], [break])
  AC_SEARCH_LIBS([wadd_wch], [ncursesw ncurses curses], [],
    [AC_MSG_ERROR([ncurses with wide characters is required (libncurses-dev, ncurses-devel)])])
  AC_SEARCH_LIBS([tigetstr], [tinfow tinfo])])
AC_CHECK_FUNC([init_extended_pair], [ts_extended=1], [ts_extended=0])
AC_DEFINE_UNQUOTED([HAVE_INIT_EXTENDED_PAIR], [$ts_extended], [1 if curses has direct colour.])
AC_SUBST([CURSES_LIBS], [$LIBS])
LIBS=$ts_saved_libs

dnl TS_CHECK_TARGET(NAME, FEATURE): whether code for an x86 feature can be chosen at run time.
dnl Only x86 has cpuid.h, and a compiler that knows a feature has its intrinsics too.
AC_DEFUN([TS_CHECK_TARGET], [
  AC_MSG_CHECKING([whether $1 code can be chosen at run time])
  AC_LINK_IFELSE([AC_LANG_SOURCE([[
    #include <cpuid.h>
    __attribute__((target("$2"))) static int wide(void) { return 0; }
    int main(void) { return __builtin_cpu_supports("$2") ? wide() : 0; }]])],
    [AC_MSG_RESULT([yes]); AC_DEFINE([HAVE_$1_TARGET], [1], [1 if $1 kernels can be built.])],
    [AC_MSG_RESULT([no])])])

TS_CHECK_TARGET([AVX2], [avx2])
TS_CHECK_TARGET([AVX512], [avx512vbmi2])

AC_CHECK_PROGS([MSGFMT], [msgfmt gmsgfmt])
AS_IF([test -z "$MSGFMT"], [AC_MSG_WARN([no msgfmt: the Korean translation will not be built])])
AM_CONDITIONAL([HAVE_MSGFMT], [test -n "$MSGFMT"])

ts_cmocka=no
AC_CHECK_LIB([cmocka], [cmocka_set_message_output], [ts_cmocka=yes],
  [AC_MSG_WARN([no cmocka: 'make check' will leave out the unit and screen tests])])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$ts_cmocka" = yes])
AC_CHECK_PROGS([PYTHON], [python3])
AS_IF([test -z "$PYTHON"], [AC_MSG_WARN([no python3: 'make check' will leave out the program's tests])])
AM_CONDITIONAL([HAVE_PYTHON], [test -n "$PYTHON"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
