"""Fills a page's template. Whatever goes into one is text, and never markup."""

import jinja2


def render(name: str, **values: object) -> str:
    loader = jinja2.PackageLoader("cbm_distill.report", ".")
    environment = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    return environment.get_template(name).render(**values)
