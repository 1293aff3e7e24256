"""A host's steps through the API."""

STAGE = """{ stage { screenKey shownTool voteLink { code }
  wheel { isPinned sittingOut raffle { title names frame } spins { label }
    presets { id name title frame slots { label weight } } selectedPreset { id } }
  dice { presets { id name dice { faceCount labels } } rolls { total } }
  poll { presets { id name question options } polls { id voteCount options { voteCount } } } } }"""
SPIN = "spin { label slotIndex stoppingPlace slots { label weight } endsAt }"


def stage(api):
    return api(STAGE)["stage"]


def slots(*weights):
    return [{"label": f"Slot {number}", "weight": weight} for number, weight in enumerate(weights)]


def add_wheel(api, *weights, name="Mine", **more):
    return api.mutate("wheelPresetCreate", "preset { id }", name=name, slots=slots(*weights), **more)["preset"]["id"]


def open_poll(api):
    """What a vote must name."""
    opened = api.mutate("pollOpen", "poll { id } stage { voteLink { code } }")
    return {"code": opened["stage"]["voteLink"]["code"], "pollId": opened["poll"]["id"]}
