import pytest

from cbm_distill.models.thinking import THINKING_MARKS, strip_thinking

THOUGHT = "The answer is Ana. Or is it?"


@pytest.mark.parametrize("marks", THINKING_MARKS.values(), ids=THINKING_MARKS)
def test_only_what_follows_the_thinking_is_left(marks):
    rest = f"{THOUGHT}{marks.close}{marks.answer}\nBo"
    assert strip_thinking(f"{marks.open}{rest}") == "Bo"
    assert strip_thinking(rest) == "Bo"
    assert strip_thinking(f"{marks.answer}Bo") == "Bo"
    assert strip_thinking(f"{marks.open}{THOUGHT}") == ""
    assert strip_thinking(f"{marks.open}{THOUGHT}{marks.close}") == ""


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"analysis{THOUGHT}assistantfinalBo", "Bo"),
        (f"analysis{THOUGHT}", ""),
        ("finalBo", "Bo"),
        (f"to=self{THOUGHT}assistant to=userBo", "Bo"),
        (f" to=self{THOUGHT}", ""),
        (f"thought\n{THOUGHT}\nBo", ""),
        (f"<|channel|> analysis <|message|> {THOUGHT} <|end|> <|channel|> final <|message|> Bo <|return|>", "Bo"),
        ("<|channel|>analysis<|message|>Ana<|end|><|channel|>final <|constrain|>json<|message|>{}", "{}"),
        (f"<|channel|>commentary<|message|>{THOUGHT}", ""),
        (f"<thought>{THOUGHT}</thought><response>Bo</response>", "Bo"),
        ("Bo<|end|>", "Bo"),
    ],
)
def test_marks_as_decoders_leave_them(text, left):
    assert strip_thinking(text) == left


@pytest.mark.parametrize("text", ["analysis shows that Bo left", "Analysis: Bo", "finally, Bo", "final answer: Bo"])
def test_ordinary_words_are_no_marks(text):
    assert strip_thinking(text) == text
