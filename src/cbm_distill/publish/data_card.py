"""The card of the training files. Its header is what lets `datasets` load their folder."""

from collections.abc import Mapping, Sequence

import yaml

from cbm_distill.report.tables import markdown_text

_FILES = {
    "sft": "TRL's conversational `prompt` and `completion`. A completion is the teacher's verdict, with its rationale "
    "if the prompt asks for one. Rows whose `id` begins with `replay:` are ordinary prompts, which keep the student a "
    "general assistant.",
    "dpo": "TRL's conversational `prompt`, `chosen` and `rejected`. The teacher's verdict is chosen over an answer "
    "that "
    "the student or a member gave (`source`), and `fault` says what is wrong with that answer.",
}


def data_card(rows: Mapping[str, int], teachers: Sequence[str]) -> str:
    """`rows` counts each file that is there: `sft`, `dpo` or both. The first is the default."""
    configs = [{"config_name": name, "data_files": f"{name}.jsonl", "default": not n} for n, name in enumerate(rows)]
    header = {"configs": configs, "task_categories": ["text-generation"], "tags": ["cbm-distill", "synthetic"]}
    described = "".join(f"`{name}.jsonl` has {count:,} rows: {_FILES[name]}\n\n" for name, count in rows.items())
    return (
        f"---\n{yaml.safe_dump(header, sort_keys=False)}---\n# Training data from cbm-distill\n\n{described}"
        f"The verdicts are model-labelled, by {markdown_text(', '.join(teachers))}, whose licences may apply. Some are "
        "wrong. The built-in scenarios are model-written, and portray stereotypes in order to teach against them.\n"
    )
