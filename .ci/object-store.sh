has_object_store() { command -v weed >/dev/null; }

# Puts SeaweedFS, an S3-compatible store, on PATH. Debian has no package of it, and conda-forge does.
install_object_store() {
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/kitaroo/seaweedfs"
  PATH="$PATH:$folder/bin"
  has_object_store && return 0

  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge seaweedfs
  else
    echo 'micromamba is missing, so SeaweedFS cannot be installed and the tests that need S3 will be skipped.' >&2
    echo 'Get it from https://mamba.readthedocs.io (`brew install micromamba` on a Mac), or put weed on PATH.' >&2
  fi
}

# Runs a command beside a throwaway store, which TEST_S3_URL names.
with_object_store() {
  if has_object_store; then node --import tsx scripts/with-object-store.ts "$@"; else "$@"; fi
}
