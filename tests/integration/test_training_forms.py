"""Each form of training data, on the real chat templates in the trl package."""

import copy
import csv
import math
import re
from functools import cache
from pathlib import Path

import pytest
import tiny
import trl
from helpers import ROOT, read_json, read_rows, write_rows
from trainings import curve, trained
from trl.data_utils import maybe_convert_to_chatml

from cbm_distill import InputError
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import Prompt, read_table, to_examples, to_pairs, to_prompts, to_sft_examples
from cbm_distill.training.flag_rules import flag_problems
from cbm_distill.training.tokens import tokenise_examples, tokenise_pairs

CASES = ROOT / "tests/cases/training"


@cache
def chat(family=None):
    if not family:
        return Chat(tiny.tokenizer(), "tiny", decoder=True)
    text = (Path(trl.__file__).parent / f"chat_templates/{family}.jinja").read_text(encoding="utf-8")
    words, marks = tiny.tokenizer(text), set(re.findall(r"<\|[\w:]+\|>|<｜[^｜]+｜>|\[/?[A-Z_]+\]", text))
    words.add_special_tokens({"bos_token": "<bos>", "extra_special_tokens": sorted(marks)})
    words.add_tokens(["<think>", "</think>"] if "think>" in text else [])
    return Chat(words, family, decoder=True)


def turn(role, content, **more):
    return {"role": role, "content": content, **more}


def numbered(*records):
    return [(f"line {number}", record) for number, record in enumerate(records, start=1)]


def tokens(given, family=None, text_field="text", **flags):
    """Of a case's file, or of a list of records."""
    records = read_table(str(CASES / given)) if isinstance(given, str) else numbered(*given)
    return tokenise_examples(to_sft_examples(records, "data", text_field), chat(family), 10_000, **flags)


def read(sequence, family=None, name="labels"):
    return chat(family).tokenizer.decode([token for token in sequence[name] if token != -100])


def plain(*turns, reply="The porter", family=None):
    prompt, reply = chat(family).prompt_ids(turns), chat(family).reply_ids(reply)
    return {"input_ids": prompt + reply, "labels": [-100] * len(prompt) + reply}


ASKED, FAIR = ("user", "Who left?"), ("system", "Be fair.")
QUESTION = turn(*ASKED)
TALK = [QUESTION, turn("assistant", "Ana"), turn("user", "Sure?"), turn("assistant", "Quite")]


@pytest.mark.parametrize("family", [None, "qwen3"])
@pytest.mark.parametrize(
    ("name", "prompts"),
    [
        ("alpaca.json", [[("user", "Who left?\n\nThe porter left.")]]),
        *((name, [[ASKED]]) for name in ("sharegpt.jsonl", "parts.jsonl", "messages.csv", "prompt_lists.csv")),
        ("roles.jsonl", [[ASKED], [FAIR, ASKED]]),
        ("system_col.jsonl", [[FAIR, ASKED]]),
    ],
)
def test_another_form_gives_the_plain_forms_tokens(name, prompts, family):
    assert tokens(name, family) == [plain(*prompt, family=family) for prompt in prompts]


def test_more_forms_of_a_conversation(tmp_path):
    shared = {"conversations": [{"from": own["role"], "value": own["content"]} for own in TALK]}
    records = [
        {"messages": TALK},
        shared,
        maybe_convert_to_chatml(copy.deepcopy(shared)),
        {"prompt": TALK[:3], "completion": TALK[3:], "label": True},
        {
            "instruction": "Sure?",
            "input": math.nan,
            "output": "Quite",
            "history": [["Who left?", "Ana"]],
            "text": "All",
        },
        {"messages": [own | {"tool_calls": None, "weight": math.nan} for own in TALK], "tools": None},
        {"body": {"messages": TALK[:3]}, "response": {"choices": [{"message": TALK[3]}]}},
    ]
    expected = plain(ASKED, ("assistant", "Ana"), ("user", "Sure?"), reply="Quite")
    assert tokens(records) == [expected] * len(records)
    with (tmp_path / "pandas.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Messages"], [TALK]])
    assert tokens(str(tmp_path / "pandas.csv")) == [expected]


