# shellcheck shell=bash
# Installing what is missing, and building. Sourced by run, tests/run and .ci/run; prints to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

if [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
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

# Prints the package that meets need $1 under package manager $2.
package_for() {
  case $1:$2 in
    cc:brew | stdio.h:brew | libintl.h:apt-get | libintl.h:dnf | libintl.h:pacman) ;;
    cc:*) echo gcc ;;
    stdio.h:apt-get) echo libc6-dev ;;
    stdio.h:dnf) echo glibc-devel ;;
    stdio.h:pacman) echo glibc ;;
    autoreconf:*) echo autoconf ;;
    msgfmt:* | libintl.h:*) echo gettext ;;
    curses.h:apt-get) echo libncurses-dev ;;
    curses.h:dnf) echo ncurses-devel ;;
    curses.h:*) echo ncurses ;;
    cmocka.h:apt-get) echo libcmocka-dev ;;
    cmocka.h:dnf) echo libcmocka-devel ;;
    cmocka.h:*) echo cmocka ;;
    python3:pacman | python3:brew) echo python ;;
    *=*) local package=${1#*=} && echo "$package" ;;
    *) echo "$1" ;;
  esac
}

# Installs the packages for the unmet needs on Debian or Ubuntu; elsewhere says how, and fails.
# NEED=PACKAGE names a Debian package outright.
require() {
  local need manager missing=() packages=() sudo=()
  for need; do have "${need%%=*}" || missing+=("$need"); done
  ((${#missing[@]})) || return 0
  for manager in apt-get dnf pacman brew none; do command -v $manager >/dev/null && break; done
  for need in "${missing[@]}"; do
    need=$(package_for "$need" "$manager")
    [[ -z $need ]] || packages+=("$need")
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
    *) echo "Some tools are missing. Please install: ${packages[*]}" ;;
  esac
  return 2
} </dev/null >&2

require_build_tools() {
  require cc stdio.h make autoreconf automake msgfmt libintl.h curses.h
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output"
    return 2
  }
} </dev/null >&2

# Configures the build folder $1, with the remaining arguments for configure.
configure_in() {
  local folder=$1
  shift
  [[ -x $root/configure && -f $root/Makefile.in ]] || quietly autoreconf -i "$root"
  # configure refuses to work beside a source tree that has been configured in place.
  [[ ! -f $root/config.status ]] || quietly make -C "$root" distclean
  mkdir -p "$folder"
  # A relative path keeps spaces in the checkout's name out of the Makefile.
  local up=..
  [[ $folder == "$root/build" ]] || up=../..
  (cd "$folder" && quietly "$up/configure" "$@")
}

# Runs `make check` in the build folder $1, showing only what did not pass.
run_checks() {
  local folder=$1
  shift
  make -s -C "$folder" -j"$jobs" check "$@" </dev/null 2>&1 | { grep -Ev '^(PASS:|  CC|# tests/.*: ok)' || true; }
}

# Prints the totals of the last `make check` in each build folder given.
report_totals() {
  local folder
  for folder; do find "$folder/tests" -name '*.trs' -exec cat {} +; done | awk -v failed="${EXTRA_FAILURES:-0}" '
    /^:test-result: PASS/ { passed++ }
    /^:test-result: (FAIL|ERROR|XPASS)/ { failed++ }
    /^:test-result: SKIP/ { skipped++ }
    END { printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : "" }'
}
