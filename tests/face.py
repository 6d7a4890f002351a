"""Describes the public face, so that a release's can be recorded and later ones held to it.

`python -m tests.face > tests/samples/face-RELEASE.json` records it.
"""

import dataclasses
import enum
import inspect
import json

import click

import solver
from acrostic_tui._cli.classic import acrostic2
from acrostic_tui._cli.main import acrostic


def parameters(function):
    """Each parameter's name, kind and default, in order."""
    return [
        [p.name, p.kind.name, "required" if p.default is p.empty else _shown(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def library():
    face = {}
    for name in solver.__all__:
        value = getattr(solver, name)
        if isinstance(value, enum.EnumType):
            face |= {f"{name}.{member.name}": member.value for member in value}
        elif callable(value):
            face[name] = parameters(value)
            for part in vars(value) if inspect.isclass(value) else ():
                if not part.startswith("_") or part in ("__len__", "__getitem__", "__iter__"):
                    member = getattr(value, part)
                    face[f"{name}.{part}"] = parameters(member) if callable(member) else "value"
            if dataclasses.is_dataclass(value):
                face |= {f"{name}.{field.name}": "value" for field in dataclasses.fields(value)}
        else:
            face[name] = "value"
    return face


def commands():
    face = {}
    for name, command in {"acrostic2": acrostic2, **acrostic.commands}.items():
        arguments = [p for p in command.params if isinstance(p, click.Argument)]
        face[name] = [
            [f"argument {place}", f"takes {p.nargs}", "required" if p.required else "optional"]
            for place, p in enumerate(arguments)
        ]
        for option in command.params:
            for flag in option.opts if isinstance(option, click.Option) else ():
                kind = "flag" if option.is_flag else "repeated" if option.multiple else "value"
                face[f"{name} {flag}"] = kind + " required" * option.required
                for choice in getattr(option.type, "choices", ()):
                    face[f"{name} {flag} {choice}"] = "choice"
    return face


def _shown(default):
    return "default" if dataclasses.is_dataclass(default) else repr(default)


if __name__ == "__main__":
    entries = (library() | commands()).items()
    print("{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in entries) + "\n}")
