"""The writers that are a coding agent's command line."""

from harness.writers.agents.claude_code import ClaudeCode
from harness.writers.agents.codex import Codex
from harness.writers.agents.driver import Agent
from harness.writers.agents.gemini import Gemini

AGENTS: dict[str, Agent] = {"claude-code": ClaudeCode(), "codex": Codex(), "gemini": Gemini()}
