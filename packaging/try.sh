#!/usr/bin/env bash
# Installs a package into a clean Debian 12 root, and has it write a report and open an example there. Run it as root:
#     packaging/try.sh build/rackatlas_*.deb [ROOT]
set -euo pipefail

package=$1
root=${2:-$(dirname "$package")/clean-root}

[[ -d $root/usr ]] || debootstrap --variant=minbase bookworm "$root"
cp "$package" "$root/tmp/rackatlas.deb"

inside() { chroot "$root" /usr/bin/env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 "$@"; }
add() { inside DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --reinstall --no-install-recommends "$@"; }

inside apt-get update --quiet
add /tmp/rackatlas.deb
# Before anything else is installed, so that only the package's own dependencies can serve it.
inside rackatlas report example:campus-100k -o /tmp/report.pdf
[[ $(head -c 5 "$root/tmp/report.pdf") == %PDF- ]]

add xvfb xauth x11-utils
# shellcheck disable=SC2016 # the inner shell expands it
inside xvfb-run --auto-servernum bash -c 'rackatlas example:retrofit & trap "kill $!" EXIT
    for _ in {1..60}; do xwininfo -root -tree | grep "Retrofit.*RackAtlas" && exit; sleep 0.5; done; exit 1'
echo "The package wrote a report and opened an example in $root."
