#!/usr/bin/env bash
# Makes a Debian package in the given build folder, which was set up with --prefix=/usr.
set -euo pipefail
umask 022
cd "$1"

stage=$PWD/debian/vantage
version=$(sed -n 's/^#define VT_VERSION "\(.*\)"/\1/p' config.h)
architecture=$(dpkg --print-architecture)

rm -rf debian
meson install --quiet --strip --destdir "$stage"
gzip -9n "$stage"/usr/share/man/man1/*.1

# dpkg-shlibdeps wants to be in a source package.
touch debian/control
libraries=$(dpkg-shlibdeps -O "$stage"/usr/bin/* | sed 's/^shlibs:Depends=//')

mkdir "$stage/DEBIAN"
cat >"$stage/DEBIAN/control" <<END
Package: vantage
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The Vantage project} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$stage" | cut -f 1)
Depends: $libraries, libegl1, libgl1, libgl1-mesa-dri, librsvg2-common
Recommends: dia
Section: science
Priority: optional
Description: workbench for people who design game bots and maps
 Two teams of rule-driven bots play capture the flag on a map drawn in Dia.
 Watch in 3D, inspect any decision, and compare rule files with honest
 statistics, in a window or from the command line.
END
dpkg-deb --root-owner-group --build "$stage" "$PWD/vantage_${version}_$architecture.deb"
