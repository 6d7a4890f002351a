"""The form that names a model of the user's own."""

from dataclasses import replace

from acrostic_tui._app.dialogs.form import Field, Form
from acrostic_tui._clues.endpoint import KEY, Endpoint, check_url
from acrostic_tui._system.config import load_config, save_config


def endpoint_form() -> Form[Endpoint]:
    def keep(url: str, model: str) -> Endpoint:
        check_url(url := url.strip())
        save_config(replace(load_config(), endpoint=url, endpoint_model=model.strip()))
        return Endpoint(url, model.strip())

    config = load_config()
    intro = (
        "Name an OpenAI-compatible server, such as Ollama or llama.cpp's. When you ask it for "
        f"clues, it is sent the answer and the level, and nothing else. A key is read from {KEY}."
    )
    fields = [
        Field("Address", config.endpoint, "such as http://localhost:11434/v1"),
        Field("Model", config.endpoint_model),
    ]
    return Form("Your own model", fields, keep, intro=intro)
