"""_toc.yml and _config.yml."""

import pytest
from course import COURSE, edit, small_course
from pages_of import bare_course

from estimand.practice import Course, CourseError


@pytest.mark.parametrize(
    ("new", "fault"),
    [
        ("file: private/exercises/notes", "_toc.yml:4: .* never published"),
        ("file: ../elsewhere", "_toc.yml:4: .* outside the course"),
        ("file: chapters/absent", "_toc.yml:4: there is no file"),
        ("chapters/estimators", "_toc.yml:4: write each entry"),
        ("file: index", "_toc.yml:4: index is listed twice"),
        ("file: [", r"_toc.yml:\d: this is not valid YAML"),
    ],
)
def test_a_bad_entry_is_named(tmp_path, new, fault):
    edit(small_course(tmp_path) / "_toc.yml", "file: chapters/estimators", new)
    with pytest.raises(CourseError, match=fault):
        Course(tmp_path).pages  # noqa: B018


def test_a_glob_lists_the_pages_that_match(tmp_path):
    bare_course(tmp_path, a="# A", lab2="# 2", lab1="# 1")
    edit(
        tmp_path / "_toc.yml", "file: chapters/lab2\n  - file: chapters/lab1", "glob: chapters/lab*"
    )
    assert Course(tmp_path).chapters == ["a", "lab1", "lab2"]


def test_our_own_settings_all_take_effect():
    assert not COURSE.settings.notes + COURSE.notes


@pytest.mark.parametrize(
    ("config", "note"),
    [
        ("html:\n  comments:\n    hypothesis: true", "3: html.comments.hypothesis has no effect"),
        ("execute:\n  timeout: 60", "2: execute.timeout has no effect"),
        ("titel: Mine", "1: titel has no effect"),
        ("html:\n  use_multitoc_numbering: false", "2: html.use_multitoc_numbering has no"),
        ("sphinx:\n  config:\n    mathjax3_config: {tex: {}}", "3: sphinx.config.mathjax3_config"),
        ("repository:\n  branch: main", "2: repository.branch has no effect without"),
        ("parse:\n  myst_enable_extensions: [attrs_inline]", "2: attrs_inline has no effect"),
        ("html: {favicon: a.png}\nhtml: {baseurl: x}", "1: html is set again below"),
    ],
)
def test_a_setting_with_no_effect_is_named(tmp_path, config, note):
    (said,) = Course(bare_course(tmp_path, config)).settings.notes
    assert f"_config.yml:{note}" in str(said)


def test_a_button_needs_the_repository(tmp_path):
    with pytest.raises(CourseError, match=r"_config.yml:2: html.use_issues_button needs"):
        Course(bare_course(tmp_path, "html:\n  use_issues_button: true")).repository  # noqa: B018


def test_a_branch_cannot_smuggle_a_command_into_the_install_cell(tmp_path):
    config = "repository:\n  url: https://github.com/a/b\n  branch: 'x\"; echo \"'"
    with pytest.raises(CourseError, match=r"_config.yml:3: repository.branch must be"):
        Course(bare_course(tmp_path, config)).repository  # noqa: B018
