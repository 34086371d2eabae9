# This text follows that of a problem's hooks.py, and lets the driver call its functions.
# A last line makes one of them `solution`.


def ricochet_defined(_: int) -> list[str]:
    return [name for name in ("valid", "generate", "check") if callable(globals().get(name))]


def ricochet_valid(*arguments: object) -> bool:
    return bool(globals()["valid"](*arguments))


def ricochet_generate(seed: int, size: int) -> str:
    """The arguments as a saved case holds them, since a function returns only one type."""
    import json
    import random

    arguments = globals()["generate"](random.Random(seed), size)
    return "\n".join(json.dumps(argument, default=list) for argument in arguments)


def ricochet_check(*values: object) -> bool:
    *arguments, expected, actual = values
    return bool(globals()["check"](arguments, expected, actual))
