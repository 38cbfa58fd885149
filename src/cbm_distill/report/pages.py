"""Fills a page's template."""

import jinja2


def render(name: str, **values: object) -> str:
    """Fill one of the package's HTML templates, and return the page. Every value is escaped, and is never markup."""
    loader = jinja2.PackageLoader("cbm_distill.report", ".")
    environment = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    return environment.get_template(name).render(**values)
