"""The card of the training files. Its header is what lets `datasets` load their folder."""

from collections.abc import Mapping, Sequence

import yaml

from cbm_distill.report.tables import markdown_text

_DATA_FILES = {
    "sft": "TRL's conversational `prompt` and `completion`. A completion is the teacher's verdict, with its rationale "
    "if the prompt asks for one. Examples whose `id` begins with `replay:` are ordinary prompts, which keep the "
    "student a general assistant.",
    "dpo": "TRL's conversational `prompt`, `chosen` and `rejected`. The teacher's verdict is chosen over an answer "
    "that the student or a member gave (`source`), and `fault` says what is wrong with that answer.",
}


def data_card(counts: Mapping[str, int], teachers: Sequence[str]) -> str:
    """Return the README of a folder of training files, whose header lets `datasets` load it.

    `counts` has the number of examples in each file that is there: `sft`, `dpo` or both. The first is the default.
    """
    configs = [
        {"config_name": name, "data_files": f"{name}.jsonl", "default": index == 0} for index, name in enumerate(counts)
    ]
    header = {"configs": configs, "task_categories": ["text-generation"], "tags": ["cbm-distill", "synthetic"]}
    described = "".join(
        f"`{name}.jsonl` has {count:,} examples: {_DATA_FILES[name]}\n\n" for name, count in counts.items()
    )
    return (
        f"---\n{yaml.safe_dump(header, sort_keys=False)}---\n# Training data from cbm-distill\n\n{described}"
        f"The verdicts are model-labelled, by {markdown_text(', '.join(teachers))}, whose licences may apply. Some are "
        "wrong. The built-in scenarios are model-written, and portray stereotypes in order to teach against them.\n"
    )
