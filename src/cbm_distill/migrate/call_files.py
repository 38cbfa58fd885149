"""Stored replies that may be wrong, because not every version has checked a server's reply for these faults.

A call's key says nothing of them, so they are told by what was stored. A reply that was checked has a second key.
"""

from cbm_distill.inference.calls import Call, Reply
from cbm_distill.inference.engines.server_faults import looks_cut

METHOD = 2
SCORING_METHOD = 3


def checked_key(call: Call) -> str:
    return f"{call.key}-{SCORING_METHOD if call.kind == 'score' else METHOD}"


def doubt(call: Call, reply: Reply) -> str | None:
    """What may have happened to the reply."""
    if call.model.engine == "transformers" or call.kind == "embed":
        return None
    if not reply.shortened and looks_cut(call.messages, reply.prompt_tokens):
        return "the server may have cut their prompts"
    if not (reply.text or reply.values or reply.cut_off):
        return "their replies are empty, and may have been withheld"
    # Scores were once stored with the reply that they were read from, and are now stored alone.
    if reply.values and reply.text:
        return "their options were scored by their first words"
    return None
