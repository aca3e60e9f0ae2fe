# What tools/run and tools/check share. They set $root, the checkout, and then source this.
# shellcheck shell=bash disable=SC2154

say() {
    printf 'tools/%s: %s\n' "${0##*/}" "$*" >&2
}

# lock FOLDER: holds the folder until descriptor 9 is closed.
lock() {
    mkdir -p "$1"
    exec 9>"$1/lock"
    flock 9
}

# packages GROUP...: prints "package reason" for each package of these groups.
packages() {
    local group rest
    while read -r group rest; do
        if [[ " $* " == *" $group "* ]]; then
            printf '%s\n' "$rest"
        fi
    done <"$root/tools/packages.txt"
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    local choices states
    IFS='|' read -ra choices <<<"$1"
    states=$(dpkg-query --show --showformat ' ${db:Status-Status}' "${choices[@]}" 2>/dev/null)
    [[ $states == *' installed'* ]]
}

# install_packages GROUP...: installs what is missing. Without apt, it leaves that to the user.
install_packages() {
    has_apt || return 0
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    while read -r package _; do
        is_installed "$package" || missing+=("$package")
    done < <(packages "$@")
    ((${#missing[@]})) || return 0

    say "installing missing packages: ${missing[*]}"
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # One dead source fails the update, and the others may still serve.
    "${apt[@]}" update </dev/null >&2 || true
    if ! "${apt[@]}" -o DPkg::Lock::Timeout=300 --yes --no-install-recommends \
        satisfy "${missing[@]}" </dev/null >&2; then
        say "could not install them; as root, run: apt-get install ${missing[*]%%|*}"
        return 1
    fi
}

# suggest_packages GROUP...: after a failure on a system without apt, lists what is needed.
suggest_packages() {
    has_apt && return 0
    say "make sure that your system's equivalents of these Debian packages are installed:"
    packages "$@" | sed 's/^/    /' >&2
}

# configure FOLDER OPTION...: sets up a meson build, anew if the last set-up was cut short, had
# other options, or was made before the checkout moved.
configure() {
    local folder=$1
    shift
    is_configured "$folder" "$@" && return 0
    rm -rf "$folder"
    meson setup "$@" "$folder" "$root" && printf '%s\n' "$root $*" >"$folder/configured"
}

is_configured() {
    [[ -f $1/configured && $(<"$1/configured") == "$root ${*:2}" ]]
}
