"""The built-in chat model under llama.cpp: its rates, or how long it takes to write a JSON tool call."""

import json
import statistics
from functools import partial

from clock import TASK, median, milliseconds
from llama_cpp import Llama, LlamaGrammar

MODEL = Llama(TASK["gguf"], n_ctx=2048, n_threads=TASK["threads"], n_threads_batch=TASK["threads"], verbose=False)
# One short tool, and only a line for each earlier turn: the least that a chat could give it to read.
CALL: dict[str, object] = {
    "type": "object",
    "properties": {
        "name": {"enum": ["search_records"]},
        "arguments": {
            "type": "object",
            "properties": {"query": {"type": "string", "maxLength": 60}},
            "required": ["query"],
        },
    },
    "required": ["name", "arguments"],
}
SYSTEM = f"You search a museum's catalogue. Reply only with a call in JSON that fits this schema: {json.dumps(CALL)}"


def rates() -> dict[str, float]:
    def read(tokens: list[int]) -> None:
        MODEL.reset()
        MODEL.eval(tokens)

    def write(count: int) -> None:
        MODEL.reset()
        for _ in zip(range(count), MODEL.generate(MODEL.tokenize(TASK["story"].encode()), temp=0)):
            pass

    prompt = MODEL.tokenize(TASK["prompt"].encode())
    writing_ms = median(write, [TASK["tokens"]] * 4) - median(write, [1] * 4)
    return {"read": len(prompt) * 1e3 / median(read, [prompt] * 4), "written": (TASK["tokens"] - 1) * 1e3 / writing_ms}


def calls() -> list[float]:
    """The medians of each chat's first and last turn. All but the new message is already in the cache."""
    grammar = LlamaGrammar.from_json_schema(json.dumps(CALL), verbose=False)

    def turn(role: str, text: str) -> str:
        return f"<|im_start|>{role}\n{text}<|im_end|>\n"

    def time_after(earlier: list[str], question: str) -> float:
        history = turn("system", SYSTEM)
        for asked in earlier:
            call = json.dumps({"name": "search_records", "arguments": {"query": asked}})
            history += turn("user", asked) + turn("assistant", call)
        MODEL.create_completion(history, max_tokens=1)
        prompt = f"{history}{turn('user', question)}<|im_start|>assistant\n"
        return milliseconds(partial(MODEL.create_completion, max_tokens=64, temperature=0, grammar=grammar), prompt)

    first = [time_after([], chat[0]) for chat in TASK["chats"]]
    last = [time_after(chat[:-1], chat[-1]) for chat in TASK["chats"]]
    return [statistics.median(first), statistics.median(last)]


print(json.dumps(rates() if TASK["task"] == "rates" else calls()))
