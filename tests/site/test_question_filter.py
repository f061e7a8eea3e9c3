import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.harness import ROOT

FILTER = ROOT / "assets/filters/questions.lua"
# All that the filter asks of Quarto. Pandoc alone starts several times as fast.
WITHOUT_QUARTO = 'quarto = { doc = { input_file = "page.qmd", is_format = function() end } }'
ANSWER = "::: {.answer}\nBecause.\n:::\n"
RIGHT, WRONG = "- [x] Yes\n\n  Good.\n\n", "- [ ] No\n\n  Bad.\n\n"


def question(body, name="#q-test"):
    return f"::: {{.question {name}}}\n{body}:::\n\n"


@pytest.fixture
def render(quarto, tmp_path):
    def run(body):
        header = f"filters: ['{FILTER}']\nminimal: true"
        (tmp_path / "page.qmd").write_text(f"---\n{header}\n---\n\n{body}")
        return quarto(tmp_path, "render", "page.qmd")

    return run


def test_each_option_keeps_its_own_feedback(render, tmp_path):
    assert render(question(f"Is it?\n\n{WRONG}{RIGHT}"))[0] == 0
    options = LexborHTMLParser((tmp_path / "page.html").read_text()).css(".option")
    assert [option.text().split() for option in options] == [
        ["No", "Not", "quite.", "Bad."],
        ["Yes", "Right.", "Good."],
    ]


def test_a_malformed_question_fails_the_build_and_names_its_page(render):
    code, output = render(question("Why?\n"))
    assert code != 0
    assert "page.qmd: question #q-test must end with" in output


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (question(f"Why?\n\n{ANSWER}", name=""), "needs an id"),
        (question(f"Why?\n\n{ANSWER}") * 2, "same id"),
        (question("Why?\n"), "must end with"),
        (question(ANSWER), "has no prompt"),
        (question("Why?\n\n::: {.answer}\n:::\n"), "empty answer"),
        (question(f"Is it?\n\n{WRONG}{RIGHT}{ANSWER}"), "not more"),
        (question(f"Is it?\n\n{RIGHT}"), "at least two options"),
        (question(f"Is it?\n\n{WRONG}{WRONG}"), "but has 0"),
        (question(f"Is it?\n\n{RIGHT}{RIGHT}"), "but has 2"),
        (question(f"Is it?\n\n{RIGHT}- [ ] No\n"), "no feedback"),
        (question(f"Is it?\n\n{RIGHT}- No\n\n  Bad.\n"), "neither"),
        (ANSWER, "missing around an .answer"),
    ],
)
def test_the_filter_says_what_is_wrong_with_a_question(quarto, tmp_path, body, complaint):
    (tmp_path / "page.qmd").write_text(body)
    (tmp_path / "filter.lua").write_text(f"{WITHOUT_QUARTO}\nreturn dofile([[{FILTER}]])")
    code, output = quarto(tmp_path, "pandoc", "--from=markdown", "-L", "filter.lua", "page.qmd")
    assert code != 0
    assert complaint in output
