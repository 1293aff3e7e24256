"""Each distinct query text is parsed, measured and validated once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import graphql
from graphql import DocumentNode, FieldNode, FragmentDefinitionNode, FragmentSpreadNode, GraphQLError, SelectionSetNode
from strawberry import Schema
from strawberry.extensions import SchemaExtension
from strawberry.schema.schema import validate_document

LONGEST_QUERY = 20_000
MOST_TOKENS = 2_000
MOST_DEPTH = 12
MOST_ALIASES = 20
MOST_FIELDS = 300


class Size(NamedTuple):
    depth: int = 0
    aliases: int = 0
    fields: int = 0


class CheckedDocument(NamedTuple):
    document: DocumentNode
    errors: list[GraphQLError]


class DocumentCache(SchemaExtension):
    """Strawberry's own two caches hash the whole syntax tree on every request, and validate before measuring."""

    def on_parse(self) -> Iterator[None]:
        context = self.execution_context
        query = context.query or ""
        if len(query) > LONGEST_QUERY:
            raise GraphQLError(f"A query can have at most {LONGEST_QUERY} characters.")
        context.graphql_document, errors = checked_document(context.schema, query)
        context.pre_execution_errors = [*errors]
        yield


@lru_cache(maxsize=256)
def checked_document(schema: Schema, query: str) -> CheckedDocument:
    try:
        document = graphql.parse(query, max_tokens=MOST_TOKENS)
        # Before validation, whose time grows with the square of the fields.
        _refuse_oversized(document)
    except RecursionError as error:
        raise GraphQLError(f"A query can be at most {MOST_DEPTH} levels deep.") from error
    return CheckedDocument(document, validate_document(schema._schema, document, tuple(graphql.specified_rules)))


def _refuse_oversized(document: DocumentNode) -> None:
    fragments = {one.name.value: one for one in document.definitions if isinstance(one, FragmentDefinitionNode)}
    fragment_sizes: dict[str, Size] = {}

    def fragment_size(name: str) -> Size:
        if name in fragments and name not in fragment_sizes:
            # A cycle ends at this entry, and validation then names it.
            fragment_sizes[name] = Size()
            fragment_sizes[name] = size_of(fragments[name].selection_set)
        return fragment_sizes.get(name, Size())

    def size_of(selections: SelectionSetNode | None) -> Size:
        depth = aliases = fields = 0
        for node in selections.selections if selections else ():
            if isinstance(node, FragmentSpreadNode):
                inner = fragment_size(node.name.value)
            else:
                inner = size_of(getattr(node, "selection_set", None))
            if isinstance(node, FieldNode):
                # The standard introspection query nests ofType deeply, and it cannot fan out.
                level = node.name.value != "ofType"
                inner = Size(inner.depth + level, inner.aliases + bool(node.alias), inner.fields + 1)
            depth, aliases, fields = max(depth, inner.depth), aliases + inner.aliases, fields + inner.fields
        return Size(depth, aliases, fields)

    for definition in document.definitions:
        size = size_of(getattr(definition, "selection_set", None))
        if size.depth > MOST_DEPTH:
            raise GraphQLError(f"A query can be at most {MOST_DEPTH} levels deep.")
        if size.aliases > MOST_ALIASES:
            raise GraphQLError(f"A query can have at most {MOST_ALIASES} aliases.")
        if size.fields > MOST_FIELDS:
            raise GraphQLError(f"A query can select at most {MOST_FIELDS} fields.")
