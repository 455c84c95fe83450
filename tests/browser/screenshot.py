"""Shows files in <img> elements of a browser, and gives the pixels on its screen."""
import http.server
import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from chromium import chromium_command, data_url

GROUND = (40, 90, 160)
COLUMNS = 8
PATIENCE = 180


class PageServer(http.server.ThreadingHTTPServer):
    """The page's last picture comes late, which holds back its load while the animations play."""

    def __init__(self, page: str, seconds: float):
        super().__init__(('127.0.0.1', 0), PageHandler)
        self.page, self.seconds, self.has_played = page, seconds, threading.Event()
        self.url = f'http://127.0.0.1:{self.server_port}/'
        threading.Thread(target=self.serve_forever, daemon=True).start()


class PageHandler(http.server.BaseHTTPRequestHandler):
    server: PageServer

    def do_GET(self) -> None:
        if self.path == '/late':
            time.sleep(self.server.seconds)
            self.server.has_played.set()
        self.send_response(200 if self.path == '/' else 404)
        self.send_header('Content-Type', 'text/html')
        self.end_headers()
        self.wfile.write(self.server.page.encode() if self.path == '/' else b'')

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def shoot_chromium(server: PageServer, shot: Path, width: int, height: int) -> None:
    subprocess.run([*chromium_command(str(shot.parent)), f'--screenshot={shot}', f'--window-size={width},{height}',
                    server.url], capture_output=True, timeout=PATIENCE, check=True)


def shoot_firefox(server: PageServer, shot: Path, width: int, height: int) -> None:
    """Its own --screenshot shows only first frames. The page's server, as its proxy, refuses its other traffic."""
    preferences = {'network.proxy.type': 1, 'network.proxy.http': '"127.0.0.1"', 'network.proxy.ssl': '"127.0.0.1"',
                   'network.proxy.http_port': server.server_port, 'network.proxy.ssl_port': server.server_port,
                   'browser.preonboarding.enabled': 'false', 'datareporting.policy.dataSubmissionEnabled': 'false'}
    (shot.parent / 'user.js').write_text(''.join(f'user_pref("{name}", {to});\n' for name, to in preferences.items()))
    with subprocess.Popen(['Xvfb', '-displayfd', '1', '-screen', '0', f'{width}x{height}x24'], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as screen:
        assert screen.stdout
        environment = {**os.environ, 'DISPLAY': ':' + screen.stdout.readline().strip(), 'HOME': str(shot.parent)}
        command = ['firefox-esr', '--kiosk', '--no-remote', '--profile', str(shot.parent), '--width', str(width),
                   '--height', str(height), server.url]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as firefox:
            server.has_played.wait(PATIENCE)
            subprocess.run(['import', '-window', 'root', shot], env=environment)
            firefox.terminate()
        screen.terminate()


def screenshot(browser: str, files: list[bytes], width: int, height: int, seconds: float = 0) -> list[bytes]:
    """The RGB of a cell of this size for each file, which lies at its top left over GROUND, after so many seconds."""
    page = f'<!doctype html><body style="background: rgb{GROUND}; cursor: none">' + ''.join(
        f'<img src="{data_url(file)}" style="position: absolute; left: {at % COLUMNS * width}px; '
        f'top: {at // COLUMNS * height}px">' for at, file in enumerate(files)) + '<img src="/late" hidden>'
    page_width, page_height = max(COLUMNS * width, 600), (len(files) // COLUMNS + 1) * height + 300
    with PageServer(page, seconds) as server, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        shot = Path(folder, 'shot.png')
        (shoot_firefox if browser == 'firefox' else shoot_chromium)(server, shot, page_width, page_height)
        server.shutdown()
        rgb = subprocess.run(['convert', shot, '-depth', '8', 'rgb:-'], stdout=subprocess.PIPE, check=True).stdout
    starts = [3 * (at // COLUMNS * height * page_width + at % COLUMNS * width) for at in range(len(files))]
    return [b''.join(rgb[start + 3 * y * page_width:][:3 * width] for y in range(height)) for start in starts]
