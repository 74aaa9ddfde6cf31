"""The report as one HTML page that needs nothing else, and its summary for notebooks."""

import hashlib
from base64 import b64encode
from functools import partial
from importlib.resources import files

import jinja2

from harness.reporting import code, document, sections
from harness.reporting.evidence import Evidence
from harness.reporting.page import explorer


def render(evidence: Evidence) -> str:
    from harness.reporting.figures import PICTURES

    def picture(name: str, narrow: bool = False) -> str:
        drawn = PICTURES[name](evidence, narrow)
        return f"data:image/svg+xml;base64,{b64encode(drawn.svg()).decode()}"

    script = _asset("page.js")
    return _template(
        "page.html",
        linked=True,
        picture=picture,
        items=partial(explorer.items, evidence),
        facets=explorer.facets,
        outcomes=explorer.OUTCOMES,
    ).render(
        top=sections.summary(evidence),
        sections=sections.sections(evidence),
        style=_asset("summary.css") + _asset("page.css"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def render_summary(evidence: Evidence) -> str:
    return _template("notebook.html", linked=False).render(
        top=sections.summary(evidence),
        tables=sections.main_tables(evidence),
        style=_asset("summary.css"),
    )


def _whole_percent(share: float) -> int:
    """Only none is 0 and only all is 100."""
    return min(max(round(share * 100), int(share > 0)), 100 - (share < 1))


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _template(name: str, **shared: object) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_asset),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= shared
    environment.filters |= {
        "kind": lambda part: type(part).__name__,
        "spans": document.spans,
        "css": lambda share: f"{share:.2%}",
        "shortened": code.shortened,
        "whole_percent": _whole_percent,
    }
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template(name)
