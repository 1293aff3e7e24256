import graphql
import pytest

from backend.sites.models import Site

NOW = {"query": "{ now }"}
JSON = {"content-type": "application/json"}
BOMB = "{ ...f0 } fragment f40 on Query { now }" + "".join(
    f" fragment f{n} on Query {{ ...f{n + 1} ...f{n + 1} }}" for n in range(40)
)


def message(response):
    return response.json()["errors"][0]["message"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("{ a " * 13 + "}" * 13, "12 levels"),
        ("{ a(b: " + "[" * 900 + "]" * 900 + ") }", "nested too deeply"),
        ("{ " + " ".join(f"a{n}: now" for n in range(21)) + " }", "20 aliases"),
        ("{ " + "now " * 301 + "}", "300 fields"),
        (BOMB, "300 fields"),
        ("{ a(b: [" + "1 " * 2001 + "]) }", "2000 tokens"),
        ("{ now }" + " " * 20_000, "20000 characters"),
        ("{ ...a } fragment a on Query { ...a }", "within itself"),
        ("{ now", "Syntax Error"),
        ("{ nothing }", "Cannot query field"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_or_oversized_query_is_refused_by_name(guest, query, cause):
    assert cause in message(guest.post(json={"query": query}))


def test_the_limits_let_tools_read_the_schema(guest):
    assert graphql.build_client_schema(guest(graphql.get_introspection_query())).query_type.name == "Query"


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"7", b"{}", b"\xff", b"[" * 100_000, b'{"query": 1}', b'{"query": "{now}", "variables": 1}',
     b'{"query": "{now}", "operationName": "Other"}', b'{"query": "{now}", "operationName": {"a": 1}}',
     b'{"query": "{now}", "variables": {"a": "\\u0000"}}', b'{"query": "{now}", "variables": {"a": "\\ud800"}}'],
    ids=lambda body: repr(body[-24:]),
)  # fmt: skip
def test_a_malformed_request_gets_a_400_with_a_message(guest, body):
    response = guest.post(content=body, headers=JSON)
    assert response.status_code == 400
    assert message(response)


@pytest.mark.parametrize("escape", ["\\u0000", "\\u{0}"])
def test_a_nul_cannot_be_spelled_in_the_query_either(guest, escape):
    assert "NUL" in message(guest.post(json={"query": f'{{ site(slug: "{escape}") {{ name }} }}'}))


def test_a_body_past_the_limit_is_refused(guest):
    assert guest.post(json=NOW | {"variables": {"a": "x" * 2**20}}).status_code == 413


def test_a_foreign_page_or_host_cannot_use_the_cookie(member):
    assert member.post(json=NOW, headers={"origin": "http://localhost"}).status_code == 200
    assert member.post(json=NOW, headers={"origin": "https://other.example"}).status_code == 403
    assert member.post(json=NOW, headers={"origin": "null"}).status_code == 403
    assert member.post(json=NOW, headers={"host": "other.example"}).status_code == 400
    for content_type in ("text/plain", "text/plain; application/json"):
        assert member.post(content=b'{"query": "{now}"}', headers={"content-type": content_type}).status_code in {
            400,
            415,
        }


def test_a_link_cannot_run_a_mutation(admin):
    query = 'mutation { siteUpdate(input: {site: "en", setSize: 1}) { errors { code } } }'
    assert admin.request("GET", params={"query": query}).status_code in {400, 405}
    assert Site.objects.get(slug="en").set_size == 5


def test_a_fault_is_logged_and_its_details_stay_on_the_server(en, guest, caplog):
    Site.objects.filter(pk=en.pk).update(time_zone="Secret/Detail")
    assert (
        message(guest.post(json={"query": '{ site(slug: "en") { nextOpensAt } }'}))
        == "Something went wrong on the server."
    )
    assert "Secret/Detail" in caplog.text
