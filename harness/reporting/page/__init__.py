"""The report as one HTML page that needs nothing else, and its summary for notebooks."""

import hashlib
from base64 import b64encode
from importlib.resources import files

import jinja2

from harness.reporting import document, sections
from harness.reporting.evidence import Evidence
from harness.reporting.page import explorer


def render(evidence: Evidence) -> str:
    from harness.reporting.figures import FIGURES

    def picture(name: str) -> str:
        return f"data:image/svg+xml;base64,{b64encode(FIGURES[name](evidence).svg()).decode()}"

    script = _asset("explorer.js")
    return _template("page.html").render(
        top=sections.summary(evidence),
        sections=sections.sections(evidence),
        picture=picture,
        cells=explorer.data(evidence),
        style=_asset("summary.css") + _asset("page.css"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def render_summary(evidence: Evidence) -> str:
    return _template("notebook.html").render(
        top=sections.summary(evidence),
        tables=sections.main_tables(evidence),
        style=_asset("summary.css"),
    )


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_asset),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"kind": lambda part: type(part).__name__, "spans": document.spans}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template(name)
