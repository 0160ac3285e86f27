"""How long the HTML report takes to open and to filter, in headless Chromium.

python benchmarks/report.py REPORT.html
"""

import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import CDPSession, sync_playwright

RUNS = 5
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
ACTIONS = {
    "first search": "search.value = 'notification'; search.dispatchEvent(new Event('input'))",
    "next search": "search.value = 'log in'; search.dispatchEvent(new Event('input'))",
    "clear": "document.getElementById('clear').click()",
    "filter by kind": "document.querySelector('button[data-kind]').click()",
    "filter by segment": "segment.selectedIndex = 1; segment.dispatchEvent(new Event('change'))",
    "open an idea": "document.querySelector('.open').click()",
}


def busy_milliseconds(session: CDPSession) -> float:
    """The CPU time of the page's main thread, which other programs on the machine do not inflate."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def main(report: Path) -> None:
    times: dict[str, list[float]] = {name: [] for name in ("open", *ACTIONS)}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        for _ in range(RUNS):
            page = browser.new_page(offline=True)
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable")
            page.goto(report.resolve().as_uri())
            before = 0.0
            for name, script in {"open": "", **ACTIONS}.items():
                page.evaluate(f"() => {{ {script}; return {PAINTED} }}")
                times[name].append((now := busy_milliseconds(session)) - before)
                before = now
            page.close()
    print(f"{report.name}: {report.stat().st_size / 1e6:.1f} MB")
    for name, runs in times.items():
        print(f"{name:<18}{median(runs):6.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
