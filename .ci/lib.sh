# Shared by the scripts in this folder.

binary=${BANMEN_BIN:-target/debug/banmen}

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

# Starts a server on a fresh database, and sets `url`, and `folder` for scratch files. It is stopped
# when the script ends, with any other process that the script has in the background.
start_server() {
  folder=$(mktemp -d)
  url=http://127.0.0.1:$(free_port)
  "$binary" --listen "${url#http://}" --database "$folder/banmen.db" \
    --no-rate-limit --master-millis 20 --log-level warn &
  trap 'kill $(jobs -p); wait; rm -rf "$folder"' EXIT
  wait_for "$url"
}

wait_for() {
  curl -fsS --retry 30 --retry-delay 1 --retry-connrefused "$1/readyz" >/dev/null 2>&1
}

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}
