#!/usr/bin/env bash
# Downloads the original tarball of a Debian source package from the mirror that apt already uses.
# It keeps private package lists in FOLDER, so it needs no root and changes nothing in the system.
#
#   fetch-debian-source.sh PACKAGE SUITE FOLDER
set -euo pipefail
package=$1 suite=$2 folder=$3

# shellcheck disable=SC2016 # $(REPO_URI) is apt's placeholder.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 'Created-By: Packages' | sed -n 1p)
[ -n "$mirror" ] || { echo "apt knows no Debian mirror" >&2; exit 1; }

state=$folder/apt-$suite
mkdir -p "$state"/{lists/partial,cache,parts}
echo "deb-src $mirror $suite main" > "$state/sources.list"
apt=(apt-get -qq -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)"
  -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts"
  -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache")

"${apt[@]}" update
cd "$folder"
"${apt[@]}" source --download-only --tar-only --only-source "$package"
