"""Players who keep answering while a test breaks things, and who remember what the server told them."""

import json
import threading

import httpx

from tests.installation import wait_for
from tests.operations import OPERATIONS, codes

PLAYERS = 6
# Bounds the load, however long a test hangs.
MOST_PLAYS = 2000
LEDGER = """
import json
from backend.daily.models import DailyAnswer
from backend.points.models import LedgerEntry, Player
names = {pk: key or f"person {pk}" for pk, key in Player.objects.values_list("pk", "user__bot_player__key")}
print(json.dumps({
    "answers": [[names[one.player_id], str(one.question_id), one.points] for one in DailyAnswer.objects.all()],
    "entries": [[names[one.player_id], one.reason[7:], one.points] for one in LedgerEntry.objects.all()],
    "totals": {names[one.pk]: one.points for one in Player.objects.filter(points__gt=0)},
    "scores": {names[one.pk]: [*one.scores.values_list("points", flat=True)]
               for one in Player.objects.filter(points__gt=0)},
    "guests": [names[one.pk] for one in Player.objects.filter(user=None)],
}))
"""


class Crowd:
    """Each player is a bot's user, so has a name and a place on the boards. A failed answer is sent again."""

    def __init__(self, url, token):
        self.acknowledged = []
        self.failures = 0
        self._url, self._token = url, token
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._play, args=[number]) for number in range(PLAYERS)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_error):
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def wait_for_answers(self, count=40):
        enough = len(self.acknowledged) + count
        wait_for(lambda: len(self.acknowledged) >= enough)

    def wait_for_failures(self):
        enough = self.failures + PLAYERS
        wait_for(lambda: self.failures >= enough)

    def _play(self, number):
        with httpx.Client(base_url=self._url, headers={"authorization": f"Bearer {self._token}"}, timeout=30) as http:
            for play in range(MOST_PLAYS):
                name = http.headers["fawazeer-player"] = f"{number}-{play}"
                if not (site := self._insist(http, "Today", site="en")):
                    return
                for question in site["today"]["questions"]:
                    option = question["options"][play % len(question["options"])]
                    reply = self._insist(http, "DailyAnswerSubmit", questionId=question["id"], optionId=option["id"])
                    if not reply:
                        return
                    assert codes(reply) in ([], ["ALREADY_ANSWERED"])
                    self.acknowledged.append([name, question["id"], 8 if reply["answer"]["isCorrect"] else 3])

    def _insist(self, http, operation, **variables):
        while not self._stopping.is_set():
            try:
                response = http.post("/graphql", json={"query": OPERATIONS[operation], "variables": variables})
                if response.is_success and "errors" not in response.json():
                    return next(iter(response.json()["data"].values()))
            except httpx.TransportError:
                pass
            self.failures += 1
            self._stopping.wait(0.1)
        return None


def ledger(installation):
    return json.loads(installation.python(LEDGER))


def assert_holds_exactly_once(ledger, acknowledged):
    assert acknowledged
    assert {*map(tuple, acknowledged)} <= {*map(tuple, ledger["answers"])}
    assert sorted(ledger["entries"], key=str) == sorted(ledger["answers"], key=str)
    earned = {}
    for name, _question, points in ledger["answers"]:
        earned[name] = earned.get(name, 0) + points
    assert ledger["totals"] == earned
    on_boards = {name: [] if name in ledger["guests"] else [points, points] for name, points in earned.items()}
    assert ledger["scores"] == on_boards
