"""One step of a script in each provider's words: as a whole reply, and as a stream of events."""

import json

INPUT_TOKENS, OUTPUT_TOKENS = 100, 20
TOKENS = INPUT_TOKENS + OUTPUT_TOKENS


def for_path(path):
    endings = {
        "/messages": anthropic,
        "/chat/completions": chat_completions,
        "/responses": responses,
        ":generateContent": gemini,
        ":streamGenerateContent": gemini,
    }
    route = path.partition("?")[0]
    return next((dialect for end, dialect in endings.items() if route.endswith(end)), None)


def anthropic(step, model, number):
    if "tool" in step:
        empty = {"type": "tool_use", "id": f"toolu_{number}", "name": step["tool"], "input": {}}
        block, reason = empty | {"input": step["arguments"]}, "tool_use"
        delta = {"type": "input_json_delta", "partial_json": json.dumps(step["arguments"])}
    else:
        empty = {"type": "text", "text": ""}
        block = empty | {"text": step["text"]}
        reason = step.get("reason", "max_tokens" if step.get("out_of_tokens") else "end_turn")
        delta = {"type": "text_delta", "text": step["text"]}
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS}
    start = {
        "id": f"msg_{number}",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": [],
        "stop_reason": None,
        "usage": usage | {"output_tokens": 1},
    }
    return start | {"content": [block], "stop_reason": reason, "usage": usage}, [
        {"type": "message_start", "message": start},
        {"type": "content_block_start", "index": 0, "content_block": empty},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
        {"type": "message_stop"},
    ]


def chat_completions(step, model, number):
    message = {"role": "assistant", "content": step["text"]}
    reason = step.get("reason", "length" if step.get("out_of_tokens") else "stop")
    choice = {"index": 0, "finish_reason": reason}
    read, written = step.get("usage", (INPUT_TOKENS, OUTPUT_TOKENS))
    usage = {"prompt_tokens": read, "completion_tokens": written}
    reply = {"id": f"chat_{number}", "created": 1, "model": model}
    reply["usage"] = usage | {"total_tokens": read + written}
    whole = reply | {"object": "chat.completion", "choices": [choice | {"message": message}]}
    chunk = reply | {"object": "chat.completion.chunk", "choices": [choice | {"delta": message}]}
    return whole, [chunk]


def responses(step, model, number):
    item = {"id": f"item_{number}", "status": "completed"}
    if "tool" in step:
        item |= {"type": "function_call", "call_id": f"call_{number}", "name": step["tool"]}
        item["arguments"] = json.dumps(step["arguments"])
        if "." in step["tool"]:
            item["namespace"], item["name"] = step["tool"].split(".")
    else:
        content = [{"type": "output_text", "text": step["text"], "annotations": []}]
        item |= {"type": "message", "role": "assistant", "content": content}
    start = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": model}
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS, "total_tokens": TOKENS}
    whole = start | {"status": "completed", "output": [item], "usage": usage}
    if step.get("out_of_tokens"):
        whole |= {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    return whole, [
        {"type": "response.created", "response": start},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": f"response.{whole['status']}", "response": whole},
    ]


def gemini(step, model, _number):
    if "tool" in step:
        part = {"functionCall": {"name": step["tool"], "args": step["arguments"]}}
    else:
        part = {"text": step["text"]}
    reason = "MAX_TOKENS" if step.get("out_of_tokens") else "STOP"
    whole = {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": reason}],
        "usageMetadata": {
            "promptTokenCount": INPUT_TOKENS,
            "candidatesTokenCount": OUTPUT_TOKENS,
            "totalTokenCount": TOKENS,
        },
    }
    if model:
        whole["modelVersion"] = model
    return whole, [whole]
