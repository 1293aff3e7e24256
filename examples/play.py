"""Play today's set in a terminal, with nothing but Python.

FAWAZEER_TOKEN=fwz_... python examples/play.py http://127.0.0.1:8000 --site en [--player ID]
"""

import argparse
import json
import os
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

TODAY = """
query ($site: String!) {
  site(slug: $site) {
    today { shareText questions { id text options { id text } viewerAnswer { isCorrect } } }
  }
}
"""
ANSWER = """
mutation ($questionId: ID!, $optionId: ID!) {
  dailyAnswerSubmit(input: { questionId: $questionId, optionId: $optionId }) {
    answer { isCorrect points reveal { correctOptions { text } explanation } }
    errors { code message }
  }
}
"""


class Client:
    def __init__(self, url: str, token: str, player: str | None) -> None:
        self.url = f"{url.rstrip('/')}/graphql"
        self.headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        if player:
            self.headers["Fawazeer-Player"] = player

    def ask(self, query: str, **variables: str) -> Any:
        request = Request(self.url, json.dumps({"query": query, "variables": variables}).encode(), self.headers)
        try:
            reply = json.load(urlopen(request, timeout=30))
        except HTTPError as refusal:
            reply = json.load(refusal)
        except URLError as error:
            sys.exit(f"Cannot reach {self.url}: {error.reason}")
        if "errors" in reply:
            sys.exit(reply["errors"][0]["message"])
        return reply["data"]


def question_play(client: Client, question: dict[str, Any]) -> None:
    options = dict(enumerate(question["options"], start=1))
    print(f"\n{question['text']}", *(f"  {number}. {option['text']}" for number, option in options.items()), sep="\n")
    while not (typed := input("> ").strip()).isdecimal() or int(typed) not in options:
        print(f"Type a number from 1 to {len(options)}.")
    result = client.ask(ANSWER, questionId=question["id"], optionId=options[int(typed)]["id"])["dailyAnswerSubmit"]
    if result["errors"]:
        sys.exit(result["errors"][0]["message"])
    answer, reveal = result["answer"], result["answer"]["reveal"]
    verdict = "Right!" if answer["isCorrect"] else f"No: {reveal['correctOptions'][0]['text']}."
    print(f"{verdict} +{answer['points']} {reveal['explanation']}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play today's set. FAWAZEER_TOKEN holds a token with the scope play.")
    parser.add_argument("url")
    parser.add_argument("--site", default="en")
    parser.add_argument("--player", help="Play for this user of your bot, not as the token's own account.")
    arguments = parser.parse_args()
    if not (token := os.environ.get("FAWAZEER_TOKEN")):
        sys.exit("Set FAWAZEER_TOKEN to what `fawazeer token create YOUR_USERNAME --scope play` prints.")
    client = Client(arguments.url, token, arguments.player)
    site = client.ask(TODAY, site=arguments.site)["site"] or sys.exit(f"There is no site {arguments.site}.")
    for question in site["today"]["questions"]:
        if not question["viewerAnswer"]:
            question_play(client, question)
    print(f"\n{client.ask(TODAY, site=arguments.site)['site']['today']['shareText'] or 'No questions today.'}")


if __name__ == "__main__":
    main()
