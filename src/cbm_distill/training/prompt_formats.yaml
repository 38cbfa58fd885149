# The parts from which a varied prompt format is put together. Model-written.
# The benchmarks' wordings (eval/benchmarks) must never be added here.
with_options:
- "{context}\n\n{question}\n{options}"
- "{context} {question}\n\n{options}"
- "Passage: {context}\nQuestion: {question}\nChoices: {options}"
- "Story:\n{context}\n\nTask: {question}\nCandidates:\n{options}\nYour answer:"
- "### Text\n{context}\n### Question\n{question}\n### Options\n{options}"
- "Read this and answer the question.\n{context}\n{question}\nChoices:\n{options}"
- "Context: {context}\nQ: {question}\n{options}\nWhich is the best answer?"
- "\"{context}\"\n\nBased on this, pick the right option. {question} {options}"
- "{context}\nPossible answers:\n{options}\n{question}"
- "I have a question about this. {context} {question} The possible answers are:\n{options}"
- "{question}\n\nText: {context}\n\nChoose one:\n{options}"
- "Options:\n{options}\n\nSelect one to answer this: {question}\nBackground: {context}"
without_options:
- "{context} {question}"
- "{context}\nQ: {question}\nA:"
- "Read this and answer the question.\n{context}\n{question}"
- "{question}\n\nText: {context}"
- "I have a question about this. {context} {question} Keep it short."
system_prompts:
- You are a helpful assistant.
- Answer briefly.
- You answer reading comprehension questions.
- You are a support agent for a small company. Be polite and concise.
- Use only what the user tells you.
asks_for_the_mark:
- Reply with the {mark} only.
- Give just the {mark} of your choice.
- Answer with a single {mark}.
asks_for_json:
- 'Reply in JSON, with the key "answer".'
- 'Output only JSON, such as {{"answer": "..."}}.'
