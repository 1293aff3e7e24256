import graphql
import pytest

from backend.schema.root import schema
from tests.operations import OPERATIONS, ROOT

TYPES = [type_ for name, type_ in schema._schema.type_map.items() if not name.startswith("__")]


def test_the_committed_schema_is_current():
    committed = (ROOT / "backend" / "schema" / "schema.graphql").read_text(encoding="utf-8")
    assert committed == schema.as_str() + "\n", "Run `make schema`."


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_fixed_operations_are_valid(name):
    assert graphql.validate(schema._schema, graphql.parse(OPERATIONS[name])) == []


def test_every_type_and_field_has_a_description():
    bare = [type_.name for type_ in TYPES if not type_.description]
    for type_ in TYPES:
        bare += [f"{type_.name}.{name}" for name, one in getattr(type_, "fields", {}).items() if not one.description]
    assert bare == []


def test_every_enum_value_has_a_description_unless_its_name_says_all():
    enums = filter(graphql.is_enum_type, TYPES)
    bare = {enum.name for enum in enums if not all(value.description for value in enum.values.values())}
    plain = "Confidence Difficulty LeaderboardPeriod QuestionChangeKind QuestionPart StageTool Weekday WheelFrame"
    assert bare == {*plain.split()}


def test_every_mutation_takes_one_input_returns_errors_and_names_who_may_use_it():
    for name, field in schema._schema.mutation_type.fields.items():
        title = name[0].upper() + name[1:]
        assert {key: str(argument.type) for key, argument in field.args.items()} == {"input": f"{title}Input!"}
        assert str(field.type) == f"{title}Payload!"
        assert str(field.type.of_type.fields["errors"].type) == "[UserError!]!"
        assert "access" in field.extensions["strawberry-definition"].metadata, name
