"""`make test-gpu`: what only a GPU shows. Tiny local models, and no network."""

import math

import pytest

torch = pytest.importorskip("torch")
pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")]


@pytest.mark.parametrize("way", ["", "--use_peft", "--use_peft --load_in_4bit"], ids=["full", "lora", "qlora"])
def test_sft_then_dpo_in_bfloat16(models, tmp_path, way):
    from trainings import curve, logits, trained

    if "4bit" in way:
        pytest.importorskip("bitsandbytes")
    sft = trained(models.llama, tmp_path / "sft", f"--max_steps 6 --bf16 true {way}")
    dpo = trained(sft, tmp_path / "dpo", f"--max_steps 4 --bf16 true {way}", "dpo")
    assert curve(sft)[-1] < curve(sft)[0] and curve(dpo)[0] == pytest.approx(math.log(2), abs=0.02)
    assert curve(dpo)[-1] < curve(dpo)[0] and not logits(dpo).allclose(logits(sft), atol=1e-2)


@pytest.mark.parametrize("method", ["sft", "dpo"])
@pytest.mark.parametrize("config", ["zero2", "zero3", "zero3-offload"])
def test_zero_follows_one_process_and_saves_whole_weights(models, tmp_path, config, method):
    from trainings import curve, launched, logits, trained

    pytest.importorskip("deepspeed")
    ranks = min(2, torch.cuda.device_count())
    flags = "--max_steps 3 --bf16 true --learning_rate 0.001 --gradient_accumulation_steps 2"
    flags += " --train_sampling_strategy sequential --per_device_train_batch_size"
    one = trained(models.llama, tmp_path / "one", f"{flags} 4", method)
    zero = launched(
        config, models.llama, tmp_path / "zero", f"{flags} {4 // ranks}", method, f"--num_processes={ranks}"
    )
    assert curve(zero) == pytest.approx(curve(one), abs=0.1) and logits(zero).isfinite().all()


def test_the_engine_recovers_when_memory_runs_out(tmp_path, capsys):
    import tiny

    from cbm_distill.models.calls import Call, one_call
    from cbm_distill.models.resolve import resolve
    from cbm_distill.models.scheduler import Scheduler

    model = resolve(str(tiny.decoder(tmp_path, intermediate_size=65536)), precision="float32")
    calls = [Call(model, "score", (("user", f"{n} " + "word " * 60),), ("Yes", "No")) for n in range(128)]
    roomy = Scheduler().run(map(one_call, calls))
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + 2**30
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    try:
        cramped = Scheduler().run(map(one_call, calls))
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert "ran out of memory" in capsys.readouterr().err
    assert [v for r in cramped for v in r.values] == pytest.approx([v for r in roomy for v in r.values], abs=1e-2)
