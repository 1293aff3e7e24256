from django.http import HttpRequest, StreamingHttpResponse

from backend.accounts.personal_data import personal_data
from backend.accounts.viewer import Viewer
from backend.core.rate_limits import RateLimit
from backend.web.file_routes import file_route

DOWNLOADS = RateLimit("personal-data", count=10, window_s=3600)


@file_route("GET")
def personal_data_download(request: HttpRequest, viewer: Viewer) -> StreamingHttpResponse:
    viewer.require_owner()
    user = viewer.account()
    DOWNLOADS.spend(user.pk)
    headers = {"Content-Disposition": 'attachment; filename="my-data.json"'}
    return StreamingHttpResponse(personal_data(user), content_type="application/json; charset=utf-8", headers=headers)
