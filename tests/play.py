"""Playing the daily set through the API, on questions from `make_questions`."""


def today(api, site="en"):
    return api("Today", site=site)["site"]


def answer(api, question, *, right=True):
    option = next(option for option in question["options"] if option["text"].startswith("Right") == right)
    return api("DailyAnswerSubmit", questionId=question["id"], optionId=option["id"])["dailyAnswerSubmit"]


def play(api, *results, site="en"):
    """Answer the set's first questions, each right or wrong."""
    questions = today(api, site)["today"]["questions"]
    return [answer(api, questions[index], right=right) for index, right in enumerate(results)]


def board(api, period="WEEK", week=None):
    """The English site's (name, points), best first."""
    query = """query($period: LeaderboardPeriod!, $week: Date) { site(slug: "en") {
      leaderboard(period: $period, week: $week) { standings { edges { node { displayName points } } } } } }"""
    edges = api(query, period=period, week=week)["site"]["leaderboard"]["standings"]["edges"]
    return [(edge["node"]["displayName"], edge["node"]["points"]) for edge in edges]
