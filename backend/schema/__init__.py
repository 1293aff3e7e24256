"""The GraphQL schema, a module per feature."""

# Strawberry names an enum that it meets undeclared by itself, so the shared ones are declared before any is used.
from backend.schema import questions as questions