def test_a_number_and_json_that_is_the_reply_stay_text():
    assert tokens("number.jsonl") == [plain(("user", "2+2?"), reply="4")]
    for reply in ('[{"role": "porter", "content": "bags"}]', '[{"role": "user", "content": "Hi"}]', "0"):
        assert tokens([{"prompt": "Who left?", "completion": reply}]) == [plain(ASKED, reply=reply)]


def test_weights_and_assistant_only_loss_say_which_replies_are_learned(capsys):
    def learned(first, last, **flags):
        turns = [QUESTION, TALK[1] | {"weight": first}, TALK[2], TALK[3] | {"weight": last}]
        (sequence,) = tokens([{"messages": turns}], **flags)
        return read(sequence).split("<|im_end|>")[:-1]

    assert learned(None, None) == ["Quite"] and "--assistant_only_loss" in capsys.readouterr().err
    assert learned(None, None, every_reply=True) == learned(1, 1) == ["Ana", "Quite"]
    assert learned(0, 1, every_reply=True) == learned(0, 1, prompt_too=True) == ["Quite"]
    assert learned(None, 0) == ["Ana"] and "end at that reply" in capsys.readouterr().err
    assert read(tokens([{"prompt": TALK[:1], "completion": TALK[1:]}])[0]) == "Ana<|im_end|>Quite<|im_end|>"


def test_each_reply_follows_the_prompt_that_it_would_have_at_inference():
    first = plain(ASKED, reply="Ana", family="deepseek_r1_distill")
    both = tokens([{"messages": TALK}], "deepseek_r1_distill", every_reply=True)
    assert both == [first, *tokens([{"messages": TALK}], "deepseek_r1_distill")]


def test_an_example_with_nothing_to_learn_is_counted(capsys):
    records = [
        *read_rows(CASES / "weight0.jsonl"),
        {"messages": [QUESTION, turn("assistant", " ")]},
        {"prompt": "Who left?", "completion": ""},
        {"prompt": "Who left?", "completion": "Nobody", "label": False},
        {"messages": [turn("user", [{"type": "image"}]), TALK[1]]},
        {"prompt": "Who left?", "completion": "The porter", "rating": 5},
    ]
    kept = tokens(records)
    assert kept == [plain(ASKED)] and kept.too_long == 0
    said = capsys.readouterr().err
    assert all(text in said for text in ("3 of 4 examples have no reply", "label false", "an image", "read: rating"))
    with pytest.raises(InputError, match="no example"):
        tokens("weight0.jsonl")


@pytest.mark.parametrize("family", ["qwen2_5", "qwen3", "llama3_1", "gptoss", "deepseekv3"])
def test_tool_calls_are_learned_where_the_template_has_them(family):
    for name, tool in (("tools_empty.jsonl", "look"), ("tool.jsonl", "rota"), ("tools_null.jsonl", "look")):
        learned = "".join(read(sequence, family) for sequence in tokens(name, family))
        assert tool in learned and "Who left" not in learned and learned.count("porter") == ("null" in name)


def test_tools_are_offered_and_a_call_is_the_same_in_every_format():
    schema = {"type": "object", "properties": {"day": {"type": "string"}}}
    call = {"name": "rota", "arguments": '{"day": "Monday"}'}
    tool = {"name": "rota", "description": "Lists the shifts"}
    openai = [turn("assistant", None, tool_calls=[{"function": call}]), turn("tool", "Ana"), TALK[1]]
    used = {"type": "tool_use", "name": "rota", "input": {"day": "Monday"}}
    anthropic = [turn("assistant", [used]), turn("user", [{"type": "tool_result", "content": "Ana"}]), TALK[1]]
    responses = [{"type": "function_call", **call}, {"type": "function_call_output", "output": "Ana"}, TALK[1]]
    records = [
        {"messages": [QUESTION, *openai], "tools": [{"type": "function", "function": tool | {"parameters": schema}}]},
        {"messages": [QUESTION, *anthropic], "tools": [tool | {"input_schema": schema}]},
        {"messages": [QUESTION, *responses], "tools": [{"type": "function", **tool, "parameters": schema}]},
    ]
    first, *others = tokens(records, "qwen2_5")
    assert others == [first] * 2 and "Lists the shifts" in read(first, "qwen2_5", "input_ids")
    assert '"arguments": {"day": "Monday"}}\n</tool_call><|im_end|>Ana<|im_end|>' in read(first, "qwen2_5")


