from playwright.sync_api import expect

from tests.operations import ROOT


def test_graphiql_runs_each_example_without_another_host(server, open_page):
    page = open_page(f"{server.url}/graphql", "desktop")
    tabs = page.get_by_role("tab")
    expect(tabs).to_have_count(len([*(ROOT / "examples" / "graphiql").iterdir()]))
    for tab, expected in zip(tabs.all(), ["questions", "NOT_FOUND", "hasNextPage", "Sign in"], strict=True):
        tab.click()
        page.get_by_role("button", name="Execute query").click()
        expect(page.get_by_role("region", name="Result Window")).to_contain_text(expected)
