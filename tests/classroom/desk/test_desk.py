"""The desk as its command serves it, in Chromium. Requests go only to the desk under test."""

import http.client
import os
import re
from urllib.parse import urlsplit

import psutil
import pytest
from browsing import NoBrowserError, chromium, desk, serious_violations, settled
from classes import LINUX, PNG, PROOF, PROSE, SLOPE, WRONG_JAM, outline

from estimand.files import markdown_cell

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("desk"), pytest.mark.usefixtures("warm")]
OPTIONS = ["--as", "Ida", *["--no-isolation"] * (not LINUX)]


@pytest.fixture(scope="module")
def browser():
    try:
        with chromium() as browser:
            yield browser
    except NoBrowserError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@pytest.fixture
def visit(browser):
    pages, errors = [], []

    def visit(address):
        pages.append(page := browser.new_context().new_page())
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def essays(group):
    for student in ("ana", "ben", "cai"):
        group.hand_in(student, group.work(student).then(PROSE))
    group.grade(roster=group.roster("ana,Ana Ruiz", "ben,Ben Okafor", "cai,Cai Wei"))
    return group


PRESS_TOGETHER = """(keys) => keys.forEach((key) => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
})"""


def keys(page, *presses):
    """As fast as they can be sent, with no wait for the page between them."""
    for press in presses:
        page.keyboard.type(press[1:]) if press.startswith("'") else page.keyboard.press(press)
    settled(page)


def click(page, name, within=None):
    (within or page).get_by_text(name, exact=True).first.click()
    settled(page)


def test_a_question_is_marked_by_keyboard_and_each_action_is_saved_at_once(essays, visit):
    with desk(essays.out, *OPTIONS) as (address, process):
        page = visit(address)
        keys(page, "n")
        assert page.inner_text("#answer h2") == "Ana Ruiz (ana)"
        assert page.locator("#solution math").count() > 3 and not serious_violations(page)
        keys(
            page,
            "1",
            "3",
            "n",
            "c",
            "'Why is it unique, if $n = 0$?",
            "Enter",
            "m",
            "'1,5",
            "Enter",
        )
        page.reload()
        assert page.inner_text("#score") == "1.5"
        keys(page, "n", "0", "Shift+Digit1", "2", "u")
        assert "Undone: Cai Wei (cai): ticked 2" in page.inner_text("#notice")
        keys(page, "n")
        assert "Every mark is final" in page.inner_text("main") and not serious_violations(page)
        process.kill()
    assert essays.uploaded("ana", "ben", "cai") == {"ana": "9", "ben": "8.5", "cai": "7"}
    assert ["Why is it unique" in essays.feedback(s) for s in ("ana", "ben", "cai")] == [
        False,
        True,
        True,
    ]


def test_an_items_new_worth_changes_every_mark_that_used_it(essays, visit):
    with desk(essays.out, *OPTIONS) as (address, _):
        page = visit(address)
        keys(page, "n", "1", "n", "1", "2", "n", "2")
        click(page, "Change the rubric")
        page.fill("#worth-1", "2")
        page.fill("#text-", "Divides by zero.")
        page.fill("#worth-", "−0.5")
        click(page, "Add")
        page.click("h1")
        keys(page, "4")
    assert [row[PROOF] for row in essays.rows().values()] == ["2", "3", "0.5"]
    assert "Divides by zero." in essays.feedback("cai")


def test_names_can_be_hidden(essays, visit):
    with desk(essays.out, *OPTIONS) as (address, _):
        page = visit(address)
        keys(page, "n", "1", "h")
        for link in ("#answer small a", "text=History", "text=Queue", ".home", "td a >> nth=-1"):
            assert not re.search(r"(?i)\b(ana|ben|cai|ruiz|okafor)\b", page.content() + page.url)
            page.click(link)
            settled(page)
        assert not re.search(r"(?i)\b(ana|ben|cai|ruiz|okafor)\b", page.content() + page.url)


