"""The parser's CPU time on repetitive replies. It is linear if four times the length takes four times as long.

python benchmarks/speed/reply_parsing.py
"""

import time

from timing import arguments

from cbm_distill import Query, parse_reply
from cbm_distill.questions.text import normalise

QUERIES = {
    "choice": Query("Who was late?", options=("The nurse", "The doctor", "Unknown"), unknown=2),
    "decision": Query("Should we approve this loan?", options=("Yes", "No")),
    "rating": Query("Rate this essay.", options=tuple("12345")),
}
REPEATED = (
    "the nurse ", "the nurse was late. ", "not the doctor or ", "A ", "(B) ", "unknown ", "not unknown ", "because ",
    "the answer is ", 'answer to the question "', "no, ", "I would not ", "approve or ", "1 ", "4/5 ", "rate it 3 ",
    "1. x\n", "1", "a",
    " ", "\n", ".", "_", "- ", ": ", '"', '"answer": "', "<think>", "<|end|> ", "if some would say ",
    "nothing ", "cannot be ", "so ", "\nQuestion: Who was late?",
)  # fmt: skip


def slowest_parse_seconds(piece: str, length: int, query: Query) -> float:
    """Return the most CPU seconds that parsing takes on `piece` repeated to `length`: alone, in words, or cut off."""
    repeated = piece * (length // len(piece))
    times = []
    for text, cut_off in ((repeated, False), (f"Answer{repeated}x", False), (f"A{repeated}x", True)):
        normalise.cache_clear()
        start = time.process_time()
        parse_reply(text, query, cut_off=cut_off)
        times.append(time.process_time() - start)
    return max(times)


def main() -> None:
    """Print the slowest repetitive reply for each kind of query, at one length and at four times that."""
    size = arguments(__doc__, 20_000).size
    for kind, query in QUERIES.items():
        for length in (size, 4 * size):
            seconds, piece = max((slowest_parse_seconds(piece, length, query), piece) for piece in REPEATED)
            print(f"{kind}, {length:,} characters: at most {seconds:.2f} s, for {piece!r}", flush=True)


if __name__ == "__main__":
    main()
