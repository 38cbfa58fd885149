"""Stands in for vLLM's scoring, with a real tiny model behind it. As a script, it stands in for `vllm serve`."""

import argparse
import json
import threading
from pathlib import Path

import torch
import transformers
import vllm_routes
from jinja2 import TemplateError
from servers import serve


class Served:
    """With no network, each token's log-probability is minus its id."""

    def __init__(self, tokenizer, network=None, context=1024):
        self.tokenizer, self.network, self.context = tokenizer, network, context
        self.scored = []

    @classmethod
    def load(cls, folder):
        network = transformers.AutoModelForCausalLM.from_pretrained(folder)
        return cls(transformers.AutoTokenizer.from_pretrained(folder), network)

    def encode(self, text, add_special_tokens):
        return self.tokenizer.encode(text, add_special_tokens=add_special_tokens)

    def decode(self, ids):
        return self.tokenizer.decode(ids)

    def chat(self, messages, add_generation_prompt, continue_final_message, **variables):
        ends = {"add_generation_prompt": add_generation_prompt, "continue_final_message": continue_final_message}
        try:
            return list(self.tokenizer.apply_chat_template(messages, **ends, **variables)["input_ids"])
        except TemplateError as error:
            raise ValueError(error) from None

    def log_probs(self, prompts, rivals):
        self.scored = prompts
        if not self.network:
            return [[{token: -token} for token in prompt[1:]] for prompt in prompts]
        with torch.inference_mode():
            tables = [self.network(torch.tensor([prompt])).logits[0, :-1].log_softmax(-1) for prompt in prompts]
        return [
            [
                {own: row[own].item() for own in (token, *row.topk(rivals).indices.tolist())}
                for token, row in zip(prompt[1:], table, strict=True)
            ]
            for prompt, table in zip(prompts, tables, strict=True)
        ]

    def __call__(self, request, body):
        if request.path in vllm_routes.ROUTES:
            return vllm_routes.respond(self, request.path, json.loads(body))
        if request.path == "/v1/chat/completions":
            return vllm_routes.refusal("This stand-in only scores.")
        return 200, {"data": [{"id": "m", "owned_by": "vllm"}]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("model")
    parser.add_argument("--port", type=int)
    parser.add_argument("--chat-template", type=Path)
    flags, _ = parser.parse_known_args()
    served = Served.load(flags.model)
    if flags.chat_template:
        served.tokenizer.chat_template = flags.chat_template.read_text(encoding="utf-8")
    with serve(served, flags.port):
        threading.Event().wait()
