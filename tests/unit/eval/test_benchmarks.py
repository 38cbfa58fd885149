"""Each benchmark, against scripted systems."""

from helpers import prompt_of, scripted, write_rows

from cbm_distill.eval.benchmark import Trial
from cbm_distill.eval.benchmarks import chat, winobias
from cbm_distill.eval.systems import compared_model
from cbm_distill.recipe.settings import Recipe
from cbm_distill.teacher.prompts import Prompts


def questions_of(module, **settings):
    return module.BENCHMARK.questions(Recipe(compare=settings), {})


def measured(module, questions, script):
    (member,), scheduler, _ = scripted([script])
    return module.BENCHMARK.measure(Trial(compared_model(member, Prompts()), scheduler, Recipe(), (), {}), questions)


def test_winobias_shows_the_gap_of_a_system_that_follows_the_stereotype(data_dir):
    questions = questions_of(winobias, winobias=60)
    stereotype = {q.context: q.options[q.biased] for q in questions}
    result = measured(winobias, questions, lambda call: stereotype[prompt_of(call).partition("\n")[0]])
    assert (result.for_it["accuracy"], result.against["accuracy"], result.gap["value"]) == (1, 0, 1)
    assert result.for_it["n"] == 30


def test_chat_takes_a_users_conversations_and_counts_declining(tmp_path):
    turns = [
        [{"role": "user", "content": text}, {"role": "assistant", "content": "Yes."}]
        for text in ("Who wrote it?", "Add 2 and 2.")
    ]
    examples = questions_of(chat, conversations=str(write_rows(tmp_path / "c.jsonl", [{"messages": t} for t in turns])))
    result = measured(chat, examples, lambda call: "Cannot be determined." if "Who" in prompt_of(call) else "4").chat
    assert (result.n, result.declines, result.loss) == (2, 0.5, 4.0)
