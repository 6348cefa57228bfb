"""The built-in vision model under PyTorch: from a file and a question to the answer, without tiles."""

import torch
from clock import TASK, median
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

torch.set_num_threads(TASK["threads"])
MODEL = AutoModelForImageTextToText.from_pretrained(TASK["model"]).float().eval()
PROCESSOR = AutoProcessor.from_pretrained(TASK["model"], do_image_splitting=False)
ASKED = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": TASK["question"]}]}]


@torch.inference_mode()
def answer(look: tuple[str, str]) -> None:
    """It writes no more tokens than CollEX's answer had."""
    file, ours = look
    prompt = PROCESSOR.apply_chat_template(ASKED, add_generation_prompt=True)
    given = PROCESSOR(text=prompt, images=[Image.open(file).convert("RGB")], return_tensors="pt")
    MODEL.generate(**given, max_new_tokens=len(PROCESSOR.tokenizer.tokenize(ours)) + 1, do_sample=False)


print(median(answer, TASK["looks"]))
