from django.db import connection
from django.test.utils import CaptureQueriesContext


def query_count(act):
    with CaptureQueriesContext(connection) as queries:
        act()
    return len(queries)
