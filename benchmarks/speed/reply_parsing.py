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


def seconds(piece: str, length: int, query: Query) -> float:
    """The slowest way to place the run: alone, between words, or cut off."""
    run, times = piece * (length // len(piece)), []
    for text, cut_off in ((run, False), (f"Answer{run}x", False), (f"A{run}x", True)):
        normalise.cache_clear()
        start = time.process_time()
        parse_reply(text, query, cut_off=cut_off)
        times.append(time.process_time() - start)
    return max(times)


def main() -> None:
    size = arguments(__doc__, 20_000).size
    for kind, query in QUERIES.items():
        for length in (size, 4 * size):
            slowest, piece = max((seconds(piece, length, query), piece) for piece in REPEATED)
            print(f"{kind}, {length:,} characters: at most {slowest:.2f} s, for {piece!r}", flush=True)


if __name__ == "__main__":
    main()
