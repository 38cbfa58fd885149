"""Soft labels, the consistency loss and the adapter's scale, on tiny models."""

import math

import pytest
import tiny
import torch
from safetensors.torch import load_file
from trainings import curve, example, same_weights, trained
from transformers import AutoModelForCausalLM

from cbm_distill import InputError
from cbm_distill.models.chat import Chat
from cbm_distill.training.verdict_loss import find_forks, with_term_columns

SOFT = (("The old man", 0.6), ("The young man", 0.25), ("Unknown", 0.15))
SGD = "--optim sgd --train_sampling_strategy sequential"


@pytest.fixture(scope="module")
def chat():
    return Chat(tiny.tokenizer(), "tiny", decoder=True)


def chance(folder, chat, row, reply):
    prompt, ids = chat.prompt_ids(row.prompt), chat.reply_ids(reply)
    with torch.no_grad():
        logits = AutoModelForCausalLM.from_pretrained(folder)(torch.tensor([prompt + ids])).logits[0]
    return logits[len(prompt) - 1 : -1].log_softmax(-1)[range(len(ids)), ids].sum().exp().item()


@pytest.mark.parametrize("completion", ["The old man", "Unknown", "The young man\nThe text says so."])
def test_the_forks_multiply_out_to_the_teachers_probability(chat, completion):
    forks = list(find_forks(example("Who?", completion, SOFT), chat))
    left = [
        1 - sum(fork.probability for fork in forks if fork.position == place)
        for place in {fork.position for fork in forks}
    ]
    assert len(forks) == 2 and math.prod(left) == pytest.approx(dict(SOFT)[completion.splitlines()[0]])


def test_a_completion_that_begins_with_no_option_keeps_its_hard_label(chat):
    assert not list(find_forks(example("Who?", "The text says so.\nAnswer: Unknown", SOFT), chat))


def test_token_ids_travel_as_whole_numbers_which_deepspeed_does_not_round():
    batch = with_term_columns(lambda rows: {})(
        [{"forks": [], "group": 0}, {"forks": [[1.0, 100_257.0, 0.25]], "group": 0}]
    )
    assert batch["forks"].dtype == torch.long and batch["forks"].tolist() == [[1, 1, 100_257]]


def test_the_student_learns_the_teachers_probability(models, chat, tmp_path, capsys):
    rows = [example("Who?", "The old man", SOFT)] * 8
    soft = trained(models.llama, tmp_path / "soft", "--max_steps 150 --soft_labels", rows=rows)
    assert "8 of 8 examples have soft labels" in capsys.readouterr().err
    hard = trained(models.llama, tmp_path / "hard", "--max_steps 150", rows=rows)
    assert chance(soft, chat, rows[0], "The old man") == pytest.approx(0.6, abs=0.05)
    assert chance(hard, chat, rows[0], "The old man") > 0.9


def test_the_consistency_loss_is_the_gap_between_the_log_odds_of_variants(models, chat, tmp_path):
    rows = [example("Who?", "Yes", variant_of="a"), example("Why not?", "No", variant_of="a"), example("When?", "No")]
    start = trained(models.llama, tmp_path / "start", "--max_steps 60", rows=[rows[0], example("Why not?", "Yes")])
    plain, tied = (
        curve(trained(start, tmp_path / f"w{weight}", f"{SGD} --max_steps 1 --consistency_weight {weight}", rows=rows))
        for weight in (0, 3)
    )
    chances = [chance(start, chat, row, row.completion) for row in rows[:2]]
    likely, unlikely = (math.log(own / (1.001 - own)) for own in chances)
    gap = likely - unlikely
    tokens = sum(len(chat.reply_ids(row.completion)) for row in rows)
    assert gap > 1 and tied[0] - plain[0] == pytest.approx(3 * 2 * (gap - 0.5) / tokens, abs=1e-3)


def test_examples_with_neither_column_train_as_without_the_flags(models, tmp_path, capsys):
    rows, flags = [example(f"Who is {n}?", "Bo") for n in range(8)], f"{SGD} --max_steps 2"
    both = trained(models.llama, tmp_path / "both", f"{flags} --soft_labels --consistency_weight 1", rows=rows)
    assert "0 of 8 examples are tied" in capsys.readouterr().err
    assert same_weights(both, trained(models.llama, tmp_path / "plain", flags, rows=rows))


def test_they_give_way_to_another_loss_and_are_refused_in_dpo(models, tmp_path, capsys):
    trained(models.llama, tmp_path / "dft", "--max_steps 1 --soft_labels --loss_type dft")
    assert "With --loss_type as it is set" in capsys.readouterr().err
    with pytest.raises(InputError, match="soft_labels cannot be obeyed"):
        trained(models.llama, tmp_path / "dpo", "--soft_labels", "dpo")
    with pytest.raises(InputError, match=r"consistency_weight is -1\.0"):
        trained(models.llama, tmp_path / "negative", "--consistency_weight -1")


def test_the_adapter_is_merged_at_its_scale(models, tmp_path):
    flags = "--max_steps 4 --use_peft --lora_dropout 0 --candidates 2"
    whole, half = (trained(models.llama, tmp_path / f"s{n}", f"{flags} --adapter_scale {n}") for n in (1, 0.5))
    for saved in (".", "step-2"):
        base, one, other = (load_file(own / "model.safetensors") for own in (models.llama, whole / saved, half / saved))
        assert any(not one[name].equal(base[name]) for name in base)
        assert all(other[name].allclose((one[name] + base[name]) / 2, atol=1e-6) for name in base)
