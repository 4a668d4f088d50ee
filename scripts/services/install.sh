#!/usr/bin/env bash
# Installs what `npm run test:services` needs and does not find: PostgreSQL and PgBouncer from Debian, and
# Temporal's command from conda-forge. Run it as root. Temporal needs micromamba on the PATH.
set -euo pipefail

missing=()
command -v initdb >/dev/null || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
command -v pgbouncer >/dev/null || [[ -x /usr/sbin/pgbouncer ]] || missing+=(pgbouncer)
if ((${#missing[@]})); then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends --no-upgrade "${missing[@]}"
fi

if ! command -v temporal >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo 'Temporal is missing. Install micromamba and run this again, or put the `temporal` command on the PATH.' >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix /opt/temporal --override-channels --channel conda-forge temporalio-cli
  ln -sf /opt/temporal/bin/temporal /usr/local/bin/temporal
fi