def test_two_markers_never_overwrite_each_other_unseen(essays, visit):
    with desk(essays.out, *OPTIONS) as (address, _):
        ida, tom = visit(address), visit(address)
        tom.fill("#marker", "Tom")
        tom.click("h1")
        keys(ida, "n")
        keys(tom, "n")
        assert tom.inner_text("#answer h2") == "Ben Okafor (ben)"
        keys(tom, "ArrowLeft")
        assert "Ida has this answer open too" in tom.inner_text("#answer")
        keys(ida, "1", "2")
        # In one go, so that the second is sure to be waiting when the first is refused.
        tom.evaluate(PRESS_TOGETHER, ["3", "n"])
        settled(tom)
        assert "not saved. The last word was Ida's" in tom.inner_text("#notice")
        assert (tom.inner_text("#score"), tom.inner_text("#answer h2")) == ("2", "Ana Ruiz (ana)")
        keys(tom, "3")
        keys(ida, "u")
        click(ida, "History")
        assert re.search(
            r"Tom\s+in the desk\s+Ana Ruiz \(ana\): ticked 1, 2, 3", ida.inner_text("table")
        )
    assert essays.rows()["ana"][PROOF] == "3"


def test_the_queue_settles_every_review(group, visit):
    heights = group.assignment.draw(group.assignment.sheets[0], "ana").numbers["heights"]
    nameless = group.work("ana").change('"ana"', '""').then(f"seedling_mean = {sum(heights) / 5}")
    group.hand_in("upload", nameless)
    group.hand_in("ben", group.work("ben").then(WRONG_JAM))
    group.hand_in("ben (1)", group.work("ben"))
    os.utime(group.submissions / "ben.ipynb", (0, 2e9))
    group.hand_in("cai", group.work("cai").change("def origin", "import gone\ndef origin"))
    group.hand_in("dee", group.work("dee").change(group.assignment.code, "0123456789ab"))
    group.hand_in("notes.txt", b"not work")
    group.grade(roster=group.roster("ana", "ben", "cai", "dee", "eve", "fay"))
    with desk(group.out, *OPTIONS) as (address, _):
        page = visit(address)
        keys(page, "q")
        assert not serious_violations(page)

        def card(student):
            return page.locator(".card").filter(
                has=page.get_by_role("link", name=student, exact=True)
            )

        card("upload").get_by_label("It belongs to").fill("nobody")
        click(page, "Give it to them", card("upload"))
        assert "not an ID on the roster" in page.inner_text("#notice")
        card("upload").get_by_label("It belongs to").fill("ANA")
        click(page, "Give it to them", card("upload"))
        click(page, "Use this one", card("ben"))
        click(page, "Accept as it is", card("dee"))
        click(page, "Set it aside", card("notes"))
        click(page, "Excuse", card("fay"))
        card("eve").get_by_label("Set the total").fill("0")
        keys(page, "Enter")
        click(page, f"Mark {SLOPE}", card("cai"))
        assert "import gone" in page.inner_text("#answer") and not serious_violations(page)
        keys(page, "m", "'2", "Enter", "s")
        assert "def origin_slope" in page.inner_text("main")
        keys(page, "q")
        assert "Nothing is under review" in page.inner_text("main")
        click(page, "History")
        click(page, "Undo", page.locator("tr", has_text="set notes.txt aside"))
        assert page.inner_text(".count") == "1"
        click(page, "Redo")
        assert not serious_violations(page)
    assert outline(group.rows()) == dict.fromkeys(["ana", "ben", "cai", "dee"], ("graded", "7")) | {
        "eve": ("graded", "0"),
        "fay": ("excused", ""),
    }