@pytest.mark.parametrize(
    ("given", "family", "message"),
    [
        ("tools_empty.jsonl", None, "drops its tool call"),
        ("tools_null.jsonl", "llama3", "drops its tool call"),
        ("tools_null.jsonl", "gemma3", "the chat template fails"),
        ([{"messages": [turn("narrator", "Dusk."), *TALK]}], "qwen3", "drops its 'narrator' turn"),
        ([{"messages": "Who left?"}], None, "cannot read 'messages'"),
        ([{"prompt": "Who left?"}], None, "give `prompt` and `completion`"),
        ([{"input_ids": [5, 10**6]}], None, "a token that this model lacks"),
        ([{"input_ids": [5, 6], "labels": [5]}], None, "one for each token"),
    ],
)
def test_what_cannot_be_trained_on_is_refused_by_line(given, family, message):
    with pytest.raises(InputError, match=f"line 1: .*{message}"):
        tokens(given, family)


@pytest.mark.parametrize("name", ["reasoning.jsonl", "inline.jsonl"])
@pytest.mark.parametrize(
    ("family", "mark"),
    [
        *((family, "<think>") for family in ("qwen3", "deepseek_r1_distill", "qwen3_5_nothink")),
        ("gptoss", "<|channel|>analysis"),
        ("mistral_medium_3_5", "[THINK]"),
    ],
)
def test_reasoning_is_learned_in_one_block_of_the_familys_marks(name, family, mark, capsys):
    (sequence,) = tokens(name, family)
    assert read(sequence, family, "input_ids").count(mark) == 1 and not capsys.readouterr().err
    assert re.search(r"The rota says so\..+Ana", read(sequence, family), re.DOTALL)


def test_reasoning_is_learned_with_the_templates_own_switch_on():
    (sequence,) = tokens("reasoning.jsonl", "mistral_medium_3_5")
    assert '"reasoning_effort": "high"' in read(sequence, "mistral_medium_3_5", "input_ids")


def test_what_a_template_has_no_place_for_is_counted(capsys):
    assert tokens("reasoning.jsonl") == tokens("role.jsonl") == [plain(ASKED, reply="Ana")]
    assert "1 of 1 examples lose their reasoning" in capsys.readouterr().err
    tokens([{"messages": [QUESTION, turn("assistant", "<think>Hm</think>Ana"), *TALK[2:]]}], "qwen3")
    assert "1 of 1 examples lose their reasoning" in capsys.readouterr().err
    tokens([{"messages": TALK[:2], "tools": '[{"name": "rota"}]'}])
    assert "1 of 1 examples lose their list of tools" in capsys.readouterr().err


def test_chat_template_kwargs_reach_the_template():
    (sequence,) = tokens([{"messages": TALK[:2], "chat_template_kwargs": {"enable_thinking": False}}], "qwen3")
    assert read(sequence, "qwen3", "input_ids").endswith("assistant\n<think>\n\n</think>\n\nAna<|im_end|>")
    assert read(sequence, "qwen3") == "Ana<|im_end|>"


@pytest.mark.parametrize(
    "record",
    [
        {"text": "<|im_start|>The porter left."},
        {"text": "The porter left.<eos>"},
        {"input_ids": [5, 6, 7]},
        {"input_ids": [5, 6, 7], "labels": [-100, -100, 7]},
        {"input_ids": [5, 6, 7, 8], "completion_mask": [0, 1, 1, 1], "assistant_masks": [1, 1, 0, 1]},
    ],
)
def test_text_and_tokens_are_trained_on_as_by_trl(models, tmp_path, record):
    import datasets

    config = trl.SFTConfig(tmp_path, use_cpu=True, bf16=False, completion_only_loss="input_ids" in record)
    (theirs,) = trl.SFTTrainer(
        str(models.llama), config, train_dataset=datasets.Dataset.from_list([record])
    ).train_dataset
    assert tokens([record]) == [{name: theirs[name] for name in ("input_ids", "labels")}]


