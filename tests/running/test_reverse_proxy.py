"""deploy/nginx.conf as it stands, with only its ports and certificate changed."""

import ssl
import subprocess

import httpx
import pytest

from tests.installation import wait_for
from tests.operations import PASSWORD, ROOT
from tests.play import play
from tests.servers import accepts, free_port, program
from tests.sockets import SocketClient

pytestmark = pytest.mark.servers

CERTIFY = """openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=quiz
    -addext subjectAltName=IP:127.0.0.1"""


def test_https_cookies_websockets_and_uploads_pass_through_nginx(another, tmp_path, request):
    port, inner = free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    installation = another(FAWAZEER_URL=url, FAWAZEER_TRUSTED_PROXIES="127.0.0.1")
    installation.start("serve", "--port", str(inner), "--no-worker")
    wait_for(lambda: "is at" in installation.log.read_text())
    subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)
    site = (ROOT / "deploy" / "nginx.conf").read_text()
    for old, new in {":8000": f":{inner}", "443": f"127.0.0.1:{port}", "/etc/ssl/fawazeer": str(tmp_path)}.items():
        site = site.replace(old, new)
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders}\n{site} }}"
    (tmp_path / "nginx.conf").write_text(whole)
    nginx = subprocess.Popen([program("nginx", "/usr/sbin"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
    request.addfinalizer(lambda: (nginx.kill(), nginx.wait()))
    wait_for(lambda: accepts(port))

    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    installation.url = url
    browser = installation.client()
    browser.http = httpx.Client(base_url=url, verify=trust, headers={"origin": url}, timeout=60)
    assert "max-age" in browser.http.get("/en/").headers["strict-transport-security"]
    play(browser, False)
    browser.sign_up("layla")
    assert all(cookie.secure for cookie in browser.http.cookies.jar)
    assert PASSWORD not in installation.log.read_text()

    socket = SocketClient(url, cookie=f"sessionid={browser.http.cookies['sessionid']}", origin=url, ssl=trust)
    events = socket.subscribe("subscription { stageUpdated { shownTool } }")
    events.until(shownTool="WHEEL")
    browser.mutate("stageToolShow", tool="DICE")
    events.until(shownTool="DICE")
    socket.close()
    assert "not a PNG" in browser.http.post("/uploads/images", content=bytes(9 * 2**20)).json()["error"]["message"]
