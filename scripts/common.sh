# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this file use the lists.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# A need is a Debian package, then after "=" the command or pkg-config file by which any system
# shows that it has it. One without is only checked where there is dpkg.
cli_needs=(
  build-essential=cc meson=meson ninja-build=ninja pkg-config=pkg-config gettext=msgfmt
  libglib2.0-dev=gio-2.0.pc libgdk-pixbuf-2.0-dev=gdk-pixbuf-2.0.pc libpango1.0-dev=pangocairo.pc
  libm4ri-dev=m4ri.pc libminizip-dev=minizip.pc libseccomp-dev=libseccomp.pc libpng-dev=libpng.pc
  shared-mime-info=update-mime-database
)
window_needs=(
  "${cli_needs[@]}" libgtk-4-dev=gtk4.pc libadwaita-1-dev=libadwaita-1.pc
  desktop-file-utils=update-desktop-database gtk-update-icon-cache adwaita-icon-theme
  librsvg2-common fonts-cantarell
)
display_needs=(xvfb=Xvfb xauth=xauth xdotool=xdotool dbus=dbus-run-session)
test_needs=("${window_needs[@]}" "${display_needs[@]}" appstream=appstreamcli at-spi2-core unzip=unzip
  python3=python3)
lint_needs=("${test_needs[@]}" clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck)

# One build with these serves the tests and the soak test.
address_options=("-Db_sanitize=address,undefined" -Doptimization=1 -Ddebug=true)

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

has_command() {
  command -v "$1" >/dev/null
}

is_met() {
  case $1 in
    *=*.pc)
      local file=${1#*=}
      pkg-config --exists "${file%.pc}" 2>/dev/null
      ;;
    *=*) has_command "${1#*=}" ;;
    *) ! has_command dpkg-query || [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>&1) == installed ]] ;;
  esac
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has_command sudo; then
    sudo "$@"
  else
    die "there is no sudo here; as root, run: $*"
  fi
}

apt_install() {
  # A list that is out of date may still do, so only the installation decides.
  as_root apt-get update -qq >&2 </dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "$@" >&2 </dev/null
}

# Installs those of the given needs that are not met or, without apt, names them and exits.
require() {
  local need missing=()

  for need; do
    is_met "$need" || missing+=("$need")
  done
  ((${#missing[@]} > 0)) || return 0

  has_command apt-get || die "please install what provides: ${missing[*]#*=}"
  echo "Installing missing packages: ${missing[*]%%=*}" >&2
  apt_install "${missing[@]%%=*}"
}

# Usage: configure FOLDER [MESON-OPTION...]. Does nothing if the options are the same as last time.
configure() {
  local folder=$1 again=()
  shift

  if [[ -f $folder/build.ninja ]]; then
    [[ $(cat "$folder/options" 2>/dev/null) != "$*" ]] || return 0
    again=(--reconfigure)
  fi
  # The folder's own catalogues serve, so that translations work without installing.
  meson setup "${again[@]}" -Dlocaledir="$folder/po" "$@" "$folder" "$root" >/dev/null ||
    die "could not configure the build: $(grep -m1 ERROR "$folder/meson-logs/meson-log.txt")"
  echo "$*" >"$folder/options"
}

# Usage: build FOLDER [MESON-OPTION...]. Leaves standard output to the program that runs next.
build() {
  configure "$@"
  if [[ $(ninja -C "$1" -n) != *"no work to do"* ]]; then
    ninja -C "$1" >&2 </dev/null
  fi
}

# Runs a command with a display and a session bus of its own.
with_display() {
  "$root/scripts/with-display" dbus-run-session -- "$@"
}