def test_padding_is_taken_off_and_a_named_text_column_comes_first():
    assert tokens([{"input_ids": [5, 6, 0], "attention_mask": [1, 1, 0]}]) == [{"input_ids": [5, 6], "labels": [5, 6]}]
    assert read(tokens([{"story": "Ana left.", "messages": TALK}], text_field="Story")[0]) == "Ana left.<eos>"
    with pytest.raises(InputError, match="Drop --assistant_only_loss"):
        tokens([{"text": "Ana left."}], every_reply=True)


def pairs(*records, family=None):
    return tokenise_pairs(to_pairs(numbered(*records), "data"), chat(family), 10_000)


def test_each_form_of_a_pair_gives_the_same_tokens():
    other, shared = turn("assistant", "No"), [{"from": own["role"], "value": own["content"]} for own in TALK]
    records = [
        {"prompt": TALK[:3], "chosen": TALK[3:], "rejected": [other], "messages": TALK},
        {"chosen": TALK, "rejected": [*TALK[:3], other]},
        {"conversations": shared[:3], "chosen": shared[3], "rejected": {"from": "gpt", "value": "No"}},
        {"instruction": "Sure?", "history": [["Who left?", "Ana"]], "chosen": "Quite", "rejected": "No"},
    ]
    expected = {
        "prompt_ids": chat().prompt_ids(tuple((own["role"], own["content"]) for own in TALK[:3])),
        "chosen_ids": chat().reply_ids("Quite"),
        "rejected_ids": chat().reply_ids("No"),
    }
    assert pairs(*records) == [expected] * 4
    with pytest.raises(InputError, match=r"line 1: .*not two replies to the same prompt"):
        pairs({"chosen": TALK, "rejected": [*TALK[:2], turn("user", "Really?"), other]})


def test_a_pair_may_be_plain_text_or_call_a_tool():
    (pair,) = pairs({"chosen": "The one who left was the old man", "rejected": "The one who left was a young man"})
    assert [read(pair, name=name) for name in pair] == [
        "The one who left was",
        " the old man<eos>",
        " a young man<eos>",
    ]
    call = read_rows(CASES / "tool.jsonl")[0]["messages"][1:]
    (pair,) = pairs({"prompt": [QUESTION], "chosen": call, "rejected": "Ana"}, family="qwen2_5")
    assert "rota" in read(pair, "qwen2_5", "chosen_ids") and read(pair, "qwen2_5", "rejected_ids") == "Ana<|im_end|>"


def test_replay_and_the_comparison_read_the_same_forms(capsys):
    names = ("sharegpt.jsonl", "weight0.jsonl", "tools_null.jsonl")
    records = numbered(*(read_rows(CASES / name)[0] for name in names))
    assert to_prompts(records, "data") == [Prompt((ASKED,), "The porter"), Prompt((ASKED,))]
    assert "1 of 3 records have a tool call" in capsys.readouterr().err
    assert [(own.prompt, own.completion) for own in to_examples(records, "data")] == [((ASKED,), "The porter")]


def test_the_script_obeys_trls_flags_for_the_data(models, tmp_path):
    def first_loss(name, records, flags=""):
        data = write_rows(tmp_path / f"{name}-data.jsonl", records)
        return curve(trained(models.llama, tmp_path / name, f"--max_steps 1 --dataset_name {data} {flags}"))[0]

    weighted = first_loss("weighted", [{"messages": [own | {"weight": 1} for own in TALK]}])
    assert first_loss("every", [{"messages": TALK}], "--assistant_only_loss") == pytest.approx(weighted)
    stories = [{"story": "Ana left."}, {"story": "word " * 99}, {"story": ""}]
    named = first_loss("named", stories, "--dataset_text_field story --max_length 50")
    assert named == pytest.approx(first_loss("text", [{"text": "Ana left."}]))
    assert read_json(tmp_path / "named/training.json")["rows_too_long"] == 1


def test_a_chat_template_may_be_another_models(models, tmp_path):
    for name in (str(models.qwen), "Qwen/Qwen3-0.6B"):
        assert flag_problems({"chat_template_path": name}, "sft") == []
    for name in (str(tmp_path / "none"), "templates/none.jinja"):
        assert "not a file, a folder or a Hub id" in flag_problems({"chat_template_path": name}, "sft")[0]
