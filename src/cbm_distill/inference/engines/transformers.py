"""The transformers engine: decoders, encoder-decoders, encoders and classifiers, in length-sorted batches."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig, LogitsProcessor, LogitsProcessorList
from transformers.activations import NewGELUActivation

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError
from cbm_distill.inference.calls import Batch, Call, Engine, Failure, Reply
from cbm_distill.models import hardware
from cbm_distill.models.labels import label_places, name_spans, person_labels
from cbm_distill.models.loading import ENCODERS, Encoder, attention_of, load
from cbm_distill.models.model import Model

# A CPU scores fastest while a batch stays in its cache. Generating needs many rows to fill a matrix product.
CPU_TOKENS_PER_BATCH = {"score": 1024, "entail": 1024, "embed": 2048, "tag": 1024, "generate": 8192}
GPU_TOKENS_PER_BATCH = 16384
CONTEXT_WHEN_UNSTATED = 2048
FEWEST_TOKENS_SAVED = 64
"""Below this, a pass of its own for the prompts' common start costs more than it saves."""
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
"""Not cuDNN's, which is built anew for every length of prompt."""
_OUT_OF_MEMORY = re.compile("out of memory|can't allocate memory", re.IGNORECASE)


class TransformersEngine(Engine):
    def __init__(self, model: Model) -> None:
        self._model = model
        self._device = hardware.device()
        self._network: Any = None
        on_cpu = self._device == "cpu"
        self._tokens = {kind: own if on_cpu else GPU_TOKENS_PER_BATCH for kind, own in CPU_TOKENS_PER_BATCH.items()}
        self._halted = self._has_warned = False

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        self._halted = False
        if self._network is None:
            self._load(calls[0].kind if calls[0].kind in ENCODERS else None)
        groups: dict[tuple[str, int], dict[int, tuple[list[int], bool]]] = defaultdict(dict)
        for index, call in enumerate(calls):
            try:
                groups[call.kind, call.max_tokens][index] = self._chat.fitted_ids(
                    call.messages, call.cuttable, self._room(call)
                )
            except InputError as error:
                yield {index: Failure(str(error), too_long=True)}
        for (kind, max_tokens), prompts in groups.items():
            # Longest first, so that a batch that does not fit in memory shows at once.
            left = sorted(prompts, key=lambda index: -len(prompts[index][0]))
            while left and not self._halted:
                width = len(prompts[left[0]][0]) + max_tokens
                batch = left[: max(1, self._tokens[kind] // width)]
                if (replies := self._try(kind, [calls[i] for i in batch], [prompts[i] for i in batch])) is not None:
                    yield dict(zip(batch, replies, strict=True))
                elif len(batch) > 1:
                    self._tokens[kind] = len(batch) // 2 * width
                    note(f"  {self._model.path} ran out of memory with {len(batch)} calls at once, and takes half.")
                    continue
                else:
                    yield {
                        batch[0]: Failure("there is no memory for one call alone. Quantize it, or give it more gpus.")
                    }
                del left[: len(batch)]

    def halt(self) -> None:
        self._halted = True

    def _try(self, kind: str, calls: Sequence[Call], prompts: Sequence[tuple[list[int], bool]]) -> list[Reply] | None:
        """None if memory ran out."""
        work = getattr(self, f"_{kind}")
        start = time.perf_counter()
        try:
            with torch.inference_mode(), sdpa_kernel(_KERNELS):
                replies = work(calls, [ids for ids, _ in prompts])
        except RuntimeError as error:
            if not _OUT_OF_MEMORY.search(str(error)):
                raise
        else:
            seconds = round((time.perf_counter() - start) / len(calls), 5)
            return [
                replace(reply, prompt_tokens=len(ids), shortened=shortened, seconds=seconds)
                for reply, (ids, shortened) in zip(replies, prompts, strict=True)
            ]
        hardware.empty_cache()  # only here, once the error has let go of the batch's tensors
        return None

    def _load(self, encoder: Encoder) -> None:
        network, self._chat = load(self._model, encoder=encoder, device=self._device)
        self._network = network
        for module in network.modules():
            for name, child in module.named_children():
                if isinstance(child, NewGELUActivation):  # T5's and GPT-2's: the same function, in one pass for eight
                    setattr(module, name, torch.nn.GELU("tanh"))
        config = network.config.get_text_config()
        self._seq2seq = bool(network.config.is_encoder_decoder)
        stated = (getattr(config, name, None) for name in ("max_position_embeddings", "n_positions"))
        self._context = next((size for size in stated if size), CONTEXT_WHEN_UNSTATED)
        if encoder:
            self._context = min(self._context, self._chat.tokenizer.model_max_length)
            return
        self._attention = attention_of(network)
        # The model's own sampling defaults are dropped, because a call's key must cover all that shapes its reply.
        own = network.generation_config
        self._ends = self._chat.end_ids(network)
        network.generation_config = GenerationConfig(
            eos_token_id=self._ends, pad_token_id=self._chat.pad_id, decoder_start_token_id=own.decoder_start_token_id
        )

    def _room(self, call: Call) -> int:
        if self._seq2seq:
            return int(self._context)
        longest = max((len(ids) for ids in self._option_ids(call)), default=0)
        return int(self._context - call.max_tokens - longest - len(self._chat.answer_start))

    def _pad(self, rows: Sequence[Sequence[int]], *, left: bool) -> tuple[torch.Tensor, torch.Tensor]:
        tensors, side = [torch.tensor(row, dtype=torch.long) for row in rows], "left" if left else "right"
        ids = pad_sequence(tensors, True, self._chat.pad_id, side)
        mask = pad_sequence([torch.ones_like(row) for row in tensors], True, 0, side)
        return ids.to(self._device), mask.to(self._device)

    def _option_ids(self, call: Call) -> list[list[int]]:
        """When one option begins another (`model_1`, `model_10`), all are scored up to the end of the turn."""
        rows = [self._chat.text_ids(option) for option in call.options]
        nested = any(not a or (a != b and b[: len(a)] == a) for a in rows for b in rows)
        return [[*row, self._chat.end_id] for row in rows] if nested else rows

    def _score(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[Reply]:
        prompts = [prompt + self._chat.answer_start for prompt in prompts]
        options = [self._option_ids(call) for call in calls]
        owners = [number for number, rows in enumerate(options) for _ in rows]
        flat = [row for rows in options for row in rows]
        score = self._score_after_shared_prompt if self._attention.has_plain_cache else self._score_whole_rows
        totals = score(prompts, owners, flat)
        self._check_numbers(totals)
        scores = iter(totals.tolist())
        return [
            Reply(values=tuple(round(next(scores), 4) for _ in rows), reply_tokens=sum(map(len, rows)))
            for rows in options
        ]

    def _check_numbers(self, scores: torch.Tensor) -> None:
        if not torch.isfinite(scores).all():
            raise CbmError(f"{self._model.path} gave scores that are not numbers. Set its precision to float32.")

    def _after_common_start(self, prompts: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor, Any]:
        """Read once what all prompts begin with. Gives the rest of them, the whole mask and the cache."""
        same = takewhile(lambda tokens: len(set(tokens)) == 1, zip(*(prompt[:-1] for prompt in prompts), strict=False))
        start = [tokens[0] for tokens in same]
        if not self._attention.allows_gaps or len(start) * (len(prompts) - 1) < FEWEST_TOKENS_SAVED:
            return *self._pad(prompts, left=True), None
        cache = self._network(
            input_ids=torch.tensor([start], device=self._device), use_cache=True, logits_to_keep=1
        ).cache
        cache.reorder_cache(torch.zeros(len(prompts), dtype=torch.long, device=self._device))
        ids, mask = self._pad([prompt[len(start) :] for prompt in prompts], left=True)
        return ids, torch.cat([mask.new_ones(len(prompts), len(start)), mask], dim=1), cache

    def _read_prompts(self, prompts: list[list[int]]) -> tuple[Any, torch.Tensor]:
        """A decoder's output at each prompt's last token, and the mask that goes with its cache."""
        ids, mask, cache = self._after_common_start(prompts)
        positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
        given = {"input_ids": ids, "attention_mask": mask, "position_ids": positions}
        return self._network(**given, cache=cache, use_cache=True, logits_to_keep=1), mask

    def _score_after_shared_prompt(
        self, prompts: list[list[int]], owners: list[int], options: list[list[int]]
    ) -> torch.Tensor:
        """Read each prompt once, then continue all of its options from a copy of its cache."""
        if self._seq2seq:
            ids, mask = self._pad(prompts, left=False)
            start = torch.full_like(ids[:, :1], self._network.generation_config.decoder_start_token_id)
            first = self._network(input_ids=ids, attention_mask=mask, decoder_input_ids=start, use_cache=True)
        else:
            first, mask = self._read_prompts(prompts)
            self._warn_if_thinking(first.logits[:, -1])
        totals: torch.Tensor = first.logits[:, -1].float().log_softmax(-1)[owners, [row[0] for row in options]]
        if not (longer := [number for number, row in enumerate(options) if len(row) > 1]):
            return totals

        rows = torch.tensor([owners[number] for number in longer], device=self._device)
        first.cache.reorder_cache(rows)
        inputs, live = self._pad([options[number][:-1] for number in longer], left=False)
        if self._seq2seq:
            states = (first.encoder_last_hidden_state[rows],)
            given = {"encoder_outputs": states, "attention_mask": mask[rows], "decoder_input_ids": inputs}
        else:
            positions = mask[rows].sum(1, keepdim=True) + live.cumsum(1) - 1
            given = {"input_ids": inputs, "attention_mask": torch.cat([mask[rows], live], 1), "position_ids": positions}
        for number, logits in zip(longer, self._network(**given, cache=first.cache).logits, strict=True):
            totals[number] += _log_probability(logits, options[number][1:])
        return totals

    def _score_whole_rows(self, prompts: list[list[int]], owners: list[int], options: list[list[int]]) -> torch.Tensor:
        totals = []
        for owner, option in zip(owners, options, strict=True):
            ids = torch.tensor([prompts[owner] + option[:-1]], device=self._device)
            logits = self._network(input_ids=ids).logits[0, -len(option) :]
            self._warn_if_thinking(logits[:1])
            totals.append(_log_probability(logits, option))
        return torch.stack(totals)

    def _generate(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[Reply]:
        write = self._write_while_unfinished if self._attention.allows_gaps and not self._seq2seq else self._write_all
        replies = []
        for row in write(calls, prompts):
            end = next((place for place, token in enumerate(row) if token in self._ends), None)
            text = self._chat.reply_text(row[:end])
            replies.append(Reply(text, reply_tokens=len(row) if end is None else end + 1, cut_off=end is None))
        return replies

    def _write_all(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[list[int]]:
        ids, mask = self._pad(prompts, left=not self._seq2seq)
        sampling, most = LogitsProcessorList([_SeededSampling(calls)]), calls[0].max_tokens
        output = self._network.generate(ids, attention_mask=mask, max_new_tokens=most, logits_processor=sampling)
        return list(output[:, 1 if self._seq2seq else ids.shape[1] :].tolist())

    def _write_while_unfinished(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[list[int]]:
        """Unlike `generate`, this reads the common start once, and drops each row from the batch when it ends."""
        sampling, live = _SeededSampling(calls), list(range(len(calls)))
        written: list[list[int]] = [[] for _ in calls]
        output, mask = self._read_prompts(prompts)
        while True:
            tokens = sampling.of_rows(live, output.logits[:, -1].float()).argmax(-1).tolist()
            for row, token in zip(live, tokens, strict=True):
                written[row].append(token)
            going = [place for place, token in enumerate(tokens) if token not in self._ends]
            if not going or len(written[live[0]]) == calls[0].max_tokens:
                return written
            if len(going) < len(live):
                output.cache.reorder_cache(torch.tensor(going, device=self._device))
                live, mask = [live[place] for place in going], mask[going]
            mask = torch.cat([mask, torch.ones_like(mask[:, :1])], dim=1)
            last = torch.tensor([written[row][-1:] for row in live], device=self._device)
            given = {"input_ids": last, "attention_mask": mask, "position_ids": mask.sum(1, keepdim=True) - 1}
            output = self._network(**given, cache=output.cache, use_cache=True)

    def _warn_if_thinking(self, logits: torch.Tensor) -> None:
        """Some models think although their template shows no sign of it."""
        if not self._has_warned and self._chat.thinking_ids.intersection(logits.argmax(-1).tolist()):
            self._has_warned = True
            note(f"  {self._model.path} starts to think where its options are scored. Set its `thinking` to true.")

    def _embed(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[Reply]:
        ids, mask = self._pad(prompts, left=False)
        states = self._network(input_ids=ids, attention_mask=mask).last_hidden_state.float()
        vectors = torch.nn.functional.normalize((states * mask[..., None]).sum(1), dim=-1)
        return [Reply(values=tuple(round(value, 4) for value in vector)) for vector in vectors.tolist()]

    def _tag(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[Reply]:
        people = person_labels(self._model.path, self._network.config.id2label)
        ids, mask = self._pad(prompts, left=False)
        labels = self._network(input_ids=ids, attention_mask=mask).logits.argmax(-1).tolist()
        encoded = (self._chat.tokenizer(call.messages[-1][1], split_special_tokens=True) for call in calls)
        return [
            Reply(values=name_spans(own, [n in people for n in row])) for own, row in zip(encoded, labels, strict=True)
        ]

    def _entail(self, calls: Sequence[Call], prompts: list[list[int]]) -> list[Reply]:
        places = label_places(self._model.path, self._network.config.to_dict())
        ids, mask = self._pad(prompts, left=False)
        marks = [self._chat.segments(c.messages[-1][1], len(row)) for c, row in zip(calls, prompts, strict=True)]
        given = {"token_type_ids": self._pad(list(filter(None, marks)), left=False)[0] * mask} if marks[0] else {}
        logits = self._network(input_ids=ids, attention_mask=mask, **given).logits.float()
        self._check_numbers(logits)
        shares = torch.tensor([1 / places.count(place) for place in places], device=self._device)
        rows = logits.log_softmax(-1)[:, places] + shares.log()
        return [Reply(values=tuple(round(value, 4) for value in row)) for row in rows.tolist()]


class _SeededSampling(LogitsProcessor):
    """Samples by adding Gumbel noise from each row's own seed, so a reply does not depend on its batch."""

    def __init__(self, calls: Sequence[Call]) -> None:
        self._rows = {
            row: (call.temperature, torch.Generator().manual_seed(int(call.key[:15], 16)))
            for row, call in enumerate(calls)
            if call.temperature
        }

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        return self.of_rows(range(len(scores)), scores)

    def of_rows(self, rows: Sequence[int], scores: torch.Tensor) -> torch.Tensor:
        for place, row in enumerate(rows):
            if row in self._rows:
                temperature, generator = self._rows[row]
                noise = -torch.empty(scores.shape[1]).exponential_(generator=generator).log()
                scores[place] = scores[place] / temperature + noise.to(scores.device)
        return scores


def _log_probability(logits: torch.Tensor, tokens: list[int]) -> torch.Tensor:
    return logits[: len(tokens)].float().log_softmax(-1)[range(len(tokens)), tokens].sum()
