"""Serves two small models on loopback, in OpenAI's chat format, while a command runs.

Usage: python serve.py COMMAND...
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

ADDRESS = ("127.0.0.1", 8765)  # As in experiment.yaml.
MODELS = ("HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-360M-Instruct")


def complete(tokenizer, model, request):
    prompt = tokenizer.apply_chat_template(
        request["messages"], add_generation_prompt=True, return_dict=True, return_tensors="pt"
    )
    asked = prompt["input_ids"].shape[1]
    reply = model.generate(
        **prompt,
        max_new_tokens=request["max_tokens"],
        do_sample=True,
        temperature=request["temperature"],
    )[0, asked:]
    message = {"role": "assistant", "content": tokenizer.decode(reply, skip_special_tokens=True)}
    ending = "stop" if reply[-1] == tokenizer.eos_token_id else "length"
    return {
        "id": f"local-{time.time_ns()}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": request["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": ending}],
        "usage": {
            "prompt_tokens": asked,
            "completion_tokens": len(reply),
            "total_tokens": asked + len(reply),
        },
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if request["model"] not in self.server.models:
            self.send_error(404, "No such model")
            return
        body = json.dumps(complete(*self.server.models[request["model"]], request)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def main(command):
    try:
        server = HTTPServer(ADDRESS, Handler)
    except OSError as error:
        return f"Port {ADDRESS[1]}: {error.strerror}. Stop what is using it, and run this again."
    logging.disable_progress_bar()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    server.models = {
        name: (
            AutoTokenizer.from_pretrained(name),
            AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32),
        )
        for name in MODELS
    }
    threading.Thread(target=server.serve_forever, daemon=True).start()
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle.
    # An orderly exit would abort inside torch if a reply were still being generated.
    os._exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