def test_a_students_text_pictures_and_html_never_run(group, visit):
    ran = "document.title = 42"
    markup = (
        f"<script>{ran}</script> <img src=x onerror='{ran}'> [link](javascript:alert(1)) "
        f"![](/queue) $\\text{{<img src=x onerror='{ran}'>}} \\href{{javascript:alert(1)}}{{x^2}}$"
    )
    pictures = {"a.png": {"image/png": PNG}, "b.svg": {"image/svg+xml": f"<svg onload='{ran}'/>"}}
    photo = markdown_cell(f"{markup}\n![](attachment:a.png)") | {"attachments": pictures}
    group.hand_in("ana", group.work("ana").then(f'mean_proof = r"""{markup}"""', photo))
    group.hand_in("ana.html", markup.encode())
    group.grade(roster=group.roster(f"ana,<img src=x onerror='{ran}'>"))
    with desk(group.out, *OPTIONS) as (address, _):
        page = visit(address)
        keys(page, "n")
        assert (
            "<script>" in page.inner_text("#answer") and page.locator("#answer msup").count() == 2
        )
        assert page.eval_on_selector_all("img", "all => all.map(i => i.naturalWidth)") == [1]
        for link in ("ana.ipynb", "ana.html"):
            assert not page.locator("main script, [onerror], svg, [href^=javascript]").count()
            click(page, link)
            assert "<script>" in page.inner_text("main") and page.title() != "42"
            download = page.request.get(page.evaluate("document.querySelector('[download]').href"))
            assert download.headers["content-type"] == "application/octet-stream"
            page.go_back()
            page.wait_for_selector("#answer")
    page = visit((group.out / "feedback/ana.html").as_uri())
    assert not page.locator("script, img, a, [href]").count()


def test_it_answers_only_loopback_with_the_token_from_its_own_pages(essays):
    with desk(essays.out, *OPTIONS) as (address, process):
        place = urlsplit(address)
        listening = [
            c.laddr for c in psutil.Process(process.pid).net_connections() if c.status == "LISTEN"
        ]
        assert listening == [("127.0.0.1", place.port)]

        def status(path, body=None, **headers):
            connection = http.client.HTTPConnection(place.netloc)
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            connection.request("POST" if body else "GET", path, body, headers)
            return connection.getresponse().status

        inside, change = f"/?{place.query}", f"do=rubric&exercise={PROOF}&text=x&worth=1"
        assert (status(inside), status(inside, change, Origin=f"http://{place.netloc}")) == (
            200,
            200,
        )
        for path in ("/", "/?token=", "/?token=%C3%A9", "/static/desk.js", "/file/1/download"):
            assert status(path) == status(path, change) == 403
        for headers in (
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
            {"Host": f"elsewhere.example:{place.port}"},
            {"Sec-Fetch-Site": "same-site"},
        ):
            assert status(inside, **headers) == status(inside, change, **headers) == 403
    assert (essays.out / "report.html").read_text(encoding="utf-8").count("<li>x ") == 1


def test_late_work_brings_back_what_was_decided_without_it(essays, visit):
    essays.edit("ana", {PROOF: "1"})
    essays.save(essays.rows() | {"dee": {"student": "dee", "total": "0"}})
    essays.grade(roster=essays.roster("ana", "dee"))
    with desk(essays.out, *OPTIONS) as (address, _):
        page = visit(address)
        essays.hand_in("ana", essays.work("ana").then('mean_proof = "A better proof."'))
        essays.hand_in("dee")
        essays.grade()
        keys(page, "q")
        click(page, "Use 7")
        click(page, f"Mark {PROOF}")
        assert "A better proof." in page.inner_text("#answer")
        keys(page, "a")
    assert essays.uploaded("ana", "dee") == {"ana": "8", "dee": "7"}


def test_a_closed_desk_says_that_nothing_was_saved(essays, visit):
    with desk(essays.out, *OPTIONS) as (address, _):
        page = visit(address)
        keys(page, "n")
    keys(page, "c", "'A long comment", "Enter")
    assert page.inner_text("#notice") == "That was not saved. The desk is closed."
    assert page.input_value("#new-comment") == "A long comment"
