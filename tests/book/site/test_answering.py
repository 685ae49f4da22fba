"""Answering on the page, which must agree with Python."""

import re

import pytest
from course import COURSE
from playwright.sync_api import expect

from estimand.files import to_inline_html
from estimand.practice import make_sheet
from estimand.practice.answers import Value
from estimand.practice.exercises import judge

FIRST = "exercises/estimators/index"
# Maths is left as typed, so that sentences can be compared.
SUBMIT = """(form, attempts) => {
  MathJax.typeset = undefined;
  return attempts.map((attempt) => {
    for (const [name, {label, numbers}] of Object.entries(attempt)) {
      const part = form.querySelector(`[data-part=${name}]`);
      part.querySelectorAll("select").forEach((select) => select.value = label);
      part.querySelectorAll("input").forEach((input, i) => {
        if (input.type === "text") input.value = numbers[i];
        else input.checked = label.includes(input.value);
      });
    }
    form.requestSubmit();
    return [...form.querySelectorAll("[role=status] [data-verdict]")]
      .map((line) => [line.dataset.verdict, line.lastChild.innerHTML]);
  });
}"""


def attempts(sheet, draw):
    """Each stored value with the earlier ones it came from, and values either side of an edge."""
    right = {name: rows[0].value for name, rows in draw.rows.items()}
    for part in sheet.question.parts:
        key = draw.rows[part.name][0]
        for row in draw.rows[part.name][:12]:
            earlier = {name: draw.rows[name][at].value for name, at in row.after.items()}
            if not any(draw.rows[name][at].after for name, at in row.after.items()):
                yield right | earlier | {part.name: row.value}
        for letter in sheet.question.letters(part):
            yield right | {part.name: Value(letter)}
        for tolerances in (-1.01, -0.99, 0.99, 1.01, 1e4) if key.tolerances else ():
            *rest, last = key.value.numbers
            moved = [*rest, last + tolerances * key.tolerances[-1]]
            yield right | {part.name: Value(key.value.label, moved)}


def plain(markup):
    return re.sub(r"<[^>]+>|&\w+;|[^\w]", "", markup)


@pytest.mark.parametrize("chapter", COURSE.chapters)
def test_the_page_and_python_give_the_same_verdicts(visit, chapter):
    page = visit(f"exercises/{chapter}/index")
    for exercise in filter(lambda e: e.question.on_page, COURSE.exercises_of(chapter)):
        sheet, form = make_sheet(exercise, size=2), page.locator(f"[data-exercise={exercise.id}]")
        for draw in sheet.draws:
            if draw is not sheet.draws[0]:
                form.get_by_role("button", name="New numbers").click()
                statement = sheet.question.filled(draw.numbers).statement
                shown = form.locator("[data-text]").first.text_content()
                assert all(n in shown for n in re.findall(r"\d+", statement.replace("\n", " ")))
            tried = list(attempts(sheet, draw))
            typed = [{name: vars(value) for name, value in each.items()} for each in tried]
            for attempt, found in zip(tried, form.evaluate(SUBMIT, typed), strict=True):
                wanted = [
                    (v.status, plain(to_inline_html(v.message)))
                    for v in judge(sheet, draw, attempt)
                ]
                assert [(status, plain(text)) for status, text in found] == wanted, (
                    exercise.id,
                    attempt,
                )


def test_numbers_as_people_type_them(visit):
    page = visit(FIRST)
    form = page.locator("[data-exercise=line-from-summaries]")
    field, verdict = form.locator("input").first, form.locator("[data-verdict]").first
    right = ["-3.22", "−3.22", "-3,22", " - 3.2245 ", "-322%", "-158/49", "-3.22e0", "-.322E+1"]
    outcomes = dict.fromkeys(right, "right") | {"3.22": "wrong", "": "missing"}
    outcomes |= dict.fromkeys(
        ["-3,224", "1/0", "3.2.2", "<img src=x> \\(x\\)", "NaN"], "unreadable"
    )
    for typed, status in outcomes.items():
        field.fill(typed)
        field.press("Enter")
        assert verdict.get_attribute("data-verdict") == status, typed
        assert status != "unreadable" or typed in verdict.text_content()
    field.fill("1,000")
    field.press("Enter")
    expect(verdict).to_contain_text("ambiguous")
    assert form.locator("img").count() == 0


def solve_by_keyboard(page):
    form = page.locator("[data-exercise=twice-the-range]")
    form.locator("input").first.focus()
    page.keyboard.type("19.2")
    for key in ("Tab", "ArrowDown", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(form.get_by_role("status")).to_contain_text("Right.")
    expect(form.locator(".solved")).to_be_visible()


def test_the_browser_remembers_what_is_solved(visit):
    solve_by_keyboard(page := visit(FIRST))
    # Readers' progress is stored under this name, so it must not change.
    assert page.evaluate("localStorage['estimand.solved.twice-the-range']") == "1"
    page.reload()
    expect(page.locator(".progress")).to_contain_text("solved 1 of")


def test_it_works_without_storage(visit):
    denied = "Object.defineProperty(window, 'localStorage', {get() { throw Error('off') }})"
    solve_by_keyboard(visit(FIRST, before=denied))


def test_hints_come_one_at_a_time_and_code_goes_to_the_notebook(visit):
    form = visit(FIRST).locator("[data-exercise=slope-through-origin]")
    for shown in (1, 2, 2):
        form.locator("[data-action=hint]").click()
        assert form.locator(".hints p").count() == shown
    link = form.get_by_role("link", name="notebook").get_attribute("href")
    assert link.endswith("exercises/estimators.ipynb")


def test_a_prediction_is_final_and_a_quick_check_is_not(visit):
    page = visit("chapters/estimators")
    for kind, open_after in [("predict", False), ("quick-check", True)]:
        quiz = page.locator(f".quiz.{kind}").first
        expect(quiz.get_by_role("status")).to_have_text("")
        quiz.locator("input:not([data-right])").first.check()
        quiz.get_by_role("button").click()
        expect(quiz.get_by_role("status")).to_contain_text("No.")
        assert quiz.locator("[data-right]").is_enabled() == open_after
        assert ("What happens" in quiz.get_by_role("status").text_content()) != open_after
