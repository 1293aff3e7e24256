"""The stage's topics on `core.events`."""


def stage(stage_id: int) -> str:
    return f"stage:{stage_id}"


def votes(stage_id: int) -> str:
    return f"stage:{stage_id}:votes"
