"""The report in a real browser."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from ideasum.records import Harm, Kind
from ideasum.reports import render
from ideasum.reports.html.steps import plan_steps
from ideasum.summary.records import (
    Climate,
    Coverage,
    Details,
    Entry,
    Headline,
    Movement,
    Period,
    Quote,
    RankedIdea,
    RatingEffect,
    Scope,
    Section,
    Segment,
    Summary,
    Theme,
    Trend,
)

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
START = datetime(2026, 3, 2, 12, tzinfo=UTC)
HOSTILE = '</script><img src=x onerror="document.title=1"><!-- {{ 7 * 7 }} & "quoted"'


def entry(id, text, day=0, plan="Free", status="grouped", **fields):
    plain = Entry(id, text, START + timedelta(days=day), None, 1 + day % 5, None, {"plan": plan}, (), status)
    return replace(plain, **fields)


def report(*more_ideas, loose=(), **fields):
    """Each idea is its statement, kind, section and entries. A quote is its entry's last sentence."""
    paying = [entry(f"p{n}", f"😀 Hello. Paying failed {n} times", n, "Pro" if n < 30 else "Free") for n in range(40)]
    planned = [
        ("Checkout fails", Kind.PROBLEM, Section.ATTENTION, paying),
        (
            "People want a dark mode",
            Kind.REQUEST,
            Section.PROBLEMS,
            [entry(f"d{n}", "It’s too bright") for n in range(5)],
        ),
        ("Search is fast", Kind.PRAISE, Section.PRAISE, [entry(f"s{n}", "Quick results", n, "Pro") for n in range(3)]),
        *more_ideas,
    ]
    ideas, quotes = [], {}
    for number, (statement, kind, section, entries) in enumerate(planned):
        own = quotes[f"i{number}"] = tuple(Quote(e.text.split(". ")[-1], e.id, e.link, e.time) for e in entries)
        ideas.append(RankedIdea(f"i{number}", statement, kind, False, section, 1, len(own), (), own[:3]))
    ideas[0] = replace(
        ideas[0],
        theme="payment",
        trend=Trend(Movement.RISING, 30, 10, (10, 30)),
        rating=RatingEffect(1.5, -0.25),
        segments=(Segment("Pro", 30, 3.0),),
    )
    loose = [entry("u", "The box was dented", status="ungrouped"), entry("c", "Thanks!", status="chatter"), *loose]
    entries = (*(one for *_, its in planned for one in its), *loose)
    summary = Summary(
        Scope(by="plan"),
        Headline(Climate(Period(), len(entries), 0.8, 2.5)),
        Coverage(len(entries), len(entries) - 2, 1, {"chatter": 1}),
        tuple(ideas),
        (Theme("payment", 40, ("i0",)),),
        serious=(Quote("All my notes were wiped", "u", harm=Harm.LOST_DATA),),
    )
    return render(replace(summary, **fields), "html", place="shop.csv", details=Details(quotes, entries))


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=offline)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report, and fails the test if the page asks for anything else or reports an error."""
    pages, faults = [], []

    def visit(html=None, **options):
        path = tmp_path / "report.html"
        path.write_text(html or report(), encoding="utf-8")
        pages.append(page := browser.new_page(offline=True, **options))
        page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(path.as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


def statements(page):
    return page.locator(".idea h3:visible").all_inner_texts()


def test_the_summary_reads_without_scripts(visit):
    page = visit(java_script_enabled=False)
    assert statements(page) == ["Checkout fails", "People want a dark mode", "Search is fast"]
    text = page.inner_text("body")
    for expected in ("shop.csv", "80%", "40 mentions", "up from 10", "lowers the overall rating by 0.25", "3.0×"):
        assert expected in text
    assert "All my notes were wiped" in text
    assert "48 of 50 messages are in an idea" in text
    expect(page.locator("#search")).to_be_hidden()


def test_an_idea_opens_to_its_chart_and_every_quote(visit):
    idea = visit().locator(".idea").first
    idea.get_by_role("button", name="Show 40 quotes").click()
    expect(idea.get_by_role("img", name="Messages a week. Most in one week: 7.")).to_be_visible()
    while (more := idea.locator(".more")).is_visible():
        more.click()
    assert idea.locator("q").all_inner_texts() == [f"Paying failed {n} times" for n in range(40)]
    idea.get_by_role("button", name="In full").first.click()
    assert idea.locator("q").first.inner_text() == "😀 Hello. Paying failed 0 times"


def test_search_finds_statements_quotes_and_ungrouped_feedback(visit):
    page = visit()
    page.fill("#search", "MODE dark")
    assert statements(page) == ["People want a dark mode"]
    page.fill("#search", "it's")
    assert page.locator(".idea mark").all_inner_texts() == ["It’s", "It’s"]
    page.fill("#search", "failed 39")
    assert page.locator(".idea .count").all_inner_texts() == ["1 of 40 messages"]
    page.fill("#search", "dented")
    assert statements(page) == []
    assert page.locator("#feedback q").all_inner_texts() == ["The box was dented"]
    page.fill("#search", "(.*[")
    expect(page.locator("#result")).to_contain_text("0 ideas, 0 messages")


def test_kinds_themes_and_segments_narrow_the_list_until_cleared(visit):
    page = visit()
    page.select_option("#segment", label="plan: Pro (33)")
    assert page.locator(".idea .count").all_inner_texts() == ["30 of 40 messages", "3 mentions"]
    page.get_by_role("button", name="Praise").click()
    assert statements(page) == ["Search is fast"]
    expect(page.locator("#result")).to_contain_text("Praise · plan: Pro: 1 idea, 3 messages")
    page.get_by_role("button", name="Clear filters").click()
    assert len(statements(page)) == 3
    page.get_by_role("button", name="payment").click()
    assert statements(page) == ["Checkout fails"]


def test_skipped_feedback_can_be_read(visit):
    page = visit()
    page.get_by_role("button", name="Skipped 1").click()
    assert page.locator("#feedback q").all_inner_texts() == ["Thanks!"]


def test_a_long_list_is_paged_and_searched_whole(visit):
    many = [(f"Thing {n} is good", Kind.PRAISE, Section.PRAISE, [entry(f"t{n}", "Good")]) for n in range(30)]
    page = visit(report(*many))
    assert len(statements(page)) == 12
    page.fill("#search", "thing 29")
    assert statements(page) == ["Thing 29 is good"]
    page.fill("#search", "")
    page.get_by_role("button", name="21 more ideas").click()
    assert len(statements(page)) == 33


def test_it_works_by_keyboard(visit):
    page = visit()
    page.keyboard.press("/")
    page.keyboard.type("checkout")
    while not page.evaluate("document.activeElement.matches('.open')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_text("Hide quotes")
    page.locator(".idea .plot").press("ArrowLeft")
    expect(page.locator(".idea output")).to_have_text("4–10 April 2026: 7 messages")


def test_peoples_text_stays_text(visit):
    entries = [entry(f"h{n}", HOSTILE, plan=HOSTILE, link="javascript:alert(1)") for n in range(3)]
    html = report(
        (HOSTILE, Kind.PRAISE, Section.PRAISE, entries),
        themes=(Theme(HOSTILE, 3, ("i3",)),),
        scope=Scope(about=HOSTILE),
    )
    page = visit(html)
    page.locator(".open").last.click()
    assert statements(page)[-1] == HOSTILE
    assert page.locator(".idea").last.locator("q").all_inner_texts() == [HOSTILE] * 3
    assert page.locator("img, a").count() == 0
    assert HOSTILE in page.title()


def test_it_fits_a_phone_even_with_an_endless_word(visit):
    page = visit(
        report(("a" * 300, Kind.PRAISE, Section.PRAISE, [entry("w", "b" * 900)])),
        viewport={"width": 320, "height": 640},
    )
    page.locator(".open").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_it_is_dark_on_a_dark_screen_and_plain_on_paper(visit):
    page = visit(color_scheme="dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(20, 22, 26)")
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("#search")).to_be_hidden()
    assert len(statements(page)) == 3


def test_a_report_of_nothing_says_so(visit):
    summary = Summary(Scope(), Headline(Climate(Period(), 0, None, None)), Coverage())
    assert "There is no feedback yet." in visit(render(summary, "html", details=Details({}, ()))).inner_text("body")


def test_what_the_report_does_not_show_is_not_in_the_file():
    hidden = [entry("m", "About something muted", status="muted"), entry("o", "Another matter", status="other_topics")]
    named = [entry(f"n{n}", "Hi", status="chatter", attributes={"author": f"Kim{n % 2}"}) for n in range(8)]
    html = report(loose=[*hidden, *named])
    assert not any(words in html for words in ("something muted", "Another matter", "Kim0"))


@pytest.mark.parametrize(("days", "unit", "steps"), [(1, "", 0), (10, "day", 10), (56, "week", 8), (730, "month", 24)])
def test_charts_count_by_a_unit_that_suits_the_span(days, unit, steps):
    times = [START + timedelta(days=day) for day in range(days)]
    planned = plan_steps(times)
    assert (planned.unit, len(planned.labels)) == (unit, steps)
    assert {planned.number_of(time) for time in times} == (set(range(steps)) or {None})


def test_a_stray_date_does_not_stretch_the_charts():
    times = [START + timedelta(days=day % 10) for day in range(200)]
    assert plan_steps([*times, START.replace(year=1999)]) == plan_steps(times)
