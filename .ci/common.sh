# shellcheck shell=bash
# Installing what is missing, and building. Sourced by the other scripts; prints to stderr.

root=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
managers=(apt-get dnf pacman)
make=(make)
# The exit status of a check that could not be made, as in automake.
export SKIPPED=77

if [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
  managers=(brew)
  CPPFLAGS="${CPPFLAGS:-} -I$(brew --prefix)/include -I$(brew --prefix ncurses)/include"
  LDFLAGS="${LDFLAGS:-} -L$(brew --prefix)/lib -L$(brew --prefix ncurses)/lib"
  export CPPFLAGS LDFLAGS
fi

# Succeeds if the need is met. A need is a program, a header (NAME.h) or a file (/PATH, may be a glob).
have() {
  case $1 in
    /*) compgen -G "$1" >/dev/null ;;
    *.h)
      # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words.
      echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1
      ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Prints the package that meets need $1 under package manager $2, or else under Debian's.
package_for() {
  case $1:$2 in
    cc:brew | stdio.h:brew | make:brew) ;;
    cc:*) echo gcc ;;
    msgfmt:* | libintl.h:brew) echo gettext ;;
    stdio.h:dnf | libintl.h:dnf) echo glibc-devel ;;
    stdio.h:pacman | libintl.h:pacman) echo glibc ;;
    stdio.h:* | libintl.h:*) echo libc6-dev ;;
    curses.h:dnf) echo ncurses-devel ;;
    curses.h:pacman | curses.h:brew) echo ncurses ;;
    curses.h:*) echo libncurses-dev ;;
    cmocka.h:dnf) echo libcmocka-devel ;;
    cmocka.h:pacman | cmocka.h:brew) echo cmocka ;;
    cmocka.h:*) echo libcmocka-dev ;;
    python3:pacman | python3:brew) echo python ;;
    *) echo "${1#*=}" ;;
  esac
}

# Installs the packages for the unmet needs on Debian or Ubuntu; elsewhere says how, and fails.
# NEED=PACKAGE names a Debian package outright.
require() {
  local need manager package missing=() packages=() sudo=()
  for need; do have "${need%%=*}" || missing+=("$need"); done
  ((${#missing[@]})) || return 0
  for manager in "${managers[@]}" none; do have "$manager" && break; done
  for need in "${missing[@]}"; do
    package=$(package_for "$need" "$manager")
    if [[ -z $package ]]; then
      echo "Apple's compiler tools are missing. Run: xcode-select --install"
      return 2
    fi
    [[ " ${packages[*]:-} " == *" $package "* ]] || packages+=("$package")
  done
  case $manager in
    apt-get)
      ((EUID == 0)) || sudo=(sudo)
      echo "Installing what Tilescope needs: ${sudo[*]:+sudo }apt-get install ${packages[*]}"
      "${sudo[@]}" apt-get update -qq || true
      "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends "${packages[@]}"
      return
      ;;
    dnf) echo "Some tools are missing. Run: sudo dnf install ${packages[*]}" ;;
    pacman) echo "Some tools are missing. Run: sudo pacman -S --needed ${packages[*]}" ;;
    brew) echo "Some tools are missing. Run: brew install ${packages[*]}" ;;
    *) echo "Some tools are missing. Please install what Debian calls: ${packages[*]}" ;;
  esac
  return 2
} </dev/null >&2

require_build_tools() {
  require cc stdio.h make autoconf automake msgfmt libintl.h curses.h
}

require_test_tools() {
  require_build_tools
  require cmocka.h python3 tmux
  [[ $(uname) != Linux ]] || ! have apt-get || require /usr/share/terminfo/x/xterm-direct=ncurses-term
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output"
    return 2
  }
} </dev/null >&2

# Writes configure and Makefile.in. autoreconf would run the same tools, and sleep for a second.
generate_configure() (
  cd "$root" && mkdir -p build-aux && aclocal && autoconf && autoheader && automake --add-missing --copy
)

# Configures the build folder $1, with the remaining arguments for configure.
configure_in() {
  local folder=$1
  shift
  [[ -x $root/configure && -f $root/Makefile.in ]] || quietly generate_configure || return
  # configure refuses to work beside a source tree that has been configured in place.
  [[ ! -f $root/config.status ]] || quietly make -C "$root" distclean
  mkdir -p "$folder"
  # A relative path keeps spaces in the checkout's name out of the Makefile.
  local up=..
  [[ $folder == "$root/build" ]] || up=../..
  # Left to itself, configure prefers bash, which starts more slowly for every check and every file.
  (cd "$folder" && CONFIG_SHELL=/bin/sh quietly "$up/configure" "$@")
}

# Applies flock(2) operation $1 to descriptor 9. macOS has no flock command, but it has Perl.
flock_9() {
  local -r options=([2]=-x [6]=-n [8]=-u)
  if have flock; then flock "${options[$1]}" 9; else perl -e "exit !flock STDIN, $1" <&9; fi
}

# Runs a command while nobody else builds. The kernel holds the lock, so it cannot outlive its
# holders. Where there can be no lock, as in a read-only checkout, the command runs without one.
locked() {
  local -r wait=2 try=6 release=8
  if { mkdir -p "$root/build" && : >>"$root/build/lock"; } 2>/dev/null; then
    {
      flock_9 $try || { echo "Waiting for another build of Tilescope..." >&2 && flock_9 $wait; } || true
      "$@"
      # A compiler cache's server may have inherited the descriptor.
      flock_9 $release || true
    } 9>>"$root/build/lock"
  else
    "$@"
  fi
}

# Is there a build to go on from? One that was cut short may have half-written files that look new.
build_is_sound() {
  [[ -f $root/build/Makefile && ! -e $root/build/unfinished && ! -f $root/config.status ]]
}

# Shows how far the build is: $1 per cent. A terminal has one line rewritten; a log gets every tenth.
show_progress() {
  local bar='##############################'
  if [[ -t 2 ]]; then
    printf '\r[%-30s] %3d%%' "${bar:0:$1*30/100}" "$1"
    (($1 < 100)) || echo
  elif (($1 / 10 > ${tenths_shown:-0})); then
    tenths_shown=$(($1 / 10))
    echo "$1%"
  fi >&2
}

# Runs make in build/, and counts the files compiled. Setting up is the first fifth of the wait.
make_with_progress() {
  local line compiled=0 sources=("$root"/src/*/*.c "$root"/src/*/*/*.c "$root"/src/*/*/*/*.c)
  make -C "$root/build" -j"$jobs" "$@" 2>&1 | while IFS= read -r line; do
    echo "$line"
    [[ $line != '  CC '*src/* ]] || show_progress $((20 + 79 * ++compiled / ${#sources[@]})) 2>&3
  done
  local status=${PIPESTATUS[0]}
  if ((status == 0)); then show_progress 100; else echo; fi 2>&3 >&3
  return "$status"
}

# Makes the targets given in build/, starting again if what is there is broken. Call it locked.
build() {
  local output
  if build_is_sound; then
    : >"$root/build/unfinished"
    if output=$(make_with_progress "$@"); then
      rm "$root/build/unfinished"
      return
    elif [[ -f $root/build/program-is-built && $output =~ \.[ch]:[0-9]+:[0-9]+:\ (fatal\ )?error ]]; then
      # This build has worked before, and starting again would not mend a mistake in the source.
      rm "$root/build/unfinished"
      echo "$output"
      return 2
    fi
  fi
  : >"$root/build/unfinished"
  rm -rf "$root"/{aclocal.m4,autom4te.cache,build-aux,config.h.in,configure,Makefile.in} \
    "$root"/build/{Makefile,config.*,stamp-h1,src,tests,share,*.a,tilescope,program-is-built}
  show_progress 0
  quietly generate_configure && show_progress 8 && configure_in "$root/build" &&
    quietly make_with_progress "$@" && rm "$root/build/unfinished"
} </dev/null >&2 3>&2

# Runs `make check` in the build folder $1, showing only what did not pass.
run_checks() {
  local folder=$1
  shift
  find "$folder/tests" -name '*.trs' -delete
  # One job more than there are cores, since the tests on a terminal mostly wait.
  "${make[@]}" -s -C "$folder" -j$((jobs + 1)) check "$@" </dev/null 2>&1 | { grep -Ev '^(PASS:|  CC|# tests/.*: ok)' || true; }
}

# Prints the totals of the results, as automake writes them, in the folders given.
report_totals() {
  find "$@" -name '*.trs' -exec cat {} + | awk '
    /^:test-result: PASS/ { passed++ }
    /^:test-result: (FAIL|ERROR|XPASS)/ { failed++ }
    /^:test-result: SKIP/ { skipped++ }
    END { printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : "" }'
}
