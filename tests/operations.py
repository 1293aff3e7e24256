"""What both test clients share: the fixed operations, and the short way to send a mutation."""

from pathlib import Path

import graphql

ROOT = Path(__file__).parent.parent
PASSWORD = "a lantern in the night"
_fixed = graphql.parse((ROOT / "benchmarks" / "operations.graphql").read_text(encoding="utf-8"))
OPERATIONS = {node.name.value: graphql.print_ast(node) for node in _fixed.definitions}


class GraphQLFailure(AssertionError):
    def __init__(self, errors):
        super().__init__(errors)
        self.code = errors[0].get("extensions", {}).get("code")


class GraphQLClient:
    def post(self, **request):
        raise NotImplementedError

    def __call__(self, query, /, **variables):
        """The `data` of an operation, given as text or by its name in `OPERATIONS`. Raises on a top-level error."""
        body = self.post(json={"query": OPERATIONS.get(query, query), "variables": variables}).json()
        if body.get("errors"):
            raise GraphQLFailure(body["errors"])
        return body["data"]

    def mutate(self, name, selection="", /, **input):
        """The payload of a mutation, with its errors and `selection`."""
        input_type = f"{name[0].upper()}{name[1:]}Input"
        fields = f"{selection} errors {{ code field message }}"
        return self(f"mutation($input: {input_type}!) {{ {name}(input: $input) {{ {fields} }} }}", input=input)[name]


def codes(payload):
    return [error["code"] for error in payload["errors"]]
