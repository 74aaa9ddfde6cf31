"""A new home for Codex, with only those of the user's settings that restrict it or route it."""

import ast
import json
import os
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.parsing import syntax_tree
from harness.writers import redaction
from harness.writers.agents.driver import Launch, Place, from_shell
from harness.writers.agents.login import Login

_KEPT = (
    *("model_provider", "openai_base_url", "chatgpt_base_url"),
    *("forced_login_method", "forced_chatgpt_workspace_id", "analytics", "feedback", "otel"),
)
_ITS_VARIABLES = re.compile(
    r"CODEX_(API_KEY|ACCESS_TOKEN|CA_CERTIFICATE|REFRESH_TOKEN_URL_OVERRIDE)"
    r"|OPENAI_(BASE_URL|ORGANIZATION|PROJECT)"
)


def require_a_reachable_login() -> None:
    config = _config()
    in_keyring = config.get("cli_auth_credentials_store") in ("keyring", "auto")
    otherwise = (_home() / "auth.json").exists() or config.get("model_provider")
    if in_keyring and not (otherwise or os.environ.get("CODEX_API_KEY")):
        raise InputError(
            f"{_home() / 'config.toml'}: Codex's login is in the keyring, which a writer may not "
            'open. Set cli_auth_credentials_store = "file" and log in again, or set CODEX_API_KEY.'
        )


def make(place: Place, arguments: Sequence[str]) -> Launch:
    folder, config = place.home / ".codex", _config()
    (folder / "rules").mkdir(parents=True)
    kept = {key: config[key] for key in _KEPT if key in config}
    chosen = re.findall(r"""model_provider\s*=\s*["']?([\w-]+)""", " ".join(arguments))
    name = chosen[-1] if chosen else config.get("model_provider")
    names = re.findall(r"""env_key\s*=\s*["']?(\w+)""", " ".join(arguments))
    if provider := config.get("model_providers", {}).get(name):
        kept["model_providers"] = {name: provider}
        names += [provider.get("env_key"), *provider.get("env_http_headers", {}).values()]
        secrets = {"bearer_token": provider.get("experimental_bearer_token", "")}
        redaction.watch(secrets | provider.get("http_headers", {}), whatever_their_names=True)
    if excluded := config.get("shell_environment_policy", {}).get("exclude"):
        kept["shell_environment_policy"] = {"exclude": excluded}
    if place.setup:  # The workspace's .codex is then the set-up's.
        kept["projects"] = {str(place.tree): {"trust_level": "trusted"}}
    lines = [f"{key} = {_toml(value)}\n" for key, value in kept.items()]
    (folder / "config.toml").write_text("".join(lines), encoding="utf-8")
    for number, theirs in enumerate([_home(), *(each / ".codex" for each in place.projects)]):
        for file in theirs.glob("rules/*.rules"):
            rules = _without_allowances(file.read_text(encoding="utf-8-sig"))
            (folder / "rules" / f"{number}-{file.name}").write_text(rules, encoding="utf-8")

    variables = from_shell(_ITS_VARIABLES) | {n: os.environ[n] for n in names if n in [*os.environ]}
    # A key would take the place of a login, and be billed.
    key = os.environ.get("OPENAI_API_KEY")
    if key and not ((_home() / "auth.json").exists() or variables.get("CODEX_API_KEY") or names):
        variables["CODEX_API_KEY"] = key
    return Launch(
        sign_in=variables,
        own={"CODEX_HOME": str(folder)},
        reads=[Path("/etc/codex")],
        login=Login(_home() / "auth.json", folder / "auth.json"),
    )


def _home() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex").resolve()


def _config() -> dict[str, Any]:
    file = _home() / "config.toml"
    try:
        config = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    except ValueError as error:  # Going on without it could send the code past a gateway.
        raise InputError(f"{file}: {error}. Correct it, so that Codex can read it.") from error
    profile: dict[str, Any] = config.get("profiles", {}).get(config.get("profile"), {})
    return config | profile


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(k)} = {_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)


def _without_allowances(rules: str) -> str:
    """Codex tells the model of each command that the user once allowed. Rules parse as Python."""
    try:
        statements = syntax_tree(rules).body
    except SyntaxError:
        return rules
    lines = rules.split("\n")
    for statement in statements:
        text = ast.unparse(statement)
        if text.startswith("prefix_rule(") and not re.search(r"decision=(?!'allow')", text):
            for number in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[number] = ""
    return "\n".join(lines)
