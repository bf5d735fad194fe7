#!/bin/sh
# Adds Caught Steel to this user's menu, and makes it open .duel files. The program stays in this folder.
# With --uninstall, it takes all that away again. Neither touches your duels.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
share=${XDG_DATA_HOME:-$HOME/.local/share}
link=$HOME/.local/bin/caughtsteel
entry=applications/caughtsteel.desktop

shared_files() {
    (cd "$here/share" && find . -type f)
}

# A caughtsteel that pip or pipx put there is not ours to replace or remove.
link_is_ours() {
    [ -L "$link" ] && target=$(readlink "$link") && { [ -d "${target%/*}/_internal" ] || [ ! -e "$link" ]; }
}

install() {
    case $here in *%* | *'
'*)
        echo "Menus cannot start a program whose path has a % or a line break. Move this folder first." >&2
        exit 1
    esac
    shared_files | while read -r file; do
        mkdir -p "$share/${file%/*}"
        cp "$here/share/$file" "$share/$file"
    done
    # A desktop entry is unescaped twice: as a string, and then as a command line.
    # shellcheck disable=SC2016
    program=$(printf '%s' "$here/caughtsteel" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g')
    { grep -v '^Exec=' "$here/share/$entry"; printf 'Exec="%s" %%f\n' "$program"; } >"$share/$entry"
    if [ ! -e "$link" ] || link_is_ours; then
        mkdir -p "${link%/*}"
        ln -sf "$here/caughtsteel" "$link"
    else
        echo "$link belongs to another installation, and is left as it is."
    fi
    echo "Caught Steel is in your menu. If you move this folder, run this again."
}

uninstall() {
    shared_files | while read -r file; do
        rm -f "$share/$file"
    done
    if link_is_ours; then
        rm "$link"
    fi
    echo "Caught Steel is out of your menu. You can delete this folder. Your duels are kept."
}

refresh() {
    if [ -d "$2" ] && command -v "$1" >/dev/null; then
        "$1" "$2"
    fi
}

case $* in
    '') install ;;
    --uninstall) uninstall ;;
    *) echo "usage: install.sh [--uninstall]" >&2; exit 2 ;;
esac
refresh update-mime-database "$share/mime"
refresh update-desktop-database "$share/applications"
# Desktops reread a theme's icons when its folder is newer than their cache.
touch -c "$share/icons/hicolor"
