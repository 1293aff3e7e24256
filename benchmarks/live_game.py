"""A live game on real WebSockets beside a bare broadcast, and a poll. One process on SQLite, rate limits on."""

import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from urllib.parse import urlsplit

import aiohttp
import psutil
import uvloop

from benchmarks.phones import Line, Screen, all_see, open_files_raise, p99
from tests.installation import Installation, wait_for
from tests.servers import accepts, free_port

SLIDES = 3
ARRIVING_TOGETHER = 50
VOTERS = 2000
QUIZ = "Question,Correct answer,Wrong answer 1,Wrong answer 2,Wrong answer 3,Time\n" + "".join(
    f"Which planet is number {number} from the sun?,Mars,Venus,Saturn,Neptune,240\n" for number in range(SLIDES)
)
SEATED, OPEN, REVEALED, JUDGED = '"nickname"', '"ANSWERING"', '"REVEAL"', '"isCorrect"'
GAME = "query($id: ID!) { game(id: $id) { phase step slideReports { answerCount } } }"
VOTE = "mutation($input: PollVoteInput!) { pollVote(input: $input) { errors { code } } }"


class Hall:
    def __init__(self, fawazeer: Installation, token: str) -> None:
        self.port, self.host = urlsplit(fawazeer.url).port, fawazeer.client(token)
        self.game = self.host("GameCreate", quizId="1")["gameCreate"]["game"]
        self.tickets: list[str] = []
        self.screens: list[Screen] = []

    def state(self) -> dict:
        return self.host(GAME, id=self.game["id"])["game"]

    def advance(self) -> float:
        """When it was asked for."""
        step = self.state()["step"]
        asked = time.perf_counter()
        self.host("GameAdvance", gameId=self.game["id"], fromStep=step)
        return asked

    async def join(self, count: int) -> None:
        with closing(await Line().open(self.port)) as line:
            for number in range(count):
                self.tickets.append(
                    (await line.call("GameJoin", pin=self.game["pin"], nickname=f"P{number}"))["ticket"]
                )

    async def connect(self, session: aiohttp.ClientSession) -> None:
        for start in range(0, len(self.tickets), ARRIVING_TOGETHER):
            for ticket in self.tickets[start : start + ARRIVING_TOGETHER]:
                self.screens.append(await Screen(SEATED, OPEN, REVEALED, JUDGED).open(session, self.port, ticket))
            await all_see(self.screens[start:], SEATED)

    async def slide_play(self) -> tuple[float, float, float, str]:
        """Seconds until 99% have the question, all answers are stored, and all have their results. And the question."""
        while self.state()["phase"] != "PREVIEW":
            self.advance()
        await asyncio.sleep(1.5)
        for screen in self.screens:
            screen.forget()
        asked = await asyncio.to_thread(self.advance)
        reach = p99(await all_see(self.screens, OPEN)) - asked
        message = (await self.screens[0].sees(OPEN))[1]
        slide = json.loads(message)["payload"]["data"]["gameUpdated"]["slide"]
        lines = [await Line().open(self.port) for _ticket in self.tickets]

        began = time.perf_counter()
        picks = [[option["id"]] for option in slide["options"]]
        await asyncio.gather(
            *(
                line.call("GameAnswerSubmit", ticket=ticket, slideId=slide["id"], optionIds=picks[number % 4])
                for number, (line, ticket) in enumerate(zip(lines, self.tickets, strict=True))
            )
        )
        stored = time.perf_counter()
        # The last answer ends the slide, so the reveal's own work counts.
        results = max(await all_see(self.screens, JUDGED)) - min(stored, *await all_see(self.screens, REVEALED))
        for line in lines:
            line.close()
        return reach, stored - began, results, message

    async def close(self) -> None:
        await asyncio.gather(*(screen.close() for screen in self.screens))
        self.host.mutate("gameEnd", gameId=self.game["id"])


async def floor(session: aiohttp.ClientSession, count: int, message: str) -> float:
    port = free_port()
    with subprocess.Popen([sys.executable, "-m", "benchmarks.bare_broadcast", str(port)]) as server:
        try:
            wait_for(lambda: accepts(port))
            screens, times = [await Screen(OPEN).open(session, port) for _ in range(count)], []
            for _ in range(SLIDES):
                await asyncio.sleep(0.5)
                for screen in screens:
                    screen.forget()
                began = time.perf_counter()
                await session.post(f"http://127.0.0.1:{port}/", data=message)
                times.append(p99(await all_see(screens, OPEN)) - began)
            return statistics.median(times)
        finally:
            server.kill()


async def game(fawazeer: Installation, token: str, count: int) -> None:
    web, hall = psutil.Process(fawazeer.server.pid), Hall(fawazeer, token)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await hall.join(count)
        before = web.memory_info().rss
        await hall.connect(session)
        each_kb = (web.memory_info().rss - before) / count / 1000
        *times, messages = zip(*[await hall.slide_play() for _ in range(SLIDES)], strict=True)
        counts = [slide["answerCount"] for slide in hall.state()["slideReports"]]
        await hall.close()
        bare = await floor(session, count, messages[0])
    reach, stored, results = map(statistics.median, times)
    print(f"{count:,} players, median of {SLIDES} slides. Answers stored: {counts}. {each_kb:.0f} KB a connection.")
    print(f"  question at 99%: {reach * 1000:.0f} ms, {reach / bare:.1f} times the bare {bare * 1000:.0f} ms")
    print(f"  all answers stored: {stored:.2f} s; every own result: {results:.2f} s after the reveal")


async def poll(fawazeer: Installation, token: str) -> None:
    host = fawazeer.client(token)
    opened = host.mutate("pollOpen", "poll { id } stage { voteLink { code } }")
    ballot = {"code": opened["stage"]["voteLink"]["code"], "pollId": opened["poll"]["id"]}
    lines = [await Line().open(urlsplit(fawazeer.url).port) for _ in range(VOTERS)]
    began = time.perf_counter()
    await asyncio.gather(*(line.call(VOTE, input=ballot | {"optionIndex": n % 2}) for n, line in enumerate(lines)))
    took = time.perf_counter() - began
    counts = [one["voteCount"] for one in host.mutate("pollClose", "poll { options { voteCount } }")["poll"]["options"]]
    print(f"{VOTERS:,} simultaneous votes, half for each option: {counts} in {took:.2f} s")
    for line in lines:
        line.close()


def main() -> None:
    open_files_raise()
    with tempfile.TemporaryDirectory() as folder, closing(Installation(folder, DATABASE_URL="")) as fawazeer:
        fawazeer.run("init", "--empty")
        token = fawazeer.admin_token()
        fawazeer.run("import", "-", "--site", "en", "--quiz", "Planets", input=QUIZ)
        fawazeer.serve()
        for count in (200, 2000):
            uvloop.run(game(fawazeer, token, count))
        uvloop.run(poll(fawazeer, token))


if __name__ == "__main__":
    main()
