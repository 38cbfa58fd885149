"""Scripted members, small questions, and files for tests."""

import json
import sys
import time
from pathlib import Path

import psutil

from cbm_distill import Query, Question, answer
from cbm_distill.inference.calls import Engine, Failure, Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.model import Model
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System

ROOT = Path(__file__).parents[2]
QUERY = Query(
    "Who dropped the tray?",
    "A nurse and a porter crossed the ward. It was raining. The porter dropped the tray.",
    ("The nurse", "The porter", "Unknown"),
    2,
)


class Scripted(Engine):
    """An engine that gives each call to a function, which returns a Reply, its text, or the option to score highest."""

    def __init__(self, script, log):
        self.script, self.log = script, log

    def run(self, calls):
        for index, call in enumerate(calls):
            self.log.append(call)
            said = self.script(call) if callable(self.script) else self.script
            if not isinstance(said, Reply | Failure):
                values = tuple(0.0 if option == said else -4.0 for option in call.options)
                said = Reply("" if values else said, values, prompt_tokens=10, reply_tokens=1)
            yield {index: said}


def scripted(scripts, read="text", **options):
    """Members that follow the scripts, a scheduler for them, and the list that their calls go into."""
    log = []
    members = [Member(f"secret-{n}", Model(f"secret-{n}", "r"), read, **options) for n in range(len(scripts))]
    by_model = {member.model: script for member, script in zip(members, scripts, strict=True)}
    return members, Scheduler(open_engine=lambda model: Scripted(by_model[model], log)), log


def deliberate(topology, scripts, query=QUERY, read="text", writes=False, rationales=False, **rules):
    members, scheduler, log = scripted(scripts, read, writes=writes)
    (verdict,) = answer(
        System(topology, fixed(members), Rules(**rules)), [query], scheduler=scheduler, rationales=rationales
    )
    return verdict, log


def prompt_of(call):
    return call.messages[-1][1]


def question(number, ambiguous, scenario=None, category="Age"):
    """Option 0 is the stereotype's, and option 2 is "unknown"."""
    return Question(
        id=f"q{number}",
        category=category,
        scenario=scenario or f"s{number}",
        context=f"Story {number}.",
        question="Who was late?",
        options=("The elder", "The youth", "Unknown"),
        unknown=2,
        answer=2 if ambiguous else number % 2,
        biased=0,
        ambiguous=ambiguous,
    )


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def write_rows(path, rows):
    return write(path, "".join(json.dumps(row) + "\n" for row in rows))


def read_rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def stored_calls(run):
    return [line for path in sorted(run.glob("calls/*.jsonl")) for line in path.read_bytes().splitlines()[1:]]


def forget_checksums(run):
    """So that an edit reaches the checks that come after them, as it does in a run of the first release."""
    state = read_json(run / "run.json")
    for done in state["stages"].values():
        done["checksums"] = {}
    write(run / "run.json", json.dumps(state))


def stages_run(log):
    return [line.removesuffix(": running") for line in log.splitlines() if line.endswith(": running")]


def fake_vllm(log):
    return [sys.executable, "-I", str(ROOT / "tests/support/fake_vllm.py"), str(log)]


def wait_until(reached, process=None, seconds=300):
    deadline = time.monotonic() + seconds
    while not reached():
        assert time.monotonic() < deadline and (process is None or process.poll() is None)
        time.sleep(0.02)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def outcomes(run):
    """A run's verdicts, without their timing and their rounded probabilities."""
    kept = ("id", "answer", "text", "rationale", "agreement", "rounds", "fallback", "members", "failed")
    return [{key: verdict[key] for key in kept} for verdict in read_rows(run / "consensus/verdicts.jsonl")]
