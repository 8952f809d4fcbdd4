# Shared by the scripts in this folder.

step() { printf '\n==> %s (at %d s)\n' "$1" "$SECONDS"; }

fail() {
  echo "$1" >&2
  exit 1
}

# Installs those of the given Debian packages that are missing.
install_packages() {
  local package missing=() root=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || root=(sudo)
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}
