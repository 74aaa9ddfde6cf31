#!/bin/sh
# Runs this experiment against its two models. Arguments go to `harness run`.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(dirname "$(dirname "$here")")
venv=$checkout/.tools/local-models
PATH=$checkout/.venv/bin:$PATH

[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check torch==2.13.0 transformers==5.27.1
# The server answers one request at a time, so a second writer would count its wait as its work.
exec "$venv/bin/python" "$here/serve.py" harness run "$here/experiment.yaml" --writers 1 "$@"
