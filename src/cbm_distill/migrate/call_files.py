"""Replies from call files of format 1, some of which may be wrong. The files are shared, and are never rewritten.

The first of those files hold a server's replies unchecked. A call's key says nothing of that, so a faulty reply is
told by what was stored. In the later ones, a reply that was checked and only looks faulty has a suffix on its key:

    KEY-2   checked for a cut prompt and for a withheld reply
    KEY-3   checked for those, and scored on whole options
"""

from pathlib import Path

from cbm_distill.console import note
from cbm_distill.inference.calls import Call, Reply
from cbm_distill.inference.engines.server_faults import looks_cut
from cbm_distill.models.model import Model

_SUFFIX_RANKS = {"-2": 1, "-3": 2}


class OldReplies:
    """The replies of a store's format 1 files, each under its call's plain key."""

    def __init__(self) -> None:
        """Start with no replies from old call files (format 1), and no doubts about them reported."""
        self.packed: dict[str, bytes] = {}
        self._ranks: dict[str, int] = {}
        """Only for the replies that were stored with a suffix."""
        self._reported: set[tuple[Model, str]] = set()

    @staticmethod
    def is_old(header: dict[str, int]) -> bool:
        """Return whether the call file with this first line has format 1."""
        return header["format"] < 2

    def add(self, stored_key: str, packed: bytes) -> None:
        """Keep a packed reply from an old call file (format 1) under its key, less any suffix "-2" or "-3".

        A higher suffix means that the reply passed more checks. An earlier reply to the same call stays, unless this
        one's suffix is higher.
        """
        rank = _SUFFIX_RANKS.get(stored_key[-2:], 0)
        key = stored_key[:-2] if rank else stored_key
        if key in self.packed and rank <= self._ranks.get(key, 0):
            return
        self.packed[key] = packed
        if rank:
            self._ranks[key] = rank

    def must_ask_again(self, key: str, call: Call, reply: Reply) -> bool:
        """Return whether a reply from an old call file (format 1) is too doubtful to replay.

        Old versions stored some faulty replies, such as those to a cut prompt. The user is told once for each model and
        reason. The new reply is stored in format 2, which is trusted, so no call is made again more than once.
        """
        reason = _doubt(call, reply, self._ranks.get(key, 0))
        if reason and (call.model, reason) not in self._reported:
            self._reported.add((call.model, reason))
            note(f"  Some stored calls to {Path(call.model.path).name} are made again, because {reason}.")
        return reason is not None


def _doubt(call: Call, reply: Reply, rank: int) -> str | None:
    """Return what may be wrong with a reply from an old call file (format 1), or None if it can be trusted.

    `rank` says what was checked when it was stored: 0 nothing, 1 for a cut prompt or a withheld reply, and 2 also that
    whole options were scored. Embeddings and the transformers engine's replies never had these faults.
    """
    if call.model.engine == "transformers" or call.kind == "embed":
        return None
    if rank < _SUFFIX_RANKS["-2"]:
        if not reply.shortened and looks_cut(call.messages, reply.prompt_tokens):
            return "the server may have cut their prompts"
        if not (reply.text or reply.values or reply.cut_off):
            return "their replies are empty, and may have been withheld"
    # Scores that were read from a reply's first words were stored with that reply. Whole scores are stored alone.
    if rank < _SUFFIX_RANKS["-3"] and reply.values and reply.text:
        return "their options were scored by their first words"
    return None
